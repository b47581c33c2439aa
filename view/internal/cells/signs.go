package cells

import (
	"math"
	"slices"

	"doubloon/model"
	"doubloon/model/grid"
)

// Sign is a clue that stands on no cell, with the place where a view shows it.
type Sign struct {
	Place model.Position // in the sea, or outside the board
	Clue  model.Clue
}

// Signs are a board's lines, at their markers, and its regions, in a column on the right.
// With a place for every clue, the pointer and the cursor need only one kind of target.
type Signs []Sign

// SignsOf places the clues of a board that stand on no cell.
func SignsOf(board model.Board) (signs Signs) {
	next := model.Position{Column: board.Size().Columns + 1}
	for _, clue := range board.OutsideClues() {
		place := clue.At.Position
		if clue.Kind == model.RegionClue {
			place = next
			next.Row++
		} else {
			next.Column = max(next.Column, place.Column+2) // lines come first
		}
		signs = append(signs, Sign{place, clue})
	}
	return signs
}

// At is the clue of the sign at a place.
func (s Signs) At(place model.Position) (model.Clue, bool) {
	if at := slices.IndexFunc(s, func(sign Sign) bool { return sign.Place == place }); at >= 0 {
		return s[at].Clue, true
	}
	return model.Clue{}, false
}

// PlaceOf is where a clue of any kind stands.
func (s Signs) PlaceOf(clue model.Clue) model.Position {
	if at := slices.IndexFunc(s, func(sign Sign) bool { return sign.Clue.ID == clue.ID }); at >= 0 {
		return s[at].Place
	}
	return clue.At.Position
}

// Name is a cell or a sign as a screen reader hears it.
func (s Signs) Name(frame model.Frame, place model.Position) model.Message {
	clue, isSign := s.At(place)
	if !isSign {
		return Name(frame, place)
	}
	name := model.Text("Region: {0}", clue.Says)
	if clue.Kind == model.LineClue {
		name = model.Text("Line from {0}: {1}", place.Name(), clue.Says)
	}
	return model.JoinPresent(" ", name, Progress(clue))
}

// Progress says how far the player has got with a clue, once that is anywhere.
func Progress(clue model.Clue) model.Message {
	switch {
	case clue.Status == model.ClueBroken:
		return model.Text("It cannot be met as things stand.")
	case clue.Status == model.ClueFinished && clue.Chord != "":
		return model.Text("Click it to settle its covered cells as empty.")
	case clue.Status == model.ClueFinished && clue.Found > 0:
		return model.Text("None is left to find.")
	case clue.Found > 0:
		return model.Text("Found so far: {0}.", model.Int(clue.Found))
	default:
		return model.Message{}
	}
}

// Step is where the cursor goes from a cell or a sign. It stops at the board's edge,
// and goes on from there to the nearest sign that lies that way.
func (s Signs) Step(board model.Board, from, step model.Position) model.Position {
	size, shape := board.Size(), grid.Of(board.Shape)
	onBoard := Clamp(model.Position{Row: from.Row + step.Row, Column: from.Column + step.Column}, size)
	if size.Contains(from) && onBoard != from {
		return onBoard
	}
	best, least := from, math.Inf(1)
	consider := func(place model.Position) {
		along, aside := place.Column-from.Column, shape.Centre(place).Y-shape.Centre(from).Y
		if step.Row != 0 {
			along, aside = place.Row-from.Row, float64(place.Column-from.Column)
		}
		if step.Row+step.Column < 0 {
			along = -along
		}
		if cost := float64(along) + 1.5*math.Abs(aside); along > 0 && cost < least {
			best, least = place, cost
		}
	}
	consider(onBoard)
	for _, sign := range s {
		if !size.Contains(sign.Place) {
			consider(sign.Place)
		}
	}
	return best
}

// Clamp is the cell of a board that is nearest to a place.
func Clamp(place model.Position, board model.Size) model.Position {
	return model.Position{
		Row:    min(max(place.Row, 0), board.Rows-1),
		Column: min(max(place.Column, 0), board.Columns-1),
	}
}
