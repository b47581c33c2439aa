package hexcells

import (
	"slices"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/internal/deal"
	"doubloon/model/treasure/internal/island"
)

var errTooLarge = model.Error("a map may have at most {0} cells, and {1} on a side",
	model.Int(island.MaxCells), model.Int(deal.LongestSide))

// build makes the smallest island that holds the marks.
func build(marks []mark) (*island.Island, error) {
	if len(marks) > island.MaxCells {
		return nil, errTooLarge
	}
	marks = joinLattices(marks)
	box := boxOf(marks)
	if (box.top+box.left)&1 != marks[0].lattice() { // the first column must be a high one
		box.top--
	}
	place := func(m mark) model.Position { return model.Position{Row: (m.y - box.top) / 2, Column: m.x - box.left} }
	size := model.Size{Rows: (box.bottom-box.top)/2 + 1, Columns: box.right - box.left + 1}
	size = model.Size{Rows: max(size.Rows, deal.ShortestSide), Columns: max(size.Columns, deal.ShortestSide)}
	if len(marks) == size.Cells() && !slices.ContainsFunc(marks, func(m mark) bool { return m.what != 'x' }) {
		size.Columns++ // a board needs one cell without a treasure
	}
	if size.Cells() > island.MaxCells {
		return nil, errTooLarge
	}
	built := island.New(grid.Hexagons, size)
	built.Survey, built.Sea = true, slices.Repeat([]bool{true}, size.Cells())
	for _, m := range marks {
		if !m.isLine() {
			m.setCell(built, size.Index(place(m)))
		}
	}
	stated := map[model.Position]mark{}
	for _, m := range marks {
		stated[place(m)] = m
		line := island.Line{Marker: place(m), Direction: lineDirections[m.what]}
		line.Patterned = m.pattern() != model.NoPattern
		if m.isLine() && built.CheckLine(line) == nil { // a line that crosses no land says nothing
			built.Lines = append(built.Lines, line)
		}
		if len(built.Lines) > island.MaxLines {
			return nil, model.AtLine(m.line,
				model.Error("an island may have at most {0} lines", model.Int(island.MaxLines)))
		}
	}
	if err := checkPatterns(built, stated); err != nil {
		return nil, err
	}
	return built, nil
}

func (m mark) setCell(built *island.Island, cell int) {
	treasure := m.what == 'x' || m.what == 'X'
	built.Sea[cell], built.Treasures[cell], built.Open[cell] = false, treasure, m.what == 'O' || m.what == 'X'
	switch {
	case m.number == '.':
		built.Signs[cell].Kind = model.BlankClue
	case treasure:
		built.Signs[cell].Kind = model.WideClue
	default:
		built.Signs[cell].Patterned = m.pattern() != model.NoPattern
	}
}

func (m mark) pattern() model.Pattern {
	switch m.number {
	case 'c':
		return model.Together
	case 'n':
		return model.Apart
	default:
		return model.NoPattern
	}
}

// checkPatterns finds a clue that says the opposite of what its treasures do.
// One that counts fewer than two has no pattern to get wrong.
func checkPatterns(built *island.Island, stated map[model.Position]mark) error {
	for _, clue := range built.Clues() {
		m := stated[clue.At.Position]
		switch {
		case clue.Number < 2 || clue.Pattern == model.NoPattern || clue.Pattern == m.pattern():
		case clue.Pattern == model.Apart:
			return model.AtLine(m.line,
				model.Error("the clue in column {0} says that its treasures lie together, but they lie apart", model.Int(m.column)))
		default:
			return model.AtLine(m.line,
				model.Error("the clue in column {0} says that its treasures lie apart, but they lie together", model.Int(m.column)))
		}
	}
	return nil
}
