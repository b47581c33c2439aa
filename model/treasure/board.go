package treasure

import (
	"slices"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/treasure/internal/island"
)

// cover is what the spade has done to a cell.
type cover uint8

const (
	covered  cover = iota
	dug            // it shows what it holds, and its clue
	open           // the same, from the start or by a clear
	mistaken       // still covered, but a wrong move has told the player what it holds
)

// noted is what the player has written on a covered cell.
type noted uint8

const (
	noNote noted = iota
	notedEmpty
	notedTreasure
	noteCount
)

// board is an island and what the player has done to it, a layer for each kind
// of deed. Its table follows from those, and is brought up to date after each change.
type board struct {
	island    *island.Island
	outside   []island.Clue // its lines and regions
	withClues bool
	reach     int  // how many steps away a cell's clue may count it
	hasNotes  bool // or has had, so a clue may be broken
	plain     bool // it is squares with near clues, for which package odds has faster ways
	over      bool // the treasures that were missed are on show

	covers *model.Layer[cover]
	notes  *model.Layer[noted]
	table  *model.MutableTable
}

func newBoard(land *island.Island, withClues bool) board {
	b := board{
		island: land, withClues: withClues, reach: 1, plain: land.IsPlain(),
		covers: model.NewLayer(land.Size, covered),
		notes:  model.NewLayer(land.Size, noNote),
		table:  model.NewMutableTable(land.Size, model.Cell{Tile: coveredTile}),
	}
	if withClues {
		b.outside = land.Outside()
	}
	if land.Has(model.WideClue) {
		b.reach = 2
	}
	for cell, isOpen := range land.Open {
		if isOpen {
			b.covers.Set(land.Position(cell), open)
		}
	}
	for cell, isOpen := range land.Open {
		if isOpen || land.Sea[cell] || land.Grounds[cell] != model.NoGround {
			b.refresh(land.Position(cell))
		}
	}
	return b
}

func (b board) clone() board {
	b.covers, b.notes, b.table = b.covers.Clone(), b.notes.Clone(), b.table.Clone()
	return b
}

// isCovered reports whether p is land that does not show what it holds.
func (b *board) isCovered(p model.Position) bool {
	return b.island.IsLand(p) && (b.covers.At(p) == covered || b.covers.At(p) == mistaken)
}

func (b *board) setCover(p model.Position, to cover) {
	b.covers.Set(p, to)
	b.refresh(p)
	if b.withClues {
		b.refreshCluesNear(p)
	}
}

func (b *board) refreshCluesNear(p model.Position) {
	for _, near := range grid.Within(b.island.Shape, p, b.reach) {
		if b.island.Contains(near) && b.table.At(near).HasClue {
			b.refresh(near)
		}
	}
}

func (b *board) setNote(p model.Position, to noted) {
	b.notes.Set(p, to)
	b.hasNotes = true
	b.refresh(p)
	b.refreshCluesNear(p)
}

// showTreasures marks those that were missed, and shows the found ones undimmed and no clue as broken or only met.
func (b *board) showTreasures() {
	b.over = true
	for cell, treasure := range b.island.Treasures {
		p := b.island.Position(cell)
		if treasure || b.withClues && asksForAMove(&tiles[b.table.At(p).Tile]) {
			b.refresh(p)
		}
	}
}

func asksForAMove(tile *model.Tile) bool { return tile.Alarming || tile.Met }

// refresh derives a cell of the table from the layers.
func (b *board) refresh(p model.Position) {
	cell := model.Cell{Tile: b.tileAt(p)}
	cell.Ground = b.island.Grounds[b.island.Index(p)]
	if b.withClues && b.island.IsLand(p) && !b.isCovered(p) {
		cell.Kind = b.island.Signs[b.island.Index(p)].Kind
		if clue, says := b.island.ClueAt(p); says {
			b.writeClue(&cell, clue)
		}
	}
	b.table.Set(p, cell)
}

func (b *board) writeClue(cell *model.Cell, clue island.Clue) {
	cells := b.island.Counted(clue.Kind, clue.At)
	count := b.tally(cells)
	cell.HasClue, cell.Clue, cell.Pattern, cell.Found = true, uint8(clue.Number), clue.Pattern, uint8(count.found)
	switch {
	case b.hasNotes && !b.over && isBroken(b.island.Show(clue), b.tileAt):
		cell.Tile = brokenTile[cell.Tile]
	case !count.finishes(clue.Counts(len(cells))), b.over && cell.Tile == foundTile:
	case !b.over && slices.ContainsFunc(cells, b.isUnsettled):
		cell.Tile = metTile[cell.Tile]
	default:
		cell.Tile = finishedTile[cell.Tile]
	}
}

func (b *board) isUnsettled(p model.Position) bool { return isUnsettled(b.tileAt(p), b.island.Survey) }

func (b *board) tileAt(p model.Position) model.TileID {
	switch cover, treasure := b.covers.At(p), b.island.Holds(p); {
	case !b.island.IsLand(p):
		return seaTile
	case treasure && !b.isCovered(p):
		return foundTile
	case treasure && b.over:
		return missedTile
	case cover == dug:
		return missTile
	case cover == open:
		return openTile
	case cover == mistaken && treasure:
		return toldTreasureTile
	case cover == mistaken:
		return toldEmptyTile
	default:
		return noteTile[b.notes.At(p)]
	}
}

// tally is what the player can see of the cells that a clue counts.
type tally struct{ found, covered int }

func (b *board) tally(cells []model.Position) (count tally) {
	for _, p := range cells {
		count.add(b.isCovered(p), b.island.Holds(p))
	}
	return count
}

func (t *tally) add(isCovered, treasure bool) {
	switch {
	case isCovered:
		t.covered++
	case treasure:
		t.found++
	}
}

// finishes reports whether a clue that allows these counts has nothing left to find.
func (t tally) finishes(counts []int) bool { return t.covered == 0 || t.found == slices.Max(counts) }

// shown is the board as the player sees it now.
func (b *board) shown() model.Board {
	shown := model.Board{
		Table: b.table.Snapshot(), Tiles: tiles, Shape: b.island.Shape.Name(), CluesBeside: b.withClues,
	}
	if b.withClues {
		shown.Clues = shownClues{b.island.Terrain, shown.Table, b.outside, b.island.Survey, b.over}
	}
	return shown
}
