package optimizer

import "doubloon/model/blox/internal/solver/maze"

// walker measures the player's shortest walks in a position.
type walker struct {
	position *maze.Position
	steps    []int32 // by cell
	free     []uint8
	queue    []maze.Cell
}

const unreached = -1

func newWalker(p *maze.Position) *walker {
	return &walker{
		position: p, steps: make([]int32, p.Size()),
		free: make([]uint8, p.Size()), queue: make([]maze.Cell, p.Size()+1),
	}
}

// explore fills steps until it has reached a cell. With [maze.Wall] it fills all.
// As in the flood fill of [maze.Position], the inner loop has no branches.
func (w *walker) explore(until maze.Cell) {
	p, steps, free, queue := w.position, w.steps, w.free, w.queue
	for at, holds := range p.Cells {
		steps[at], free[at] = unreached, 0
		if holds == maze.Empty {
			free[at] = 1
		}
	}
	queue[0], free[p.Player] = p.Player, 0
	end := 1
	for i, distance, ringEnd := 0, int32(0), 1; i < end && steps[until] == unreached; i++ {
		if i == ringEnd {
			distance, ringEnd = distance+1, end
		}
		steps[queue[i]] = distance
		for _, next := range &p.Next[queue[i]] {
			queue[end] = next
			end += int(free[next])
			free[next] = 0
		}
	}
	p.Work += p.Size()/4 + end
}

func (w *walker) distance(to maze.Cell) int32 {
	if to == w.position.Player {
		return 0
	}
	w.explore(to)
	return w.steps[to]
}
