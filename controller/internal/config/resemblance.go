package config

import (
	"maps"
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/reading"
)

// Resembles reports whether text is meant as a config, however broken: a line
// opens one of its tables, perhaps misspelt, or the first line sets one of its keys.
func (c Config) Resembles(text string) bool {
	known := c.knownKeys()
	tables, keys := slices.Sorted(maps.Keys(known)), slices.Concat(slices.Collect(maps.Values(known))...)
	isFirst := true
	for line := range strings.Lines(text[:min(len(text), Largest)]) {
		line = fold(strings.TrimSpace(line))
		if header, isHeader := strings.CutPrefix(line, "["); isHeader {
			name, _, _ := strings.Cut(header, "]")
			if _, edits := reading.Nearest(strings.TrimSpace(name), tables); edits <= min(1+len(name)/5, 2) {
				return true
			}
		} else if key, _, isSet := strings.Cut(line, "="); isFirst && isSet && slices.Contains(keys, model.Key(strings.TrimSpace(key))) {
			return true
		}
		isFirst = isFirst && (line == "" || line[0] == '#')
	}
	return false
}
