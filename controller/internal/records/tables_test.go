package records

import (
	"testing"

	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/blox"
	"doubloon/model/mines"
)

func TestTallyOrdersResultsAndCountsStreaks(t *testing.T) {
	var results []*store.Score
	for i, time := range []int{30, 20, 25, -1, 20, -1, 50} {
		results = append(results, &store.Score{
			Won: time > 0, Name: string(rune('a' + i)), Figures: map[model.CounterKey]int{"time": time},
		})
	}
	table, order := tableOf(mines.Rules(), mines.Rules().Describe().Defaults(), results), ""
	for _, score := range table.Best() {
		order += score.Name
	}
	got := table.DescribeTotals().String()
	if order != "becag" || got != "Played 7, won 5 (71%). Streak 1, best streak 3." {
		t.Errorf("the order is %s. %s", order, got)
	}
}

func TestAnOddResultIsNotTakenForAnother(t *testing.T) {
	odd := store.Score{Game: "blox", Board: store.DifficultyOf(map[model.Key]string{"difficulty": "brutal"}), Won: true}
	table := Tables(blox.Rules(), []store.Score{odd})[0]
	if table.Difficulty.String() != "Custom: difficulty brutal" || table.Totals().Won != 1 || len(table.Best()) > 0 {
		t.Errorf("a win without figures on an unknown board gives %+v", table)
	}
}

func TestEachMeasureHasARecordOfItsOwn(t *testing.T) {
	moves, pushes := model.Measure{Key: "moves"}, model.Measure{Key: "pushes"}
	win := func(m, p int) store.LevelGame {
		return store.LevelGame{Figures: store.Figures{"moves": m, "pushes": p}}
	}
	records := LevelRecords{
		Measures: []model.Measure{moves, pushes}, Wins: []store.LevelGame{win(30, 9), win(40, 5), win(38, 5)},
	}
	if best, _ := records.Best(pushes); best.Figures["moves"] != 38 {
		t.Errorf("the fewest pushes are %v", best.Figures)
	}
	for figures, want := range map[[2]int]int{{30, 9}: 0, {35, 7}: 0, {30, 8}: 1, {99, 4}: 1, {20, 4}: 2} {
		if got := records.beatenBy(win(figures[0], figures[1])); len(got) != want {
			t.Errorf("%v beats %v", figures, got)
		}
	}
}
