package narration

import (
	"strings"
	"testing"

	"doubloon/model"
)

func TestALargeBoardIsDrawnAroundTheCursor(t *testing.T) {
	cursor := model.Position{Row: 999, Column: 499}
	grid := model.NewMutableTable(model.Size{Rows: 1000, Columns: 1000}, model.Cell{})
	grid.Set(cursor, model.Cell{Tile: 1})
	frame := model.Frame{Board: model.Board{Table: grid.Snapshot(), Tiles: []model.Tile{{Symbol: '#'}, {Symbol: '$'}}}}
	lines := strings.Split(drawBoard(frame, cursor).String(), "\n")
	row, caption := lines[len(lines)-2], lines[len(lines)-1]
	at := strings.IndexByte(row, '$')
	column := string([]byte{lines[0][at], lines[1][at], lines[2][at]})
	if column != "500" || !strings.HasPrefix(row, "1000 ") || len(row) >= 80 {
		t.Errorf("the cell stands under %s, in %q", column, row)
	}
	if caption != "Rows 969–1000 of 1000, columns 482–518 of 1000" {
		t.Errorf("the caption is %q", caption)
	}
}
