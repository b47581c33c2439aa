package coach

import (
	"cmp"
	"slices"
	"time"

	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

const (
	// EvenPace is the time between two moves that the clock did not time: in a game without a
	// clock, or before it starts.
	EvenPace = 350 * time.Millisecond
	// longestPause is what a longer pause is shortened to, on request.
	longestPause = time.Second
	// pointerStep is how often a recorded pointer is moved, in real time.
	pointerStep = time.Second / 50
)

// event is something that a replay shows: a move, a click without effect, or just a step of the clock.
type event struct {
	moves int // that have been made after it; 0 unless it is a move
	click model.Move
}

// timeline goes through a history from the move that is shown, and says how long to wait for each event.
type timeline struct {
	history session.History
	moves   int
	idle    []model.IdleClick // those still to come
	clock   time.Duration     // at the last event
	clicked time.Duration     // the clock at the last click
	smooth  bool              // there is a pointer to move between the clicks
}

func newTimeline(history session.History, from view.ReplayScene) *timeline {
	line := &timeline{history: history, moves: history.Shown, smooth: from.Watched}
	line.clock, line.clicked = max(history.Clock(), from.Clock), history.Clock()
	line.idle = slices.DeleteFunc(slices.Clone(history.IdleClicks()), func(click model.IdleClick) bool {
		return click.After < line.moves || click.After == line.moves && click.Time < line.clock
	})
	return line
}

// evenPaceAfter is quicker for a single step on a map, because a solution has hundreds, and slower for a long walk.
func evenPaceAfter(frame model.Frame) time.Duration {
	const step, longest = 70 * time.Millisecond, time.Second
	if len(frame.Board.Motions) == 0 {
		return EvenPace
	}
	return min(step*time.Duration(len(frame.Board.Motions[0].Path)), longest)
}

// next moves on to the next event. A move that the clock did not time comes after the untimed wait.
func (t *timeline) next(pace view.ReplayPace, untimed time.Duration) (next event, wait time.Duration, more bool) {
	if t.moves == t.history.Len() {
		return next, 0, false
	}
	next, at := event{t.moves + 1, t.history.Move(t.moves)}, t.history.Time(t.moves)
	isIdle := len(t.idle) > 0 && t.idle[0].After == t.moves
	if isIdle {
		next, at = event{click: t.idle[0].Move}, t.idle[0].Time
	}
	shortened := pace.ShortenPauses && at-t.clicked > longestPause
	step := t.clock.Truncate(time.Second) + time.Second
	if t.smooth {
		if shortened { // the pointer shows the end of the pause
			t.clock, shortened = max(t.clock, at-longestPause), false
		}
		step = t.clock + time.Duration(float64(pointerStep)*speedOf(pace))
	}
	switch {
	case at == 0:
		wait = untimed
	case shortened:
		wait = longestPause
	case step < at:
		next, wait, t.clock = event{}, step-t.clock, step
		return next, scaled(wait, pace), true
	default:
		wait = max(0, at-t.clock) // a restart may have set the clock back
	}
	if isIdle {
		t.idle = t.idle[1:]
	} else {
		t.moves++
	}
	t.clock, t.clicked = at, at
	return next, scaled(wait, pace), true
}

func scaled(wait time.Duration, pace view.ReplayPace) time.Duration {
	return time.Duration(float64(wait) / speedOf(pace))
}

func speedOf(pace view.ReplayPace) float64 {
	return min(max(cmp.Or(pace.Speed, 1), view.SlowestReplay), view.FastestReplay)
}
