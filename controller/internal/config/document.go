package config

import (
	"regexp"
	"slices"
	"strings"

	"doubloon/internal/tomlfile"
	"doubloon/model"
	"doubloon/model/reading"
)

type tableName string

// document is a parsed config. It finds keys in any letter case, and gives
// their values as text.
type document struct {
	text    string
	entries []entry // in the file's order
}

// entry is a key at the top level or in a table. The entry of a table itself has no key.
type entry struct {
	table tableName
	key   model.Key
	value tomlfile.Value
}

func parse(file []byte) (*document, error) {
	if len(file) > Largest {
		return nil, model.Error("a config may hold at most {0} KiB", model.Int(Largest>>10))
	}
	text, err := reading.Decode(file)
	if err != nil {
		return nil, err
	}
	root, err := tomlfile.Parse(lowerBooleans(text))
	if err != nil {
		return nil, err
	}
	d := &document{text: text}
	for _, top := range root.Entries() {
		name := normalise(top.Key())
		if !top.IsTable() {
			d.entries = append(d.entries, entry{key: model.Key(name), value: top})
			continue
		}
		d.entries = append(d.entries, entry{table: tableName(name), value: top})
		for _, value := range top.Entries() {
			d.entries = append(d.entries, entry{tableName(name), model.Key(normalise(value.Key())), value})
		}
	}
	return d, nil
}

var capitalisedBoolean = regexp.MustCompile(`(?m)^[\w .-]+=[ \t]*(?:True|TRUE|False|FALSE)\b`)

// lowerBooleans rewrites values such as True and FALSE, which TOML refuses, in lower case.
func lowerBooleans(text string) string {
	return capitalisedBoolean.ReplaceAllStringFunc(text, func(assignment string) string {
		key, value, _ := strings.Cut(assignment, "=")
		return key + "=" + strings.ToLower(value)
	})
}

// normalise lets a key be written in any letter case, and with hyphens like its flag.
func normalise(name string) string { return strings.ReplaceAll(strings.ToLower(name), "-", "_") }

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
		return "", true, model.AtLine(found[1].value.Line(),
			model.Error("{0} is set twice", model.Literal(string(key))))
	}
	return found[0].value.String(), true, nil
}

// withLine adds to err the line of its setting. If the file does not give that
// setting, another one has put it out of range, so the table's last line is used.
func (d *document) withLine(table tableName, err error) error {
	problem := model.AsProblem(err)
	if problem.Line > 0 {
		return err
	}
	candidates := d.find(table, problem.Setting)
	if problem.Setting == "" || len(candidates) == 0 {
		candidates = slices.DeleteFunc(slices.Clone(d.entries), func(e entry) bool { return e.table != table })
	}
	if len(candidates) == 0 {
		return err
	}
	return model.AtLine(candidates[len(candidates)-1].value.Line(), err)
}
