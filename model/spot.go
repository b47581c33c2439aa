package model

import (
	"math"
	"strconv"
	"strings"
)

// Spot is a point on a board or near it, counted from 0. Whole numbers are the middle of a cell.
type Spot struct{ Row, Column float64 }

const (
	// MaxSpots is the most spots that one move may name.
	MaxSpots = 250
	// EraserReach is how many cells from its path an eraser removes a stroke.
	EraserReach = 0.2
	// spotMargin is how many cells from the middle of the outermost ones a spot may lie.
	spotMargin = 10
)

// Cell is the cell whose very middle the spot is, if there is one.
func (s Spot) Cell() (p Position, isMiddle bool) {
	p = Position{int(s.Row), int(s.Column)}
	return p, s == Spot{float64(p.Row), float64(p.Column)}
}

// Clamped is the nearest spot that a move on a board may name.
func (s Spot) Clamped(board Size) Spot {
	clamp := func(value float64, cells int) float64 {
		return min(max(value, -spotMargin), float64(cells-1+spotMargin))
	}
	return Spot{clamp(s.Row, board.Rows), clamp(s.Column, board.Columns)}
}

// Spelt is the spot's row and column as moves give them: from 1, and to a hundredth of a cell.
func (s Spot) Spelt() [2]float64 { return [2]float64{hundredths(s.Row + 1), hundredths(s.Column + 1)} }

// hundredths rounds a number. Adding 0 takes the sign off a negative zero.
func hundredths(value float64) float64 { return math.Round(100*value)/100 + 0 }

// Along is the move that applies the verb along a path, such as "red 1 1 2.5 3".
func (v Verb) Along(path []Spot) Move {
	words := []string{string(v)}
	for _, spot := range path {
		for _, number := range spot.Spelt() {
			words = append(words, strconv.FormatFloat(number, 'f', -1, 64))
		}
	}
	return Move(strings.Join(words, " "))
}

// Path is the spots that a move such as "red 1 1 2.5 3" names on a board.
func (m Move) Path(board Size) ([]Spot, error) {
	pairs, err := m.pairs()
	if err != nil {
		return nil, err
	}
	if len(pairs) > MaxSpots {
		return nil, Error("a stroke may have at most {0} points, not {1}", Int(MaxSpots), Int(len(pairs)))
	}
	path := make([]Spot, len(pairs))
	for i, pair := range pairs {
		row, badRow := strconv.ParseFloat(pair[0], 64)
		column, badColumn := strconv.ParseFloat(pair[1], 64)
		path[i] = Spot{hundredths(row) - 1, hundredths(column) - 1}
		if badRow != nil || badColumn != nil || path[i] != path[i].Clamped(board) { // NaN differs from itself
			return nil, Error(`{0} is no row and column within {1} cells of the board; fractions are written as in "2.5"`,
				Quote(pair[0]+" "+pair[1]), Int(spotMargin))
		}
	}
	return path, nil
}
