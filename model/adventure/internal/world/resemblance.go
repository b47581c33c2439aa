package world

import (
	"slices"
	"strings"
)

// The keys at the top of a world.
var (
	plainKeys = []string{"format", "title", "intro", "ending", "start", "goal", "carry_limit"}
	tableKeys = []string{"places", "items", "fixtures", "puzzles", "scenery", "replies"}
)

// Resembles reports whether text is meant as a world. It goes by how lines
// begin, so that it also knows a world that is no valid TOML.
func Resembles(text string) bool {
	keys, foreignTables := 0, false
	for line := range strings.Lines(text) {
		line, isHeader := strings.CutPrefix(strings.TrimSpace(line), "[")
		end := strings.IndexAny(line, ".=]")
		if end < 0 {
			continue
		}
		key := strings.Trim(line[:end], "[ \t\"'")
		isKey := func(known string) bool { return strings.EqualFold(key, known) }
		switch {
		case slices.ContainsFunc(tableKeys, isKey) && (isHeader || strings.Contains(line, "=")):
			return true
		case isHeader:
			foreignTables = true
		case !foreignTables && line[end] == '=' && slices.ContainsFunc(plainKeys, isKey):
			keys++
		}
	}
	return keys > 1 || keys == 1 && !foreignTables
}
