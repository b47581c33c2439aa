package parser

import (
	"slices"

	"doubloon/model"
	"doubloon/model/adventure/internal/action"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/adventure/internal/world"
)

var (
	questionWords = []string{
		"what", "whats", "where", "wheres", "who", "whos", "why", "how", "when", "which", "is", "are", "do",
		"does", "did", "have", "has", "was", "were", "will", "should", "am",
	}
	courtesies = []vocabulary.Verb{
		vocabulary.Hello, vocabulary.Goodbye, vocabulary.Thank, vocabulary.Sorry, vocabulary.Yes, vocabulary.No,
	}
)

// cutAddressee splits "NAME, words". In "rope, key", which answers a question, nobody is addressed.
func (s *scope) cutAddressee(words []string) (hearer action.Noun, speech []string, addressed bool) {
	at := slices.Index(words, comma)
	if at <= 0 {
		return hearer, nil, false
	}
	name, speech := words[:at], without(words[at+1:], comma)
	found := s.named(name, s.Listeners())
	if len(found) == 0 && !s.beginsCommand(name) && len(s.matches(words[at+1:jointAfter(words, at+1)])) == 0 {
		found = s.named(name, s.sight)
	}
	if len(found) == 0 {
		return hearer, nil, false
	}
	return s.nounFor(found[0], name), speech, true
}

// readAddress reads what is said to somebody: a courtesy, a question, an order or just words.
func readAddress(s *scope, hearer action.Noun, speech []string) action.Command {
	c := action.Command{Verb: vocabulary.Say, Objects: []action.Noun{hearer}, Words: speech}
	words := withoutPreamble(speech)
	switch v, rest := verbOf(words); {
	case len(words) == 0:
		c.Verb = vocabulary.Talk
	case holdsPassword(s, speech):
	case slices.Contains(courtesies, v.Verb):
		c.Verb, c.Words = v.Verb, nil
	case v.Syntax == vocabulary.Talking:
		c.Verb, c.Preposition = vocabulary.Ask, "about"
		c.Words = skipPrepositions(without(rest[:min(1, len(rest))], "me"))
		c.Words = slices.Concat(c.Words, rest[min(1, len(rest)):])
	case slices.Contains(questionWords, words[0]) || v.Verb == vocabulary.Help:
		c.Verb, c.Preposition, c.Words = vocabulary.Ask, "about", topicOfQuestion(words)
	case s.beginsCommand(words) || words[0] == "you":
		c.Verb = vocabulary.Order
	}
	return c
}

// topicOfQuestion drops the "you" of "do you know" and its like, which is no topic.
func topicOfQuestion(words []string) []string {
	if at := slices.Index(words, "you"); at >= 0 && at < len(words)-1 {
		return slices.Delete(slices.Clone(words), at, at+1)
	}
	return words
}

func holdsPassword(s *scope, words []string) bool {
	for id, puzzle := range s.World.Puzzles {
		if puzzle.Password != "" && !s.Solved[id] && s.Faces(world.PuzzleID(id)) && puzzle.IsAnsweredBy(words, nil) {
			return true
		}
	}
	return false
}

// readSaying reads "say WORDS", "say WORDS to NAME" and "say to NAME WORDS".
func readSaying(s *scope, v verb, words []string) ([]action.Command, error) {
	c := v.command()
	c.Words = words
	if len(words) > 0 && vocabulary.IsPreposition(words[0]) {
		if hearer, rest, found := cutHearer(s, words[1:]); found {
			c.Objects, c.Words = []action.Noun{hearer}, rest
		}
	} else if at := slices.IndexFunc(words, func(word string) bool { return word == "to" || word == "at" }); at > 0 {
		if found := s.matches(words[at+1:]); len(found) > 0 {
			c.Objects, c.Words = []action.Noun{s.nounFor(found[0], words[at+1:])}, words[:at]
		} else if isAbsentCharacter(s, words[at+1:]) {
			return nil, notInSight(s, words[at+1:])
		}
	} else if called := s.named(words, s.Listeners()); v.typed == "call" && len(called) > 0 {
		return one(builtInVerb(vocabulary.Hello).command(s.nounFor(called[0], words)))
	}
	if len(c.Words) == 0 && v.Verb == vocabulary.Say {
		return nil, v.askWhat()
	}
	if said, rest := verbOf(c.Words); v.Verb == vocabulary.Say && len(rest) == 0 &&
		!holdsPassword(s, c.Words) && (slices.Contains(courtesies, said.Verb) || said.Verb == "xyzzy") {
		c.Verb, c.Typed, c.Words = said.Verb, said.typed, nil
	}
	return one(s.addressed(c))
}

// addressed directs a greeting or a wave that names nobody to the one character who is here.
func (s *scope) addressed(c action.Command) action.Command {
	people := world.Filter(s.Listeners(), func(id world.ThingID) bool { return s.Thing(id).Kind == world.Character })
	isCourtesy := slices.Contains(courtesies, c.Verb) || c.Verb == "wave"
	if isCourtesy && len(c.Objects) == 0 && len(people) == 1 && !action.Solves(s.Playthrough, c) {
		c.Objects, c.Notice = action.NounsFor(s.World, people[0]), toWhom(s, people[0])
	}
	return c
}

func isAbsentCharacter(s *scope, name []string) bool {
	isCalledSo := func(t world.Thing) bool { return t.Kind == world.Character && containsAll(t.Words, name) }
	return len(s.matches(name)) == 0 && slices.ContainsFunc(s.World.Things[:s.World.Tangible], isCalledSo)
}

