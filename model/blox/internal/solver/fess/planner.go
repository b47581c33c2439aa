package fess

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"doubloon/model/blox/internal/solver/maze"
)

// planner finds a packing order by a small feature space search of its own. It
// starts from the solved board and pulls the blocks off the goals, and a block
// that reaches a source leaves the board. Read backward, that is a way to fill
// the goals. A block that must step aside for another becomes a parking stage.
type planner struct {
	position *maze.Position
	macros   *maze.Macros
	sources  []maze.Cell
	useOnce  bool // each source takes only one block
	parkFar  bool
	order    []int32 // by cell: a block with a lower number leaves sooner
	remote   []int32 // by cell: a source with a higher number is used sooner

	space *space
	seen  *maze.Table
	nodes []planNode // by their numbers in seen
	best  int32
	open  []bool // by cell: a block may leave the board here
}

type planNode struct {
	parent int32
	source maze.Cell // where a block left the board on the way here, if one did
	score  uint64
}

func newPlanner(g *maze.Grid, strategy Strategy) *planner {
	p := maze.NewPosition(g)
	r := &planner{
		position: p, sources: g.Blocks, useOnce: true, parkFar: strategy.ParkFar,
		space: newSpace(), seen: maze.NewTable(p.KeySize()), open: make([]bool, g.Size()),
	}
	if strategy.Packing == FromSink {
		r.sources, r.useOnce = sinkBlocks(g), false
	}
	r.order, r.remote = maze.NewReach(g, maze.Backward).Distances(r.sources...), g.Distances(maze.Forward, g.Goals...)
	r.macros = maze.NewMacros(p, maze.Backward, slices.Clone(r.order))
	if strategy.Seed != 0 {
		const spread = 8
		random := rand.New(rand.NewPCG(strategy.Seed, 1))
		for at := range r.order {
			r.order[at] += random.Int32N(spread)
			r.remote[at] += random.Int32N(spread)
		}
	}
	for _, player := range p.Ends() {
		p.Player = player
		r.visit(planNode{parent: noNode}, 0)
	}
	return r
}

// done reports whether the planner has emptied the board, or should settle for what it has.
func (r *planner) done() bool {
	const mostWork = 10_000_000
	return len(r.position.Blocks) == 0 || r.space.size == 0 || r.position.Work > mostWork
}

func (r *planner) step() {
	priority, c := r.space.take()
	n := planNode{parent: c.parent}
	if c.advised { // the block leaves the board
		n.source, c.to = c.to, maze.Wall
	}
	r.position.LoadMoved(r.seen.Key(c.parent), c.from, c.to, c.player)
	r.visit(n, weightOf(priority))
}

func (r *planner) visit(n planNode, weight int32) {
	p := r.position
	number, added := r.seen.Add(p.ComputeKey())
	if !added {
		return
	}
	// Here packed counts the blocks that have left, and joins those still on goals.
	var here features
	here.packed, here.rooms = int16(len(p.Goals)-len(p.Blocks)), int16(p.CountRooms())
	for _, at := range p.Blocks {
		here.joins += count(p.IsGoal[at])
	}
	n.score = here.score()
	r.nodes = append(r.nodes, n)
	if n.score < r.nodes[r.best].score {
		r.best = number
	}
	r.findOpenSources(n)
	for _, block := range p.Blocks {
		moves := r.macros.Of(block)
		exit, found := r.exit(block, moves)
		if !found {
			r.queueParking(number, weight, here, moves)
			continue
		}
		next := here
		next.packed, next.joins, next.distance = here.packed+1, 0, r.order[block]
		next.rooms += int16(1 - r.macros.Divides(block))
		r.space.add(r.space.cellAt(here.coordinates), priorityOf(weight, next.score()),
			candidate{parent: number, step: exit, advised: true})
	}
}

// queueParking queues the moves of a block that cannot leave yet. Its best move
// is free if it improves the position, and then come its single pulls.
func (r *planner) queueParking(number, weight int32, here features, moves []maze.Macro) {
	isGoal, cell := r.position.IsGoal, r.space.cellAt(here.coordinates)
	var best features
	var bestStep step
	for i, move := range moves {
		next, s := here, step{move.From, move.To, move.Player}
		next.rooms += move.Rooms
		next.joins += count(isGoal[move.To]) - count(isGoal[move.From])
		next.heat, next.distance = int32(move.Joins), int32(move.Shifts)
		if r.parkFar {
			next.distance = int32(len(isGoal)) - r.remote[move.To]
		}
		if i == 0 || next.score() < best.score() {
			best, bestStep = next, s
		}
		r.space.add(cell, priorityOf(weight+1+int32(count(move.Shifts > 1)), next.score()),
			candidate{parent: number, step: s})
	}
	if len(moves) > 0 {
		r.space.add(cell, priorityOf(weight+int32(count(best.score() >= here.score())), best.score()),
			candidate{parent: number, step: bestStep})
	}
}

// findOpenSources sets open for a node. A block that starts on a goal is there
// before any other arrives, so sources on goals open only after all the others.
func (r *planner) findOpenSources(n planNode) {
	isGoal := r.position.IsGoal
	for _, at := range r.sources {
		r.open[at] = true
	}
	for ; r.useOnce && n.parent != noNode; n = r.nodes[n.parent] {
		r.open[n.source] = false
	}
	if slices.ContainsFunc(r.sources, func(at maze.Cell) bool { return r.open[at] && !isGoal[at] }) {
		for _, at := range r.sources {
			r.open[at] = r.open[at] && !isGoal[at]
		}
	}
}

// exit is the move that takes a block to the most remote open source.
func (r *planner) exit(block maze.Cell, moves []maze.Macro) (exit step, found bool) {
	for _, move := range moves {
		if r.open[move.To] && (!found || r.remote[move.To] > r.remote[exit.to]) {
			exit, found = step{block, move.To, move.Player}, true
		}
	}
	if !found && r.open[block] {
		return step{block, block, r.position.Player}, true
	}
	return exit, found
}

// stages is the best packing order so far. Blocks that the planner could not
// take off the board come first, the farthest from a source before the others.
func (r *planner) stages() (stages [][]maze.Cell) {
	p := r.position
	p.Load(r.seen.Key(r.best))
	left := slices.SortedStableFunc(slices.Values(p.Blocks), func(a, b maze.Cell) int {
		return cmp.Compare(r.order[b], r.order[a])
	})
	for i := range left {
		stages = append(stages, left[:i])
	}
	for number := r.best; number != noNode; number = r.nodes[number].parent {
		p.Load(r.seen.Key(number))
		stages = append(stages, slices.Clone(p.Blocks))
	}
	return stages
}
