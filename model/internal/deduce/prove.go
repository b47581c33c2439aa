package deduce

import (
	"context"
	"slices"
)

// Find takes easiest steps until one settles a cell as wanted, and gives that
// step after those that it rests on. It gives none if no such cell is certain.
// The steps before that one are applied to the solver.
func (s *Solver) Find(ctx context.Context, wanted func(Cell, State) bool) ([]Step, error) {
	var steps []Step
	isWanted := func(step Step) bool {
		for cell, state := range step.Cells {
			if wanted(cell, state) {
				return true
			}
		}
		return false
	}
	for {
		next, ok, err := s.Next(ctx, Unlimited())
		if !ok {
			return nil, err
		}
		if isWanted(next) {
			return s.position.essential(append(steps, next)), nil
		}
		// All that single clues show now is looked at before anything that rests on
		// it, which keeps the argument short.
		round := s.position.counting()
		for _, c := range round {
			if step, _ := s.arguer.alone(c); isWanted(step) {
				return s.position.essential(append(steps, step)), nil
			}
		}
		steps = append(steps, next)
		s.Apply(next)
		for _, c := range round {
			if step, ok := s.arguer.alone(c); ok && !step.Broken {
				if steps = append(steps, step); isWanted(step) {
					return s.position.essential(steps), nil
				}
				s.Apply(step)
			}
		}
	}
}

// Prove is [Solver.Find] for one unknown cell. No other way to that cell has an
// easier hardest step. The solver's position stays as it is.
func (s *Solver) Prove(ctx context.Context, cell Cell) ([]Step, error) {
	if state, err := s.Forced(ctx, cell); state == Unknown || s.State(cell) != Unknown {
		return nil, err
	}
	return s.Clone().Find(ctx, func(settled Cell, _ State) bool { return settled == cell })
}

// someCertain lists some of the unknown cells that are certain, if any is.
func (s *Solver) someCertain(ctx context.Context) (cells []Cell, err error) {
	step, ok, err := s.Next(ctx, Limit{Clues: 3, Total: true, Rule: Cases})
	if ok || err != nil {
		return append(slices.Clip(step.Full), step.Empty...), err
	}
	defer func() { s.position.clock++ }()
	if cells, err = s.certainCells(ctx, false); len(cells) > 0 || err != nil {
		return cells, err
	}
	return s.certainCells(ctx, true)
}

// Settle takes steps within a limit until there is none.
func (s *Solver) Settle(ctx context.Context, limit Limit) error {
	for {
		step, ok, err := s.Next(ctx, limit)
		if !ok {
			return err
		}
		s.Apply(step)
	}
}
