package mines

import (
	"context"
	"encoding/json"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doubloon/model"
	"doubloon/model/internal/conformance"
)

var noGuess = model.Settings{noGuessKey: 1}

func (p *player) ask() (model.Hint, error) {
	return p.Coach()(context.Background(), model.HintRequest{})
}

func (p *player) hint() model.Hint {
	p.t.Helper()
	hint, err := p.ask()
	must(p.t, err)
	return hint
}

// followHints plays to the end, checks each certain hint, and counts the others.
func (p *player) followHints() (guesses int) {
	p.t.Helper()
	for left := 4 * model.SizeOf(p.Frame().Board.Table).Cells(); p.Frame().State == model.Playing; left-- {
		hint, logged := p.hint(), len(p.log)
		want(p.t, "hints end", left > 0, true)
		want(p.t, "the same hint twice", reflect.DeepEqual(hint, p.hint()), true)
		p.play(hint.Move)
		want(p.t, "moves after "+string(hint.Move), len(p.log), logged+1)
		if hint.Certain {
			want(p.t, hint.Why.String(), p.field().Holds(*hint.Target),
				strings.Contains(hint.Why.String(), hint.Target.Name().String()+" is a mine"))
		} else {
			guesses++
		}
	}
	return guesses
}

func TestHintsAreRightAndEndDespiteWrongMarks(t *testing.T) {
	conformance.SeedProperties(t)
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(2, 10).Draw(t, "side")
		p := onSeed(t, rapid.Uint64().Draw(t, "seed"),
			sized(side, side, rapid.IntRange(1, side*side/3).Draw(t, "mines")).With(model.Settings{
				rulesKey:         rapid.IntRange(0, 1).Draw(t, "rules"),
				questionMarksKey: rapid.IntRange(0, 1).Draw(t, "question marks"),
			}))
		size := model.SizeOf(p.Frame().Board.Table)
		for _, index := range rapid.SliceOfN(rapid.IntRange(0, size.Cells()-1), 0, 60).Draw(t, "flags") {
			p.play(flag.At(size.Position(index)))
		}
		for p.setup.Layout == "" {
			p.play(p.hint().Move)
		}
		p.followHints()
		_, err := p.ask()
		wantError(t, err, "the game is over")
	})
}

func TestNoGuessBoardsAreWonByCertainHints(t *testing.T) {
	boards := []model.Settings{sized(16, 30, 170), marking.settings(model.Size{Rows: 3, Columns: 3}, 1)}
	for _, preset := range presets() {
		want(t, preset.Name+" sets no_guess", preset.Settings.Has(noGuessKey), false)
		boards = append(boards, preset.Settings)
	}
	for _, board := range boards {
		for seed := range uint64(4) {
			p := onSeed(t, seed, board.With(noGuess))
			want(t, "guesses", p.followHints(), 0)
			want(t, "state", p.Frame().State, model.Won)
		}
	}
}

func TestNoGuessNeverFallsBack(t *testing.T) {
	request := model.DealRequest{
		Settings: adjusted(t, sized(8, 8, 60).With(noGuess)), Random: seeded(1), Opening: "reveal 4 4",
	}
	_, err := Rules().Deal(t.Context(), request)
	wantError(t, err, "use fewer mines")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	request.Settings[minesKey] = 10
	_, err = Rules().Deal(ctx, request)
	want(t, "error", err, context.Canceled)
}

