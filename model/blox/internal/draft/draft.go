// Package draft is a level while it is being drawn.
package draft

import (
	"math"
	"slices"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/grid"
	"doubloon/model/internal/drafting"
)

// Brush is what can be painted on a square.
type Brush uint8

// The brushes.
const (
	Wall Brush = iota
	Floor
	Block
	Goal
	Player
)

const emptyRoom = "##########\n#--------#\n#--------#\n#--------#\n#---@----#\n#--------#\n#--------#\n##########"

// Draft is a sheet with a level on it. Unlike a board in play, it may lack a
// player or a wall, and it has spare room around the level.
type Draft struct{ sheet *board.Board }

// Read reads a whole sheet, as [Draft.Layout] writes it.
func Read(layout model.Layout) (*Draft, error) {
	sheet, err := board.Read(layout)
	if err == nil && sheet.Cells() == 0 {
		err = model.Error("the draft has no cells")
	}
	return &Draft{sheet}, err
}

// Around puts a level, or an empty room if there is none, in the middle of a sheet.
func Around(level model.Layout) (*Draft, error) {
	const margins, fewestRows, fewestColumns = 2, 12, 14
	if level == "" {
		level = emptyRoom
	}
	d, err := Read(model.Layout(board.Plain(level)))
	if err != nil {
		return nil, err
	}
	side := func(length, least int) int { return min(max(length+margins, least), board.LongestSide) }
	size := model.Size{Rows: side(d.sheet.Rows, fewestRows), Columns: side(d.sheet.Columns, fewestColumns)}
	_, err = d.Arrange(drafting.Still, size)
	return d, err
}

// Clone is a draft that shares nothing with d.
func (d *Draft) Clone() *Draft { return &Draft{d.sheet.Clone()} }

// Layout is the whole sheet.
func (d *Draft) Layout() model.Layout { return d.sheet.Layout() }

// Size is that of the sheet.
func (d *Draft) Size() model.Size { return d.sheet.Size }

// Paint paints a stroke. A block and a goal can share a square, and so can the
// player and a goal. Anything else replaces what was there.
func (d *Draft) Paint(brush Brush, stroke []model.Position) (changed bool) {
	sheet := d.sheet
	for _, cell := range stroke {
		at := sheet.Index(cell)
		was, player := sheet.Squares[at], sheet.Player
		sheet.Squares[at] = [...]board.Square{
			Wall: board.Wall, Floor: 0, Block: was&board.Goal | board.Block,
			Goal: was&board.Block | board.Goal, Player: was & board.Goal,
		}[brush]
		if brush == Player {
			sheet.Player = at
		} else if at == player && brush != Goal {
			sheet.Player = board.Nowhere
		}
		changed = changed || sheet.Squares[at] != was || sheet.Player != player
	}
	return changed
}

// Shape implements [drafting.Sheet].
func (*Draft) Shape() grid.Shape { return grid.Squares }

// LongestSide implements [drafting.Sheet].
func (*Draft) LongestSide() int { return board.LongestSide }

// Arrange implements [drafting.Sheet].
func (d *Draft) Arrange(motion drafting.Motion, size model.Size) (changed bool, err error) {
	old := d.sheet
	var drawn []model.Position
	for at, square := range old.Squares {
		if square != 0 || at == old.Player {
			drawn = append(drawn, old.Position(at))
		}
	}
	motion, size = drafting.Centred(grid.Squares, drawn, motion, size)
	sheet := &board.Board{Size: size, Squares: make([]board.Square, size.Cells()), Player: board.Nowhere}
	for _, p := range drawn {
		from, to := old.Index(p), size.Index(motion(p))
		if sheet.Squares[to] = old.Squares[from]; from == old.Player {
			sheet.Player = to
		}
	}
	d.sheet = sheet
	return size != old.Size || sheet.Player != old.Player || !slices.Equal(sheet.Squares, old.Squares), nil
}

