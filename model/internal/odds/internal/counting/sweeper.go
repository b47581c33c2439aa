package counting

import (
	"context"
	"math/bits"
	"slices"
)

// sums holds, four bits each, what the open clues have been given so far.
type sums [2]uint64

const slots = 32

func (s *sums) at(slot int) int     { return int(s[slot>>4&1] >> (slot & 15 * 4) & 15) }
func (s *sums) add(slot, count int) { s[slot>>4&1] += uint64(count) << (slot & 15 * 4) }

// node stands for all partial layouts with the same sums. It has a weight for
// each number of things from low to high, which start at offset.
type node struct{ low, high, offset int32 }

// edge puts count things in a box.
type edge struct{ from, to, count int32 }

// layer is the sweep of one box: its edges, and the weights that they reach.
type layer struct {
	box             int32
	edges, edgesEnd int
	start, end      int
}

// region is a set of linked boxes that has been swept.
type region struct {
	layers, layersEnd int
	last              node
	counts            series  // the weight of its layouts, by the things in them
	restWeight        series  // the weight of the rest of the board, likewise
	scale             float64 // the logarithm of the factor taken out of counts
}

// sweeper counts the layouts of regions. Forwards it finds the weight of each
// partial layout; backwards, the weight of its completions. The two together
// give the chance of each box in a constraint graph.
type sweeper struct {
	ways              [maxBox + 1][maxBox + 1]float64 // the weight of so many things in a box of a size
	nodes             []node
	edges             []edge
	layers            []layer
	forward, backward []float64
	current, next     []sums
	table             []int32 // indices into next, plus 1, by hash
	spent             int

	// The clues of the box that is being swept.
	plain   []demand
	tracked []*clue
}

// demand is what a clue needs in all, and the room that it has after a box.
type demand struct{ slot, need, room int }

func (s *sweeper) reset(odds float64) {
	s.nodes, s.edges, s.layers, s.forward, s.spent = s.nodes[:0], s.edges[:0], s.layers[:0], s.forward[:0], 0
	s.ways[0][0] = 1
	for size := 1; size < len(s.ways); size++ {
		s.ways[size][0] = 1
		for count := 1; count <= size; count++ {
			s.ways[size][count] = s.ways[size-1][count] + odds*s.ways[size-1][count-1]
		}
	}
}

// sweep counts the layouts of a region, or reports that it is beyond the limit
// or the time. The counts are empty if no layout fits.
func (s *sweeper) sweep(ctx context.Context, g *constraintGraph, boxes []int32, limit int) (region, bool) {
	nodes, edges, weights := len(s.nodes), len(s.edges), len(s.forward)
	r := region{layers: len(s.layers)}
	s.nodes = append(s.nodes, node{offset: int32(weights)})
	s.forward, s.current = append(s.forward, 1), append(s.current[:0], sums{})
	var busy uint32
	for i, b := range boxes {
		// What was spent on regions given up counts too, but for less, so that
		// one huge region does not use up the budget of the small regions after it.
		affordable := len(s.forward)+2*len(s.edges)+8*len(s.current) < limit && s.spent < 3*limit
		late := (i%256 == 255 || len(s.current) > 256 || i == 0 && s.spent > 1<<16) && ctx.Err() != nil
		if !affordable || late || !g.assignSlots(b, &busy) {
			s.nodes, s.edges = s.nodes[:nodes], s.edges[:edges]
			s.forward, s.layers = s.forward[:weights], s.layers[:r.layers]
			return region{}, false
		}
		step := s.branch(g, b)
		if len(s.current) == 0 {
			return region{}, true
		}
		r.scale += s.weigh(step, g.boxes[b].size)
	}
	r.layersEnd, r.last = len(s.layers), s.nodes[len(s.nodes)-1]
	r.counts = series{int(r.last.low), s.forward[r.last.offset:]}
	return r, true
}

// assignSlots finds a slot for each clue of a box, and frees those that it closes.
func (g *constraintGraph) assignSlots(b int32, busy *uint32) bool {
	var closed uint32
	for _, i := range g.all(g.boxes[b].clues) {
		c := &g.clues[i]
		c.room -= g.boxes[b].size
		free, width := ^*busy, uint32(1)
		if c.tracker != nil {
			const evenSlots = 0x55555555
			free, width = free&(free>>1)&evenSlots, 0b11
			if !c.tracker.advance(&g.boxes[b], c.room) {
				return false
			}
		}
		if c.slot < 0 {
			c.slot = bits.TrailingZeros32(free)
			if c.slot == slots {
				return false
			}
			*busy |= width << c.slot
		}
		if c.room == 0 {
			closed |= width << c.slot
		}
	}
	*busy &^= closed
	return true
}

