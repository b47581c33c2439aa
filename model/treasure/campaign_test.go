package treasure

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/internal/deduce"
	"doubloon/model/treasure/internal/dealer"
	"doubloon/model/treasure/internal/huntfile"
	"doubloon/model/treasure/internal/island"
)

const islandsInChapter = 6

// Saves name an island by its number, and stars are kept by its layout. So lines
// are only ever added to the end of this file.
func TestReleasedIslandsNeverChange(t *testing.T) {
	text, err := os.ReadFile("testdata/campaign.sums")
	if err != nil {
		t.Fatal(err)
	}
	released, levels := strings.Split(strings.TrimSpace(string(text)), "\n"), campaign().Levels
	if len(released) != len(levels) {
		t.Fatalf("%d islands are pinned, of %d", len(released), len(levels))
	}
	for i, level := range levels {
		digest := sha256.Sum256([]byte(level.Setup.Layout))
		if got := fmt.Sprintf("%d %x %s", i+1, digest[:8], level.Title); got != released[i] {
			t.Errorf("got %s, want %s", got, released[i])
		}
	}
}

func TestEveryIslandHasItsOwnNameAndCoastAndGivesThreeStars(t *testing.T) {
	levels := Rules().Abilities().Campaign().Levels
	names, coasts := map[string]bool{}, map[string]bool{}
	for i, level := range levels {
		setup := prepared(t, level)
		solution, err := rules{}.Solve(t.Context(), model.SolveRequest{Setup: setup})
		h := started(t, setup)
		for _, move := range solution.Moves {
			_, _ = h.Play(move)
		}
		if err != nil || solution.Verdict != model.Solved || h.state() != model.Won || h.stars() != model.MaxStars {
			t.Errorf("%s is %s after %v, with the error %v", level.Title, h.state(), solution.Moves, err)
		}
		opensChapter := i == 0 || level.Chapter.String() != levels[i-1].Chapter.String()
		if opensChapter != (i%islandsInChapter == 0) || opensChapter && level.Tip == nil {
			t.Errorf("%s: every sixth island should open a chapter, with a tip", level.Title)
		}
		names[level.Title], coasts[fmt.Sprint(h.island.Size, h.island.Sea)] = true, true
	}
	if len(names) != len(levels) || len(coasts) != len(levels) {
		t.Errorf("%d names and %d coasts for %d islands", len(names), len(coasts), len(levels))
	}
}

func TestTheFirstVoyageRisesFromEasyToHard(t *testing.T) {
	for i, level := range campaign().Levels[:campaign().Voyages[0].Last] {
		want := strings.Fields("easy easy medium medium hard hard hard")[i/islandsInChapter]
		if got := bruteForceGrade(level.Setup.Layout); got != want || coarseGrade(t, level) != want {
			t.Errorf("%s is %s and is called %s, want %s", level.Title, got, coarseGrade(t, level), want)
		}
		checkOpenShare(t, level.Setup.Layout)
	}
}

// chapter is what the islands of a chapter of the second voyage must ask of a player.
type chapter struct {
	grades string       // of its islands: easy, medium, hard or x for expert
	steps  int          // of its grade on each island but the first, at least
	needs  dealer.Kinds // without any one of which its grade does not win an island
	mixes  int          // how many kinds beside near each island needs, at least
	// without takes from an island an idea that is no kind of clue. Its grade then does not win it.
	without func(*island.Island)
	silent  bool // its islands are easier if their blank cells speak
	// hexagons: some step of its grade does not follow for a player who takes the cells for squares.
	hexagons bool
}

var chapters = []chapter{
	{grades: "eemmmm", steps: 2, without: func(land *island.Island) { land.Survey = false }},
	{grades: "mmmmmh", steps: 2, silent: true},
	{grades: "emmmhh", steps: 2, hexagons: true},
	{grades: "emmmhh", steps: 2, needs: dealer.Line},
	{grades: "emmmhh", steps: 2, needs: dealer.Region},
	{grades: "emmmhh", steps: 2, needs: dealer.Pattern},
	{grades: "emmmhh", steps: 2, needs: dealer.Wide},
	{grades: "emmmhh", steps: 2, needs: dealer.Liar},
	{grades: "hhhhhh", steps: 3, needs: dealer.Line | dealer.Region},
	{grades: "hhhhhh", steps: 3, needs: dealer.Line | dealer.Pattern},
	{grades: "hhhhhh", steps: 3, needs: dealer.Wide | dealer.Liar},
	{grades: "hhhhhh", steps: 3, needs: dealer.Wide | dealer.Region},
	{grades: "hhhhhh", steps: 3, needs: dealer.Pattern | dealer.Liar},
	{grades: "xxxxxx", steps: 3},
	{grades: "xxxxxx", steps: 4, needs: dealer.Line | dealer.Region},
	{grades: "xxxxxx", steps: 4, needs: dealer.Line | dealer.Pattern | dealer.Wide},
	{grades: "xxxxxx", steps: 5, mixes: 3},
}

