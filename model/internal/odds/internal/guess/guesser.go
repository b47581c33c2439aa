// Package guess chooses the cell to open when none is certain to be safe.
package guess

import (
	"cmp"
	"context"
	"math"
	"slices"

	"doubloon/model/internal/odds/internal/census"
	"doubloon/model/internal/odds/internal/logic"
)

// Ground is what a guess was chosen for.
type Ground uint8

// The grounds.
const (
	Promising   Ground = iota // it is fairly safe, and what it shows is likely to help
	Unavoidable               // nothing will ever tell it from its twin
	Searched                  // it wins most often, by a search of all that can follow
)

// mostLookAhead bounds the census work spent on one guess.
const mostLookAhead = 2 << 20

type candidate struct {
	cell   logic.Cell
	safety float64
	room   int
}

// Guesser chooses guesses on one board. It hands small positions to an endgame,
// and in others has an outlook score the cells that it nominates.
type Guesser struct {
	outlook
	endgame    endgame
	candidates []candidate
}

// New is a guesser for a board, which reads the chances from now.
func New(board *logic.Board, now *census.Census) *Guesser {
	then := census.New(board)
	then.Limit = mostLookAhead / 8
	return &Guesser{outlook: outlook{board: board, now: now, then: then}}
}

// Choose picks an unknown cell. The board must have nothing left to deduce,
// and the census must be of the board as it stands.
func (g *Guesser) Choose(ctx context.Context) (logic.Cell, Ground) {
	if g.now.Exact() && g.now.LogLayouts() < math.Log(mostLayouts) {
		if cell, solved := g.endgame.solve(ctx, g.board); solved {
			return cell, Searched
		}
	}
	if cell := twin(g.board); cell != 0 {
		return cell, Unavoidable
	}
	g.nominate()
	best, bestScore := g.candidates[0].cell, 0.0
	g.work = 32 * g.now.Work() // no use starting unless a few cells can be scored
	for _, c := range g.candidates {
		if !g.now.Exact() || g.work > mostLookAhead || ctx.Err() != nil {
			return best, Promising
		}
		if score := g.score(ctx, c, bestScore); score > bestScore+rounding {
			best, bestScore = c.cell, score
		}
	}
	return best, Promising
}

// nominate lists the cells worth a look, the safest first. Of the cells far
// from every clue, the one with the fewest neighbours stands for all.
func (g *Guesser) nominate() {
	g.candidates = g.candidates[:0]
	var remote candidate
	for cell := range g.board.Unknowns() {
		c := candidate{cell, 1 - g.now.Chance(cell), g.board.Room(cell)}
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
		return cmp.Or(cmp.Compare(float32(b.safety), float32(a.safety)), cmp.Compare(a.room, b.room), cmp.Compare(a.cell, b.cell))
	})
}

func (g *Guesser) nearClues(cell logic.Cell) bool {
	for near := range g.board.Free(cell) {
		if g.now.Touched(near) {
			return true
		}
	}
	return g.now.Touched(cell)
}
