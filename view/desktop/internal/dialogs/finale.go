//go:build cgo

package dialogs

import (
	"cmp"
	"math"
	"slices"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/desktop/internal/seachart"
)

// Finale marks the end of a voyage, with all its islands in one picture.
// It offers the sea chart and, if there is another voyage, to sail on.
func Finale(parent gtk.IWindow, ended view.Voyage, all view.LevelList, painter *art.Painter, showChart, sailOn func()) {
	var islands []view.LevelCard
	for number := ended.First; number <= ended.Last; number++ {
		islands = append(islands, all.Level(number))
	}
	var d dialog
	closeAnd := func(act func()) func() {
		return func() {
			d.close()
			act()
		}
	}
	d.build("finale", kit.Handlers{
		"on_chart": closeAnd(showChart), "on_sail_on": closeAnd(sailOn),
		"on_draw_islands": func(area *gtk.DrawingArea, cr *cairo.Context) {
			drawArchipelago(cr, painter, islands, area)
		},
	})
	heading, words := ended.Farewell()
	kit.Get[*gtk.HeaderBar](d.Glade, "header").SetTitle(view.Translate(all.Name()))
	kit.SetText(d.label("heading"), heading)
	kit.SetText(d.label("words"), words)
	kit.SetText(d.label("progress"), ended.Progress())
	suggested := kit.Get[*gtk.Button](d.Glade, "sail_on")
	if ended.Last == all.Count {
		suggested.Hide()
		suggested = kit.Get[*gtk.Button](d.Glade, "chart")
	}
	kit.SetClass(suggested, "suggested-action", true)
	suggested.GrabFocus()
	d.present(parent)
}

// drawArchipelago sets the islands out in rows, as large as the area allows, around a chest.
func drawArchipelago(cr *cairo.Context, painter *art.Painter, islands []view.LevelCard, widget *gtk.DrawingArea) {
	area := areaOf(widget)
	painter.ChartColours().Sea.Use(cr, 1)
	cr.Paint()
	seachart.DrawWaters(cr, area.Width, nil, painter.Style.Dark)
	centre := seachart.Point{X: area.Width / 2, Y: area.Height / 2}
	side := math.Sqrt(area.Width * area.Height / float64(len(islands)))
	for len(berths(centre, side)) < len(islands) && side > 1 {
		side--
	}
	for i, berth := range berths(centre, side) {
		if i < len(islands) {
			place := art.Rectangle{X: berth.X - side/2, Y: berth.Y - side/2, Width: side, Height: side}
			painter.DrawIsland(cr, islands[i].Preview, place, islands[i].Solved)
		}
	}
	chest := 2 * side
	painter.Draw(cr, art.Of("chest"), art.Square{
		X: centre.X - chest/2, Y: centre.Y - chest/2, Size: int(chest), Scale: widget.GetScaleFactor(),
	})
}

// berths are the centres of squares in staggered rows around the middle of an area, the nearest first.
// The very middle stays free.
func berths(middle seachart.Point, side float64) (centres []seachart.Point) {
	distance := func(p seachart.Point) float64 { return math.Hypot(p.X/middle.X-1, p.Y/middle.Y-1) }
	rows, columns := int(middle.Y/side-0.5), int(middle.X/side)
	for row := -rows; row <= rows; row++ {
		for column := -columns; column <= columns; column++ {
			x, y := side*(float64(column)+float64(row&1)/2), side*float64(row)
			if math.Abs(x)+side/2 <= middle.X && math.Hypot(x, y) > 1.4*side {
				centres = append(centres, seachart.Point{X: middle.X + x, Y: middle.Y + y})
			}
		}
	}
	slices.SortStableFunc(centres, func(a, b seachart.Point) int { return cmp.Compare(distance(a), distance(b)) })
	return centres
}
