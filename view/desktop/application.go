//go:build cgo

package desktop

import (
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/gotk3/gotk3/glib"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/dialogs"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/desktop/internal/pointer"
	"doubloon/view/desktop/internal/sound"
)

const applicationID = "games.Doubloon"

// GTK must be called from the thread that the program started on.
func init() { runtime.LockOSThread() }

// application is the GtkApplication. It gives the controller GTK's main loop
// to run on, and owns the windows and the painter that they share.
type application struct {
	gtk          *gtk.Application
	controller   view.Controller
	version      string
	painter      *art.Painter
	speaker      *sound.Speaker
	lastInput    pointer.LastInput
	windows      []*window
	warnings     []model.Message // that came before there was a window
	theme        *theme
	autoPause    autoPause
	usePreloaded func()
}

// Open connects to the display.
func Open() (view.FrontEnd, error) {
	// By default the collector frees GTK objects on its own thread, which crashes.
	glib.FinalizerStrategy = func(finalize glib.Finalizer) { glib.IdleAdd(func() { finalize() }) }
	glib.SetPrgname("doubloon")
	glib.SetApplicationName("Doubloon")
	kit.SetLocale(view.Language())
	// Nothing here uses OpenGL, and GDK's probing of the drivers can cost 50 MB.
	if _, set := os.LookupEnv("GDK_GL"); !set && os.Setenv("GDK_GL", "disable") == nil {
		defer os.Unsetenv("GDK_GL") // a browser opened from About should not inherit it
	}
	usePreloaded := kit.Preload("window", "counters", "counter", "palette", "banner", "pane", "buttons", "cell")
	if gtk.InitCheck(nil) != nil {
		return nil, model.Error("there is no display")
	}
	if kit.OnWayland() { // GTK sends this as the app ID, by which the desktop finds the desktop file
		glib.SetPrgname(applicationID)
	}
	// Each launch is a copy of its own, with its own game and flags.
	a := &application{gtk: kit.Must(gtk.ApplicationNew(applicationID, glib.APPLICATION_NON_UNIQUE))}
	a.painter, a.theme, a.usePreloaded = art.NewPainter(), newTheme(), usePreloaded
	return a, nil
}

func (a *application) Run(controller view.Controller, launch view.Launch) error {
	a.controller, a.version = controller, launch.Version
	var refused error
	size := controller.Preferences.WindowSize()
	a.gtk.Connect("activate", func() {
		a.prepare()
		first := a.openWindow(launch.Views, &size)
		if len(a.warnings) > 0 {
			a.Warn(model.Join("\n", a.warnings...))
		}
		if launch.Problem != nil {
			dialogs.BrokenConfig(first.ApplicationWindow, launch.Problem, func() {
				refused = launch.Problem
				a.Quit()
			})
		}
	})
	a.usePreloaded()
	a.gtk.Run(nil)
	controller.Preferences.KeepWindowSize(size)
	return refused
}

func (a *application) ReportFailure(cause error) {
	a.gtk.Connect("activate", func() { a.gtk.AddWindow(dialogs.Failure(cause)) })
	a.usePreloaded()
	a.gtk.Run(nil)
}

func (a *application) prepare() {
	a.autoPause.app = a
	a.speaker = sound.NewSpeaker(a.Post, sound.Pulse)
	a.theme.loadStyle()
	a.lastInput.Changed = func() {
		for _, w := range a.windows {
			w.dock.box.QueueDraw()
		}
	}
	for action, keys := range accelerators(a.controller.Games) {
		a.gtk.SetAccelsForAction("win."+string(action), keys)
	}
}

// openWindow keeps size up to date with what the player makes of the window.
func (a *application) openWindow(views []model.ViewName, size *view.WindowSize) *window {
	opened := newWindow(a, views, size)
	a.windows = append(a.windows, opened)
	opened.open()
	return opened
}

func (a *application) openInNewWindow(name model.ViewName) {
	a.openWindow([]model.ViewName{name}, &view.WindowSize{})
}

func (a *application) removeWindow(closed *window) {
	a.windows = slices.DeleteFunc(a.windows, func(w *window) bool { return w == closed })
	if len(a.windows) > 0 {
		a.autoPause.checkSoon()
	}
}

// activeWindow is where messages go: the window with the keyboard, or else the oldest.
func (a *application) activeWindow() *window {
	return a.windows[max(0, slices.IndexFunc(a.windows, func(w *window) bool { return w.IsActive() }))]
}

func (a *application) Post(task func()) { glib.IdleAddPriority(glib.PRIORITY_DEFAULT_IDLE, task) }

func (a *application) After(delay time.Duration, task func()) (cancel func()) {
	// Rounded up, so that a clock never ticks just short of its second.
	source := glib.TimeoutAddPriority(uint((delay+time.Millisecond-1)/time.Millisecond),
		glib.PRIORITY_DEFAULT_IDLE, task)
	return func() { glib.SourceRemove(source) }
}

func (a *application) Warn(warning model.Message) {
	a.Post(func() {
		if len(a.windows) == 0 {
			a.warnings = append(a.warnings, warning)
		} else {
			a.activeWindow().toast().warn(view.Sentence(warning))
		}
	})
}

func (a *application) Quit() { a.gtk.Quit() }
