// Package generator deals maps of Blox. It plays backward from a won board, so
// every map can be won, and keeps a map only if it takes enough thought.
package generator

import (
	"context"
	"math/rand/v2"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/solver"
)

// Recipe is what a difficulty asks of a map.
type Recipe struct {
	Size   model.Size // border included
	Blocks int
	Walls  int // about this many, inside the border

	Turns    int // a novice must push round at least this many corners,
	Stranded int // and be left with at least this many blocks
}

// patience is how soon the solver must win a map, so that hints are prompt.
const patience = 700

// Deal makes a map, with holes or with goals. It fails only when ctx ends.
func Deal(ctx context.Context, recipe Recipe, holes bool, random *rand.Rand) (*board.Board, error) {
	for ctx.Err() == nil {
		if b, complete := scramble(recipe, holes, random); complete && recipe.accepts(ctx, b) {
			return b, nil
		}
	}
	return nil, ctx.Err()
}

func (r Recipe) accepts(ctx context.Context, b *board.Board) bool {
	turns, stranded := Attempt(b)
	return turns >= r.Turns && stranded >= r.Stranded &&
		solver.Solve(ctx, solver.Request{Board: b, Patience: patience}).Verdict == model.Solved
}
