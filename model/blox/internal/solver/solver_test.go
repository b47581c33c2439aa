package solver

import (
	"context"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/solver/astar"
	"doubloon/model/blox/internal/solver/maze"
	"doubloon/model/blox/internal/solver/solvertest"
)

func wins(b *board.Board, pushes []board.Push) bool {
	_, wins := solvertest.Replay(b, pushes)
	return wins
}

func TestVerdictsAgreeWithExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	verdicts := map[model.Verdict]int{}
	for round := 0; verdicts[model.Unsolvable] < 120 || verdicts[model.Solved] < 60; round++ {
		things := []string{"@$$..####", "@$$$...#####", "@$$*..#####", "@$$$*...######"}[round/2%4]
		b := solvertest.Parse(t, solvertest.Room(5, things, random), round%2 == 0)
		hopeless := Hopeless(b)
		if hopeless && round%100 > 1 {
			continue // most random boards are, and they teach little
		}
		result, want := Solve(t.Context(), Request{Board: b}), solvertest.Explore(b)[0].MovesLeft >= 0
		if want != (result.Verdict == model.Solved) ||
			want && (hopeless || astar.DeadlockedCluster(t.Context(), maze.NewGrid(b)) || !wins(b, result.Pushes)) {
			t.Fatalf("holes %t: got %v, hopeless %t; winnable %t\n%s", b.Holes, result, hopeless, want, b.Layout())
		}
		verdicts[result.Verdict]++
	}
}

func TestADeadlockedClusterIsSeenAmongFreeBlocks(t *testing.T) {
	const layout = "############|#---.#####-#|#---##-##--#|#---.--.-#-#|##-#-#--.-.#|#-$----$-#-#|#-.---@-$-.#|#---$#$-$-$#|##.--$-$--.#|############"
	got := Solve(t.Context(), Request{Board: solvertest.Parse(t, layout, true), Patience: 5000}).Verdict
	if got != model.Unsolvable {
		t.Errorf("got %v", got)
	}
}

func TestWhatIsWalledOff(t *testing.T) {
	for layout, want := range map[string]model.Verdict{
		"#######|#@$.#*#|#######":       model.Solved,
		"#########|#@$.#$-.#|#########": model.Unsolvable,
	} {
		if got := Solve(t.Context(), Request{Board: solvertest.Parse(t, layout, false)}).Verdict; got != want {
			t.Errorf("%s: got %v, want %v", layout, got, want)
		}
	}
}

func TestHundredsOfBlocks(t *testing.T) {
	layout := "######|#@---#" + strings.Repeat("|#-$-.#", 200) + "|######"
	for _, holes := range []bool{false, true} {
		if b := solvertest.Parse(t, layout, holes); !wins(b, Solve(t.Context(), Request{Board: b}).Pushes) {
			t.Errorf("holes %t: not solved", holes)
		}
	}
}

func TestALargeLevelGetsTheSameSolutionOnAnyNumberOfCores(t *testing.T) {
	b := solvertest.Parse(t, solvertest.Warehouse, false)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	first := Solve(t.Context(), Request{Board: b, Patience: 200_000})
	if !wins(b, first.Pushes) {
		t.Fatalf("got %v", first)
	}
	runtime.GOMAXPROCS(8)
	if again := Solve(t.Context(), Request{Board: b}); !slices.Equal(again.Pushes, first.Pushes) {
		t.Errorf("got %v, and then %v", first, again)
	}
}

func TestGivingUp(t *testing.T) {
	b := solvertest.Parse(t, solvertest.Warehouse, false)
	for _, patience := range []int{10, firstTry + 500} {
		if result := Solve(t.Context(), Request{Board: b, Patience: patience}); result.Verdict != model.GaveUp {
			t.Errorf("patience %d: got %v", patience, result)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var status string
	result := Solve(ctx, Request{Board: b, Progress: func(m model.Message) { status = m.String(); cancel() }})
	if result.Verdict != model.GaveUp || !strings.HasPrefix(status, "Searched") {
		t.Errorf("cancelled: got %v after %q", result.Verdict, status)
	}
}

func TestTheLargestSearchIsDroppedWhenMemoryIsShort(t *testing.T) {
	g := maze.NewGrid(solvertest.Parse(t, solvertest.Warehouse, false))
	largest := astar.New(g)
	largest.Try(t.Context(), 2000)
	p := newPortfolio(g, largest)
	count := len(p.searches)
	p.limitMemory()
	kept := len(p.searches)
	unlimited := debug.SetMemoryLimit(int64(largest.Bytes()))
	p.limitMemory()
	debug.SetMemoryLimit(unlimited)
	if kept != count || len(p.searches) != count-1 || slices.Contains(p.searches, search(largest)) {
		t.Errorf("%d searches, then %d, then %d", count, kept, len(p.searches))
	}
}
