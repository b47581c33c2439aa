//go:build cgo

package dialogs

import (
	"slices"

	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

// libraryPage is how many rows are built at a time, so that a search answers at once.
const libraryPage = 30

// library lists a game's collections, searches them and their levels, and takes in more.
type library struct {
	dialog
	controller view.Controller
	game       model.GameID
	importing  importBar
	listing    *errand
	list       *gtk.ListBox

	collections view.Collections
	found       []view.Match
	rows        int // built so far
}

// Library opens the list of a game's collections.
func Library(parent gtk.IWindow, controller view.Controller, game model.GameID) {
	d := &library{controller: controller, game: game}
	handlers := kit.Handlers{
		"on_activated":  func(_ *gtk.ListBox, row *gtk.ListBoxRow) { d.open(row.GetIndex()) },
		"on_open_first": func() { d.open(0) },
		"on_search":     d.search,
		"on_edge":       d.addRows,
		"on_add_files":  d.askForFiles,
		"on_add_folder": func() { d.importing.askForFolder(model.Text("Add a Folder to the Library")) },
	}
	d.importing.addHandlers(handlers)
	d.build("library", handlers)
	d.importing = importBar{glade: d.Glade, controller: controller, finished: d.reload}
	d.list = kit.Get[*gtk.ListBox](d.Glade, "list")
	d.listing = d.newErrand()
	d.reload()
	kit.Get[*gtk.SearchEntry](d.Glade, "search").GrabFocus()
	d.present(parent)
}

func (d *library) reload() {
	d.listing.run(func() func() {
		collections := d.controller.Levels.Opened(d.game)
		return func() {
			d.collections = collections
			d.search()
		}
	})
}

func (d *library) search() {
	query := kit.Must(kit.Get[*gtk.SearchEntry](d.Glade, "search").GetText())
	order := view.Order(kit.Get[*gtk.ComboBoxText](d.Glade, "order").GetActiveID())
	d.found, d.rows = d.collections.Search(query, order), 0
	kit.Clear(&d.list.Container)
	d.addRows()
	d.showTotals()
}

func (d *library) showTotals() {
	var all view.LevelList
	for _, collection := range d.collections {
		all.Count, all.Solved = all.Count+collection.Count, all.Solved+collection.Solved
	}
	totals := model.Join(", ", model.Plural(len(d.collections), "{0} collection", "{0} collections"), all.Progress())
	empty := model.Text("Nothing was found in the library.")
	if len(d.collections) == 0 {
		totals, empty = model.Message{}, model.Text("Add files of levels, a folder of them or a .zip file.")
	}
	kit.Get[*gtk.HeaderBar](d.Glade, "header").SetSubtitle(view.Translate(totals))
	kit.SetText(d.label("empty"), empty)
}

func (d *library) addRows() {
	for end := min(d.rows+libraryPage, len(d.found)); d.rows < end; d.rows++ {
		row := d.newRow(d.found[d.rows])
		row.Connect("grab-focus", func() { // the keyboard may reach the last row without scrolling to the edge
			if row.GetIndex() == d.rows-1 {
				d.addRows()
			}
		})
		d.list.Add(row)
	}
}

func (d *library) newRow(match view.Match) *gtk.ListBoxRow {
	if match.Number == 0 {
		return collectionRow(*match.OpenedCollection, func() { d.forget(match.Path) })
	}
	glade := kit.Build("found_level", nil)
	kit.SetText(kit.Get[*gtk.Label](glade, "name"), match.LevelName())
	kit.SetText(kit.Get[*gtk.Label](glade, "place"), match.Place())
	row := kit.Get[*gtk.ListBoxRow](glade, "row")
	kit.SetAccessibleName(row, view.Translate(match.Caption()))
	return row
}

// forget takes a collection and its levels off the list, and leaves the other rows where they are.
func (d *library) forget(path string) {
	d.controller.Levels.Forget(d.game, path)
	for at, match := range slices.Backward(d.found[:d.rows]) {
		if match.Path == path {
			d.list.GetRowAtIndex(at).Destroy()
			d.rows--
		}
	}
	d.found = slices.DeleteFunc(d.found, func(match view.Match) bool { return match.Path == path })
	d.collections = slices.DeleteFunc(slices.Clone(d.collections), func(c view.OpenedCollection) bool {
		return c.Path == path
	})
	if d.rows < libraryPage {
		d.addRows()
	}
	d.showTotals()
}

func (d *library) open(row int) {
	if row >= len(d.found) {
		return
	}
	match := d.found[row]
	d.close()
	if match.Number == 0 {
		d.controller.Library.Open(match.Path)
	} else {
		d.controller.Library.OpenLevel(match.Path, match.Number)
	}
}

func (d *library) askForFiles() {
	chooser := newChooser(d.window, model.Text("Add Files to the Library"),
		model.Text("_Import"), gtk.FILE_CHOOSER_ACTION_OPEN)
	chooser.SetSelectMultiple(true)
	chooseSeveral(chooser, d.importing.start)
}
