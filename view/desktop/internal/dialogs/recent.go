//go:build cgo

package dialogs

import (
	"time"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

// recentPage is how many rows are built at a time, so that a long list opens at once.
const recentPage = 20

// recentGames lists the games that are kept, and opens the one that is chosen. It
// deletes games only when it closes, so that a slip can be undone until then.
type recentGames struct {
	dialog
	controller view.Controller
	painter    *art.Painter
	warn       func(model.Message)
	list       *gtk.ListBox
	filter     *gtk.ComboBoxText

	games   []view.RecentGame
	shown   []view.RecentGame // those that pass the filter
	rows    int               // built so far
	deleted map[string]bool   // by path
}

// Recent opens the list of kept games.
func Recent(parent gtk.IWindow, controller view.Controller, painter *art.Painter, warn func(model.Message)) {
	d := &recentGames{controller: controller, painter: painter, warn: warn, deleted: map[string]bool{}}
	d.build("recent", kit.Handlers{
		"on_activated": func(_ *gtk.ListBox, row *gtk.ListBoxRow) { d.open(d.shown[row.GetIndex()]) },
		"on_filter":    d.applyFilter,
		"on_edge":      d.addRows,
		"on_destroy":   d.delete,
	})
	d.list, d.filter = kit.Get[*gtk.ListBox](d.Glade, "games"), kit.Get[*gtk.ComboBoxText](d.Glade, "filter")
	d.filter.Append("", view.Translate(model.Text("All Games")))
	for _, kind := range controller.Games {
		d.filter.Append(string(kind.ID), view.Translate(kind.Title))
	}
	d.newErrand().run(func() func() {
		games := controller.Kept.Recent()
		return func() {
			d.games = games
			d.filter.SetActive(0)
			if first := d.list.GetRowAtIndex(0); first != nil {
				first.GrabFocus()
			}
			d.present(parent)
		}
	})
}

func (d *recentGames) applyFilter() {
	kit.Clear(&d.list.Container)
	d.shown, d.rows = nil, 0
	for _, game := range d.games {
		if kind := model.GameID(d.filter.GetActiveID()); kind == "" || kind == game.Game.ID {
			d.shown = append(d.shown, game)
		}
	}
	d.addRows()
}

func (d *recentGames) addRows() {
	for end := min(d.rows+recentPage, len(d.shown)); d.rows < end; d.rows++ {
		d.list.Add(d.newRow(d.shown[d.rows]))
	}
}

func (d *recentGames) newRow(game view.RecentGame) *gtk.ListBoxRow {
	var glade kit.Glade
	details := game.Details()
	glade = kit.Build("recent_game", kit.Handlers{
		"on_draw_art": func(area *gtk.DrawingArea, cr *cairo.Context) {
			d.drawPicture(area, cr, game.Game.Icon, details.Picture())
		},
		"on_delete": func() {
			d.deleted[game.Path] = !d.deleted[game.Path]
			d.showRow(glade, game, details)
		},
		"on_focus": func() bool { // the keyboard may reach the last row without scrolling to the edge
			if kit.Get[*gtk.ListBoxRow](glade, "row").GetIndex() == d.rows-1 {
				d.addRows()
			}
			return false
		},
	})
	d.showRow(glade, game, details)
	return kit.Get[*gtk.ListBoxRow](glade, "row")
}

func (d *recentGames) showRow(glade kit.Glade, game view.RecentGame, details view.GameDetails) {
	when := game.Played.Format(time.DateOnly)
	if when == time.Now().Format(time.DateOnly) {
		when = game.Played.Format("15:04")
	}
	detail, action, icon, opacity := details.Progress(), model.Text("Delete"), "user-trash-symbolic", 1.0
	if d.deleted[game.Path] {
		detail, action, icon, opacity = model.Text("Deleted"), model.Text("Undo"), "edit-undo-symbolic", 0.3
	}
	kit.SetText(kit.Get[*gtk.Label](glade, "name"), details.Name)
	kit.SetText(kit.Get[*gtk.Label](glade, "detail"), detail)
	kit.SetText(kit.Get[*gtk.Label](glade, "when"), model.Literal(when))
	kit.Get[*gtk.Box](glade, "about").SetSensitive(!d.deleted[game.Path])
	kit.Get[*gtk.DrawingArea](glade, "art").SetOpacity(opacity)
	kit.Get[*gtk.Image](glade, "delete_icon").SetFromIconName(icon, gtk.ICON_SIZE_BUTTON)
	button := kit.Get[*gtk.Button](glade, "delete")
	button.SetTooltipText(view.Translate(action))
	kit.SetAccessibleName(button, view.Translate(model.Join(": ", action, details.Name)))
	kit.SetAccessibleName(kit.Get[*gtk.ListBoxRow](glade, "row"),
		view.Translate(model.Join(", ", details.Name, detail, model.Literal(when))))
}

func (d *recentGames) drawPicture(area *gtk.DrawingArea, cr *cairo.Context, icon model.Art, picture model.Frame) {
	width, height := float64(area.GetAllocatedWidth()), float64(area.GetAllocatedHeight())
	if picture.Board.Table == nil {
		d.painter.Draw(cr, art.Of(icon),
			art.Square{X: (width - height) / 2, Size: int(height), Scale: area.GetScaleFactor()})
		return
	}
	d.painter.DrawMiniature(cr, picture, art.Rectangle{Width: width, Height: height}, area.GetScaleFactor())
}

func (d *recentGames) open(game view.RecentGame) {
	if !d.deleted[game.Path] {
		d.close()
		d.controller.Library.Open(game.Path)
	}
}

func (d *recentGames) delete() {
	for _, game := range d.games {
		if d.deleted[game.Path] {
			if err := d.controller.Kept.Delete(game.Path); err != nil {
				d.warn(model.Explain(err))
			}
		}
	}
}
