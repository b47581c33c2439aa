//go:build cgo

package dialogs

import (
	"time"

	"github.com/gotk3/gotk3/glib"

	"doubloon/view"
)

// errandPatience is how long a dialog waits for an errand, before it lets the loop go on.
const errandPatience = 20 * time.Millisecond

// errand fetches or sorts off the loop what a dialog shows, of which there may be very much.
type errand struct {
	latest int // counts the runs; only the latest is shown
}

// newErrand is one whose result is dropped if the dialog closes first.
func (d *dialog) newErrand() *errand {
	e := &errand{}
	d.window.Connect("destroy", func() { e.latest++ })
	return e
}

// run does work, which must not touch a widget, and then calls on the loop what that returns.
func (e *errand) run(work func() (show func())) {
	e.latest++
	own := e.latest
	view.Offload(func(task func()) { glib.IdleAdd(task) }, errandPatience, func() func() {
		show := work()
		return func() {
			if own == e.latest {
				show()
			}
		}
	})
}
