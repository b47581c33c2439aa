package deduce

import (
	"math"
	"math/bits"
	"slices"
)

// ledger sets clues against each other. If those on one side need so many more
// than those on the other allow that the cells where the first side is ahead
// must all be full, then the cells where it is behind are all empty.
type ledger struct {
	clues       []*clue
	least, most []int
	parts       []part
}

// part is the unknown cells that lie in just the same clues.
type part struct {
	member uint64
	size   int
}

func (a *arguer) ledger(clues []*clue) ledger {
	bounds := make([]int, 2*len(clues))
	l := ledger{clues, bounds[:len(clues)], bounds[len(clues):], make([]part, 0, 4*len(clues))}
	for i, c := range clues {
		_, _, l.least[i], l.most[i] = a.bounds(c)
		for _, cell := range c.open {
			if a.known[cell] == Unknown {
				a.member[cell] |= 1 << i
			}
		}
	}
	for _, c := range clues {
		for _, cell := range c.open {
			member := a.member[cell]
			if member == 0 {
				continue
			}
			a.member[cell] = 0
			at := slices.IndexFunc(l.parts, func(p part) bool { return p.member == member })
			if at < 0 {
				at, l.parts = len(l.parts), append(l.parts, part{member: member})
			}
			l.parts[at].size++
		}
	}
	return l
}

// slack is the room that is left when the clues of one set need and those of
// another allow. It also reports whether any cell is ahead or behind.
func (l *ledger) slack(need, allow uint64) (slack int, uneven bool) {
	for rest := need; rest != 0; rest &= rest - 1 {
		slack -= l.least[bits.TrailingZeros64(rest)]
	}
	for rest := allow; rest != 0; rest &= rest - 1 {
		slack += l.most[bits.TrailingZeros64(rest)]
	}
	for _, p := range l.parts {
		lead := bits.OnesCount64(p.member&need) - bits.OnesCount64(p.member&allow)
		slack += max(0, lead) * p.size
		uneven = uneven || lead != 0
	}
	return slack, uneven
}

// maxSplit is the most clues that are put on two sides in every possible way.
const maxSplit = 8

// split finds the clues of a set that need, so that the others leave no slack.
func (l *ledger) split(set uint64) (need uint64, ok bool) {
	for need := set; need != 0; need = (need - 1) & set {
		if slack, uneven := l.slack(need, set&^need); slack < 0 || (slack == 0 && uneven) {
			return need, true
		}
	}
	return 0, false
}

// sum argues from a sum of all of a few clues, each counted once, if there is one.
func (a *arguer) sum(clues []*clue) (Step, bool) {
	if len(clues) == 1 {
		return a.alone(clues[0])
	}
	if len(clues) > maxSplit {
		return Step{}, false
	}
	l := a.ledger(clues)
	return a.sumOf(&l, 1<<len(clues)-1)
}

func (a *arguer) sumOf(l *ledger, set uint64) (Step, bool) {
	need, ok := l.split(set)
	if !ok {
		return Step{}, false
	}
	var terms []Term
	for i, c := range l.clues {
		if set>>i&1 != 0 {
			term := a.term(c)
			term.Weight = 2*int(need>>i&1) - 1
			terms = append(terms, term)
		}
	}
	return sumStep(terms)
}

// sumStep is the sum of some terms, if that settles a cell or cannot be met.
func sumStep(terms []Term) (Step, bool) {
	step := Step{Rule: Sum, Terms: terms, Uses: make([]ID, 0, len(terms))}
	for _, term := range terms {
		step.use(term.ID)
	}
	ahead, behind, slack := step.Balance()
	if step.Broken = slack < 0; slack == 0 {
		step.Full, step.Empty = ahead, behind
	}
	return step, step.Broken || step.Full != nil || step.Empty != nil
}

// maxWeight is the most times that a sum may count one clue.
const maxWeight = 4

// weightedSum has a simplex find a sum of any number of the clues. The sum cannot
// be met, or else, unless the cell is [Gap], it rules out the given state of that cell.
func (a *arguer) weightedSum(clues []*clue, cell Cell, state State) (Step, bool) {
	variables := map[Cell]Cell{cell: 0}
	terms, constraints := make([]Term, len(clues)), make([]Constraint, len(clues))
	for i, c := range clues {
		terms[i] = a.term(c)
		constraints[i].Counts = CountSet{terms[i].Least, terms[i].Most}
		for _, cell := range terms[i].Cells {
			if _, met := variables[cell]; !met {
				variables[cell] = Cell(len(variables))
			}
			constraints[i].Cells = append(constraints[i].Cells, variables[cell])
		}
	}
	known := make([]State, len(variables))
	known[0] = state
	s := newSimplex(constraints, known)
	if s == nil || s.refute(known, new(math.MaxInt)) == 0 {
		return Step{}, false
	}
	heaviest := max(slices.Max(s.weights), -slices.Min(s.weights))
	for scale := 1.0; scale <= maxWeight; scale++ {
		var weighted []Term
		for i, term := range terms {
			if term.Weight = int(math.Round(s.weights[i] / heaviest * scale)); term.Weight != 0 {
				weighted = append(weighted, term)
			}
		}
		if step, ok := sumStep(weighted); ok && twoSided(weighted) {
			return step, true
		}
	}
	return Step{}, false
}

func twoSided(terms []Term) bool {
	return slices.ContainsFunc(terms, func(t Term) bool { return t.Weight*terms[0].Weight < 0 })
}

// Balance works out a [Sum]. It lists the cells that the clues that need count more
// often than those that allow, and the cells that they count less often. The slack
// is what the cells that are ahead can hold beyond what they must.
func (s Step) Balance() (ahead, behind []Cell, slack int) {
	type entry struct {
		cell   Cell
		weight int
	}
	entries := make([]entry, 0, 32)
	for _, term := range s.Terms {
		slack -= min(term.Weight*term.Least, term.Weight*term.Most)
		for _, cell := range term.Cells {
			entries = append(entries, entry{cell, term.Weight})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return int(a.cell - b.cell) })
	lead := 0
	for i, e := range entries {
		if lead += e.weight; i+1 < len(entries) && entries[i+1].cell == e.cell {
			continue
		}
		if lead > 0 {
			ahead, slack = append(ahead, e.cell), slack+lead
		} else if lead < 0 {
			behind = append(behind, e.cell)
		}
		lead = 0
	}
	return ahead, behind, slack
}

// CountsTwice reports whether one side of a [Sum] counts some cell more than once.
func (s Step) CountsTwice() bool {
	for i, term := range s.Terms {
		if term.Weight*term.Weight > 1 {
			return true
		}
		shares := func(cell Cell) bool { return slices.Contains(term.Cells, cell) }
		for _, other := range s.Terms[:i] {
			if term.Weight*other.Weight > 0 && slices.ContainsFunc(other.Cells, shares) {
				return true
			}
		}
	}
	return false
}
