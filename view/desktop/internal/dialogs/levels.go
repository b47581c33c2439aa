//go:build cgo

package dialogs

import (
	"fmt"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"
	"github.com/mattn/go-runewidth"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/internal/narration"
)

const longestNotes = 20_000 // a label lays all its text out at once

// pageSize is how many rows and columns of levels the screen has room for.
func pageSize() model.Size {
	const cardWidth, cardHeight, besideCards, belowCards = 148, 133, 20, 58
	width, height := kit.RoomOnScreen()
	return model.Size{
		Rows: min(max((height-belowCards)/cardHeight, 1), 4), Columns: min(max((width-besideCards)/cardWidth, 1), 5),
	}
}

// levelPicker shows a collection a page at a time, and plays the level that is
// chosen. Only the page's levels are set out, so any collection opens at once.
type levelPicker struct {
	dialog
	collection view.LevelList
	player     view.Player
	painter    *art.Painter
	current    int // the level being played
	page       model.Size
	first      int           // of the page
	cards      []*gtk.Button // of the page
	number     *gtk.SpinButton
}

// Levels lets the player choose a level. It starts at the one being played.
func Levels(parent gtk.IWindow, collection view.LevelList, current int, player view.Player, painter *art.Painter) {
	p := &levelPicker{collection: collection, player: player, painter: painter, current: current, page: pageSize()}
	p.build("levels", kit.Handlers{
		"on_earlier":   func() { p.turnPages(-1) },
		"on_later":     func() { p.turnPages(1) },
		"on_number":    func() { p.showPageOf(p.number.GetValueAsInt()) },
		"on_play":      func() { p.play(p.number.GetValueAsInt()) },
		"on_key_press": p.onKeyPress,
		"on_scroll":    p.onScroll,
	})
	header := kit.Get[*gtk.HeaderBar](p.Glade, "header")
	header.SetSubtitle(view.Translate(collection.Progress()))
	if collection.Title != "" {
		header.SetTitle(view.Translate(model.Literal(collection.Title)))
	}
	about := model.JoinPresent("\n\n", narration.Byline(collection.Author),
		model.Literal(runewidth.Truncate(collection.Notes, longestNotes, "…")))
	kit.SetText(p.label("notes"), about)
	room, _ := kit.RoomOnScreen()
	kit.Get[*gtk.ScrolledWindow](p.Glade, "notes_scroller").SetSizeRequest(min(600, room-40), -1)
	kit.Get[*gtk.MenuButton](p.Glade, "about").SetVisible(!about.IsZero())
	p.number = kit.Get[*gtk.SpinButton](p.Glade, "number")
	p.number.SetRange(1, float64(collection.Count))
	p.goTo(current)
	p.present(parent)
}

func (p *levelPicker) goTo(number int) {
	number = min(max(number, 1), p.collection.Count)
	p.number.SetValue(float64(number))
	p.showPageOf(number)
	p.cards[number-p.first].GrabFocus()
}

func (p *levelPicker) turnPages(pages int) {
	if first := p.first + pages*p.page.Cells(); first >= 1 && first <= p.collection.Count {
		p.goTo(first)
	}
}

func (p *levelPicker) showPageOf(number int) {
	first := (number-1)/p.page.Cells()*p.page.Cells() + 1
	if first == p.first {
		return
	}
	last := min(first+p.page.Cells()-1, p.collection.Count)
	grid := kit.Get[*gtk.Grid](p.Glade, "levels")
	kit.Clear(&grid.Container)
	p.first, p.cards = first, nil
	for i := range last - first + 1 {
		p.cards = append(p.cards, p.card(first+i))
		grid.Attach(p.cards[i], i%p.page.Columns, i/p.page.Columns, 1, 1)
	}
	kit.SetText(p.label("page"),
		model.Text("{0}–{1} of {2}", model.Int(first), model.Int(last), model.Int(p.collection.Count)))
	kit.Get[*gtk.Button](p.Glade, "earlier").SetSensitive(first > 1)
	kit.Get[*gtk.Button](p.Glade, "later").SetSensitive(last < p.collection.Count)
}

// card is a level's button. That of a bad level stays sensitive, so that its cause can be read out.
func (p *levelPicker) card(number int) *gtk.Button {
	level := p.collection.Level(number)
	glade := kit.Build("level", kit.Handlers{
		"on_clicked":      func() { p.play(number) },
		"on_draw_preview": func(area *gtk.DrawingArea, cr *cairo.Context) { p.drawPreview(area, cr, level) },
	})
	button, caption := kit.Get[*gtk.Button](glade, "level"), view.Translate(level.Caption())
	kit.SetText(kit.Get[*gtk.Label](glade, "name"), level.Name)
	kit.ShowText(kit.Get[*gtk.Label](glade, "records"), recordsOf(level))
	kit.ShowProblem(kit.Get[*gtk.Label](glade, "fault"), level.Fault)
	kit.Get[*gtk.DrawingArea](glade, "preview").SetVisible(level.Fault == nil)
	kit.SetClass(button, "current", number == p.current)
	kit.SetAccessibleName(button, caption)
	button.SetTooltipText(tooltip(level.Caption(), view.Figures(level.Records, ", "),
		narration.Byline(level.Author), model.Literal(level.Notes)))
	return button
}

// recordsOf is a level's records as Sokoban players write them: "33 / 8".
func recordsOf(level view.LevelCard) model.Message {
	var values []model.Message
	for _, record := range level.Records {
		values = append(values, record.Value())
	}
	return model.Join(" / ", values...)
}

func (p *levelPicker) drawPreview(area *gtk.DrawingArea, cr *cairo.Context, level view.LevelCard) {
	const badge = 26
	room := art.Rectangle{Width: float64(area.GetAllocatedWidth()), Height: float64(area.GetAllocatedHeight())}
	p.painter.DrawMiniature(cr, level.Preview, room, area.GetScaleFactor())
	if level.Solved {
		p.painter.Draw(cr, art.Of("solved"),
			art.Square{X: room.Width - badge, Size: badge, Scale: area.GetScaleFactor()})
	}
}

func (p *levelPicker) play(number int) {
	if p.collection.Level(number).Fault != nil {
		p.goTo(number)
		return
	}
	p.close()
	p.player.Type(fmt.Sprint("level ", number))
}

func (p *levelPicker) onKeyPress(event *gdk.Event) bool {
	pages := map[uint]int{gdk.KEY_Page_Up: -1, gdk.KEY_Page_Down: 1}[gdk.EventKeyNewFromEvent(event).KeyVal()]
	if pages != 0 {
		p.turnPages(pages)
	}
	return pages != 0
}

func (p *levelPicker) onScroll(event *gdk.Event) bool {
	pages := map[gdk.ScrollDirection]int{
		gdk.SCROLL_UP: -1, gdk.SCROLL_DOWN: 1,
	}[gdk.EventScrollNewFromEvent(event).Direction()]
	if pages != 0 {
		p.turnPages(pages)
	}
	return gdk.GDK_EVENT_STOP
}
