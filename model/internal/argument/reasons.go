package argument

import (
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deduce"
)

// reasons is the sentences that lead up to the conclusion of a step that supposes nothing.
func (t *teller) reasons(step deduce.Step) []model.Message {
	term := step.Terms[0]
	switch {
	case step.Rule == deduce.Sum:
		return t.sum(step)
	case step.Rule == deduce.Overlap:
		return t.overlap(step)
	case step.Rule == deduce.Runs:
		return t.runs(step)
	case term.ID == deduce.TotalID:
		return []model.Message{t.total(step)}
	case len(term.Counts) > 1:
		return []model.Message{t.demand(term), t.choice(step)}
	default:
		return []model.Message{t.count(step)}
	}
}

// count is about one clue that allows one number.
func (t *teller) count(step deduce.Step) model.Message {
	term := step.Terms[0]
	name, need, room := t.name(term.ID), term.Counts[0]-term.Found, len(term.Cells)
	switch things := t.words.Things; {
	case need < 0:
		return model.Text("But {0} now has {1}, and allows only {2}.",
			name, things(term.Found), model.Int(term.Counts[0]))
	case step.Broken && room == 0:
		return model.Text("But {0} still needs {1}, and has no cell left.", name, things(need))
	case step.Broken:
		return model.Plural(room, "But {1} still needs {2}, and has only {0} cell left.",
			"But {1} still needs {2}, and has only {0} cells left.", name, things(need))
	case need > 0:
		return model.Plural(room, "{1} still needs {2}, and has just {0} cell left.",
			"{1} still needs {2}, and has just {0} cells left.", name, things(need))
	case term.Found == 0:
		return model.Text("{0} counts {1}.", name, things(0))
	default:
		return model.Text("{0} already has {1}, and needs no more.", name, things(term.Found))
	}
}

// total is about the total alone.
func (t *teller) total(step deduce.Step) model.Message {
	term := step.Terms[0]
	left, room := term.Counts[0]-term.Found, len(term.Cells)
	switch things := t.words.Things; {
	case left < 0:
		return model.Text("But that makes {0} in all, and the total is {1}.",
			things(term.Found), model.Int(term.Counts[0]))
	case step.Broken:
		return model.Text("But that leaves room for only {0} in all, and the total is {1}.",
			things(term.Found+room), model.Int(term.Counts[0]))
	case left == 0:
		return model.Text("That accounts for {0}, which is the total.", things(term.Found))
	default:
		return model.Plural(room, "The total leaves {1} to place, and just {0} cell is in doubt.",
			"The total leaves {1} to place, and just {0} cells are in doubt.", things(left))
	}
}

// choice is about one clue that allows several numbers.
func (t *teller) choice(step deduce.Step) model.Message {
	term := step.Terms[0]
	found, room := model.Int(term.Found), len(term.Cells)
	switch {
	case step.Broken && room == 0:
		return model.Text("But it has {0}, and no cell left.", found)
	case step.Broken && term.Found > term.Counts[0]:
		return model.Text("But it has {0} already, which is too many.", found)
	case step.Broken:
		return model.Text("But it can reach only {0}.", model.Int(term.Found+room))
	case term.Found == slices.Max(term.Counts):
		return model.Text("It has {0} already.", found)
	case term.Most == 0:
		return model.Text("It has {0} already, and too few cells left to reach {1}.", found, nextCount(term, term.Found))
	default:
		return model.Plural(room, "It has {1} so far, and needs its last cell to reach {2}.",
			"It has {1} so far, and needs its last {0} cells to reach {2}.", found, model.Int(term.Found+room))
	}
}

// nextCount is the lowest number above a count that a clue allows. There must be one.
func nextCount(term deduce.Term, count int) model.Message {
	return model.Int(term.Counts[slices.IndexFunc(term.Counts, func(allowed int) bool { return allowed > count })])
}

// demand says what a clue asks for.
func (t *teller) demand(term deduce.Term) model.Message {
	name, things := t.name(term.ID), t.words.Things(term.Counts[0])
	switch {
	case len(term.Counts) > 1:
		return model.Text("The true count of {0} is {1}.", name, or(term.Counts))
	case term.Pattern == deduce.Together:
		return model.Text("{0} has {1} in one unbroken run.", name, things)
	case term.Pattern == deduce.Apart:
		return model.Text("{0} has {1}, not all in one run.", name, things)
	default:
		return model.Text("{0} still needs {1}.", name, t.words.Things(term.Least))
	}
}

// runs is about the pattern of one clue.
func (t *teller) runs(step deduce.Step) []model.Message {
	demand := t.demand(step.Terms[0])
	switch together := step.Terms[0].Pattern == deduce.Together; {
	case step.Broken && together:
		return []model.Message{demand, model.Text("But no such run fits any more.")}
	case step.Broken:
		return []model.Message{demand, model.Text("But now they can only lie in one run.")}
	default:
		return []model.Message{demand}
	}
}

// concluding is the sentence that states what a step finds.
func concluding(step deduce.Step) func(clause model.Message) model.Message {
	switch {
	case step.Rule != deduce.Runs:
		return so
	case step.Terms[0].Pattern == deduce.Together:
		return func(clause model.Message) model.Message { return model.Text("Wherever that run lies, {0}.", clause) }
	default:
		return func(clause model.Message) model.Message {
			return model.Text("They can be kept apart only if {0}.", clause)
		}
	}
}

// whyEmpty is what must still be said before the empty cells of a step.
func (t *teller) whyEmpty(step deduce.Step) []model.Message {
	if step.Rule != deduce.Sum {
		return nil
	}
	allow := sideOf(step, false)
	if step.CountsTwice() {
		names := t.list(allow.ids)
		return []model.Message{model.Text("Nothing is left over for the cells that count more often for {0}.", names)}
	}
	if !allow.isTotal() {
		return []model.Message{model.Text("Nothing is left over for the other cells of {0}.", t.list(allow.ids))}
	}
	return []model.Message{model.Text("Nothing is left over for any other cell.")}
}

func (t *teller) overlap(step deduce.Step) []model.Message {
	first, second := step.Terms[0], step.Terms[1]
	shared := len(step.Shared.Cells)
	sentences := []model.Message{
		t.demand(first),
		model.Plural(shared, "It can put only {1} in the {0} cell that it shares with {2}.",
			"It can put only {1} in the {0} cells that it shares with {2}.", or(step.Shared.Counts), t.name(second.ID)),
		t.demand(second),
	}
	others := len(second.Cells) - shared
	switch {
	case len(second.Counts) > 1:
		sentences = append(sentences, model.Text("It has {0} so far.", model.Int(second.Found)))
	case second.Pattern != deduce.Anyhow && !step.Broken:
		return append(sentences, model.Text("All its ways to do that within this limit agree here."))
	}
	if others > 0 && second.Pattern == deduce.Anyhow {
		sentences = append(sentences, model.Plural(others, "It has {0} other cell.", "It has {0} other cells."))
	}
	if step.Broken {
		sentences = append(sentences, model.Text("The two cannot both be met."))
	}
	return sentences
}
