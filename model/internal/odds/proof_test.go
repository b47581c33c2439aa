package odds

import (
	"testing"

	"doubloon/model"
	"doubloon/model/internal/deal"
	"doubloon/model/internal/deduce"
	"doubloon/model/internal/odds/internal/logic"
)

// halfOpen is a random field with about half of its safe cells open.
func halfOpen(seed int, size model.Size) (deal.Field, VisibleBoard) {
	random := seeded(seed)
	field := deal.Scatter(size, size.Cells()/4, random)
	return field, partlyOpen(field, func(model.Position) bool { return random.IntN(2) == 0 })
}

var pairs = deduce.Medium.Limit()

func TestBitMasksAndTheSolverReachTheSameConclusions(t *testing.T) {
	states := map[logic.State]deduce.State{logic.Empty: deduce.Empty, logic.Full: deduce.Full}
	settled := 0
	for seed := range 200 {
		_, visible := halfOpen(seed, model.Size{Rows: 12, Columns: 12})
		board := visible.analyse().board
		board.Deduce()
		settled += len(board.Trail())
		solver, proof := visible.solverAround(model.Position{}, 12, true)
		if err := solver.Settle(t.Context(), pairs); err != nil {
			t.Fatal(err)
		}
		for cell, at := range proof.Cells {
			if got, want := solver.State(deduce.Cell(cell)), states[board.State(board.Cell(at))]; got != want {
				t.Fatalf("seed %d, %v: the solver finds %d, and the bit masks %d", seed, at, got, want)
			}
		}
	}
	if settled == 0 {
		t.Error("nothing was settled")
	}
}

func TestALargeBoardIsProvedNearOneCell(t *testing.T) {
	field, visible := halfOpen(1, model.Size{Rows: 200, Columns: 200})
	advice, err := visible.Advise(t.Context(), Avoid)
	if err != nil || advice.Proof.Steps == nil || field.Holds(advice.At) || len(advice.Proof.Cells) > maxWhole {
		t.Errorf("%v has %d steps among %d cells (%v)",
			advice.At, len(advice.Proof.Steps), len(advice.Proof.Cells), err)
	}
}

// BenchmarkDeduction shows why dealing and the auto-player keep the bit masks.
func BenchmarkDeduction(b *testing.B) {
	_, visible := halfOpen(1, model.Size{Rows: 16, Columns: 30})
	b.Run("bit masks", func(b *testing.B) {
		for b.Loop() {
			visible.analyse().board.Deduce()
		}
	})
	b.Run("solver", func(b *testing.B) {
		solver, _ := visible.solverAround(model.Position{}, 30, true)
		for b.Loop() {
			if err := solver.Clone().Settle(b.Context(), pairs); err != nil {
				b.Fatal(err)
			}
		}
	})
}
