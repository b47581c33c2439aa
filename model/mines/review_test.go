package mines

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"doubloon/model"
)

func gradesOf(review model.Review) string {
	var grades []string
	for _, move := range review.Moves {
		grades = append(grades, move.Label().String())
	}
	return strings.Join(grades, ", ")
}

func TestEveryClickIsGraded(t *testing.T) {
	p := onBoard(t, "*... .+..", nil).play("reveal 2 2",
		"reveal 1 2", "reveal 2 1", "flag 1 4", "flag 1 4", "flag 1 1", "chord 1 2")
	log := model.Log{Setup: p.setup, Moves: p.log, Idle: []model.IdleClick{{Move: "chord 2 2", After: 1}}}
	for _, seconds := range []time.Duration{0, 1, 5, 5, 5, 7, 7} {
		log.Times = append(log.Times, seconds*time.Second)
	}
	got, err := review(t.Context(), log)
	must(t, err)
	// The 1 leaves only the last column safe, so the guess beside it was not forced.
	want(t, "grades", gradesOf(got), "certain, wasted click, needless guess, needless guess, wasted click, wasted click, certain, certain")
	want(t, "verdict", got.Comment.String(), "The game had 3 certain moves, 2 needless guesses, 3 wasted clicks.")
	want(t, "the worst move", got.Worst.Move, "reveal 2 1")
	want(t, "what was safe", got.Worst.Safe.Column, 3)
	want(t, "the lesson is certain", got.Lesson.Certain, true)
	want(t, "the move after the idle click", got.Move(2).Move, "reveal 1 2")
	want(t, "pauses", len(got.Pauses), 3)
	want(t, "the longest", got.Pauses[0].Describe().String(),
		"A pause of 4.00 s before move 3: row 2, column 4 was safe.")
}

func TestAGuessWithoutASafeCellIsForced(t *testing.T) {
	p := onBoard(t, "*. .+", nil).play("reveal 2 2", "reveal 1 2", "reveal 1 1")
	got, err := review(t.Context(), model.Log{Setup: p.setup, Moves: p.log})
	must(t, err)
	want(t, "grades", gradesOf(got), "certain, forced guess, forced guess")
	want(t, "there is a worst move", got.Worst != nil, false)
	want(t, "the ending is unlucky", strings.Contains(got.Ending.Why.String(), "50%, so you were unlucky"), true)
}

// The review deduces as it goes. The odds of each frame, worked out afresh, are its referee.
func TestTheGradesAgreeWithTheOdds(t *testing.T) {
	seen := map[model.MoveGrade]int{}
	for seed := range uint64(20) {
		p, best, own := onSeed(t, seed, sized(7, 7, 11)).play("reveal 4 4"), []float64{1}, []float64{1}
		for field := p.field(); p.Frame().State == model.Playing; {
			odds, err := chances(t.Context(), p.Frame())
			must(t, err)
			if cell := p.random.IntN(field.Cells()); !field.Hidden[cell] && !math.IsNaN(odds.Chances[cell]) {
				least := 1.0
				for _, chance := range odds.Chances {
					if chance < least {
						least = chance
					}
				}
				best, own = append(best, 1-least), append(own, 1-odds.Chances[cell])
				p.play(reveal.At(field.Position(cell)))
			}
		}
		got, err := review(t.Context(), model.Log{Setup: p.setup, Moves: p.log})
		must(t, err)
		for i, move := range got.Moves {
			want(t, "chances", fmt.Sprintf("%.7f", []float64{move.Chance, move.BestChance}),
				fmt.Sprintf("%.7f", []float64{own[i], best[i]}))
			want(t, "needless", move.Grade == model.RiskyMove, own[i] < 1 && best[i] == 1)
			seen[move.Grade]++
		}
	}
	want(t, "kinds of grade", len(seen), 3)
}
