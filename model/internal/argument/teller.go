package argument

import (
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deduce"
)

// teller writes an argument, stage by stage.
type teller struct {
	words    Words
	argument Argument
	whole    []model.Message
	named    []deduce.ID // in the order of their letters
	depth    int         // of suppositions
	deepest  int         // the depth from which a supposition is only summed up

	// The stage that is being written.
	captions, whys []model.Message
	clues          []deduce.ID
	marks          []model.Mark
	broken         []deduce.ID
}

func (t *teller) tell(step deduce.Step) {
	if t.sumsUp(step) {
		t.sumUp(step)
		return
	}
	if step.Rule >= deduce.Suppose {
		t.suppose(step)
		return
	}
	t.say(t.reasons(step)...)
	if step.Broken {
		t.broken = step.Uses
	}
	sentence := concluding(step)
	if step.Full != nil {
		t.conclude(step.Full, deduce.Full, sentence)
	}
	if step.Empty != nil {
		why := t.whyEmpty(step)
		if why == nil && step.Full != nil {
			sentence = also
		}
		t.say(why...)
		t.conclude(step.Empty, deduce.Empty, sentence)
	}
}

func so(clause model.Message) model.Message { return model.Text("So {0}.", clause) }

func also(clause model.Message) model.Message { return model.Text("Also, {0}.", clause) }

func (t *teller) suppose(step deduce.Step) {
	cells, state := step.Full, deduce.Full
	if cells == nil {
		cells, state = step.Empty, deduce.Empty
	}
	kept := len(t.marks)
	t.depth++
	t.conclude(cells, state.Opposite(), func(clause model.Message) model.Message {
		if t.depth > 1 {
			return model.Text("Now there are two cases. Suppose first that {0}.", clause)
		}
		return model.Text("Suppose that {0}.", clause)
	})
	t.marks[kept].Letter = supposedTag
	t.endStage()
	for _, inner := range t.withSummariesJoined(step.Chain) {
		t.tell(inner)
		t.endStage()
	}
	t.depth--
	t.marks = t.marks[:kept]
	t.conclude(cells, state, func(clause model.Message) model.Message {
		if t.depth > 0 {
			return model.Text("That case fails, which leaves the other: {0}.", clause)
		}
		return model.Text("The supposition breaks a clue, so it is wrong: {0}.", clause)
	})
}

// supposedTag stays on the cell of a supposition, to tell it from all that follows.
const supposedTag = '?'

func usedBy(step deduce.Step) []deduce.ID {
	if step.Total {
		return append(slices.Clone(step.Uses), deduce.TotalID)
	}
	return step.Uses
}

func (t *teller) say(sentences ...model.Message) {
	t.captions, t.whys = append(t.captions, sentences...), append(t.whys, sentences...)
}

// conclude marks some cells, and says in a sentence what they are.
func (t *teller) conclude(cells []deduce.Cell, state deduce.State, sentence func(model.Message) model.Message) {
	cells = slices.Sorted(slices.Values(cells)) // in reading order
	t.mark(cells, state)
	clause := t.words.Empty(len(cells))
	if state == deduce.Full {
		clause = t.words.Full(len(cells))
	}
	t.captions = append(t.captions, sentence(clause))
	t.whys = append(t.whys, sentence(model.Text("{0} ({1})", clause, t.places(cells))))
}

// maxNamed is the most places in one list.
const maxNamed = 6

func (t *teller) places(cells []deduce.Cell) model.Message {
	var places []model.Message
	for _, cell := range cells[:min(len(cells), maxNamed)] {
		places = append(places, t.words.Place(cell).Name())
	}
	if len(cells) > maxNamed {
		places = append(places, model.Literal("…"))
	}
	return model.Join("; ", places...)
}

// ProvedArt is the mark of a cell that is proved to be in a state.
var ProvedArt = [...]model.Art{deduce.Empty: "ruled-out", deduce.Full: "pennant"}

var supposedArt = [...]model.Art{deduce.Empty: "supposed-empty", deduce.Full: "supposed-full"}

func (t *teller) mark(cells []deduce.Cell, state deduce.State) {
	art := ProvedArt[state]
	if t.depth > 0 {
		art = supposedArt[state]
	}
	for _, cell := range cells {
		t.marks = append(t.marks, model.Mark{At: t.words.Place(cell), Art: art})
	}
}

func (t *teller) endStage() {
	var cited []model.Citation
	for _, id := range t.clues {
		c := t.argument.Cited[slices.Index(t.named, id)]
		c.Broken = slices.Contains(t.broken, id)
		cited = append(cited, c)
	}
	stage := Citing(cited)
	stage.Caption, stage.Why = model.Join(" ", t.captions...), withLegend(cited, t.whys)
	stage.Marks = slices.Concat(lettersOf(cited), t.marks)
	t.argument.Stages, t.whole = append(t.argument.Stages, stage), append(t.whole, t.whys...)
	t.captions, t.whys, t.clues, t.broken = nil, nil, nil, nil
	for at := range t.marks {
		t.marks[at].Faint = true // so that "these cells" means the others
	}
}

func withLegend(cited []model.Citation, sentences []model.Message) model.Message {
	var legend []model.Message
	for _, c := range cited {
		legend = append(legend, model.Text("{0} is {1}.", model.Literal(string(c.Letter)), c.Clue.Name))
	}
	return model.Join(" ", append(legend, sentences...)...)
}

// name is the letter of a clue, which it gets when it is first named.
func (t *teller) name(id deduce.ID) model.Message {
	if id == deduce.TotalID {
		return model.Text("the total")
	}
	at := slices.Index(t.named, id)
	if at < 0 {
		at, t.named = len(t.named), append(t.named, id)
		cited := model.Citation{Clue: t.words.Clue(id), Letter: letters[at%len(letters)]}
		t.argument.Cited = append(t.argument.Cited, cited)
	}
	if !slices.Contains(t.clues, id) {
		t.clues = append(t.clues, id)
	}
	return model.Literal(string(t.argument.Cited[at].Letter))
}

var letters = []rune("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzαβγδεζηθλμξπσφψω")

func (t *teller) list(ids []deduce.ID) model.Message {
	return series(ids, t.name, func(rest, last model.Message) model.Message {
		return model.Text("{0} and {1}", rest, last)
	})
}

func or(counts deduce.CountSet) model.Message {
	return series(counts, model.Int, func(rest, last model.Message) model.Message {
		return model.Text("{0} or {1}", rest, last)
	})
}

type conjunction func(rest, last model.Message) model.Message

// series words some items, with commas between them and a conjunction before the last.
func series[T any](items []T, word func(T) model.Message, join conjunction) model.Message {
	var words []model.Message
	for _, item := range items {
		words = append(words, word(item))
	}
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return join(model.Join(", ", words[:last]...), words[last])
}
