// Package jobs handles one input at a time, and does its slow work off the loop.
package jobs

import (
	"context"
	"math"
	"sync/atomic"
	"time"

	"doubloon/controller/internal/scenes"
	"doubloon/model"
	"doubloon/view"
)

const (
	// Work that ends this soon is simply waited for: no spinner flickers, and
	// the next click finds it done.
	briefWait        = 25 * time.Millisecond
	progressInterval = 100 * time.Millisecond
)

// Answer takes the reply to an input, at once or when slow work is done.
type Answer func(view.Reply)

// Fail answers with an error.
func (a Answer) Fail(err error) { a(view.Reply{Err: err}) }

// ShowGame answers a request that, unless it failed, leads to a new situation.
func (a Answer) ShowGame(err error) { a(view.Reply{Err: err, ShowGame: err == nil}) }

// Work is something slow. It runs off the loop, so it may use only a snapshot of the game.
type Work[Result any] func(context.Context, model.Progress) (Result, error)

// Runner holds one pending job: slow work, or a step that is due later. The next
// job cancels it, so nothing acts on a game that the player has changed meanwhile.
type Runner struct {
	host       view.Host
	scenes     *scenes.Publisher
	background bool
	patience   time.Duration // how long a job is simply waited for
	abandon    func()        // ends the pending job
	others     []*Runner     // in the background
}

// NewRunner is the runner of inputs, with nothing pending.
func NewRunner(host view.Host, scenes *scenes.Publisher) *Runner {
	return &Runner{host: host, scenes: scenes, patience: briefWait, abandon: func() {}}
}

// Background is a runner for jobs that nobody waits for, such as the odds. They
// show no progress, and inputs leave them alone.
func (r *Runner) Background() *Runner {
	added := &Runner{host: r.host, scenes: r.scenes, background: true, abandon: func() {}}
	r.others = append(r.others, added)
	return added
}

// Close ends the pending job, and those in the background.
func (r *Runner) Close() {
	r.Cancel()
	for _, other := range r.others {
		other.Cancel()
	}
}

// Forever is the patience of a caller that has no loop to keep alive.
const Forever time.Duration = math.MaxInt64

// WithPatience runs a task whose jobs are waited for longer than usual.
func (r *Runner) WithPatience(patience time.Duration, task func()) {
	r.patience = patience
	task()
	r.patience = briefWait
}

// Handle runs the handler of one input, which must answer exactly once. The
// input is given in words, for the transcript.
func (r *Runner) Handle(input string, handler func(Answer)) {
	r.scenes.Batch(func() {
		r.Cancel()
		handler(func(reply view.Reply) {
			reply.Input = input
			r.scenes.Reply(reply)
		})
	})
}

// Cancel ends the pending job.
func (r *Runner) Cancel() { r.scenes.Batch(r.release()) }

// release leaves the runner with nothing pending, and returns what would have ended the job.
func (r *Runner) release() (abandon func()) {
	abandon, r.abandon = r.abandon, func() {}
	return abandon
}

// After runs step once the delay is over, or cancelled if an input comes first.
func (r *Runner) After(delay time.Duration, step, cancelled func()) {
	r.Cancel()
	stop := r.host.After(delay, func() {
		r.release()
		r.scenes.Batch(step)
	})
	r.abandon = func() {
		stop()
		cancelled()
	}
}

// StartLater starts work that has no result off the loop, unless it is cancelled during the delay.
func (r *Runner) StartLater(delay time.Duration, work func()) {
	r.After(delay, func() { view.Go(r.host.Post, work) }, func() {})
}

// Run does slow work without freezing the loop, and calls done on the loop exactly
// once: with the result, or with [view.ErrCancelled]. It reports whether that is still to come.
func Run[Result any](r *Runner, status model.Message, slow Work[Result], done func(Result, error)) (pending bool) {
	r.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	finish := func(result Result, err error) {
		if ctx.Err() != nil {
			return // the job was cancelled, so the result is stale
		}
		cancel()
		r.release()
		r.scenes.Batch(func() {
			r.showStatus(model.Message{})
			done(result, err)
		})
	}
	r.abandon = func() {
		var none Result
		finish(none, view.ErrCancelled)
	}

	pending = view.Offload(r.host.Post, r.patience, func() func() {
		result, err := slow(ctx, r.progress(ctx))
		return func() { finish(result, err) }
	})
	if pending {
		r.showStatus(status)
	}
	return pending
}

// Within is the work with a limit of time.
func Within[Result any](limit time.Duration, slow Work[Result]) Work[Result] {
	return func(ctx context.Context, progress model.Progress) (Result, error) {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		return slow(ctx, progress)
	}
}

func (r *Runner) showStatus(status model.Message) {
	if !r.background {
		r.scenes.SetWorking(status)
	}
}

// progress passes a job's status on to the views, a few times a second.
func (r *Runner) progress(job context.Context) model.Progress {
	started := time.Now()
	var reports atomic.Int64
	return func(status model.Message) {
		due := int64(time.Since(started) / progressInterval)
		if reports.Swap(due) != due {
			go r.host.Post(func() { // the loop may be waiting for this very job
				if job.Err() == nil {
					r.showStatus(status)
				}
			})
		}
	}
}
