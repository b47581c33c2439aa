//go:build cgo

package desktop

import (
	"slices"

	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/desktop/internal/panes"
)

// dock is a window's views, side by side or, on a narrow screen, one above another.
// It opens and closes them, and remembers which ones each game had.
type dock struct {
	window *window
	box    *gtk.Box
	host   panes.Host
	widths *gtk.SizeGroup // of the views that share the width
	slots  []*slot
	active *slot // the last to have had the keyboard

	game       model.Description
	board      art.Plan
	asked      []model.ViewName // for the first game
	remembered map[model.GameID][]model.ViewName
}

func newDock(owner *window, box *gtk.Box, asked []model.ViewName, host panes.Host) *dock {
	if kit.ScreenIsNarrow() {
		box.SetOrientation(gtk.ORIENTATION_VERTICAL)
	}
	return &dock{
		window: owner, box: box, host: host, asked: asked, remembered: map[model.GameID][]model.ViewName{},
		widths: kit.Adopt(gtk.SizeGroupNew(gtk.SIZE_GROUP_HORIZONTAL)),
	}
}

func (d *dock) show(scene view.Scene) {
	board := art.PlanOf(scene.Frame.Board)
	if scene.Paused && scene.Game.ID == d.game.ID {
		return
	}
	if scene.Cause == session.Began {
		d.closeTemporary()
	}
	names, resized := d.names(), !board.Matches(d.board)
	d.board = board
	changesKind := func(s *slot) bool { return s.kind.Name != panes.KindOf(s.name, board.Size).Name }
	switch {
	case scene.Game.ID != d.game.ID:
		d.reopen(d.switchTo(scene.Game))
		d.fitViews(true)
	case resized && slices.ContainsFunc(d.slots, changesKind):
		d.reopen(names)
		d.fitViews(false)
	case resized:
		d.fitViews(false)
	}
}

// switchTo notes the views of the game that is left, and chooses those of the next.
func (d *dock) switchTo(next model.Description) []model.ViewName {
	names, previous := d.names(), d.game
	d.game, d.remembered[previous.ID] = next, names
	if previous.ID == "" {
		names = d.asked
	}
	kept := d.keptViews(next)
	suit := !slices.ContainsFunc(names, func(name model.ViewName) bool { return !slices.Contains(next.Views, name) })
	switch {
	case len(d.remembered[next.ID]) > 0:
		return d.remembered[next.ID]
	case len(kept) > 0 && (previous.ID != "" || len(names) == 0):
		return kept
	case len(names) > 0 && suit && !slices.Equal(names, previous.OpensWith):
		return names
	default:
		return next.OpensWith
	}
}

// keptViews are those that the player last chose for a game, in any run.
func (d *dock) keptViews(game model.Description) []model.ViewName {
	kept := d.window.app.controller.Preferences.OpenViews(game.ID)
	return slices.DeleteFunc(kept, func(name model.ViewName) bool { return !slices.Contains(game.Views, name) })
}

// keepViews remembers the views of the main window. The odds are left out,
// because opening them unasked would mark every game as assisted.
func (d *dock) keepViews() {
	if d.window == d.window.app.windows[0] {
		var kept []model.ViewName
		for _, s := range d.slots {
			if s.name != model.OddsView && !s.temporary {
				kept = append(kept, s.name)
			}
		}
		d.window.app.controller.Preferences.KeepOpenViews(d.game.ID, kept)
	}
}

func (d *dock) names() (names []model.ViewName) {
	for _, s := range d.slots {
		names = append(names, s.name)
	}
	return names
}

func (d *dock) holds(name model.ViewName) bool { return slices.Contains(d.names(), name) }

// listsMoves reports whether a view is open whose text names cells by row and column.
func (d *dock) listsMoves() bool {
	return slices.ContainsFunc(d.slots, func(s *slot) bool {
		return s.name == model.HistoryView || s.name == model.TranscriptView || s.name == model.OddsView
	})
}

