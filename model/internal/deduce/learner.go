package deduce

import (
	"context"
	"math"
	"slices"
)

// learner decides whether any layout fits some constraints. It is a SAT solver
// that learns a clause from each conflict, and that knows constraints as they
// are, without turning them into clauses.
type learner struct {
	rows      []row
	rowsOf    [][]int32 // by variable
	clauses   [][]literal
	watching  [][]watch // by literal: the clauses to look at when it turns false
	values    []State
	preferred []State
	reasons   []reason
	levels    []int32
	places    []int32 // in the trail
	trail     []literal
	decisions []int // the length of the trail before each
	done      int   // literals of the trail that are propagated
	refuted   bool  // no layout fits, whatever is assumed

	// work is what the search may still spend, in units of about a nanosecond.
	// It is counted and not timed, so that a search ends alike on every machine.
	work int

	activity []float64
	bump     float64
	seen     []bool
	options  options
	scratch  []literal

	constraints []Constraint
	simplex     *simplex  // nil until a search proves hard
	unsummable  []literal // what the last sum of the simplex rules out
}

// row is a constraint on variables.
type row struct {
	Constraint
	tally [Full + 1]int // its variables in each state
	most  [Full + 1]int // how many may be empty, and full
	plain bool
	used  bool // it has had a part in a conflict
}

// literal says that a variable is empty or full.
type literal int32

const noLiteral literal = -1

func literalOf(variable Cell, state State) literal {
	return literal(variable)<<1 | literal(state-Empty)
}

func (l literal) variable() Cell { return Cell(l >> 1) }
func (l literal) state() State   { return Empty + State(l&1) }
func (l literal) not() literal   { return l ^ 1 }

// reason is the number of a row, or else the number of a clause after the rows.
type reason int32

const (
	decided reason = -1 - iota // or, of a conflict, there is none
	summed                     // a conflict that the simplex found
)

type watch struct {
	clause  int32
	blocker literal // if this is true, so is the clause
}

type outcome uint8

const (
	undecided outcome = iota
	satisfied
	impossible
)

func newLearner(variables int, constraints []Constraint) *learner {
	l := &learner{
		rows:        make([]row, len(constraints)),
		rowsOf:      make([][]int32, variables),
		watching:    make([][]watch, 2*variables),
		values:      make([]State, variables),
		preferred:   make([]State, variables),
		reasons:     make([]reason, variables),
		levels:      make([]int32, variables),
		places:      make([]int32, variables),
		activity:    make([]float64, variables),
		seen:        make([]bool, variables),
		constraints: constraints,
		bump:        1,
		work:        math.MaxInt,
	}
	for i, c := range constraints {
		r := &l.rows[i]
		r.Constraint = c
		for _, variable := range c.Cells {
			if variable != Gap {
				l.rowsOf[variable] = append(l.rowsOf[variable], int32(i))
				r.tally[Unknown]++
			}
		}
		if len(c.Counts) > 0 {
			low, high := c.Counts[0], c.Counts[len(c.Counts)-1]
			r.most[Empty], r.most[Full] = r.tally[Unknown]-low, high
			r.plain = c.Pattern == Anyhow && high-low == len(c.Counts)-1
		}
	}
	for i := range l.rows {
		if !l.enforce(reason(i)) {
			l.refuted, l.rows[i].used = true, true
		}
	}
	return l
}

// Conflicts before the first restart, and clauses before the longer half is dropped.
const (
	firstRestart = 32
	maxClauses   = 4000
)

// solve looks for a layout in which a literal holds, and leaves it in values.
func (l *learner) solve(ctx context.Context, assumed literal, conflicts int) (outcome, error) {
	for run := firstRestart; conflicts > 0 && l.work > 0; run += run / 8 {
		if err := ctx.Err(); err != nil {
			return undecided, err
		}
		l.backtrack(0)
		if len(l.clauses) > maxClauses {
			l.dropClauses()
		}
		if found := l.run(assumed, min(run, conflicts, 16*firstRestart)); found != undecided {
			return found, nil
		}
		conflicts -= min(run, 16*firstRestart)
		run = min(run, 16*firstRestart)
		if l.simplex == nil && conflicts > 0 {
			l.simplex = newSimplex(l.constraints, l.preferred)
		}
	}
	return undecided, nil
}

func (l *learner) run(assumed literal, conflicts int) outcome {
	for !l.refuted {
		if l.work -= len(l.values); l.work <= 0 {
			return undecided
		}
		conflict := l.propagate()
		if conflict == decided && l.simplex != nil {
			conflict = l.sum()
		}
		if conflict != decided {
			if len(l.decisions) == 0 {
				l.refuted = true
				l.explain(conflict, noLiteral)
				l.markUsed()
				break
			}
			l.learn(conflict)
			if conflicts--; conflicts == 0 {
				return undecided
			}
			continue
		}
		next := assumed
		switch {
		case assumed == noLiteral || l.holds(assumed):
			if next = l.mostActive(); next == noLiteral {
				return satisfied
			}
		case l.holds(assumed.not()):
			l.markUsed()
			return impossible
		}
		l.decisions = append(l.decisions, len(l.trail))
		l.assign(next, decided)
	}
	return impossible
}

