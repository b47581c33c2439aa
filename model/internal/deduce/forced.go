package deduce

import (
	"context"
	"math"
)

// Most proofs lie close to their cell, so the nearest clues are asked first, and then several times as many.
const (
	nearest  = 12
	widening = 4
)

// Forced is the state that a cell has in every layout that fits, or [Unknown].
// It looks for no argument, so it is faster than [Solver.Prove].
func (s *Solver) Forced(ctx context.Context, cell Cell) (State, error) {
	found, err := s.flip(ctx, cell, math.MaxInt)
	if found != impossible {
		return Unknown, err
	}
	return StateOf(s.trial.layout[cell]), nil
}

// flip looks for a layout that fits and differs from the example in a cell.
// It asks more and more of the clues that are linked to the cell, and then all with the total.
func (s *Solver) flip(ctx context.Context, cell Cell, work int) (outcome, error) {
	ask := func(clues []*clue) (outcome, error) {
		q := newQuery(&s.trial, clues, cell)
		q.learner.work = work
		found, err := q.solve(ctx, cell, anyNumber)
		work = q.learner.work
		return found, err
	}
	if s.position.single(); s.position.contradictory {
		return undecided, ErrContradiction
	}
	if s.State(cell) != Unknown {
		return impossible, nil
	}
	if err := s.findExample(ctx, false); err != nil {
		return undecided, err
	}
	for most := nearest; ; most *= widening {
		clues := s.linked(cell, most)
		if found, err := ask(clues); found != satisfied {
			return found, err
		}
		if len(clues) < most {
			break
		}
	}
	if s.position.total == nil {
		return satisfied, nil
	}
	if err := s.findExample(ctx, true); err != nil {
		return undecided, err
	}
	return ask(s.groups(true)[0])
}
