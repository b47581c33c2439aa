package controller

import (
	"time"

	"doubloon/view"
)

// timer is one pending call on the host's loop.
type timer struct{ cancel func() }

func (t *timer) start(host view.Host, delay time.Duration, task func()) {
	t.stop()
	t.cancel = host.After(delay, func() {
		t.cancel = nil
		task()
	})
}

func (t *timer) stop() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
}
