package blox

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
)

func (g *game) Notation() string {
	var text strings.Builder
	for _, s := range g.steps {
		if s.pushes() {
			text.WriteByte(pushLetters[s.toward])
		} else {
			text.WriteByte(walkLetters[s.toward])
		}
	}
	return text.String()
}

// FromNotation leaves out the steps already taken, if the text begins with them.
func (g *game) FromNotation(text string) (model.Move, bool) {
	route, err := parseLURD(text)
	if err != nil {
		return "", false
	}
	taken := len(g.steps)
	if taken < len(route) && slices.EqualFunc(g.steps, route[:taken], func(s step, toward board.Direction) bool { return s.toward == toward }) {
		route = route[taken:]
	}
	return lurdMove(route), true
}
