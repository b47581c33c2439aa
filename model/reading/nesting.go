package reading

import (
	"strings"

	"doubloon/model"
)

// DeepestNesting is how deep any file may nest.
const DeepestNesting = 32

// CheckTOMLNesting refuses TOML whose brackets or dotted keys nest too deep.
// It must run before the parser, which spends 873 MB on 16 KB of "a.a.a…" and
// overflows its stack on 4 MB of "[[[".
func CheckTOMLNesting(text string) error {
	brackets, dots := 0, 0
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case '#':
			at = endOf(text, at, "\n") - 1
		case '"', '\'':
			at = endOfString(text, at)
		case '[', '{':
			brackets++
		case ']', '}':
			brackets = max(0, brackets-1)
		case '.':
			dots++
		case '\n', ',', '=':
			dots = 0
		}
		if brackets+dots > DeepestNesting {
			return model.AtLine(1+strings.Count(text[:at], "\n"), model.Error("nested more than {0} deep", model.Int(DeepestNesting)))
		}
	}
	return nil
}

func endOf(text string, from int, closer string) int {
	if offset := strings.Index(text[from:], closer); offset >= 0 {
		return from + offset
	}
	return len(text)
}

// endOfString is the index of the last quote of the string that opens at from.
func endOfString(text string, from int) int {
	quote := text[from : from+1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text[from:], triple) {
		quote = triple
	}
	for at := from + len(quote); at < len(text); at++ {
		switch {
		case text[at] == '\\' && quote[0] == '"':
			at++
		case strings.HasPrefix(text[at:], quote):
			// A long string may end in quotes of its own, just before the closing three.
			for len(quote) == 3 && strings.HasPrefix(text[at+1:], quote) {
				at++
			}
			return at + len(quote) - 1
		}
	}
	return len(text) - 1
}