func TestHintWording(t *testing.T) {
	for _, c := range []struct {
		player *player
		move   model.Move
		why    string
		proof  int
	}{
		{onSeed(t, 1, nil), "reveal 3 3", "The first cell that you uncover is always safe.", 0},
		{onBoard(t, "*.. ..+", nil), "reveal 2 3", "The cell at row 2, column 3 is safe. It is the starting cell.", 0},
		{
			onBoard(t, "*.. ..+", nil).play("flag 2 3"), "flag 2 3",
			"It is the starting cell. Take the flag off it first.", 0,
		},
		{onBoard(t, "*.. ... ..* *..", nil).play("reveal 1 3", "reveal 2 1", "reveal 4 3"), "reveal 3 1",
			"A is the 1 at row 1, column 2. B is the 1 at row 2, column 1. A still needs 1 mine, and has just 1 cell left. " +
				"So this cell is a mine (row 1, column 1). B already has 1 mine, and needs no more.", 2},
		{onBoard(t, "*.. ... ..* *..", nil).play("reveal 1 3", "reveal 2 1", "reveal 4 3", "flag 1 1"), "reveal 3 1",
			"A is the 1 at row 2, column 1. A already has 1 mine, and needs no more.", 1},
		{
			onBoard(t, "*... ...* *...", nil).play("reveal 1 2", "reveal 2 1", "reveal 2 2", "reveal 3 2"),
			"reveal 1 3", "A still needs 2 mines, and has just 2 cells left.", 2,
		},
		{
			onBoard(t, "..... *..*.", nil).play("reveal 1 1", "reveal 1 2"), "reveal 1 3",
			"A still needs 1 mine, all in cells of B, which allows only 1.", 2,
		},
		{
			onBoard(t, "*... ....", nil).play("reveal 1 2"), "reveal 1 4",
			"A still needs 1 mine, and the total leaves only 1 to place.", 1,
		},
		{
			onBoard(t, "*. ..", nil).play("reveal 2 2"), "reveal 1 1",
			"No cell is certain to be safe. The best guess is row 1, column 1, where the chance of a mine is 33.3%.", 0,
		},
		{
			onBoard(t, "*. ..", markingRules).play("reveal 1 2", "reveal 2 1", "reveal 2 2"), "flag 1 1",
			"The cell at row 1, column 1 is a mine.", 1,
		},
		{onBoard(t, "*. ..", debugMenu).play("reveal 2 2", "peek mines"), "reveal 1 1", "33.3%", 0},
		{onBoard(t, "*. ..", debugMenu).play("edit on"), "edit off", "cannot be won", 0},
	} {
		hint := c.player.hint()
		if hint.Move != c.move || !strings.Contains(hint.Why.String(), c.why) || len(hint.Proof) != c.proof {
			t.Errorf("on %s: got %q, %q and %d clues; want %q, %q and %d",
				printed(c.player.Frame()), hint.Move, hint.Why, len(hint.Proof), c.move, c.why, c.proof)
		}
	}
}

func TestASuppositionIsWalkedThroughAPressAtATime(t *testing.T) {
	for seed := range uint64(200) {
		p := onSeed(t, seed, sized(9, 9, 22))
		for p.Frame().State == model.Playing {
			hint := p.hint()
			if hint.Partial == nil {
				p.play(hint.Move)
				continue
			}
			var told []string
			for shown := hint.Partial; shown != nil; {
				want(t, "a move is given away", shown.Move, "")
				told = append(told, shown.Caption.String())
				next, err := p.Coach()(t.Context(), model.HintRequest{Repeats: len(told)})
				must(t, err)
				want(t, "the move", next.Move, hint.Move)
				shown = next.Partial
			}
			want(t, "the hint supposes", strings.Contains(strings.Join(told, " "), "Suppose that this cell is"), true)
			want(t, "it takes several presses", len(told) > 1, true)
			return
		}
	}
	t.Error("no hint needed a supposition")
}

func chancesIn(t *testing.T, frame model.Frame) []float64 {
	t.Helper()
	odds, err := Rules().Abilities().Odds(t.Context(), frame)
	must(t, err)
	want(t, "exact", odds.Exact, true)
	return odds.Chances
}

func TestFlagsAreTrustedOnlyInFiles(t *testing.T) {
	for _, rules := range []model.Settings{nil, markingRules} {
		inPlay := onBoard(t, "*. ..", rules).play("reveal 2 2", "flag 1 2").Frame()
		want(t, "a third in play", math.Abs(chancesIn(t, inPlay)[1]-1.0/3) < 1e-12, true)
	}
	file, err := readPosition(strings.NewReader("2x2x1\nHF\nH1"))
	must(t, err)
	want(t, "trusted in a file", slices.Equal(chancesIn(t, *file.Frame)[:3], []float64{0, 1, 0}), true)
}

func TestOddsKnowTheStartAndTheEnd(t *testing.T) {
	p := onBoard(t, "*.* ..+", nil)
	want(t, "the start", chancesIn(t, p.Frame())[5], 0)
	lost := chancesIn(t, p.play("flag 1 2", "reveal 1 1").Frame())
	want(t, "the mine hit is open", math.IsNaN(lost[0]), true)
	want(t, "the rest", slices.Equal(lost[1:], []float64{0, 1, 0, 0, 0}), true)
}

func TestOddsAgreeWithOutsideData(t *testing.T) {
	for _, name := range outsidePositions(t) {
		text, err := os.ReadFile(name)
		must(t, err)
		file, err := readPosition(strings.NewReader(string(text)))
		must(t, err)
		text, err = os.ReadFile(strings.TrimSuffix(name, "mine") + "json")
		must(t, err)
		var answer struct {
			Rows [][]*float64 `json:"mine_probability"`
		}
		must(t, json.Unmarshal(text, &answer))
		chances, wanted := chancesIn(t, *file.Frame), slices.Concat(answer.Rows...)
		want(t, "cells", len(chances), len(wanted))
		for i, chance := range chances {
			if math.IsNaN(chance) != (wanted[i] == nil) || wanted[i] != nil && math.Abs(chance-*wanted[i]) > 1e-12 {
				t.Fatalf("%s: cell %d has the wrong chance, %v", name, i, chance)
			}
		}
	}
}
