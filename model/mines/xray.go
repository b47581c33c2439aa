package mines

import (
	"slices"

	"doubloon/model"
)

// xray is a table seen through its covers, as far as the debug menu asks. It
// copies what it needs of the [minefield], so later edits do not reach it.
type xray struct {
	model.Table
	debug  debugging
	mined  []bool
	counts []uint8
}

func newXray(table model.Table, field *minefield, debug debugging) *xray {
	return &xray{Table: table, debug: debug, mined: slices.Clone(field.Hidden), counts: slices.Clone(field.counts)}
}

func (x *xray) At(row, column int) model.Cell {
	cell, index := x.Table.At(row, column), row*x.Columns()+column
	mined, count := x.mined[index], x.counts[index]
	switch {
	case !isLiftable(cell.Tile):
		return cell
	case x.debug.bare && mined:
		return model.Cell{Tile: bareMineTile}
	case x.debug.bare:
		return clueCell(count, bareZeroTile, bareNumberTile)
	case mined && (x.debug.peeking == atMines || x.debug.editing):
		return model.Cell{Tile: ghostTile}
	case x.debug.peeking == atNeighbours || x.debug.editing:
		return clueCell(count, peekedZeroTile, peekedNumberTile)
	default:
		return cell
	}
}
