package coach

import (
	"sort"
	"time"

	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/play"
	"doubloon/controller/internal/scenes"
	"doubloon/model"
	"doubloon/view"
)

// Replayer shows earlier moments of the current game, and its solutions, without undoing anything.
type Replayer struct {
	Sessions *play.Sessions
	Jobs     *jobs.Runner
	Scenes   *scenes.Publisher
	Stored   *StoredGames
	Coach    *Coach
	Now      func() time.Time
}

// ShowHistory implements [view.Replays].
func (r *Replayer) ShowHistory(moves int) {
	r.Jobs.Handle("", func(answer jobs.Answer) { r.show(moves, answer.ShowGame) })
}

// ShowMoment implements [view.Replays].
func (r *Replayer) ShowMoment(clock time.Duration) {
	history, moves := r.Sessions.Current().History(), 0
	if clock > 0 { // the clock reads 0 both before and after the first move
		moves = sort.Search(history.Len(), func(index int) bool { return history.Time(index) > clock })
	}
	r.Jobs.Handle("", func(answer jobs.Answer) {
		r.show(moves, func(err error) {
			if err == nil {
				r.Scenes.SetReplaying(false, clock)
			}
			answer.ShowGame(err)
		})
	})
}

// show goes to the game after so many moves, and marks the cell of the last one.
func (r *Replayer) show(moves int, done func(error)) {
	game := r.Sessions.Current()
	r.Sessions.Seek(moves, func() error { return game.Show(moves) }, func(err error) {
		if history := game.History(); history.Shown > 0 && history.Shown != history.Cursor {
			r.mark(history.Move(history.Shown - 1))
		}
		done(err)
	})
}

func (r *Replayer) mark(click model.Move) {
	if cell, err := click.Target(r.Sessions.Current().Frame().Board.Size()); err == nil {
		r.Scenes.SetClickMark(cell)
	}
}

// Replay implements [view.Replays]. From the last move it starts over.
func (r *Replayer) Replay() {
	r.Jobs.Handle("", func(answer jobs.Answer) {
		r.Coach.prepareReview(answer, func() { r.start(answer) })
	})
}

func (r *Replayer) start(answer jobs.Answer) {
	game := r.Sessions.Current()
	r.show(game.History().Shown%max(game.History().Len(), 1), func(err error) {
		if err == nil {
			r.schedule(newTimeline(game.History(), r.Scenes.Scene().Replay), r.Now())
		}
		answer.ShowGame(err)
	})
}

// SetReplayPace implements [view.Replays]. A replay that is running goes on at the new pace.
func (r *Replayer) SetReplayPace(pace view.ReplayPace) {
	r.Scenes.SetReplayPace(pace)
	if r.Scenes.Scene().Replay.Running {
		r.Replay()
	}
}

// schedule waits for the timeline's next event. Each is due at a time counted
// from when the last was due, not from when it ran, so that delays do not add up.
func (r *Replayer) schedule(line *timeline, lastDue time.Time) {
	clock, scene := line.clock, r.Scenes.Scene()
	pace, untimed := scene.Replay.Pace, evenPaceAfter(scene.Frame)
	next, wait, more := line.next(pace, untimed)
	for more && next == (event{}) && lastDue.Add(wait).Before(r.Now()) { // a slow screen skips steps of the clock
		clock, lastDue = line.clock, lastDue.Add(wait)
		next, wait, more = line.next(pace, untimed)
	}
	r.Scenes.SetReplaying(more, clock)
	if !more {
		return
	}
	due := lastDue.Add(wait)
	step := func() { r.run(next, func() { r.schedule(line, due) }) }
	r.Jobs.After(max(0, due.Sub(r.Now())), step, func() { r.Scenes.SetReplaying(false, clock) })
}

func (r *Replayer) run(due event, scheduleNext func()) {
	if due.moves == 0 {
		r.mark(due.click)
		scheduleNext()
		return
	}
	r.Jobs.Handle("", func(answer jobs.Answer) {
		err := r.Sessions.Current().Show(due.moves)
		r.mark(due.click)
		if err == nil {
			scheduleNext()
		} else {
			r.Scenes.SetReplaying(false, 0)
		}
		answer.ShowGame(err)
	})
}

// ReplayBest implements [view.Replays].
func (r *Replayer) ReplayBest(which string) {
	r.Jobs.Handle("", func(answer jobs.Answer) {
		r.Stored.LoadBest(which, func(reply view.Reply) {
			answer(reply)
			if reply.Err == nil {
				r.Jobs.After(EvenPace, r.Replay, func() {})
			}
		})
	})
}