// markUsed marks the rows behind everything that holds before any decision.
func (l *learner) markUsed() {
	for _, lit := range l.trail {
		if why := l.reasons[lit.variable()]; why != decided && int(why) < len(l.rows) {
			l.rows[why].used = true
		}
	}
}

// sum asks the simplex for a conflict, and goes back to the decision that made it one.
func (l *learner) sum() reason {
	spare := l.simplex.refute(l.values, &l.work)
	if spare == 0 {
		return decided
	}
	for i, weight := range l.simplex.weights {
		l.rows[i].used = l.rows[i].used || weight != 0
	}
	l.unsummable = l.unsummable[:0]
	level := 0
	for _, lit := range slices.Backward(l.trail) {
		loss := l.simplex.leads[lit.variable()]
		if lit.state() == Full {
			loss = -loss
		}
		if loss+tolerance < spare {
			spare -= max(loss, 0)
		} else {
			l.unsummable = append(l.unsummable, lit.not())
			level = max(level, int(l.levels[lit.variable()]))
		}
	}
	l.backtrack(level)
	return summed
}

// mostActive is the next decision. With a simplex, the cells that it leaves partly
// full come first, and each goes the way that it leans.
func (l *learner) mostActive() literal {
	best, most := Gap, -1.0
	for variable, value := range l.values {
		if value != Unknown {
			continue
		}
		activity := l.activity[variable]
		if l.simplex != nil {
			share := l.simplex.value[variable]
			l.preferred[variable] = StateOf(share > 0.5)
			if share > tolerance && share < 1-tolerance {
				activity = (activity + 1) * 1024
			}
		}
		if activity > most {
			best, most = Cell(variable), activity
		}
	}
	if best == Gap {
		return noLiteral
	}
	return literalOf(best, l.preferred[best])
}

func (l *learner) holds(lit literal) bool { return l.values[lit.variable()] == lit.state() }

func (l *learner) assign(lit literal, why reason) {
	variable, state := lit.variable(), lit.state()
	if l.values[variable] != Unknown {
		l.refuted = l.refuted || l.values[variable] != state
		return
	}
	l.values[variable], l.reasons[variable] = state, why
	l.levels[variable], l.places[variable] = int32(len(l.decisions)), int32(len(l.trail))
	l.trail = append(l.trail, lit)
	for _, i := range l.rowsOf[variable] {
		l.rows[i].tally[state]++
		l.rows[i].tally[Unknown]--
	}
}

func (l *learner) backtrack(level int) {
	if level >= len(l.decisions) {
		return
	}
	kept := l.decisions[level]
	for _, lit := range l.trail[kept:] {
		variable, state := lit.variable(), lit.state()
		l.values[variable], l.preferred[variable] = Unknown, state
		for _, i := range l.rowsOf[variable] {
			l.rows[i].tally[state]--
			l.rows[i].tally[Unknown]++
		}
	}
	l.trail, l.decisions, l.done = l.trail[:kept], l.decisions[:level], kept
}

// propagate assigns all that follows, and gives what it finds broken, if anything.
func (l *learner) propagate() reason {
	for ; l.done < len(l.trail); l.done++ {
		lit := l.trail[l.done]
		for _, i := range l.rowsOf[lit.variable()] {
			if !l.enforce(reason(i)) {
				return reason(i)
			}
		}
		if conflict := l.visitClauses(lit.not()); conflict != decided {
			return conflict
		}
	}
	return decided
}

// enforce assigns what a row forces, and reports whether it can be met.
func (l *learner) enforce(i reason) bool {
	r := &l.rows[i]
	l.work -= 10
	for _, state := range [...]State{Empty, Full} {
		if r.tally[state] > r.most[state] {
			return false
		}
		if r.tally[state] == r.most[state] && r.tally[Unknown] > 0 {
			for _, variable := range r.Cells {
				if variable != Gap && l.values[variable] == Unknown {
					l.assign(literalOf(variable, state.Opposite()), i)
				}
			}
		}
	}
	if r.plain {
		return true
	}
	l.work -= 20 * len(r.Cells)
	if !l.options.examine(&r.Constraint, l.values) {
		return false
	}
	for place, variable := range r.Cells {
		if state := l.options.forced(place); state != Unknown {
			l.assign(literalOf(variable, state), i)
		}
	}
	return true
}

func (l *learner) visitClauses(failed literal) reason {
	watches := l.watching[failed]
	kept, conflict := watches[:0], decided
	l.work -= 20 * len(watches)
	for _, w := range watches {
		if conflict != decided || l.holds(w.blocker) {
			kept = append(kept, w)
			continue
		}
		clause := l.clauses[w.clause]
		if clause[0] == failed {
			clause[0], clause[1] = clause[1], failed
		}
		w.blocker = clause[0]
		if !l.holds(clause[0]) && l.moveWatch(clause, w) {
			continue
		}
		kept = append(kept, w)
		if why := reason(len(l.rows)) + reason(w.clause); l.holds(clause[0].not()) {
			conflict = why
		} else {
			l.assign(clause[0], why)
		}
	}
	l.watching[failed] = kept
	return conflict
}

func (l *learner) moveWatch(clause []literal, w watch) bool {
	for i := 2; i < len(clause); i++ {
		if lit := clause[i]; !l.holds(lit.not()) {
			clause[1], clause[i] = lit, clause[1]
			l.watching[lit] = append(l.watching[lit], w)
			return true
		}
	}
	return false
}
