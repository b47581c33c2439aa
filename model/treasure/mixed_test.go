package treasure

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/treasure/internal/huntfile"
	"doubloon/model/treasure/internal/island"
)

// mixedHunt has a try for every cell, so that it is played to the end.
func mixedHunt(t *testing.T, shape grid.Shape, survey bool, size model.Size, seed uint64) *hunt {
	t.Helper()
	entry := huntfile.Entry{Island: mixedIsland(shape, survey, size, seeded(seed)), Tries: size.Cells()}
	return started(t, prepared(t, levelOfEntry(entry)))
}

// oddsByTrial tries every burial in the covered cells, and keeps those on which the island shows the same.
func oddsByTrial(h *hunt) []float64 {
	var unknown []int
	for p := range h.island.Positions() {
		if h.island.IsLand(p) && h.covers.At(p) == covered {
			unknown = append(unknown, h.island.Index(p))
		}
	}
	shown := func(land *island.Island) []island.Clue {
		return slices.DeleteFunc(land.Clues(), func(c island.Clue) bool {
			return c.Kind.OnCell() && h.isCovered(c.At.Position)
		})
	}
	chances, fitting, want := make([]float64, h.island.Cells()), 0.0, shown(h.island)
	other := *h.island
	other.Treasures = slices.Clone(other.Treasures)
	for burial := range 1 << len(unknown) {
		for bit, cell := range unknown {
			other.Treasures[cell] = burial>>bit&1 == 1
		}
		if other.Total() != h.total || !slices.EqualFunc(want, shown(&other), func(seen, c island.Clue) bool {
			return mayShow(&other, c, seen)
		}) {
			continue
		}
		fitting++
		for cell, treasure := range other.Treasures {
			if treasure {
				chances[cell]++
			}
		}
	}
	for cell := range chances {
		chances[cell] /= fitting
	}
	return chances
}

// mayShow reports whether a clue could read as another does. A liar may lie either way.
func mayShow(land *island.Island, clue, seen island.Clue) bool {
	if clue.Kind != model.LiarClue {
		return clue == seen
	}
	count := len(slices.DeleteFunc(land.Counted(clue.Kind, clue.At), func(p model.Position) bool {
		return !land.Holds(p)
	}))
	return count == seen.Number-1 || count == seen.Number+1
}

func TestOddsHintsAndReviewsAgreeWithTrialOnEveryKindOfClue(t *testing.T) {
	eachWay(t, func(t *testing.T, shape grid.Shape, survey bool) {
		grades := map[model.MoveGrade]int{}
		for seed := range uint64(40) {
			h, random := mixedHunt(t, shape, survey, model.Size{Rows: 3, Columns: 4}, seed), seeded(^seed)
			var log []model.Move
			var want []float64
			for h.state() == model.Playing {
				truth := oddsByTrial(h)
				checkOddsAndHint(t, h, truth)
				at, verb := h.island.Position(random.IntN(h.island.Cells())), dig
				chance := truth[h.island.Index(at)]
				if survey && random.IntN(2) == 0 {
					verb, chance = clearCell, 1-chance
				}
				for _, move := range []model.Move{verb.At(at), chord.At(at)}[:1+random.IntN(2)*h.settings[surveyKey]] {
					if outcome, _ := h.Play(move); outcome.Move != "" {
						log = append(log, outcome.Move)
					}
					want = append(want, slices.Repeat([]float64{chance}, len(h.attempts)-len(want))...)
					chance = 1 // of each cell that a chord digs
				}
			}
			for i, move := range reviewOf(t, h, log...).Moves {
				if grades[move.Grade]++; math.Abs(move.Chance-want[i]) > 1e-9 || move.Estimated {
					t.Errorf("seed %d: got %+v, want the chance %v", seed, move, want[i])
				}
			}
		}
		if min(grades[model.CertainMove], grades[model.RiskyMove], grades[model.WastedMove]) < 20 {
			t.Errorf("too few moves of some grade: %v", grades)
		}
	})
}

