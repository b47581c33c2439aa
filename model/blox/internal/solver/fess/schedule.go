package fess

import (
	"math/rand/v2"

	"doubloon/model/blox/internal/solver/maze"
)

// schedule counts the blocks that are out of plan. Each stage that is still to
// come needs a block that can get there past the blocks packed before it. The
// blocks that are left over after the best matching would be walled in.
type schedule struct {
	member  [][]bool  // by stage and cell
	options [][]int16 // by cell: the stages to which a block there can be brought

	// Cells with the same options have the same hash, so most moves leave the sum
	// of the hashes as it is, and the answer is already known.
	cellHash, stageHash []uint64
	known               map[uint64]int16
	lastHash            uint64
	lastCount           int16

	position *maze.Position
	hash     uint64
	owner    []maze.Cell // by stage
	tried    []bool
}

func newSchedule(g *maze.Grid, p *plan, earlyOnGoals bool) *schedule {
	s := &schedule{
		member: p.member, options: make([][]int16, g.Size()),
		cellHash: make([]uint64, g.Size()), known: map[uint64]int16{},
		owner: make([]maze.Cell, len(p.stages)), tried: make([]bool, len(p.stages)),
	}
	reach, random := maze.NewReach(g, maze.Forward), rand.NewPCG(1, 1)
	for i, stage := range p.stages {
		s.stageHash = append(s.stageHash, random.Uint64())
		if i == 0 || len(stage) == len(p.stages[i-1]) {
			continue // no new block is needed
		}
		reach.Fix(p.stages[i-1])
		for at, distance := range reach.Distances(stage...) {
			if distance < maze.Infinite && (earlyOnGoals || !g.IsGoal[at]) {
				s.options[at] = append(s.options[at], int16(i))
				s.cellHash[at] = rand.NewPCG(s.cellHash[at], s.stageHash[i]).Uint64()
			}
		}
	}
	return s
}

// load prepares for outOfPlan.
func (s *schedule) load(p *maze.Position) {
	const mostKnown = 1 << 18
	if len(s.known) > mostKnown {
		clear(s.known)
	}
	s.position, s.hash = p, 0
	for _, at := range p.Blocks {
		s.hash += s.cellHash[at]
	}
}

// outOfPlan is the count once a block has moved and a stage is complete.
func (s *schedule) outOfPlan(stage int16, from, to maze.Cell) int16 {
	hash := s.hash + s.cellHash[to] - s.cellHash[from] + s.stageHash[stage]
	if hash == s.lastHash {
		return s.lastCount
	}
	unmatched, found := s.known[hash]
	if !found {
		unmatched = s.match(stage, from, to)
		s.known[hash] = unmatched
	}
	s.lastHash, s.lastCount = hash, unmatched
	return unmatched
}

func (s *schedule) match(stage int16, from, to maze.Cell) (unmatched int16) {
	clear(s.owner)
	for _, at := range s.position.Blocks {
		if at == from {
			at = to
		}
		if !s.member[stage][at] {
			clear(s.tried)
			unmatched += count(!s.assign(at, stage))
		}
	}
	return unmatched
}

// assign gives a block a stage after the one that is done, if need be by finding
// another for that stage's owner.
func (s *schedule) assign(block maze.Cell, done int16) bool {
	s.position.Work += 1 + len(s.options[block])/4
	for _, stage := range s.options[block] {
		if stage > done && s.owner[stage] == maze.Wall {
			s.owner[stage] = block
			return true
		}
	}
	for _, stage := range s.options[block] {
		if stage <= done || s.tried[stage] {
			continue
		}
		s.tried[stage] = true
		if s.assign(s.owner[stage], done) {
			s.owner[stage] = block
			return true
		}
	}
	return false
}
