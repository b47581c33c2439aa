// Package solvertest makes small random levels and knows all about them by
// exhaustive search. It uses only package board, so it shares no mistake with the
// searches that it checks.
package solvertest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
)

// Parse reads a layout with "|" between its rows.
func Parse(tb testing.TB, layout string, holes bool) *board.Board {
	tb.Helper()
	b, err := board.Parse(model.Layout(strings.ReplaceAll(layout, "|", "\n")))
	if err == nil && holes {
		err = b.DigHoles()
	}
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

// Room is the layout of a walled square with the given marks scattered in it.
func Room(side int, things string, random *rand.Rand) string {
	inside := []byte(things + strings.Repeat("-", side*side-len(things)))
	random.Shuffle(len(inside), func(i, j int) { inside[i], inside[j] = inside[j], inside[i] })
	wall := strings.Repeat("#", side+2)
	rows := []string{wall}
	for row := range slices.Chunk(inside, side) {
		rows = append(rows, "#"+string(row)+"#")
	}
	return strings.Join(append(rows, wall), "|")
}

// Scrambled is a random level that can be won, under Sokoban rules: its blocks
// were pulled off their goals by a random walk.
func Scrambled(tb testing.TB, side, blocks, walls int, random *rand.Rand) *board.Board {
	tb.Helper()
	for {
		b := Parse(tb, Room(side, "@"+strings.Repeat("$.", blocks)+strings.Repeat("#", walls), random), false)
		for at, square := range b.Squares {
			b.Squares[at] &^= board.Block
			if square.Has(board.Goal) {
				b.Squares[at] |= board.Block
			}
		}
		for range 20 * side * side {
			toward := board.Directions[random.IntN(len(board.Directions))]
			if !b.Free(b.Next(b.Player, toward)) {
				continue
			}
			behind := b.Next(b.Player, toward.Opposite())
			if b.Squares[behind].Has(board.Block) && random.IntN(2) == 0 {
				b.Squares[behind] &^= board.Block
				b.Squares[b.Player] |= board.Block
			}
			b.Player = b.Next(b.Player, toward)
		}
		if b.Stray() > blocks/2 {
			return b
		}
	}
}

// Position is a board that can be reached from the start of a level.
type Position struct {
	*board.Board
	MovesLeft int // the fewest that win; -1 if it cannot be won
}

// Explore tries every step from every position, and prunes nothing. The start comes first.
func Explore(start *board.Board) []Position {
	positions, numbers := []Position{{start, -1}}, map[string]int{key(start): 0}
	parents := [][]int{nil}
	var won []int
	for i := 0; i < len(positions); i++ {
		if positions[i].Stray() == 0 {
			positions[i].MovesLeft, won = 0, append(won, i)
		}
		for _, toward := range board.Directions {
			if effect := positions[i].EffectOf(toward); effect == board.Blocked || effect == board.Fell {
				continue
			}
			next := positions[i].Clone()
			next.Step(toward)
			name := key(next)
			number, seen := numbers[name]
			if !seen {
				number = len(positions)
				numbers[name], positions, parents = number, append(positions, Position{next, -1}), append(parents, nil)
			}
			parents[number] = append(parents[number], i)
		}
	}
	for ; len(won) > 0; won = won[1:] {
		for _, parent := range parents[won[0]] {
			if positions[parent].MovesLeft < 0 {
				positions[parent].MovesLeft, won = positions[won[0]].MovesLeft+1, append(won, parent)
			}
		}
	}
	return positions
}

func key(b *board.Board) string {
	bytes := make([]byte, len(b.Squares))
	for at, square := range b.Squares {
		bytes[at] = byte(square)
	}
	bytes[b.Player] |= 0x80
	return string(bytes)
}

// Replay plays pushes with the shortest walks between them.
func Replay(start *board.Board, pushes []board.Push) (moves int, wins bool) {
	var walker board.Walker
	b := start.Clone()
	for _, push := range pushes {
		route, found := walker.Route(b, b.Behind(push))
		for _, toward := range route {
			b.Step(toward)
		}
		if effect := b.Step(push.Toward); !found || effect != board.Pushed && effect != board.Dropped {
			return 0, false
		}
		moves += len(route) + 1
	}
	return moves, b.Stray() == 0
}

// Warehouse is a level of the classic kind: a goal room that must be filled in
// order, and sixteen blocks behind narrow doors.
const Warehouse = "#####################" +
	"|#....--#----#-------#" +
	"|#....--#-$$---$--$--#" +
	"|#....-----$-#--$$---#" +
	"|#....--#----#-------#" +
	"|########--#####--####" +
	"|#####---------#--$--#" +
	"|#####-$$-#-$----$-$-#" +
	"|#####--$-#-$$-#----@#" +
	"|#####---------#-----#" +
	"|#####################"
