package optimizer

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/solver"
	"doubloon/model/blox/internal/solver/solvertest"
)

func movesOf(t *testing.T, b *board.Board, pushes []board.Push) int {
	t.Helper()
	moves, wins := solvertest.Replay(b, pushes)
	if !wins {
		t.Fatalf("%v does not win\n%s", pushes, b.Layout())
	}
	return moves
}

func TestSmallLevelsGetTheirShortestSolutions(t *testing.T) {
	random, shortened := rand.New(rand.NewPCG(1, 1)), map[bool]int{}
	for round := 0; shortened[false] < 10 || shortened[true] < 10; round++ {
		b := solvertest.Scrambled(t, 5, 2, 3, random)
		if round%2 == 0 && b.DigHoles() != nil {
			continue
		}
		pushes := solver.Solve(t.Context(), solver.Request{Board: b}).Pushes
		if pushes == nil {
			continue
		}
		before, reported := movesOf(t, b, pushes), 0
		got := movesOf(t, b, Shorten(t.Context(), Request{
			Board: b, Pushes: pushes, Thorough: true, Improved: func(moves int) { reported = moves },
		}))
		if want := solvertest.Explore(b)[0].MovesLeft; got != want || got < before && reported != got {
			t.Fatalf("holes %t: got %d moves and a report of %d, want %d\n%s", b.Holes, got, reported, want, b.Layout())
		}
		if got < before {
			shortened[b.Holes]++
		}
	}
}

func TestALargeLevelIsShortenedTheSameWayEachTime(t *testing.T) {
	b := solvertest.Parse(t, solvertest.Warehouse, false)
	request := Request{Board: b, Pushes: solver.Solve(t.Context(), solver.Request{Board: b}).Pushes}
	first, again := Shorten(t.Context(), request), Shorten(t.Context(), request)
	before, after := movesOf(t, b, request.Pushes), movesOf(t, b, first)
	if after > before*95/100 || !slices.Equal(first, again) {
		t.Errorf("%d moves became %d, and then %d", before, after, movesOf(t, b, again))
	}
}

// dithering pushes a block to and fro thousands of times, which is several windows, before it wins.
func dithering(t *testing.T) Request {
	b := solvertest.Parse(t, "#######|#-----#|#@$--.#|#-----#|#######", false)
	at := b.Player + 1
	pushes := slices.Repeat([]board.Push{{Block: at, Toward: board.Right}, {Block: at + 1, Toward: board.Left}}, 1500)
	for i := range 3 {
		pushes = append(pushes, board.Push{Block: at + i, Toward: board.Right})
	}
	return Request{Board: b, Pushes: pushes}
}

func TestALongSolutionIsShortenedAWindowAtATime(t *testing.T) {
	request := dithering(t)
	if got := movesOf(t, request.Board, Shorten(t.Context(), request)); got != 3 {
		t.Errorf("got %d moves", got)
	}
}

func TestAStoppedSearchKeepsTheBestSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	request, reported := dithering(t), 0
	request.Thorough, request.Improved = true, func(moves int) { reported = moves; cancel() }
	got := movesOf(t, request.Board, Shorten(ctx, request))
	if got != reported || got >= movesOf(t, request.Board, request.Pushes) {
		t.Errorf("got %d moves after a report of %d", got, reported)
	}
}

func TestALevelThatStartsSolvedKeepsItsPushes(t *testing.T) {
	b := solvertest.Parse(t, "#######|#-----#|#@$.--#|#-----#|#######", false)
	b.Step(board.Right)
	at := b.Player + 1
	pushes := []board.Push{{Block: at, Toward: board.Right}, {Block: at + 1, Toward: board.Left}}
	if got := Shorten(t.Context(), Request{Board: b, Pushes: pushes, Thorough: true}); !slices.Equal(got, pushes) {
		t.Errorf("got %v", got)
	}
}
