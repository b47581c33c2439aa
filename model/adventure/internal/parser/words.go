package parser

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/adventure/internal/world"
)

var (
	fillers = []string{
		"please", "my", "some", "carefully", "quickly", "gently",
		"slowly", "closely", "politely", "loudly", "harder", "straight", "again",
	}
	preambles = []string{
		"i", "id", "ill", "want", "would", "like", "to", "can", "could",
		"may", "lets", "now", "just", "ok", "okay", "please", "and", comma,
	}
	pronouns   = []string{"it", "them", "that", "this", "those", "these", "him", "her"}
	everything = []string{"all", "everything"}
	exceptions = []string{"except", "but"}
)

// withoutPreamble drops an opening such as "I would like to" or "try to".
func withoutPreamble(words []string) []string {
	for len(words) > 1 {
		isTry := words[0] == "try" && words[1] == "to"
		if !isTry && !slices.Contains(preambles, words[0]) {
			break
		}
		words = words[1:]
	}
	return words
}

// isPreamble reports whether words only lead up to a command, as "ok" does before a comma.
func isPreamble(words []string) bool {
	return len(words) == 0 || !isOneOf(words, "i") && containsAll(preambles, words)
}

// verb is an entry of the vocabulary, and the phrase by which the player called it.
type verb struct {
	vocabulary.Entry
	typed   vocabulary.Verb
	builtIn bool
}

// verbOf takes the verb off the front of some words.
func verbOf(words []string) (v verb, rest []string) {
	if len(words) == 0 {
		return v, nil
	}
	v.typed, rest = vocabulary.Cut(words)
	v.Entry, v.builtIn = vocabulary.Lookup(v.typed)
	return v, rest
}

func builtInVerb(name vocabulary.Verb) verb {
	entry, _ := vocabulary.Lookup(name)
	return verb{entry, name, true}
}

// is reports whether the verb, whichever synonym was typed for it, is one of the given ones.
func (v verb) is(verbs ...vocabulary.Verb) bool { return slices.Contains(verbs, v.Verb) }

func startsWith(words []string, set ...string) bool {
	return len(words) > 0 && slices.Contains(set, words[0])
}

func lastOf(words []string) string { return words[len(words)-1] }

func isOneOf(words []string, set ...string) bool {
	return len(words) == 1 && slices.Contains(set, words[0])
}

func without(words []string, unwanted ...string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(unwanted, word) })
}

func trimJoints(words []string) []string {
	for len(words) > 0 && isJoint(words[0]) {
		words = words[1:]
	}
	for len(words) > 0 && isJoint(lastOf(words)) {
		words = words[:len(words)-1]
	}
	return words
}

func skipPrepositions(words []string) []string {
	for len(words) > 0 && (vocabulary.IsPreposition(words[0]) || words[0] == "of") {
		words = words[1:]
	}
	return words
}

func containsAll(have, words []string) bool {
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool {
		return word != "of" && !slices.Contains(have, word)
	})
}

func containsAllButForNumber(have, words []string) bool {
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool {
		return !slices.ContainsFunc(have, func(known string) bool { return world.SameButForNumber(known, word) })
	})
}

func quote(words []string) model.Message {
	return model.Quote(strings.Join(without(words, comma), " "))
}
