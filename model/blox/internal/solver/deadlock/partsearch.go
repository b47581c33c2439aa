package deadlock

import (
	"slices"

	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/solver/maze"
)

// partSearch tries to prove that a few blocks are deadlocked: those around a corral,
// or a crowd. Taking a block off the board can only make a position easier, so after
// each shift it drops the blocks that have got free. If it can never get all the
// rest on targets, the original position cannot be won either.
type partSearch struct {
	mode     maze.Mode
	nearest  []int32
	position *maze.Position
	corrals  *maze.Corrals
	freeze   *Freeze
	patterns *patterns
	keep     func(*partSearch) []maze.Cell // the blocks that are not yet free

	known  *maze.Table // the positions of all searches so far
	states []state
	round  int32 // numbers the searches

	open   [mostCorralBlocks + 1][]int32 // by the number of blocks
	seen   []int32
	shifts []shift
	kept   []maze.Cell
	mark   []bool
}

// mostCorralBlocks is the most blocks that are worth a search.
const mostCorralBlocks = 12

type state struct {
	verdict verdict
	round   int32 // the last search that came here
	parent  int32
}

type verdict uint8

const (
	unknown verdict = iota
	dead
	alive
	tooHard // a search from here ran out of positions
)

type shift struct {
	block  maze.Cell
	toward board.Direction
}

func newPartSearch(
	g *maze.Grid, m maze.Mode, nearest []int32, learnt *patterns, keep func(*partSearch) []maze.Cell,
) *partSearch {
	part := *g
	part.Partial = true
	p := maze.NewPosition(&part)
	return &partSearch{
		mode: m, nearest: nearest, position: p, corrals: maze.NewCorrals(p, nearest), freeze: NewFreeze(m, nearest),
		patterns: learnt, keep: keep, known: maze.NewTable(p.KeySize()), mark: make([]bool, g.Size()),
	}
}

// deadlocked reports whether it can prove a deadlock within so many positions.
func (s *partSearch) deadlocked(blocks []maze.Cell, player maze.Cell, limit int) bool {
	const mostKnownBytes = 8 << 20
	if s.known.Len()*(s.position.KeySize()+32) > mostKnownBytes {
		s.known.Clear()
		s.states = s.states[:0]
	}
	s.round++
	s.seen = s.seen[:0]
	for i := range s.open {
		s.open[i] = s.open[i][:0]
	}
	s.position.Arrange(blocks, player)
	if s.visit(-1) {
		return false
	}
	for number, more := s.take(); more; number, more = s.take() {
		if s.states[s.seen[0]].verdict == tooHard || len(s.seen) > limit {
			s.states[s.seen[0]].verdict = tooHard
			return false
		}
		if s.expand(number) {
			for ; number >= 0; number = s.states[number].parent {
				s.states[number].verdict = alive
			}
			return false
		}
	}
	for _, number := range s.seen {
		s.states[number].verdict = dead
	}
	return true
}

func (s *partSearch) bytes() int { return s.known.Bytes() + 12*cap(s.states) }

// take returns the newest of the open positions with the fewest blocks.
func (s *partSearch) take() (number int32, found bool) {
	for i, stack := range &s.open {
		if last := len(stack) - 1; last >= 0 {
			s.open[i] = stack[:last]
			return stack[last], true
		}
	}
	return 0, false
}

// expand visits the successors of a position, and reports whether one is alive.
func (s *partSearch) expand(number int32) bool {
	p := s.position
	p.Load(s.known.Key(number))
	p.ComputeKey()
	movable := p.Blocks
	if s.mode == maze.Forward {
		p.CountRooms()
		movable = s.corrals.Movable()
	}
	s.shifts = s.shifts[:0]
	for _, block := range movable {
		for _, toward := range board.Directions {
			if s.nearest[p.Next[block][toward]] < maze.Infinite && p.CanShift(s.mode, block, toward) {
				s.shifts = append(s.shifts, shift{block, toward})
			}
		}
	}
	for _, next := range s.shifts {
		p.LoadShifted(s.known.Key(number), s.mode, next.block, next.toward)
		if s.patterns.matchAt(p, p.Next[next.block][next.toward]) || len(s.freeze.Stuck(p)) > 0 {
			continue
		}
		if s.visit(number) {
			return true
		}
	}
	return false
}

// visit adds the current position to the search, and reports whether it is alive.
func (s *partSearch) visit(parent int32) bool {
	p := s.position
	key := p.ComputeKey()
	kept := s.keep(s)
	if !s.anyOffTarget(kept) {
		return true
	}
	if len(kept) < len(p.Blocks) {
		p.Arrange(kept, p.Player)
		key = p.ComputeKey()
	}
	number, added := s.known.Add(key)
	if added {
		s.states = append(s.states, state{})
	}
	known := &s.states[number]
	if known.verdict != alive && known.verdict != dead && known.round != s.round {
		known.round, known.parent = s.round, parent
		s.seen, s.open[len(kept)] = append(s.seen, number), append(s.open[len(kept)], number)
	}
	return known.verdict == alive
}

// aroundCorrals lists the blocks next to a cell that the player cannot reach,
// and the blocks next to those.
func (s *partSearch) aroundCorrals() []maze.Cell {
	p := s.position
	s.kept = s.kept[:0]
	for _, block := range p.Blocks {
		for _, near := range &p.Next[block] {
			if p.Cells[near] == maze.Empty && p.Room[near] != maze.PlayersRoom {
				s.kept, s.mark[block] = append(s.kept, block), true
				break
			}
		}
	}
	for _, block := range s.kept {
		for _, near := range &p.Next[block] {
			if p.Cells[near] == maze.Block && !s.mark[near] {
				s.kept, s.mark[near] = append(s.kept, near), true
			}
		}
	}
	for _, block := range s.kept {
		s.mark[block] = false
	}
	return s.kept
}

func (s *partSearch) anyOffTarget(blocks []maze.Cell) bool {
	return slices.ContainsFunc(blocks, func(at maze.Cell) bool { return s.nearest[at] > 0 })
}
