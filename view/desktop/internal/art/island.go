//go:build cgo

package art

import (
	"math"

	"github.com/gotk3/gotk3/cairo"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/view/desktop/internal/kit"
)

// ChartColours are the inks of a sea chart.
type ChartColours struct{ Sea, Shallows, Ink, Text, Sand, Coast, Grass Colour }

// ChartColours suit the painter's theme.
func (p *Painter) ChartColours() ChartColours {
	if p.Style.Dark {
		return ChartColours{
			Sea: 0x12323f, Shallows: 0x1c5468, Ink: 0x5f92a5, Text: 0xe3f1f5,
			Sand: 0xd3b678, Coast: 0x4a3719, Grass: 0x5b9150,
		}
	}
	return ChartColours{
		Sea: 0xc9e6ec, Shallows: 0x92d3e2, Ink: 0x5a8c9c, Text: 0x173a47,
		Sand: 0xf6e0ae, Coast: 0x9a7238, Grass: 0x86bd66,
	}
}

// SeaIn is the chart's sea with a little of a chapter's light on it.
func (c ChartColours) SeaIn(light Light) Colour { return c.Sea.Mix(lights[light].far, 0.16) }

// DrawIsland draws the land of a board as a sea chart shows it. An island
// that is not charted yet is only an outline.
func (p *Painter) DrawIsland(cr *cairo.Context, frame model.Frame, area Rectangle, charted bool) {
	picture := kit.DrawSurface(cr, int(area.Width), int(area.Height), func(onto *cairo.Context) {
		p.drawLand(onto, frame, Rectangle{Width: area.Width, Height: area.Height}, charted)
	})
	defer picture.Close()
	cr.SetSourceSurface(picture, math.Round(area.X), math.Round(area.Y))
	cr.Paint()
}

func (p *Painter) drawLand(cr *cairo.Context, frame model.Frame, area Rectangle, charted bool) {
	const margin, largestCell = 1.4, 12 // the margin is in cells, for the shallows
	size, shape, colours := frame.Board.Size(), grid.Of(frame.Board.Shape), p.ChartColours()
	extent := shape.Extent(size)
	cell := min(area.Width/(extent.X+margin), area.Height/(extent.Y+margin), largestCell)
	isLand := func(at model.Position) bool { return size.Contains(at) && !frame.Board.TileAt(at).Sea }
	cr.Translate(area.X+(area.Width-cell*extent.X)/2, area.Y+(area.Height-cell*extent.Y)/2)
	cr.Scale(cell, cell)
	cr.SetLineCap(cairo.LINE_CAP_ROUND)
	cr.SetLineJoin(cairo.LINE_JOIN_ROUND)
	stroke := func(colour Colour, width float64) {
		colour.Use(cr, 1)
		cr.SetLineWidth(width)
		cr.StrokePreserve()
	}
	joinCells(cr, shape, size, isLand)
	if !charted {
		stroke(colours.Ink, 0.95+2.4/cell)
		stroke(colours.Sea.Mix(colours.Ink, 0.14), 0.95)
		cr.NewPath()
		return
	}
	stroke(colours.Shallows, 0.95+margin)
	stroke(colours.Coast, 0.95+2.4/cell)
	stroke(colours.Sand, 0.95)
	joinCells(cr, shape, size, func(at model.Position) bool {
		inland := isLand(at)
		for side := range grid.Sides(shape, at) {
			inland = inland && isLand(side.Neighbour)
		}
		return inland
	})
	stroke(colours.Grass, 1.2)
	cr.NewPath()
}

// joinCells makes a path from the centre of each chosen cell to those of its
// chosen neighbours. Stroked with a wide round pen, it gives a smooth shape.
func joinCells(cr *cairo.Context, shape grid.Shape, size model.Size, chosen func(model.Position) bool) {
	cr.NewPath()
	for cell := range size.Positions() {
		ring := grid.Ring(shape, cell)
		for _, next := range append(ring[:len(ring)/2], cell) { // the other half join up with this one
			if from, to := shape.Centre(cell), shape.Centre(next); chosen(cell) && chosen(next) {
				cr.MoveTo(from.X, from.Y)
				cr.LineTo(to.X, to.Y)
			}
		}
	}
}

// DrawStars draws a rating in the middle of an area, as tall as the area.
func (p *Painter) DrawStars(cr *cairo.Context, stars int, area Rectangle, scale int) {
	left := area.X + (area.Width-model.MaxStars*area.Height)/2
	for i := range model.MaxStars {
		star := Of("star-empty")
		if i < stars {
			star = Of("star")
		}
		p.Draw(cr, star,
			Square{X: float64(int(left + float64(i)*area.Height)), Y: area.Y, Size: int(area.Height), Scale: scale})
	}
}
