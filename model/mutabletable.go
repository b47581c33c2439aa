package model

import "slices"

// MutableTable is the changing board that a game keeps. It hands out immutable tables
// that share their unchanged rows, so a frame of a million cells costs one
// pointer a row, and [Compare] skips the shared rows.
type MutableTable struct{ Layer[Cell] }

// NewMutableTable is a board on which every cell is fill.
func NewMutableTable(size Size, fill Cell) *MutableTable { return &MutableTable{*NewLayer(size, fill)} }

// Snapshot is the board as it stands. Later changes do not reach it.
func (t *MutableTable) Snapshot() Table { return &snapshot{t.shareRows()} }

// Clone is a table with the same cells.
func (t *MutableTable) Clone() *MutableTable { return &MutableTable{*t.Layer.Clone()} }

type snapshot struct{ rows [][]Cell }

func (s *snapshot) Rows() int               { return len(s.rows) }
func (s *snapshot) Columns() int            { return len(s.rows[0]) }
func (s *snapshot) At(row, column int) Cell { return s.rows[row][column] }

// sameRow is a quick test that only snapshots pass: their row is shared, or holds the same cells.
func sameRow(a, b Table, row int) bool {
	first, isFirst := a.(*snapshot)
	second, isSecond := b.(*snapshot)
	if !isFirst || !isSecond {
		return false
	}
	return &first.rows[row][0] == &second.rows[row][0] || slices.Equal(first.rows[row], second.rows[row])
}
