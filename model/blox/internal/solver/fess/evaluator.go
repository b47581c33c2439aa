package fess

import "doubloon/model/blox/internal/solver/maze"

// move is a macro move with the features of the position that it leads to.
type move struct {
	step
	features
	rank  uint64 // the score of the features
	opens bool   // the block borders on a room that the player cannot reach
	state moveState
}

type moveState uint8

const (
	untested moveState = iota
	accepted           // an adviser has queued it, or it leads to a known position
	rejected           // it leads to a deadlock
)

// evaluator measures the features of a position, and of all its successors
// without setting them up.
type evaluator struct {
	position *maze.Position
	macros   *maze.Macros
	corrals  *maze.Corrals // nil when pulling
	plan     *plan         // nil if any order will do
	nearest  []int32
	heat     []int32
	moves    []move
}

func newEvaluator(p *maze.Position, m maze.Mode, nearest []int32, order *plan, strategy Strategy) *evaluator {
	e := &evaluator{
		position: p, macros: maze.NewMacros(p, m, nearest),
		plan: order, nearest: nearest, heat: hotspots(p.Grid, m, strategy),
	}
	if m == maze.Forward {
		e.corrals = maze.NewCorrals(p, nearest)
	}
	p.Work += p.Size() * p.Size()
	return e
}

// measure follows [maze.Position.ComputeKey].
func (e *evaluator) measure() (f features) {
	p := e.position
	f.rooms, f.joins = int16(p.CountRooms()), int16(e.macros.Joins())
	for _, at := range p.Blocks {
		f.packed += count(e.nearest[at] == 0)
		f.heat += e.heat[at]
		f.distance += e.nearest[at]
	}
	if e.plan != nil {
		e.plan.load(p)
		f.packed, f.outOfPlan = e.plan.after(maze.Wall, maze.Wall)
	}
	return f
}

// successors follows measure. The moves of each block are listed together, and
// are valid until the next call.
func (e *evaluator) successors(here features) []move {
	p := e.position
	movable := p.Blocks
	if e.corrals != nil {
		movable = e.corrals.Movable()
	}
	e.moves = e.moves[:0]
	for _, block := range movable {
		opens := false
		for _, near := range &p.Next[block] {
			opens = opens || p.Room[near] > maze.PlayersRoom
		}
		macros := e.macros.Of(block)
		for i := range macros {
			macro := &macros[i]
			e.moves = append(e.moves, move{step: step{block, macro.To, macro.Player}, features: here, opens: opens})
			e.update(&e.moves[len(e.moves)-1], macro)
		}
	}
	p.Work += 6 * len(e.moves)
	return e.moves
}

func (e *evaluator) update(m *move, macro *maze.Macro) {
	m.rooms += macro.Rooms
	m.joins = macro.Joins
	m.heat += e.heat[m.to] - e.heat[m.from]
	m.distance += e.nearest[m.to] - e.nearest[m.from]
	if e.plan != nil {
		m.packed, m.outOfPlan = e.plan.after(m.from, m.to)
	} else {
		m.packed += count(e.nearest[m.to] == 0) - count(e.nearest[m.from] == 0)
	}
	m.rank = m.score()
}
