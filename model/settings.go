package model

import (
	"maps"
)

// Key names a setting, as the config spells it: "question_marks".
type Key string

// Settings are the values of a game's options. A switch is 0 or 1, a choice
// is an index into [Option.Choices], and a set is as [BitsOfSet] reads it.
type Settings map[Key]int

// Has reports whether the key was given.
func (s Settings) Has(key Key) bool {
	_, given := s[key]
	return given
}

// On reports whether a switch is on.
func (s Settings) On(key Key) bool { return s[key] != 0 }

// Includes reports whether s has every value that part has.
func (s Settings) Includes(part Settings) bool {
	for key, value := range part {
		if s[key] != value {
			return false
		}
	}
	return true
}

// With is a copy of s, overridden by changes.
func (s Settings) With(changes Settings) Settings {
	merged := make(Settings, len(s)+len(changes))
	maps.Copy(merged, s)
	maps.Copy(merged, changes)
	return merged
}
