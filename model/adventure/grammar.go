package adventure

import (
	"slices"
	"strings"

	"doubloon/model"
)

// grammar tells the story's sentences from the commands that every game has.
type grammar struct{}

// Expand knows a few synonyms, and lets "again" repeat a hint, an undo or a redo. The game repeats its
// own commands itself, but those three never reach it.
func (grammar) Expand(line, previous string) string {
	if slices.Contains([]string{"again", "g"}, bareLine(line)) &&
		slices.Contains([]string{"hint", "undo", "redo"}, bareLine(previous)) {
		return previous
	}
	if synonym, found := synonyms[bareLine(line)]; found {
		return synonym
	}
	return line
}

// synonyms are what players of other stories type for the commands that every game has.
var synonyms = map[string]string{
	"transcript": "script", "transcript on": "script", "transcript off": "script off", "unscript": "script off",
	"hints": "hint", "clue": "hint", "save game": "save", "restore game": "restore", "load game": "load",
}

func bareLine(line string) string { return strings.ToLower(strings.Trim(line, ".,!? ")) }

// Claim takes "undo the knot", "show the parrot the biscuit" and "load the chest" for the story.
func (grammar) Claim(word model.Verb, rest string) model.Claim {
	switch {
	case word == "exit", strings.HasPrefix(strings.ToLower(rest), "then "):
		return model.Claimed
	case rest == "", word == "new", word == "save",
		word == "export", word == "script", word == "recent" && rest == "all":
		return model.Unclaimed
	case word == "load", word == "restore":
		return model.ClaimedUnlessSave
	case (word == "undo" || word == "redo" || word == "recent" || word == "forget") &&
		strings.Trim(rest, "0123456789") == "":
		return model.Unclaimed
	default:
		return model.Claimed
	}
}
