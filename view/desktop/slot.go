//go:build cgo

package desktop

import (
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/desktop/internal/panes"
	"doubloon/view/internal/cells"
)

// slot frames one pane in a [dock]. It watches the game for the pane, and
// hides it during a pause.
type slot struct {
	dock    *dock
	name    model.ViewName // as it was asked for; another kind may replace it
	kind    panes.Kind
	pane    panes.Pane
	root    *gtk.Box
	heading *gtk.Box
	stack   *gtk.Stack
	paused  bool
	stop    func()

	temporary  bool // a review or a replay opened it, and it goes with that game
	countsDown bool // as the pane last showed its clues
}

func newSlot(owner *dock, name model.ViewName) *slot {
	s := &slot{dock: owner, name: name, kind: panes.KindOf(name, owner.board.Size)}
	glade := kit.Build("pane", kit.Handlers{
		"on_close":       func() { owner.remove(s) },
		"on_detach":      func() { owner.detach(s) },
		"on_focus_child": s.onFocusChild,
	})
	s.root, s.heading = kit.Get[*gtk.Box](glade, "pane"), kit.Get[*gtk.Box](glade, "heading")
	s.stack = kit.Get[*gtk.Stack](glade, "stack")
	kit.SetText(kit.Get[*gtk.Label](glade, "name"), s.kind.Title)
	s.pane = s.kind.New(owner.host)
	if s.name != model.TranscriptView {
		kit.KeepLeftToRight(s.pane.Root())
	}
	s.stack.AddNamed(s.pane.Root(), "pane")
	s.stack.SetVisibleChildName("pane")
	s.stop = owner.host.Player.Attach(s)
	return s
}

// Show implements [view.View].
func (s *slot) Show(scene view.Scene) {
	if !scene.Paused {
		scene.Change.All = scene.Change.All || scene.Preferences.CluesCountDown != s.countsDown
		s.countsDown = scene.Preferences.CluesCountDown
		s.pane.Show(cells.AsPreferred(scene))
	}
	if scene.Paused == s.paused {
		return
	}
	s.paused = scene.Paused
	if s.paused {
		s.stack.SetVisibleChildName("paused")
		return
	}
	s.stack.SetVisibleChildName("pane")
	if s == s.dock.active {
		s.pane.Focus()
	}
}

// sharesWidth reports whether the view gets an equal share of the width. A list of moves has no use for one.
func (s *slot) sharesWidth() bool { return s.kind.Name != model.HistoryView }

func (s *slot) onFocusChild() {
	if child, _ := s.root.GetFocusChild(); child != nil && s.stop != nil { // it fails only for a type without a binding
		s.dock.active = s
	}
}

func (s *slot) close() {
	s.stop()
	s.stop = nil
	s.root.Destroy()
	kit.CollectSoon()
}
