package solver

import (
	"context"
	"slices"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/internal/memory"
)

// greed is how much more the way ahead counts than the way behind. A higher one
// finds longer solutions, hardly sooner.
const greed = 3

const noNode = -1

// node is a position that the search has seen, and the shift that led to it.
type node struct {
	key    key
	parent int32
	depth  int32
	block  cell
	toward board.Direction
	course course
}

// search looks for pushes that win. It runs forward from the start and, where
// blocks stay on their goals, backward from the solved board too, until the two
// meet. A gauge says which leads look best, and a frontier which comes next.
// Only positions that cannot be won are pruned, so running dry is a proof.
type search struct {
	position  *position
	corral    corral
	gauges    [2]*gauge // by course
	frontiers [2]frontier
	nodes     []node
	seen      map[key]int32

	tried  int
	solved bool
	pushes []board.Push
}

func newSearch(t *terrain) *search {
	const tableSize = 4 << 20
	s := &search{position: newPosition(t), seen: map[key]int32{}}
	s.gauges[forward] = newGauge(t, forward, t.goals, tableSize)
	s.corral = corral{position: s.position, nearest: s.gauges[forward].nearest, member: make([]bool, len(t.next))}
	s.frontiers = [2]frontier{{byShape: map[shape]*queue{}}, {byShape: map[shape]*queue{}}}
	s.position.arrange(t.blocks, t.player)
	s.visit(node{parent: noNode})
	if !t.holes && !t.partial && !s.solved {
		s.gauges[backward] = newGauge(t, backward, t.blocks, tableSize)
		s.seedBackward()
	}
	return s
}

// seedBackward starts from every room in which the player could finish.
func (s *search) seedBackward() {
	const mostRooms = 256
	p := s.position
	p.arrange(p.goals, wall)
	p.player = cell(slices.Index(p.cells, empty))
	p.identify()
	if p.countRooms() > mostRooms {
		s.gauges[backward] = nil
		return
	}
	var players []cell
	for _, start := range p.starts[playersRoom:] {
		players = append(players, p.floor[start])
	}
	for _, p.player = range players {
		s.visit(node{parent: noNode, course: backward})
	}
}

// run searches on until it has an answer, or has tried so many leads in all.
func (s *search) run(ctx context.Context, patience int, progress model.Progress) model.Verdict {
	budget := memory.Budget(mostBytes)
	for !s.solved {
		if s.exhausted() {
			return model.Unsolvable
		}
		if ctx.Err() != nil || s.bytes() > budget || s.tried >= patience {
			return model.GaveUp
		}
		if s.advance(); s.tried%s.reportInterval() == 0 {
			progress.Report(model.Plural(len(s.nodes), "Searched {0} position", "Searched {0} positions"))
		}
	}
	return model.Solved
}

// reportInterval is about a tenth of a second's leads, which cost more on a larger board.
func (s *search) reportInterval() int { return 1 + 2_000_000/len(s.position.cells) }

// exhausted reports whether either course has tried everything.
func (s *search) exhausted() bool {
	return s.frontiers[forward].size == 0 || s.gauges[backward] != nil && s.frontiers[backward].size == 0
}

// advance tries one lead. The search is neither solved nor exhausted.
func (s *search) advance() {
	c := forward
	if s.gauges[backward] != nil && s.tried%2 == 1 {
		c = backward
	}
	s.tried++
	l := s.frontiers[c].take()
	parent := &s.nodes[l.parent]
	s.position.follow(parent.key, c, l.block, l.toward)
	s.visit(node{parent: l.parent, depth: parent.depth + 1, block: l.block, toward: l.toward, course: c})
}

// visit looks at the position, which n describes.
func (s *search) visit(n node) {
	p, gauge := s.position, s.gauges[n.course]
	if n.course == forward && p.frozen(gauge.nearest) {
		return
	}
	packed := p.identify()
	if other, seen := s.seen[key(packed)]; seen {
		if s.nodes[other].course != n.course {
			s.finish(n, s.nodes[other])
		}
		return
	}
	astray := gauge.astray(p)
	if n.course == forward && astray == 0 {
		s.finish(n)
		return
	}
	n.key = key(packed)
	s.seen[n.key] = int32(len(s.nodes))
	s.nodes = append(s.nodes, n)
	if left := gauge.measure(p); left < far {
		s.expand(n, left, shape{astray, p.countRooms()})
	}
}

func (s *search) expand(n node, left int32, form shape) {
	p, gauge, frontier := s.position, s.gauges[n.course], &s.frontiers[n.course]
	queue := frontier.queueFor(form)
	movable := p.blocks
	if n.course == forward {
		if fence, found := s.corral.tightest(); found {
			movable = fence
		}
	}
	for _, from := range movable {
		index, _ := slices.BinarySearch(p.blocks, from)
		for _, toward := range board.Directions {
			if !p.canShift(n.course, from, toward) {
				continue
			}
			if change := gauge.change(p, index, p.next[from][toward]); change < far {
				frontier.add(queue, lead{n.depth + greed*(left+change), int32(len(s.nodes) - 1), from, toward})
			}
		}
	}
}

// finish joins the paths that lead to the same position, one of each course at most.
func (s *search) finish(ends ...node) {
	var paths [2][]board.Push
	t := s.position.terrain
	for _, n := range ends {
		for ; n.parent != noNode; n = s.nodes[n.parent] {
			push := board.Push{Block: t.squares[n.block], Toward: n.toward}
			if n.course == backward {
				push = board.Push{Block: t.squares[t.next[n.block][n.toward]], Toward: n.toward.Opposite()}
			}
			paths[n.course] = append(paths[n.course], push)
		}
	}
	slices.Reverse(paths[forward])
	s.solved, s.pushes = true, slices.Concat(paths[forward], paths[backward])
}

// bytes estimates the memory in use, spare capacity included.
func (s *search) bytes() int {
	const perNode, perLead = 96, 16
	return len(s.nodes)*(perNode+len(s.position.packed)) + perLead*(s.frontiers[forward].size+s.frontiers[backward].size)
}
