package mines

import "doubloon/model"

// board tracks which cells of a [minefield] are covered, flagged or uncovered,
// and flood-fills openings. The [game] decides when that is a win or a loss.
type board struct {
	field *minefield
	cells *model.MutableTable
	tiles []model.TileID // a flat copy of the tiles in cells, because a large opening reads them millions of times

	uncovered         int // safe cells only
	flags, rightFlags int

	onUncover func(model.Position) // nil but in a review
}

func newBoard(field *minefield) *board {
	return &board{
		field: field, cells: model.NewMutableTable(field.Size, model.Cell{Tile: coveredTile}),
		tiles: make([]model.TileID, field.Cells()),
	}
}

func (b *board) tileAt(p model.Position) model.TileID { return b.tiles[p.Row*b.field.Columns+p.Column] }

func (b *board) set(p model.Position, cell model.Cell) {
	b.cells.Set(p, cell)
	b.tiles[p.Row*b.field.Columns+p.Column] = cell.Tile
}

func (b *board) show(p model.Position, tile model.TileID) { b.set(p, model.Cell{Tile: tile}) }

func (b *board) canUncover(p model.Position) bool { return isUncoverable(b.tileAt(p)) }

// cover puts a plain cover, a flag or a question mark on a covered cell.
func (b *board) cover(p model.Position, tile model.TileID) {
	b.countFlag(p, -1)
	b.show(p, tile)
	b.countFlag(p, +1)
}

func (b *board) countFlag(p model.Position, change int) {
	if b.tileAt(p) == flagTile {
		b.flags += change
		if b.field.Holds(p) {
			b.rightFlags += change
		}
	}
}

func (b *board) flagsAround(p model.Position) uint8 {
	var flags uint8
	for near := range b.field.Neighbours(p) {
		if b.tileAt(near) == flagTile {
			flags++
		}
	}
	return flags
}

// uncoverArea opens a safe cell and, from a zero, all that it reaches. It fills a
// run of a row at a time, which looks at each cell three times instead of nine.
func (b *board) uncoverArea(p model.Position) {
	for seeds := []model.Position{p}; len(seeds) > 0; {
		seed := seeds[len(seeds)-1]
		seeds = seeds[:len(seeds)-1]
		if b.uncoverCell(seed) {
			left, right := b.uncoverRun(seed, -1), b.uncoverRun(seed, +1)
			seeds = b.appendSeeds(seeds, seed.Row-1, left, right)
			seeds = b.appendSeeds(seeds, seed.Row+1, left, right)
		}
	}
}

func (b *board) uncoverCell(p model.Position) (wasZero bool) {
	if !b.canUncover(p) {
		return false
	}
	count := b.field.countAt(p)
	b.set(p, uncoveredCell(count))
	b.uncovered++
	if b.onUncover != nil {
		b.onUncover(p)
	}
	return count == 0
}

// uncoverRun uncovers along the row from a zero, and returns the last column that touches the run.
func (b *board) uncoverRun(p model.Position, step int) int {
	for p.Column+step >= 0 && p.Column+step < b.field.Columns {
		p.Column += step
		if !b.uncoverCell(p) {
			return p.Column
		}
	}
	return p.Column
}

// appendSeeds adds the covered cells of a stretch of a row. A run of zeros needs only one seed.
func (b *board) appendSeeds(seeds []model.Position, row, left, right int) []model.Position {
	if row < 0 || row >= b.field.Rows {
		return seeds
	}
	first, inRun := row*b.field.Columns+left, false
	counts := b.field.counts[first:]
	for i, tile := range b.tiles[first : first+right-left+1] {
		zero := isUncoverable(tile) && counts[i] == 0
		if isUncoverable(tile) && (!zero || !inRun) {
			seeds = append(seeds, model.Position{Row: row, Column: left + i})
		}
		inRun = zero
	}
	return seeds
}

// toggleMine adds or removes a mine, and corrects the visible numbers. A mine
// placed on an uncovered cell covers it again.
func (b *board) toggleMine(p model.Position) {
	if isUncovered(b.tileAt(p)) {
		b.show(p, coveredTile)
		b.uncovered--
	}
	b.countFlag(p, -1)
	if b.field.Holds(p) {
		b.field.remove(p)
	} else {
		b.field.add(p)
	}
	b.countFlag(p, +1)
	for near := range b.field.Neighbours(p) {
		if isUncovered(b.tileAt(near)) {
			b.set(near, uncoveredCell(b.field.countAt(near)))
		}
	}
}

func (b *board) flagAllMines() {
	for index, mined := range b.field.Hidden {
		if mined {
			b.cover(b.field.Position(index), flagTile)
		}
	}
}

func (b *board) showMistakes() {
	for p := range b.field.Positions() {
		switch mined := b.field.Holds(p); {
		case mined && b.canUncover(p):
			b.show(p, mineTile)
		case !mined && b.tileAt(p) == flagTile:
			b.show(p, wrongFlagTile)
		}
	}
}
