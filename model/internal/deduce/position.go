package deduce

import "slices"

// position is the cells that are known and the clues that are on show.
type position struct {
	known          []State
	unknown, found int
	clues          []*clue   // by ID, and nil for one that is not on show
	total          *clue     // nil if it is not known
	watchers       [][]*clue // by unknown cell: the clues that count it, the total aside
	changed        idSet     // not examined since they changed, or found to settle a cell by counting
	patterned      idSet     // found to settle a cell, but not by counting
	contradictory  bool

	// A cell is touched when it becomes known or gains a clue. What was worked
	// out about cells that have not been touched since is still true.
	clock   int32
	touched []int32

	options options
	spare   []*clue
}

// clue is a constraint on show.
type clue struct {
	Constraint
	id        ID
	open      []Cell // its unknown cells; of the total, as of [position.openTotal]
	found     int    // its cells that are known to be full
	low, high int    // the ends of Counts
	plain     bool   // every count from low to high will do, in any pattern

	sum  int // its cells that are full in the trial
	role role
	seen int // when the trial last listed it
}

func (c *clue) mostFull() int  { return min(len(c.open), c.high-c.found) }
func (c *clue) mostEmpty() int { return len(c.open) - max(0, c.low-c.found) }

func (p *position) reset(cells int) {
	p.known, p.touched = zeroed(p.known, cells), zeroed(p.touched, cells)
	p.unknown, p.found, p.total, p.contradictory, p.clock = cells, 0, nil, false, 1
	for _, c := range p.clues {
		if c != nil {
			p.spare = append(p.spare, c)
		}
	}
	p.clues, p.changed, p.patterned = p.clues[:0], p.changed[:0], p.patterned[:0]
	p.watchers = slices.Grow(p.watchers[:0], cells)[:cells]
	for cell := range p.watchers {
		p.watchers[cell] = p.watchers[cell][:0]
	}
}

func (p *position) newClue(id ID, constraint Constraint) *clue {
	var c *clue
	if last := len(p.spare) - 1; last >= 0 {
		c, p.spare = p.spare[last], p.spare[:last]
	} else {
		c = &clue{open: make([]Cell, 0, len(constraint.Cells))}
	}
	*c = clue{Constraint: constraint, id: id, open: c.open[:0]}
	counts := constraint.Counts
	if len(counts) == 0 {
		p.contradictory = true
		return c
	}
	c.low, c.high = counts[0], counts[len(counts)-1]
	c.plain = c.Pattern == Anyhow && c.high-c.low == len(counts)-1
	return c
}

func (p *position) add(id ID, constraint Constraint) *clue {
	c := p.newClue(id, constraint)
	for int(id) >= len(p.clues) {
		p.clues = append(p.clues, nil)
	}
	for int(id)/64 >= len(p.changed) {
		p.changed, p.patterned = append(p.changed, 0), append(p.patterned, 0)
	}
	p.clues[id] = c
	for _, cell := range c.Cells {
		switch {
		case cell == Gap:
		case p.known[cell] == Full:
			c.found++
		case p.known[cell] == Unknown:
			c.open = append(c.open, cell)
			p.watchers[cell] = append(p.watchers[cell], c)
			p.touched[cell] = p.clock
		}
	}
	p.changed.add(id)
	return c
}

func (p *position) know(cell Cell, state State) {
	if p.known[cell] != Unknown {
		p.contradictory = p.contradictory || p.known[cell] != state
		return
	}
	p.known[cell], p.touched[cell] = state, p.clock
	p.unknown--
	full := 0
	if state == Full {
		full = 1
	}
	p.found += full
	for _, c := range p.watchers[cell] {
		at := slices.Index(c.open, cell)
		c.open = append(c.open[:at], c.open[at+1:]...)
		c.found += full
		p.changed.add(c.id)
	}
}

// openTotal brings the total up to date. It holds every cell, so doing that at
// each change would make a large board slow.
func (p *position) openTotal() {
	total := p.total
	total.open, total.found = total.open[:0], p.found
	for cell, state := range p.known {
		if state == Unknown {
			total.open = append(total.open, Cell(cell))
		}
	}
}

// left is how many of the unknown cells are full, by the total.
func (p *position) left() int { return p.total.low - p.found }

// single finds a clue that settles a cell alone: the first that needs no more
// than counting, or else the first of the others.
func (p *position) single() *clue {
	for id := range p.changed.each {
		rule, settles := p.settles(p.clues[id])
		switch {
		case !settles:
			p.patterned.remove(id)
		case rule == Count:
			return p.clues[id]
		default:
			p.patterned.add(id)
		}
		p.changed.remove(id)
	}
	for id := range p.patterned.each {
		return p.clues[id]
	}
	return nil
}

// counting lists the clues that settle a cell alone, and by no more than counting.
func (p *position) counting() (clues []*clue) {
	for id := range p.changed.each {
		if rule, settles := p.settles(p.clues[id]); settles && rule == Count {
			clues = append(clues, p.clues[id])
		}
	}
	return clues
}

// settles reports whether a clue settles a cell alone, and notes if it cannot be met.
func (p *position) settles(c *clue) (Rule, bool) {
	if c.plain {
		room := c.found + len(c.open)
		if c.found > c.high || room < c.low {
			p.contradictory = true
			return Count, false
		}
		return Count, len(c.open) > 0 && (c.found == c.high || room == c.low)
	}
	o := &p.options
	if !o.examine(&c.Constraint, p.known) {
		p.contradictory = true
		return Count, false
	}
	for place := range c.Cells {
		if o.forced(place) != Unknown {
			return ruleAlone(c, o.found, o.free), true
		}
	}
	return Count, false
}

// ruleAlone is the plainest rule for what one clue shows: its count, if that
// leaves its unknown cells no choice, or else its pattern.
func ruleAlone(c *clue, found, free int) Rule {
	none, all := false, false
	for _, count := range c.Counts {
		if count > found && count < found+free {
			return Runs
		}
		none, all = none || count == found, all || count == found+free
	}
	if none && all {
		return Runs
	}
	return Count
}
