//go:build cgo

package dialogs

import (
	"math"
	"strconv"
	"time"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/internal/dates"
	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

// calendar shows a month of daily levels, with a coin, the stars and the time on each day that
// is won, and plays the day chosen.
type calendar struct {
	dialog
	view.Calendar
	player  view.Player
	painter *art.Painter
	month   time.Time // its first day
	current string    // the date that has the focus
}

// Calendar lets the player choose a day. It starts on the date in play, if there is one, and otherwise on today.
func Calendar(parent gtk.IWindow, days view.Calendar, inPlay string, player view.Player, painter *art.Painter) {
	current, err := time.Parse(time.DateOnly, inPlay)
	if err != nil {
		current = days.Today
	}
	c := &calendar{
		Calendar: days, player: player, painter: painter,
		current: current.Format(time.DateOnly), month: days.Today.AddDate(0, 0, 1-days.Today.Day()),
	}
	c.build("calendar", kit.Handlers{"on_earlier": func() { c.turn(-1) }, "on_later": func() { c.turn(1) }})
	kit.Get[*gtk.HeaderBar](c.Glade, "header").SetSubtitle(view.Translate(days.Progress()))
	c.turn(12*(current.Year()-c.month.Year()) + int(current.Month()-c.month.Month()))
	c.present(parent)
}

func (c *calendar) turn(months int) {
	c.month = c.month.AddDate(0, months, 0)
	kit.SetText(c.label("month"), dates.MonthName(c.month))
	kit.Get[*gtk.Button](c.Glade, "later").SetSensitive(!c.month.AddDate(0, 1, 0).After(c.Today))
	grid, weekdays := kit.Get[*gtk.Grid](c.Glade, "days"), dates.WeekdayNames()
	kit.Clear(&grid.Container)
	for column, name := range weekdays {
		label := kit.Must(gtk.LabelNew(view.Translate(name)))
		kit.SetClass(label, "caption", true)
		label.Show()
		grid.Attach(label, column, 0, 1, 1)
	}
	days, first := dates.DaysOfMonth(c.month)
	for i, day := range days {
		button := c.dayButton(day)
		grid.Attach(button, (first+i)%len(weekdays), 1+(first+i)/len(weekdays), 1, 1)
		kit.SetClass(button, "current", day.Equal(c.Today))
		if day.Format(time.DateOnly) == c.current {
			button.GrabFocus()
		}
	}
}

func (c *calendar) dayButton(day time.Time) *gtk.Button {
	date, won, future := day.Format(time.DateOnly), c.Won(day), day.After(c.Today)
	button := kit.Get[*gtk.Button](kit.Build("day", kit.Handlers{
		"on_clicked": func() {
			c.close()
			c.player.Type("daily " + date)
		},
		"on_draw_day": func(area *gtk.DrawingArea, cr *cairo.Context) {
			c.drawDay(cr, area, day)
		},
	}), "day")
	name := model.Literal(date)
	if won {
		name = model.JoinPresent(" ", model.Text("{0} (solved)", name), c.Result(day).Words())
	}
	kit.SetAccessibleName(button, view.Translate(name))
	button.SetSensitive(!future)
	return button
}

// drawDay draws a day's cell above its result.
func (c *calendar) drawDay(cr *cairo.Context, area *gtk.DrawingArea, day time.Time) {
	const starSize, timeSize = 12, 10.5
	room, scale := areaOf(area), area.GetScaleFactor()
	size := room.Height - starSize - timeSize
	sprite, ink := art.Of("sand"), art.Colour(0x3a2108)
	switch {
	case c.Won(day):
		sprite = art.Of("pit", "coin-clue")
	case day.After(c.Today):
		sprite, ink = art.Of(), c.painter.ChartColours().Ink
	}
	c.painter.Draw(cr, sprite, art.Square{X: math.Round((room.Width - size) / 2), Size: int(size), Scale: scale})
	ink.Use(cr, 1)
	kit.DrawText(cr, strconv.Itoa(day.Day()), room.Width/2, size/2-1, size/2.6, 0)
	if result := c.Result(day); result.Stars > 0 {
		c.painter.DrawStars(cr, result.Stars, art.Rectangle{Y: size - 2, Width: room.Width, Height: starSize}, scale)
		c.painter.ChartColours().Text.Use(cr, 1)
		kit.DrawText(cr, view.Translate(view.Duration(result.Time)),
			room.Width/2, room.Height-timeSize/2-1, timeSize, 0)
	}
}
