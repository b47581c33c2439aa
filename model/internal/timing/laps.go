// Package timing times many short pieces of work for a benchmark.
package timing

import (
	"slices"
	"time"

	"doubloon/model"
)

// Laps keeps the processor time of each of many calls, and sums them up as a
// [model.Measurement]. It takes the time from a trial's clock.
type Laps struct {
	CPU   func() time.Duration
	spent []time.Duration
}

// Time runs work as one lap.
func (l *Laps) Time(work func()) {
	began := l.CPU()
	work()
	l.spent = append(l.spent, l.CPU()-began)
}

// Slow is the 99th percentile of the laps. It needs at least one lap.
func (l *Laps) Slow(key model.MeasurementKey, label model.Message) model.Measurement {
	slices.Sort(l.spent)
	count := len(l.spent)
	return model.Measurement{
		Key: key, Label: label, Value: milliseconds(l.spent[(count*99+99)/100-1]), Unit: model.Milliseconds,
		Method: model.Plural(count,
			"CPU time, the 99th percentile of {0} call", "CPU time, the 99th percentile of {0} calls"),
	}
}

func milliseconds(spent time.Duration) float64 { return float64(spent) / float64(time.Millisecond) }
