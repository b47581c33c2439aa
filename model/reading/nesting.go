package reading

import (
	"strings"

	"doubloon/model"
)

// DeepestNesting is how deep any file may nest.
const DeepestNesting = 32

// longestKey is how many bytes a key may hold, with the names of its tables.
const longestKey = 512

// CheckTOMLNesting refuses TOML that nests too deep, by tables, dotted keys and
// brackets together, or whose keys are too long. It must run before the parser,
// which keeps the full path of every key: it spends 873 MB on 16 KB of "a.a.a…",
// and overflows its stack on 4 MB of "[[[".
func CheckTOMLNesting(text string) error {
	var walk tomlWalk
	for at := 0; at < len(text); at++ {
		from := at
		switch text[at] {
		case '#':
			at = endOf(text, at, "\n") - 1
		case '"', '\'':
			at = endOfString(text, at)
			walk.spell(at + 1 - from)
		default:
			walk.step(text[at])
		}
		if err := walk.here.check(); err != nil {
			return model.AtLine(1+strings.Count(text[:from], "\n"), err)
		}
	}
	return nil
}

// tomlPlace is how far into a document a key or a value lies.
type tomlPlace struct {
	depth, keyBytes int
	inValue         bool
}

func (p tomlPlace) check() error {
	switch {
	case p.depth > DeepestNesting:
		return model.Error("nested more than {0} deep", model.Int(DeepestNesting))
	case p.keyBytes > longestKey:
		return model.Error("a key, with the names of its tables, may hold at most {0} bytes", model.Int(longestKey))
	default:
		return nil
	}
}

// tomlWalk follows the punctuation of TOML outside its strings and comments.
type tomlWalk struct {
	here     tomlPlace
	table    tomlPlace   // where each line under the last header starts
	open     []tomlPlace // where each entry of an open array or inline table starts
	inHeader bool
}

func (w *tomlWalk) step(character byte) {
	nested := len(w.open) > 0
	switch {
	case character == '[' && !nested && !w.here.inValue:
		w.here, w.inHeader = tomlPlace{depth: 1}, true
	case character == ']' && w.inHeader:
		w.table = w.here
	case character == '[' || character == '{':
		w.here = tomlPlace{w.here.depth + 1, w.here.keyBytes, character == '['}
		w.open = append(w.open, w.here)
	case (character == ']' || character == '}') && nested:
		w.open, w.here.inValue = w.open[:len(w.open)-1], true
	case character == ',' && nested:
		w.here = w.open[len(w.open)-1]
	case character == '\n' && !nested:
		w.here, w.inHeader = w.table, false
	case character == '=':
		w.here.inValue = true
	case character == '.' && !w.here.inValue:
		w.here.depth++
	case character > ' ':
		w.spell(1)
	}
}

func (w *tomlWalk) spell(bytes int) {
	if !w.here.inValue {
		w.here.keyBytes += bytes
	}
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
