package lurd

import (
	"errors"
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/runlength"
)

// MaxSavedSteps is the length of the longest saved game that is checked.
const MaxSavedSteps = 1_000_000

// Check plays a saved game from a level file. Work is about how many squares that touched.
func Check(start *board.Board, saved string) (game model.StoredGame, work int) {
	saved = strings.Join(strings.Fields(strings.TrimPrefix(saved, "{}")), "")
	spelt, err := runlength.Expand(saved, MaxSavedSteps)
	work = len(spelt) + len(start.Squares)/16
	if errors.Is(err, runlength.ErrTooLong) {
		err = model.Error("it has more than {0} steps", model.Int(MaxSavedSteps))
	}
	if err != nil {
		return model.StoredGame{Fault: err}, work
	}
	made, undone, _ := strings.Cut(string(spelt), "*")
	letters := made + strings.ReplaceAll(undone, "*", "")
	if strings.HasPrefix(letters, "[") {
		route, searched := forward(start, pulls(start, []byte(letters)))
		if notation, wins := Spell(start, route); wins {
			return model.StoredGame{Notation: notation, Wins: true}, work + searched
		}
		return model.StoredGame{Fault: errInReverse}, work + searched
	}
	route, _ := Parse(letters, MaxSavedSteps) // what is no route has no notation
	notation, wins := Spell(start, route)
	switch {
	case wins:
		return model.StoredGame{Notation: notation, Wins: true}, work
	case len(notation) != len(letters):
		return model.StoredGame{Fault: errMisfit}, work
	default:
		return model.StoredGame{Notation: notation[:len(made)], Undone: notation[len(made):]}, work
	}
}

var (
	errInReverse = model.Error("it was played in reverse, and is unfinished")
	errMisfit    = model.Error("its moves do not fit the level")
)

// pulls reads a game that was played in reverse, pulling the blocks off their
// goals. It returns the pushes that undo the pulls. Brackets hold a jump, which
// moves the player like any other steps.
func pulls(start *board.Board, letters []byte) (pushes []board.Push) {
	player := start.Player
	for _, letter := range letters {
		if at := strings.IndexByte(walkLetters+pushLetters, letter); at >= 0 {
			toward := board.Directions[at%len(walkLetters)]
			if at >= len(walkLetters) {
				pushes = append(pushes, board.Push{Block: player, Toward: toward.Opposite()})
			}
			player = start.Next(player, toward)
		}
	}
	slices.Reverse(pushes)
	return pushes
}

// forward joins pushes by the shortest walks, as far as they can be made.
func forward(start *board.Board, pushes []board.Push) (route []board.Direction, searched int) {
	const maxSearched = 20 * MaxSavedSteps
	var walker board.Walker
	b := start.Clone()
	for _, push := range pushes {
		if push.Block < 0 || push.Block >= len(b.Squares) ||
			b.Squares[push.Block]&^board.Goal != board.Block || searched > maxSearched {
			break
		}
		walk, found := walker.Route(b, b.Behind(push))
		searched += walker.Searched()
		b.Player = b.Behind(push)
		if !found || !b.Step(push.Toward).Pushes() {
			break
		}
		route = append(append(route, walk...), push.Toward)
	}
	return route, searched
}
