package board

import (
	"slices"
	"strings"

	"doubloon/model"
)

// LongestSide bounds the rows and the columns of a board.
const LongestSide = 255

// FloorMark stands for floor in a layout, where a space could be trimmed away.
// The other marks are those of Sokoban text, whichever rules apply.
const FloorMark = '-'

// TooLarge is the error for a level past [LongestSide].
func TooLarge() error {
	return model.Error("the level is larger than {0} cells a side", model.Int(LongestSide))
}

// Layout writes the position, a line a row.
func (b *Board) Layout() model.Layout {
	marks := [...]byte{
		0: FloorMark, Wall: '#', Goal: '.', Block: '$', Goal | Block: '*',
		OrnamentBlock: ornamentBlockMark, OrnamentGoal: ornamentGoalMark,
	}
	text := make([]byte, 0, b.Cells()+b.Rows)
	for at, square := range b.Squares {
		if at > 0 && at%b.Columns == 0 {
			text = append(text, '\n')
		}
		switch {
		case at != b.Player:
			text = append(text, marks[square&^Outside])
		case square.Has(Goal):
			text = append(text, '+')
		default:
			text = append(text, '@')
		}
	}
	return model.Layout(text)
}

// Parse reads a layout and checks that it can be played. Its goals are not yet
// holes. Line numbers in its errors count from the top of the layout.
func Parse(layout model.Layout) (*Board, error) {
	b, err := Read(layout)
	if err == nil {
		err = b.check()
	}
	if err != nil {
		return nil, err
	}
	return b, nil
}

// Read reads a layout that may be unfinished: without a player, or with open walls.
func Read(layout model.Layout) (*Board, error) {
	text := string(layout)
	first, _, _ := strings.Cut(text, "\n")
	size := model.Size{Rows: strings.Count(text, "\n") + 1, Columns: len(first)}
	if max(size.Rows, size.Columns) > LongestSide {
		return nil, TooLarge()
	}
	b := &Board{Size: size, Squares: make([]Square, size.Cells()), Player: Nowhere}
	for row, line := range strings.Split(text, "\n") {
		if err := b.parseRow(row, line); err != nil {
			return nil, model.AtLine(row+1, err)
		}
	}
	return b, nil
}

func (b *Board) parseRow(row int, line string) error {
	if len(line) != b.Columns {
		return model.Error("the row should have {0} cells, but has {1}", model.Int(b.Columns), model.Int(len(line)))
	}
	for column, mark := range line {
		at := row*b.Columns + column
		switch mark {
		case FloorMark, '@':
		case '#':
			b.Squares[at] = Wall
		case '.', '+':
			b.Squares[at] = Goal
		case '$':
			b.Squares[at] = Block
		case '*':
			b.Squares[at] = Goal | Block
		case ornamentBlockMark:
			b.Squares[at] = OrnamentBlock
		case ornamentGoalMark:
			b.Squares[at] = OrnamentGoal
		default:
			return model.Error("{0} does not belong in a level", model.Quote(string(mark)))
		}
		if mark == '@' || mark == '+' {
			if b.Player != Nowhere {
				return model.Error("the level has more than one player")
			}
			b.Player = at
		}
	}
	return nil
}

func (b *Board) check() error {
	switch blocks, goals := b.Count(Block), b.Count(Goal); {
	case b.Player == Nowhere:
		return model.Error("the level has no player")
	case blocks == 0:
		return model.Error("the level has no box")
	case blocks != goals:
		return model.Error("the level needs as many goals as boxes (boxes: {0}, goals: {1})",
			model.Int(blocks), model.Int(goals))
	}
	if err := b.enclose(); err != nil {
		return err
	}
	if slices.ContainsFunc(b.Squares, func(s Square) bool {
		return s.Has(OrnamentBlock|OrnamentGoal) && !s.Has(Outside)
	}) {
		return model.Error("an ornament lies inside the walls")
	}
	if !slices.ContainsFunc(b.Squares, func(s Square) bool { return s.Has(Block) && !s.Has(Outside) }) &&
		b.Stray() == 0 {
		return model.Error("the level has no box")
	}
	return nil
}

// enclose marks what lies outside the walls, and refuses walls with a gap.
func (b *Board) enclose() error {
	for at, square := range b.Squares {
		if !square.Has(Wall) && at != b.Player {
			b.Squares[at] |= Outside
		}
	}
	for inside := []int{b.Player}; len(inside) > 0; inside = inside[1:] {
		p := b.Position(inside[0])
		if p.Row == 0 || p.Column == 0 || p.Row == b.Rows-1 || p.Column == b.Columns-1 {
			return model.AtLine(p.Row+1, model.Error("the wall has a gap that lets the player out"))
		}
		for _, toward := range Directions {
			if next := b.Next(inside[0], toward); b.Squares[next].Has(Outside) {
				b.Squares[next] &^= Outside
				inside = append(inside, next)
			}
		}
	}
	return nil
}
