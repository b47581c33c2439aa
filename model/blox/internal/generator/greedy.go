package generator

import "doubloon/model/blox/internal/board"

// greedyPlayer plays without looking ahead: it takes one block at a time to the
// nearest goal, and never moves one just to make room. How far it gets is the
// generator's measure of a map's difficulty.
type greedyPlayer struct {
	*board.Board
	walker board.Walker
	queue  []searchNode
	seen   []uint8 // by square: a bit for each direction in which the block came there
	turns  int
}

// searchNode is one position in the search for the path of one block.
type searchNode struct {
	block, player int
	heading       board.Direction
	turns         int
}

// PlayGreedily plays a copy of the board. It counts the corners that it
// pushes blocks round, and the blocks that it cannot bring home.
func PlayGreedily(b *board.Board) (turns, unsolved int) {
	g := greedyPlayer{Board: b.Clone(), seen: make([]uint8, len(b.Squares))}
	for progress := true; progress; {
		progress = false
		for at := range g.Squares {
			progress = g.Squares[at] == board.Block && g.deliver(at) || progress
		}
	}
	return g.turns, g.Stray()
}

// deliver brings a block home in the fewest pushes, or leaves the board unchanged.
func (g *greedyPlayer) deliver(block int) bool {
	start := g.Player
	clear(g.seen)
	g.Squares[block] &^= board.Block
	g.queue = append(g.queue[:0], searchNode{block: block, player: start})
	for i := 0; i < len(g.queue); i++ {
		e := g.queue[i]
		g.Player = e.player
		g.Squares[e.block] |= board.Block
		g.walker.Explore(g.Board)
		for _, toward := range board.Directions {
			push, to := board.Push{Block: e.block, Toward: toward}, g.Next(e.block, toward)
			if !g.walker.Reached(g.Behind(push)) ||
				g.Squares[to].Has(board.Wall|board.Block) || g.seen[to]&(1<<toward) != 0 {
				continue
			}
			next := searchNode{to, e.block, toward, e.turns}
			if i > 0 && toward != e.heading {
				next.turns++
			}
			if g.Squares[to] == board.Goal {
				g.Apply(push)
				g.turns += next.turns
				return true
			}
			g.seen[to] |= 1 << toward
			g.queue = append(g.queue, next)
		}
		g.Squares[e.block] &^= board.Block
	}
	g.Squares[block] |= board.Block
	g.Player = start
	return false
}
