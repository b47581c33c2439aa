package generator

import (
	"math/rand/v2"

	"doubloon/model/blox/internal/board"
)

const (
	longestDrag  = 4
	dragsWeighed = 8  // the longest and most crowded of this many is made
	leastRoom    = 10 // a drag must leave the player this many squares to walk on
	triesToFree  = 3  // for each block
)

// scrambler builds a room and plays in it backward: it pulls each block out of
// its hole or off its goal, and drags the blocks into each other's way.
type scrambler struct {
	*board.Board
	random *rand.Rand
	walker board.Walker
	reach  []int // where the player can walk now
	drags  []drag
}

// drag pulls a block in a line, the player backing away from it.
type drag struct {
	from, to int
	toward   board.Direction
	steps    int
}

// scramble makes a map that can be won. It is not complete if some block could not be pulled out.
func scramble(recipe Recipe, holes bool, random *rand.Rand) (b *board.Board, complete bool) {
	b = &board.Board{Size: recipe.Size, Squares: make([]board.Square, recipe.Size.Cells()), Holes: holes}
	s := scrambler{Board: b, random: random}
	if !s.buildRoom(recipe.Walls) {
		return nil, false
	}
	var home board.Square // any floor may be a filled hole
	if !holes {
		home = board.Goal | board.Block
		for range recipe.Blocks {
			s.Squares[s.openVacancy()] = home
		}
		s.explore()
	}
	for tries := triesToFree * recipe.Blocks; tries > 0 && s.Stray() < recipe.Blocks; tries-- {
		stray := s.Stray()
		if s.dragFrom(home); s.Stray() == stray {
			s.dragFrom(board.Block) // that may clear the way
		}
	}
	if s.Stray() < recipe.Blocks {
		return nil, false
	}
	for range recipe.Blocks {
		s.dragFrom(board.Block)
	}
	s.Player = s.reach[random.IntN(len(s.reach))]
	return b, s.Squares[s.Player] == 0
}

// buildRoom raises the border and short walls within it, places the player,
// and reports whether the floor is in one piece.
func (s *scrambler) buildRoom(walls int) bool {
	for p := range s.Positions() {
		if p.Row == 0 || p.Column == 0 || p.Row == s.Rows-1 || p.Column == s.Columns-1 {
			s.Squares[s.Index(p)] = board.Wall
		}
	}
	for walls += s.random.IntN(3) - 1; walls > 0; walls-- {
		at := s.vacancy()
		s.Squares[at] = board.Wall
		if beside := s.Next(at, board.Directions[s.random.IntN(len(board.Directions))]); walls > 1 && s.Squares[beside] == 0 && s.random.IntN(2) == 0 {
			s.Squares[beside] = board.Wall
			walls--
		}
	}
	s.Player = s.vacancy()
	return s.explore() == s.Cells()-s.Count(board.Wall)
}

func (s *scrambler) explore() (squares int) {
	s.reach = s.walker.Explore(s.Board)
	return len(s.reach)
}

// vacancy is a random square of bare floor.
func (s *scrambler) vacancy() int {
	for {
		if at := s.random.IntN(len(s.Squares)); s.Squares[at] == 0 && at != s.Player {
			return at
		}
	}
}

// openVacancy is a vacancy that a block could be pulled from, if a few tries find one.
func (s *scrambler) openVacancy() int {
	const tries = 8
	at := s.vacancy()
	for range tries {
		toward := board.Directions[s.random.IntN(len(board.Directions))]
		if stand := s.Next(at, toward); s.Free(stand) && s.Free(s.Next(stand, toward)) {
			return at
		}
		at = s.vacancy()
	}
	return at
}

// dragFrom drags a block from a square that holds just what is given, if the player can get at one.
func (s *scrambler) dragFrom(source board.Square) {
	if s.listDrags(source); len(s.drags) == 0 {
		return
	}
	chosen, most := drag{}, -1
	for range dragsWeighed {
		candidate := s.drags[s.random.IntN(len(s.drags))]
		if crowding := s.crowding(candidate) + candidate.steps; crowding > most {
			chosen, most = candidate, crowding
		}
	}
	player := s.Player
	s.Squares[chosen.from], s.Squares[chosen.to] = board.Goal, board.Block
	if source == board.Block {
		s.Squares[chosen.from] = 0
	}
	s.Player = s.Next(chosen.to, chosen.toward)
	if s.explore() < leastRoom {
		s.Squares[chosen.from], s.Squares[chosen.to], s.Player = source, 0, player
		s.explore()
	}
}

func (s *scrambler) listDrags(source board.Square) {
	s.drags = s.drags[:0]
	for _, toward := range board.Directions {
		stride := s.Next(0, toward)
		for _, stand := range s.reach {
			d := drag{stand - stride, stand, toward, 1}
			for ; d.steps <= longestDrag && s.Squares[d.from] == source && s.Free(d.to+stride); d.steps++ {
				if s.Squares[d.to] == 0 {
					s.drags = append(s.drags, d)
				}
				d.to += stride
			}
		}
	}
}

// crowding scores what would stand around a block after a drag. Blocks count
// most, because a huddle of them has to be taken apart in the right order.
func (s *scrambler) crowding(d drag) (score int) {
	for near := range s.Neighbours(s.Position(d.to)) {
		if at := s.Index(near); at != d.from && s.Squares[at] == board.Block {
			score += 3
		} else if s.Squares[at].Has(board.Wall) {
			score++
		}
	}
	return score
}
