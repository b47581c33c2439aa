package mines

import (
	"slices"

	"doubloon/model"
)

// debugTable is a table that shows what the debug menu asks to see under the covers. It
// copies what it needs of the [minefield], so later edits do not change it.
type debugTable struct {
	model.Table
	debug  debugState
	mined  []bool
	counts []uint8
}

func newDebugTable(table model.Table, field *minefield, debug debugState) *debugTable {
	return &debugTable{
		Table: table, debug: debug, mined: slices.Clone(field.Hidden), counts: slices.Clone(field.counts),
	}
}

func (t *debugTable) At(row, column int) model.Cell {
	cell, index := t.Table.At(row, column), row*t.Columns()+column
	mined, count := t.mined[index], t.counts[index]
	switch {
	case !isUncoverable(cell.Tile):
		return cell
	case t.debug.coversHidden && mined:
		return model.Cell{Tile: bareMineTile}
	case t.debug.coversHidden:
		return clueCell(count, bareZeroTile, bareNumberTile)
	case mined && (t.debug.peekMode == peekMines || t.debug.editing):
		return model.Cell{Tile: peekedMineTile}
	case t.debug.peekMode == peekNeighbours || t.debug.editing:
		return clueCell(count, peekedZeroTile, peekedNumberTile)
	default:
		return cell
	}
}
