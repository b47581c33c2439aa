package fess

import (
	"slices"

	"doubloon/model/blox/internal/solver/maze"
)

// sinkBlocks finds the sink: the cell beside the goals to which most blocks can
// be pushed even when all goals are full. It lists those blocks, or all blocks if
// there is no such cell.
func sinkBlocks(g *maze.Grid) (blocks []maze.Cell) {
	reach := maze.NewReach(g, maze.Forward)
	reach.Fix(g.Goals)
	for sink := range maze.Cell(g.Size()) {
		if !slices.ContainsFunc(g.Next[sink][:], func(at maze.Cell) bool { return g.IsGoal[at] }) {
			continue
		}
		distances := reach.Distances(sink)
		found := slices.DeleteFunc(slices.Clone(g.Blocks), func(at maze.Cell) bool {
			return distances[at] == maze.Infinite
		})
		if len(found) > len(blocks) {
			blocks = found
		}
	}
	if blocks == nil {
		return g.Blocks
	}
	return blocks
}
