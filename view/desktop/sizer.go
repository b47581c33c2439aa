//go:build cgo

package desktop

import (
	"math"
	"slices"

	"github.com/gotk3/gotk3/glib"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/desktop/internal/panes"
)

// sizer sizes a window to fit its views, plus or minus what the player has
// changed by dragging. It tells the player's resizes from its own.
type sizer struct {
	window    *gtk.ApplicationWindow
	chosen    *view.WindowSize
	preferred panes.Extent   // for the views now open
	size      panes.Extent   // while it is not maximised
	asked     []panes.Extent // since the player last dragged it
	exact     bool           // the size follows from a fixed size of cells, so a drag is not remembered

	layout    layout
	setLayout func(layout)
}

// sides is the width of the margins beside the views.
const sides = 20

// onScreen is as much of a size as the screen has room for.
func onScreen(width, height int) panes.Extent {
	roomWidth, roomHeight := kit.RoomOnScreen()
	return panes.Extent{Width: max(1, min(width, roomWidth)), Height: max(1, min(height, roomHeight))}
}

// fitExactly gives the window just the size that its views need at a fixed size of cells.
func (s *sizer) fitExactly(views panes.Extent, surroundingHeight func(width int) int) {
	const leastWidth = 480
	s.exact = true
	room := onScreen(max(views.Width+sides, leastWidth), math.MaxInt)
	s.chooseLayout(room)
	s.ask(onScreen(room.Width, views.Height+surroundingHeight(room.Width)))
}

// fitViews grows the window, but not past the screen. With mayShrink it may shrink it too.
func (s *sizer) fitViews(wanted panes.Extent, mayShrink bool) {
	const (
		leastWidth, leastHeight = 560, 420
		usualWidth, usualHeight = 680, 720 // the width leaves the header bar room for a title
		shortWidth              = 900      // on a short screen, where the banner has few lines
		countersAndBanner       = 170
	)
	s.exact = false
	width := usualWidth
	if layoutFor(onScreen(usualWidth, usualHeight)).short {
		width = shortWidth
	}
	s.preferred = onScreen(max(wanted.Width+sides, width), max(wanted.Height+countersAndBanner, usualHeight))
	// What the player took from a large window may be more than a small one can spare.
	size := onScreen(max(s.preferred.Width+s.chosen.ExtraWidth, leastWidth),
		max(s.preferred.Height+s.chosen.ExtraHeight, leastHeight))
	if !mayShrink {
		size = panes.Extent{Width: max(size.Width, s.size.Width), Height: max(size.Height, s.size.Height)}
	}
	s.ask(size)
}

func (s *sizer) ask(size panes.Extent) {
	s.size = size
	if !slices.Contains(s.asked, size) {
		s.asked = append(s.asked, size)
	}
	if !s.window.GetVisible() {
		s.chooseLayout(size)
		s.window.SetDefaultSize(size.Width, size.Height)
	} else if !s.window.IsMaximized() {
		s.window.Resize(size.Width, size.Height)
	}
}

func (s *sizer) onResize() {
	var now panes.Extent
	now.Width, now.Height = s.window.GetSize()
	if s.wantedLayout(now) != s.layout && s.window.GetMapped() {
		glib.IdleAdd(func() { // the layout cannot change while it is being made
			if s.window.GetMapped() {
				now.Width, now.Height = s.window.GetSize()
				s.chooseLayout(now)
			}
		})
	}
	isMet := func(asked panes.Extent) bool { return near(asked.Width, now.Width) && near(asked.Height, now.Height) }
	switch {
	case !s.window.GetMapped():
	case s.window.IsMaximized():
		s.chosen.Maximised = true
	case s.chosen.Maximised:
		s.chosen.Maximised = false
		s.asked = append(s.asked, now)
		s.ask(s.size) // the views may have changed meanwhile
	case !s.exact && !slices.ContainsFunc(s.asked, isMet):
		s.follow(now)
	}
}

// wantedLayout lets a window that is fitted to its cells be short only on a short screen: it asks for what it needs.
func (s *sizer) wantedLayout(size panes.Extent) layout {
	if s.exact {
		_, size.Height = kit.RoomOnScreen()
	}
	return layoutFor(size)
}

func (s *sizer) chooseLayout(size panes.Extent) {
	if wanted := s.wantedLayout(size); wanted != s.layout {
		s.layout = wanted
		s.setLayout(wanted)
	}
}

// near allows for a window manager that trims a size to fit its frame on the screen.
func near(asked, got int) bool {
	const slack = 24
	return got > asked-slack && got <= asked
}

func (s *sizer) follow(dragged panes.Extent) {
	if dragged.Width != s.size.Width {
		s.chosen.ExtraWidth = dragged.Width - s.preferred.Width
	}
	if dragged.Height != s.size.Height {
		s.chosen.ExtraHeight = dragged.Height - s.preferred.Height
	}
	s.size, s.asked = dragged, nil
}
