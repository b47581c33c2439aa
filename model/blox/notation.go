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
// Where the text can be read in several ways, one that wins comes first.
func (g *game) FromNotation(text string) (model.PastedMoves, bool) {
	route, err := parseLURD(text)
	if err != nil {
		return model.PastedMoves{}, false
	}
	rest := g.withoutTaken(route)
	for _, onward := range [][]board.Direction{rest, route} {
		if steps, wins := lurd.Spell(g.board, onward); wins && g.state() == model.Playing {
			return model.PastedMoves{Moves: pushesOf(steps)}, true
		}
	}
	if steps, wins := lurd.Spell(g.start, route); wins {
		return model.PastedMoves{Moves: pushesOf(steps), FromStart: true}, true
	}
	playable, err := g.validate(rest)
	if err != nil || g.state() != model.Playing {
		return model.PastedMoves{Moves: []model.Move{lurdMove(rest)}}, true
	}
	b, letters := g.board.Clone(), make([]byte, len(playable))
	for i, toward := range playable {
		letters[i] = lurd.Letter(toward, b.Step(toward).Pushes())
	}
	return model.PastedMoves{Moves: pushesOf(string(letters))}, true
}

func (g *game) withoutTaken(route []board.Direction) []board.Direction {
	taken := len(g.steps)
	isSame := func(s step, toward board.Direction) bool { return s.toward == toward }
	if taken < len(route) && slices.EqualFunc(g.steps, route[:taken], isSame) {
		return route[taken:]
	}
	return route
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
