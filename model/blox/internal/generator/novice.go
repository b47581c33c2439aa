package generator

import "doubloon/model/blox/internal/board"

// novice plays without looking ahead: it takes one block at a time to the
// nearest goal, and never moves one just to make room. How far it gets is the
// generator's measure of the thought that a map takes.
type novice struct {
	*board.Board
	walker board.Walker
	queue  []errand
	seen   []uint8 // by square: a bit for each direction in which the block came there
	turns  int
}

// errand is how far the novice has got with one block.
type errand struct {
	block, player int
	heading       board.Direction
	turns         int
}

// Attempt lets a novice play a copy of the board. It counts the corners that it
// pushes blocks round, and the blocks that it cannot bring home.
func Attempt(b *board.Board) (turns, stranded int) {
	n := novice{Board: b.Clone(), seen: make([]uint8, len(b.Squares))}
	for progress := true; progress; {
		progress = false
		for at := range n.Squares {
			progress = n.Squares[at] == board.Block && n.deliver(at) || progress
		}
	}
	return n.turns, n.Stray()
}

// deliver brings a block home in the fewest pushes, or leaves all as it was.
func (n *novice) deliver(block int) bool {
	start := n.Player
	clear(n.seen)
	n.Squares[block] &^= board.Block
	n.queue = append(n.queue[:0], errand{block: block, player: start})
	for i := 0; i < len(n.queue); i++ {
		e := n.queue[i]
		n.Player = e.player
		n.Squares[e.block] |= board.Block
		n.walker.Explore(n.Board)
		for _, toward := range board.Directions {
			push, to := board.Push{Block: e.block, Toward: toward}, n.Next(e.block, toward)
			if !n.walker.Reached(n.Behind(push)) || n.Squares[to].Has(board.Wall|board.Block) || n.seen[to]&(1<<toward) != 0 {
				continue
			}
			next := errand{to, e.block, toward, e.turns}
			if i > 0 && toward != e.heading {
				next.turns++
			}
			if n.Squares[to] == board.Goal {
				n.Shove(push)
				n.turns += next.turns
				return true
			}
			n.seen[to] |= 1 << toward
			n.queue = append(n.queue, next)
		}
		n.Squares[e.block] &^= board.Block
	}
	n.Squares[block] |= board.Block
	n.Player = start
	return false
}
