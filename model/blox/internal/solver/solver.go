// Package solver finds pushes that win a board under either set of rules, or
// proves that there are none. It seeks a solution soon, not the shortest one.
package solver

import (
	"cmp"
	"context"
	"math"
	"slices"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
)

// mostBytes leaves room under 1 GB for garbage that is not yet collected.
const mostBytes = 360 << 20

// Request is a board to solve.
type Request struct {
	Board    *board.Board
	Patience int // how many pushes to try; 0 for as many as memory allows
	Progress model.Progress
}

// Result is how a search ended.
type Result struct {
	Verdict model.Verdict
	Pushes  []board.Push
}

// Solve searches until it knows the answer, or ctx, its patience or its memory
// ends. The same blocks, with the player in the same room, give the same pushes.
func Solve(ctx context.Context, request Request) Result {
	const firstTry = 2000 // enough for most boards, which then need no look at clusters
	t := survey(request.Board)
	if t.cutOff {
		return Result{Verdict: model.Unsolvable}
	}
	s, patience := newSearch(t), cmp.Or(request.Patience, math.MaxInt)
	verdict := s.run(ctx, min(firstTry, patience), request.Progress)
	if verdict == model.GaveUp && patience > firstTry {
		if clusterDoomed(ctx, t, request.Board.Columns) {
			return Result{Verdict: model.Unsolvable}
		}
		verdict = s.run(ctx, patience, request.Progress)
	}
	return Result{Verdict: verdict, Pushes: s.pushes}
}

// Hopeless reports, without a search, that a board plainly cannot be won: a
// block is stuck, the blocks cannot each reach a goal, or no useful push is left.
func Hopeless(b *board.Board) bool {
	const tableSize = 1 << 16 // this runs between two frames
	t := survey(b)
	if t.cutOff {
		return true
	}
	p, gauge := newPosition(t), newGauge(t, forward, t.goals, tableSize)
	p.arrange(t.blocks, t.player)
	p.identify()
	canPush := func(from cell) bool {
		return slices.ContainsFunc(board.Directions[:], func(toward board.Direction) bool {
			return p.canShift(forward, from, toward) && gauge.nearest[t.next[from][toward]] < far
		})
	}
	return gauge.astray(p) > 0 && (p.frozen(gauge.nearest) || gauge.measure(p) == far || !slices.ContainsFunc(p.blocks, canPush))
}
