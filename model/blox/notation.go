package blox

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/lurd"
)

func (g *game) Notation() string {
	var text strings.Builder
	for _, s := range g.steps {
		text.WriteByte(lurd.Letter(s.toward, s.pushes()))
	}
	return text.String()
}

// FromNotation leaves out the steps already taken, if the text begins with them.
func (g *game) FromNotation(text string) ([]model.Move, bool) {
	route, err := parseLURD(text)
	if err != nil {
		return nil, false
	}
	taken := len(g.steps)
	if taken < len(route) && slices.EqualFunc(g.steps, route[:taken], func(s step, toward board.Direction) bool {
		return s.toward == toward
	}) {
		route = route[taken:]
	}
	playable, err := g.validate(route)
	if err != nil || g.state() != model.Playing {
		return []model.Move{lurdMove(route)}, true
	}
	b, letters := g.board.Clone(), make([]byte, len(playable))
	for i, toward := range playable {
		letters[i] = lurd.Letter(toward, b.Step(toward).Pushes())
	}
	return pushesOf(string(letters)), true
}

func pushesOf(notation string) (moves []model.Move) {
	for _, part := range lurd.SplitAtPushes(notation) {
		for steps := range slices.Chunk([]byte(strings.ToLower(part)), maxLURDSteps) {
			moves = append(moves, model.Move(lurdVerb)+" "+model.Move(steps))
		}
	}
	return moves
}

func stepsOf(notation string) []model.Move {
	route, _ := lurd.Parse(notation, maxSteps) // what is no notation has no steps
	moves := make([]model.Move, len(route))
	for i, toward := range route {
		moves[i] = stepMoves[toward]
	}
	return moves
}
