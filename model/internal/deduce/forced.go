package deduce

import (
	"context"
	"math"
)

// nearest is how many clues are asked first, since most proofs lie close to their cell.
const nearest = 12

// guessWork bounds [Puzzle.IsGuess] to some tens of milliseconds. See [learner.work].
const guessWork = 80_000_000

// Forced is the state that a cell has in every layout that fits, or [Unknown].
// It looks for no argument, so it is faster than [Solver.Prove].
func (s *Solver) Forced(ctx context.Context, cell Cell) (State, error) {
	if s.position.single(); s.position.contradictory {
		return Unknown, ErrContradiction
	}
	if state := s.State(cell); state != Unknown {
		return state, nil
	}
	found, err := s.flip(ctx, cell, math.MaxInt)
	if found != impossible {
		return Unknown, err
	}
	return StateOf(s.trial.layout[cell]), nil
}

// IsGuess reports whether some layout that fits what is open has the opposite in a cell.
//
// Its work is bounded, so that it can be asked at every move, and it is false if
// that does not decide. True is always right, and the same puzzle gets the same answer.
func (p Puzzle) IsGuess(cell Cell) bool {
	t := tracers.Get().(*tracer)
	defer tracers.Put(t)
	t.start(p)
	if t.solver.State(cell) != Unknown {
		return false
	}
	found, _ := t.solver.flip(context.Background(), cell, guessWork) // the true layout fits
	return found == satisfied
}

// flip looks for a layout that fits and differs from the example in an unknown cell.
// It asks the nearest clues, then all that are linked to the cell, and then the total too.
func (s *Solver) flip(ctx context.Context, cell Cell, work int) (outcome, error) {
	ask := func(clues []*clue) (outcome, error) {
		q := newQuery(&s.trial, clues, cell)
		q.learner.work = work
		found, err := q.solve(ctx, cell, anyNumber)
		work = q.learner.work
		if found == undecided {
		}
		if work < guessWork-4_000_000 {
		}
		return found, err
	}
	if err := s.findExample(ctx, false); err != nil {
		return undecided, err
	}
	linked := s.linked(cell)
	found, err := ask(linked[:min(len(linked), nearest)])
	if found == satisfied && len(linked) > nearest {
		found, err = ask(linked)
	}
	if found != satisfied || s.position.total == nil {
		return found, err
	}
	if err := s.findExample(ctx, true); err != nil {
		return undecided, err
	}
	return ask(s.groups(true)[0])
}
