// Package solver finds pushes that win a board under either set of rules, or
// proves that there are none. It seeks a solution soon, not the shortest one.
package solver

import (
	"context"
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
	Tried   int
}

// Solve searches until it knows the answer, or ctx, its patience or its memory
// ends. The same blocks, with the player in the same room, give the same pushes.
func Solve(ctx context.Context, request Request) Result {
	const reportEvery = 1 << 10
	t := survey(request.Board)
	if t.cutOff {
		return Result{Verdict: model.Unsolvable}
	}
	s := newSearch(t)
	tried := 0
	for ; !s.solved; tried++ {
		if s.exhausted() {
			return Result{Verdict: model.Unsolvable, Tried: tried}
		}
		if ctx.Err() != nil || s.bytes() > mostBytes || tried > 0 && tried == request.Patience {
			return Result{Verdict: model.GaveUp, Tried: tried}
		}
		if tried%reportEvery == reportEvery-1 {
			request.Progress.Report(model.Plural(len(s.nodes), "Searched {0} position", "Searched {0} positions"))
		}
		s.advance(tried)
	}
	return Result{Verdict: model.Solved, Pushes: s.pushes, Tried: tried}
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
