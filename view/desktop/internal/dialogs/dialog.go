//go:build cgo

// Package dialogs holds the windows that ask the player something. Each takes
// the small part of the controller that it needs, and none blocks the main loop.
package dialogs

import (
	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

// dialog is a window from a Glade file that Escape and a Cancel button close.
type dialog struct {
	kit.Glade
	window *gtk.Window
}

func (d *dialog) build(name string, handlers kit.Handlers) {
	handlers["on_cancel"] = d.close
	d.Glade = kit.Build(name, handlers)
	d.window = kit.Get[gtk.IWindow](d.Glade, "dialog").ToWindow()
	d.window.Connect("destroy", kit.CollectSoon)
	kit.OnEvent(d.window, "key-press-event", func(event *gdk.Event) bool {
		escape := gdk.EventKeyNewFromEvent(event).KeyVal() == gdk.KEY_Escape
		if escape {
			d.close()
		}
		return escape
	})
}

func (d *dialog) present(parent gtk.IWindow) {
	d.fit()
	d.window.SetTransientFor(parent)
	d.window.Present()
}

func (d *dialog) close() { d.window.Destroy() }

func (d *dialog) label(id string) *gtk.Label { return kit.Get[*gtk.Label](d.Glade, id) }

// About says what the program is.
func About(parent gtk.IWindow, version string) {
	var d dialog
	d.build("about", kit.Handlers{"on_response": d.close})
	about := kit.Get[*gtk.AboutDialog](d.Glade, "dialog")
	about.SetVersion(version)
	about.SetLogo(art.Picture("coin", 128))
	d.present(parent)
}

// BrokenConfig says what is wrong with the config, and offers to go on with the defaults.
func BrokenConfig(parent gtk.IWindow, problem error, quit func()) {
	var d dialog
	d.build("broken_config", kit.Handlers{"on_response": func(_ *gtk.MessageDialog, response int) {
		d.close()
		if gtk.ResponseType(response) == gtk.RESPONSE_CANCEL {
			quit()
		}
	}})
	explanation := model.Join("\n\n", view.Sentence(model.Explain(problem)),
		model.Text("The file will be left as it is."))
	kit.Check(d.window.SetProperty("secondary-text", view.Translate(explanation)))
	d.present(parent)
}

// Failure says why the program could not start a game. It is the only window there will be.
func Failure(cause error) *gtk.Window {
	var d dialog
	d.build("failure", kit.Handlers{"on_response": d.close})
	kit.Check(d.window.SetProperty("secondary-text", view.Translate(view.Sentence(model.Explain(cause)))))
	d.fit()
	d.window.Present()
	return d.window
}

// EnterCode asks for a share code and plays it.
func EnterCode(parent gtk.IWindow, library view.Library) {
	var d dialog
	d.build("code", kit.Handlers{"on_play": func() {
		code := kit.Must(kit.Get[*gtk.Entry](d.Glade, "code").GetText())
		d.close()
		library.Paste(code)
	}})
	d.present(parent)
}
