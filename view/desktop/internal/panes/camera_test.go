//go:build cgo

package panes

import (
	"testing"

	"doubloon/model"
	"doubloon/view/desktop/internal/art"
)

func squares(side int) art.Plan {
	table := model.NewMutableTable(model.Size{Rows: side, Columns: side}, model.Cell{})
	return art.PlanOf(model.Board{Table: table.Snapshot()})
}

func TestABoardThatJustFitsNeedsNoOverview(t *testing.T) {
	const side, cell = 32, 24
	for height, wanted := range map[float64]bool{
		side*cell + 2*canvasMargin: true, side*cell + 2: true, side*cell - 1: false,
	} {
		c := camera{board: squares(side), width: 1000, height: height, cell: cell}
		c.clamp()
		if c.showsAll() != wanted {
			t.Errorf("in %v pixels, showsAll() = %v", height, !wanted)
		}
		if wanted && (c.y < 0 || c.y+side*cell > height) {
			t.Errorf("in %v pixels, the board starts at %v", height, c.y)
		}
	}
}

func TestCellsOfAPreferredSizeShrinkALittleToShowTheWholeBoard(t *testing.T) {
	c := camera{board: squares(30), fixedCell: 16}
	c.resize(200, 900)
	c.reset()
	for _, step := range []struct{ width, cell float64 }{{490, 14}, {900, 16}, {200, 16}} {
		if c.resize(step.width, 900); c.cell != step.cell {
			t.Errorf("at a width of %v a cell is %v, want %v", step.width, c.cell, step.cell)
		}
	}
}
