//go:build cgo

package panes

import (
	"github.com/gotk3/gotk3/glib"
	"github.com/gotk3/gotk3/gtk"
)

// whenResized is a handler for an adjustment's "changed" that acts only if the
// range is another once the layout has settled. Scrolling lays a window out
// anew, and a pane that answered that would pull the view back.
func whenResized(act func()) func(*gtk.Adjustment) {
	var upper, page float64
	return func(scroll *gtk.Adjustment) {
		glib.IdleAdd(func() {
			if scroll.GetUpper() != upper || scroll.GetPageSize() != page {
				upper, page = scroll.GetUpper(), scroll.GetPageSize()
				act()
			}
		})
	}
}
