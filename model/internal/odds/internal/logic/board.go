// Package logic keeps what is known of a board of clues, and draws the
// conclusions that one clue, or two together, allow.
package logic

import (
	"iter"
	"math/bits"
	"slices"

	"doubloon/model"
)

// Cell is a place on a [Board]. Cells ascend in reading order, and 0 is none.
type Cell int32

// State is what is known of a cell.
type State uint8

// The states.
const (
	OffBoard State = iota
	Unknown        // it may or may not hide something
	Empty
	Full
)

// The margin lets a rule look two cells away without checking bounds.
const margin = 2

type square struct {
	state          State
	free           uint8 // a bit for each unknown neighbour
	fullNeighbours int8
	clue           int8
	hasClue        bool
	waiting        uint8 // a bit for each queue that holds the cell
}

// Board is what is known of a field: the clues, the cells that are settled as
// empty or full, and how many hidden things are left. It is told what the
// player sees and deduces more. A counter counts the layouts that fit it.
type Board struct {
	size    model.Size
	stride  int
	around  [8]Cell
	pairs   [24]Cell
	squares []square

	unknown, left int
	contradictory bool

	clues     []Cell // every clue with an unknown neighbour, and some without
	trail     []Step
	queues    [2][]Cell // clues to look at again, alone and in pairs
	found     []Step
	supposing int
}

// New is a board of which nothing is known but that it hides total things.
func New(size model.Size, total int) *Board {
	stride := size.Columns + margin
	b := &Board{size: size, stride: stride, squares: make([]square, (size.Rows+2*margin)*stride+2*margin)}
	for i, step := range neighbourSteps {
		b.around[i] = Cell(step.Row*stride + step.Column)
	}
	for i, overlap := range overlaps {
		b.pairs[i] = Cell(overlap.step.Row*stride + overlap.step.Column)
	}
	b.Reset(total)
	return b
}

// Reset forgets everything but the size.
func (b *Board) Reset(total int) {
	b.unknown, b.left, b.contradictory = b.size.Cells(), total, false
	b.clues, b.trail = b.clues[:0], b.trail[:0]
	b.queues = [2][]Cell{b.queues[alone][:0], b.queues[paired][:0]}
	for row := range b.size.Rows {
		free := uint8(0xff)
		if row == 0 {
			free &^= above
		}
		if row == b.size.Rows-1 {
			free &^= below
		}
		line := b.squares[b.Cell(model.Position{Row: row}):][:b.size.Columns]
		for column := range line {
			line[column] = square{state: Unknown, free: free}
		}
		line[0].free &^= leftward
		line[len(line)-1].free &^= rightward
	}
}

// Size is the extent of the board.
func (b *Board) Size() model.Size { return b.size }

// Span exceeds every cell, so it is the length of a slice that cells index.
func (b *Board) Span() int { return len(b.squares) }

// Cell is the cell at p.
func (b *Board) Cell(p model.Position) Cell {
	return Cell((p.Row+margin)*b.stride + p.Column + margin)
}

// Position is the inverse of [Board.Cell].
func (b *Board) Position(c Cell) model.Position {
	return model.Position{Row: (int(c)-margin)/b.stride - margin, Column: (int(c) - margin) % b.stride}
}

// State is what is known of c.
func (b *Board) State(c Cell) State { return b.squares[c].state }

// Unknown counts the cells that are not settled.
func (b *Board) Unknown() int { return b.unknown }

// Left counts the hidden things in the cells that are not settled.
func (b *Board) Left() int { return b.left }

// Contradictory reports whether a contradiction has come to light.
func (b *Board) Contradictory() bool { return b.contradictory || b.left < 0 || b.left > b.unknown }

// HasClue reports whether c shows a clue.
func (b *Board) HasClue(c Cell) bool { return b.squares[c].hasClue }

// FullNeighbours counts the neighbours of c that are known to be full.
func (b *Board) FullNeighbours(c Cell) int { return int(b.squares[c].fullNeighbours) }

