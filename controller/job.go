package controller

import (
	"context"
	"sync/atomic"
	"time"

	"doubloon/model"
	"doubloon/view"
)

const (
	// Work that ends this soon is simply waited for: no spinner flickers, and
	// the next click finds it done.
	briefWait        = 25 * time.Millisecond
	progressInterval = 100 * time.Millisecond
)

// work is something slow. It runs off the loop, on a snapshot.
type work[Result any] func(context.Context, model.Progress) (Result, error)

// job is work that an input is waiting for. There is at most one.
type job struct {
	// abandon answers the input as cancelled. The result, if one still comes, is dropped.
	abandon func()
}

// await does slow work without freezing the loop, and calls done on the loop exactly once.
func await[Result any](w *workbench, status model.Message, slow work[Result], done func(Result, error)) {
	ctx, cancel := context.WithCancel(context.Background())
	this := &job{}
	finish := func(result Result, err error) {
		if w.job == this {
			cancel()
			w.job, w.scene.Working = nil, model.Message{}
			done(result, err)
		}
	}
	this.abandon = func() {
		var none Result
		finish(none, view.ErrCancelled)
	}
	w.job = this

	finished := make(chan func(), 1)
	progress := w.progressOf(this)
	view.Go(w.host, func() {
		result, err := slow(ctx, progress)
		finished <- func() { finish(result, err) }
	})
	select {
	case deliver := <-finished:
		deliver()
	case <-time.After(briefWait):
		w.scene.Working = status
		w.refresh()
		go func() { w.host.Post(<-finished) }()
	}
}

func (w *workbench) progressOf(running *job) model.Progress {
	started := time.Now()
	var reports atomic.Int64
	return func(status model.Message) {
		if due := int64(time.Since(started) / progressInterval); reports.Swap(due) != due {
			w.host.Post(func() {
				if w.job == running {
					w.scene.Working = status
					w.refresh()
				}
			})
		}
	}
}
