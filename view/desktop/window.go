//go:build cgo

package desktop

import (
	"errors"
	"net/url"
	"strings"
	"time"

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
	app      *application
	glade    kit.Glade
	counters *counters
	dock     *dock
	banner   *banner
	teller   teller
	actions  *actions
	menus    *menus // nil until the first frame is on the screen
	note     *toast // nil until there is something to say

	scene     view.Scene
	stop      func()
	keyDown   uint16
	keyHeld   bool
	wantsCode bool

	switcherName string
}

func newWindow(app *application, views []model.ViewName) *window {
	w := &window{app: app}
	w.glade = kit.Build("window", kit.Handlers{
		"on_destroy":       w.onDestroy,
		"on_key_press":     w.onKeyPress,
		"on_key_release":   w.onKeyRelease,
		"on_focus_out":     func() { w.keyDown = 0 }, // the release will go elsewhere
		"on_drop":          w.onDrop,
		"on_style_updated": w.restyle,
	})
	w.ApplicationWindow = kit.Get[*gtk.ApplicationWindow](w.glade, "window")
	w.SetApplication(app.gtk)
	w.DragDestSet(gtk.DEST_DEFAULT_ALL, []gtk.TargetEntry{*kit.Must(gtk.TargetEntryNew("text/uri-list", gtk.TARGET_OTHER_APP, 0))}, gdk.ACTION_COPY)
	w.actions = newActions(w)
	w.counters, w.banner = newCounters(app.painter), newBanner(app.painter, app.controller, w)
	w.dock = newDock(w, kit.Get[*gtk.Box](w.glade, "panes"), views, panes.Host{
		Player: app.controller, Projectionist: app.controller, Painter: app.painter,
		KeyHeld: func() bool { return w.keyHeld }, Pressing: w.counters.showPressing,
	})
	stage := kit.Get[*gtk.Box](w.glade, "stage")
	stage.Add(w.counters.root)
	stage.ReorderChild(w.counters.root, 0)
	stage.Add(w.banner.root)
	return w
}

func (w *window) open() {
	w.stop = w.app.controller.Watch(w)
	w.Present()
	w.dock.focus()
	// Nobody can open a menu before the window is painted, so they are built after it.
	glib.IdleAddPriority(glib.PRIORITY_LOW, func() {
		if w.stop != nil {
			w.menus = newMenus(w)
			w.menus.show(w.scene)
		}
	})
}

// Show implements [view.View].
func (w *window) Show(scene view.Scene) {
	before := w.scene
	w.scene = scene
	if scene.Cause == session.Began || scene.Preferences != before.Preferences {
		w.app.useTheme(scene.Preferences.Theme)
		w.restyle()
	}
	w.showTitle(scene)
	w.counters.show(scene)
	if scene.Cause != session.Dealt { // the opening move follows at once, and rewording costs a layout
		w.banner.show(w.teller.forBanner(scene, w.dock.holds(model.TranscriptView)))
	}
	w.dock.show(scene)
	w.actions.show(scene)
	if w.menus != nil {
		w.menus.show(scene)
	}
	if scene.Reply != nil {
		w.hear(*scene.Reply)
	}
	if before.Result == nil && scene.Cause == session.Played && w == w.app.front() && deservesName(scene) {
		w.showScores()
	}
}

// deservesName is true of a fast win by a player who has not said who they are.
func deservesName(scene view.Scene) bool {
	return scene.Result != nil && scene.Result.Place > 0 && scene.Preferences.Name == "" && scene.Game.Face
}

func (w *window) showTitle(scene view.Scene) {
	if title := kit.Get[*gtk.Label](w.glade, "title"); title.GetLabel() != view.Translate(scene.Game.Title) {
		kit.SetText(title, scene.Game.Title)
		w.SetTitle(view.Translate(scene.Game.Title))
	}
	subtitle := scene.Difficulty
	if scene.Assisted && subtitle.IsZero() {
		subtitle = model.Text("Assisted")
	} else if scene.Assisted {
		subtitle = model.Join(" · ", subtitle, model.Text("Assisted"))
	}
	kit.ShowText(kit.Get[*gtk.Label](w.glade, "subtitle"), subtitle)
	// A screen reader does not look inside a button.
	if name := view.Translate(model.Text("Switch Game: {0}", model.Join(" · ", scene.Game.Title, subtitle))); name != w.switcherName {
		w.switcherName = name
		kit.Get[*gtk.Label](w.glade, "subtitle").SetTooltipText(view.Translate(subtitle)) // a narrow window cuts it short
		kit.SetAccessibleName(kit.Get[*gtk.MenuButton](w.glade, "switcher"), name)
	}
}

const partingTime = 1500 * time.Millisecond // to read a game's last words

