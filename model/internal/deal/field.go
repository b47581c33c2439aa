// Package deal makes, reads and writes the layouts of the games in which cells
// hide things.
package deal

import (
	"math/rand/v2"
	"slices"
	"strings"

	"doubloon/model"
)

// The bounds of a side of a field.
const (
	ShortestSide = 2
	LongestSide  = 1000
)

// The characters of a layout.
const (
	emptyMark  = '.'
	hiddenMark = '*'
	startMark  = '+'
)

// Field says which cells of a board hide something. A game keeps its field to
// itself and shows the player only what the moves have uncovered.
type Field struct {
	model.Size
	Hidden []bool          // in reading order
	Start  *model.Position // an empty cell that the player is told is safe
}

// Empty is a field that hides nothing.
func Empty(size model.Size) Field { return Field{Size: size, Hidden: make([]bool, size.Cells())} }

// Scatter hides count things, every arrangement outside the spared cells being
// equally likely. The spared cells are distinct and leave room for count.
func Scatter(size model.Size, count int, random *rand.Rand, spared ...model.Position) Field {
	field := Empty(size)
	free := size.Cells() - len(spared)
	for p := range size.Positions() {
		if !slices.Contains(spared, p) {
			// Selection sampling: one pass, and no list of a million cells to shuffle.
			if random.IntN(free) < count {
				field.Hidden[size.Index(p)] = true
				count--
			}
			free--
		}
	}
	return field
}

// Holds reports whether the cell at p hides something.
func (f Field) Holds(p model.Position) bool { return f.Hidden[f.Index(p)] }

// Around counts the hidden things that touch p.
func (f Field) Around(p model.Position) uint8 {
	var count uint8
	for near := range f.Neighbours(p) {
		if f.Holds(near) {
			count++
		}
	}
	return count
}

// Layout writes the field, a line a row.
func (f Field) Layout() model.Layout {
	var text strings.Builder
	text.Grow(f.Cells() + f.Rows)
	for p := range f.Positions() {
		if p.Column == 0 && p.Row > 0 {
			text.WriteByte('\n')
		}
		switch {
		case f.Holds(p):
			text.WriteByte(hiddenMark)
		case f.Start != nil && *f.Start == p:
			text.WriteByte(startMark)
		default:
			text.WriteByte(emptyMark)
		}
	}
	return model.Layout(text.String())
}

// Parse reads a layout that must have the given size and hide count things.
// Line numbers in its errors count from the first line of the layout.
func Parse(layout model.Layout, size model.Size, count int) (Field, error) {
	if rows := strings.Count(string(layout), "\n") + 1; rows != size.Rows {
		return Field{}, model.Error("the layout should have {0} rows, but has {1}",
			model.Int(size.Rows), model.Int(rows))
	}
	field := Empty(size)
	for row, line := range strings.Split(string(layout), "\n") {
		if err := field.parseRow(row, line); err != nil {
			return Field{}, model.AtLine(row+1, err)
		}
	}
	if found := strings.Count(string(layout), string(hiddenMark)); found != count {
		return Field{}, model.Error("the layout should hide {0}, but hides {1}", model.Int(count), model.Int(found))
	}
	return field, nil
}

func (f *Field) parseRow(row int, line string) error {
	if len(line) != f.Columns {
		return model.Error("the row should have {0} cells, but has {1}", model.Int(f.Columns), model.Int(len(line)))
	}
	for column, mark := range line {
		switch {
		case mark == hiddenMark:
			f.Hidden[row*f.Columns+column] = true
		case mark == startMark && f.Start == nil:
			f.Start = &model.Position{Row: row, Column: column}
		case mark != emptyMark:
			return model.Error("{0} does not belong in the layout", model.Quote(string(mark)))
		}
	}
	return nil
}
