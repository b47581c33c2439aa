// Package vocabulary lists the verbs that the adventure understands. The parser
// finds them in sentences, and a world's replies and puzzles refer to them.
package vocabulary

import (
	"slices"
	"strings"
)

// Verb is a verb or a verb with its particle, such as "take" or "look under".
type Verb string

// Syntax says how the words after a verb are read.
type Syntax uint8

// The kinds of syntax.
const (
	NeedsThing   Syntax = iota // one or two things: "unlock door with key"
	MayHaveThing               // the same, or nothing: "listen", "listen to crab"
	ListOfItems                // "take all but the rope"
	Placing                    // items and where they go: "put rope and key in box"
	Offering                   // an item and who gets it: "give goat apple"
	Looking                    // a thing or a direction
	Travel                     // a direction, an exit or a place
	Saying                     // any words, and perhaps who hears them
	Talking                    // who hears, and perhaps a topic
	Alone                      // nothing
)

// Entry is a verb, its synonyms and how it relates to other verbs.
type Entry struct {
	Verb     Verb
	Synonyms []Verb
	Syntax   Syntax
	// Like is a broader verb. Its replies and puzzles apply where this verb has none.
	Like Verb
	// Formerly is the verb of which this one was a synonym in format 1. In
	// worlds of that format it counts as Like does.
	Formerly Verb
	// Drastic is set if the verb destroys or gives up something. It is never
	// suggested for a mistyped word.
	Drastic bool
}

// Phrases are the verb and its synonyms.
func (e Entry) Phrases() []Verb { return append([]Verb{e.Verb}, e.Synonyms...) }

var byPhrase = func() map[Verb]*Entry {
	index := map[Verb]*Entry{}
	for i := range entries {
		for _, phrase := range entries[i].Phrases() {
			index[phrase] = &entries[i]
		}
	}
	return index
}()

// Entries lists every verb.
func Entries() []Entry { return slices.Clone(entries) }

// Lookup finds the entry of a verb or a synonym. For any other word it returns
// the entry that a world's own verb gets.
func Lookup(phrase Verb) (entry Entry, builtIn bool) {
	if found, ok := byPhrase[phrase]; ok {
		return *found, true
	}
	return Entry{Verb: phrase, Syntax: MayHaveThing}, slices.Contains(plainVerbs, phrase)
}

// Cut takes the verb off the front of a sentence. It prefers a verb with a
// particle, which may also come last, as in "pick the lamp up". The verb is
// the first word if no longer phrase is known.
func Cut(words []string) (verb Verb, rest []string) {
	first, rest := words[0], words[1:]
	if len(rest) == 0 {
		return Verb(first), nil
	}
	if phrase := Verb(first + " " + rest[0]); byPhrase[phrase] != nil {
		return phrase, rest[1:]
	}
	last := len(rest) - 1
	if phrase := Verb(first + " " + rest[last]); slices.Contains(separable, phrase) {
		return phrase, rest[:last]
	}
	return Verb(first), rest
}

// Split reads an author's list of verbs, such as "take look under push".
func Split(words []string) []Verb {
	var verbs []Verb
	for len(words) > 0 {
		verb, _ := Cut(words[:min(len(words), 2)])
		verbs = append(verbs, verb)
		words = words[len(strings.Fields(string(verb))):]
	}
	return verbs
}

var prepositions = []string{
	"on", "onto", "upon", "in", "into", "inside", "with",
	"using", "to", "towards", "toward", "at", "from", "off", "for", "about",
	"under", "underneath", "beneath", "behind", "over", "across",
	"along", "through", "round", "around", "against", "up", "down", "out",
	"beside", "by", "near", "past", "between",
}

// IsPreposition reports whether a word is a preposition or a particle.
func IsPreposition(word string) bool { return slices.Contains(prepositions, word) }

var titles = []string{
	"mr", "mrs", "ms", "miss", "mx", "dr", "prof",
	"professor", "st", "saint", "sir", "dame", "lord", "lady", "madam", "madame",
	"captain", "capt", "colonel", "sergeant", "inspector",
	"rev", "father", "brother", "sister", "aunt", "uncle", "king", "queen",
}

// IsTitle reports whether a word goes before a person's name, as "mr" does.
func IsTitle(word string) bool { return slices.Contains(titles, word) }

// IsAbbreviation reports whether a word is a title that is written with a full stop.
func IsAbbreviation(word string) bool {
	return slices.Contains([]string{"mr", "mrs", "ms", "mx", "dr", "prof", "st", "capt", "rev"}, word)
}