// hear acts on the part of a reply that no pane shows.
func (w *window) hear(reply view.Reply) {
	switch {
	case reply.Quit && !w.scene.Frame.Parting.IsZero():
		w.app.After(partingTime, w.app.Quit)
	case reply.Quit:
		w.app.Quit()
	case reply.Code != "" && w.wantsCode:
		kit.Must(gtk.ClipboardGet(gdk.SELECTION_CLIPBOARD)).SetText(reply.Code)
		w.toast().say(model.Text("The share code has been copied: {0}", shortened(reply.Code)))
	case w != w.app.front(), errors.Is(reply.Err, view.ErrCancelled):
	case reply.Solution != "":
		kit.Must(gtk.ClipboardGet(gdk.SELECTION_CLIPBOARD)).SetText(reply.Solution)
		w.toast().say(model.Text("The solution has been copied: {0}", shortened(reply.Solution)))
	case reply.Input != "" && w.dock.holds(model.TranscriptView): // it has said all this
	case isStoryAnswer(w.scene): // the banner has it
	case reply.Err != nil:
		w.toast().say(view.Sentence(model.Explain(reply.Err)))
	case len(reply.Say) > 0 && (!reply.Changed || w.scene.Hint == nil): // the banner has a lost game's review
		w.toast().say(model.Join("\n", reply.Say...))
	case reply.Changed && w.note != nil:
		w.note.expire()
	}
}

func shortened(code string) model.Message {
	const longest = 120
	if len(code) > longest {
		code = code[:longest] + "…"
	}
	return model.Literal(code)
}

func (w *window) toast() *toast {
	if w.note == nil {
		w.note = newToast(w.app)
		overlay := kit.Get[*gtk.Overlay](w.glade, "overlay")
		overlay.AddOverlay(w.note.root)
		// The overlay makes room for the text at its narrowest, and that unseen column would swallow clicks.
		overlay.SetOverlayPassThrough(w.note.root, true)
	}
	return w.note
}

func (w *window) showScores() {
	dialogs.Scores(w.ApplicationWindow, w.app.controller, w.app.controller.Games(), w.scene)
}

func (w *window) showLevels() {
	if collection, err := w.app.controller.Collection(); err != nil {
		w.toast().say(view.Sentence(model.Explain(err)))
	} else {
		dialogs.Levels(w.ApplicationWindow, collection, w.scene.Level, w.app.controller, w.app.painter)
	}
}

func (w *window) focusViews() { w.dock.focus() }

func (w *window) showPresent() { w.app.controller.ShowHistory(w.scene.History.Cursor) }

// restyle reads the darkness off the theme's own colour: the settings miss GTK_THEME=Adwaita:dark.
func (w *window) restyle() {
	style := art.Style{Look: art.LookFor(w.scene.Game, w.scene.Preferences.Look)}
	if background, found := kit.Must(w.GetStyleContext()).LookupColor("theme_bg_color"); found {
		style.Dark = art.RGB(background.GetRed(), background.GetGreen(), background.GetBlue()).IsDark()
	}
	if w.scene.Game.ID != "" {
		w.app.painter.Style = style
		kit.SetClass(w, "classic", style.Look == view.ClassicLook)
		w.QueueDraw()
	}
}

// makeRoom grows the window until its views are comfortable, but not past the screen.
func (w *window) makeRoom(wanted panes.Extent) {
	const leastWidth, roomier, sides, countersAndBanner, headerBar = 560, 110, 24, 190, 60
	screen := kit.Must(kit.Must(gdk.DisplayGetDefault()).GetMonitor(0)).GetWorkarea()
	width, height := min(max(wanted.Width+sides, leastWidth), screen.GetWidth()), min(wanted.Height+countersAndBanner, screen.GetHeight()-headerBar)
	if !w.GetVisible() {
		w.SetDefaultSize(width, min(max(height, leastWidth+roomier), screen.GetHeight()-headerBar))
	} else if nowWidth, nowHeight := w.GetSize(); !w.IsMaximized() && (width > nowWidth || height > nowHeight) {
		w.Resize(max(width, nowWidth), max(height, nowHeight))
	}
}

func (w *window) onKeyPress(_ *gtk.ApplicationWindow, event *gdk.Event) bool {
	code := gdk.EventKeyNewFromEvent(event).HardwareKeyCode()
	w.keyHeld, w.keyDown = code == w.keyDown, code
	return kit.OfferToText(w, event)
}

func (w *window) onKeyRelease(_ *gtk.ApplicationWindow, event *gdk.Event) bool {
	if gdk.EventKeyNewFromEvent(event).HardwareKeyCode() == w.keyDown {
		w.keyDown = 0
	}
	return gdk.GDK_EVENT_PROPAGATE
}

func (w *window) onDrop(_ *gtk.ApplicationWindow, _ *gdk.DragContext, _, _ int, data *gtk.SelectionData) {
	if dropped := strings.Fields(string(data.GetData())); len(dropped) > 0 { // the binding's GetURIs crashes
		if address, err := url.Parse(dropped[0]); err == nil && address.Scheme == "file" {
			w.app.controller.Open(address.Path)
			return
		}
	}
	w.toast().say(model.Text("Only a file on this computer can be opened."))
}

func (w *window) onDestroy() {
	w.stop()
	w.stop = nil
	w.dock.closeAll()
	w.actions.close()
	if w.note != nil {
		w.note.expire()
	}
	w.app.forget(w)
}
