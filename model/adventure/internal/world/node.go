package world

import (
	"slices"
	"strconv"
	"strings"

	"doubloon/internal/tomlfile"
	"doubloon/model"
)

// node is a key of a world file, which may be missing. Its methods convert the
// value. They report a value of the wrong type to the [document] and return a
// default, so that one reading finds all the mistakes.
type node struct {
	doc   *document
	key   string         // in lower case
	value tomlfile.Value // of the enclosing table, if the key is not given
	given bool
}

// record is a table with a fixed set of keys. Even a missing key has a node.
type record map[string]node

// report records a mistake at the node's line.
func (n node) report(err error) {
	if len(n.doc.mistakes) == n.doc.mostListed {
		n.doc.unlisted++
		return
	}
	n.doc.mistakes = append(n.doc.mistakes, model.Problem{Cause: model.AsProblem(err).Cause, Line: n.value.Line()})
}

func (n node) name() model.Message { return model.Quote(n.key) }

func decode[T any](n node) (value T, ok bool) {
	if !n.given {
		return value, false
	}
	return tomlfile.As[T](n.value)
}

func (n node) isTable() bool { return n.given && n.value.IsTable() }

// has reports whether the value is a table with the given key.
func (n node) has(key string) bool {
	return n.isTable() && slices.ContainsFunc(n.value.Entries(), func(entry tomlfile.Value) bool {
		return strings.EqualFold(entry.Key(), key)
	})
}

// entries lists a table's values in the order of the file.
func (n node) entries() []node {
	if !n.isTable() {
		if n.given {
			n.report(model.Error("{0} must be a table", n.name()))
		}
		return nil
	}
	var entries []node
	seen := map[string]bool{}
	for _, value := range n.value.Entries() {
		entry := node{doc: n.doc, key: strings.ToLower(value.Key()), value: value, given: true}
		if seen[entry.key] {
			entry.report(model.Error("{0} is given twice", entry.name()))
		} else {
			entries, seen[entry.key] = append(entries, entry), true
		}
	}
	return entries
}

func (n node) required() node {
	switch {
	case n.given:
	case len(n.value.Path) == 0:
		n.report(model.Error("the world has no {0}", n.name()))
	default:
		n.report(model.Error("{0} has no {1}", model.Quote(strings.Join(n.value.Path, ".")), n.name()))
	}
	return n
}

func (n node) text() string {
	text, ok := decode[string](n)
	if n.given && !ok {
		n.report(model.Error("{0} must be text in quotation marks", n.name()))
	}
	return tomlfile.Printable(text)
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
			texts = append(texts, tomlfile.Printable(text))
		} else {
			n.report(model.Error("{0} must be a list of texts in quotation marks", n.name()))
		}
	}
	return texts
}

func (n node) words() []string { return Words(strings.Join(n.texts(), " ")) }

func (n node) number(least, most, byDefault int) int {
	if !n.given {
		return byDefault
	}
	number, err := strconv.ParseFloat(n.value.String(), 64) // This accepts 5, 5.0 and "5".
	if whole := int(number); err == nil && number == float64(whole) && whole >= least && whole <= most {
		return whole
	}
	n.report(model.Error("{0} must be a whole number from {1} to {2}", n.name(), model.Int(least), model.Int(most)))
	return byDefault
}

func (n node) boolean() bool {
	on, ok := decode[bool](n)
	if n.given && !ok {
		n.report(model.Error("{0} must be true or false", n.name()))
	}
	return on
}
