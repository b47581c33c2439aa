package model

import "iter"

// Position is the place of a cell, counted from 0. Players count from 1.
type Position struct{ Row, Column int }

// Name is the position as players read it.
func (p Position) Name() Message { return Text("row {0}, column {1}", Int(p.Row+1), Int(p.Column+1)) }

// Size is the extent of a board.
type Size struct{ Rows, Columns int }

// Cells is the number of cells on the board.
func (s Size) Cells() int { return s.Rows * s.Columns }

// Contains reports whether p is on the board.
func (s Size) Contains(p Position) bool {
	return p.Row >= 0 && p.Row < s.Rows && p.Column >= 0 && p.Column < s.Columns
}

// Index numbers the cells in reading order.
func (s Size) Index(p Position) int { return p.Row*s.Columns + p.Column }

// Position is the inverse of [Size.Index].
func (s Size) Position(index int) Position { return Position{index / s.Columns, index % s.Columns} }

// Positions yields every cell in reading order.
func (s Size) Positions() iter.Seq[Position] {
	return func(yield func(Position) bool) {
		for row := range s.Rows {
			for column := range s.Columns {
				if !yield(Position{row, column}) {
					return
				}
			}
		}
	}
}

// Neighbours yields the up to eight cells that touch p.
func (s Size) Neighbours(p Position) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		for row := max(p.Row-1, 0); row <= min(p.Row+1, s.Rows-1); row++ {
			for column := max(p.Column-1, 0); column <= min(p.Column+1, s.Columns-1); column++ {
				if near := (Position{row, column}); near != p && !yield(near) {
					return
				}
			}
		}
	}
}
