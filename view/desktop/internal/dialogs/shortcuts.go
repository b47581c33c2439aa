//go:build cgo

package dialogs

import (
	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

// Shortcuts lists the keys, as the player has bound them. Its window is built
// once and then hidden, because GTK never frees one. The zero value is ready.
type Shortcuts struct {
	glade  kit.Glade
	window *gtk.Window
}

// Show opens the window.
func (s *Shortcuts) Show(parent gtk.IWindow, keys view.Keys) {
	if s.window == nil {
		s.build()
	}
	for id, key := range map[string]view.KeyName{"key_primary": keys.Primary, "key_secondary": keys.Secondary, "key_middle": keys.Middle} {
		if value, _ := gtk.AcceleratorParse(string(key)); value != 0 {
			kit.Check(kit.Get[*gtk.ShortcutsShortcut](s.glade, id).SetProperty("accelerator", string(key)))
		}
	}
	s.window.SetTransientFor(parent)
	s.window.Present()
}

func (s *Shortcuts) build() {
	s.glade = kit.Build("shortcuts", kit.Handlers{"on_close": func() bool {
		s.window.Hide()
		return gdk.GDK_EVENT_STOP
	}})
	s.window = kit.Get[gtk.IWindow](s.glade, "dialog").ToWindow()
	// GTK leaves this window and its search button without names.
	kit.SetAccessibleName(s.window, view.Translate(model.Text("Keyboard shortcuts")))
	kit.Must(s.window.GetTitlebar()).(*gtk.HeaderBar).GetChildren().Foreach(func(button any) {
		kit.SetAccessibleName(button.(*gtk.Widget), view.Translate(model.Text("Search")))
	})
}
