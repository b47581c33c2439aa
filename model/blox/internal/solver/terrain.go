package solver

import "doubloon/model/blox/internal/board"

// cell numbers the squares inside the walls, from 1.
type cell uint16

// wall stands for every square that is not inside. Its neighbours are walls too.
const wall cell = 0

// terrain is what no push changes: the squares inside the walls, how they
// join, and where the goals are. Every other part of the solver reads it.
type terrain struct {
	next    [][4]cell // by cell and direction
	squares []int     // by cell: its number on the board
	isGoal  []bool
	goals   []cell
	holes   bool

	partial    bool // blocks were left out, so goals will be left over
	bottomless bool // a goal swallows any number of blocks

	blocks []cell // at the start
	player cell
	cutOff bool // a block or a goal that matters lies outside the walls
}

func survey(b *board.Board) *terrain {
	t := &terrain{squares: []int{0}, isGoal: []bool{false}, holes: b.Holes}
	cells := make([]cell, len(b.Squares))
	for at, square := range b.Squares {
		if square.Has(board.Wall | board.Outside) {
			t.cutOff = t.cutOff || square.Has(board.Block) != square.Has(board.Goal)
			continue
		}
		cells[at] = cell(len(t.squares))
		t.squares, t.isGoal = append(t.squares, at), append(t.isGoal, square.Has(board.Goal))
		if square.Has(board.Goal) {
			t.goals = append(t.goals, cells[at])
		}
		if square.Has(board.Block) {
			t.blocks = append(t.blocks, cells[at])
		}
	}
	t.player = cells[b.Player]
	t.next = make([][4]cell, len(t.squares))
	for c := 1; c < len(t.squares); c++ {
		for _, toward := range board.Directions {
			t.next[c][toward] = cells[b.Next(t.squares[c], toward)]
		}
	}
	return t
}

// course is the way in which a search runs.
type course uint8

const (
	forward  course = iota // pushing, from the start
	backward               // pulling, from the solved board
)

// shift is where a block goes when it is pushed or pulled one step, and the
// other cell that the player needs for that: behind a push, ahead of a pull.
func (t *terrain) shift(c course, block cell, toward board.Direction) (to, footing cell) {
	to = t.next[block][toward]
	if c == forward {
		return to, t.next[block][toward.Opposite()]
	}
	return to, t.next[to][toward]
}

// far is the distance to what cannot be reached. Sums of it do not overflow.
const far = 1 << 20

// distances are, for each cell, the fewest shifts that take a lone block from
// there to the nearest target.
func (t *terrain) distances(c course, targets ...cell) []int32 {
	distance := make([]int32, len(t.next))
	for i := range distance {
		distance[i] = far
	}
	queue := append(make([]cell, 0, len(t.next)), targets...)
	for _, target := range targets {
		distance[target] = 0
	}
	for i := 0; i < len(queue); i++ {
		for _, toward := range board.Directions {
			if from, footing := t.shift(c^1, queue[i], toward); from != wall && footing != wall && distance[from] == far {
				distance[from] = distance[queue[i]] + 1
				queue = append(queue, from)
			}
		}
	}
	return distance
}
