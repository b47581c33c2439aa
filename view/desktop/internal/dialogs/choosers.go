//go:build cgo

package dialogs

import (
	"path/filepath"
	"strings"
	"unicode"

	"github.com/gotk3/gotk3/glib"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

// Open asks for a file and plays it.
func Open(parent gtk.IWindow, controller view.Controller) {
	chooser := newChooser(parent, model.Text("Open"), model.Text("_Open"), gtk.FILE_CHOOSER_ACTION_OPEN)
	chooser.SetCurrentFolder(filepath.Dir(controller.Saves.SavePath()))
	readable, _ := controller.Saves.FileTypes()
	all := view.FileType{Name: model.Text("Everything that Doubloon opens")}
	for _, fileType := range readable {
		all.Extensions = append(all.Extensions, fileType.Extensions...)
	}
	for _, fileType := range append([]view.FileType{all},
		append(readable, view.FileType{Name: model.Text("All files"), Extensions: []string{""}})...) {
		chooser.AddFilter(filterFor(fileType))
	}
	choose(chooser, controller.Library.Open)
}

// SaveAs asks where to save the game, and saves it.
func SaveAs(parent gtk.IWindow, saves view.Saves) {
	askWhere(parent, model.Text("Save As"), saves.SavePath(), saves.SaveAs)
}

// Export asks where to write the game for another program, and writes it.
func Export(parent gtk.IWindow, saves view.Saves, fileType view.FileType) {
	askWhere(parent, model.Text("Export"), saves.ExportPath(fileType), func(path string) {
		saves.Export(fileType, path)
	})
}

// Collect asks for a collection, new or existing, and adds the level in the editor to it.
// Nothing is replaced, so nothing is confirmed.
func Collect(parent gtk.IWindow, controller view.Controller) {
	fileType, suggested := controller.Editing.CollectionType(), controller.Editing.CollectionPath()
	if suggested == "" {
		name := view.Translate(model.Text("My Levels")) + fileType.Extensions[0]
		suggested = filepath.Join(filepath.Dir(controller.Saves.SavePath()), name)
	}
	chooser := newChooser(parent, model.Text("Save into a Collection"),
		model.Text("_Save"), gtk.FILE_CHOOSER_ACTION_SAVE)
	chooser.AddFilter(filterFor(fileType))
	chooser.SetCurrentFolder(filepath.Dir(suggested))
	chooser.SetCurrentName(strings.ToValidUTF8(filepath.Base(suggested), "_"))
	choose(chooser, controller.Editing.Collect)
}

func askWhere(parent gtk.IWindow, title model.Message, suggested string, write func(path string)) {
	chooser := newChooser(parent, title, model.Text("_Save"), gtk.FILE_CHOOSER_ACTION_SAVE)
	chooser.SetDoOverwriteConfirmation(true)
	chooser.SetCurrentFolder(filepath.Dir(suggested))
	chooser.SetCurrentName(strings.ToValidUTF8(filepath.Base(suggested), "_"))
	choose(chooser, write)
}

func newChooser(
	parent gtk.IWindow, title, accept model.Message, action gtk.FileChooserAction,
) *gtk.FileChooserNativeDialog {
	return kit.Adopt(gtk.FileChooserNativeDialogNew(view.Translate(title), parent,
		action, view.Translate(accept), view.Translate(model.Text("_Cancel"))))
}

func choose(chooser *gtk.FileChooserNativeDialog, use func(path string)) {
	chooseSeveral(chooser, func(paths ...string) { use(paths[0]) })
}

func chooseSeveral(chooser *gtk.FileChooserNativeDialog, use func(paths ...string)) {
	chooser.SetModal(true)
	var handler glib.SignalHandle
	handler = chooser.Connect("response", func(_ any, response int) {
		paths, _ := chooser.GetFilenames() // without any, nothing was chosen
		chooser.HandlerDisconnect(handler) // the handler is all that keeps the chooser alive
		kit.CollectSoon()
		chooser.Destroy()
		if gtk.ResponseType(response) == gtk.RESPONSE_ACCEPT && len(paths) > 0 {
			use(paths...)
		}
	})
	chooser.Show()
}

// filterFor matches extensions in any letter case, which GTK's patterns do not.
func filterFor(fileType view.FileType) *gtk.FileFilter {
	filter := kit.Must(gtk.FileFilterNew())
	filter.SetName(view.Translate(fileType.Name))
	for _, extension := range fileType.Extensions {
		var pattern strings.Builder
		for _, letter := range extension {
			pattern.WriteString(string([]rune{'[', letter, unicode.ToUpper(letter), ']'}))
		}
		filter.AddPattern("*" + pattern.String())
	}
	return filter
}
