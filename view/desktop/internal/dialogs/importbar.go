//go:build cgo

package dialogs

import (
	"path/filepath"

	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

// importBar is the line of a dialog that shows how an import is getting on, and how it ended.
type importBar struct {
	glade      kit.Glade
	controller view.Controller
	finished   func()
	stop       func() // nil unless an import is under way
}

func (b *importBar) addHandlers(handlers kit.Handlers) {
	handlers["on_stop_import"] = b.cancel
	handlers["on_destroy"] = func() {
		b.finished = func() {}
		b.cancel()
	}
}

func (b *importBar) askForFolder(title model.Message) {
	parent := kit.Get[*gtk.Window](b.glade, "dialog")
	chooser := newChooser(parent, title, model.Text("_Import"), gtk.FILE_CHOOSER_ACTION_SELECT_FOLDER)
	// Without a folder it opens on the recent files, where Ctrl+L makes GTK complain.
	chooser.SetCurrentFolder(filepath.Dir(b.controller.Saves.SavePath()))
	chooseSeveral(chooser, b.start)
}

func (b *importBar) start(paths ...string) {
	b.controller.Player.Cancel() // so that the next reply is the import's
	b.stop = b.controller.Player.Attach(b)
	kit.Get[*gtk.Box](b.glade, "importing").Show()
	b.showRunning(true)
	b.controller.Library.Import(paths...)
}

func (b *importBar) cancel() {
	if b.stop != nil {
		b.controller.Player.Cancel()
	}
}

// Show implements [view.View].
func (b *importBar) Show(scene view.Scene) {
	status := kit.Get[*gtk.Label](b.glade, "import_status")
	if scene.Reply == nil {
		kit.SetText(status, scene.Working)
		return
	}
	b.stop()
	b.stop = nil
	b.showRunning(false)
	kit.SetText(status, model.Join("\n", scene.Reply.Say...))
	if scene.Reply.Err != nil {
		kit.ShowProblem(status, scene.Reply.Err)
	}
	b.finished()
}

func (b *importBar) showRunning(running bool) {
	kit.Get[*gtk.Button](b.glade, "stop_import").SetVisible(running)
	kit.Get[gtk.IWidget](b.glade, "import").ToWidget().SetSensitive(!running)
}
