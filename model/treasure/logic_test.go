package treasure

import (
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/internal/deal"
	"doubloon/model/internal/odds"
	"doubloon/model/treasure/internal/huntfile"
	"doubloon/model/treasure/internal/island"
)

func checkOpenShare(t *testing.T, layout model.Layout) {
	t.Helper()
	count := func(marks ...string) (sum int) {
		for _, mark := range marks {
			sum += strings.Count(string(layout), mark)
		}
		return sum
	}
	if count("~") == 0 || 100*count("o") > 30*count("o", ".", "*") {
		t.Errorf("no coast, or too many open cells:\n%s", layout)
	}
}

func TestLogicHuntsHaveTheirGrade(t *testing.T) {
	for grade := logicEasy; grade <= logicHard; grade++ {
		for seed := range uint64(12) {
			h := dealtHunt(t,
				model.Settings{logicKey: grade, deal.Rows: 6 + int(seed%5), deal.Columns: 10 - int(seed%3)}, seed)
			layout := h.island.Layout()
			checkOpenShare(t, layout)
			got := bruteForceGrade(layout)
			if got != logicChoices[grade].Name || strings.Count(string(layout), "*") != h.treasures {
				t.Errorf("asked for %s, got %s:\n%s", logicChoices[grade].Name, got, layout)
			}
		}
	}
}

func TestGradesAgreeWithBruteForce(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(1500) {
		random := seeded(seed)
		board := odds.NewPuzzle(deal.Scatter(model.Size{Rows: 4, Columns: 5}, 3+random.IntN(5), random))
		for i, hidden := range board.Hidden {
			kind := random.IntN(7)
			board.Open[i], board.Void[i] = !hidden && kind < 3, !hidden && kind == 3
		}
		got := coarseGrade(t, levelOfEntry(huntfile.Entry{Island: island.FromPlain(board)}))
		want := bruteForceGrade(island.FromPlain(board).Layout())
		if got != want {
			t.Fatalf("got %s, want %s:\n%s", got, want, island.FromPlain(board).Layout())
		}
		seen[got]++
	}
	if min(seen["easy"], seen["medium"], seen["hard"], seen["guess"]) < 50 {
		t.Errorf("too few boards of some grade: %v", seen)
	}
}

func TestAHopelessRequestIsRefused(t *testing.T) {
	for _, settings := range []model.Settings{
		{deal.Rows: 2, deal.Columns: 2, treasuresKey: 1},
		{deal.Rows: 10, deal.Columns: 10, treasuresKey: 99},
	} {
		settings[logicKey] = logicHard
		_, err := Rules().Deal(t.Context(), model.DealRequest{Settings: settings, Random: seeded(1)})
		if err == nil || !strings.Contains(err.Error(), "change the size") {
			t.Errorf("%v: got %v", settings, err)
		}
	}
}

func TestAnIslandShowsOnlyItsOpenCells(t *testing.T) {
	first, second := huntOn(t, "~o*. ~... ~..*", 4, 1).Frame(), huntOn(t, "~o.* ~.*. ~...", 4, 1).Frame()
	if got := summarise(first); got != summarise(second) || !strings.HasPrefix(got, "~.1##~###~###|") {
		t.Errorf("got %s and %s", got, summarise(second))
	}
}

func TestMissesCostStars(t *testing.T) {
	for want, misses := range map[int][]model.Move{3: nil, 2: {"dig 1 4"}, 1: {"dig 1 4", "dig 2 4"}} {
		summary := huntOn(t, "o*~. ~~~.", 3, 1, append(misses, "dig 1 2")...).Frame().Summary
		if last := summary[len(summary)-1]; last.Key != model.StarsCounter || last.Number != want {
			t.Errorf("after %v: got %+v, want %d stars", misses, last, want)
		}
	}
}

// coarseGrade is a level's grade as [bruteForceGrade] tells them apart. The level must be played at that grade.
func coarseGrade(t *testing.T, level model.Level) string {
	t.Helper()
	grade := level.Assess(t.Context()).Grade.Name
	played := logicChoices[prepared(t, level).Settings[logicKey]].Name
	if played != strings.Replace(grade, "guess", "off", 1) {
		t.Errorf("a level of the grade %s is played with the logic %s:\n%s", grade, played, level.Setup.Layout)
	}
	return strings.Replace(grade, "expert", "hard", 1)
}
