package treasure

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/internal/deal"
)

// huntOn is a hunt after some digs, on a layout whose rows are separated by spaces.
func huntOn(t *testing.T, layout string, tries, clues int, moves ...model.Move) model.Game {
	t.Helper()
	rows := strings.Fields(layout)
	game, err := Rules().Start(model.Setup{Layout: model.Layout(strings.Join(rows, "\n")), Settings: model.Settings{
		deal.Rows: len(rows), deal.Columns: len(rows[0]), treasuresKey: strings.Count(layout, "*"), triesKey: tries, cluesKey: clues,
	}})
	for ; err == nil && len(moves) > 0; moves = moves[1:] {
		_, err = game.Play(moves[0])
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestHintsAreRightAndEnd(t *testing.T) {
	for _, preset := range Rules().Describe().Presets {
		for seed := range uint64(20) {
			h := newHunt(deal.Scatter(deal.SizeIn(preset.Settings), preset.Settings[treasuresKey], rand.New(rand.NewPCG(seed, 1))), preset.Settings)
			for h.state() == model.Playing {
				hint, err := h.Coach()(t.Context(), model.Question{})
				if outcome, _ := h.Play(hint.Move); err != nil || outcome.Move == "" || hint.Certain && !h.lastFound {
					t.Fatalf("%s, seed %d: got the hint %+v and the error %v", preset.Name, seed, hint, err)
				}
			}
			if _, err := h.Coach()(t.Context(), model.Question{}); err == nil {
				t.Fatal("a finished hunt gave a hint")
			}
		}
	}
}

func TestHintsWinNineHuntsInTen(t *testing.T) {
	measured, err := Rules().(model.Benchmarked).Benchmark(t.Context(), model.Trial{Games: 100 * gamesPerHunt})
	if err != nil || len(measured) != 3 {
		t.Fatalf("got %d measurements and the error %v", len(measured), err)
	}
	for _, m := range measured {
		if m.Value < 90 {
			t.Errorf("%s: %v%%", m.Label, m.Value)
		}
	}
}

func TestHintWording(t *testing.T) {
	for why, game := range map[string]model.Game{
		"Without clues nothing is certain. At row 1, column 2, as at every covered cell, the chance of a treasure is 20%.": huntOn(t, "*.. ..*", 4, 0, "dig 1 1"),
		"No treasure is certain. The best guess is row 1, column 1, where the chance of one is 33.3%.":                     huntOn(t, "*.. ...", 4, 1, "dig 2 1"),
		"There is a treasure at row 1, column 1. The 0 at row 1, column 3 has no treasure around it. " +
			"The 1 at row 2, column 1 has only one neighbour that could hold its treasure.": huntOn(t, "*.. ...", 4, 1, "dig 2 1", "dig 1 3"),
	} {
		if hint, err := game.(model.Coached).Coach()(t.Context(), model.Question{}); err != nil || hint.Why.String() != why {
			t.Errorf("got %q and the error %v, want %q", hint.Why, err, why)
		}
	}
}

func TestOddsWithoutCluesAreEven(t *testing.T) {
	odds, err := Rules().(model.Forecaster).Odds(t.Context(), huntOn(t, "*.. ..*", 4, 0, "dig 1 1", "dig 1 2").Frame())
	if err != nil || !odds.Exact || len(odds.Chances) != 6 {
		t.Fatalf("got %v and the error %v", odds, err)
	}
	for i, chance := range odds.Chances {
		if math.IsNaN(chance) != (i < 2) || math.Abs(chance-0.25) > 1e-12 {
			t.Errorf("cell %d has the chance %v", i, chance)
		}
	}
}

func TestReview(t *testing.T) {
	for _, c := range []struct {
		game          model.Game
		fatal, better model.Move
		why           string
	}{
		{huntOn(t, "*.. ..*", 2, 1, "dig 1 2"), "dig 1 1", "", "could not have won"},
		{huntOn(t, "*.. ...", 3, 1, "dig 2 1", "dig 1 3"), "dig 2 2", "dig 1 1", "not a forced guess. There is a treasure at row 1, column 1."},
		{huntOn(t, "*.. ...", 2, 1, "dig 2 1"), "dig 1 2", "", "33.3%, so you were unlucky"},
		{huntOn(t, "*.. ...", 2, 1, "dig 2 1"), "dig 1 3", "dig 1 1", "was 0%, against 33.3% at row 1, column 1"},
	} {
		hint, err := Rules().(model.Reviewer).Review(t.Context(), c.game.Frame(), c.fatal)
		if err != nil || hint.Move != c.better || !strings.Contains(hint.Why.String(), c.why) {
			t.Errorf("got %q, %q and the error %v; want %q and %q", hint.Move, hint.Why, err, c.better, c.why)
		}
	}
}