func checkOddsAndHint(t *testing.T, h *hunt, truth []float64) {
	t.Helper()
	got, err := chances(t.Context(), h.Frame())
	if err != nil || !got.Exact {
		t.Fatalf("got %v, %v on\n%s", got, err, h.island.Layout())
	}
	best := 0.0
	for cell, chance := range got.Chances {
		if math.IsNaN(chance) == h.isCovered(h.island.Position(cell)) || math.Abs(chance-truth[cell]) > 1e-9 {
			t.Fatalf("got %v, want %v on\n%s", got.Chances, truth, h.island.Layout())
		}
		if !math.IsNaN(chance) {
			best = max(best, truth[cell], float64(h.settings[surveyKey])*(1-truth[cell]))
		}
	}
	hint, err := h.Coach()(t.Context(), model.HintRequest{})
	if err != nil {
		t.Fatal(err)
	}
	chance := truth[h.island.Index(*hint.Target)]
	if hint.Move.Verb() == clearCell {
		chance = 1 - chance
	}
	if math.Abs(chance-best) > 1e-9 || hint.Certain != (best == 1) {
		t.Fatalf("the hint %q has the chance %v, and the best is %v: %s", hint.Move, chance, best, hint.Why)
	}
}

func TestASolutionWinsAndItsStepsHold(t *testing.T) {
	eachWay(t, func(t *testing.T, shape grid.Shape, survey bool) {
		byLogic := 0
		for seed := range uint64(30) {
			h := mixedHunt(t, shape, survey, model.Size{Rows: 4, Columns: 4}, seed)
			solution, err := rules{}.Solve(t.Context(),
				model.SolveRequest{Setup: model.Setup{Settings: h.settings, Layout: h.island.Layout()}})
			if err != nil || solution.Verdict != model.Solved {
				t.Fatalf("seed %d: got %+v, %v", seed, solution, err)
			}
			proved := 0
			for _, step := range solution.Reasoning.Steps {
				proved += len(step.Full)
				if slices.ContainsFunc(step.Empty, h.island.Holds) || step.Why.IsZero() {
					t.Errorf("seed %d: got the step %+v", seed, step)
				}
			}
			for _, move := range solution.Moves {
				_, _ = h.Play(move)
			}
			isLogic := h.settings.On(logicKey)
			if h.state() != model.Won || isLogic != (proved == h.treasures) || isLogic && h.slips() > 0 {
				t.Errorf("seed %d: %s after %v, of which %d were proved", seed, h.state(), solution.Moves, proved)
			}
			byLogic += min(1, h.settings[logicKey])
		}
		if byLogic == 0 || byLogic == 30 {
			t.Errorf("logic wins %d islands of 30", byLogic)
		}
	})
}

func TestAHintPointsAtLinesAndRegions(t *testing.T) {
	coach := huntIn(t, "*.*|...|Ground:|ppp|...|Line: 0 2 down").Coach()
	first, _ := coach(t.Context(), model.HintRequest{})
	shown := first.ForPlayer()
	const want = "Look at these clues together: the 0 on the line from row 0, column 2; the 2 of the region “palms”."
	if len(shown.Cited) != 2 || shown.Cited[0].Letter != 0 ||
		len(shown.Proof) > 0 || !strings.HasPrefix(shown.Why.String(), want) {
		t.Errorf("the first hint is %q, with %+v", shown.Why, shown.Cited)
	}
	if last := first.Cited[1]; first.Move != "dig 1 1" || last.Letter != 'B' || last.Clue.At.Ground != model.Palms {
		t.Errorf("the answer is %q, with %+v", first.Move, first.Cited)
	}
}

func TestASuppositionIsWalkedThroughAPressAtATime(t *testing.T) {
	for seed := range uint64(200) {
		h := mixedHunt(t, grid.Squares, true, model.Size{Rows: 6, Columns: 6}, seed)
		var answer model.Hint
		for h.state() == model.Playing {
			if answer, _ = h.Coach()(t.Context(), model.HintRequest{}); strings.Contains(answer.Why.String(), "Suppose") {
				break
			}
			_, _ = h.Play(answer.Move)
		}
		if h.state() != model.Playing {
			continue
		}
		var presses []string
		for shown := (model.Hint{}); shown.Move == ""; {
			hint, _ := h.Coach()(t.Context(), model.HintRequest{Repeats: len(presses)})
			shown = hint.ForPlayer()
			supposed := slices.ContainsFunc(shown.Marks, func(m model.Mark) bool {
				return strings.HasPrefix(string(m.Art), "supposed")
			})
			broken := slices.ContainsFunc(shown.Cited, func(c model.Citation) bool { return c.Broken })
			presses = append(presses, fmt.Sprint(supposed, broken))
		}
		want := slices.Concat([]string{"false false"},
			slices.Repeat([]string{"true false"}, max(0, len(presses)-3)), []string{"true true", "false false"})
		if !slices.Equal(presses, want) {
			t.Errorf("seed %d: the presses show %q of %s", seed, presses, answer.Why)
		}
		return
	}
	t.Error("no island needed a supposition")
}

