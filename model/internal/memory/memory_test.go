package memory

import (
	"math"
	"runtime/debug"
	"testing"
)

func TestABudgetShrinksOnlyUnderATightLimit(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1))
	for limit, want := range map[int64]int{math.MaxInt64: 360 << 20, 1 << 30: 360 << 20, 100 << 20: 40 << 20} {
		if debug.SetMemoryLimit(limit); Budget(360<<20) != want {
			t.Errorf("under %d the budget is %d, want %d", limit, Budget(360<<20), want)
		}
	}
}
