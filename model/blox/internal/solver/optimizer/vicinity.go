package optimizer

import (
	"math/bits"
	"slices"

	"doubloon/model/blox/internal/solver/maze"
)

// reach is the size of a vicinity.
type reach struct {
	window int // how many pushes are searched at a time
	along  int // by how many pushes a block may be ahead or behind on its own path
	aside  int // to how many of the nearest cells it may be moved instead
	second int // the same as aside, for a second block
}

// vicinity is a set of arrangements, as a bit for each hash. It errs now and
// then by holding one more, which only widens the search a little.
type vicinity struct {
	bits  []uint64
	shift int
}

func (v *vicinity) add(hash uint64) { v.bits[hash>>v.shift/64] |= 1 << (hash >> v.shift % 64) }

func (v *vicinity) has(hash uint64) bool { return v.bits[hash>>v.shift/64]>>(hash>>v.shift%64)&1 != 0 }

// reset makes room for about so many arrangements.
func (v *vicinity) reset(count int) {
	const mostBits = 29 // 64 MB
	size := min(bits.Len(uint(count))+7, mostBits)
	v.shift, v.bits = 64-size, slices.Grow(v.bits[:0], 1<<size/64)[:1<<size/64]
	clear(v.bits)
}

// fillVicinity collects the arrangements around a stretch. It reports false if there are too many.
func (s *search) fillVicinity(t *stretch, r reach) bool {
	const mostArrangements = 1 << 26
	progress := make([]int, len(t.paths)) // by block: how far along its path it is
	count := len(t.hashes) * (len(t.paths)*(1+min(r.aside, s.position.Size())) + min(len(t.pushes),
		2*r.along*len(t.paths)))
	count *= 1 + len(t.paths)*min(r.second, s.position.Size())
	if count > mostArrangements {
		return false
	}
	s.vicinity.reset(count)
	s.position.Work += count / 4
	var firsts, seconds []uint64 // the changes to the hash that moving a block makes
	for i, hash := range t.hashes {
		firsts, seconds = append(firsts[:0], 0), append(seconds[:0], 0)
		for block, path := range t.paths {
			step := progress[block]
			firsts = s.appendChanges(firsts, path[step],
				path[max(step-r.along, 0):min(step+1+min(r.along, len(path)), len(path))])
			firsts = s.appendChanges(firsts, path[step], s.around(path[step], r.aside))
			seconds = s.appendChanges(seconds, path[step], s.around(path[step], r.second))
		}
		for _, second := range seconds {
			for _, first := range firsts {
				s.vicinity.add(hash + first + second)
			}
		}
		if i < len(t.movers) {
			progress[t.movers[i]]++
		}
	}
	return true
}

func (s *search) appendChanges(changes []uint64, from maze.Cell, cells []maze.Cell) []uint64 {
	for _, to := range cells {
		changes = append(changes, s.hashes[to]-s.hashes[from])
	}
	return changes
}

// around lists up to so many of the live cells that are nearest to a cell.
func (s *search) around(centre maze.Cell, count int) []maze.Cell {
	if known := s.neighbourhoods[centre]; known.asked >= count {
		return known.cells[:min(count, len(known.cells))]
	}
	cells := []maze.Cell{centre}
	for i := 0; i < len(cells) && len(cells) <= count; i++ {
		for _, next := range &s.position.Next[cells[i]] {
			if s.nearest[next] < maze.Infinite && !slices.Contains(cells, next) {
				cells = append(cells, next)
			}
		}
	}
	s.neighbourhoods[centre] = neighbourhood{count, cells[1:]}
	return s.around(centre, count)
}

type neighbourhood struct {
	asked int
	cells []maze.Cell
}
