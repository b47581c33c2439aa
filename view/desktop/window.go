//go:build cgo

package desktop

import (
	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/glib"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/dialogs"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/desktop/internal/panes"
)

// window is one window on the game: a header bar, the counters, a [dock] of
// views and the banner. All windows are alike, so any of them can be closed.
type window struct {
	*gtk.ApplicationWindow
	app          *application
	glade        kit.Glade
	counters     *counters
	palette      *palette
	dock         *dock
	banner       *banner
	storyAnswer  storyAnswer
	sizer        sizer
	keyboard     keyboard
	actions      *actions
	menus        *menus // nil until the first frame is on the screen
	currentToast *toast // nil until there is something to say

	scene           view.Scene
	stop            func()
	wantsCode       bool
	replayOnOpening bool // the player has chosen a game to watch
	minimised       bool

	title, switcherName string
}

func newWindow(app *application, views []model.ViewName, size *view.WindowSize) *window {
	w := &window{app: app}
	w.keyboard.window = w
	backdrop := &panes.Backdrop{OnlyView: func() panes.Pane { return w.dock.onlyView() }}
	w.glade = kit.Build("window", kit.Handlers{
		"on_destroy":       w.onDestroy,
		"on_key_press":     w.keyboard.onPress,
		"on_unused_key":    w.keyboard.onUnusedKey,
		"on_key_release":   w.keyboard.onRelease,
		"on_focus_out":     func() { w.keyboard.down = 0 }, // the release will go elsewhere
		"on_resize":        func() { w.sizer.onResize() },
		"on_state":         w.onState,
		"on_focus_changed": app.autoPause.checkSoon,
		"on_drop":          w.onDrop,
		"on_style_updated": w.restyle,
		"on_draw_backdrop": func(cr *cairo.Context) bool {
			backdrop.Draw(cr)
			return gdk.GDK_EVENT_PROPAGATE
		},
	})
	w.ApplicationWindow = kit.Get[*gtk.ApplicationWindow](w.glade, "window")
	w.SetApplication(app.gtk)
	w.sizer = sizer{window: w.ApplicationWindow, chosen: size, setLayout: w.setLayout}
	if size.Maximised {
		w.Maximize()
	}
	w.DragDestSet(gtk.DEST_DEFAULT_ALL,
		[]gtk.TargetEntry{*kit.Must(gtk.TargetEntryNew("text/uri-list", gtk.TARGET_OTHER_APP, 0))}, gdk.ACTION_COPY)
	w.actions = newActions(w)
	w.counters = newCounters(app.painter)
	w.banner = newBanner(app.painter, app.controller.Player, w.actions.activate, w.focusViews)
	w.dock = newDock(w, kit.Get[*gtk.Box](w.glade, "panes"), views, panes.Host{
		Player: app.controller.Player, Coach: app.controller.Coach,
		Replays: app.controller.Replays, Painter: app.painter,
		KeyHeld: func() bool { return w.keyboard.repeating }, Pressing: w.counters.showPressing,
		Backdrop: backdrop, LastInput: &app.lastInput, ListsMoves: func() bool { return w.dock.listsMoves() },
	})
	content := kit.Get[*gtk.Box](w.glade, "content")
	backdrop.Widget = &content.Widget
	content.Add(w.counters.root)
	content.ReorderChild(w.counters.root, 0)
	w.palette = newPalette(app.controller.Player, app.painter)
	content.Add(w.palette.root)
	content.ReorderChild(w.palette.root, 1)
	content.Add(w.banner.root)
	return w
}

func (w *window) open() {
	w.stop = w.app.controller.Player.Attach(w)
	w.Present()
	w.dock.focus()
	var drawn glib.SignalHandle
	drawn = w.ConnectAfter("draw", func() bool {
		w.HandlerDisconnect(drawn)
		glib.IdleAdd(w.finish)
		return gdk.GDK_EVENT_PROPAGATE
	})
}

// finish builds what is not on the first screen, once that has been painted.
func (w *window) finish() {
	if w.stop != nil {
		gtk.WindowSetDefaultIcon(art.Picture("coin", 64))
		w.menus = newMenus(w)
		w.menus.show(w.scene)
		kit.CollectSoon() // starting leaves megabytes of garbage in both heaps
	}
}

// Show implements [view.View].
func (w *window) Show(scene view.Scene) {
	before := w.scene
	w.scene = scene
	if scene.Cause == session.Began || scene.Preferences != before.Preferences {
		w.app.theme.apply(scene.Preferences)
		w.restyle()
	}
	if scene.Cause == session.Began && w.currentToast != nil {
		w.currentToast.expire() // it speaks of another game
	}
	w.showTitle(scene)
	w.counters.show(scene)
	w.palette.show(scene)
	w.banner.show(w.storyAnswer.forBanner(scene, w.dock.holds(model.TranscriptView)))
	w.dock.show(scene)
	if scene.Cause == session.Began && w == w.app.windows[0] {
		w.begin(scene)
	}
	if scene.Preferences.CellSize != before.Preferences.CellSize {
		w.dock.fitViews(true)
	}
	w.actions.show(scene)
	if w.menus != nil {
		w.menus.show(scene)
	}
	if scene.Level.Finale != nil && before.Level.Finale == nil {
		w.showFinale()
	}
	if scene.Reply != nil {
		w.handleReply(*scene.Reply)
	}
}

// begin opens the view that a game asks for, and starts a recording once every view has seen it.
func (w *window) begin(scene view.Scene) {
	if scene.View != "" {
		w.dock.ensure(scene.View)
	}
	if scene.Replay.Watched {
		w.app.Post(w.app.controller.Replays.Replay)
	}
}

func (w *window) showScores() {
	dialogs.Scores(w.ApplicationWindow, w.app.controller, w.scene, func(path string) {
		w.replayOnOpening = true
		w.app.controller.Library.Open(path)
	})
}

// replay plays the game back, beside the view that controls a replay.
func (w *window) replay() {
	w.dock.ensure(model.HistoryView)
	w.app.controller.Replays.Replay()
}

func (w *window) replayBest(which string) {
	w.app.controller.Replays.ReplayBest(which)
	w.dock.ensure(model.HistoryView)
}

func (w *window) showLevels() {
	if w.scene.Level.Daily {
		w.showCalendar()
	} else if collection, err := w.app.controller.Levels.Current(); err != nil {
		w.toast().say(view.Sentence(model.Explain(err)))
	} else if collection.Charted {
		w.showSeaChart(collection, w.scene.Level.Number, "level")
	} else {
		dialogs.Levels(w.ApplicationWindow, collection, w.scene.Level.Number, w.app.controller.Player, w.app.painter)
	}
}

// prefer changes a preference outside the Preferences dialog.
func (w *window) prefer(change func(*view.Preferences)) {
	preferences := w.scene.Preferences
	change(&preferences)
	if err := w.app.controller.Preferences.Prefer(preferences); err != nil {
		w.toast().say(model.Text("{0}. These preferences last until you quit.", model.Explain(err)))
	}
}

func (w *window) focusViews() { w.dock.focus() }

func (w *window) onDestroy() {
	w.stop()
	w.stop = nil
	w.dock.closeAll()
	w.actions.close()
	if w.currentToast != nil {
		w.currentToast.expire()
	}
	w.app.removeWindow(w)
}
