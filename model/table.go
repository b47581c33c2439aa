package model

// Table is a board as the player sees it. Every board view reads this and
// nothing else, so a new view needs no new model code.
type Table interface {
	Rows() int
	Columns() int
	At(row, column int) Cell
}

// SizeOf is the extent of a table; zero for nil.
func SizeOf(table Table) Size {
	if table == nil {
		return Size{}
	}
	return Size{table.Rows(), table.Columns()}
}

// Cell is what the player knows of one cell.
type Cell struct {
	Tile    TileID
	Clue    uint8 // the number written on the cell
	HasClue bool
	CellDetail
}

// CellDetail is what only some boards say of a cell. It is a struct of its own because
// the compiler keeps none of more than four fields in registers, and a flood of a million cells notices.
type CellDetail struct {
	Found   uint8    // how many of the things that the clue counts are uncovered
	Kind    ClueKind // of the clue, or BlankClue on an open cell that has none
	Pattern Pattern
	Ground  Ground
}

// TileID is an index into [Board.Tiles].
type TileID uint8

// Art names a picture, such as "sand". Views decide how it is drawn.
type Art string

// Tile says how one kind of cell is printed, drawn and read aloud.
type Tile struct {
	Symbol    rune // in text and JSON; 0 prints the cell's clue instead
	Name      Message
	Art       []Art // layers, the lowest first
	Sea       bool  // it is no part of the land
	Pressable bool  // looks pressed while a button is held on it
	Spent     bool  // no move can affect it
	Dim       bool  // drawn faintly, because it needs no more thought
	Met       bool  // it is Dim, but its clue has cells left, which a click on it settles
	Note      rune  // the player's own note on the cell; text shows it in place of the symbol
	Draggable bool  // it is one of the game's [Pieces]
	Alarming  bool  // it is what has gone wrong, so a view without art highlights it
}
