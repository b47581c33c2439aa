package counting

import (
	"slices"

	"doubloon/model/internal/deduce"
)

// tracker follows, through a sweep, a clue that is more than one small number:
// one with a pattern, with several counts, or with a large count. It numbers the
// different things that the boxes so far can have done to the clue, and the sweep
// keeps that number in two slots.
type tracker struct {
	needs   []int // what the unknown cells may hold
	pattern deduce.Pattern
	runs    [][]deduce.Cell

	states []progress
	moves  [][maxBox + 1]int // by the state before the last box, and its count: the state after, or -1
}

// progress is what some boxes have given a clue.
type progress struct {
	given int
	runs  []int // those that they still allow
}

// maxStates is what two slots hold.
const maxStates = 256

func newTracker(c *deduce.Constraint, known []deduce.State, found int) *tracker {
	t := &tracker{pattern: c.Pattern, runs: c.Runs(known), states: make([]progress, 1)}
	for _, count := range c.Counts {
		t.needs = append(t.needs, count-found)
	}
	for run := range t.runs {
		t.states[0].runs = append(t.states[0].runs, run)
	}
	return t
}

// advance works out the moves for a box, after which the clue has so much room.
// It reports whether the states can be numbered.
func (t *tracker) advance(b *box, room int) bool {
	before := t.states
	t.states, t.moves = nil, make([][maxBox + 1]int, len(before))
	for from, state := range before {
		for count := range b.size + 1 {
			next := progress{given: state.given + count}
			for _, run := range state.runs {
				if slices.Contains(t.runs[run], deduce.Cell(b.first)) == (count > 0) {
					next.runs = append(next.runs, run)
				}
			}
			t.moves[from][count] = t.number(next, room)
		}
	}
	return len(t.states) <= maxStates
}

// number is that of a state, or -1 if the clue can no longer be met. A finished
// clue has the number 0, which leaves its slots clear.
func (t *tracker) number(p progress, room int) int {
	reachable := func(need int) bool { return need >= p.given && need <= p.given+room }
	switch {
	case !slices.ContainsFunc(t.needs, reachable):
		return -1
	case t.pattern == deduce.Together && p.runs == nil:
		return -1
	case room == 0 && t.pattern == deduce.Apart && p.runs != nil:
		return -1
	case room == 0:
		return 0
	}
	at := slices.IndexFunc(t.states, func(q progress) bool {
		return q.given == p.given && slices.Equal(q.runs, p.runs)
	})
	if at < 0 {
		at, t.states = len(t.states), append(t.states, p)
	}
	return at
}

// track moves some clues on in a key, and reports whether they allow a count.
func track(clues []*clue, key *sums, count int) bool {
	for _, c := range clues {
		from := key.at(c.slot) | key.at(c.slot+1)<<4
		to := c.tracker.moves[from][count]
		if to < 0 {
			return false
		}
		key.add(c.slot, to-from)
	}
	return true
}
