package optimizer

import (
	"bytes"
	"context"
	"encoding/binary"
	"math"
	"slices"

	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/solver/maze"
	"doubloon/model/internal/memory"
)

// mostBytes bounds the states of one search.
const mostBytes = 200 << 20

// search is Dijkstra's algorithm over the positions of a vicinity. An edge is a
// walk and the push at its end.
type search struct {
	position       *maze.Position
	walker         *walker
	start          maze.Key // of the level
	hashes         []uint64 // by cell
	nearest        []int32
	neighbourhoods []neighbourhood // by cell
	workLimit      int

	vicinity vicinity
	seen     *maze.Table // the hash of the blocks, and the player
	states   []state     // by their numbers in seen
	keys     []byte      // of the states that were expanded
	buckets  [][]int32   // the states to expand, by their moves
}

type state struct {
	hash   uint64
	cost   cost
	parent int32
	key    int32 // its place in keys
	push   push
}

const stateKeySize = 10

func newSearch(g *maze.Grid) *search {
	p := maze.NewPosition(g)
	return &search{
		position: p, walker: newWalker(p), start: slices.Clone(p.ExactKey()),
		hashes: cellHashes(g), nearest: g.Distances(maze.Forward, g.Goals...),
		neighbourhoods: make([]neighbourhood, g.Size()), workLimit: math.MaxInt, seen: maze.NewTable(stateKeySize),
	}
}

func (s *search) stopped(ctx context.Context) bool {
	return s.position.Work > s.workLimit || ctx.Err() != nil
}

// shorten looks for cheaper pushes with the same effect as a stretch.
func (s *search) shorten(ctx context.Context, t *stretch, r reach) (pushes []push, found bool) {
	if !s.fillVicinity(t, r) {
		return nil, false
	}
	mostStates := memory.Budget(mostBytes) / (80 + len(t.start))
	limit := t.costs[len(t.pushes)]
	s.reset(t, limit.moves())
	for moves := range s.buckets {
		for _, number := range s.buckets[moves] {
			if s.stopped(ctx) || len(s.states) > mostStates {
				return s.bestShortcut(t)
			}
			if s.states[number].cost.moves() < moves {
				continue // it was reached again by a shorter way
			}
			s.load(number)
			if number > 0 && s.states[number].cost < limit && s.atEnd(t) {
				return s.path(number), true
			}
			s.expand(number, limit)
		}
	}
	return nil, false
}

func (s *search) reset(t *stretch, mostMoves int) {
	s.seen.Clear()
	s.seen.Add(stateKey(new([stateKeySize]byte), 0, maze.Wall))
	s.states, s.keys = append(s.states[:0], state{}), append(s.keys[:0], t.start...)
	s.buckets = slices.Grow(s.buckets[:0], mostMoves+1)[:mostMoves+1]
	for i := range s.buckets {
		s.buckets[i] = s.buckets[i][:0]
	}
	s.buckets[0] = append(s.buckets[0], 0)
}

func stateKey(buffer *[stateKeySize]byte, hash uint64, player maze.Cell) maze.Key {
	binary.LittleEndian.PutUint64(buffer[:], hash)
	binary.LittleEndian.PutUint16(buffer[8:], uint16(player))
	return buffer[:]
}

// load sets the position to a state, and keeps its key for the state's successors.
func (s *search) load(number int32) {
	p, n := s.position, &s.states[number]
	parent := s.keys[s.states[n.parent].key:][:p.KeySize()]
	if number == 0 {
		p.Load(parent)
		return
	}
	p.LoadShifted(parent, maze.Forward, n.push.block, n.push.toward)
	n.key, s.keys = int32(len(s.keys)), append(s.keys, p.ExactKey()...)
}

func (s *search) atEnd(t *stretch) bool {
	const playerBytes = 2
	key := s.position.ExactKey()
	return bytes.Equal(key[playerBytes:], t.end[playerBytes:]) && (t.last || bytes.Equal(key, t.end))
}

func (s *search) expand(number int32, limit cost) {
	p, from := s.position, s.states[number]
	s.walker.explore(maze.Wall)
	p.Work += 4 * len(p.Blocks)
	var buffer [stateKeySize]byte
	for _, block := range p.Blocks {
		for _, toward := range board.Directions {
			to, behind := p.Shift(maze.Forward, block, toward)
			if s.walker.steps[behind] == unreached || s.nearest[to] == maze.Infinite || p.Cells[to] == maze.Block {
				continue
			}
			next := state{
				hash: from.hash + s.hashes[to] - s.hashes[block],
				cost: from.cost + pushCost(s.walker.steps[behind]), parent: number, push: push{block, toward},
			}
			if next.cost < limit && s.vicinity.has(next.hash) {
				s.relax(stateKey(&buffer, next.hash, block), next)
			}
		}
	}
}

func (s *search) relax(key maze.Key, next state) {
	number, added := s.seen.Add(key)
	if added {
		s.states = append(s.states, state{cost: math.MaxInt64})
	}
	known, moves := &s.states[number], next.cost.moves()
	if moves < known.cost.moves() {
		s.buckets[moves] = append(s.buckets[moves], number)
	}
	if next.cost < known.cost {
		*known = next
	}
}

// bestShortcut is what an unfinished search has to show: the way to that
// position of the stretch at which it saves most, and the stretch from there on.
func (s *search) bestShortcut(t *stretch) (pushes []push, found bool) {
	var buffer [stateKeySize]byte
	var saved cost
	for i, last := range t.pushes {
		number, reached := s.seen.Find(stateKey(&buffer, t.hashes[i+1], last.block))
		if reached && t.costs[i+1]-s.states[number].cost > saved {
			saved, pushes = t.costs[i+1]-s.states[number].cost, slices.Concat(s.path(number), t.pushes[i+1:])
		}
	}
	return pushes, saved > 0
}

func (s *search) path(number int32) (pushes []push) {
	for ; number > 0; number = s.states[number].parent {
		pushes = append(pushes, s.states[number].push)
	}
	slices.Reverse(pushes)
	return pushes
}
