package config

import (
	"maps"
	"slices"

	"doubloon/model"
	"doubloon/model/reading"
)

// unknownKeys warns of each key that means nothing, and names the nearest that does.
func (d *document) unknownKeys(known map[tableName][]model.Key) (warnings []error) {
	const mostWarnings = 10
	tables := slices.Sorted(maps.Keys(known))
	warned := map[tableName]bool{}
	for _, e := range d.entries {
		keys, tableKnown := known[e.table]
		var warning error
		switch {
		case len(warnings) == mostWarnings:
			return warnings
		case e.table == "":
			table, key := nearestAnywhere(e.key, tables, known)
			warning = model.Error("{0} stands outside any table and is ignored; did you mean {1} under [{2}]?",
				model.Quote(string(e.key)), model.Quote(string(key)), model.Literal(string(table)))
		case !tableKnown && !warned[e.table]:
			warned[e.table] = true
			nearest, _ := reading.Nearest(string(e.table), tables)
			warning = model.Error("the unknown table {0} is ignored; did you mean [{1}]?", model.Quote(string(e.table)), model.Literal(string(nearest)))
		case tableKnown && e.key != "" && !slices.Contains(keys, e.key):
			nearest, _ := reading.Nearest(string(e.key), keys)
			warning = model.Error("the unknown key {0} is ignored; did you mean {1}?", model.Quote(string(e.key)), model.Quote(string(nearest)))
		}
		if warning != nil {
			warnings = append(warnings, model.AtLine(d.line(e), warning))
		}
	}
	return warnings
}

func nearestAnywhere(word model.Key, tables []tableName, known map[tableName][]model.Key) (table tableName, key model.Key) {
	fewest := 0
	for _, name := range tables {
		if nearest, edits := reading.Nearest(string(word), known[name]); table == "" || edits <= fewest {
			table, key, fewest = name, nearest, edits
		}
	}
	return table, key
}
