package deduce

import (
	"context"
	"slices"
)

// wideProofs finds proofs of at least so many clues: the smallest, while the work
// lasts, and after that one from which no clue can be spared.
func (s *Solver) wideProofs(ctx context.Context, size int, mayUseTotal bool) ([]proof, error) {
	cells, err := s.certainCells(ctx, false)
	withTotal := len(cells) == 0 && err == nil && mayUseTotal
	search := s.searchCells
	if withTotal {
		cells, err = s.certainCells(ctx, true)
		search = s.searchCellsWithTotal
	}
	if len(cells) == 0 || err != nil {
		return nil, err
	}
	for ; size < maxChosen && s.trial.work > 0; size++ {
		if err := search(ctx, cells, size); err != nil || len(s.proofs) > 0 {
			return s.proofs, err
		}
	}
	var best proof
	for _, cell := range cells[:min(len(cells), maxShrunk)] {
		clues := s.linked(cell, anyNumber)
		if withTotal {
			clues = s.groups(true)[0]
		}
		if clues, err = s.shrink(ctx, cell, clues); err != nil {
			return nil, err
		}
		if best.clues == nil || len(clues) < len(best.clues) {
			best = newProof(cell, clues)
		}
	}
	return []proof{best}, nil
}

const (
	maxShrunk     = 12   // cells whose proofs are compared
	shrinkingWork = 2000 // conflicts, to find that one clue can be spared
)

// shrink drops the clues that a proof can spare, the last first.
func (s *Solver) shrink(ctx context.Context, cell Cell, clues []*clue) ([]*clue, error) {
	for kept := 0; kept < len(clues); {
		at := len(clues) - 1 - kept
		q := newQuery(&s.trial, slices.Delete(slices.Clone(clues), at, at+1), cell)
		found, err := q.solve(ctx, cell, shrinkingWork)
		if err != nil {
			return nil, err
		}
		if found != impossible {
			kept++
			continue
		}
		needed := clues[at+1:]
		clues = q.used()
		kept = 0
		for _, c := range clues {
			if slices.Contains(needed, c) {
				kept++
			}
		}
	}
	return clues, nil
}