// branch adds the nodes and edges for every way to fill a box.
func (s *sweeper) branch(g *constraintGraph, b int32) layer {
	size := g.boxes[b].size
	s.plain, s.tracked = s.plain[:0], s.tracked[:0]
	var unit, closing sums
	for _, i := range g.all(g.boxes[b].clues) {
		c := &g.clues[i]
		if c.tracker != nil {
			s.tracked = append(s.tracked, c)
			continue
		}
		s.plain = append(s.plain, demand{c.slot, c.need, c.room})
		unit.add(c.slot, 1)
		if c.room == 0 {
			closing.add(c.slot, c.need)
		}
	}
	s.next, s.table = s.next[:0], extended(s.table[:0], 2<<bits.Len(uint(len(s.current)*(size+1))))
	step, first := layer{box: b, edges: len(s.edges)}, len(s.nodes)
	for at := range s.current {
		given, from := &s.current[at], int32(first-len(s.current)+at)
		fewest, most := 0, size
		for _, c := range s.plain {
			wanted := c.need - given.at(c.slot)
			fewest, most = max(fewest, wanted-c.room), min(most, wanted)
		}
		for count := fewest; count <= most; count++ {
			key := sums{given[0] + uint64(count)*unit[0] - closing[0], given[1] + uint64(count)*unit[1] - closing[1]}
			if len(s.tracked) > 0 && !track(s.tracked, &key, count) {
				continue
			}
			low, high := s.nodes[from].low+int32(count), s.nodes[from].high+int32(count)
			to := first + s.find(key)
			if to == len(s.nodes) {
				s.nodes = append(s.nodes, node{low: low, high: high})
			}
			s.nodes[to].low, s.nodes[to].high = min(s.nodes[to].low, low), max(s.nodes[to].high, high)
			s.edges = append(s.edges, edge{from, int32(to), int32(count)})
		}
	}
	s.current, s.next = s.next, s.current
	step.edgesEnd = len(s.edges)
	return step
}

// find is the index of the sums in the next layer, to which they are added if they are new.
func (s *sweeper) find(key sums) int {
	const golden = 0x9e3779b97f4a7c15
	mask := len(s.table) - 1
	at := int((key[0] ^ key[1]*golden) * golden >> bits.LeadingZeros64(uint64(mask)))
	for ; s.table[at] != 0; at = (at + 1) & mask {
		if s.next[s.table[at]-1] == key {
			return int(s.table[at] - 1)
		}
	}
	s.next = append(s.next, key)
	s.table[at] = int32(len(s.next))
	return len(s.next) - 1
}

// weigh carries the weights over a new layer, and returns the logarithm of the
// factor that it took out of them.
func (s *sweeper) weigh(step layer, size int) float64 {
	step.start, step.end = len(s.forward), len(s.forward)
	for i := len(s.nodes) - len(s.current); i < len(s.nodes); i++ {
		s.nodes[i].offset = int32(step.end)
		step.end += int(s.nodes[i].high-s.nodes[i].low) + 1
	}
	s.forward = extended(s.forward, step.end-step.start)
	for _, e := range s.edges[step.edges:] {
		from, to, ways := s.nodes[e.from], s.nodes[e.to], s.ways[size][e.count]
		target := s.forward[to.offset+from.low+e.count-to.low:]
		for k, weight := range s.forward[from.offset : from.offset+from.high-from.low+1] {
			target[k] += ways * weight
		}
	}
	s.layers = append(s.layers, step)
	s.spent += step.end - step.start + 2*(step.edgesEnd-step.edges)
	return rescale(s.forward[step.start:])
}

// sweepBack gives each box its chance, once the regions know the weight of the rest.
func (s *sweeper) sweepBack(g *constraintGraph, regions []region) {
	s.backward = extended(s.backward[:0], len(s.forward))
	for _, r := range regions {
		copy(s.backward[r.last.offset:], r.restWeight.terms)
		for _, step := range slices.Backward(s.layers[r.layers:r.layersEnd]) {
			rescale(s.backward[step.start:step.end])
			s.stepBack(step, &g.boxes[step.box])
		}
	}
}

func (s *sweeper) stepBack(step layer, b *box) {
	var full, empty float64
	for _, e := range s.edges[step.edges:step.edgesEnd] {
		from, to, ways := s.nodes[e.from], s.nodes[e.to], s.ways[b.size][e.count]
		source, target := s.backward[to.offset+from.low+e.count-to.low:], s.backward[from.offset:]
		var through float64
		for k, weight := range s.forward[from.offset : from.offset+from.high-from.low+1] {
			onward := ways * source[k]
			target[k] += onward
			through += weight * onward
		}
		full += through * float64(e.count)
		empty += through * float64(b.size-int(e.count))
	}
	b.chance, b.counted = share(full, empty), true
}

// extended is the list with count zeros added.
func extended[T int32 | float64](list []T, count int) []T {
	if len(list)+count > cap(list) {
		list = slices.Grow(list, len(list)+count) // doubling leaves less garbage than append does
	}
	list = list[:len(list)+count]
	clear(list[len(list)-count:])
	return list
}
