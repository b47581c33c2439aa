package odds

import (
	"context"
	"errors"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deduce"
)

// Proof is some steps, each after those that it rests on.
type Proof struct {
	Steps []deduce.Step
	Cells []model.Position // by the numbers that the steps give them
	Clues []model.Position // by ID
}

// A board of more cells than maxWhole is searched for a proof near one cell first.
const (
	maxWhole   = 2500
	firstReach = 8
)

// ProveFull finds the easiest proof of a full cell, given one that the odds show to be
// full. The proof has no steps if ctx ends first.
func (v VisibleBoard) ProveFull(ctx context.Context, certain model.Position) (Advice, error) {
	return v.prove(ctx, Advice{At: certain}, func(_ model.Position, full bool) bool { return full })
}

// prove finds the easiest proof of a wanted cell, given one that is known to be certain.
func (v VisibleBoard) prove(ctx context.Context, certain Advice, wanted wish) (Advice, error) {
	size, reach := model.SizeOf(v.Table), firstReach
	if size.Cells() <= maxWhole {
		reach = maxWhole
	}
	for ; ; reach *= 2 {
		whole := reach >= max(size.Rows, size.Columns)
		solver, proof := v.solverAround(certain.At, reach, whole)
		steps, err := solver.Find(ctx, func(cell deduce.Cell, state deduce.State) bool {
			return wanted(proof.Cells[cell], state == deduce.Full)
		})
		switch {
		case errors.Is(err, deduce.ErrContradiction):
			return Advice{}, noSolution()
		case steps != nil:
			proof.Steps = steps
			certain.At, certain.Proof = v.target(proof, wanted), proof
			return certain, nil
		case whole || errors.Is(err, context.DeadlineExceeded):
			return certain, nil
		case err != nil:
			return Advice{}, err
		}
	}
}

// target is a wanted cell of the last step: if it can be, one that the player has not marked.
func (v VisibleBoard) target(proof Proof, wanted wish) (target model.Position) {
	found := false
	for cell, state := range proof.Steps[len(proof.Steps)-1].Cells {
		at := proof.Cells[cell]
		if wanted(at, state == deduce.Full) && (!found || v.kindAt(target) == Marked) {
			target, found = at, true
		}
	}
	return target
}

// numbering gives a solver's number for a place.
type numbering func(model.Position) deduce.Cell

// solverAround has the clues within reach of a cell, and the total if that is the whole board.
func (v VisibleBoard) solverAround(centre model.Position, reach int, whole bool) (*deduce.Solver, Proof) {
	var proof Proof
	var clues []deduce.Constraint
	size := model.SizeOf(v.Table)
	side := 2*reach + 1
	numbers := make(map[int]deduce.Cell, min(side, size.Rows)*min(side, size.Columns)) // by index
	number := func(p model.Position) deduce.Cell {
		cell, met := numbers[size.Index(p)]
		if !met {
			cell = deduce.Cell(len(proof.Cells))
			numbers[size.Index(p)], proof.Cells = cell, append(proof.Cells, p)
		}
		return cell
	}
	for row := max(0, centre.Row-reach); row < min(size.Rows, centre.Row+reach+1); row++ {
		for column := max(0, centre.Column-reach); column < min(size.Columns, centre.Column+reach+1); column++ {
			p := model.Position{Row: row, Column: column}
			if whole && v.stateAt(p) != deduce.Empty {
				number(p)
			}
			if c, live := v.constraintAt(p, number); live {
				clues, proof.Clues = append(clues, c), append(proof.Clues, p)
			}
		}
	}
	solver := deduce.New(len(proof.Cells))
	for cell, p := range proof.Cells {
		if v.stateAt(p) == deduce.Full {
			solver.Know(deduce.Cell(cell), deduce.Full)
		}
	}
	for id, c := range clues {
		solver.Add(deduce.ID(id), c)
	}
	if whole {
		solver.SetTotal(v.Total)
	}
	return solver, proof
}

var statesOfKinds = [...]deduce.State{
	AssumedFull: deduce.Full, Found: deduce.Full,
	KnownEmpty: deduce.Empty, Open: deduce.Empty, Blank: deduce.Empty,
}

func (v VisibleBoard) stateAt(p model.Position) deduce.State { return statesOfKinds[v.kindAt(p)] }

// constraintAt is the clue at p, if there is one that has an unknown neighbour.
func (v VisibleBoard) constraintAt(p model.Position, number numbering) (c deduce.Constraint, live bool) {
	count := 0
	switch seen := v.Table.At(p.Row, p.Column); {
	case seen.HasClue && v.stateAt(p) != deduce.Unknown:
		count = int(seen.Clue)
	case v.kindAt(p) != Blank:
		return c, false
	}
	cells := make([]deduce.Cell, 0, 8)
	for near := range model.SizeOf(v.Table).Neighbours(p) {
		if state := v.stateAt(near); state != deduce.Empty {
			cells, live = append(cells, number(near)), live || state == deduce.Unknown
		}
	}
	if !live {
		return c, false
	}
	return deduce.Constraint{Cells: slices.Clone(cells), Counts: deduce.Exactly(count)}, true
}
