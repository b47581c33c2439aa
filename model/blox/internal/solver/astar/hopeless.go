package astar

import (
	"slices"

	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/solver/deadlock"
	"doubloon/model/blox/internal/solver/maze"
)

// Hopeless reports whether a search would find nothing to try in the start position.
func Hopeless(g *maze.Grid) bool {
	const tableSize = 1 << 16 // this runs between two frames
	p, h := maze.NewPosition(g), newHeuristic(g, maze.Forward, g.Goals, tableSize)
	p.ComputeKey()
	canPush := func(from maze.Cell) bool {
		return slices.ContainsFunc(board.Directions[:], func(toward board.Direction) bool {
			return p.CanShift(maze.Forward, from, toward) && h.nearest[g.Next[from][toward]] < maze.Infinite
		})
	}
	stuck := deadlock.NewFreeze(maze.Forward, h.nearest).Stuck(p)
	return h.offTarget(p) > 0 &&
		(len(stuck) > 0 || h.estimate(p) == maze.Infinite || !slices.ContainsFunc(p.Blocks, canPush))
}
