package maze

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/solver/solvertest"
)

// outcome is what is known of the position after a macro move.
type outcome struct{ shifts, rooms int }

// byFloodFill finds the macro moves of a block the slow way, with a flood fill after each shift.
func byFloodFill(p *Position, m Mode, start Key, block Cell) map[string]outcome {
	type state struct {
		key   Key
		block Cell
	}
	found := map[string]outcome{string(start): {}}
	for queue := []state{{start, block}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, toward := range board.Directions {
			p.Load(from.key)
			p.ComputeKey()
			if !p.CanShift(m, from.block, toward) {
				continue
			}
			p.LoadShifted(from.key, m, from.block, toward)
			key := slices.Clone(p.ComputeKey())
			if _, seen := found[string(key)]; !seen {
				found[string(key)] = outcome{found[string(from.key)].shifts + 1, p.CountRooms()}
				queue = append(queue, state{key, p.Next[from.block][toward]})
			}
		}
	}
	delete(found, string(start))
	return found
}

func TestMacrosAgreeWithFloodFills(t *testing.T) {
	random, total := rand.New(rand.NewPCG(1, 1)), 0
	for round := range 400 {
		b := solvertest.Parse(t, solvertest.Room(7, "@$$$$$$......########", random), false)
		g, m := NewGrid(b), Mode(round%2)
		p, other := NewPosition(g), NewPosition(g)
		start, rooms := slices.Clone(p.ComputeKey()), p.CountRooms()
		macros := NewMacros(p, m, make([]int32, g.Size()))
		for _, block := range g.Blocks {
			got := map[string]outcome{}
			for _, move := range slices.Clone(macros.Of(block)) {
				other.LoadMoved(start, block, move.To, move.Player)
				got[string(other.ComputeKey())] = outcome{
					len(macros.Pushes(block, move.To, move.Player)), rooms + int(move.Rooms),
				}
				if joins := NewMacros(other, m, nil).Joins(); joins != int(move.Joins) {
					t.Fatalf("mode %d, %+v: the blocks join %d walls\n%s", m, move, joins, b.Layout())
				}
			}
			if want := byFloodFill(other, m, start, block); !maps.Equal(got, want) {
				t.Fatalf("mode %d, block %d: got %v, want %v\n%s", m, block, got, want, b.Layout())
			}
			total += len(got)
		}
	}
	if total < 2000 {
		t.Errorf("only %d moves were compared", total)
	}
}

func TestReachKnowsThatThePlayerCannotGetRound(t *testing.T) {
	// The block could go right and then down, if the player could get above it.
	g := NewGrid(solvertest.Parse(t, "######|####-#|#@$--#|####.#|######", false))
	block := g.Blocks[0]
	blind, aware := g.Distances(Forward, g.Goals...)[block], NewReach(g, Forward).Distances(g.Goals...)[block]
	if blind != 3 || aware != Infinite {
		t.Errorf("got distances %d and %d", blind, aware)
	}
}

func TestTableNumbersKeysInOrder(t *testing.T) {
	table := NewTable(2)
	for pass := range 2 {
		for i := range int32(1000) {
			number, added := table.Add(Key{byte(i), byte(i >> 8)})
			if number != i || added != (pass == 0) || table.Key(i)[0] != byte(i) {
				t.Fatalf("pass %d, key %d: got %d, %t", pass, i, number, added)
			}
		}
	}
	if _, found := table.Find(Key{0, 9}); found {
		t.Error("found a key that was never added")
	}
}
