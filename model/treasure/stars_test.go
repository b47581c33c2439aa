package treasure

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/internal/deduce"
	"doubloon/model/treasure/internal/dealer"
	"doubloon/model/treasure/internal/huntfile"
)

func starsOf(t testing.TB, h *hunt) int {
	t.Helper()
	summary := h.Frame().Summary
	at := slices.IndexFunc(summary, func(c model.Counter) bool { return c.Key == model.StarsCounter })
	if at < 0 {
		t.Fatalf("no stars in %+v", summary)
	}
	return summary[at].Number
}

// logOn is some moves on a layout, whose lines have | between them, as a level of that layout is set up.
func logOn(t *testing.T, layout string, moves ...model.Move) model.Log {
	t.Helper()
	file, err := huntfile.Parse(strings.ReplaceAll(layout, "|", "\n"))
	if err != nil || file.Islands[0].Fault != nil {
		t.Fatal(err, file.Islands)
	}
	return model.Log{Setup: prepared(t, levelOfEntry(file.Islands[0])), Moves: moves}
}

func reviewed(t *testing.T, log model.Log) (*hunt, model.Review) {
	t.Helper()
	h, err := replay(t.Context(), log, len(log.Moves))
	if err != nil {
		t.Fatal(err)
	}
	result, err := review(t.Context(), log)
	if err != nil {
		t.Fatal(err)
	}
	return h, result
}

func TestTheThirdStarNeedsProof(t *testing.T) {
	const chain, survey = "o**.~*|~~~~~o", "Rules: survey|o*...*|~~~~~~"
	const guess = "The move at row 1, column 3 could not be proved yet, which cost the third star."
	for _, c := range []struct {
		log    model.Log
		stars  int
		reason string
		worst  model.Move
	}{
		{logOn(t, chain, "dig 1 2", "dig 1 3", "dig 1 6"), 3, "Every dig was certain.", ""},
		{logOn(t, chain, "dig 1 3", "dig 1 2", "dig 1 6"), 2, guess, "dig 1 3"},
		{logOn(t, chain, "dig 1 2", "dig 1 3", "dig 1 4", "dig 1 6"), 2, "The miss at row 1, column 4 cost", "dig 1 4"},
		{
			logOn(t, survey, "dig 1 2", "clear 1 3", "clear 1 4", "clear 1 5", "dig 1 6"), 3,
			"Every move was certain.", "",
		},
		{logOn(t, survey, "clear 1 3", "dig 1 2", "clear 1 4", "clear 1 5", "dig 1 6"), 2, guess, "clear 1 3"},
		{logOn(t, survey, "clear 1 2", "dig 1 2", "dig 1 6"), 2, "The mistake at row 1, column 2 cost", "clear 1 2"},
		{logOn(t, survey, "dig 1 3", "dig 1 4", "dig 1 5", "dig 1 2", "dig 1 6"), 1, "3 mistakes cost two stars.", ""},
	} {
		h, result := reviewed(t, c.log)
		if got := starsOf(t, h); got != c.stars || !strings.HasPrefix(result.Comment.String(), c.reason) {
			t.Errorf("%v: got %d stars, and %q", c.log.Moves, got, result.Comment)
		}
		if c.worst != "" && (result.Worst == nil || result.Worst.Move != c.worst) {
			t.Errorf("%v: the review shows %+v", c.log.Moves, result.Worst)
		}
	}
}

func TestAGameOfEarlierRulesKeepsItsStars(t *testing.T) {
	log := logOn(t, "o**.~*|~~~~~o", "dig 1 3", "dig 1 2", "dig 1 6")
	log.Setup.Revision = proofRevision - 1
	if h, result := reviewed(t, log); starsOf(t, h) != 3 || strings.Contains(result.Comment.String(), "star") {
		t.Errorf("got %d stars, and %q", starsOf(t, h), result.Comment)
	}
}

// luckyMoves is the right move at each covered cell that can be played.
func luckyMoves(h *hunt) (moves []model.Move) {
	for p := range h.island.Positions() {
		if h.isCovered(p) && (h.island.Holds(p) || h.island.Survey) {
			move, _ := moveAt(p, h.island.Holds(p))
			moves = append(moves, move)
		}
	}
	return moves
}

// tryGuesses follows the proofs through a level. On the way it makes lucky moves in clones,
// and counts those that the stars and the complete solver judge differently.
func tryGuesses(t testing.TB, setup model.Setup, every int, timed func(func())) (guesses, unnoticed int) {
	h, _ := startHunt(setup)
	solution, _ := Rules().Solve(t.Context(), model.SolveRequest{Setup: setup})
	random := seeded(1)
	for i, move := range solution.Moves {
		if lucky := luckyMoves(h); i%every == 0 && len(lucky) > 0 {
			tried, clone := lucky[random.IntN(len(lucky))], h.Clone().(*hunt)
			at, _ := tried.Target(h.island.Size)
			forced, _ := h.visible().solver(h.island.Treasures).Forced(t.Context(), deduce.Cell(h.island.Index(at)))
			timed(func() { _, _ = clone.Play(tried) })
			switch {
			case forced == deduce.Unknown && clone.guessed:
				guesses++
			case forced == deduce.Unknown:
				guesses, unnoticed = guesses+1, unnoticed+1
			case clone.guessed:
				t.Errorf("%s can be proved after %v", tried, solution.Moves[:i])
			}
		}
		timed(func() { _, _ = h.Play(move) })
	}
	if starsOf(t, h) != model.MaxStars {
		t.Errorf("the proofs earn %d stars on\n%s", starsOf(t, h), setup.Layout)
	}
	return guesses, unnoticed
}

