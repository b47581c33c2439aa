package controller

import (
	"slices"
	"strings"

	"doubloon/model"
)

// repeated is the line that an input stands for. A game's "again" repeats the
// game's own last command, but the game never hears a hint, an undo or a redo.
func (w *workbench) repeated(line string) string {
	word := strings.ToLower(strings.Trim(line, ".,!? "))
	hasAgain := slices.ContainsFunc(w.scene.Game.Commands, func(c model.Command) bool { return c.Usage == "again" })
	switch {
	case hasAgain && w.current.repeatable != "" && (word == "again" || word == "g"):
		return w.current.repeatable
	case word == "hint", word == "undo", word == "redo":
		w.current.repeatable = word
	default:
		w.current.repeatable = ""
	}
	return line
}
