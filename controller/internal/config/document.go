package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"doubloon/model"
	"doubloon/model/reading"
)

type tableName string

// document is a parsed config. It finds keys in any letter case, gives their
// values as text, and knows their lines. The TOML library's own matching of
// fields is not used: between "rows" and "Rows" it picks at random.
type document struct {
	text     string
	metadata toml.MetaData
	entries  []entry // in the file's order
}

// entry is a key at the top level or in a table. A table itself has no key.
type entry struct {
	table tableName
	key   model.Key
	raw   toml.Primitive
}

func parse(file []byte) (*document, error) {
	if len(file) > Largest {
		return nil, model.Error("a config may hold at most {0} KiB", model.Int(Largest>>10))
	}
	text, err := reading.Decode(file)
	if err != nil {
		return nil, err
	}
	if err := reading.CheckTOMLNesting(text); err != nil {
		return nil, err
	}
	d := &document{text: text}
	var top map[string]toml.Primitive
	if d.metadata, err = toml.Decode(foldSwitches(text), &top); err != nil {
		if syntax, ok := errors.AsType[toml.ParseError](err); ok {
			return nil, model.AtLine(lineOf(syntax, text), syntaxError(syntax))
		}
		return nil, err
	}
	d.collect(top)
	return d, nil
}

var shoutedSwitch = regexp.MustCompile(`(?m)^[\w .-]+=[ \t]*(?:True|TRUE|False|FALSE)\b`)

// foldSwitches lets True and FALSE pass, which TOML does not. Every offset stays as it was.
func foldSwitches(text string) string {
	return shoutedSwitch.ReplaceAllStringFunc(text, func(assignment string) string {
		key, value, _ := strings.Cut(assignment, "=")
		return key + "=" + strings.ToLower(value)
	})
}

// lineOf counts from the offset: the library blames a missing value on the line after it.
func lineOf(problem toml.ParseError, text string) int {
	at := problem.Position.Start
	if strings.Contains(problem.Message, "control characters") {
		at++ // these it blames on the byte before
	}
	return 1 + strings.Count(text[:max(0, min(at, len(text)))], "\n")
}

func syntaxError(problem toml.ParseError) error {
	if problem.LastKey == "" {
		return model.Error("this is not valid TOML: {0}", model.Literal(problem.Message))
	}
	return model.Error("this is not valid TOML, at {0}: {1}", model.Quote(problem.LastKey), model.Literal(problem.Message))
}

func (d *document) collect(top map[string]toml.Primitive) {
	tables := map[string]map[string]toml.Primitive{}
	for name, raw := range top {
		var table map[string]toml.Primitive
		if d.metadata.PrimitiveDecode(raw, &table) == nil && table != nil {
			tables[name] = table
		}
	}
	seen := map[string]bool{}
	for _, path := range d.metadata.Keys() {
		table, isTable := tables[path[0]]
		name := path[:min(len(path), 2)].String()
		switch {
		case seen[name]: // whatever lies deeper is part of a value
		case len(path) == 1 && isTable:
			d.entries = append(d.entries, entry{table: tableName(fold(path[0])), raw: top[path[0]]})
		case len(path) == 1:
			d.entries = append(d.entries, entry{key: model.Key(fold(path[0])), raw: top[path[0]]})
		case isTable:
			d.entries = append(d.entries, entry{tableName(fold(path[0])), model.Key(fold(path[1])), table[path[1]]})
		}
		seen[name] = true
	}
}

// fold also accepts a key spelt as its flag is.
func fold(name string) string { return strings.ReplaceAll(strings.ToLower(name), "-", "_") }

func (d *document) find(table tableName, key model.Key) (found []entry) {
	for _, e := range d.entries {
		if e.table == table && e.key == key {
			found = append(found, e)
		}
	}
	return found
}

func (d *document) value(table tableName, key model.Key) (text string, given bool, err error) {
	found := d.find(table, key)
	if len(found) == 0 {
		return "", false, nil
	}
	if len(found) > 1 {
		return "", true, model.AtLine(d.line(found[1]), model.Error("{0} is set twice", model.Literal(string(key))))
	}
	var value spelling
	err = d.metadata.PrimitiveDecode(found[0].raw, &value)
	return string(value), true, err
}

// spelling takes any TOML value as text, so that 10, "10" and 10.0 are one.
type spelling string

func (s *spelling) UnmarshalTOML(value any) error {
	*s = spelling(fmt.Sprint(value))
	return nil
}

// locator fails on purpose: only in an error does the library tell where a key stands.
type locator struct{}

func (*locator) UnmarshalTOML(any) error { return errors.ErrUnsupported }

func (d *document) line(e entry) int {
	problem, _ := errors.AsType[toml.ParseError](d.metadata.PrimitiveDecode(e.raw, &locator{}))
	if problem.Position.Line == 0 {
		return 0
	}
	return lineOf(problem, d.text)
}

// blame gives err the line of its setting. A setting that this file does not
// give was put out of range by one that it does, so the table's last key is blamed.
func (d *document) blame(table tableName, err error) error {
	problem := model.AsProblem(err)
	if problem.Line > 0 {
		return err
	}
	suspects := d.find(table, problem.Setting)
	if problem.Setting == "" || len(suspects) == 0 {
		suspects = slices.DeleteFunc(slices.Clone(d.entries), func(e entry) bool { return e.table != table })
	}
	if len(suspects) == 0 {
		return err
	}
	return model.AtLine(d.line(suspects[len(suspects)-1]), err)
}
