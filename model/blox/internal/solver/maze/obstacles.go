package maze

import (
	"sync"

	"doubloon/model/blox/internal/board"
)

// Sides is a set of the four sides of a cell, a bit for each direction.
type Sides uint8

// Side is the set of one side.
func Side(d board.Direction) Sides { return 1 << d }

// Obstacles tells how a block on any cell would divide the floor, without a
// flood fill. Walls and blocks that touch, even at a corner, form one obstacle.
// A block separates two of its sides exactly when it closes a ring between them,
// that is, when it touches the same obstacle on both ways round.
type Obstacles struct {
	cells  int
	ring   [][8]int32 // by cell: its neighbours, clockwise from the left; walls are numbered after the cells
	label  []int32    // by cell or wall: its obstacle, or 0 for an empty cell
	added  []Cell
	shapes *[256]ringShape

	// Joins counts how often the blocks link two separate walls. Each such link
	// closes one of the ways round the board.
	Joins int
}

// NewObstacles starts with the walls alone.
func NewObstacles(g *Grid) *Obstacles {
	o := &Obstacles{
		shapes: ringShapes(), cells: g.Size(), ring: make([][8]int32, g.Size()), label: make([]int32, g.Size()),
	}
	w := g.Columns
	offsets := [8]int{-1, -w - 1, -w, -w + 1, 1, w + 1, w, w - 1}
	number := make([]int32, g.Squares[g.Size()-1]+w+2) // by square
	for at := 1; at < g.Size(); at++ {
		number[g.Squares[at]] = int32(at)
	}
	for square := range number {
		if number[square] != 0 {
			continue
		}
		// An offset may wrap round the edge of the board, but all of the edge is one wall anyway.
		wall := int32(len(o.label))
		o.label, number[square] = append(o.label, wall), wall
		for queue := []int{square}; len(queue) > 0; queue = queue[1:] {
			for _, offset := range offsets {
				if next := queue[0] + offset; next >= 0 && next < len(number) && number[next] == 0 {
					number[next], queue = wall, append(queue, next)
				}
			}
		}
	}
	for at := 1; at < g.Size(); at++ {
		for i, offset := range offsets {
			o.ring[at][i] = number[g.Squares[at]+offset]
		}
	}
	return o
}

// Place makes obstacles of the walls and of all the given blocks but one.
func (o *Obstacles) Place(blocks []Cell, except Cell) {
	label := o.label
	for _, at := range o.added {
		label[at] = 0
	}
	for wall := o.cells; wall < len(label); wall++ {
		label[wall] = int32(wall)
	}
	o.added, o.Joins = o.added[:0], 0
	for _, at := range blocks {
		if at == except {
			continue
		}
		// This is union-find in which the highest number is the root, so an obstacle with a
		// wall in it is named after a wall.
		root := int32(at)
		o.added, label[at] = append(o.added, at), root
		for _, near := range &o.ring[at] {
			if label[near] == 0 {
				continue
			}
			if other := o.root(near); other != root {
				low, high := min(other, root), max(other, root)
				label[low], root = high, high
				if int(low) >= o.cells {
					o.Joins++
				}
			}
		}
	}
	for _, at := range o.added {
		label[at] = o.root(int32(at))
	}
	for wall := o.cells; wall < len(label); wall++ {
		label[wall] = o.root(int32(wall))
	}
}

func (o *Obstacles) root(of int32) int32 {
	for o.label[of] != of {
		of = o.label[of]
	}
	return of
}

// Free reports whether a cell is neither a wall nor a placed block.
func (o *Obstacles) Free(at Cell) bool { return at != Wall && o.label[at] == 0 }

// Split is what one more block does to the floor around it.
type Split struct {
	Linked [4]Sides // for each free side, the sides that the player can walk to from it
	Rooms  int8     // into how many rooms the free sides fall
	Joins  int8     // how much the block adds to [Obstacles.Joins]
}

// Split works out the effect of a block on a free cell.
func (o *Obstacles) Split(at Cell) Split {
	var around [8]int32
	blocked := 0
	for i, near := range &o.ring[at] {
		around[i] = o.label[near]
		blocked |= int(uint32(-around[i])>>31) << i
	}
	shape := &o.shapes[blocked]
	if shape.arcs < 2 {
		return shape.splits[0]
	}
	same, walls := 0, int8(0)
	for i := range shape.arcs {
		obstacle, first := around[shape.arcStart[i]], true
		for j := range i {
			if around[shape.arcStart[j]] == obstacle {
				same, first = same|1<<arcPair(i, j), false
			}
		}
		if first && int(obstacle) >= o.cells {
			walls++
		}
	}
	split := shape.splits[same]
	split.Joins = max(walls-1, 0)
	return split
}

// ringShape describes which of a cell's eight neighbours are blocked. An arc is
// a run of blocked neighbours between two free sides.
type ringShape struct {
	arcs     int
	arcStart [4]uint8
	splits   [64]Split // by the set of the pairs of arcs that belong to one obstacle
}

// arcPair numbers the six pairs of arcs, for j < i.
func arcPair(i, j int) int { return i*(i-1)/2 + j }

// ringShapes is indexed by the set of blocked neighbours.
var ringShapes = sync.OnceValue(makeRingShapes)

func makeRingShapes() *[256]ringShape {
	shapes := new([256]ringShape)
	for blocked := range shapes {
		shape := &shapes[blocked]
		isBlocked := func(i int) bool { return blocked>>(i%8)&1 != 0 }
		for side := 0; side < 8; side += 2 {
			switch {
			case isBlocked(side):
			case isBlocked(side + 1):
				shape.addArc(side + 1)
			case isBlocked(side + 2):
				shape.addArc(side + 2)
			}
		}
		for same := range 1 << arcPair(shape.arcs, 0) {
			shape.splits[same] = shape.split(blocked, same)
		}
	}
	return shapes
}

func (s *ringShape) addArc(start int) {
	s.arcStart[s.arcs] = uint8(start % 8)
	s.arcs++
}

func (s *ringShape) split(blocked, same int) (split Split) {
	// separated reports whether some ring through two arcs has one side inside it and the other outside.
	separated := func(a, b int) bool {
		between := func(arc int) bool {
			return 2*min(a, b) < int(s.arcStart[arc]) && int(s.arcStart[arc]) < 2*max(a, b)
		}
		for i := range s.arcs {
			for j := range i {
				if same>>arcPair(i, j)&1 != 0 && between(i) != between(j) {
					return true
				}
			}
		}
		return false
	}
	var counted Sides
	for a := range 4 {
		for b := range 4 {
			if blocked>>(2*a)&1 == 0 && blocked>>(2*b)&1 == 0 && !separated(a, b) {
				split.Linked[a] |= 1 << b
			}
		}
		if split.Linked[a]&^counted != 0 {
			counted |= split.Linked[a]
			split.Rooms++
		}
	}
	return split
}
