package world

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"doubloon/model"
	"doubloon/model/adventure/internal/vocabulary"
)

// Name is what a place or thing is called, both as it is shown and as it is typed.
type Name struct {
	Shown  string
	Words  []string
	Typed  string // the words, joined by spaces; logged moves hold this
	Proper bool   // it takes no "the"
}

func newName(shown string) Name {
	words := Words(shown)
	return Name{Shown: shown, Words: words, Typed: strings.Join(words, " "), Proper: needsNoArticle(shown)}
}

// needsNoArticle reports whether a name begins with an article of its own, a
// title or a possessive, as "The Thing", "Mr Grubb" and "Grubb's hat" do.
func needsNoArticle(shown string) bool {
	first, rest, _ := strings.Cut(shown, " ")
	word := strings.ToLower(strings.TrimSuffix(first, "."))
	isPossessive := strings.HasSuffix(word, "'s") || strings.HasSuffix(word, "’s")
	isTitle := vocabulary.IsTitle(word) && startsWithCapital(rest)
	owner := strings.TrimSuffix(strings.TrimSuffix(word, "'s"), "’s")
	return rest != "" && (isArticle(word) || word == "your" ||
		startsWithCapital(first) && (isTitle || isPossessive && !vocabulary.IsTitle(owner)))
}

func startsWithCapital(text string) bool {
	initial, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(initial)
}

// isCapitalised reports whether the name's first and last words begin with capitals, as in "Jack the Lad".
func (n Name) isCapitalised() bool {
	return startsWithCapital(n.Shown) && startsWithCapital(n.Shown[strings.LastIndex(n.Shown, " ")+1:])
}

// Message is the name as it is shown, for use in a message.
func (n Name) Message() model.Message { return model.Literal(n.Shown) }

var apostrophes = strings.NewReplacer("'", "", "’", "")

// Words splits text into lower-case words, without punctuation or articles.
// Saves hold moves made of these words, so its results must never change.
func Words(text string) []string {
	var words []string
	for word := range strings.FieldsFuncSeq(apostrophes.Replace(strings.ToLower(text)), isSeparator) {
		// A final "a" is a label, as in "room A".
		if last := len(words) - 1; last >= 0 && isArticle(words[last]) {
			words = words[:last]
		}
		words = append(words, word)
	}
	return words
}

func isSeparator(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) }

func isArticle(word string) bool { return word == "the" || word == "a" || word == "an" }
