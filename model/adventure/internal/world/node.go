package world

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"

	"doubloon/model"
	"doubloon/model/reading"
)

// node is one value of a [document], or the lack of one. It converts the value,
// and tells the document when it is of the wrong sort, so reading carries on
// past a mistake.
type node struct {
	doc   *document
	path  toml.Key
	key   string // in lower case
	value toml.Primitive
	given bool
	order int // in the file
}

// record is a table with a fixed set of keys, all of which have a node.
type record map[string]node

func (n node) blame(err error) {
	if len(n.doc.mistakes) == n.doc.mostTold {
		n.doc.untold++
		return
	}
	n.doc.mistakes = append(n.doc.mistakes, model.Problem{Cause: model.AsProblem(err).Cause, Line: n.line()})
}

// line falls back on a table's first entry, as "a" of "a.b = 1" has no line.
func (n node) line() int {
	if len(n.path) == 0 {
		return 0
	}
	line := n.doc.lineOf(n.value)
	if line == 0 && n.isTable() {
		if entries := n.children(); len(entries) > 0 {
			return entries[0].line()
		}
	}
	return line
}

func (n node) name() model.Message { return model.Quote(n.key) }

func decode[T any](n node) (value T, ok bool) {
	var plain any
	if !n.given || n.doc.meta.PrimitiveDecode(n.value, &plain) != nil {
		return value, false
	}
	value, ok = plain.(T)
	return value, ok
}

func (n node) isTable() bool {
	_, ok := decode[map[string]any](n)
	return ok
}

func (n node) children() []node {
	var values map[string]toml.Primitive
	if n.doc.meta.PrimitiveDecode(n.value, &values) != nil {
		return nil
	}
	nodes := make([]node, 0, len(values))
	for key, value := range values {
		path := append(slices.Clip(n.path), key)
		nodes = append(nodes, node{n.doc, path, strings.ToLower(key), value, true, n.doc.order[path.String()]})
	}
	slices.SortFunc(nodes, func(a, b node) int { return cmp.Compare(a.order, b.order) })
	return nodes
}

// entries are a table's values, in the order of the file.
func (n node) entries() []node {
	if !n.isTable() {
		if n.given {
			n.blame(model.Error("{0} must be a table", n.name()))
		}
		return nil
	}
	var entries []node
	seen := map[string]bool{}
	for _, entry := range n.children() {
		if seen[entry.key] {
			entry.blame(model.Error("{0} is given twice", entry.name()))
		} else {
			entries, seen[entry.key] = append(entries, entry), true
		}
	}
	return entries
}

func (n node) record(keys ...string) record {
	fields := make(record, len(keys))
	for _, key := range keys {
		fields[key] = node{doc: n.doc, path: n.path, key: key, value: n.value}
	}
	for _, entry := range n.entries() {
		if slices.Contains(keys, entry.key) {
			fields[entry.key] = entry
		} else {
			nearest, _ := reading.Nearest(entry.key, keys)
			entry.blame(model.Error("unknown key {0}; the nearest is {1}", entry.name(), model.Quote(nearest)))
		}
	}
	return fields
}

func (n node) required() node {
	switch {
	case n.given:
	case len(n.path) == 0:
		n.blame(model.Error("the world has no {0}", n.name()))
	default:
		n.blame(model.Error("{0} has no {1}", model.Quote(strings.Join(n.path, ".")), n.name()))
	}
	return n
}

func (n node) text() string {
	text, ok := decode[string](n)
	if n.given && !ok {
		n.blame(model.Error("{0} must be text in quotation marks", n.name()))
	}
	return printable(text)
}

// texts reads a list, or one text as a list of one.
func (n node) texts() []string {
	list, ok := decode[[]any](n)
	if !ok && n.given {
		if text := n.text(); text != "" {
			return []string{text}
		}
	}
	var texts []string
	for _, element := range list {
		if text, ok := element.(string); ok {
			texts = append(texts, printable(text))
		} else {
			n.blame(model.Error("{0} must be a list of texts in quotation marks", n.name()))
		}
	}
	return texts
}

func (n node) words() []string { return Words(strings.Join(n.texts(), " ")) }

func (n node) number(least, most, usual int) int {
	if !n.given {
		return usual
	}
	var written string // the library spells out any simple value, so 5, 5.0 and "5" all pass
	if err := n.doc.meta.PrimitiveDecode(n.value, (*spelling)(&written)); err == nil {
		if number, err := strconv.ParseFloat(written, 64); err == nil && number == float64(int(number)) && int(number) >= least && int(number) <= most {
			return int(number)
		}
	}
	n.blame(model.Error("{0} must be a whole number from {1} to {2}", n.name(), model.Int(least), model.Int(most)))
	return usual
}

type spelling string

func (s *spelling) UnmarshalText(text []byte) error {
	*s = spelling(text)
	return nil
}

func (n node) flag() bool {
	on, ok := decode[bool](n)
	if n.given && !ok {
		n.blame(model.Error("{0} must be true or false", n.name()))
	}
	return on
}

// printable keeps a stranger's world from sending escapes to a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, text)
}