// cropped is the sheet without its empty margins.
func (d *Draft) cropped() *board.Board {
	first, last := model.Position{Row: d.sheet.Rows, Column: d.sheet.Columns}, model.Position{}
	for at, square := range d.sheet.Squares {
		if p := d.sheet.Position(at); square != 0 || at == d.sheet.Player {
			first = model.Position{Row: min(first.Row, p.Row), Column: min(first.Column, p.Column)}
			last = model.Position{Row: max(last.Row, p.Row), Column: max(last.Column, p.Column)}
		}
	}
	size := model.Size{Rows: max(1, last.Row-first.Row+1), Columns: max(1, last.Column-first.Column+1)}
	return d.sheet.Resized(size, model.Position{Row: -first.Row, Column: -first.Column}, 0)
}

// Level is the layout to play: without margins, and with ornaments marked as a level file's are.
func (d *Draft) Level() model.Layout {
	layout := d.cropped().Layout()
	if imported, _ := board.Import(layout); imported != nil { // whoever starts the level hears of its fault
		return imported.Layout()
	}
	return layout
}

// Shown is the sheet to draw. Its empty squares are outside as far as the
// level's walls leave them open to the margins.
func (d *Draft) Shown(holes bool) *board.Board {
	shown := d.sheet.Clone()
	shown.Holes = holes
	if level, err := board.Import(d.Layout()); err == nil && level.Size == shown.Size {
		shown.Squares = level.Squares
		return shown
	}
	for at, distance := range d.fromMargins() {
		if distance > 0 && shown.Squares[at] == 0 && at != shown.Player {
			shown.Squares[at] = board.Outside
		}
	}
	return shown
}

// Leak finds a gap in the walls around the player. On the shortest way out, that is
// where the last narrowing ends, or else the end of the way.
func (d *Draft) Leak() (gap model.Position, found bool) {
	distance := d.fromMargins()
	if d.sheet.Player == board.Nowhere || distance[d.sheet.Player] == 0 {
		return gap, false
	}
	lastWidth, narrowing := noWalls, false
	for at := d.sheet.Player; ; {
		p := d.sheet.Position(at)
		width := min(d.widthAt(p, 1, 0), d.widthAt(p, 0, 1))
		lastWidth, narrowing = width, width < lastWidth || width == lastWidth && narrowing
		if narrowing || !found && distance[at] == 1 {
			gap, found = p, true
		}
		if distance[at] == 1 {
			return gap, true
		}
		toward := slices.IndexFunc(board.Directions[:], func(toward board.Direction) bool {
			return distance[d.sheet.Next(at, toward)] == distance[at]-1
		})
		at = d.sheet.Next(at, board.Directions[toward])
	}
}

// noWalls is the width of a line that reaches the sheet's edge.
const noWalls = math.MaxInt

// widthAt counts the squares between the nearest walls on either side of p, along the line of the given step.
func (d *Draft) widthAt(p model.Position, rows, columns int) int {
	width := -1 // both sides count p
	for _, side := range []int{-1, 1} {
		near := p
		for ; d.sheet.Contains(near) && d.sheet.Squares[d.sheet.Index(near)] != board.Wall; width++ {
			near.Row, near.Column = near.Row+side*rows, near.Column+side*columns
		}
		if !d.sheet.Contains(near) {
			return noWalls
		}
	}
	return width
}

// fromMargins is, by square, 1 on the sheet's edge and more further in, or 0 where walls shut the edge out.
func (d *Draft) fromMargins() []int {
	sheet := d.sheet
	distance := make([]int, sheet.Cells())
	var queue []int
	enter := func(at, steps int) {
		if at >= 0 && at < len(distance) && distance[at] == 0 && sheet.Squares[at] != board.Wall {
			distance[at], queue = steps, append(queue, at)
		}
	}
	for p := range sheet.Positions() {
		if p.Row == 0 || p.Column == 0 || p.Row == sheet.Rows-1 || p.Column == sheet.Columns-1 {
			enter(sheet.Index(p), 1)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, toward := range board.Directions {
			// a step that wraps lands on the edge, which is entered
			enter(sheet.Next(queue[0], toward), distance[queue[0]]+1)
		}
	}
	return distance
}

// HasWalledOffPiece reports whether a block or a goal lies outside the player's walls, where it is only an ornament.
func (d *Draft) HasWalledOffPiece() bool {
	level, _ := board.Import(d.cropped().Layout()) // it has the ornaments even if it has a fault
	return level != nil && level.Count(board.OrnamentBlock)+level.Count(board.OrnamentGoal) > 0
}
