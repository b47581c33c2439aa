package config

import (
	"maps"
	"slices"

	"doubloon/internal/tomlfile"
	"doubloon/model"
	"doubloon/model/reading"
)

func (c Config) knownKeys() map[tableName][]model.Key {
	known := map[tableName][]model.Key{}
	for _, rules := range c.games {
		description := rules.Describe()
		keys := []model.Key{PresetKey}
		for _, option := range description.Options {
			keys = append(keys, option.Key)
		}
		known[tableName(description.ID)] = keys
	}
	for _, field := range preferenceFields(&c.Preferences) {
		known[preferencesTable] = append(known[preferencesTable], field.key)
	}
	return known
}

// Resembles reports whether text is meant as a config, however broken: a line
// opens one of its tables, perhaps misspelt, or the first line sets one of its keys.
func (c Config) Resembles(text string) bool {
	known := c.knownKeys()
	tables, keys := slices.Sorted(maps.Keys(known)), slices.Concat(slices.Collect(maps.Values(known))...)
	isFirst := true
	for line := range tomlfile.Skim(text[:min(len(text), Largest)]) {
		name := normalise(line.Name)
		if line.IsHeader {
			if _, edits := reading.Nearest(name, tables); edits <= min(1+len(name)/5, 2) {
				return true
			}
		} else if isFirst && line.IsAssignment && slices.Contains(keys, model.Key(name)) {
			return true
		}
		isFirst = false
	}
	return false
}

// unknownKeys warns of each unknown key or table, and suggests the nearest known one.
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
			warning = model.Error("the unknown table {0} is ignored; did you mean [{1}]?",
				model.Quote(string(e.table)), model.Literal(string(nearest)))
		case tableKnown && e.key != "" && !slices.Contains(keys, e.key):
			nearest, _ := reading.Nearest(string(e.key), keys)
			warning = model.Error("the unknown key {0} is ignored; did you mean {1}?",
				model.Quote(string(e.key)), model.Quote(string(nearest)))
		}
		if warning != nil {
			warnings = append(warnings, model.AtLine(e.value.Line(), warning))
		}
	}
	return warnings
}

func nearestAnywhere(
	word model.Key, tables []tableName, known map[tableName][]model.Key,
) (table tableName, key model.Key) {
	fewest := 0
	for _, name := range tables {
		if nearest, edits := reading.Nearest(string(word), known[name]); table == "" || edits <= fewest {
			table, key, fewest = name, nearest, edits
		}
	}
	return table, key
}
