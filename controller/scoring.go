package controller

import (
	"maps"
	"slices"
	"strings"

	"doubloon/controller/internal/caption"
	"doubloon/controller/internal/store"
	"doubloon/controller/internal/tally"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// score enters a game that a move has just ended. It comes before the autosave:
// after a crash between the two, the last move is made again and ranks only once.
func (w *workbench) score(update session.Update) {
	game := w.session()
	if game.State() == model.Playing {
		w.scene.Result = nil
	}
	if update.Cause != session.Played || game.State() == model.Playing || w.scores == nil || !game.Ranks() {
		return
	}
	result := store.Result{
		Deal: game.Origin().Deal, Game: w.scene.Game.ID, Board: tally.Board(w.scene.Game, w.scene.Settings),
		Won: game.State() == model.Won, Figures: map[model.CounterKey]int{}, Name: w.config.Preferences.Name, When: w.opener.Now(),
	}
	for _, figure := range update.Frame.Summary {
		switch figure.Kind {
		case model.NumberCounter:
			result.Figures[figure.Key] = figure.Number
		case model.StopwatchCounter:
			result.Figures[figure.Key] = int(figure.Elapsed.Milliseconds())
		}
	}
	all, added, err := w.scores.Add(result, w.scene.Game.FreeUndo)
	if w.warnOnce(err); added && err == nil {
		table := w.currentTable(all)
		w.scene.Result = &view.Result{Table: table}
		// A loss with nothing to show for it has its place, but gets no cheer.
		if at := slices.IndexFunc(table.Best, func(s view.Score) bool { return s.Latest }); at >= 0 && (result.Won || table.Best[at].Figures[0].Number > 0) {
			w.scene.Result.Place = at + 1
		}
		w.showBest()
	}
}

func (w *workbench) currentTable(all []store.Result) view.ScoreTable {
	board := tally.Board(w.scene.Game, w.scene.Settings)
	results := slices.DeleteFunc(all, func(r store.Result) bool { return r.Game != w.scene.Game.ID || !maps.Equal(r.Board, board) })
	return tally.Table(w.session().Rules(), w.scene.Settings, results, w.session().Origin().Deal)
}

func (w *workbench) showBest() {
	if w.scores == nil || !w.session().Rules().Ranking(w.scene.Settings).OnDisplay {
		return
	}
	all, _ := w.scores.All() // the scores dialog and the end of a game report trouble
	w.scene.Best = model.Text("none yet")
	if best := w.currentTable(all).Best; len(best) > 0 {
		w.scene.Best = view.Figures(best[0].Figures, ", ")
	}
}

// Scores implements [view.Scorekeeper].
func (w *workbench) Scores(id model.GameID) ([]view.ScoreTable, error) {
	rules, known := w.opener.Find(id)
	if !known || w.scores == nil {
		return nil, nil
	}
	all, err := w.scores.All()
	tables := tally.Tables(rules, all, w.session().Origin().Deal)
	for i := range tables {
		tables[i].Current = id == w.scene.Game.ID && tables[i].Difficulty.String() == caption.Difficulty(w.scene.Game, w.scene.Settings).String()
	}
	return tables, err
}

// Sign implements [view.Scorekeeper].
func (w *workbench) Sign(name string) error {
	preferences := w.config.Preferences
	preferences.Name = strings.TrimSpace(name)
	if w.scene.Result != nil {
		if err := w.scores.Sign(w.session().Origin().Deal, preferences.Name); err != nil {
			return err
		}
	}
	return w.Prefer(preferences)
}
