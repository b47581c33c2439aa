package controller

import (
	"math"
	"runtime/debug"
	"testing"

	"doubloon/model"
	"doubloon/model/blox"
)

func TestTheSolverGivesUpAtACapOnMemory(t *testing.T) {
	rules := blox.Rules()
	puzzle := model.SolveRequest{Setup: model.Setup{
		Settings: rules.Describe().Defaults(), Layout: "#######\n#@-$-.#\n#######",
	}}
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1))
	for limit, want := range map[int64]model.Verdict{math.MaxInt64: model.Solved, 100: model.GaveUp} {
		debug.SetMemoryLimit(limit)
		if solution, err := rules.Solve(t.Context(), puzzle); err != nil || solution.Verdict != want {
			t.Errorf("within %d bytes the verdict is %v, and the error %v", limit, solution.Verdict, err)
		}
	}
}

func TestTheRuntimeIsToldTheRoomUnderACap(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(math.MaxInt64))
	for _, c := range []struct{ limit, want int64 }{
		{300 << 20, 200 << 20}, {900 << 20, 200 << 20}, {1 << 20, 32 << 20},
	} {
		if limitHeap(c.limit, 0); debug.SetMemoryLimit(-1) != c.want {
			t.Errorf("after a cap of %d the limit is %d, want %d", c.limit, debug.SetMemoryLimit(-1), c.want)
		}
	}
}
