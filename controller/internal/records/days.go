package records

import (
	"maps"
	"slices"
	"sync"
	"time"

	"doubloon/controller/internal/store"
	"doubloon/internal/statistics"
	"doubloon/model"
)

// Days has, by date, the figures of the player's first win of each daily level. A later one knew the board.
func Days(home *store.Home, game model.GameID) map[string]model.Figures {
	wins, err := home.Bests.All()
	if err != nil {
		home.Warn(model.Explain(err))
	}
	copiedDays := sync.OnceValue(func() map[string]string { return home.Autosaves.CopiedDays(game) })
	days := map[string]model.Figures{}
	for _, win := range slices.Backward(wins) {
		if win.Game != game || !win.By.IsPlayer() {
			continue
		}
		if win.Save != "" { // release 0.2 wrote no day, but kept a copy of the game
			win.Day = copiedDays()[win.Layout]
		}
		if win.Day != "" {
			days[win.Day] = win.Figures
		}
	}
	return days
}

var (
	starsMeasure = model.Measure{Key: model.StarsCounter, Label: model.Text("Stars"), MoreIsBetter: true}
	timeMeasure  = model.Measure{Key: model.TimeCounter, Label: model.Text("Time"), Kind: model.StopwatchCounter}
)

// DayTable lists the days that have figures, the oldest first.
func DayTable(home *store.Home, game model.GameID) statistics.Table {
	table := statistics.Table{
		Game: game, Difficulty: model.Text("Daily"),
		Ranking: model.Ranking{By: []model.Measure{starsMeasure, timeMeasure}},
	}
	days := Days(home, game)
	for _, date := range slices.Sorted(maps.Keys(days)) {
		if day, err := time.Parse(time.DateOnly, date); err == nil {
			table.Results = append(table.Results, statistics.Result{When: day, Won: true, Figures: days[date]})
		}
	}
	return table
}
