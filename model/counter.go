package model

import "time"

// CounterKey names a counter in JSON and in score files.
type CounterKey string

// CounterKind says which of a counter's fields hold its value.
type CounterKind uint8

// The kinds of counter. The session fills in Elapsed: a game has no clock.
const (
	NumberCounter    CounterKind = iota // Number
	TextCounter                         // Text
	ListCounter                         // Items
	ClockCounter                        // Elapsed, in whole seconds
	StopwatchCounter                    // Elapsed, to a hundredth of a second
	RateCounter                         // Number for each second of Elapsed
)

// Counter is one labelled figure beside the board.
type Counter struct {
	Key     CounterKey
	Label   Message // none keeps the counter out of every view but JSON
	Art     Art     // an optional icon
	Kind    CounterKind
	Number  int
	Most    int // that Number can reach or Items can hold; 0 if there is no such limit
	Text    Message
	Items   []Message
	Elapsed time.Duration
}

// Value is the counter's value as players read it.
func (c Counter) Value() Message {
	switch c.Kind {
	case TextCounter:
		return c.Text
	case ListCounter:
		return Join(", ", c.Items...)
	case ClockCounter:
		return Int(int(c.Elapsed / time.Second))
	case StopwatchCounter:
		return Text("{0} s", Decimal(c.Elapsed.Seconds(), 2))
	case RateCounter:
		if c.Elapsed < time.Millisecond {
			return Literal("–")
		}
		return Decimal(float64(c.Number)/c.Elapsed.Seconds(), 2)
	default:
		return Int(c.Number)
	}
}
