package world

import (
	"slices"
	"strings"

	"doubloon/model"
)

// The limits of conditions, in words.
const (
	longestCondition   = 200 // It also bounds how deeply brackets nest.
	mostConditionWords = 200_000
)

var (
	brackets  = strings.NewReplacer("(", " ( ", ")", " ) ")
	operators = []string{"and", "or", "not", "(", ")"}
)

// requirement reads a key such as "after". That is a list of conditions, which
// must all hold; before format 3 each is a puzzle.
func (r *reader) requirement(field node) Condition {
	var all Condition
	for _, text := range field.texts() {
		if r.world.Format >= 3 || r.needsFormat3(text, field) {
			all = all.and(r.condition(text, field))
		} else if id := r.puzzles.find(text, field); id != NoPuzzle {
			all = all.and(solvedCondition(id))
		}
	}
	return all
}

// needsFormat3 reports a mistake if an older world has more than a puzzle where only a puzzle may be.
func (r *reader) needsFormat3(text string, from node) bool {
	if r.puzzles.has(text) || len(strings.Fields(text)) < 2 {
		return false
	}
	from.report(model.Error(`only a puzzle's ID is allowed here; a condition such as {0} needs "format = 3"`, model.Quote(text)))
	return true
}

// flag reads a key that is true, false or a condition. It is false if it is left out.
func (r *reader) flag(field node) Condition {
	switch on, isBoolean := decode[bool](field); {
	case on:
		return Condition{}
	case isBoolean || !field.given:
		return never
	default:
		return r.requirement(field)
	}
}

// condition reads facts that are joined by "and", "or", "not" and brackets.
// After a mistake it always holds, so that no other mistakes follow from it.
func (r *reader) condition(text string, from node) Condition {
	text = strings.ToLower(text)
	if r.puzzles.has(text) || r.world.Format == 1 {
		if id := r.puzzles.find(text, from); id != NoPuzzle {
			return solvedCondition(id)
		}
		return Condition{}
	}
	c := conditionReader{reader: r, from: from, text: text, words: strings.Fields(brackets.Replace(text))}
	var read Condition
	switch {
	case r.world.Format == 2:
		read = c.simple()
	case r.hasRoomFor(len(c.words), from):
		read = c.anyOf()
	default:
		return Condition{}
	}
	if len(c.words) > 0 {
		c.fail()
	}
	if c.failed {
		return Condition{}
	}
	return read
}

// hasRoomFor counts the words of a condition, and reports the one that passes a limit.
func (r *reader) hasRoomFor(words int, from node) bool {
	if r.conditionWords > mostConditionWords {
		return false
	}
	r.conditionWords += words
	fits := words <= longestCondition && r.conditionWords <= mostConditionWords
	if !fits {
		from.report(model.Error("a condition may have at most {0} words, and all of them together {1}",
			model.Int(longestCondition), model.Int(mostConditionWords)))
	}
	return fits
}

// conditionReader reads one condition. "Not" binds most tightly, and "or" least.
type conditionReader struct {
	*reader
	from   node
	text   string
	words  []string // still to read
	failed bool
}

func (c *conditionReader) skip(word string) bool {
	found := len(c.words) > 0 && c.words[0] == word
	if found {
		c.words = c.words[1:]
	}
	return found
}

func (c *conditionReader) anyOf() Condition {
	parts := []Condition{c.allOf()}
	for c.skip("or") {
		parts = append(parts, c.allOf())
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return Condition{parts: parts, anyWorks: true}
}

func (c *conditionReader) allOf() Condition {
	all := c.term()
	for c.skip("and") {
		all = all.and(c.term())
	}
	return all
}

func (c *conditionReader) term() Condition {
	if c.skip("not") {
		return c.term().not()
	}
	if c.skip("(") {
		inner := c.anyOf()
		if !c.skip(")") {
			c.fail()
		}
		return inner
	}
	endsFact := func(word string) bool { return word != "not" && slices.Contains(operators, word) }
	end := slices.IndexFunc(c.words, endsFact)
	if end < 0 {
		end = len(c.words)
	}
	words := c.words[:end]
	c.words = c.words[end:]
	return Condition{fact: c.fact(words)}
}

// simple reads a condition of format 2, which is one fact. An ID may hold any word there.
func (c *conditionReader) simple() Condition {
	words := strings.Split(c.text, " ")
	id := strings.Join(words[1:], " ")
	isJoined := slices.ContainsFunc(c.words, func(word string) bool { return slices.Contains(operators, word) })
	c.words = nil
	if isJoined && !c.things.has(id) && !c.places.has(id) {
		c.fail()
		return Condition{}
	}
	return Condition{fact: c.fact(words)}
}

func (c *conditionReader) fail() {
	switch quoted := model.Quote(c.text); {
	case c.failed:
	case c.world.Format == 2:
		c.from.report(model.Error(`{0} is not a condition; one of these is allowed: {1}; "and", "or" and "not" need "format = 3"`,
			quoted, model.Literal(simpleFacts)))
	default:
		c.from.report(model.Error(`{0} is not a condition; these are allowed, with "and", "or", "not" and brackets: {1}`,
			quoted, model.Literal(simpleFacts+", "+factsOfThings)))
	}
	c.failed = true
}
