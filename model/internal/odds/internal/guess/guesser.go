// Package guess chooses the cell to open when none is certain to be safe.
package guess

import (
	"cmp"
	"context"
	"math"
	"slices"

	"doubloon/model/internal/odds/internal/counting"
	"doubloon/model/internal/odds/internal/logic"
)

// Basis is what a guess was chosen for.
type Basis uint8

// The bases of a guess.
const (
	Promising   Basis = iota // it is fairly safe, and what it shows is likely to help
	Unavoidable              // it is one of two cells that no clue can ever tell apart
	Searched                 // it wins most often, by a search of all that can follow
)

// maxLookahead bounds the counting spent on one guess.
const maxLookahead = 2 << 20

type candidate struct {
	cell   logic.Cell
	safety float64
	room   int
}

// Guesser chooses guesses on one board. It hands small positions to an endgame,
// and in others has a lookahead score the candidates.
type Guesser struct {
	lookahead
	endgame    endgame
	candidates []candidate
}

// New is a guesser for a board, which reads the chances from the given counter.
func New(board *logic.Board, counter *counting.Counter) *Guesser {
	supposed := counting.New(board)
	supposed.Limit = maxLookahead / 8
	return &Guesser{lookahead: lookahead{board: board, actual: counter, supposed: supposed}}
}

// Choose picks an unknown cell. The board must have nothing left to deduce,
// and the counter must have counted the board as it stands.
func (g *Guesser) Choose(ctx context.Context) (logic.Cell, Basis) {
	if g.actual.Exact() && g.actual.LogLayouts() < math.Log(maxLayouts) {
		if cell, solved := g.endgame.solve(ctx, g.board); solved {
			return cell, Searched
		}
	}
	if cell := forcedPair(g.board); cell != 0 {
		return cell, Unavoidable
	}
	g.listCandidates()
	best, bestScore := g.candidates[0].cell, 0.0
	g.work = 32 * g.actual.Work() // no use starting unless a few cells can be scored
	for _, c := range g.candidates {
		if !g.actual.Exact() || g.work > maxLookahead || ctx.Err() != nil {
			return best, Promising
		}
		if score := g.score(ctx, c, bestScore); score > bestScore+rounding {
			best, bestScore = c.cell, score
		}
	}
	return best, Promising
}

// listCandidates lists the cells worth scoring, the safest first. Of the cells far
// from every clue, the one with the fewest neighbours represents them all.
func (g *Guesser) listCandidates() {
	g.candidates = g.candidates[:0]
	var remote candidate
	for cell := range g.board.Unknowns() {
		c := candidate{cell, 1 - g.actual.Chance(cell), g.board.UnknownAround(cell)}
		switch {
		case c.room == 0 || g.nearClues(cell):
			g.candidates = append(g.candidates, c)
		case remote.cell == 0 || c.room < remote.room:
			remote = c
		}
	}
	if remote.cell != 0 {
		g.candidates = append(g.candidates, remote)
	}
	slices.SortFunc(g.candidates, func(a, b candidate) int {
		// Single precision keeps rounding from ordering cells that are equally safe.
		return cmp.Or(cmp.Compare(float32(b.safety), float32(a.safety)),
			cmp.Compare(a.room, b.room), cmp.Compare(a.cell, b.cell))
	})
}

func (g *Guesser) nearClues(cell logic.Cell) bool {
	for near := range g.board.UnknownNeighbours(cell) {
		if g.actual.Touched(near) {
			return true
		}
	}
	return g.actual.Touched(cell)
}
