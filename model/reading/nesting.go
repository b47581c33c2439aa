package reading

import (
	"strings"

	"doubloon/model"
)

// DeepestNesting is how deep any file may nest.
const DeepestNesting = 32

// longestKey is how many bytes a key may hold, with the names of its tables.
const longestKey = 512

// mostEntries is how many entries the lists and inline tables of a file may have in all.
const mostEntries = 200_000

// CheckTOMLNesting refuses TOML that nests too deep, by tables, dotted keys and
// brackets together, or whose keys or lists are too long. It must run before the parser,
// which keeps the full path of every key: it spends 873 MB on 16 KB of "a.a.a…",
// and overflows its stack on 4 MB of "[[[".
func CheckTOMLNesting(text string) error {
	var scanner tomlScanner
	for at := 0; at < len(text); at++ {
		from := at
		switch text[at] {
		case '#':
			at = endOf(text, at, "\n") - 1
		case '"', '\'':
			at = endOfString(text, at)
			scanner.addKeyBytes(at + 1 - from)
		default:
			scanner.step(text[at])
		}
		if err := scanner.check(); err != nil {
			return model.AtLine(1+strings.Count(text[:from], "\n"), err)
		}
	}
	return nil
}

// tomlNesting is the depth, and the length of the full key, at one point of a document.
type tomlNesting struct {
	depth, keyBytes int
	inValue         bool
}

func (p tomlNesting) check() error {
	switch {
	case p.depth > DeepestNesting:
		return model.Error("nested more than {0} deep", model.Int(DeepestNesting))
	case p.keyBytes > longestKey:
		return model.Error("a key, with the names of its tables, may hold at most {0} bytes", model.Int(longestKey))
	default:
		return nil
	}
}

// tomlScanner follows the punctuation of TOML outside its strings and comments.
type tomlScanner struct {
	here     tomlNesting
	table    tomlNesting   // where each line under the last header starts
	open     []tomlNesting // where each entry of an open array or inline table starts
	inHeader bool
	commas   int
}

func (s *tomlScanner) check() error {
	if s.commas > mostEntries {
		return model.Error("the lists of a file may have at most {0} entries in all", model.Int(mostEntries))
	}
	return s.here.check()
}

func (s *tomlScanner) step(character byte) {
	nested := len(s.open) > 0
	switch {
	case character == '[' && !nested && !s.here.inValue:
		s.here, s.inHeader = tomlNesting{depth: 1}, true
	case character == ']' && s.inHeader:
		s.table = s.here
	case character == '[' || character == '{':
		s.here = tomlNesting{s.here.depth + 1, s.here.keyBytes, character == '['}
		s.open = append(s.open, s.here)
	case (character == ']' || character == '}') && nested:
		s.open, s.here.inValue = s.open[:len(s.open)-1], true
	case character == ',' && nested:
		s.here = s.open[len(s.open)-1]
		s.commas++
	case character == '\n' && !nested:
		s.here, s.inHeader = s.table, false
	case character == '=':
		s.here.inValue = true
	case character == '.' && !s.here.inValue:
		s.here.depth++
	case character > ' ':
		s.addKeyBytes(1)
	}
}

func (s *tomlScanner) addKeyBytes(bytes int) {
	if !s.here.inValue {
		s.here.keyBytes += bytes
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
