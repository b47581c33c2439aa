package pointer

import (
	"slices"
	"testing"

	"doubloon/model"
	"doubloon/view"
)

func inFirstRow(column int, button view.Button) Event {
	return Event{X: (float64(column) - 0.5) * cellSide, Y: 0.5 * cellSide, Button: button, OthersHeld: button == 0}
}

// pieceBoard has a piece at 1,1, which a click picks up or lets go, and which reaches 1,2.
type pieceBoard struct{ *fakeBoard }

func (b pieceBoard) Click(cell model.Position, button view.Button) {
	b.fakeBoard.Click(cell, button)
	if b.scene.Board.Selection != nil {
		b.scene.Board.Selection = nil
		return
	}
	b.scene.Board.Selection = &view.Selection{
		Piece: cell, Reach: model.NewCellSet(model.Size{Rows: 1, Columns: 2}, []bool{false, true}),
	}
}

func TestAPieceIsDraggedOrClicked(t *testing.T) {
	for name, c := range map[string]struct {
		releases []int // the column of each; every press is on the piece
		want     []string
		selected bool
	}{
		"a click":              {[]int{1}, []string{"walk 1 1"}, true},
		"two clicks":           {[]int{1, 1}, []string{"walk 1 1", "walk 1 1"}, false},
		"a drag":               {[]int{2}, []string{"walk 1 1", "walk 1 2"}, false},
		"a click, then a drag": {[]int{1, 2}, []string{"walk 1 1", "walk 1 2"}, false},
		"a drag out of reach":  {[]int{4}, []string{"walk 1 1", "walk 1 1"}, false},
		"a drag off the board": {[]int{9}, []string{"walk 1 1", "walk 1 1"}, false},
	} {
		b := pieceBoard{newBoard(t, 0)}
		b.tracker.Board = b
		b.scene.Frame = model.Frame{State: model.Playing, Board: model.Board{
			Table: model.NewMutableTable(model.Size{Rows: 1, Columns: 4}, model.Cell{}).Snapshot(),
			Tiles: []model.Tile{{Draggable: true}}, Controls: model.Controls{Primary: "walk"},
		}}
		for _, column := range c.releases {
			b.tracker.Press(inFirstRow(1, view.Primary))
			b.tracker.Move(inFirstRow(column, 0))
			b.tracker.Release(inFirstRow(column, view.Primary))
		}
		if !slices.Equal(b.moves, c.want) || (b.scene.Board.Selection != nil) != c.selected {
			t.Errorf("%s: got %q and the selection %v", name, b.moves, b.scene.Board.Selection)
		}
	}
}

func TestAStrokeIsOneMoveWithoutGaps(t *testing.T) {
	for button, want := range map[view.Button]string{
		view.Primary: "wall 1 1 1 2 1 3 1 4", view.Secondary: "floor 1 1 1 2 1 3 1 4",
	} {
		b := newBoard(t, 0)
		b.scene.Frame.Board.Clicker, b.scene.Frame.Board.Brushes = nil, []model.Brush{{Verb: "wall"}}
		b.scene.Frame.Board.Controls = model.Controls{Primary: "wall", Secondary: "floor", Paints: true}
		b.tracker.Press(inFirstRow(1, button))
		b.tracker.Move(inFirstRow(7, 0))
		b.tracker.Release(inFirstRow(2, button))
		if !slices.Equal(b.moves, []string{want}) {
			t.Errorf("got %q, want %q", b.moves, want)
		}
	}
}
