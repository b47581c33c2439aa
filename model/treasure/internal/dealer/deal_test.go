package dealer

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/internal/deduce"
	"doubloon/model/treasure/internal/island"
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 7)) }

func recipe(side int, shape grid.Shape, survey bool, kinds Kinds, grade deduce.Grade) Recipe {
	return Recipe{
		Size: model.Size{Rows: side, Columns: side}, Treasures: side * side / 5,
		Shape: shape, Survey: survey, Kinds: kinds, Grade: grade,
	}
}

func (r Recipe) name() string {
	return fmt.Sprintf("%dx%d %s survey=%t %v %v",
		r.Size.Columns, r.Size.Rows, r.Shape.Name(), r.Survey, r.Kinds, r.Grade)
}

func deal(t *testing.T, r Recipe, seed int) *island.Island {
	t.Helper()
	land, err := r.Deal(t.Context(), seeded(seed))
	if err != nil {
		t.Fatalf("%s, seed %d: %v", r.name(), seed, err)
	}
	return land
}

// reread is the island as a save gives it back.
func reread(t *testing.T, land *island.Island) *island.Island {
	t.Helper()
	read, err := island.Parse(land.Layout(), land.Size)
	if err != nil {
		t.Fatalf("%v:\n%s", err, land.Layout())
	}
	return read
}

func traceOf(t *testing.T, land *island.Island, limit deduce.Limit) deduce.Trace {
	t.Helper()
	trace, err := land.Puzzle().Trace(t.Context(), limit)
	if err != nil {
		t.Fatal(err)
	}
	return trace
}

// without is the island with no clue of one kind.
func without(t *testing.T, land *island.Island, kind Kinds) *island.Island {
	less := reread(t, land)
	for cell, sign := range less.Signs {
		if kind == Pattern {
			less.Signs[cell].Patterned = false
		} else if sign.Kind.String() == kind.String() {
			less.Signs[cell] = blankSign
		}
	}
	for i := range less.Lines {
		less.Lines[i].Patterned = less.Lines[i].Patterned && kind != Pattern
	}
	if kind == Line {
		less.Lines = nil
	}
	if kind == Region {
		clear(less.Grounds)
	}
	return less
}

// faultsOf holds an island against its recipe, by a trace without a limit that shares no code with the dealer.
func faultsOf(t *testing.T, r Recipe, dealt *island.Island) (faults []string) {
	fault := func(is bool, format string, figures ...any) {
		if is {
			faults = append(faults, fmt.Sprintf(format, figures...))
		}
	}
	land := reread(t, dealt)
	trace, clues := traceOf(t, land, deduce.Unlimited()), land.Clues()
	fault(!trace.Solved || trace.Grade() != r.Grade, "solved: %t, at the grade %v", trace.Solved, trace.Grade())
	fault(land.Buried() != r.Treasures || land.Total() != r.Treasures, "%d treasures", land.Total())
	fault(land.Shape != r.Shape || land.Survey != r.Survey, "another shape or other rules")

	steps, used := 0, map[string]bool{"blank": land.Has(model.BlankClue)}
	for _, step := range trace.Steps {
		steps += oneIf(step.Grade() == r.Grade)
		fault(len(step.Uses) > []int{1, 2, 3, 6}[r.Grade], "a step of %d clues", len(step.Uses))
		fault(step.Rule == deduce.Cases, "cases within cases")
		for _, id := range step.Uses {
			used[clues[id].Kind.String()] = true
			used["pattern"] = used["pattern"] || clues[id].Pattern != model.NoPattern
		}
	}
	fault(steps < 3 && land.Cells() >= 100, "%d steps of the grade", steps)
	for kind := range r.Kinds.Each {
		fault(!used[kind.String()], "%v is not used", kind)
		fault(kind != Blank && traceOf(t, without(t, land, kind), r.Grade.Limit()).Solved, "%v is not needed", kind)
	}
	for _, clue := range clues {
		fault(!strings.Contains(r.Kinds.String(), clue.Kind.String()), "a clue of the kind %v", clue.Kind)
		fault(clue.Pattern != model.NoPattern && (!r.Kinds.Has(Pattern) || clue.Number < 2), "the clue %s", clue.Text())
	}
	fault(used["blank"] && r.Kinds.Has(speaking) && !r.Kinds.Has(Blank), "a blank cell")
	sea, open := count(land.Sea), count(land.Open)
	fault(land.Cells() >= 100 && (sea < land.Cells()/10 || sea > land.Cells()/3), "%d cells of sea", sea)
	fault(100*open > 30*(land.Cells()-sea), "%d open cells", open)
	return faults
}

