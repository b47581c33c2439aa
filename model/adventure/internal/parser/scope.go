package parser

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/adventure/internal/action"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/adventure/internal/world"
)

// scope is all that one sentence can refer to. It finds the things that a phrase names.
type scope struct {
	*world.Playthrough
	sight     []world.ThingID
	referents referents
	meansAll  bool            // every one of the chosen things
	chosen    []world.ThingID // in answer to "Which do you mean?"
	prose     []string        // nil until it is needed

	// What reading the sentence has found beside its commands.
	sequel []string        // the tokens of what else it asks for
	meant  []world.ThingID // what a walk is to or with, which "it" will mean
}

func newScope(p *world.Playthrough, r referents) *scope {
	return &scope{Playthrough: p, sight: p.InSight(), referents: r}
}

// matches are the things in sight that a phrase could mean. It is empty if the phrase is not understood.
func (s *scope) matches(words []string) []world.ThingID {
	words = without(words, comma)
	if isOneOf(words, pronouns...) {
		if meant := s.pronoun(words[0]); len(meant) > 0 {
			return meant
		}
	}
	if found := s.named(words, s.sight); len(found) > 0 {
		return found
	}
	return s.described(words)
}

// named are the things whose own words fit a phrase best. A full name beats the
// noun of a name, which beats its other words and then synonyms. Of several
// pieces of scenery only the first counts, so the player never chooses between them.
func (s *scope) named(words []string, among []world.ThingID) []world.ThingID {
	if len(words) == 0 || lastOf(words) == "of" {
		return nil
	}
	typed := strings.Join(words, " ")
	isTangible := func(t *world.Thing) bool { return !t.Kind.IsScenery() }
	for _, fits := range []func(*world.Thing) bool{
		func(t *world.Thing) bool { return isTangible(t) && t.Name.Typed == typed },
		func(t *world.Thing) bool {
			return isTangible(t) && containsAll(t.Name.Words, words) && isNounOf(t.Name, lastOf(words)) ||
				t.Kind != world.Mention && slices.Contains(t.Aliases, typed)
		},
		func(t *world.Thing) bool { return isTangible(t) && containsAll(t.Name.Words, words) },
		func(t *world.Thing) bool { return isTangible(t) && containsAll(t.Words, words) },
		func(t *world.Thing) bool { return slices.Contains(t.Aliases, typed) },
		func(t *world.Thing) bool { return containsAll(t.Words, words) },
		func(t *world.Thing) bool { return containsAllButForNumber(t.Words, words) },
	} {
		var found []world.ThingID
		hasScenery := false
		for _, id := range among {
			if thing := s.Thing(id); (isTangible(thing) || !hasScenery) && fits(thing) {
				found, hasScenery = append(found, id), hasScenery || !isTangible(thing)
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// isNounOf reports whether a word is the last of a name, or the one before its "of".
func isNounOf(name world.Name, word string) bool {
	of := slices.Index(name.Words, "of")
	return word == lastOf(name.Words) || of > 0 && word == name.Words[of-1]
}

// described reads a phrase that has more words than a thing's own, such as
// "mossy stones", "crab's claw" or "ribs of the dinghy".
func (s *scope) described(words []string) []world.ThingID {
	if of := slices.Index(words, "of"); of > 0 && of < len(words)-1 {
		left, right := s.matches(words[:of]), s.matches(words[of+1:])
		switch inProse := s.proseHas(words[of-1], lastOf(words)); {
		case len(left) > 0 && (len(right) > 0 || inProse):
			return left
		case inProse:
			return right
		}
	}
	const mostModifiers = 4
	for cut := 1; cut < min(len(words), mostModifiers+1); cut++ {
		found := s.named(words[cut:], s.sight)
		if len(found) > 0 && s.modify(words[:cut], lastOf(words), found[0]) {
			return found
		}
	}
	return nil
}

// modify reports whether words can stand before a thing's noun. Those that point
// to something else cannot, so "silver key" never means an iron one, and "goat apple" is two things.
func (s *scope) modify(modifiers []string, noun string, thing world.ThingID) bool {
	if slices.ContainsFunc(modifiers, func(word string) bool {
		return vocabulary.IsPreposition(word) || isJoint(word)
	}) {
		return false
	}
	if isOneOf(modifiers, "her") {
		return true
	}
	if owners := s.named(modifiers, s.sight); len(owners) > 0 {
		if owners[0] == s.Thing(thing).Owner || strings.HasSuffix(lastOf(modifiers), "s") &&
			s.Thing(owners[0]).Kind != world.Item && s.Thing(thing).Kind != world.Character {
			return true
		}
	}
	return !slices.ContainsFunc(modifiers, func(word string) bool { return s.pointsElsewhere(word, noun, thing) })
}

func (s *scope) pointsElsewhere(word, noun string, thing world.ThingID) bool {
	if slices.Contains(s.Thing(thing).Words, word) {
		return false
	}
	for _, other := range s.World.Things[:s.World.Tangible] {
		if slices.Contains(other.Words, word) && isNounOf(other.Name, noun) && s.Thing(thing).Kind == world.Item {
			return true
		}
	}
	isNoun := func(id world.ThingID) bool {
		other := s.Thing(id)
		return slices.Contains(other.Aliases, word) || !other.Kind.IsScenery() && isNounOf(other.Name, word) ||
			other.Kind == world.Character && slices.Contains(other.Words, word)
	}
	isOtherWord := slices.Contains(pronouns[:2], word) || slices.Contains(everything, word) ||
		slices.Contains(exceptions, word) || word == "him" || word == "of"
	asVerb, _ := verbOf([]string{word})
	isVerb := s.knows(asVerb) && asVerb.Syntax != vocabulary.Alone
	return isOtherWord ||
		(isVerb || slices.ContainsFunc(s.sight, isNoun) || namesTangible(s.World, word)) && !s.proseHas(word, noun)
}

// proseHas reports whether what can be read here has one word shortly before another.
func (s *scope) proseHas(first, second string) bool {
	const reach = 3
	prose := s.visibleProse()
	for at, word := range prose {
		if word == first && slices.Contains(prose[at+1:min(len(prose), at+1+reach)], second) {
			return true
		}
	}
	return false
}

func (s *scope) visibleProse() []string {
	if s.prose == nil {
		passages := narration.Situation(s.Playthrough)
		for _, id := range s.sight {
			if s.Thing(id).Kind != world.Mention {
				passages = append(passages, s.Thing(id).Text.In(s.Playthrough)...)
			}
		}
		s.prose = world.Words(model.Join(" ", passages...).String())
	}
	return s.prose
}

// nounFor names scenery by the word that the player typed, because one entry may cover several nouns.
func (s *scope) nounFor(id world.ThingID, typed []string) action.Noun {
	thing := s.Thing(id)
	if len(typed) > 0 && thing.Kind.IsScenery() && !thing.Name.Proper {
		if word := lastOf(typed); slices.Contains(thing.Words, word) && !slices.Contains(thing.Name.Words, word) &&
			(thing.Aliases == nil || slices.Contains(thing.Aliases, word)) {
			return action.Noun{ID: id, Name: world.Name{Shown: word}}
		}
	}
	return action.Noun{ID: id, Name: thing.Name}
}

// beginsCommand reports whether words start with a verb, or are a direction.
func (s *scope) beginsCommand(words []string) bool {
	words = withoutPreamble(words)
	verb, _ := verbOf(words)
	return s.knows(verb) || isDirection(words) || len(words) > 0 && slices.Contains(sessionWords, words[0])
}

func (s *scope) knows(v verb) bool { return v.builtIn || slices.Contains(s.World.Verbs, v.typed) }