func (d *dock) reopen(names []model.ViewName) {
	d.closeAll()
	d.open(names...)
	d.active = d.slots[0]
	d.focus()
}

func (d *dock) add(name model.ViewName) {
	d.open(name)
	d.fitViews(false)
	d.focus()
	d.keepViews()
}

func (d *dock) open(names ...model.ViewName) {
	for _, name := range names {
		d.active = newSlot(d, name)
		d.slots = append(d.slots, d.active)
		d.box.Add(d.active.root)
		if d.active.sharesWidth() {
			d.widths.AddWidget(d.active.root)
		}
	}
	d.arrange()
}

func (d *dock) fitViews(mayShrink bool) {
	gap := d.box.GetSpacing()
	wanted := panes.Extent{Width: -gap}
	for _, s := range d.slots {
		extent := s.kind.PreferredSize(d.board, d.window.scene.Preferences.CellSize)
		wanted.Width, wanted.Height = wanted.Width+extent.Width+gap, max(wanted.Height, extent.Height)
	}
	if d.box.GetOrientation() == gtk.ORIENTATION_VERTICAL {
		wanted.Height *= len(d.slots)
	}
	if d.window.scene.Preferences.CellSize > 0 && d.board.Cells() > 0 {
		d.window.sizer.fitExactly(wanted, d.surroundingHeight)
	} else {
		d.window.sizer.fitViews(wanted, mayShrink)
	}
}

// surroundingHeight is that of the views' headings, the counters, the banner and the margins, in a window so wide.
func (d *dock) surroundingHeight(width int) int {
	whole, _ := kit.Get[*gtk.Box](d.window.glade, "content").GetPreferredHeightForWidth(width)
	own, _ := d.box.GetPreferredHeightForWidth(width)
	heading, _ := d.slots[0].heading.GetPreferredHeight()
	return whole - own + heading + d.slots[0].root.GetSpacing()
}

// arrange gives views headings only where there are several.
func (d *dock) arrange() {
	d.window.QueueDraw() // rulers and the backdrop come and go with other views
	for _, s := range d.slots {
		s.heading.SetVisible(len(d.slots) > 1)
		s.root.SetHExpand(len(d.slots) == 1 || s.sharesWidth())
	}
}

// onlyView is the window's view, or nil if it has several.
func (d *dock) onlyView() panes.Pane {
	if len(d.slots) != 1 {
		return nil
	}
	return d.slots[0].pane
}

// remove closes a view; the last one takes its window with it.
func (d *dock) remove(closing *slot) {
	if len(d.slots) == 1 {
		d.window.Close()
		return
	}
	d.slots = slices.DeleteFunc(d.slots, func(s *slot) bool { return s == closing })
	d.active = d.slots[0]
	d.focus()
	closing.close()
	d.arrange()
	if d.window.sizer.exact {
		d.fitViews(true)
	}
	d.keepViews()
}

func (d *dock) detach(leaving *slot) {
	d.remove(leaving)
	d.window.app.openInNewWindow(leaving.name)
}

// focus skips a view that a pause hides, because a widget that was never shown cannot take keys.
func (d *dock) focus() {
	if !d.active.paused {
		d.active.pane.Focus()
	}
}

func (d *dock) focusNext() {
	d.active = d.slots[(slices.Index(d.slots, d.active)+1)%len(d.slots)]
	d.focus()
}

func (d *dock) closeAll() {
	for _, s := range d.slots {
		s.close()
	}
	d.slots, d.active = nil, nil
}

// ensure opens a view for the rest of this game, unless it is open.
func (d *dock) ensure(name model.ViewName) {
	if !d.holds(name) {
		d.open(name)
		d.active.temporary = true
		d.fitViews(false)
		d.focus()
	}
}

func (d *dock) closeTemporary() {
	for _, s := range slices.Clone(d.slots) {
		if s.temporary && len(d.slots) > 1 {
			d.remove(s)
			d.fitViews(true)
		}
	}
}
