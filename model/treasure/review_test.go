package treasure

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/internal/deduce"
)

// reviewOf reviews the moves of a hunt: those given, or else its digs and clears.
func reviewOf(t *testing.T, game model.Game, moves ...model.Move) model.Review {
	t.Helper()
	h := game.(*hunt)
	log := model.Log{Setup: model.Setup{Settings: h.settings, Layout: h.island.Layout()}, Moves: moves}
	for _, a := range h.attempts {
		if moves == nil {
			log.Moves = append(log.Moves, a.verb.At(a.at))
		}
	}
	review, err := review(t.Context(), log)
	if err != nil {
		t.Fatal(err)
	}
	return review
}

func TestParIsWhatFollowingHintsTakes(t *testing.T) {
	for seed := range uint64(40) {
		h := dealtHunt(t, model.Settings{cluesKey: 1, triesKey: 100}, seed)
		for h.state() == model.Playing {
			hint, _ := h.Coach()(t.Context(), model.HintRequest{})
			h.dig(*hint.Target)
		}
		if review := reviewOf(t, h); review.Figures[0].Number != len(h.attempts) || review.Worst != nil {
			t.Errorf("seed %d: par is %d and the worst dig %v, but the hints took %d",
				seed, review.Figures[0].Number, review.Worst, len(h.attempts))
		}
	}
}

func TestAReviewHasTheOddsThatThePlayerCouldSee(t *testing.T) {
	for seed := range uint64(20) {
		h := dealtHunt(t, model.Settings{cluesKey: 1, "rows": 6, "columns": 6}, seed)
		var want [][2]float64
		for _, i := range seeded(seed + 100).Perm(h.island.Cells()) {
			if h.state() == model.Playing {
				odds, _ := Rules().Abilities().Odds(t.Context(), h.Frame())
				want = append(want,
					[2]float64{odds.Chances[i], slices.Max(slices.DeleteFunc(slices.Clone(odds.Chances), math.IsNaN))})
				h.dig(h.island.Position(i))
			}
		}
		for i, move := range reviewOf(t, h).Moves {
			if math.Abs(move.Chance-want[i][0]) > 1e-9 || math.Abs(move.BestChance-want[i][1]) > 1e-9 {
				t.Errorf("seed %d: got %+v, want %v", seed, move, want[i])
			}
		}
	}
}

func TestAReviewGradesEachDigAndShowsTheWorst(t *testing.T) {
	review := reviewOf(t, huntOn(t, "*... ....", 8, 1),
		"dig 1 4", "note 2 2", "dig 2 1", "dig 1 3", "dig 2 3", "dig 1 1")
	var got []string
	for _, move := range review.Moves {
		got = append(got, fmt.Sprint(move.Number, move.Grade))
	}
	if want := "1best 3best 4wasted 5wasted 6certain"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
	if review.Worst.Move != "dig 2 3" || review.Lesson.Move != "dig 1 1" || !strings.HasPrefix(
		review.Lesson.Why.String(), "You dug at row 2, column 3, where the chance of a treasure was 0%.") {
		t.Errorf("the worst dig is %+v, with the lesson %q", review.Worst, review.Lesson.Why)
	}
	risky := reviewOf(t, huntOn(t, "*... ...*", 2, 1, "dig 2 1", "dig 1 3"))
	if risky.Moves[1].Grade != model.RiskyMove || risky.Next.Move != "campaign" {
		t.Errorf("got %+v, and next %q", risky.Moves[1], risky.Next.Move)
	}
}

func TestLessonsMarkOnlyWhatIsProved(t *testing.T) {
	for _, lesson := range Rules().Abilities().Illustrations().Lessons {
		board := sight{lesson.Board.Board}
		for _, mark := range lesson.Hint.Marks {
			want, proved := map[model.Art]deduce.State{"pennant": deduce.Full, "ruled-out": deduce.Empty}[mark.Art]
			got, err := board.solver(make([]bool, board.Size().Cells())).Forced(t.Context(),
				deduce.Cell(board.Size().Index(mark.At)))
			if err != nil || proved && got != want {
				t.Errorf("%s: the cell at %v is %v, with the error %v", lesson.Title, mark.At, got, err)
			}
		}
	}
}

func TestTheLessonOfAWastedDigProvesThatCellEmpty(t *testing.T) {
	lesson := reviewOf(t, huntOn(t, "*... ....", 8, 1, "dig 1 4", "dig 2 3", "dig 1 1")).Lesson
	if !strings.Contains(lesson.Why.String(), "A is the 0 at row 1, column 4. A counts 0 treasures. So these 3 cells are empty (row 1, column 3; row 2, column 3; row 2, column 4). A better dig was") ||
		!strings.Contains(lesson.Caption.String(), "A counts 0 treasures") ||
		!slices.Equal(lesson.Proof, []model.Position{{Column: 3}}) {
		t.Errorf("the lesson is %q, or %q with the clues %v", lesson.Why, lesson.Caption, lesson.Proof)
	}
}

func TestACellIsProvedExactlyWhenItsOddsAreCertain(t *testing.T) {
	for seed := range uint64(20) {
		h := dealtHunt(t, model.Settings{cluesKey: 1, "rows": 5, "columns": 5, "treasures": 5, triesKey: 25}, seed)
		for _, i := range seeded(seed).Perm(h.island.Cells()) {
			if h.state() != model.Playing {
				break
			}
			chances, _ := Rules().Abilities().Odds(t.Context(), h.Frame())
			steps, err := h.visible().solver(h.island.Treasures).Prove(t.Context(), deduce.Cell(i))
			chance, certain := chances.Chances[i], len(steps) > 0
			if err != nil || certain != (chance == 0 || chance == 1) ||
				certain && slices.Contains(steps[len(steps)-1].Full, deduce.Cell(i)) != (chance == 1) {
				t.Fatalf("seed %d: cell %d has the chance %v, and the proof %+v, %v", seed, i, chance, steps, err)
			}
			h.dig(h.island.Position(i))
		}
	}
}
