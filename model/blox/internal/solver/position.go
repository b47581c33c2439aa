package solver

import (
	"math/bits"
	"slices"

	"doubloon/model/blox/internal/board"
)

// content is what a cell holds in a position.
type content uint8

const (
	empty content = iota
	solid
	block
	hole
)

// key is a position in few bytes: two for the lowest cell that the player can
// reach, a bit a cell for the blocks, and a bit a goal for the open holes.
type key string

// position is the one arrangement of blocks that a search is looking at. It is
// loaded from a key, changed by one shift, and asked where the player can go.
type position struct {
	*terrain
	cells  []content
	blocks []cell
	open   []int // indexes of the goals that still want a block or hold one
	player cell

	room    []uint16 // by cell: which connected stretch of empty cells it is in
	floor   []cell   // the empty cells, room by room
	starts  []int    // where each room begins in floor
	packed  []byte
	stuck   []bool
	pending []cell
}

// The rooms that always exist.
const (
	noRoom = iota
	playersRoom
)

func newPosition(t *terrain) *position {
	cells := len(t.next)
	return &position{
		terrain: t, cells: make([]content, cells), room: make([]uint16, cells), stuck: make([]bool, cells),
		packed: make([]byte, 2+(cells+len(t.goals)+7)/8),
	}
}

// arrange sets the blocks out, with every hole open.
func (p *position) arrange(blocks []cell, player cell) {
	clear(p.packed)
	for _, at := range blocks {
		p.flip(int(at))
	}
	for goal := range p.goals {
		p.flip(len(p.cells) + goal)
	}
	p.player = player
	p.unpack()
}

// follow becomes the position that one shift makes of another.
func (p *position) follow(parent key, c course, from cell, toward board.Direction) {
	copy(p.packed, parent)
	to, footing := p.shift(c, from, toward)
	p.flip(int(from))
	if goal := p.goalAt(to); goal >= 0 && p.has(len(p.cells)+goal) {
		p.flip(len(p.cells) + goal)
	} else if !p.bottomless || !p.isGoal[to] {
		p.flip(int(to))
	}
	if p.player = from; c == backward {
		p.player = footing
	}
	p.unpack()
}

// goalAt is the index of the hole that was dug at a cell, or -1.
func (p *position) goalAt(at cell) int {
	if !p.holes || !p.isGoal[at] {
		return -1
	}
	goal, _ := slices.BinarySearch(p.goals, at)
	return goal
}

func (p *position) flip(bit int)     { p.packed[2+bit/8] ^= 1 << (bit % 8) }
func (p *position) has(bit int) bool { return p.packed[2+bit/8]&(1<<(bit%8)) != 0 }

func (p *position) unpack() {
	clear(p.cells)
	p.cells[wall] = solid
	p.blocks, p.open = p.blocks[:0], p.open[:0]
	for i, set := range p.packed[2:] {
		for ; set != 0; set &= set - 1 {
			if bit := 8*i + bits.TrailingZeros8(set); bit < len(p.cells) {
				p.cells[bit], p.blocks = block, append(p.blocks, cell(bit))
			} else {
				p.open = append(p.open, bit-len(p.cells))
			}
		}
	}
	if p.holes {
		for _, goal := range p.open {
			p.cells[p.goals[goal]] = hole
		}
	}
}

// identify finds the player's room and returns the bytes of the key.
func (p *position) identify() []byte {
	clear(p.room)
	p.floor, p.starts = p.floor[:0], append(p.starts[:0], 0)
	p.flood(p.player)
	lowest := slices.Min(p.floor)
	p.packed[0], p.packed[1] = byte(lowest), byte(lowest>>8)
	return p.packed
}

// countRooms finds the rooms that identify left out.
func (p *position) countRooms() int {
	for at, holds := range p.cells {
		if holds == empty && p.room[at] == noRoom {
			p.flood(cell(at))
		}
	}
	return len(p.starts) - 1
}

func (p *position) flood(from cell) {
	number := uint16(len(p.starts))
	p.starts = append(p.starts, len(p.floor))
	p.floor = append(p.floor, from)
	floor, room, cells := p.floor, p.room, p.cells
	room[from] = number
	for i := len(floor) - 1; i < len(floor); i++ {
		for _, next := range &p.next[floor[i]] {
			if room[next] == noRoom && cells[next] == empty {
				room[next] = number
				floor = append(floor, next)
			}
		}
	}
	p.floor = floor
}

// home reports whether a block on the cell may stay there.
func (p *position) home(at cell) bool { return !p.holes && p.isGoal[at] }

// canShift reports whether the player can push or pull a block one step now.
func (p *position) canShift(c course, from cell, toward board.Direction) bool {
	to, footing := p.shift(c, from, toward)
	return p.room[footing] == playersRoom && (p.cells[to] == empty || p.cells[to] == hole)
}

// frozen reports whether some block that is not home can never move again. It
// takes all blocks for stuck, and frees those that have room until none is left.
func (p *position) frozen(nearest []int32) bool {
	for _, at := range p.blocks {
		p.stuck[at] = true
	}
	p.stuck[wall] = true
	slides := func(a, b cell) bool { return !p.stuck[a] && !p.stuck[b] && min(nearest[a], nearest[b]) < far }
	p.pending = append(p.pending[:0], p.blocks...)
	pending := p.pending
	for i := 0; i < len(pending); i++ {
		at := pending[i]
		if near := &p.next[at]; p.stuck[at] && (slides(near[board.Left], near[board.Right]) || slides(near[board.Up], near[board.Down])) {
			p.stuck[at] = false
			for _, neighbour := range near {
				if neighbour != wall && p.stuck[neighbour] {
					pending = append(pending, neighbour)
				}
			}
		}
	}
	p.pending = pending
	frozen := false
	for _, at := range p.blocks {
		frozen = frozen || p.stuck[at] && !p.home(at)
		p.stuck[at] = false
	}
	return frozen
}
