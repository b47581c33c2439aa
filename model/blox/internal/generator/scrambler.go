package generator

import (
	"math/rand/v2"

	"doubloon/model/blox/internal/board"
)

const (
	longestPull   = 4
	pullsCompared = 8  // the longest and most crowded of this many is made
	minReach      = 10 // a pull must leave the player this many squares to walk on
	triesPerBlock = 3
)

// scrambler builds a room and plays in it backward: it pulls each block out of
// its hole or off its goal, and then into each other's way.
type scrambler struct {
	*board.Board
	random *rand.Rand
	walker board.Walker
	reach  []int // where the player can walk now
	pulls  []pull
}

// pull moves a block in a straight line, as the player backs away from it.
type pull struct {
	from, to int
	toward   board.Direction
	steps    int
}

// scramble makes a map that can be won. It is not complete if some block could not be pulled out.
func scramble(spec Spec, holes bool, random *rand.Rand) (b *board.Board, complete bool) {
	b = &board.Board{Size: spec.Size, Squares: make([]board.Square, spec.Size.Cells()), Holes: holes}
	s := scrambler{Board: b, random: random}
	if !s.buildRoom(spec.Walls) {
		return nil, false
	}
	var home board.Square // any floor may be a filled hole
	if !holes {
		home = board.Goal | board.Block
		for range spec.Blocks {
			s.Squares[s.pullableFloor()] = home
		}
		s.explore()
	}
	for tries := triesPerBlock * spec.Blocks; tries > 0 && s.Stray() < spec.Blocks; tries-- {
		stray := s.Stray()
		s.pullFrom(home)
		if s.Stray() == stray {
			s.pullFrom(board.Block) // that may clear the way
		}
	}
	if s.Stray() < spec.Blocks {
		return nil, false
	}
	for range spec.Blocks {
		s.pullFrom(board.Block)
	}
	s.Player = s.reach[random.IntN(len(s.reach))]
	return b, s.Squares[s.Player] == 0
}

// buildRoom builds the border and short walls within it, places the player,
// and reports whether the floor is in one piece.
func (s *scrambler) buildRoom(walls int) bool {
	for p := range s.Positions() {
		if p.Row == 0 || p.Column == 0 || p.Row == s.Rows-1 || p.Column == s.Columns-1 {
			s.Squares[s.Index(p)] = board.Wall
		}
	}
	for walls += s.random.IntN(3) - 1; walls > 0; walls-- {
		at := s.randomFloor()
		s.Squares[at] = board.Wall
		beside := s.Next(at, board.Directions[s.random.IntN(len(board.Directions))])
		if walls > 1 && s.Squares[beside] == 0 && s.random.IntN(2) == 0 {
			s.Squares[beside] = board.Wall
			walls--
		}
	}
	s.Player = s.randomFloor()
	return s.explore() == s.Cells()-s.Count(board.Wall)
}

func (s *scrambler) explore() (squares int) {
	s.reach = s.walker.Explore(s.Board)
	return len(s.reach)
}

// randomFloor is a random square of bare floor.
func (s *scrambler) randomFloor() int {
	for {
		if at := s.random.IntN(len(s.Squares)); s.Squares[at] == 0 && at != s.Player {
			return at
		}
	}
}

// pullableFloor is a random square of floor that a block could be pulled from, if a few tries find one.
func (s *scrambler) pullableFloor() int {
	const tries = 8
	at := s.randomFloor()
	for range tries {
		toward := board.Directions[s.random.IntN(len(board.Directions))]
		if stand := s.Next(at, toward); s.Free(stand) && s.Free(s.Next(stand, toward)) {
			return at
		}
		at = s.randomFloor()
	}
	return at
}

// pullFrom pulls a block off some square that equals source, if the player can reach one.
func (s *scrambler) pullFrom(source board.Square) {
	s.listPulls(source)
	if len(s.pulls) == 0 {
		return
	}
	chosen, most := pull{}, -1
	for range pullsCompared {
		candidate := s.pulls[s.random.IntN(len(s.pulls))]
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
	if s.explore() < minReach {
		s.Squares[chosen.from], s.Squares[chosen.to], s.Player = source, 0, player
		s.explore()
	}
}

func (s *scrambler) listPulls(source board.Square) {
	s.pulls = s.pulls[:0]
	for _, toward := range board.Directions {
		stride := s.Next(0, toward)
		for _, stand := range s.reach {
			d := pull{stand - stride, stand, toward, 1}
			for ; d.steps <= longestPull && s.Squares[d.from] == source && s.Free(d.to+stride); d.steps++ {
				if s.Squares[d.to] == 0 {
					s.pulls = append(s.pulls, d)
				}
				d.to += stride
			}
		}
	}
}

// crowding scores what would stand around a block after a pull. Blocks count
// most, because a cluster of them has to be taken apart in the right order.
func (s *scrambler) crowding(d pull) (score int) {
	for near := range s.Neighbours(s.Position(d.to)) {
		if at := s.Index(near); at != d.from && s.Squares[at] == board.Block {
			score += 3
		} else if s.Squares[at].Has(board.Wall) {
			score++
		}
	}
	return score
}
