package levelfile

import (
	"strings"

	"doubloon/model"
)

// RulesKey is the setting that says which rules a level is played by.
const RulesKey model.Key = "rules"

// The values of [RulesKey].
const (
	BloxRules = iota
	SokobanRules
)

// rulesNames spell the rules in a "Rules:" line, which other programs keep as a note.
var rulesNames = []string{BloxRules: "Blox", SokobanRules: "Sokoban"}

// rulesIn finds the rules that some notes name. If they name none, those of the surroundings hold.
func rulesIn(notes string, surrounding int) int {
	for line := range strings.Lines(notes) {
		key, value := field(line)
		for rules, name := range rulesNames {
			if key == "rules" && strings.EqualFold(value, name) {
				return rules
			}
		}
	}
	return surrounding
}

// rulesLine names a level's rules, unless it would be read with them anyway.
func rulesLine(level model.Level, ofFile int) string {
	rules, known := level.Setup.Settings[RulesKey]
	if !known || rules == rulesIn(level.Notes, ofFile) {
		return ""
	}
	return fieldLine("Rules", rulesNames[rules])
}

// setRules gives the latest level its rules, by which its saved games are checked too.
func (b *builder) setRules(rules int) {
	b.levels[len(b.levels)-1].Setup.Settings[RulesKey] = rules
	if rules == BloxRules && b.last != nil && b.last.DigHoles() != nil {
		b.last = nil // starting the level tells why
	}
}
