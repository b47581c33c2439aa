//go:build cgo

package dialogs

import (
	"fmt"
	"slices"

	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

// storedGames lists the solutions and snapshots of the present level, and opens the one
// that is chosen. It deletes games only when it closes, so that a slip can be undone until then.
type storedGames struct {
	dialog
	player view.Player
	stored view.StoredGames

	games   []view.StoredGame
	deleted []view.StoredGame
}

// Solutions opens the list of a level's solutions and snapshots.
func Solutions(parent gtk.IWindow, controller view.Controller, scene view.Scene) {
	d := &storedGames{player: controller.Player, stored: controller.Stored}
	d.build("solutions", kit.Handlers{
		"on_activated": func(_ *gtk.ListBox, row *gtk.ListBoxRow) { d.open(d.games[row.GetIndex()]) },
		"on_keep":      d.keep,
		"on_destroy":   d.delete,
	})
	kit.Get[*gtk.HeaderBar](d.Glade, "header").SetSubtitle(view.Translate(scene.Difficulty))
	kit.Get[*gtk.Box](d.Glade, "keeping").SetSensitive(scene.Can("snapshot"))
	kit.Get[*gtk.Entry](d.Glade, "name").SetMaxLength(view.LongestStoredName)
	d.fill(0)
	d.present(parent)
}

// fill lists the games afresh, and gives the focus to one of them.
func (d *storedGames) fill(focused int) {
	list := kit.Get[*gtk.ListBox](d.Glade, "list")
	kit.Clear(&list.Container)
	d.games = d.stored.List()
	for _, game := range d.games {
		list.Add(d.newRow(game))
	}
	if row := list.GetRowAtIndex(min(focused, len(d.games)-1)); row != nil {
		row.GrabFocus()
	}
}

func (d *storedGames) newRow(game view.StoredGame) *gtk.ListBoxRow {
	var glade kit.Glade
	entry := func() *gtk.Entry { return kit.Get[*gtk.Entry](glade, "entry") }
	rename := func() {
		at, name := kit.Get[*gtk.ListBoxRow](glade, "row").GetIndex(), kit.Must(entry().GetText())
		d.act("rename", game, name)
		d.fill(at)
	}
	glade = kit.Build("stored_game", kit.Handlers{
		"on_named": rename,
		"on_rename": func() {
			if entry().GetVisible() {
				rename()
				return
			}
			kit.Get[*gtk.Label](glade, "name").Hide()
			entry().SetMaxLength(view.LongestStoredName)
			entry().SetText(game.Name)
			entry().Show()
			entry().GrabFocus()
		},
		"on_delete": func() {
			if slices.ContainsFunc(d.deleted, game.Is) {
				d.deleted = slices.DeleteFunc(d.deleted, game.Is)
			} else {
				d.deleted = append(d.deleted, game)
			}
			d.showRow(glade, game)
		},
	})
	d.showRow(glade, game)
	return kit.Get[*gtk.ListBoxRow](glade, "row")
}

func (d *storedGames) showRow(glade kit.Glade, game view.StoredGame) {
	isDeleted := slices.ContainsFunc(d.deleted, game.Is)
	detail, action, icon := game.Detail(), model.Text("Delete"), "user-trash-symbolic"
	if isDeleted {
		detail, action, icon = model.Text("Deleted"), model.Text("Undo"), "edit-undo-symbolic"
	}
	kit.SetText(kit.Get[*gtk.Label](glade, "name"), game.Title())
	kit.SetText(kit.Get[*gtk.Label](glade, "detail"), detail)
	kit.Get[*gtk.Box](glade, "about").SetSensitive(!isDeleted && game.Fault == nil)
	kit.Get[*gtk.Image](glade, "delete_icon").SetFromIconName(icon, gtk.ICON_SIZE_BUTTON)

	rename, remove := kit.Get[*gtk.Button](glade, "rename"), kit.Get[*gtk.Button](glade, "delete")
	rename.SetVisible(!game.InFile && !isDeleted)
	remove.SetVisible(!game.InFile)
	remove.SetTooltipText(view.Translate(action))
	kit.SetAccessibleName(rename, view.Translate(model.Join(": ", model.Text("Rename"), game.Title())))
	kit.SetAccessibleName(remove, view.Translate(model.Join(": ", action, game.Title())))
	kit.SetAccessibleName(kit.Get[*gtk.ListBoxRow](glade, "row"),
		view.Translate(model.Join(" · ", game.Title(), detail)))
}

// act types a command with the number that a game has now.
func (d *storedGames) act(command model.Verb, game view.StoredGame, argument string) {
	if at := slices.IndexFunc(d.stored.List(), game.Is); at >= 0 {
		d.player.Type(fmt.Sprintf("%s %d %s", command, at+1, argument))
	}
}

func (d *storedGames) keep() {
	name := kit.Get[*gtk.Entry](d.Glade, "name")
	d.player.Type("snapshot " + kit.Must(name.GetText()))
	name.SetText("")
	d.fill(len(d.games))
}

func (d *storedGames) open(game view.StoredGame) {
	if game.Fault == nil && !slices.ContainsFunc(d.deleted, game.Is) {
		d.close()
		d.act("solutions", game, "")
	}
}

func (d *storedGames) delete() {
	for _, game := range d.deleted {
		d.act("delete", game, "")
	}
}
