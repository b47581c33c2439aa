package world

import (
	"strings"
	"unicode"

	"doubloon/model"
)

// Name is what a place or thing is called, both as it is shown and as it is typed.
type Name struct {
	Shown string
	Words []string
	Typed string // the words, joined by spaces; logged moves hold this
}

func newName(shown string) Name {
	words := Words(shown)
	return Name{Shown: shown, Words: words, Typed: strings.Join(words, " ")}
}

// Message is the name, ready to be told.
func (n Name) Message() model.Message { return model.Literal(n.Shown) }

var apostrophes = strings.NewReplacer("'", "", "’", "")

// Words splits text into lower-case words, without punctuation or articles.
// Logged moves are spelt by it, so what it does is fixed for good.
func Words(text string) []string {
	var words []string
	isGap := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) }
	for word := range strings.FieldsFuncSeq(apostrophes.Replace(strings.ToLower(text)), isGap) {
		// A final "a" is a label, as in "room A".
		if last := len(words) - 1; last >= 0 && isArticle(words[last]) {
			words = words[:last]
		}
		words = append(words, word)
	}
	return words
}

func isArticle(word string) bool { return word == "the" || word == "a" || word == "an" }
