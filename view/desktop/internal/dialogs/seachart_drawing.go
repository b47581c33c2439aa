//go:build cgo

package dialogs

import (
	"math"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/desktop/internal/seachart"
)

// drawSea paints what lies under the islands: the waters, and the route.
func (c *seaChart) drawSea(cr *cairo.Context) bool {
	size := seachart.Point{X: float64(c.grid.GetAllocatedWidth()), Y: float64(c.grid.GetAllocatedHeight())}
	cr.Save()
	defer cr.Restore()
	c.paintLights(cr, size.Y)
	seachart.DrawWaters(cr, size.X, c.compasses(), c.painter.Style.Dark)
	cr.SetLineCap(cairo.LINE_CAP_ROUND)
	cr.SetLineWidth(2.5)
	cr.SetDash([]float64{3, 7}, 0)
	for i, to := range c.islands[1:] {
		if from := c.islands[i]; from.row == to.row {
			c.drawLeg(cr, from, to)
		}
	}
	return gdk.GDK_EVENT_PROPAGATE
}

// paintLights tints the sea of each chapter with the light in which its islands are played.
func (c *seaChart) paintLights(cr *cairo.Context, height float64) {
	colours, chapter := c.painter.ChartColours(), 0
	sea := kit.Must(cairo.NewPatternLinear(0, 0, 0, height))
	for i, island := range c.islands {
		if island.chapter != nil || i == 0 {
			chapter++
			red, green, blue := colours.SeaIn(art.LightOf(chapter)).Channels()
			kit.Check(sea.AddColorStopRGB(c.centreOf(&island.picture.Widget).Y/height, red, green, blue))
		}
	}
	cr.SetSource(sea)
	cr.Paint()
}

// compasses stand beside the headings of the voyages, where there is room.
func (c *seaChart) compasses() (centres []seachart.Point) {
	const room = 100
	for _, island := range c.islands {
		if island.voyage == nil {
			continue
		}
		centre := c.centreOf(&island.voyage.Widget)
		if beside := centre.X - float64(island.voyage.GetAllocatedWidth())/2; beside > room {
			centres = append(centres, seachart.Point{X: 2*centre.X - beside/2, Y: centre.Y + 8})
		}
	}
	return centres
}

func (c *seaChart) centreOf(widget *gtk.Widget) seachart.Point {
	x, y, _ := widget.TranslateCoordinates(c.grid, widget.GetAllocatedWidth()/2, widget.GetAllocatedHeight()/2)
	return seachart.Point{X: float64(x), Y: float64(y)}
}

// drawLeg draws the route between two islands, in red once the first is won.
func (c *seaChart) drawLeg(cr *cairo.Context, from, to chartedIsland) {
	start, end := c.centreOf(&from.picture.Widget), c.centreOf(&to.picture.Widget)
	bend := math.Copysign(18, start.Y-end.Y)
	cr.MoveTo(start.X, start.Y)
	cr.CurveTo((2*start.X+end.X)/3, start.Y+bend, (start.X+2*end.X)/3, end.Y+bend, end.X, end.Y)
	c.painter.ChartColours().Ink.Use(cr, 0.55)
	if from.solved {
		art.Colour(0xd2442e).Use(cr, 1)
	}
	cr.Stroke()
}
