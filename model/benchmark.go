package model

import (
	"time"
)

// BenchmarkRequest is a request for measurements.
type BenchmarkRequest struct {
	Games    int                  // for the main win rate; the other samples are in proportion
	CPU      func() time.Duration // the processor time used so far
	Progress Progress
}

// Sample is the size of a sample that is one part in so many of the games.
func (t BenchmarkRequest) Sample(part int) int { return max(1, t.Games/part) }

// MeasurementKey names a measurement in JSON.
type MeasurementKey string

// Unit is what a measurement is in, as a symbol.
type Unit string

// The units.
const (
	Percent      Unit = "%"
	Milliseconds Unit = "ms"
)

// Measurement is one figure, and how it was got.
type Measurement struct {
	Key    MeasurementKey
	Label  Message
	Value  float64
	Unit   Unit
	Method Message
}
