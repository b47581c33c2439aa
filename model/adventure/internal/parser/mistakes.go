package parser

import (
	"slices"
	"strings"
	"sync"

	"doubloon/model"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/adventure/internal/world"
	"doubloon/model/reading"
)

// unknownWord is the error for a word that was not understood, which "oops" can replace.
type unknownWord struct {
	error
	word   string
	isTypo bool
}

func typo(word, meant string) unknownWord {
	return unknownWord{
		model.Error("I do not know the word {0}; did you mean {1}?", model.Quote(word), model.Quote(meant)), word, true,
	}
}

// notInSight suggests only words for what is in sight, so it gives nothing away.
func notInSight(s *scope, words []string) error {
	if isOneOf(words, pronouns...) {
		return s.lostPronoun(words[0])
	}
	if len(words) > 1 && isAbsentCharacter(s, words[:1]) && len(s.named(words[1:], s.sight)) > 0 {
		words = words[:1] // "show guard ticket"
	}
	var known []string
	for _, id := range s.sight {
		known = append(known, s.Thing(id).Words...)
	}
	strange := lastOf(words)
	if at := slices.IndexFunc(words, func(word string) bool { return !slices.Contains(known, word) }); at >= 0 {
		strange = words[at]
	}
	meant, isTypo := closestWord(strange, known)
	switch {
	case s.InDarkness():
		return unknownWord{model.Error("it is too dark to see any {0}", quote(words)), strange, false}
	case containsAll(s.visibleProse(), words) && !namesTangible(s.World, lastOf(words)):
		return unknownWord{model.Error("there is no need to trouble with {0}", quote(words)), strange, false}
	case isTypo && !s.World.Nouns[strange] && !slices.Contains(s.visibleProse(), strange):
		return typo(strange, meant)
	default:
		return unknownWord{model.Error("you see no {0} here", quote(words)), strange, false}
	}
}

// namesTangible reports whether a word is the noun of any item, fixture or character, which may
// well be worth the trouble.
func namesTangible(w *world.World, word string) bool {
	return slices.ContainsFunc(w.Things[:w.Tangible], func(thing world.Thing) bool {
		return isNounOf(thing.Name, word)
	})
}

func unknownPlace(s *scope, words []string) error {
	known := world.DirectionNames()
	for _, id := range s.VisitedPlaces() {
		known = append(known, s.World.Places[id].Name.Words...)
	}
	for _, word := range words {
		if meant, ok := closestWord(word, known); ok && !slices.Contains(known, word) && !s.World.Nouns[word] {
			return typo(word, meant)
		}
	}
	return unknownWord{
		model.Error(`you know no way to {0}; "map" lists the places you have found`, quote(words)),
		lastOf(words), false,
	}
}

// harmlessVerbs are the words that may be suggested for a mistyped verb. None destroys or gives up anything.
var harmlessVerbs = sync.OnceValue(func() []string {
	words := []string{"hint", "save", "restore", "script"}
	for _, entry := range vocabulary.Entries() {
		for _, phrase := range entry.Phrases() {
			if !entry.Drastic && entry.Verb != "swear" && !strings.Contains(string(phrase), " ") {
				words = append(words, string(phrase))
			}
		}
	}
	return words
})

func unknownVerb(s *scope, word string) unknownWord {
	var exits []string
	for _, exit := range s.Here().Exits {
		exits = append(exits, exit.Direction.String())
	}
	meant, ok := closestWord(word, slices.Concat(exits, harmlessVerbs(), world.DirectionNames()))
	if ok && !s.World.Nouns[word] {
		return typo(word, meant)
	}
	return unknownWord{
		model.Error(`I do not know how to {0}; "help" lists the commands`, model.Quote(word)), word, false,
	}
}

// closestWord finds the word that a typo was meant for. Two swapped letters are
// the commonest slip, though they count as two edits.
func closestWord(word string, known []string) (string, bool) {
	const longestWord = 40
	if len(word) > longestWord {
		return "", false
	}
	for at := 1; at < len(word); at++ {
		swapped := word[:at-1] + word[at:at+1] + word[at-1:at] + word[at+1:]
		if swapped != word && slices.Contains(known, swapped) {
			return swapped, true
		}
	}
	nearest, edits := reading.Nearest(word, known)
	return nearest, len(nearest) > 2 && (edits == 1 || edits == 2 && len(word) > 6)
}