func TestAnEstimateIsCalledOne(t *testing.T) {
	visible := huntIn(t, surveyed).visible()
	for _, verb := range []model.Verb{dig, clearCell} {
		if hint := visible.hintOf(bet{verb: verb, chance: 0.6}); !strings.Contains(hint.Why.String(), "estimate") ||
			!strings.Contains(hint.Caption.String(), "estimate") {
			t.Errorf("got %q and %q", hint.Why, hint.Caption)
		}
	}
	verdict := countGrades([]model.GradedMove{{Grade: model.RiskyMove, Estimated: true}}, false)
	if !strings.Contains(verdict.String(), "estimates") {
		t.Errorf("got %q", verdict)
	}
}

func TestALevelThatLogicCannotFinishSaysSo(t *testing.T) {
	const file = "Rules: survey|o*~|.~~"
	level := read(t, strings.ReplaceAll(file, "|", "\n"))[0]
	if got := level.Assess(t.Context()); got.Grade.Name != "guess" || fmt.Sprint(got.Stuck) != "[{0 1} {1 0}]" {
		t.Errorf("got %+v", got)
	}
	if notice := huntIn(t, file).Frame().Notice; !strings.Contains(notice.String(), "expect to guess") {
		t.Errorf("the notice is %q", notice)
	}
	if notice := huntIn(t, surveyed).Frame().Notice; !notice.IsZero() {
		t.Errorf("a level that logic wins says %q", notice)
	}
}

func TestReadingGradesNoLevel(t *testing.T) {
	level := campaign().Levels[41]
	if level.Setup.Settings.Has(logicKey) || level.Setup.Settings.Has(triesKey) {
		t.Errorf("the level was graded: %v", level.Setup.Settings)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if got := level.Assess(ended); got.Grade.Name != "unknown" || got.Decided || level.Prepare(ended).On(logicKey) {
		t.Errorf("without any time, the level is %+v", got)
	}
}

func TestHexcellsLevelsAreACollection(t *testing.T) {
	const level = "Hexcells level v1\n%s\n%s\nOnly four\nclicks\nO+..\n..x.\n"
	for text, want := range map[string]string{
		fmt.Sprintf(level, "One", "Ann"):                                    "One by Ann: One by Ann",
		fmt.Sprintf(level, "One", "Ann") + fmt.Sprintf(level, "Two", "Ann"): " by Ann: Two by Ann",
		fmt.Sprintf(level, "One", "Ann") + fmt.Sprintf(level, "Two", "Bo"):  " by : Two by Bo",
	} {
		collection, err := readHexcells(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		last := collection.Levels[len(collection.Levels)-1]
		frame := started(t, prepared(t, last)).Frame()
		got := fmt.Sprintf("%s by %s: %s by %s", collection.Title, collection.Author, last.Title, last.Author)
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if tip := last.Tip(frame).String(); tip != "Only four · clicks" ||
			frame.Board.Shape != model.Hexagons || frame.Board.Controls.Secondary != clearCell {
			t.Errorf("the level has the tip %q, and the board %+v", tip, frame.Board)
		}
	}
}

// BenchmarkHints asks for a hint at every position on the way through players' levels that logic wins.
func BenchmarkHints(b *testing.B) {
	names, _ := filepath.Glob("../../../shared/data/hexcells/*.hexcells")
	if len(names) == 0 {
		b.Skip("the outside test data is absent")
	}
	var took []time.Duration
	for b.Loop() {
		for _, name := range names {
			text, _ := os.ReadFile(name)
			collection, err := readHexcells(strings.NewReader(string(text)))
			if err != nil {
				b.Fatal(err)
			}
			h, _ := startHunt(prepared(b, collection.Levels[0]))
			for h.settings.On(logicKey) && h.state() == model.Playing {
				start := time.Now()
				hint, err := h.Coach()(b.Context(), model.HintRequest{})
				took = append(took, time.Since(start))
				if _, _ = h.Play(hint.Move); err != nil || !hint.Certain || h.mistakes > 0 {
					b.Fatalf("%s: got %+v, %v", name, hint, err)
				}
			}
		}
	}
	slices.Sort(took)
	b.ReportMetric(float64(len(took)/b.N), "hints")
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(took[len(took)-1].Seconds()*1000, "worst-ms")
}
