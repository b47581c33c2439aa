// Package deadlock recognises positions that cannot be won. Every test in it is
// a proof: it may miss a deadlock, but never reports one that is not there.
package deadlock

import (
	"slices"

	"doubloon/model/blox/internal/solver/maze"
)

// Detector runs all the tests under Sokoban rules, the cheapest first, and
// learns a pattern from each deadlock that took a search to prove.
type Detector struct {
	// Nearest is the distance from each cell to the nearest target. It is
	// infinite on dead cells.
	Nearest []int32

	freeze    *Freeze
	bipartite *bipartite
	patterns  *patterns
	search    *partSearch // of corrals
	crowds    *partSearch
	probes    int

	shared int // how many of the patterns the other detectors know

	rooms         []int
	blocks, fewer []maze.Cell
	member        []bool
}

// NewDetector makes a detector for a search in the given mode.
func NewDetector(g *maze.Grid, m maze.Mode) *Detector {
	d := &Detector{
		Nearest:   maze.NewReach(g, m).Distances(g.Targets(m)...),
		bipartite: newBipartite(g, m), patterns: newPatterns(g), member: make([]bool, g.Size()),
	}
	d.freeze = NewFreeze(m, d.Nearest)
	d.search = newPartSearch(g, m, d.Nearest, d.patterns, (*partSearch).aroundCorrals)
	d.crowds = newPartSearch(g, m, d.Nearest, d.patterns, (*partSearch).inCrowds)
	return d
}

// Learnt is the number of patterns so far.
func (d *Detector) Learnt() int { return len(d.patterns.all) }

// MatchesSince reports whether p holds a pattern that is newer than the first so many.
func (d *Detector) MatchesSince(p *maze.Position, learnt int) bool {
	return d.patterns.matchSince(p, learnt)
}

// Matches reports whether the block that has just moved completes a pattern.
func (d *Detector) Matches(p *maze.Position, moved maze.Cell) bool {
	return d.patterns.matchAt(p, moved)
}

// Bytes estimates the memory in use.
func (d *Detector) Bytes() int {
	const perPattern = 150
	return d.search.bytes() + d.crowds.bytes() + d.bipartite.bytes() + d.Learnt()*(perPattern+len(d.member)/8)
}

// Deadlocked tests a position whose key has been computed. It searches only the
// corrals near the block that has just moved, or all if that is [maze.Wall].
func (d *Detector) Deadlocked(p *maze.Position, moved maze.Cell) bool {
	frozen := d.freeze.Frozen(p)
	if d.search.anyOffTarget(frozen) || d.bipartite.deadlocked(p, frozen) {
		return true
	}
	found := slices.ContainsFunc(d.roomsNear(p, moved), func(room int) bool { return d.corralDeadlocked(p, room) })
	p.Work += d.search.position.Work
	d.search.position.Work = 0
	return found
}

// roomsNear lists the rooms, other than the player's, within two steps of a block.
func (d *Detector) roomsNear(p *maze.Position, block maze.Cell) []int {
	d.rooms = d.rooms[:0]
	count := p.CountRooms()
	if block == maze.Wall {
		for room := maze.PlayersRoom + 1; room <= count; room++ {
			d.rooms = append(d.rooms, room)
		}
	}
	for side, near := range &p.Next[block] {
		for _, at := range [...]maze.Cell{
			near, p.Next[near][(side+1)%4], p.Next[near][side], p.Next[near][(side+3)%4],
		} {
			if room := int(p.Room[at]); room > maze.PlayersRoom && !slices.Contains(d.rooms, room) {
				d.rooms = append(d.rooms, room)
			}
		}
	}
	return d.rooms
}

func (d *Detector) corralDeadlocked(p *maze.Position, room int) bool {
	const mostPositions = 60
	d.collect(p, room)
	if len(d.blocks) > mostCorralBlocks || !d.search.deadlocked(d.blocks, p.Player, mostPositions) {
		return false
	}
	d.learn(d.search, p.Player)
	return true
}

// collect lists the blocks around a room and around the small rooms behind those
// blocks, and then the neighbours of them all.
func (d *Detector) collect(p *maze.Position, room int) {
	const smallRoom = 12
	d.blocks = d.blocks[:0]
	d.addAround(p, p.RoomCells(room))
	for _, block := range d.blocks {
		for _, near := range &p.Next[block] {
			other := int(p.Room[near])
			if other > maze.PlayersRoom && other != room && len(p.RoomCells(other)) < smallRoom {
				d.addAround(p, p.RoomCells(other))
			}
		}
	}
	d.addAround(p, d.blocks)
	for _, at := range d.blocks {
		d.member[at] = false
	}
}

func (d *Detector) addAround(p *maze.Position, cells []maze.Cell) {
	for _, at := range cells {
		for _, near := range &p.Next[at] {
			if p.Cells[near] == maze.Block && !d.member[near] {
				d.blocks, d.member[near] = append(d.blocks, near), true
			}
		}
	}
	p.Work += len(cells)
}

// learn drops the blocks that the deadlock does not need, and remembers the rest.
func (d *Detector) learn(search *partSearch, player maze.Cell) {
	const mostPositions = 100
	for i := range slices.Backward(d.blocks) {
		d.fewer = append(append(d.fewer[:0], d.blocks[:i]...), d.blocks[i+1:]...)
		if search.deadlocked(d.fewer, player, mostPositions) {
			d.blocks = slices.Delete(d.blocks, i, i+1)
		}
	}
	p := search.position
	p.Arrange(d.blocks, player)
	d.patterns.add(patternOf(p))
}

// Share teaches each of some detectors what the others have learnt since the last
// call. They must have the same grid and mode, and none may be in use.
func Share(detectors []*Detector) {
	var news []pattern
	for _, d := range detectors {
		news = append(news, d.patterns.all[d.shared:]...)
	}
	for _, d := range detectors {
		for _, learnt := range news {
			d.patterns.add(learnt)
		}
		d.shared = d.Learnt()
	}
}
