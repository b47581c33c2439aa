package fess

import (
	"slices"

	"doubloon/model/blox/internal/solver/maze"
)

// space is the feature space. Each of its cells queues the untried moves of the
// positions that have the same coordinates, and the cells take turns. So a dead
// end that looks nearly solved cannot take all the time.
type space struct {
	numbers map[coordinates]int32
	cells   []spaceCell
	all     rotation
	front   rotation // the cells that no other dominates
	taken   int
	size    int
}

type spaceCell struct {
	coordinates
	queue maze.Queue[candidate]
}

// rotation is a list of cells that take turns.
type rotation struct {
	cells []int32
	turn  int
}

func newSpace() *space { return &space{numbers: map[coordinates]int32{}} }

// cellAt is the number of the cell with some coordinates.
func (s *space) cellAt(place coordinates) int32 {
	number, found := s.numbers[place]
	if found {
		return number
	}
	number = int32(len(s.cells))
	s.numbers[place], s.cells = number, append(s.cells, spaceCell{coordinates: place})
	s.all.cells = append(s.all.cells, number)
	if !slices.ContainsFunc(s.front.cells, func(other int32) bool { return s.cells[other].dominates(place) }) {
		s.front.cells = slices.DeleteFunc(s.front.cells, func(other int32) bool {
			return place.dominates(s.cells[other].coordinates)
		})
		s.front.cells = append(s.front.cells, number)
	}
	return number
}

func (s *space) add(cell int32, priority uint64, c candidate) {
	s.cells[cell].queue.Push(priority, c)
	s.size++
}

// take removes the best candidate of the next cell. Two turns in three go to the
// front. The space must not be empty.
func (s *space) take() (priority uint64, c candidate) {
	s.taken++
	s.size--
	if s.taken%3 != 0 {
		if q := s.next(&s.front); q != nil {
			return q.Pop()
		}
	}
	return s.next(&s.all).Pop()
}

// next is the next queue of a rotation that is not empty, or nil.
func (s *space) next(r *rotation) *maze.Queue[candidate] {
	for range r.cells {
		r.turn = (r.turn + 1) % len(r.cells)
		if q := &s.cells[r.cells[r.turn]].queue; q.Len() > 0 {
			return q
		}
	}
	return nil
}

// bytes estimates the memory in use, spare capacity included.
func (s *space) bytes() int { return 32 * s.size }
