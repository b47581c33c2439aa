//go:build cgo

package panes

import "github.com/gotk3/gotk3/gtk"

// whenResized is a handler for an adjustment's "changed" that acts only if its
// range has changed. GTK also emits that signal as the player scrolls, and a
// pane that answered it would pull the view back.
func whenResized(act func()) func(*gtk.Adjustment) {
	var upper, page float64
	return func(scroll *gtk.Adjustment) {
		if scroll.GetUpper() != upper || scroll.GetPageSize() != page {
			upper, page = scroll.GetUpper(), scroll.GetPageSize()
			act()
		}
	}
}
