package odds

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"doubloon/model"
	"doubloon/model/internal/deal"
)

// In tests a tile is its look.
var kinds = []CellKind{Covered, Marked, AssumedFull, KnownEmpty, Open, Blank, Found}

func cellOf(kindAt CellKind) model.Cell { return model.Cell{Tile: model.TileID(kindAt)} }

func clueOf(kindAt CellKind, clue uint8) model.Cell {
	return model.Cell{Tile: model.TileID(kindAt), Clue: clue, HasClue: true}
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// boardFrom is a board whose rows are separated by spaces: digits are clues, F is
// given, m is marked, a dot is open without a clue, and all else is covered.
func boardFrom(total int, picture string) VisibleBoard {
	rows := strings.Fields(picture)
	size := model.Size{Rows: len(rows), Columns: len(rows[0])}
	grid := model.NewMutableTable(size, cellOf(Covered))
	for p := range size.Positions() {
		if symbol := rows[p.Row][p.Column]; symbol >= '0' && symbol <= '8' {
			grid.Set(p, clueOf(Open, symbol-'0'))
		} else {
			grid.Set(p, cellOf(map[byte]CellKind{'F': AssumedFull, 'm': Marked, '.': Open}[symbol]))
		}
	}
	return VisibleBoard{grid.Snapshot(), kinds, total}
}

// partlyOpen shows the safe cells of a field that are picked.
func partlyOpen(field deal.Field, picked func(model.Position) bool) VisibleBoard {
	grid := model.NewMutableTable(field.Size, cellOf(Covered))
	for p := range field.Positions() {
		if !field.Holds(p) && picked(p) {
			grid.Set(p, clueOf(Open, field.Around(p)))
		}
	}
	return VisibleBoard{grid.Snapshot(), kinds, countHidden(field)}
}

const mostEnumerated = 14

// smallBoard is what a player might see of a random field, with found things and wrong marks.
func smallBoard(t *rapid.T) VisibleBoard {
	random := seeded(rapid.Int().Draw(t, "seed"))
	size := model.Size{Rows: 2 + random.IntN(4), Columns: 2 + random.IntN(5)}
	field := deal.Scatter(size, 1+random.IntN(size.Cells()/2), random)
	grid, covered := model.NewMutableTable(size, cellOf(Covered)), size.Cells()
	target := covered*2/3 - random.IntN(2)
	for _, index := range random.Perm(size.Cells()) {
		switch p := size.Position(index); {
		case covered <= min(target, mostEnumerated):
			grid.Set(p, cellOf(CellKind(random.IntN(2))))
		case field.Holds(p):
			grid.Set(p, clueOf(Found, field.Around(p)))
			covered--
		case random.IntN(3) == 0:
			grid.Set(p, cellOf(Open))
			covered--
		default:
			grid.Set(p, clueOf(Open, field.Around(p)))
			covered--
		}
	}
	return VisibleBoard{grid.Snapshot(), kinds, countHidden(field)}
}

// layouts tries every layout, as a bit a cell, and keeps those that fit the
// heeded clues and, if it counts, the total.
func layouts(s VisibleBoard, heeded func(model.Position) bool, totalCounts bool) (fitting []uint64) {
	size := model.SizeOf(s.Table)
	var covered, known uint64
	for p := range size.Positions() {
		switch s.kindAt(p) {
		case Covered, Marked:
			covered |= 1 << size.Index(p)
		case AssumedFull, Found:
			known |= 1 << size.Index(p)
		}
	}
	for some, more := covered, true; more; some, more = (some-1)&covered, some != 0 {
		if !totalCounts || bits.OnesCount64(some|known) == s.Total {
			fitting = append(fitting, some|known)
		}
	}
	for p := range size.Positions() {
		if cell, near := s.Table.At(p.Row, p.Column), neighbourBits(size, p); cell.HasClue && heeded(p) {
			fitting = slices.DeleteFunc(fitting, func(layout uint64) bool {
				return bits.OnesCount64(layout&near) != int(cell.Clue)
			})
		}
	}
	return fitting
}

func neighbourBits(size model.Size, p model.Position) (set uint64) {
	for near := range size.Neighbours(p) {
		set |= 1 << size.Index(near)
	}
	return set
}

func everywhere(model.Position) bool { return true }

func chanceIn(fitting []uint64, index int) float64 {
	var full float64
	for _, layout := range fitting {
		full += float64(layout >> index & 1)
	}
	return full / float64(len(fitting))
}

// agree reports whether two chances are equal but for rounding, which may
// neither make nor spoil a certainty.
func agree(a, b float64) bool {
	return math.Abs(a-b) < 1e-9 && (a == 0) == (b == 0) && (a == 1) == (b == 1)
}
