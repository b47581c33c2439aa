package maze

import (
	"slices"

	"doubloon/model/blox/internal/board"
)

// Macro is a macro move: any number of shifts of one block.
type Macro struct {
	From, To Cell
	Player   Cell  // where the last shift leaves the player
	Rooms    int16 // how many more rooms there are afterwards
	Joins    int16 // the value of [Obstacles.Joins] afterwards
	Shifts   uint16

	sides    Sides // the sides of To that the player can then reach
	previous int32 // the macro move that is one shift shorter, as an index among the block's
	toward   board.Direction
}

// Macros generates macro moves under Sokoban rules.
type Macros struct {
	position  *Position
	mode      Mode
	obstacles *Obstacles
	nearest   []int32
	visited   []Sides
	found     []Macro
}

// NewMacros moves the blocks of p, but never to a cell where nearest is infinite.
func NewMacros(p *Position, m Mode, nearest []int32) *Macros {
	return &Macros{
		position: p, mode: m, obstacles: NewObstacles(p.Grid), nearest: nearest, visited: make([]Sides, p.Size()),
	}
}

// Joins is [Obstacles.Joins] for the position.
func (m *Macros) Joins() int {
	m.obstacles.Place(m.position.Blocks, Wall)
	return m.obstacles.Joins
}

// Of lists every position to which the player can take one block, each by its
// fewest shifts and the nearest first. It follows ComputeKey. The list is valid
// until the next call.
func (m *Macros) Of(block Cell) []Macro {
	p, o := m.position, m.obstacles
	start, movable := Macro{From: block, To: block}, false
	for _, toward := range board.Directions {
		next := p.Next[block][toward]
		if p.Room[next] == PlayersRoom {
			start.sides |= Side(toward)
		}
		movable = movable || m.nearest[next] < Infinite && p.CanShift(m.mode, block, toward)
	}
	if !movable {
		return nil
	}
	o.Place(p.Blocks, block)
	roomsBefore := o.Split(block).Rooms
	m.found = append(m.found[:0], start)
	found := m.found
	m.visited[block] = start.sides
	for i := 0; i < len(found); i++ {
		at, sides := found[i].To, found[i].sides
		for _, toward := range board.Directions {
			to, player, side := p.Next[at][toward], at, toward.Opposite()
			if m.mode == Backward {
				player, side = p.Next[to][toward], toward
			}
			if sides&^m.visited[to]&Side(side) == 0 || m.nearest[to] == Infinite || !o.Free(to) || !o.Free(player) {
				continue
			}
			split := o.Split(to)
			m.visited[to] |= split.Linked[side]
			found = append(found, Macro{
				From: block, To: to, Player: player, sides: split.Linked[side], Shifts: found[i].Shifts + 1,
				Rooms: int16(split.Rooms - roomsBefore), Joins: int16(o.Joins) + int16(split.Joins),
				previous: int32(i), toward: toward,
			})
		}
	}
	for i := range found {
		m.visited[found[i].To] = 0
	}
	m.found = found
	p.Work += 4*len(p.Blocks) + 6*len(found)
	return found[1:]
}

// Pushes spells out the macro move that takes a block and the player to the
// given cells. For pulls, it lists the pushes that undo them, in the order of the pulls.
func (m *Macros) Pushes(from, to, player Cell) (pushes []board.Push) {
	i := 1 + slices.IndexFunc(m.Of(from), func(move Macro) bool { return move.To == to && move.Player == player })
	for move := m.found[i]; move.Shifts > 0; move = m.found[move.previous] {
		pushes = append(pushes, m.position.Push(m.mode, m.found[move.previous].To, move.toward))
	}
	slices.Reverse(pushes)
	return pushes
}

// Divides is the number of rooms into which a block divides the floor around it.
func (m *Macros) Divides(block Cell) int {
	m.obstacles.Place(m.position.Blocks, block)
	return int(m.obstacles.Split(block).Rooms)
}