func TestStarsAgreeWithTheSolver(t *testing.T) {
	all := 0
	for seed, kinds := range []dealer.Kinds{dealer.Near, 0b1010101, 0b0100011, 0b1111111, 0b1001101, 0b0010001} {
		h := dealtHunt(t, model.Settings{
			logicKey: logicMedium + seed%3, kindsKey: model.SetOfBits(int(kinds)),
			shapeKey: seed % 2, surveyKey: seed / 2 % 2,
		}, uint64(seed))
		guesses, unnoticed := tryGuesses(t,
			model.Setup{Settings: h.settings, Layout: h.island.Layout()}, 1, func(play func()) { play() })
		if all += guesses; unnoticed > 0 {
			t.Errorf("%d guesses went unnoticed on\n%s", unnoticed, h.island.Layout())
		}
	}
	if all < 50 {
		t.Errorf("only %d guesses were tried", all)
	}
}

// In these levels a few guesses are told from proofs only by adding clues up with the total.
func TestGuessesAreNoticedInTangledLevels(t *testing.T) {
	for _, name := range []string{"diversion", "splitp1-first-puzzle-medium-hard"} {
		collection, _ := readHexcells(strings.NewReader(outsideFile(t, "data/hexcells/"+name+".hexcells")))
		guesses, unnoticed := tryGuesses(t, prepared(t, collection.Levels[0]), 5, func(play func()) { play() })
		if guesses == 0 || unnoticed > 0 {
			t.Errorf("%s: %d of %d guesses went unnoticed", name, unnoticed, guesses)
		}
	}
}

// BenchmarkProof measures what asking for proof adds to a move, on the way through players' levels that logic wins.
func BenchmarkProof(b *testing.B) {
	names, _ := filepath.Glob("../../../shared/data/hexcells/*.hexcells")
	if len(names) == 0 {
		b.Skip("the outside test data is absent")
	}
	var took []time.Duration
	timed := func(play func()) {
		start := time.Now()
		play()
		took = append(took, time.Since(start))
	}
	guesses, unnoticed := 0, 0
	for b.Loop() {
		for _, name := range names {
			text, _ := os.ReadFile(name)
			collection, _ := readHexcells(strings.NewReader(string(text)))
			if setup := prepared(b, collection.Levels[0]); setup.Settings.On(logicKey) {
				tried, missed := tryGuesses(b, setup, 5, timed)
				guesses, unnoticed = guesses+tried, unnoticed+missed
			}
		}
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(took[len(took)-1].Seconds()*1000, "worst-ms")
	b.ReportMetric(float64(guesses/b.N), "guesses")
	b.ReportMetric(float64(unnoticed/b.N), "unnoticed")
}

func TestTheWorstDigIsTheEasiestToAvoid(t *testing.T) {
	// The left islet takes two clues to rule 1,3 out, and the 0 on the right rules 1,7 out alone.
	const islets = "Tries: 9|.*.~~o.~*|oo~~~~~~o"
	for _, moves := range [][]model.Move{{"dig 1 3", "dig 1 7"}, {"dig 1 7", "dig 1 3"}} {
		_, result := reviewed(t, logOn(t, islets, append(moves, "dig 1 9", "dig 1 1", "dig 1 2")...))
		if result.Moves[0].Grade != model.WastedMove ||
			result.Moves[1].Grade != model.WastedMove || result.Worst.Move != "dig 1 7" {
			t.Errorf("%v: the worst is %+v of %+v", moves, result.Worst, result.Moves)
		}
	}
}

func TestALogicHuntShowsItsHardestStepInPlaceOfPar(t *testing.T) {
	for layout, want := range map[string]string{
		"o*|~~": "1 clue", "..*|oo~": "1 clue", "*.*|oo~": "2 clues", "o.~*|~~~~": "only the total",
	} {
		log := logOn(t, layout)
		h, _ := startHunt(log.Setup)
		log.Moves = luckyMoves(h)
		_, result := reviewed(t, log)
		hardest, par := result.Figures[0], result.Figures[1]
		if hardest.Text.String() != want || par.Key != parCounter ||
			!par.Label.IsZero() || strings.Contains(result.Comment.String(), "par") {
			t.Errorf("%s: got %q, %+v and %q", layout, hardest.Text, par, result.Comment)
		}
	}
}
