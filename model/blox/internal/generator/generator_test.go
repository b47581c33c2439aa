package generator

import (
	"math/rand/v2"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/solver"
)

// Deal also asks the solver, which would hide a fault in the construction.
func TestEveryScrambleCanBeWon(t *testing.T) {
	spec, random := Spec{Size: model.Size{Rows: 7, Columns: 10}, Blocks: 4, Walls: 8}, rand.New(rand.NewPCG(1, 2))
	for checked := 0; checked < 600; {
		if b, complete := scramble(spec, checked%2 == 0, random); complete {
			if b.Count(board.Goal) != spec.Blocks ||
				solver.Solve(t.Context(), solver.Request{Board: b}).Verdict != model.Solved {
				t.Fatalf("holes %t: cannot win\n%s", b.Holes, b.Layout())
			}
			checked++
		}
	}
}

func TestPlayGreedily(t *testing.T) {
	for layout, want := range map[string][2]int{
		"######|#@$-.#|######":                    {0, 0},
		"######|#----#|#@$--#|#---.#|######":      {1, 0},
		"#########|#@-$-$..#|#-------#|#########": {0, 1}, // the nearer goal, once taken, bars the other
	} {
		b, err := board.Parse(model.Layout(strings.ReplaceAll(layout, "|", "\n")))
		if err != nil {
			t.Fatal(err)
		}
		if turns, unsolved := PlayGreedily(b); [2]int{turns, unsolved} != want {
			t.Errorf("%s: got %d turns and %d unsolved, want %v", layout, turns, unsolved, want)
		}
	}
}
