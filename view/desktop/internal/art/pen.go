//go:build cgo

package art

import (
	"math"

	"github.com/gotk3/gotk3/cairo"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/view/desktop/internal/kit"
)

// pen draws in one cell. The origin is the cell's middle and its height is 1, so a
// drawing serves every size.
type pen struct {
	*cairo.Context
	pixels   float64 // of the cell's height
	shape    model.Shape
	pictures pictures // only the pen of a sprite draws any
}

// penIn moves a context into a cell, until the pen is lifted.
func penIn(cr *cairo.Context, at Square) pen {
	size := float64(max(at.Size, 1))
	cr.Save()
	cr.Translate(at.X+size/2, at.Y+size/2)
	cr.Scale(size, size)
	cr.SetLineCap(cairo.LINE_CAP_ROUND)
	cr.SetLineJoin(cairo.LINE_JOIN_ROUND)
	cr.NewPath()
	return pen{Context: cr, pixels: size, shape: at.Shape}
}

func (p pen) lift() { p.Restore() }

// atLeast is a length, or so many pixels if that is more.
func (p pen) atLeast(length, pixels float64) float64 { return max(length, pixels/p.pixels) }

func (p pen) fill(colour Colour, opacity float64) {
	colour.Use(p.Context, opacity)
	p.Fill()
}

func (p pen) stroke(colour Colour, opacity, width float64) {
	p.edge(colour, opacity, width)
	p.NewPath()
}

// edge strokes the path and keeps it.
func (p pen) edge(colour Colour, opacity, width float64) {
	colour.Use(p.Context, opacity)
	p.SetLineWidth(width)
	p.StrokePreserve()
}

// fillShaded fills the path with one colour at the cell's top that turns into another at its bottom.
func (p pen) fillShaded(top, bottom Colour) {
	useGradient(p.Context, -0.5, 0.5, top, bottom)
	p.Fill()
}

// lowered draws something further down, as its shadow or its side.
func (p pen) lowered(by float64, draw func()) {
	p.Translate(0, by)
	draw()
	p.Translate(0, -by)
}

func (p pen) circle(x, y, radius float64) {
	p.MoveTo(x+radius, y)
	p.Arc(x, y, radius, 0, 2*math.Pi)
}

// cell adds the outline of the cell, drawn in from its sides and with round corners.
func (p pen) cell(inset float64) {
	corners := grid.Of(p.shape).Outline()
	side := corners[1].X - corners[0].X
	p.polygon(corners, 1-2*inset, 0.17*side)
}

// polygon adds a scaled polygon. Each corner is rounded from a given length before it.
func (p pen) polygon(corners []grid.Point, scale, rounding float64) {
	for i, corner := range corners {
		x, y := corner.X*scale, corner.Y*scale
		toward := func(other grid.Point, length float64) (float64, float64) {
			share := length / math.Hypot(other.X-corner.X, other.Y-corner.Y)
			return x + (other.X-corner.X)*share, y + (other.Y-corner.Y)*share
		}
		before, after := corners[(i+len(corners)-1)%len(corners)], corners[(i+1)%len(corners)]
		if i == 0 {
			p.MoveTo(toward(before, rounding))
		}
		p.LineTo(toward(before, rounding))
		x1, y1 := toward(before, 0.4*rounding)
		x2, y2 := toward(after, 0.4*rounding)
		x3, y3 := toward(after, rounding)
		p.CurveTo(x1, y1, x2, y2, x3, y3)
	}
	p.ClosePath()
}

// inPixels draws with the origin at the pixel nearest to a point, and a pixel for the unit.
func (p pen) inPixels(x, y float64, draw func()) {
	p.Save()
	p.Translate(-0.5, -0.5)
	p.Scale(1/p.pixels, 1/p.pixels)
	p.Translate(math.Round((x+0.5)*p.pixels), math.Round((y+0.5)*p.pixels))
	draw()
	p.Restore()
}

func (p pen) text(text string, x, y, size float64, colour Colour, opacity float64) {
	colour.Use(p.Context, opacity)
	p.inPixels(-0.5, -0.5, func() {
		kit.DrawText(p.Context, text, (x+0.5)*p.pixels, (y+0.5)*p.pixels, size*p.pixels, 0)
	})
}

// picture draws SVG files in a square round a point.
func (p pen) picture(x, y, size float64, files ...string) {
	if pixels := int(math.Round(size * p.pixels)); pixels > 0 && len(files) > 0 {
		p.inPixels(x-size/2, y-size/2, func() { paint(p.Context, p.pictures.get(pixels, files)) })
	}
}

// useGradient makes the source one colour at a height, turning into another at a lower one.
func useGradient(cr *cairo.Context, from, to float64, top, bottom Colour) {
	gradient := kit.Must(cairo.NewPatternLinear(0, from, 0, to))
	for stop, colour := range []Colour{top, bottom} {
		red, green, blue := colour.Channels()
		kit.Check(gradient.AddColorStopRGB(float64(stop), red, green, blue))
	}
	cr.SetSource(gradient)
}

// scatter is a number from 0 up to 1 that looks random, but is always the same for the same arguments.
func scatter(a, b, salt int) float64 {
	mixed := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77 ^ uint32(salt)*0xc2b2ae3d
	mixed = (mixed ^ mixed>>15) * 0x2c1b3c6d
	mixed = (mixed ^ mixed>>12) * 0x297a2d39
	return float64(mixed>>8) / (1 << 24)
}
