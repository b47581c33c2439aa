// Package maze is the board as the searches see it: numbered cells, positions
// with compact keys, and the moves that lead from one position to the next.
package maze

import (
	"slices"

	"doubloon/model/blox/internal/board"
)

// Cell numbers the squares inside the walls, from 1.
type Cell uint16

// Wall stands for every square that is not inside. Its neighbours are walls too.
const Wall Cell = 0

// Grid is what no push changes: the squares inside the walls, how they join,
// where the goals are and where the pieces start.
type Grid struct {
	Next    [][4]Cell // by cell and direction
	Squares []int     // by cell: its number on the board
	Columns int       // of the board
	places  []place   // by cell
	IsGoal  []bool
	Goals   []Cell
	Holes   bool

	Partial        bool // blocks were left out, so goals will be left over
	HolesNeverFill bool // a goal removes any number of blocks

	Blocks       []Cell // at the start
	Player       Cell
	PieceOutside bool // a block or a goal that matters lies outside the walls
}

type place struct{ row, column int16 }

// NewGrid numbers the cells of a board in reading order.
func NewGrid(b *board.Board) *Grid {
	g := &Grid{Squares: []int{0}, places: []place{{}}, Columns: b.Columns, IsGoal: []bool{false}, Holes: b.Holes}
	cells := make([]Cell, len(b.Squares))
	for at, square := range b.Squares {
		if square.Has(board.Wall | board.Outside) {
			g.PieceOutside = g.PieceOutside || square.Has(board.Block) != square.Has(board.Goal)
			continue
		}
		cells[at] = Cell(len(g.Squares))
		g.Squares, g.IsGoal = append(g.Squares, at), append(g.IsGoal, square.Has(board.Goal))
		g.places = append(g.places, place{int16(at / b.Columns), int16(at % b.Columns)})
		if square.Has(board.Goal) {
			g.Goals = append(g.Goals, cells[at])
		}
		if square.Has(board.Block) {
			g.Blocks = append(g.Blocks, cells[at])
		}
	}
	g.Player = cells[b.Player]
	g.Next = make([][4]Cell, len(g.Squares))
	for c := 1; c < len(g.Squares); c++ {
		for _, toward := range board.Directions {
			g.Next[c][toward] = cells[b.Next(g.Squares[c], toward)]
		}
	}
	return g
}

// Size is the length of a table that is indexed by cell.
func (g *Grid) Size() int { return len(g.Next) }

// Gap is the number of steps between two cells if there were no walls.
func (g *Grid) Gap(a, b Cell) int {
	down, across := g.places[a].row-g.places[b].row, g.places[a].column-g.places[b].column
	return int(max(down, -down) + max(across, -across))
}

// Mode says whether a search pushes or pulls. A shift is one push or one pull.
type Mode uint8

// The modes.
const (
	Forward  Mode = iota // pushing, from the start
	Backward             // pulling, from the solved board
)

// Reverse is the mode that undoes the shifts of m.
func (m Mode) Reverse() Mode { return m ^ 1 }

// Targets are the cells on which a search wants the blocks.
func (g *Grid) Targets(m Mode) []Cell {
	if m == Forward {
		return g.Goals
	}
	return g.Blocks
}

// Set turns a list of cells into a table by cell.
func (g *Grid) Set(cells []Cell) []bool {
	set := make([]bool, g.Size())
	for _, at := range cells {
		set[at] = true
	}
	return set
}

// Shift is where a block goes when it is pushed or pulled one step, and the
// other cell that the player needs for that: behind a push, ahead of a pull.
func (g *Grid) Shift(m Mode, block Cell, toward board.Direction) (to, playerCell Cell) {
	to = g.Next[block][toward]
	if m == Forward {
		return to, g.Next[block][toward.Opposite()]
	}
	return to, g.Next[to][toward]
}

// Push is a shift as a push on the board. For a pull, it is the push that undoes it.
func (g *Grid) Push(m Mode, block Cell, toward board.Direction) board.Push {
	if m == Forward {
		return board.Push{Block: g.Squares[block], Toward: toward}
	}
	return board.Push{Block: g.Squares[g.Next[block][toward]], Toward: toward.Opposite()}
}

// Infinite is the distance to a cell that cannot be reached. Sums of it do not overflow.
const Infinite = 1 << 20

// Distances are, for each cell, the fewest shifts that take a lone block from
// there to the nearest target, if the player could get to any side of it.
func (g *Grid) Distances(m Mode, targets ...Cell) []int32 {
	distance := make([]int32, g.Size())
	for i := range distance {
		distance[i] = Infinite
	}
	queue := append(make([]Cell, 0, g.Size()), targets...)
	for _, target := range targets {
		distance[target] = 0
	}
	for i := 0; i < len(queue); i++ {
		for _, toward := range board.Directions {
			from, playerCell := g.Shift(m.Reverse(), queue[i], toward)
			if from != Wall && playerCell != Wall && distance[from] == Infinite {
				distance[from] = distance[queue[i]] + 1
				queue = append(queue, from)
			}
		}
	}
	return distance
}

// CellAt is the cell of a square of the board that is inside the walls.
func (g *Grid) CellAt(square int) Cell {
	at, _ := slices.BinarySearch(g.Squares, square)
	return Cell(at)
}
