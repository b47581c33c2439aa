package timing

import (
	"testing"
	"time"

	"doubloon/model"
)

func TestSlowIsTheNinetyNinthPercentile(t *testing.T) {
	for count, want := range map[int]float64{1: 1, 50: 50, 100: 99, 101: 100, 1000: 990} {
		var clock time.Duration
		laps := Laps{CPU: func() time.Duration { return clock }}
		for lap := count; lap > 0; lap-- {
			laps.Time(func() { clock += time.Duration(lap) * time.Millisecond })
			clock += time.Hour // between laps
		}
		if got := laps.Slow("", model.Message{}).Value; got != want {
			t.Errorf("of 1 to %d ms: got %v, want %v", count, got, want)
		}
	}
}