// A grade's limit allows no more than six clues in a step, and no cases within cases.
func TestEachIslandOfTheSecondVoyageNeedsItsGradeAndItsIdea(t *testing.T) {
	file, err := huntfile.Parse(secondVoyage)
	if err != nil || len(file.Islands) != len(chapters)*islandsInChapter {
		t.Fatalf("%d islands, with the error %v", len(file.Islands), err)
	}
	for i, entry := range file.Islands {
		want, place := chapters[i/islandsInChapter], i%islandsInChapter
		grade := deduce.Grade(strings.IndexByte("emhx", want.grades[place]))
		analyse := func(change func(*island.Island)) dealer.Analysis {
			land := *entry.Island
			change(&land)
			analysis, err := dealer.Analyse(t.Context(), &land, grade.Limit())
			if err != nil {
				t.Fatal(err)
			}
			return analysis
		}
		got := analyse(func(*island.Island) {})
		if !got.Solved || got.Grade != grade || place > 0 && got.Steps[grade] < want.steps {
			t.Errorf("%s should need the grade %s %d times: %+v", entry.Name, grade, want.steps, got)
		}
		if got.Needed&want.needs != want.needs || (got.Needed&^(dealer.Near|dealer.Blank)).Count() < want.mixes {
			t.Errorf("%s needs only %s", entry.Name, got.Needed)
		}
		if want.without != nil && analyse(want.without).Solved {
			t.Errorf("%s is won without its chapter's idea", entry.Name)
		}
		if want.silent && analyse(letAllSpeak).Steps[grade] >= got.Steps[grade] {
			t.Errorf("%s is no easier without its blank cells", entry.Name)
		}
		if want.hexagons && stepsLostOnSquares(t, entry.Island, grade) == 0 {
			t.Errorf("%s asks nothing new of a player who knows only squares", entry.Name)
		}
		if slices.ContainsFunc(entry.Tips, func(tip model.Tip) bool { return tip.Found >= entry.Island.Buried() }) {
			t.Errorf("%s has a tip that is never shown", entry.Name)
		}
	}
}

// stepsLostOnSquares counts the steps of a grade that do not follow if the numbers
// stay as they are, and each is taken to count the eight cells around it.
func stepsLostOnSquares(t *testing.T, land *island.Island, grade deduce.Grade) (lost int) {
	t.Helper()
	puzzle, clues, squares := land.Puzzle(), land.Clues(), land.Terrain
	squares.Shape = grid.Squares
	trace, err := puzzle.Trace(t.Context(), grade.Limit())
	if err != nil {
		t.Fatal(err)
	}
	known := deduce.New(land.Cells())
	for _, cell := range puzzle.Open {
		known.Know(cell, deduce.StateOf(land.Treasures[cell]))
	}
	for _, step := range trace.Steps {
		misread := known.Clone()
		for _, id := range step.Uses {
			misread.Add(id, squares.Constraint(clues[id]))
		}
		if step.Total {
			misread.SetTotal(land.Total())
		}
		fails := func(cell deduce.Cell) bool {
			state, _ := misread.Forced(t.Context(), cell) // a contradiction proves nothing either
			return state != deduce.StateOf(land.Treasures[cell])
		}
		if step.Grade() == grade && slices.ContainsFunc(slices.Concat(step.Full, step.Empty), fails) {
			lost++
		}
		known.Apply(step)
	}
	return lost
}

func letAllSpeak(land *island.Island) { land.Signs = make([]island.Sign, land.Cells()) }

// BenchmarkSeaChart is the model's share of the first opening of the chart.
func BenchmarkSeaChart(b *testing.B) {
	defaults := rules{}.Describe().Defaults()
	for b.Loop() {
		for _, level := range readCampaign().Levels {
			level.Setup.Settings = defaults.With(level.Setup.Settings)
			game, err := rules{}.Start(level.Setup)
			if err != nil {
				b.Fatal(err)
			}
			game.Frame()
		}
	}
}
