package parser

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/adventure/internal/world"
)

const maxWords = 200

// The punctuation that a line keeps among its words.
const (
	fullStop = "."
	comma    = ","
)

// Line is what is left to read of a typed line. Where a sentence ends can depend
// on what is in sight, so each is cut off only when the one before has been carried out.
type Line struct{ tokens []string }

// IsComment reports whether a line is only a remark for the transcript.
func IsComment(text string) bool { return strings.HasPrefix(text, "*") || strings.HasPrefix(text, "#") }

// NewLine splits text into words and punctuation.
func NewLine(w *world.World, text string) (*Line, error) {
	var tokens []string
	for i, part := range strings.Split(quotes.Replace(text), `"`) {
		if i%2 == 0 {
			tokens = appendTokens(tokens, w, part)
		} else if quoted := strings.Join(world.Words(part), " "); quoted != "" {
			tokens = append(tokens, quoted) // one token, so that nothing within it ends a sentence
		}
	}
	line := &Line{tokens}
	line.skipPunctuation()
	switch {
	case line.IsDone():
		return nil, errNothingSaid()
	case len(strings.Fields(strings.Join(tokens, " "))) > maxWords:
		return nil, errTooLong()
	default:
		return line, nil
	}
}

var quotes = strings.NewReplacer("“", `"`, "”", `"`)

func errNothingSaid() error {
	return model.Error(`say what you do, as in "look" or "go north"; "help" lists the commands`)
}

func errTooLong() error { return model.Error("that is too much at once; a few words will do") }

func appendTokens(tokens []string, w *world.World, text string) []string {
	for {
		end := strings.IndexAny(text, ".,;!?")
		if end < 0 {
			return append(tokens, world.Words(text)...)
		}
		words := world.Words(text[:end])
		tokens = append(tokens, words...)
		switch inName := len(words) > 0 && (vocabulary.IsAbbreviation(lastOf(words)) || w.Dotted[lastOf(words)]); {
		case text[end] == ',':
			tokens = append(tokens, comma)
		case text[end] != '.' || !inName:
			tokens = append(tokens, fullStop)
		}
		text = text[end+1:]
	}
}

// IsDone reports whether every sentence has been read.
func (l *Line) IsDone() bool { return len(l.tokens) == 0 }

func (l *Line) skipPunctuation() {
	for len(l.tokens) > 0 && (isJoint(l.tokens[0]) || endsSentence(l.tokens[0])) {
		l.tokens = l.tokens[1:]
	}
}

func isJoint(token string) bool { return token == comma || token == "and" }

func endsSentence(token string) bool { return token == fullStop || token == "then" }

// cut removes the first sentence, and returns its words.
func (l *Line) cut(s *scope) []string {
	end := slices.IndexFunc(l.tokens, endsSentence)
	if end < 0 {
		end = len(l.tokens)
	}
	if _, _, addressed := s.cutAddressee(l.tokens[:end]); !addressed {
		end = commandEnd(s, l.tokens[:end])
	}
	words := strings.Fields(strings.Join(l.tokens[:end], " "))
	l.tokens = l.tokens[end:]
	l.skipPunctuation()
	return trimJoints(words)
}

// commandEnd finds the first comma or "and" that another command follows. In "take rope and light", a thing follows.
func commandEnd(s *scope, tokens []string) int {
	first := tokens[:jointAfter(tokens, 0)]
	if isPreamble(first) {
		return len(first) + commandEndAfter(s, tokens[len(first):])
	}
	verb, rest := verbOf(withoutPreamble(first))
	isComplete := isDirection(first) || verb.Syntax == vocabulary.Alone ||
		verb.Syntax == vocabulary.Travel && isDirection(rest)
	for at := len(first); at < len(tokens); at = jointAfter(tokens, at+1) {
		next := tokens[at+1 : jointAfter(tokens, at+1)]
		isName := len(s.named(slices.Concat(tokens[at-1:at+1], next), s.sight)) > 0 // as in "ball and chain"
		if len(next) > 0 && !isName && (isComplete || s.beginsCommand(next) && len(s.named(next, s.sight)) == 0) {
			return at
		}
	}
	return len(tokens)
}

// commandEndAfter is commandEnd for tokens that begin with a joint.
func commandEndAfter(s *scope, tokens []string) int {
	if len(tokens) == 0 {
		return 0
	}
	return 1 + commandEnd(s, tokens[1:])
}

// jointAfter is the index of the next joint, or the length if there is none.
func jointAfter(tokens []string, from int) int {
	if at := slices.IndexFunc(tokens[from:], isJoint); at >= 0 {
		return from + at
	}
	return len(tokens)
}

// prepend puts tokens before the rest of the line.
func (l *Line) prepend(tokens []string) {
	l.tokens = slices.Concat(tokens, l.tokens)
	l.skipPunctuation()
}