// Need counts the things that the unknown neighbours of a clue hide.
func (b *Board) Need(c Cell) int { return int(b.squares[c].clue - b.squares[c].fullNeighbours) }

// UnknownAround counts the unknown neighbours of c.
func (b *Board) UnknownAround(c Cell) int { return bits.OnesCount8(b.squares[c].free) }

// Around is the offsets from a cell to its neighbours, which may be [OffBoard].
func (b *Board) Around() *[8]Cell { return &b.around }

// UnknownNeighbours yields the unknown neighbours of c.
func (b *Board) UnknownNeighbours(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest := b.squares[c].free; rest != 0; rest &= rest - 1 {
			if !yield(c + b.around[bits.TrailingZeros8(rest)&7]) {
				return
			}
		}
	}
}

// Unknowns yields the cells that are not settled, in reading order.
func (b *Board) Unknowns() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for c := range b.squares {
			if b.squares[c].state == Unknown && !yield(Cell(c)) {
				return
			}
		}
	}
}

// Frontier lists the clues that have unknown neighbours, in reading order, so
// that what follows from it does not depend on the order of play. Within
// [Board.Suppose] it may list spent clues too. The list is the board's own.
func (b *Board) Frontier() []Cell {
	if b.supposing == 0 {
		b.clues = slices.DeleteFunc(b.clues, func(c Cell) bool { return b.squares[c].free == 0 })
		slices.Sort(b.clues)
	}
	return b.clues
}

// SetClue writes a clue on c, or changes the one that is there.
func (b *Board) SetClue(c Cell, clue int) {
	s := &b.squares[c]
	if !s.hasClue && s.free != 0 {
		b.clues = append(b.clues, c)
	}
	s.clue, s.hasClue = int8(clue), true
	b.revisit(c)
}

// Settle records that c is empty or full, and puts that on the trail.
func (b *Board) Settle(c Cell, state State) { b.apply(Step{Cell: c, State: state}) }

// Know records that an unknown cell is seen to be empty or full. Unlike
// [Board.Settle] it leaves no trail, so no supposition can take it back.
func (b *Board) Know(c Cell, state State) {
	var fullNeighbours int8
	if state == Full {
		fullNeighbours = 1
	}
	b.squares[c].state = state
	b.unknown--
	b.left -= int(fullNeighbours)
	for i, offset := range &b.around {
		near := &b.squares[c+offset]
		near.free &^= 0x80 >> i
		near.fullNeighbours += fullNeighbours
		if near.hasClue && near.waiting != bothQueues {
			b.revisit(c + offset)
		}
	}
}

// Suppose runs try, then takes back all that it settled and the clues that it
// showed on cells with unknown neighbours. Nothing may be waiting for
// [Board.Deduce] when it is called.
func (b *Board) Suppose(try func()) {
	steps, clues, contradictory := len(b.trail), len(b.clues), b.contradictory
	b.supposing++
	try()
	b.supposing--
	for _, step := range b.trail[steps:] {
		b.forget(step)
	}
	for _, c := range b.clues[clues:] {
		b.squares[c].hasClue = false
	}
	for kind, queue := range b.queues {
		for _, c := range queue {
			b.squares[c].waiting = 0
		}
		b.queues[kind] = queue[:0]
	}
	b.trail, b.clues, b.contradictory = b.trail[:steps], b.clues[:clues], contradictory
}

func (b *Board) forget(step Step) {
	var fullNeighbours int8
	if step.State == Full {
		fullNeighbours = 1
	}
	b.squares[step.Cell].state, b.squares[step.Cell].hasClue = Unknown, false
	b.unknown++
	b.left += int(fullNeighbours)
	for i, offset := range &b.around {
		near := &b.squares[step.Cell+offset]
		near.free |= 0x80 >> i
		near.fullNeighbours -= fullNeighbours
	}
}
