package argument

import (
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deduce"
)

// sumsUp reports whether a step is a supposition that is not walked through.
func (t *teller) sumsUp(step deduce.Step) bool {
	return step.Rule >= deduce.Suppose && (step.Chain == nil || t.depth == t.deepest)
}

// withSummariesJoined makes one step of neighbours that are only summed up, because they would all read alike.
func (t *teller) withSummariesJoined(chain []deduce.Step) (joined []deduce.Step) {
	for at, step := range chain {
		if at == 0 || !t.sumsUp(step) || !t.sumsUp(chain[at-1]) {
			joined = append(joined, step)
			continue
		}
		last := &joined[len(joined)-1]
		last.Full, last.Empty = slices.Concat(last.Full, step.Full), slices.Concat(last.Empty, step.Empty)
		last.Uses = slices.Compact(slices.Sorted(slices.Values(slices.Concat(last.Uses, step.Uses))))
		last.Total = last.Total || step.Total
	}
	return joined
}

// sumUp gives the clues and the conclusions of a step, without its cases.
func (t *teller) sumUp(step deduce.Step) {
	clues := t.list(usedBy(step)) // which also lights them up
	if count := len(step.Uses); count > maxNamed {
		clues = model.Plural(count, "this clue", "these {0} clues")
		if step.Total {
			clues = model.Text("{0} and {1}", clues, t.name(deduce.TotalID))
		}
	}
	t.say(model.Text("The cases are too many to list, but all the ways to meet {0} agree here.", clues))
	sentence := so
	if len(step.Full) > 0 {
		t.conclude(step.Full, deduce.Full, so)
		sentence = also
	}
	if len(step.Empty) > 0 {
		t.conclude(step.Empty, deduce.Empty, sentence)
	}
}