func check(t *testing.T, r Recipe, seed int) {
	t.Helper()
	land := deal(t, r, seed)
	if faults := faultsOf(t, r, land); faults != nil {
		t.Errorf("%s, seed %d: %q\n%s", r.name(), seed, faults, land.Layout())
	}
}

var shapes = []grid.Shape{grid.Squares, grid.Hexagons}

// Every set of kinds is dealt, while shapes, rules and grades take turns.
func TestEveryMixtureKeepsItsPromises(t *testing.T) {
	for kinds := Kinds(1); kinds <= AllKinds; kinds++ {
		random := seeded(int(kinds))
		r := recipe(10, pick(random, shapes), random.IntN(2) == 0, kinds, deduce.Grade(random.IntN(3)))
		if kinds%16 == 5 {
			r.Grade = deduce.Expert
		}
		if r.Check() == nil {
			check(t, r, int(kinds))
		}
	}
}

func TestPlainIslandsOfEveryGradeShapeAndRules(t *testing.T) {
	for grade := range deduce.Expert + 1 {
		for seed := range 4 {
			check(t, recipe(10, shapes[seed%2], seed >= 2, Near, grade), seed)
		}
	}
}

func TestSmallAndLargeIslands(t *testing.T) {
	for seed, side := range []int{5, 6, 7, 8, 14, 24} {
		check(t, recipe(side, shapes[seed%2], false, Near, deduce.Hard), seed)
		check(t, recipe(side, shapes[seed%2], true, Near|Line|Blank, deduce.Medium), seed)
	}
}

func TestALargeSurveyWithoutBlankCellsGetsItsHardSteps(t *testing.T) {
	for seed := range 2 {
		check(t, recipe(30, shapes[seed], true, Near, deduce.Hard), 1_000_000+seed)
	}
}

func TestTheLargestIslandIsDealtWithLiarsAndBlankCells(t *testing.T) {
	deal(t, recipe(100, grid.Squares, true, Near|Liar|Blank, deduce.Medium), 5)
}

func TestAnExpertDealOutlastsSeveralBadSketches(t *testing.T) {
	check(t, recipe(10, grid.Squares, false, AllKinds, deduce.Expert), 1_000_006)
}

func TestASeedAlwaysGivesTheSameIsland(t *testing.T) {
	r := recipe(10, grid.Hexagons, true, AllKinds, deduce.Medium)
	first := deal(t, r, 1).Layout()
	if other := deal(t, r, 2).Layout(); other == first || deal(t, r, 1).Layout() != first {
		t.Errorf("got\n%s", first)
	}
}

func TestKindsThatMakeNoIslandAreRefused(t *testing.T) {
	for kinds, want := range map[Kinds]string{
		Blank: "without one of", Region | Blank: "without one of",
		Wide | Pattern: "added to", Line | Pattern: "share one cell",
	} {
		_, err := recipe(10, grid.Squares, false, kinds, deduce.Medium).Deal(t.Context(), seeded(1))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v", kinds, err)
		}
	}
}

func TestADealReportsItsProgressAndCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, reports := recipe(30, grid.Squares, false, Near, deduce.Hard), 0
	r.Progress = func(model.Message) {
		if reports++; reports == 2 {
			cancel()
		}
	}
	if land, err := r.Deal(ctx, seeded(1)); land != nil || !errors.Is(err, context.Canceled) || reports != 2 {
		t.Errorf("got %v after %d reports", err, reports)
	}
}

func TestAnAnalysisAgreesWithTheTrace(t *testing.T) {
	land := deal(t, recipe(10, grid.Hexagons, true, Near|Line|Pattern|Blank, deduce.Hard), 3)
	want := Analysis{Solved: true, Grade: deduce.Hard, Widths: make([]int, 4), Used: Near | Line | Pattern | Blank}
	want.Needed = want.Used
	for _, step := range traceOf(t, land, deduce.Unlimited()).Steps {
		want.Steps[step.Grade()]++
		want.Widths[len(step.Uses)]++
	}
	if got, err := Analyse(t.Context(), land, deduce.Hard.Limit()); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
	if got, _ := Analyse(t.Context(), land, deduce.Medium.Limit()); got.Solved || got.Needed != 0 {
		t.Errorf("under a lower limit: got %+v", got)
	}
}
