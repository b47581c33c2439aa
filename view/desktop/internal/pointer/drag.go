package pointer

import (
	"math"
	"slices"

	"doubloon/model"
	"doubloon/view"
)

// startDrag picks a piece up on the press, so that its reach shows while it is dragged.
func (t *Tracker) startDrag(scene view.Scene) {
	t.gesture = dragging
	t.wasSelected = scene.Board.Selection != nil && scene.Board.Selection.Piece == t.cell
	if !t.wasSelected {
		t.Board.Click(t.cell, view.Primary)
	}
}

// drop ends a drag. A piece that was only clicked stays picked up for a second click.
func (t *Tracker) drop() {
	switch selection := t.Board.Scene().Board.Selection; {
	case selection == nil:
	case selection.Reach.Contains(t.cell):
		t.Board.Click(t.cell, view.Primary)
	case t.cell != t.origin || t.wasSelected:
		t.Board.Click(selection.Piece, view.Primary) // lets go
	}
}

// cellsCrossed lists the cells on the way from one to another, without the first.
// A quick drag reports few positions, and must leave no gaps between them.
func cellsCrossed(from, to model.Position) (cells []model.Position) {
	rows, columns := to.Row-from.Row, to.Column-from.Column
	steps := max(rows, -rows, columns, -columns)
	along := func(distance, step int) int { return int(math.Round(float64(distance*step) / float64(steps))) }
	for step := 1; step <= steps; step++ {
		cells = append(cells,
			model.Position{Row: from.Row + along(rows, step), Column: from.Column + along(columns, step)})
	}
	return cells
}

// extendStroke takes in the cells as far as the pointer.
func (t *Tracker) extendStroke(from model.Position) {
	const longest = 4000 // its move must fit on a line
	for _, cell := range cellsCrossed(from, t.cell) {
		isNew := t.onBoard(cell) && len(t.stroke) < longest && !slices.Contains(t.stroke, cell)
		if isNew && (t.gesture != marking || t.takesNote(cell)) {
			t.stroke = append(t.stroke, cell)
		}
	}
}

// takesNote reports whether the press has made a note, and a cell is as the pressed one was before that.
func (t *Tracker) takesNote(cell model.Position) bool {
	scene := t.Board.Scene()
	board := scene.Frame.Board
	return board.At(cell).Tile == t.marked && board.At(t.origin).Tile != t.marked &&
		scene.Game.Command(scene.Verb(cell, t.button)).Note
}

// Stroke is the verb and the cells that a release would act on now, all at once.
func (t *Tracker) Stroke() (verb model.Verb, cells []model.Position) {
	if !t.gesture.gathersCells() || len(t.stroke) == 0 || !t.onBoard(t.stroke[0]) {
		return "", nil
	}
	return t.Board.Scene().Verb(t.stroke[0], t.button), t.stroke
}
