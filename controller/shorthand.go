package controller

import (
	"strings"

	"doubloon/model"
)

// speltOut expands the short ways to type a click: "3 4" for the left button,
// and a verb's initial, as in "f 3 4".
func speltOut(move model.Move, controls model.Controls) model.Move {
	word := string(move.Verb())
	if controls.Primary != "" && strings.IndexAny(word, "0123456789") == 0 && strings.Trim(string(move), "0123456789, ") == "" {
		return model.ParseMove(string(controls.Primary) + " " + string(move))
	}
	for _, verb := range []model.Verb{controls.Primary, controls.Secondary, controls.Middle} {
		if len(word) == 1 && move.Argument() != "" && strings.HasPrefix(string(verb), word) {
			return model.ParseMove(string(verb) + " " + move.Argument())
		}
	}
	return move
}
