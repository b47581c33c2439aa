package fess

import (
	"slices"

	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/solver/deadlock"
	"doubloon/model/blox/internal/solver/maze"
)

const noNode = -1

// node is a position of a tree, and the move that led to it.
type node struct {
	parent int32
	cell   int32 // of the feature space
	weight int32 // the sum of the weights of the moves from the root
	queued int32 // how many of its moves the batches have queued
	learnt int32 // how many deadlock patterns it has been checked against
	step
	dead, solved bool
}

// tree holds the positions that one search has reached by pushing or by pulling.
// Each step takes the lightest move from the next cell of the feature space.
type tree struct {
	mode         maze.Mode
	repeatAdvice bool
	heatBands    bool
	position     *maze.Position
	successor    *maze.Position // on which advice is tested
	evaluator    *evaluator
	detector     *deadlock.Detector
	advice       advice
	batcher      batcher
	repeats      repeats
	novelty      *novelty // nil unless the strategy asks for it
	probeWork    int
	space        *space
	seen         *maze.Table
	nodes        []node // by their numbers in seen
}

func newTree(g *maze.Grid, m maze.Mode, detector *deadlock.Detector, order *plan, strategy Strategy) *tree {
	p := maze.NewPosition(g)
	t := &tree{
		mode: m, repeatAdvice: strategy.RepeatAdvice, heatBands: strategy.HeatBands,
		position: p, successor: maze.NewPosition(g),
		evaluator: newEvaluator(p, m, detector.Nearest, order, strategy), detector: detector,
		repeats: repeats{strategy.Context, map[uint64]uint32{}}, space: newSpace(), seen: maze.NewTable(p.KeySize()),
	}
	if strategy.Novelty {
		t.novelty = &novelty{map[sighting]struct{}{}}
	}
	return t
}

func (t *tree) work() int { return t.position.Work + t.successor.Work + t.probeWork }

func (t *tree) bytes() int {
	const perNode, perRepeat = 28, 32
	bytes := t.seen.Bytes() + perNode*cap(t.nodes) +
		perRepeat*len(t.repeats.counts) + t.space.bytes() + t.detector.Bytes()
	if t.novelty != nil {
		bytes += t.novelty.bytes()
	}
	return bytes
}

// step tries one move, and returns the node that it added, if any.
func (t *tree) step() (number int32, added bool) {
	p := t.position
	priority, c := t.space.take()
	p.Work += 10
	if t.provedDead(c.parent) {
		return 0, false
	}
	if c.last {
		c.last = false
		p.Load(t.seen.Key(c.parent))
		p.ComputeKey()
		t.queueBatch(c.parent, t.evaluator.successors(t.evaluator.measure()))
	}
	p.LoadMoved(t.seen.Key(c.parent), c.from, c.to, c.player)
	if t.postponed(priority, c) || t.detector.Matches(p, c.to) {
		return 0, false
	}
	return t.visit(node{parent: c.parent, step: c.step, weight: weightOf(priority)})
}

// provedDead checks a node against the patterns that were learnt since it was added.
func (t *tree) provedDead(number int32) bool {
	n, learnt := &t.nodes[number], int32(t.detector.Learnt())
	if !n.dead && n.learnt < learnt {
		t.position.Load(t.seen.Key(number))
		n.dead, n.learnt = t.detector.MatchesSince(t.position, int(n.learnt)), learnt
	}
	return n.dead
}

// postponed queues a move again, with more weight, if it has been repeated since it was queued.
func (t *tree) postponed(priority uint64, c candidate) bool {
	if t.repeats.context == 0 || c.advised && t.repeatAdvice {
		return false
	}
	cell := t.nodes[c.parent].cell
	signature := t.repeats.signature(t.position, cell, c.step)
	penalty := t.repeats.penalty(signature)
	if penalty <= c.penalty {
		t.repeats.note(signature)
		return false
	}
	weight := weightOf(priority) + int32(penalty-c.penalty)
	c.penalty = penalty
	t.space.add(cell, priorityOf(weight, priority), c)
	return true
}

// visit adds the current position as node n and queues its moves, unless it is
// already known or deadlocked.
func (t *tree) visit(n node) (number int32, added bool) {
	key := t.position.ComputeKey()
	if _, known := t.seen.Find(key); known || t.detector.Deadlocked(t.position, n.to) || t.probe() {
		return 0, false
	}
	number, _ = t.seen.Add(key)
	here := t.evaluator.measure()
	if t.heatBands {
		here.heatBand = int16(here.heat / heatPerBand)
	}
	n.cell, n.learnt, n.solved = t.space.cellAt(here.coordinates), int32(t.detector.Learnt()), here.distance == 0
	if t.novelty != nil {
		n.weight = t.novelty.weigh(t.position, n.cell, n.to, n.weight)
	}
	t.nodes = append(t.nodes, n)
	moves := t.evaluator.successors(here)
	t.advice.choose(&here, moves, func(m *move) bool { return t.queueAdvice(number, m) })
	t.queueBatch(number, moves)
	return number, true
}

// probe looks for a deadlocked crowd in the current position, if that stays within its share
// of the work. A deadlock in which the search spends its time is soon hit upon.
func (t *tree) probe() (deadlocked bool) {
	const firstAfter, share = 2_000_000, 16
	if t.probeWork >= (t.work()-firstAfter)/share {
		return false
	}
	deadlocked, work := t.detector.Probe(t.position)
	t.probeWork += work
	return deadlocked
}

// queueAdvice reports false if the move leads to a deadlock.
func (t *tree) queueAdvice(number int32, m *move) bool {
	p, n := t.successor, &t.nodes[number]
	p.LoadMoved(t.seen.Key(number), m.from, m.to, m.player)
	if t.detector.Matches(p, m.to) {
		return false
	}
	if _, known := t.seen.Find(p.ComputeKey()); known {
		return true
	}
	if t.detector.Deadlocked(p, m.to) {
		return false
	}
	t.space.add(n.cell, priorityOf(n.weight, m.rank), candidate{parent: number, step: m.step, advised: true})
	return true
}

func (t *tree) queueBatch(number int32, moves []move) {
	n := &t.nodes[number]
	batch := t.batcher.next(t.position.Grid, moves, int(n.queued))
	n.queued += int32(len(batch))
	for i, next := range batch {
		m, last := &moves[next.index()], i == len(batch)-1 && int(n.queued) < len(moves)
		if m.state == untested || last {
			t.space.add(n.cell, priorityOf(n.weight+next.weight(), m.rank),
				candidate{parent: number, step: m.step, last: last})
		}
	}
}

// path lists the shifts from the root to a node, as pushes.
func (t *tree) path(number int32) []board.Push {
	var parts [][]board.Push
	for n := t.nodes[number]; n.parent != noNode; n = t.nodes[n.parent] {
		t.position.Load(t.seen.Key(n.parent))
		t.position.ComputeKey()
		parts = append(parts, t.evaluator.macros.Pushes(n.from, n.to, n.player))
	}
	slices.Reverse(parts)
	return slices.Concat(parts...)
}
