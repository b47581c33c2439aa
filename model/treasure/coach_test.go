package treasure

import (
	"math"
	"slices"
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
		deal.Rows: len(rows), deal.Columns: len(rows[0]),
		treasuresKey: strings.Count(layout, "*"), triesKey: tries, cluesKey: clues,
	}})
	for ; err == nil && len(moves) > 0; moves = moves[1:] {
		_, err = game.Play(moves[0])
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func dealtHunt(t *testing.T, given model.Settings, seed uint64) *hunt {
	t.Helper()
	settings, err := Rules().Adjust(Rules().Describe().Defaults(), given)
	if err != nil {
		t.Fatal(err)
	}
	layout, err := Rules().Deal(t.Context(), model.DealRequest{Settings: settings, Random: seeded(seed)})
	if err != nil {
		t.Fatal(err)
	}
	return started(t, model.Setup{Settings: settings, Layout: layout})
}

func started(t *testing.T, setup model.Setup) *hunt {
	t.Helper()
	h, err := startHunt(setup)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestHintsAreRightAndEnd(t *testing.T) {
	for _, preset := range Rules().Describe().Presets {
		seeds := uint64(10)
		if preset.Settings[logicKey] == logicExpert || !preset.Submenu.IsZero() {
			seeds = 1 // they are many, or slow to deal
		}
		for seed := range seeds {
			h := dealtHunt(t, preset.Settings, seed)
			for h.state() == model.Playing {
				hint, err := h.Coach()(t.Context(), model.HintRequest{})
				if outcome, _ := h.Play(hint.Move); err != nil || outcome.Move == "" ||
					hint.Certain && h.island.Holds(*hint.Target) != (hint.Move.Verb() == dig) {
					t.Fatalf("%s, seed %d: got the hint %+v and the error %v", preset.Name, seed, hint, err)
				}
			}
			if _, err := h.Coach()(t.Context(), model.HintRequest{}); err == nil {
				t.Fatal("a finished hunt gave a hint")
			}
		}
	}
}

func TestHintsWinNineHuntsInTen(t *testing.T) {
	for _, preset := range Rules().Describe().Presets[1:4] {
		if won, err := winsByHints(t.Context(), preset.Settings, 100); err != nil || won < 90 {
			t.Errorf("%s: %d wins, and the error %v", preset.Name, won, err)
		}
	}
}

func TestAHintFirstSaysWhereToLookAndThenPoints(t *testing.T) {
	coach := huntOn(t, "*.. ...", 4, 1, "dig 2 1", "dig 1 3").Coach()
	first, _ := coach(t.Context(), model.HintRequest{})
	shown := first.ForPlayer()
	if first.Move != "dig 1 1" || shown.Move != "" || shown.Target != nil || !shown.More ||
		len(shown.Marks) > 0 || len(shown.Proof) != 2 ||
		!strings.Contains(shown.Why.String(), "together: the 0 at row 1, column 3; the 1 at row 2, column 1.") {
		t.Errorf("the first hint is %+v, and shows %+v", first, shown)
	}
	second, _ := coach(t.Context(), model.HintRequest{Repeats: 1})
	shown = second.ForPlayer()
	const caption = "A counts 0 treasures. So these 2 cells are empty. B still needs 1 treasure, and has just 1 cell left. So this cell holds a treasure."
	marks := []model.Mark{
		{At: model.Position{Column: 2}, Letter: 'A'}, {At: model.Position{Row: 1}, Letter: 'B'},
		{At: model.Position{Column: 1}, Art: "ruled-out"}, {At: model.Position{Row: 1, Column: 1}, Art: "ruled-out"},
	}
	if shown.Move != "dig 1 1" || shown.Caption.String() != caption || !slices.Equal(shown.Marks, marks) {
		t.Errorf("the second hint says %q, with the marks %v", shown.Caption, shown.Marks)
	}
}

func TestHintsBuildOnRightNotesAndCorrectWrongOnes(t *testing.T) {
	hint := func(moves ...model.Move) model.Hint {
		hint, _ := huntOn(t, "*.. ...", 4, 1, append([]model.Move{"dig 2 1", "dig 1 3"}, moves...)...).Coach()(
			t.Context(), model.HintRequest{})
		return hint
	}
	if got := hint("chord 1 3"); len(got.Proof) != 1 || got.Move != "dig 1 1" {
		t.Errorf("after right notes the hint is %q, from %v", got.Move, got.Proof)
	}
	if got := hint("note 1 1"); got.Move != "note 1 1" || !got.Certain {
		t.Errorf("after a wrong note the hint is %q", got.Move)
	}
}

func TestHintWording(t *testing.T) {
	for why, game := range map[string]model.Game{
		"Without clues nothing is certain. At row 1, column 2, as at every covered cell, the chance of a treasure is 20%.": huntOn(t, "*.. ..*", 4, 0, "dig 1 1"),
		"No treasure is certain. The best guess is row 1, column 1, where the chance of one is 33.3%.":                     huntOn(t, "*.. ...", 4, 1, "dig 2 1"),
		"There is a treasure at row 1, column 1. A is the 0 at row 1, column 3. B is the 1 at row 2, column 1. " +
			"A counts 0 treasures. So these 2 cells are empty (row 1, column 2; row 2, column 2). " +
			"B still needs 1 treasure, and has just 1 cell left. So this cell holds a treasure (row 1, column 1).": huntOn(t,
			"*.. ...", 4, 1, "dig 2 1", "dig 1 3"),
	} {
		if hint, err := game.Coach()(t.Context(), model.HintRequest{}); err != nil || hint.Why.String() != why {
			t.Errorf("got %q and the error %v, want %q", hint.Why, err, why)
		}
	}
}

func TestOddsWithoutCluesAreEven(t *testing.T) {
	odds, err := Rules().Abilities().Odds(t.Context(), huntOn(t, "*.. ..*", 4, 0, "dig 1 1", "dig 1 2").Frame())
	if err != nil || !odds.Exact || len(odds.Chances) != 6 {
		t.Fatalf("got %v and the error %v", odds, err)
	}
	for i, chance := range odds.Chances {
		if math.IsNaN(chance) != (i < 2) || math.Abs(chance-0.25) > 1e-12 {
			t.Errorf("cell %d has the chance %v", i, chance)
		}
	}
}

func TestTheLastTryWithoutCluesIsJudged(t *testing.T) {
	for why, game := range map[string]model.Game{
		"could not have won":       huntOn(t, "*.. ..*", 2, 0, "dig 1 2", "dig 1 1"),
		"20%, so you were unlucky": huntOn(t, "*.. ...", 2, 0, "dig 2 1", "dig 1 2"),
	} {
		if lesson := reviewOf(t, game).Ending; lesson.Move != "" || !strings.Contains(lesson.Why.String(), why) {
			t.Errorf("got %q and %q, want %q", lesson.Move, lesson.Why, why)
		}
	}
}
