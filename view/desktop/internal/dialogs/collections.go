//go:build cgo

package dialogs

import (
	"slices"
	"strings"

	"github.com/gotk3/gotk3/gtk"
	"github.com/mattn/go-runewidth"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/internal/narration"
)

// mostInNewGame is how many collections New Game lists. The library has them all.
const mostInNewGame = 10

// collectionList is the part of New Game that offers the collections that were last played.
type collectionList struct {
	glade      kit.Glade
	controller view.Controller
	game       model.GameID
	listed     view.Collections
}

// newCollectionList is nil for a game that has no collection to list and no editor. It calls
// leave before it starts a game.
func newCollectionList(
	parent gtk.IWindow, controller view.Controller, scene view.Scene, withCampaign bool, leave func(),
) *gtk.Box {
	l := &collectionList{controller: controller, game: scene.Game.ID, listed: controller.Levels.Opened(scene.Game.ID)}
	if len(l.listed) == 0 && !scene.Can("edit") {
		return nil
	}
	l.listed = l.listed[:min(len(l.listed), mostInNewGame)]
	l.glade = kit.Build("collections", kit.Handlers{
		"on_activated": func(_ *gtk.ListBox, row *gtk.ListBoxRow) {
			path := l.listed[row.GetIndex()].Path
			leave()
			controller.Library.Open(path)
		},
		"on_library": func() {
			leave()
			Library(parent, controller, scene.Game.ID)
		},
		"on_campaign": func() {
			leave()
			controller.Player.Type("campaign")
		},
		"on_draw": func() {
			leave()
			controller.Player.Type("edit new")
		},
	})
	for _, collection := range l.listed {
		kit.Get[*gtk.ListBox](l.glade, "list").Add(l.row(collection))
	}
	kit.Get[*gtk.Button](l.glade, "campaign").SetVisible(withCampaign)
	draw := kit.Get[*gtk.Button](l.glade, "draw")
	draw.SetLabel(view.Translate(scene.Game.DrawLabel))
	draw.SetVisible(scene.Can("edit"))
	kit.Get[*gtk.ScrolledWindow](l.glade, "scroller").SetVisible(len(l.listed) > 0)
	return kit.Get[*gtk.Box](l.glade, "section")
}

func (l *collectionList) row(collection view.OpenedCollection) (row *gtk.ListBoxRow) {
	row = collectionRow(collection, func() {
		l.controller.Levels.Forget(l.game, collection.Path)
		l.listed = slices.Delete(l.listed, row.GetIndex(), row.GetIndex()+1)
		row.Destroy()
		kit.Get[*gtk.ScrolledWindow](l.glade, "scroller").SetVisible(len(l.listed) > 0)
	})
	return row
}

func collectionRow(collection view.OpenedCollection, forget func()) *gtk.ListBoxRow {
	glade := kit.Build("collection", kit.Handlers{"on_forget": forget})
	notes := model.Literal(strings.Join(strings.Fields(lastParagraph(collection.Notes)), " "))
	if collection.Missing {
		notes = model.Text("Its file is no longer at {0}", model.Literal(collection.Path))
	}
	kit.SetText(kit.Get[*gtk.Label](glade, "name"), collection.Name())
	kit.ShowText(kit.Get[*gtk.Label](glade, "author"), narration.Byline(collection.Author))
	kit.ShowText(kit.Get[*gtk.Label](glade, "notes"), notes)
	kit.SetText(kit.Get[*gtk.Label](glade, "progress"), collection.Progress())
	kit.Get[*gtk.ProgressBar](glade, "bar").SetFraction(float64(collection.Solved) / float64(collection.Count))
	row := kit.Get[*gtk.ListBoxRow](glade, "row")
	row.SetTooltipText(tooltip(model.Literal(collection.Notes), model.Literal(collection.Path)))
	kit.SetAccessibleName(row, view.Translate(view.Match{OpenedCollection: &collection}.Caption()))
	return row
}

// lastParagraph is the likeliest to describe a collection: addresses and copyright come first.
func lastParagraph(notes string) string {
	paragraphs := strings.Split(notes, "\n\n")
	return paragraphs[len(paragraphs)-1]
}

// tooltip is the parts that are present, cut short so that it fits a screen.
func tooltip(parts ...model.Message) string {
	const longest, mostLines = 1200, 24
	lines := strings.Split(runewidth.Truncate(view.Translate(model.JoinPresent("\n", parts...)), longest, "…"), "\n")
	return strings.Join(lines[:min(len(lines), mostLines)], "\n")
}
