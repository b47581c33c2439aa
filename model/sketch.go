package model

import (
	"slices"
)

// Sketch is what the player has written over a board. No rule and no solver reads it.
type Sketch struct {
	Strokes []Stroke
	Clues   []Clue // the player's own, the oldest first; each counts down
}

// Equal reports whether two sketches look alike.
func (s Sketch) Equal(other Sketch) bool {
	return slices.EqualFunc(s.Strokes, other.Strokes, Stroke.Equal) &&
		slices.EqualFunc(s.Clues, other.Clues, looksAlike)
}

func looksAlike(a, b Clue) bool {
	return a.ID == b.ID && a.Text == b.Text && a.Status == b.Status && slices.Equal(a.Cells, b.Cells)
}

// cellsNotIn lists the cells of the strokes and the clues that another sketch lacks.
func (s Sketch) cellsNotIn(other Sketch) (cells []Position) {
	for _, stroke := range s.Strokes {
		if !slices.ContainsFunc(other.Strokes, stroke.Equal) {
			cells = append(cells, stroke.Cells...)
		}
	}
	for _, clue := range s.Clues {
		if !slices.ContainsFunc(other.Clues, func(kept Clue) bool { return looksAlike(kept, clue) }) {
			cells = append(cells, clue.Cells...)
		}
	}
	return cells
}

// InksAt lists the inks that have been drawn on a cell.
func (s Sketch) InksAt(p Position) (inks []Ink) {
	for _, stroke := range s.Strokes {
		if !slices.Contains(inks, stroke.Ink) && slices.Contains(stroke.Cells, p) {
			inks = append(inks, stroke.Ink)
		}
	}
	return inks
}

// CluesOn lists the player's clues that count a cell.
func (s Sketch) CluesOn(p Position) (clues []Clue) {
	for _, clue := range s.Clues {
		if slices.Contains(clue.Cells, p) {
			clues = append(clues, clue)
		}
	}
	return clues
}

// Stroke is a line that a pen has drawn, or a dot if it has only one spot.
type Stroke struct {
	Ink   Ink
	Spots []Spot
	Cells []Position // that it runs through, for those who cannot see it
}

// Equal reports whether two strokes look alike.
func (s Stroke) Equal(other Stroke) bool {
	return s.Ink == other.Ink && slices.Equal(s.Spots, other.Spots)
}

// Ink is the colour of a pen. Views give each a pattern and a shape of dot too.
type Ink uint8

// The inks.
const (
	NoInk Ink = iota
	RedInk
	BlueInk
	GreenInk
	BlackInk
)

// Inks are those of the pens.
var Inks = [...]Ink{RedInk, BlueInk, GreenInk, BlackInk}

var inks = [...]Choice{
	RedInk:   {"red", Text("red ink")},
	BlueInk:  {"blue", Text("blue ink")},
	GreenInk: {"green", Text("green ink")},
	BlackInk: {"black", Text("black ink")},
}

// String spells the ink as moves and the JSON protocol do.
func (i Ink) String() string { return inks[i].Name }

// Label is the ink as players read it.
func (i Ink) Label() Message { return inks[i].Label }
