//go:build cgo

package desktop

import (
	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/desktop/internal/panes"
)

// sizer gives a window the room that its views want, and at least the size to
// which the player last dragged it. It tells the player's sizes from its own.
type sizer struct {
	window *gtk.ApplicationWindow
	chosen *view.WindowSize
	own    map[panes.Extent]bool // the sizes that it has asked for
}

// makeRoom grows the window until its views are comfortable, but not past the
// screen. With giveBack it also shrinks it, as far as the player's own size.
func (s sizer) makeRoom(wanted panes.Extent, giveBack bool) {
	const leastWidth, leastHeight, sides, countersAndBanner, headerBar = 560, 670, 24, 190, 60
	screen := kit.Must(kit.Must(gdk.DisplayGetDefault()).GetMonitor(0)).GetWorkarea()
	size := panes.Extent{
		Width:  min(max(wanted.Width+sides, leastWidth, s.chosen.Width), screen.GetWidth()),
		Height: min(max(wanted.Height+countersAndBanner, s.chosen.Height), screen.GetHeight()-headerBar),
	}
	if giveBack {
		size.Height = min(max(size.Height, leastHeight), screen.GetHeight()-headerBar)
	} else {
		width, height := s.window.GetSize()
		size = panes.Extent{Width: max(size.Width, width), Height: max(size.Height, height)}
	}
	if s.own[size] = true; !s.window.GetVisible() {
		s.window.SetDefaultSize(size.Width, size.Height)
	} else if !s.window.IsMaximized() {
		s.window.Resize(size.Width, size.Height)
	}
}

func (s sizer) onResize() {
	width, height := s.window.GetSize()
	if s.chosen.Maximised = s.window.IsMaximized(); !s.chosen.Maximised && !s.own[panes.Extent{Width: width, Height: height}] {
		s.chosen.Width, s.chosen.Height = width, height
	}
}
