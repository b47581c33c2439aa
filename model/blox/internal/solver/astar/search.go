// Package astar is a weighted A* search that moves one block one step at a time.
// It is fast on small boards, and the only search for Blox rules.
package astar

import (
	"context"
	"slices"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/solver/deadlock"
	"doubloon/model/blox/internal/solver/maze"
)

// heuristicWeight is the weight of the estimate against the pushes already made.
// A higher weight finds longer solutions and is hardly faster.
const heuristicWeight = 3

const noNode = -1

// node is a position that the search has seen, and the shift that led to it.
type node struct {
	parent int32
	depth  int32
	block  maze.Cell
	toward board.Direction
	mode   maze.Mode
}

// Search looks for pushes that win. It runs forward from the start and, where
// blocks stay on their goals, backward from the solved board too, until the two
// meet. A heuristic says which candidates look best, and a frontier which comes
// next. Only positions that cannot be won are pruned, so an empty frontier proves
// that there is no solution.
type Search struct {
	position   *maze.Position
	corrals    *maze.Corrals
	freeze     *deadlock.Freeze
	heuristics [2]*heuristic // by mode
	frontiers  [2]frontier
	seen       *maze.Table
	nodes      []node // by their numbers in seen

	tried  int
	solved bool
	pushes []board.Push
}

// New prepares a search from the start of a grid.
func New(g *maze.Grid) *Search {
	const tableSize = 4 << 20
	p, h := maze.NewPosition(g), newHeuristic(g, maze.Forward, g.Goals, tableSize)
	s := &Search{
		position: p, corrals: maze.NewCorrals(p, h.nearest), freeze: deadlock.NewFreeze(maze.Forward, h.nearest),
		heuristics: [2]*heuristic{maze.Forward: h}, seen: maze.NewTable(p.KeySize()),
		frontiers: [2]frontier{{byFeatures: map[features]*queue{}}, {byFeatures: map[features]*queue{}}},
	}
	s.visit(node{parent: noNode})
	if g.Holes || g.Partial || s.solved {
		return s
	}
	if ends := p.Ends(); len(ends) <= maze.MostEnds {
		s.heuristics[maze.Backward] = newHeuristic(g, maze.Backward, g.Blocks, tableSize)
		for _, player := range ends {
			p.Player = player
			s.visit(node{parent: noNode, mode: maze.Backward})
		}
	}
	return s
}

// Try continues the search until it has an answer, its memory is spent, or the
// number of candidates tried since the start reaches patience.
func (s *Search) Try(ctx context.Context, patience int) model.Verdict {
	budget := maze.MemoryBudget()
	for s.Verdict() == model.GaveUp && s.tried < patience && s.Bytes() <= budget && ctx.Err() == nil {
		s.Step()
	}
	return s.Verdict()
}

// Verdict is [model.GaveUp] for as long as the search has no answer.
func (s *Search) Verdict() model.Verdict {
	switch {
	case s.solved:
		return model.Solved
	case s.frontiers[maze.Forward].size == 0,
		s.heuristics[maze.Backward] != nil && s.frontiers[maze.Backward].size == 0:
		return model.Unsolvable
	default:
		return model.GaveUp
	}
}

// Pushes is the solution, once there is one.
func (s *Search) Pushes() []board.Push { return s.pushes }

// Positions counts the positions seen so far.
func (s *Search) Positions() int { return len(s.nodes) }

// Work is the effort so far, as in [maze.Position.Work].
func (s *Search) Work() int { return s.position.Work }

// Bytes estimates the memory in use.
func (s *Search) Bytes() int {
	const perNode, perCandidate = 12, 20
	return s.seen.Bytes() + perNode*cap(s.nodes) +
		perCandidate*(s.frontiers[maze.Forward].size+s.frontiers[maze.Backward].size)
}

// Step tries one candidate. The search must have no answer yet.
func (s *Search) Step() {
	m := maze.Forward
	if s.heuristics[maze.Backward] != nil && s.tried%2 == 1 {
		m = maze.Backward
	}
	s.tried++
	s.position.Work += 60
	c := s.frontiers[m].take()
	s.position.LoadShifted(s.seen.Key(c.parent), m, c.block, c.toward)
	s.visit(node{parent: c.parent, depth: s.nodes[c.parent].depth + 1, block: c.block, toward: c.toward, mode: m})
}

// visit records the current position as node n and expands it, unless it is
// deadlocked, already known or the end of the search.
func (s *Search) visit(n node) {
	p, h := s.position, s.heuristics[n.mode]
	if n.mode == maze.Forward && len(s.freeze.Stuck(p)) > 0 {
		return
	}
	number, added := s.seen.Add(p.ComputeKey())
	if !added {
		if s.nodes[number].mode != n.mode {
			s.finish(n, s.nodes[number])
		}
		return
	}
	s.nodes = append(s.nodes, n)
	offTarget := h.offTarget(p)
	if n.mode == maze.Forward && offTarget == 0 {
		s.finish(n)
	} else if left := h.estimate(p); left < maze.Infinite {
		s.expand(n, left, features{offTarget, p.CountRooms()})
	}
}

func (s *Search) expand(n node, left int32, group features) {
	p, h, frontier := s.position, s.heuristics[n.mode], &s.frontiers[n.mode]
	queue := frontier.queueFor(group)
	movable := p.Blocks
	if n.mode == maze.Forward {
		movable = s.corrals.Movable()
	}
	for _, from := range movable {
		index, _ := slices.BinarySearch(p.Blocks, from)
		for _, toward := range board.Directions {
			if !p.CanShift(n.mode, from, toward) {
				continue
			}
			if change := h.change(p, index, p.Next[from][toward]); change < maze.Infinite {
				frontier.add(queue, n.depth+heuristicWeight*(left+change),
					candidate{int32(len(s.nodes) - 1), from, toward})
			}
		}
	}
}

// finish joins the paths that lead to the same position, one of each mode at most.
func (s *Search) finish(ends ...node) {
	var paths [2][]board.Push
	for _, n := range ends {
		for ; n.parent != noNode; n = s.nodes[n.parent] {
			paths[n.mode] = append(paths[n.mode], s.position.Push(n.mode, n.block, n.toward))
		}
	}
	slices.Reverse(paths[maze.Forward])
	s.solved, s.pushes = true, slices.Concat(paths[maze.Forward], paths[maze.Backward])
}
