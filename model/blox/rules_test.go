package blox

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/blox/internal/generator"
)

func TestDealtMaps(t *testing.T) {
	const maps = 25
	for difficulty, want := range []struct{ columns, rows, blocks, unsolved int }{
		{7, 6, 1, 0}, {10, 7, 3, 2}, {12, 10, 9, 4},
	} {
		for ruleSet := range 2 {
			distinct := map[model.Layout]bool{}
			for seed := range uint64(maps) {
				setup := dealt(t, difficulty, ruleSet, seed)
				distinct[setup.Layout] = true
				g := begin(setup)
				text := picture(g.Frame())
				if g.board.Size != (model.Size{Rows: want.rows, Columns: want.columns}) ||
					strings.Count(text, "*") != want.blocks || strings.Count(text, "O") != want.blocks {
					t.Fatalf("want %v, got\n%s", want, setup.Layout)
				}
				if _, unsolved := generator.PlayGreedily(g.board); unsolved < want.unsolved {
					t.Fatalf("greedy play is left with only %d blocks on\n%s", unsolved, setup.Layout)
				}
				followHints(t, g)
			}
			if len(distinct) < maps {
				t.Errorf("only %d of %d maps differ", len(distinct), maps)
			}
		}
	}
}

func TestASeedDealsOneMap(t *testing.T) {
	if first, second := dealt(t, 2, bloxRules, 7), dealt(t, 2, bloxRules, 7); first.Layout != second.Layout {
		t.Errorf("got\n%s\nand\n%s", first.Layout, second.Layout)
	}
}

func cancelled(t *testing.T) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	return ctx
}

func TestDealCanBeCancelled(t *testing.T) {
	if _, err := Rules().Deal(cancelled(t), model.DealRequest{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAdjustBlamesTheSetting(t *testing.T) {
	_, err := Rules().Adjust(Rules().Describe().Defaults(), model.Settings{difficultyKey: 3})
	if err == nil || model.AsProblem(err).Setting != difficultyKey {
		t.Errorf("got %v", err)
	}
}

func TestCollectionsReadAsListed(t *testing.T) {
	var listed map[string][][3]int
	if err := json.Unmarshal(sharedFile(t, "levels.json"), &listed); err != nil {
		t.Fatal(err)
	}
	for name, titles := range map[string][2]string{
		"Microban.txt": {"Microban", "1"}, "Sasquatch.txt": {"Sasquatch", "1"},
		"SokEvo.sok": {"SokEvo", "Level 1"}, "microban.slc": {"Microban", "1"},
	} {
		collection := sharedCollection(t, name)
		got := [2]string{collection.Title, collection.Levels[0].Title}
		if got != titles || len(collection.Levels) != len(listed[name]) || !collection.Numbered {
			t.Fatalf("%s: titles %q, %d levels", name, got, len(collection.Levels))
		}
		for i, level := range collection.Levels {
			got := [3]int{level.Size.Rows, level.Size.Columns, level.Pieces}
			if got != listed[name][i] || level.Fault != nil {
				t.Fatalf("%s, level %d: got %v, %v; want %v", name, i+1, got, level.Fault, listed[name][i])
			}
			if g := begin(level.Setup); g.board.Holes || g.stuck() {
				t.Errorf("%s, level %d starts with holes, or stuck", name, i+1)
			}
		}
	}
}

func TestAWrittenLevelReadsBack(t *testing.T) {
	format := Rules().Formats()[0]
	for _, setup := range []model.Setup{
		dealt(t, 1, bloxRules, 1), setupOf(sokobanRules, "-#####|-#+$-#|-#####|------|##-*--"),
	} {
		var file strings.Builder
		if err := format.Write(&file, begin(setup, "right", "down")); err != nil {
			t.Fatal(err)
		}
		levels := must(format.Read(strings.NewReader(file.String()))).Levels
		if len(levels) != 1 || levels[0].Setup.Layout != setup.Layout {
			t.Errorf("got %v from\n%s", levels, file.String())
		}
	}
}

func TestSolveMicroban(t *testing.T) {
	const slowest = 153 // left to the benchmark
	for i, level := range sharedCollection(t, "Microban.txt").Levels {
		if i+1 != slowest {
			checkSolution(t, level.Setup, must(rules{}.Solve(t.Context(), model.SolveRequest{Setup: level.Setup})))
		}
	}
}

func TestSolveVerdicts(t *testing.T) {
	solve := func(ctx context.Context, ruleSet int, layout string) model.Verdict {
		return must(rules{}.Solve(ctx, model.SolveRequest{Setup: setupOf(ruleSet, layout)})).Verdict
	}
	const needsHoles = "########|#@$.$-.#|########"
	got := [...]model.Verdict{
		solve(t.Context(), bloxRules, needsHoles), solve(t.Context(), sokobanRules, needsHoles),
		solve(cancelled(t), bloxRules, needsHoles),
	}
	if got != [...]model.Verdict{model.Solved, model.Unsolvable, model.GaveUp} {
		t.Errorf("got %v", got)
	}
}
