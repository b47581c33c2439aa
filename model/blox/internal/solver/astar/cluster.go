package astar

import (
	"cmp"
	"context"
	"slices"

	"doubloon/model"
	"doubloon/model/blox/internal/solver/maze"
)

// DeadlockedCluster looks for a few neighbouring blocks that cannot reach goals
// even when all other blocks are removed. The whole search would find that out
// only after trying every arrangement of the other blocks.
func DeadlockedCluster(ctx context.Context, g *maze.Grid) bool {
	const patience = 2000
	if len(g.Blocks) > mostMatchedBlocks {
		return false
	}
	for _, size := range []int{3, 5} {
		for _, centre := range g.Blocks {
			if size >= len(g.Blocks) || ctx.Err() != nil {
				return false
			}
			if New(around(g, centre, size)).Try(ctx, patience) == model.Unsolvable {
				return true
			}
		}
	}
	return false
}

// around is an easier puzzle, with only the blocks nearest to one cell. The
// missing blocks might fill any hole, so its holes can all be walked over.
func around(g *maze.Grid, centre maze.Cell, size int) *maze.Grid {
	gap := func(at maze.Cell) int {
		down := g.Squares[at]/g.Columns - g.Squares[centre]/g.Columns
		across := g.Squares[at]%g.Columns - g.Squares[centre]%g.Columns
		return down*down + across*across
	}
	part := *g
	part.Blocks = slices.SortedStableFunc(slices.Values(g.Blocks), func(a, b maze.Cell) int {
		return cmp.Compare(gap(a), gap(b))
	})[:size]
	part.Partial, part.HolesNeverFill, part.Holes = true, g.Holes, false
	return &part
}
