package argument

import (
	"maps"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deduce"
)

// side is the clues of a sum that need, or those that allow.
type side struct {
	ids    []deduce.ID // the total last
	counts []model.Message
	sum    int
	parts  int // its clues, each as often as it is counted
}

func sideOf(step deduce.Step, needs bool) (s side) {
	terms := step.Terms
	if terms[0].ID == deduce.TotalID {
		terms = append(slices.Clone(terms[1:]), terms[0])
	}
	for _, term := range terms {
		if (term.Weight > 0) != needs {
			continue
		}
		count := term.Most
		if needs {
			count = term.Least
		}
		shown, times := model.Int(count), max(term.Weight, -term.Weight)
		if times > 1 {
			shown = model.Join("×", model.Int(times), shown)
		}
		s.ids, s.counts = append(s.ids, term.ID), append(s.counts, shown)
		s.sum, s.parts = s.sum+times*count, s.parts+times
	}
	return s
}

func (s side) isTotal() bool { return s.ids[0] == deduce.TotalID }

// worked shows how the counts of several clues add up to a result.
func (s side) worked(result model.Message) model.Message {
	if s.parts == 1 {
		return result
	}
	return model.Text("{0} ({1})", result, model.Join(" + ", s.counts...))
}

func (t *teller) sum(step deduce.Step) []model.Message {
	need, allow := sideOf(step, true), sideOf(step, false)
	needing, allowing := t.list(need.ids), t.list(allow.ids)
	sentences := t.ranges(step)

	things := need.worked(t.words.Things(need.sum))
	needs := model.Plural(len(need.ids), "{1} still needs {2}", "{1} still need {2}", needing, things)
	if need.isTotal() {
		needs = model.Text("The total leaves {0} to place", things)
	}
	most := allow.worked(model.Int(allow.sum))
	allows := model.Plural(len(allow.ids), "{1} allows only {2}", "{1} allow only {2}", allowing, most)

	ahead, _, _ := step.Balance()
	lead := need.sum - allow.sum
	switch {
	case step.CountsTwice():
		sentences = append(sentences, model.Text("{0}, and {1}.", needs, allows))
		sentences = append(sentences, weighed(step, lead, needing, allowing)...)
	case ahead == nil && allow.isTotal():
		sentences = append(sentences, model.Text("{0}, and the total leaves only {1} to place.", needs, most))
	case ahead == nil:
		sentences = append(sentences, model.Plural(len(allow.ids), "{1}, all in cells of {2}, which allows only {3}.",
			"{1}, all in cells of {2}, which allow only {3}.", needs, allowing, most))
	default:
		sentences = append(sentences, model.Text("{0}, and {1}.", needs, allows))
		sentences = append(sentences, t.outside(need, allow, len(ahead)))
	}
	if step.Broken {
		sentences = append(sentences, model.Text("That cannot be."))
	}
	return sentences
}

// ranges accounts for the numbers in a sum that are not simply what a clue still needs.
func (t *teller) ranges(step deduce.Step) (sentences []model.Message) {
	repeated := map[int][]deduce.ID{}
	for _, term := range step.Terms {
		if times := max(term.Weight, -term.Weight); times > 1 {
			repeated[times] = append(repeated[times], term.ID)
		}
		if len(term.Counts) > 1 {
			sentences = append(sentences, t.demand(term), bound(term))
		}
	}
	for _, times := range slices.Sorted(maps.Keys(repeated)) {
		sentences = append(sentences, model.Text("Take {0} {1} times.", t.list(repeated[times]), model.Int(times)))
	}
	return sentences
}

// bound says what a sum takes from a clue that allows several numbers.
func bound(term deduce.Term) model.Message {
	found, reach := model.Int(term.Found), term.Found+term.Most
	switch {
	case term.Weight > 0:
		return model.Text("It has {0} so far, and needs at least {1} more.", found, model.Int(term.Least))
	case reach < slices.Max(term.Counts):
		return model.Text("It has {0} so far, and too few cells left to reach {1}, so it can take at most {2} more.",
			found, nextCount(term, reach), model.Int(term.Most))
	default:
		return model.Text("It has {0} so far, and can take at most {1} more.", found, model.Int(term.Most))
	}
}

// outside says where the things must lie that one side needs and the other does not allow.
func (t *teller) outside(need, allow side, cells int) model.Message {
	lead, allowing := model.Int(need.sum-allow.sum), t.list(allow.ids)
	if slices.Contains(need.ids, deduce.TotalID) {
		return model.Plural(cells, "That leaves {1} to go outside {2}, where there is just {0} cell.",
			"That leaves {1} to go outside {2}, where there are just {0} cells.", lead, allowing)
	}
	return model.Plural(cells, "That leaves {1} for the {0} cell of {3} outside {2}.",
		"That leaves {1} for the {0} cells of {3} outside {2}.", lead, allowing, t.list(need.ids))
}

// weighed is for a sum in which clues of one side share cells.
func weighed(step deduce.Step, lead int, needing, allowing model.Message) []model.Message {
	ahead, _, _ := step.Balance()
	comparison := model.Plural(len(ahead),
		"Just {0} cell counts more often for {1} than for {2}, and must make up the difference of {3}.",
		"Just {0} cells count more often for {1} than for {2}, and must make up the difference of {3}.",
		needing, allowing, model.Int(lead))
	if ahead == nil {
		comparison = model.Text("No cell counts more often for {0} than for {1}.", needing, allowing)
	}
	return []model.Message{model.Text("A cell counts once for each clue that it lies in."), comparison}
}
