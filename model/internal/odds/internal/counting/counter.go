// Package counting counts the layouts that fit a board, and from that the chance
// of each cell.
//
// Cells that touch the same clues form a box, and boxes linked by clues form a
// region. Each region is swept a box at a time, merging partial layouts that
// leave the same demands on the clues still open, so the cost grows with a
// region's width rather than with its layouts. The total then ties the regions
// to each other and to the cells that no clue touches.
package counting

import (
	"context"
	"math"

	"doubloon/model/internal/odds/internal/logic"
)

// Counter works out the chances on one board, again and again, reusing its
// memory. A chance of exactly 0 or 1 is always proved, even when the others
// are estimates: rounding never produces one.
type Counter struct {
	board *logic.Board
	constraintGraph
	sweeper
	productTree

	// Limit bounds the memory of a count, in numbers kept, and with it the time.
	Limit int

	outside float64 // the chance of a cell that no clue touches
	exact   bool
	layouts float64 // their logarithm
}

// defaultLimit keeps a count within some 150 MB.
const defaultLimit = 8 << 20

// New returns a counter for the board. Nothing is counted until [Counter.Count].
func New(board *logic.Board) *Counter {
	return &Counter{
		board: board, constraintGraph: constraintGraph{memberAt: make([]int32, board.Span())}, Limit: defaultLimit,
	}
}

// Count works out the chances from the given clues and the total. It reports
// false if no layout fits. Regions that are too large for the limit, or that
// ctx leaves no time for, get an estimate.
func (c *Counter) Count(ctx context.Context, clues []logic.Cell) bool {
	if c.board.Contradictory() {
		return false
	}
	c.build(c.board, clues)
	return c.count(ctx, c.board.Left(), c.board.Unknown())
}

// count works out the chances once the graph is built, with so many things left in so many cells.
func (c *Counter) count(ctx context.Context, left, unknown int) bool {
	// Weighing each hidden thing by the odds of the average cell keeps the
	// likely counts near the largest, and so within the range of a float.
	odds := (float64(left) + 0.5) / (float64(unknown-left) + 0.5)
	if !c.sweepRegions(ctx, odds) || !c.applyTotal(left, unknown, odds) {
		return false
	}
	c.computeChances(ctx)
	return true
}

func (c *Counter) sweepRegions(ctx context.Context, odds float64) bool {
	c.sweeper.reset(odds)
	c.productTree.reset()
	c.exact = true
	for first := range c.clues {
		if !c.clues[first].reached {
			r, swept := c.sweep(ctx, &c.constraintGraph, c.order(int32(first)), c.Limit)
			switch {
			case !swept:
				c.exact = false
			case len(r.counts.terms) == 0:
				return false
			default:
				c.regions = append(c.regions, r)
			}
		}
	}
	return true
}

func (c *Counter) computeChances(ctx context.Context) {
	c.sweepBack(&c.constraintGraph, c.regions)
	if !c.exact {
		c.estimate(ctx, c.outside)
	}
}

// Exact reports whether the chances are exact rather than estimates.
func (c *Counter) Exact() bool { return c.exact }

// LogLayouts is the logarithm of the number of layouts that fit.
func (c *Counter) LogLayouts() float64 { return c.layouts }

// Work measures the effort of the last count, the same on every machine.
func (c *Counter) Work() int { return c.spent + len(c.members) }

// Chance is the chance that a cell is full.
func (c *Counter) Chance(cell logic.Cell) float64 {
	switch state := c.board.State(cell); {
	case state == logic.Full:
		return 1
	case state != logic.Unknown:
		return 0
	case c.Touched(cell):
		return c.boxes[c.members[c.memberAt[cell]-1].box].chance
	default:
		return c.outside
	}
}

// Touched reports whether a clue of the last count touches an unknown cell.
func (c *Counter) Touched(cell logic.Cell) bool { return c.memberAt[cell] != 0 }

// Unconstrained is the number of unknown cells that no clue touches, and their chance.
func (c *Counter) Unconstrained() (int, float64) {
	return c.board.Unknown() - len(c.members), c.outside
}

// Constrained yields the cells that clues touch, with their chances.
func (c *Counter) Constrained(yield func(logic.Cell, float64) bool) {
	for i := range c.members {
		if m := &c.members[i]; !yield(m.cell, c.boxes[m.box].chance) {
			return
		}
	}
}

// Certainties yields the unknown cells that are proved empty or full.
func (c *Counter) Certainties(yield func(logic.Cell, logic.State) bool) {
	offer := func(cell logic.Cell, chance float64) bool {
		switch chance {
		case 0:
			return yield(cell, logic.Empty)
		case 1:
			return yield(cell, logic.Full)
		default:
			return true
		}
	}
	for cell, chance := range c.Constrained {
		if !offer(cell, chance) {
			return
		}
	}
	if c.outside == 0 || c.outside == 1 {
		for cell := range c.board.Unknowns() {
			if !c.Touched(cell) && !offer(cell, c.outside) {
				return
			}
		}
	}
}

// share is full / (full + empty). It is 0 or 1 only if one of the weights is 0.
func share(full, empty float64) float64 {
	switch {
	case full == 0:
		return 0
	case empty == 0:
		return 1
	default:
		return min(max(full/(full+empty), math.SmallestNonzeroFloat64), 1-0x1p-53)
	}
}
