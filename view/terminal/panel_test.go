package terminal

import (
	"strconv"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/view"
)

func TestThePanelFitsTheScreenAndErasesItself(t *testing.T) {
	player := model.Position{Row: 50, Column: 50}
	grid := model.NewMutableTable(model.Size{Rows: 99, Columns: 99}, model.Cell{})
	grid.Set(model.Position{Row: 50, Column: 51}, model.Cell{Tile: 1})
	scene := view.Scene{
		Board: view.BoardScene{Cursor: player}, Frame: model.Frame{State: model.Playing, Board: model.Board{
			Table: grid.Snapshot(), Focus: &player, Controls: model.Controls{Steered: true},
			Tiles: []model.Tile{{Symbol: '-'}, {Symbol: '*', Alarming: true}},
		}},
	}
	var p panel
	drawn := p.draw(scene, view.Reply{}, model.Size{Rows: 20, Columns: 40}, page{width: 39, bold: true})
	lines := strings.Count(drawn, "\n")
	if lines >= 20 || !strings.Contains(drawn, "\x1b["+alarmingStyle+"m*") ||
		strings.Contains(drawn, strings.Repeat("-", 40)) {
		t.Errorf("got %d lines:\n%s", lines, drawn)
	}
	if got, want := p.erase(), "\r\x1b["+strconv.Itoa(lines)+"A\x1b[J"; got != want || p.erase() != "" {
		t.Errorf("it is erased by %q, want %q once", got, want)
	}
}
