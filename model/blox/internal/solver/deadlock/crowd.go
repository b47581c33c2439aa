package deadlock

import (
	"cmp"
	"slices"

	"doubloon/model/blox/internal/solver/maze"
)

const (
	crowdGap   = 4 // the greatest distance at which two blocks still belong to one crowd
	crowdSizes = 4 // from two blocks up
)

// Probe tests one crowd of a position alone: a block and its nearest neighbours, another
// at each call. A crowd can be deadlocked without closing a corral, as when two blocks
// each bar the other's only way. Nothing else sees that, and a search would go on
// trying every arrangement of the other blocks. It reports the work that it has done.
func (d *Detector) Probe(p *maze.Position) (deadlocked bool, work int) {
	const fewestBlocks, mostPositions = 2, 200
	d.probes++
	centre, size := p.Blocks[d.probes/crowdSizes%len(p.Blocks)], fewestBlocks+d.probes%crowdSizes
	if d.Nearest[centre] == 0 || size >= len(p.Blocks) {
		return false, 0
	}
	d.blocks = append(d.blocks[:0], p.Blocks...)
	slices.SortStableFunc(d.blocks, func(a, b maze.Cell) int { return cmp.Compare(p.Gap(a, centre), p.Gap(b, centre)) })
	d.blocks = d.blocks[:size]
	if deadlocked = d.crowds.deadlocked(d.blocks, p.Player, mostPositions); deadlocked {
		d.learn(d.crowds, p.Player)
	}
	work, d.crowds.position.Work = d.crowds.position.Work+4*len(p.Blocks), 0
	return deadlocked, work
}

// inCrowds lists the blocks that have another nearby.
func (s *partSearch) inCrowds() []maze.Cell {
	p := s.position
	s.kept = s.kept[:0]
	for _, block := range p.Blocks {
		if slices.ContainsFunc(p.Blocks, func(other maze.Cell) bool {
			return other != block && p.Gap(block, other) <= crowdGap
		}) {
			s.kept = append(s.kept, block)
		}
	}
	return s.kept
}
