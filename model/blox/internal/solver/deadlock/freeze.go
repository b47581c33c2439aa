package deadlock

import (
	"slices"

	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/solver/maze"
)

// Freeze finds the blocks that can never move again, because walls, dead cells
// and other such blocks hold them. A dead cell is one from which a block can
// reach no target.
type Freeze struct {
	mode    maze.Mode
	nearest []int32
	stuck   []bool
	pending []maze.Cell
}

// NewFreeze takes the distance from each cell to the nearest target.
func NewFreeze(m maze.Mode, nearest []int32) *Freeze {
	f := &Freeze{mode: m, nearest: nearest, stuck: make([]bool, len(nearest))}
	f.stuck[maze.Wall] = true
	return f
}

// Frozen lists the frozen blocks, until the next call. It marks all blocks as
// stuck, then unmarks each that could move, until nothing changes.
func (f *Freeze) Frozen(p *maze.Position) []maze.Cell {
	for _, at := range p.Blocks {
		f.stuck[at] = true
	}
	f.pending = append(f.pending[:0], p.Blocks...)
	pending := f.pending
	for count := -1; count != len(pending); {
		count = len(pending)
		still := pending[:0]
		for _, at := range pending {
			if f.canMove(p.Grid, at) {
				f.stuck[at] = false
			} else {
				still = append(still, at)
			}
		}
		pending = still
		p.Work += count
	}
	for _, at := range pending {
		f.stuck[at] = false
	}
	f.pending = pending
	return pending
}

func (f *Freeze) canMove(g *maze.Grid, block maze.Cell) bool {
	for _, toward := range board.Directions {
		to, playerCell := g.Shift(f.mode, block, toward)
		if !f.stuck[to] && !f.stuck[playerCell] && f.nearest[to] < maze.Infinite {
			return true
		}
	}
	return false
}

// Stuck lists the frozen blocks that are not on a target, until the next call.
// One such block is a deadlock.
func (f *Freeze) Stuck(p *maze.Position) []maze.Cell {
	return slices.DeleteFunc(f.Frozen(p), func(at maze.Cell) bool { return f.nearest[at] == 0 && !p.Holes })
}