// cutHearer takes the longest name of a thing off the front of some words.
func cutHearer(s *scope, words []string) (hearer action.Noun, rest []string, found bool) {
	const longestName = 8
	for _, among := range [][]world.ThingID{s.Listeners(), s.sight} {
		for end := min(len(words), longestName); end > 0; end-- {
			things := s.named(words[:end], among)
			if isOneOf(words[:end], pronouns...) {
				things = s.pronoun(words[0])
			}
			if len(things) > 0 {
				return s.nounFor(things[0], words[:end]), words[end:], true
			}
		}
	}
	return hearer, words, false
}

// readTalking reads "talk to NAME", "ask NAME about TOPIC", "tell NAME WORDS" and "tell NAME to
// VERB". The name may be left out.
func readTalking(s *scope, v verb, words []string) ([]action.Command, error) {
	if len(words) > 0 && (words[0] == "to" || words[0] == "with") {
		words = words[1:]
	}
	if len(words) > 1 && words[0] == "me" && words[1] == "about" {
		v, words = builtInVerb(vocabulary.Ask), words[1:]
	}
	c := v.command()
	hearer, rest, found := cutHearer(s, words)
	switch listeners := s.Listeners(); {
	case found:
		c.Objects = []action.Noun{hearer}
	case len(words) > 0 && words[0] != "about" && words[0] != "for":
		return nil, notInSight(s, words[:prepositionAfter(words)])
	case len(listeners) == 1:
		c.Objects, c.Notice = action.NounsFor(s.World, listeners[0]), toWhom(s, listeners[0])
	case len(listeners) > 1:
		return nil, s.askWhom(v, words, listeners)
	}
	if len(rest) > 0 && vocabulary.IsPreposition(rest[0]) {
		c.Preposition, rest = rest[0], rest[1:]
	}
	switch {
	case c.Preposition == "to" && len(rest) > 0:
		c.Verb, c.Typed = vocabulary.Order, vocabulary.Order
	case c.Verb == vocabulary.Talk && len(rest) > 0:
		c.Verb, c.Typed = vocabulary.Ask, vocabulary.Ask
	case c.Preposition == "about" && len(rest) == 0:
		return nil, &Question{Wording: narration.Sentence("About what?")}
	}
	c.Words = topicOfQuestion(rest)
	if isOneOf(rest, pronouns...) {
		meant := s.referents.meaning(rest[0])
		if len(meant) == 0 {
			return nil, s.lostPronoun(rest[0])
		}
		c.Words = s.Thing(meant[0]).Name.Words
	}
	return one(c)
}

func toWhom(s *scope, hearer world.ThingID) model.Message {
	return narration.Sentence("(to {0})", narration.The(s.Thing(hearer).Name))
}

func prepositionAfter(words []string) int {
	if at := slices.IndexFunc(words[1:], vocabulary.IsPreposition); at >= 0 {
		return at + 1
	}
	return len(words)
}

func (s *scope) askWhom(v verb, words []string, listeners []world.ThingID) error {
	example := slices.Concat([]string{string(v.typed)}, s.Thing(listeners[0]).Name.Words, words)
	return model.Error("say whom you mean, as in {0}", quote(example))
}

// readQuestion answers "where am I" and "what is THING". Any other question is put to whoever is here.
func readQuestion(s *scope, words []string) ([]action.Command, error) {
	subject := without(words[1:], "is", "are", "am")
	asksWhere := words[0] == "where" || words[0] == "wheres"
	thing, state, isAboutThing := cutHearer(s, subject)
	switch {
	case startsWith(words, "is", "are") && isAboutThing && isState(s.Thing(thing.ID), state):
		return one(builtInVerb(vocabulary.Examine).command(thing))
	case asksWhere && (len(subject) == 0 || isOneOf(subject, "i")):
		return one(lookAround)
	case asksWhere && slices.Contains(subject, "go"):
		return one(action.Command{Verb: vocabulary.Exits})
	case isOneOf(subject, "i"):
		return readLooking(s, builtInVerb(vocabulary.Examine), []string{"me"})
	case slices.Contains(subject, "carrying") || slices.Contains(subject, "holding"):
		return one(action.Command{Verb: vocabulary.Inventory})
	case startsWith(words, "what", "whats") && isPositionInSight(s, subject):
		return readPosition(s, subject)
	case asksWhere && len(s.named(subject, knownThings(s))) > 0:
		return readFinding(s, builtInVerb(vocabulary.Find), subject)
	case len(s.Listeners()) == 1 && (asksWhere || len(s.named(subject, world.Filter(s.sight, s.isPresent))) == 0):
		c := readAddress(s, action.NounsFor(s.World, s.Listeners()[0])[0], words)
		c.Notice = toWhom(s, c.Objects[0].ID)
		return one(c)
	case asksWhere:
		return readFinding(s, builtInVerb(vocabulary.Find), subject)
	case len(s.matches(subject)) > 0:
		return readLooking(s, builtInVerb(vocabulary.Examine), subject)
	default:
		return nil, model.Error(`there is nobody here to answer that; if you are stuck, type "hint"`)
	}
}

// isState reports whether words ask something that looking at a thing answers, as in "is the lamp on".
func isState(thing *world.Thing, words []string) bool {
	isMode := len(words) == 1 && thing.ModeCalled(words[0]) != world.NoMode
	return isMode || isOneOf(words, "open", "closed", "shut", "locked", "lit", "empty")
}

func (s *scope) isNear(id world.ThingID) bool {
	return s.isPresent(id) && s.Thing(id).Kind != world.Distant
}

func (s *scope) isPresent(id world.ThingID) bool { return s.Thing(id).Kind != world.Mention }
