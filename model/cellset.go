package model

import "slices"

// CellSet is a set of cells on a board. The zero value is empty. Like a frame,
// it is never changed once made.
type CellSet struct {
	size  Size
	cells []bool
}

// NewCellSet is the cells of a board whose entry, in reading order, is true.
func NewCellSet(size Size, cells []bool) CellSet { return CellSet{size, cells} }

// Contains reports whether the cell at p is in the set.
func (s CellSet) Contains(p Position) bool { return s.size.Contains(p) && s.cells[s.size.Index(p)] }

// Equal reports whether two sets hold the same cells.
func (s CellSet) Equal(other CellSet) bool {
	return s.size == other.size && slices.Equal(s.cells, other.cells)
}
