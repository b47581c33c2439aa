package world

import (
	"cmp"
	"slices"
	"strings"

	"doubloon/model/adventure/internal/vocabulary"
)

// Topic is the phrases by which a player may bring up one subject.
type Topic [][]string

// phrases splits an author's list such as "aunt, Captain Vane" at its commas.
func phrases(list string) [][]string {
	var all [][]string
	for phrase := range strings.SplitSeq(list, ",") {
		if words := Words(phrase); len(words) > 0 {
			all = append(all, words)
		}
	}
	return all
}

// topicMatch says how well a topic fits the player's words. The zero value is no fit.
type topicMatch struct {
	exactness int // 2 for the very words, 1 for a plural or a possessive of them
	length    int
	at        int
	isHead    bool // no other noun follows, as one does after the "iron" of "iron crank"
}

func (m topicMatch) found() bool { return m.exactness > 0 }

// isBetterThan prefers the head of a phrase, then the very words, then the longer phrase, then
// the earlier one. So "aunt's cat" is about the cat, and "key of the cottage" about the key.
func (m topicMatch) isBetterThan(other topicMatch) bool {
	if m.isHead != other.isHead {
		return m.isHead
	}
	return cmp.Or(cmp.Compare(m.exactness, other.exactness),
		cmp.Compare(m.length, other.length), cmp.Compare(other.at, m.at)) > 0
}

func (t Topic) match(words []string) topicMatch {
	var best topicMatch
	for _, phrase := range t {
		for i, same := range []func(a, b string) bool{SameButForNumber, exactly} {
			match := topicMatch{exactness: i + 1, length: len(phrase), at: indexOfPhrase(words, phrase, same)}
			if match.at < 0 {
				continue
			}
			rest := words[match.at+len(phrase):]
			match.isHead = len(rest) == 0 || vocabulary.IsFunctionWord(rest[0]) || strings.HasSuffix(rest[0], "ing")
			// In a sentence a verb may follow the noun. A bare "lighthouse keeper" is not about the lighthouse.
			if (match.isHead || isSentence(words)) && match.isBetterThan(best) {
				best = match
			}
		}
	}
	return best
}

// withinPhrases are the words of grammar that a mere name of a topic may hold.
var withinPhrases = []string{"my", "your", "his", "her", "its", "their", "this", "that", "of"}

func isSentence(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		return vocabulary.IsFunctionWord(word) && !slices.Contains(withinPhrases, word)
	})
}

func exactly(a, b string) bool { return a == b }

// SameButForNumber reports whether two words are equal, or differ by a final "s" or "es".
func SameButForNumber(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	ending, found := strings.CutPrefix(b, a)
	return found &&
		(ending == "" || len(a) > 2 && (ending == "s" || ending == "es" && strings.ContainsAny(a[len(a)-1:], "hosx")))
}

func indexOfPhrase(words, phrase []string, same func(a, b string) bool) int {
	for at := 0; at+len(phrase) <= len(words); at++ {
		if slices.EqualFunc(words[at:at+len(phrase)], phrase, same) {
			return at
		}
	}
	return -1
}
