package deduce

import (
	"context"
	"slices"
)

// findExample makes the trial's layout fit every clue, and the total if asked.
func (s *Solver) findExample(ctx context.Context, withTotal bool) error {
	p, t := &s.position, &s.trial
	if s.fitting && (!withTotal || t.fits(p.total)) {
		return nil
	}
	s.forget()
	for _, clues := range s.groups(withTotal) {
		if !slices.ContainsFunc(clues, func(c *clue) bool { return !t.fits(c) }) {
			continue
		}
		q := newQuery(t, clues, Gap)
		found, err := q.solve(ctx, Gap, anyNumber)
		if err != nil {
			return err
		}
		if found != satisfied {
			return ErrContradiction
		}
		for _, cell := range q.differing() {
			t.toggle(cell)
		}
	}
	for cell, state := range p.known {
		if !withTotal || t.fits(p.total) {
			break
		}
		loose := state == Unknown && len(p.watchers[cell]) == 0
		if loose && t.layout[cell] == (p.total.sum > p.total.high) {
			t.toggle(Cell(cell))
		}
	}
	s.fitting = true
	return nil
}

// groups splits the clues that have unknown cells into groups that share none.
// With the total, there is one group.
func (s *Solver) groups(withTotal bool) (groups [][]*clue) {
	s.trial.visit++
	for _, c := range s.position.clues {
		if c != nil && len(c.open) > 0 && c.seen != s.trial.visit {
			groups = append(groups, s.spread([]*clue{c}, anyNumber))
		}
	}
	if withTotal {
		s.position.openTotal()
		return [][]*clue{append([]*clue{s.position.total}, slices.Concat(groups...)...)}
	}
	return groups
}

// linked lists at most so many of the clues that are linked to a cell through unknown cells, the nearest first.
func (s *Solver) linked(cell Cell, most int) []*clue {
	s.trial.visit++
	clues := s.spread(slices.Clone(s.position.watchers[cell]), most)
	return clues[:min(len(clues), most)]
}

func (s *Solver) spread(clues []*clue, enough int) []*clue {
	visit := s.trial.visit
	for _, c := range clues {
		c.seen = visit
	}
	for i := 0; i < len(clues) && len(clues) < enough; i++ {
		for _, cell := range clues[i].open {
			for _, next := range s.position.watchers[cell] {
				if next.seen != visit {
					next.seen, clues = visit, append(clues, next)
				}
			}
		}
	}
	return clues
}

// certainCells lists the unknown cells that are the same in every layout. With
// the total, it lists one at most of the cells that no clue counts.
func (s *Solver) certainCells(ctx context.Context, withTotal bool) (certain []Cell, err error) {
	if err := s.findExample(ctx, withTotal); err != nil {
		return nil, err
	}
	free := make([]bool, len(s.findings))
	for _, cell := range s.frontier() {
		free[cell] = !withTotal && s.findings[cell].size == anyNumber
	}
	for _, clues := range s.groups(withTotal) {
		q := newQuery(&s.trial, clues, Gap)
		for _, cell := range q.cells {
			if free[cell] || s.State(cell) != Unknown {
				continue
			}
			found, err := q.solve(ctx, cell, anyNumber)
			if err != nil {
				return nil, err
			}
			if found == impossible {
				certain = append(certain, cell)
				continue
			}
			differing := q.differing()
			for _, cell := range differing {
				free[cell] = true
			}
			s.noteFree(differing)
		}
	}
	return certain, nil
}
