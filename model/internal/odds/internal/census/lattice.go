package census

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
	worth             series  // the weight of the rest of the board, likewise
	scale             float64 // the logarithm of the factor taken out of counts
}

// lattice counts the layouts of regions. Forwards it finds the weight of each
// partial layout; backwards, the weight of its completions. The two together
// give the chance of each box in a web.
type lattice struct {
	ways          [9][9]float64 // the weight of so many things in a box of a size
	nodes         []node
	edges         []edge
	layers        []layer
	ahead, behind []float64
	current, next []sums
	table         []int32 // indices into next, plus 1, by hash
	spent         int
}

func (l *lattice) reset(odds float64) {
	l.nodes, l.edges, l.layers, l.ahead, l.spent = l.nodes[:0], l.edges[:0], l.layers[:0], l.ahead[:0], 0
	l.ways[0][0] = 1
	for size := 1; size < len(l.ways); size++ {
		l.ways[size][0] = 1
		for count := 1; count <= size; count++ {
			l.ways[size][count] = l.ways[size-1][count] + odds*l.ways[size-1][count-1]
		}
	}
}

// sweep counts the layouts of a region, or reports that it is beyond the limit
// or the time. The counts are empty if no layout fits.
func (l *lattice) sweep(ctx context.Context, w *web, boxes []int32, limit int) (region, bool) {
	nodes, edges, weights := len(l.nodes), len(l.edges), len(l.ahead)
	r := region{layers: len(l.layers)}
	l.nodes = append(l.nodes, node{offset: int32(weights)})
	l.ahead, l.current = append(l.ahead, 1), append(l.current[:0], sums{})
	var busy uint32
	for i, b := range boxes {
		// What was spent on regions given up counts too, but for less, so that
		// one tangle does not starve the small regions after it.
		affordable := len(l.ahead)+2*len(l.edges)+8*len(l.current) < limit && l.spent < 3*limit
		late := (i%256 == 255 || len(l.current) > 256 || i == 0 && l.spent > 1<<16) && ctx.Err() != nil
		if !affordable || late || !w.seat(b, &busy) {
			l.nodes, l.edges, l.ahead, l.layers = l.nodes[:nodes], l.edges[:edges], l.ahead[:weights], l.layers[:r.layers]
			return region{}, false
		}
		step := l.branch(w, b)
		if len(l.current) == 0 {
			return region{}, true
		}
		r.scale += l.weigh(step, w.boxes[b].size)
	}
	r.layersEnd, r.last = len(l.layers), l.nodes[len(l.nodes)-1]
	r.counts = series{int(r.last.low), l.ahead[r.last.offset:]}
	return r, true
}

// seat finds a slot for each clue of a box, and frees those that it closes.
func (w *web) seat(b int32, busy *uint32) bool {
	var closed uint32
	for _, i := range w.boxes[b].clues.all() {
		c := &w.clues[i]
		if c.slot < 0 {
			if c.slot = bits.TrailingZeros32(^*busy); c.slot == slots {
				return false
			}
			*busy |= 1 << c.slot
		}
		if c.room -= w.boxes[b].size; c.room == 0 {
			closed |= 1 << c.slot
		}
	}
	*busy &^= closed
	return true
}

// branch adds the nodes and edges for every way to fill a box.
func (l *lattice) branch(w *web, b int32) layer {
	size, clues := w.boxes[b].size, w.boxes[b].clues.all()
	var unit, closing sums
	for _, i := range clues {
		c := &w.clues[i]
		unit.add(c.slot, 1)
		if c.room == 0 {
			closing.add(c.slot, c.need)
		}
	}
	l.next, l.table = l.next[:0], extended(l.table[:0], 2<<bits.Len(uint(len(l.current)*(size+1))))
	step, first := layer{box: b, edges: len(l.edges)}, len(l.nodes)
	for at := range l.current {
		given, from := &l.current[at], int32(first-len(l.current)+at)
		fewest, most := 0, size
		for _, i := range clues {
			c := &w.clues[i]
			wanted := c.need - given.at(c.slot)
			fewest, most = max(fewest, wanted-c.room), min(most, wanted)
		}
		for count := fewest; count <= most; count++ {
			low, high := l.nodes[from].low+int32(count), l.nodes[from].high+int32(count)
			to := first + l.find(sums{given[0] + uint64(count)*unit[0] - closing[0], given[1] + uint64(count)*unit[1] - closing[1]})
			if to == len(l.nodes) {
				l.nodes = append(l.nodes, node{low: low, high: high})
			}
			l.nodes[to].low, l.nodes[to].high = min(l.nodes[to].low, low), max(l.nodes[to].high, high)
			l.edges = append(l.edges, edge{from, int32(to), int32(count)})
		}
	}
	l.current, l.next = l.next, l.current
	step.edgesEnd = len(l.edges)
	return step
}

// find is the index of the sums in the next layer, which gains them if need be.
func (l *lattice) find(s sums) int {
	const golden = 0x9e3779b97f4a7c15
	mask := len(l.table) - 1
	at := int((s[0] ^ s[1]*golden) * golden >> bits.LeadingZeros64(uint64(mask)))
	for ; l.table[at] != 0; at = (at + 1) & mask {
		if l.next[l.table[at]-1] == s {
			return int(l.table[at] - 1)
		}
	}
	l.next = append(l.next, s)
	l.table[at] = int32(len(l.next))
	return len(l.next) - 1
}

// weigh carries the weights over a new layer, and returns the logarithm of the
// factor that it took out of them.
func (l *lattice) weigh(step layer, size int) float64 {
	step.start, step.end = len(l.ahead), len(l.ahead)
	for i := len(l.nodes) - len(l.current); i < len(l.nodes); i++ {
		l.nodes[i].offset = int32(step.end)
		step.end += int(l.nodes[i].high-l.nodes[i].low) + 1
	}
	l.ahead = extended(l.ahead, step.end-step.start)
	for _, e := range l.edges[step.edges:] {
		from, to, ways := l.nodes[e.from], l.nodes[e.to], l.ways[size][e.count]
		target := l.ahead[to.offset+from.low+e.count-to.low:]
		for k, weight := range l.ahead[from.offset : from.offset+from.high-from.low+1] {
			target[k] += ways * weight
		}
	}
	l.layers = append(l.layers, step)
	l.spent += step.end - step.start + 2*(step.edgesEnd-step.edges)
	return rescale(l.ahead[step.start:])
}

// sweepBack gives each box its chance, once the regions know their worth.
func (l *lattice) sweepBack(w *web, regions []region) {
	l.behind = extended(l.behind[:0], len(l.ahead))
	for _, r := range regions {
		copy(l.behind[r.last.offset:], r.worth.terms)
		for _, step := range slices.Backward(l.layers[r.layers:r.layersEnd]) {
			rescale(l.behind[step.start:step.end])
			l.stepBack(step, &w.boxes[step.box])
		}
	}
}

func (l *lattice) stepBack(step layer, b *box) {
	var full, empty float64
	for _, e := range l.edges[step.edges:step.edgesEnd] {
		from, to, ways := l.nodes[e.from], l.nodes[e.to], l.ways[b.size][e.count]
		source, target := l.behind[to.offset+from.low+e.count-to.low:], l.behind[from.offset:]
		var through float64
		for k, weight := range l.ahead[from.offset : from.offset+from.high-from.low+1] {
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
