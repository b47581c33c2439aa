package solver

// Matching takes time cubic in the blocks.
const mostMatchedBlocks = 100

// gauge estimates how many shifts a position still needs, by giving each block
// a target of its own at the least total distance. On a board too large for
// that, every block counts the way to its nearest target.
type gauge struct {
	nearest  []int32   // by cell
	distance [][]int32 // by cell and target; nil if blocks are not matched
	isTarget []bool
	matching matching
	costs    []int32
}

// newGauge measures toward targets, with a table of at most tableSize distances.
func newGauge(t *terrain, c course, targets []cell, tableSize int) *gauge {
	g := &gauge{nearest: t.distances(c, targets...), isTarget: make([]bool, len(t.next))}
	for _, target := range targets {
		g.isTarget[target] = true
	}
	count := len(targets)
	if t.partial || count > mostMatchedBlocks || count*len(t.next) > tableSize {
		return g
	}
	table := make([]int32, count*len(t.next))
	g.distance = make([][]int32, len(t.next))
	for at := range g.distance {
		g.distance[at] = table[at*count:][:count]
	}
	for i, target := range targets {
		for at, distance := range t.distances(c, target) {
			g.distance[at][i] = distance
		}
	}
	return g
}

// measure is a lower bound on the shifts left; far if the blocks cannot all arrive.
func (g *gauge) measure(p *position) int32 {
	if g.distance == nil {
		var sum int32
		for _, at := range p.blocks {
			if g.nearest[at] == far {
				return far
			}
			sum = min(sum+g.nearest[at], far-1)
		}
		return sum
	}
	g.costs = g.costs[:0]
	for _, at := range p.blocks {
		for _, target := range p.open {
			g.costs = append(g.costs, g.distance[at][target])
		}
	}
	return g.matching.solve(g.costs, len(p.blocks))
}

// change is the least by which the last measure grows when the block with the
// given index moves to a cell; far if the block is lost there.
func (g *gauge) change(p *position, index int, to cell) int32 {
	if g.nearest[to] == far {
		return far
	}
	if g.distance == nil {
		return g.nearest[to] - g.nearest[p.blocks[index]]
	}
	least := int32(far)
	for column, target := range p.open {
		if distance := g.distance[to][target]; distance < far {
			least = min(least, g.matching.slack(index, column, distance))
		}
	}
	return least
}

// astray counts the blocks that are not on a target.
func (g *gauge) astray(p *position) (count int) {
	for _, at := range p.blocks {
		if p.holes || !g.isTarget[at] {
			count++
		}
	}
	return count
}
