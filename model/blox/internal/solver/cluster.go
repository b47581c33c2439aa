package solver

import (
	"cmp"
	"context"
	"slices"

	"doubloon/model"
)

// clusterDoomed looks for a few neighbouring blocks that cannot be brought home
// even with the board to themselves. The whole search would find that out only
// after trying every arrangement of the other blocks.
func clusterDoomed(ctx context.Context, t *terrain, columns int) bool {
	const patience = 2000
	if len(t.blocks) > mostMatchedBlocks {
		return false
	}
	for _, size := range []int{3, 5} {
		for _, centre := range t.blocks {
			if size >= len(t.blocks) || ctx.Err() != nil {
				return false
			}
			if newSearch(t.around(centre, size, columns)).run(ctx, patience, nil) == model.Unsolvable {
				return true
			}
		}
	}
	return false
}

// around is an easier puzzle, with only the blocks nearest to one cell. The
// missing blocks might fill any hole, so its holes can all be walked over.
func (t *terrain) around(centre cell, size, columns int) *terrain {
	gap := func(at cell) int {
		down, across := t.squares[at]/columns-t.squares[centre]/columns, t.squares[at]%columns-t.squares[centre]%columns
		return down*down + across*across
	}
	part := *t
	part.blocks = slices.SortedStableFunc(slices.Values(t.blocks), func(a, b cell) int { return cmp.Compare(gap(a), gap(b)) })[:size]
	part.partial, part.bottomless, part.holes = true, t.holes, false
	return &part
}
