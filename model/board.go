package model

import "slices"

// Board is the part of a [Frame] that is made of cells.
type Board struct {
	Table       Table  // nil in a game without a board, and during a pause
	Tiles       []Tile // what the table's cells refer to
	Shape       Shape
	Clues       Clues     // nil unless the game says what each clue counts
	CluesBeside bool      // clues stand beside the tiles' symbols, not in place of them
	Total       int       // how many things the board hides, found or not
	Focus       *Position // where the player is, on a board that is walked on
	Mistake     *Position // the cell of the last move, if that was a mistake
	Motions     []Motion  // what slid in the last move
	Sketch      Sketch

	Controls Controls
	Clicker  Clicker // nil unless what a click does depends on the cell
	Brushes  []Brush // the primary button uses the one chosen
}

// Exists reports whether there is a board to show.
func (b Board) Exists() bool { return b.Table != nil }

// Size is the extent of the board, or zero if there is none.
func (b Board) Size() Size { return SizeOf(b.Table) }

// At is the cell at p.
func (b Board) At(p Position) Cell { return b.Table.At(p.Row, p.Column) }

// TileAt is the tile of the cell at p.
func (b Board) TileAt(p Position) Tile { return b.Tiles[b.At(p).Tile] }

// IsIsland reports whether the board lies in a sea, whether or not any of its cells is sea.
func (b Board) IsIsland() bool {
	return slices.ContainsFunc(b.Tiles, func(tile Tile) bool { return tile.Sea })
}

// Brush finds one of the board's brushes by its verb.
func (b Board) Brush(verb Verb) (brush Brush, found bool) {
	at := slices.IndexFunc(b.Brushes, func(brush Brush) bool { return brush.Verb == verb })
	if at < 0 {
		return brush, false
	}
	return b.Brushes[at], true
}

// OutsideClues are the lines and the regions, if there are any.
func (b Board) OutsideClues() []Clue {
	if b.Clues == nil {
		return nil
	}
	return b.Clues.Outside()
}

// Motion is a piece sliding over the board.
type Motion struct {
	Art   Art        // the top layer of the tile at the path's end, unless it drops
	Path  []Position // from where it was to where it is, a cell a step; a repeated cell is a step spent waiting
	Drops bool       // it falls into the last cell and is gone
}
