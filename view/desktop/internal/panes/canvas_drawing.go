//go:build cgo

package panes

import (
	"math"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gdk"

	"doubloon/model"
	"doubloon/view/desktop/internal/art"
)

func (c *canvas) onDraw(cr *cairo.Context) bool {
	if c.plan.Cells() == 0 {
		return gdk.GDK_EVENT_PROPAGATE
	}
	d, sight := c.drawing(), c.camera.sight()
	c.paintBackground(cr, sight)
	if d.Cell >= art.SmallestTile {
		c.paintCells(cr)
		c.paintAbove(cr)
	} else {
		part := c.colours(d.Span(sight))
		d.DrawColours(cr, part, d.Covering(part))
		c.paintSketch(cr, d)
	}
	c.paintCursor(cr, c.area)
	c.paintRulers(cr, sight)
	c.drawOverview(cr)
	return gdk.GDK_EVENT_PROPAGATE
}

func (c *canvas) colours(first, last model.Position) art.Colours {
	colours := art.Colours{First: first, Last: last}
	if c.shading != nil {
		colours.Tint = c.shading.tint
	}
	return colours
}

// overview is the place of the small picture of the whole board, which is shown while part of it is out of sight.
func (c *canvas) overview() (place art.Rectangle, shown bool) {
	const longest, shortest, inset = 120.0, 12, 12
	scale := min(longest, c.camera.width/3, c.camera.height/3) / float64(max(c.plan.Rows, c.plan.Columns))
	place.Width = math.Round(max(shortest, scale*float64(c.plan.Columns)))
	place.Height = math.Round(max(shortest, scale*float64(c.plan.Rows)))
	place.X, place.Y = c.camera.width-place.Width-inset, c.camera.height-place.Height-inset
	return place, !c.camera.showsAll()
}

func (c *canvas) jumpTo(x, y float64) {
	place, _ := c.overview()
	c.moveCamera(func() {
		c.camera.centreOn((y-place.Y)/place.Height*float64(c.plan.Rows),
			(x-place.X)/place.Width*float64(c.plan.Columns))
	})
}

func (c *canvas) drawOverview(cr *cairo.Context) {
	const padding = 4
	place, shown := c.overview()
	if _, _, right, bottom := cr.ClipExtents(); !shown || right < place.X-padding || bottom < place.Y-padding {
		return
	}
	art.RoundedRectangle(cr, place.X-padding, place.Y-padding, place.Width+2*padding, place.Height+2*padding, padding)
	art.Colour(0x10242e).Use(cr, 0.85)
	cr.Fill()
	lastCell := model.Position{Row: c.plan.Rows - 1, Column: c.plan.Columns - 1}
	c.drawing().DrawColours(cr, c.colours(model.Position{}, lastCell), place)

	first, last := c.layout().Span(c.camera.sight())
	across, down := place.Width/float64(c.plan.Columns), place.Height/float64(c.plan.Rows)
	cr.Rectangle(place.X+float64(first.Column)*across, place.Y+float64(first.Row)*down,
		float64(last.Column-first.Column+1)*across, float64(last.Row-first.Row+1)*down)
	art.Colour(0x10242e).Use(cr, 1)
	cr.SetLineWidth(3.5)
	cr.StrokePreserve()
	art.Colour(0xffffff).Use(cr, 1)
	cr.SetLineWidth(1.5)
	cr.Stroke()
}
