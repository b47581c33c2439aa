//go:build cgo

package chart

import (
	"math"
	"slices"

	"github.com/gotk3/gotk3/cairo"

	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

type palette struct{ sea, shallows, land, ink, paper, warning, gold art.Colour }

var (
	byDay   = palette{sea: 0xb4dbe0, shallows: 0xe6f6f2, land: 0xf1dfb0, ink: 0x5d3717, paper: 0xfffaea, warning: 0xc01c28, gold: 0xf5b921}
	byNight = palette{sea: 0x143641, shallows: 0x2f6a76, land: 0x66563a, ink: 0xe6d2a4, paper: 0x2e2619, warning: 0xd9442e, gold: 0xf5b921}
)

// Window is the part of a chart that is in sight, in the chart's own coordinates.
type Window struct{ Corner, Size Point }

func (w Window) isNear(p Point) bool {
	return p.X > w.Corner.X-2*pitch.X && p.X < w.Corner.X+w.Size.X+2*pitch.X && p.Y > w.Corner.Y-2*pitch.Y && p.Y < w.Corner.Y+w.Size.Y+2*pitch.Y
}

// engraving is one drawing of a chart: the sea, the land that the places stand
// on, and the ways between them. The plates are buttons, and draw themselves.
type engraving struct {
	*cairo.Context
	palette
	Chart
	window Window
}

// Draw paints what is in sight of the chart.
func (c Chart) Draw(cr *cairo.Context, window Window, dark bool) {
	e := engraving{cr, byDay, c, window}
	if dark {
		e.palette = byNight
	}
	cr.Save()
	defer cr.Restore()
	cr.SetLineCap(cairo.LINE_CAP_ROUND)
	cr.SetLineJoin(cairo.LINE_JOIN_ROUND)
	rose := window.Corner.plus(window.Size, 1).plus(Point{56, 56}, -1)
	e.drawSea(rose)
	if !slices.ContainsFunc(c.plates, func(p Point) bool { return math.Abs(p.X-rose.X) < pitch.X && math.Abs(p.Y-rose.Y) < 1.5*pitch.Y }) {
		e.drawRose(rose) // the land would cut it in half
	}
	e.drawLand(15, e.sea.Mix(e.shallows, 0.3))
	e.drawLand(7, e.sea.Mix(e.shallows, 0.7))
	e.drawLand(1.3, e.land.Mix(e.ink, 0.65))
	e.drawLand(0, e.land)
	for _, r := range c.routes {
		if window.isNear(r.from) || window.isNear(r.to) {
			e.drawRoute(r)
		}
	}
	e.drawBorder()
}

func (e engraving) stroke(colour art.Colour, opacity, width float64) {
	colour.Use(e.Context, opacity)
	e.SetLineWidth(width)
	e.Stroke()
}

func (e engraving) line(from, to Point) {
	e.MoveTo(from.X, from.Y)
	e.LineTo(to.X, to.Y)
}

func heading(turns float64) Point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return Point{sin, -cos}
}

func (e engraving) drawSea(rose Point) {
	const rhumbs, swell = 32, 74
	e.sea.Use(e.Context, 1)
	e.Paint()
	for i := range rhumbs {
		e.line(rose, rose.plus(heading(float64(i)/rhumbs), e.window.Size.X+e.window.Size.Y))
	}
	e.stroke(e.ink, 0.11, 1)
	end := e.window.Corner.plus(e.window.Size, 1)
	for row := math.Floor(e.window.Corner.Y / swell); row*swell < end.Y; row++ {
		for column := math.Floor(e.window.Corner.X / swell); column*swell < end.X; column++ {
			if drift := math.Sin(row*12.9 + column*78.2); drift > 0.1 {
				e.traceWave((column+drift/2)*swell, (row+math.Mod(drift*7, 0.7))*swell)
			}
		}
	}
	e.stroke(e.shallows, 0.9, 1.3)
}

func (e engraving) traceWave(x, y float64) {
	e.MoveTo(x, y)
	for _, crest := range []float64{x, x + 8, x + 16} {
		e.CurveTo(crest+1, y+4, crest+7, y+4, crest+8, y)
	}
}

func (e engraving) drawRose(centre Point) {
	const radius = 32
	for _, ring := range []float64{0.62, 0.72} {
		e.Arc(centre.X, centre.Y, ring*radius, 0, 2*math.Pi)
		e.stroke(e.ink, 0.6, 1)
	}
	for _, eighth := range []float64{1, 3, 5, 7, 2, 4, 6, 0} {
		tip := centre.plus(heading(eighth/8), radius*(1-0.36*math.Mod(eighth, 2)))
		for side, colour := range []art.Colour{e.gold, e.ink} {
			shoulder := centre.plus(heading((eighth+float64(2*side-1))/8), radius/5)
			e.line(centre, tip)
			e.LineTo(shoulder.X, shoulder.Y)
			e.ClosePath()
			colour.Use(e.Context, 1)
			e.FillPreserve()
			e.stroke(e.ink, 1, 0.6)
		}
	}
	kit.DrawText(e.Context, "N", centre.X, centre.Y-radius-8, 11, 0)
}

// drawLand fills the coast, grown outwards by some pixels. Each place adds a
// ragged patch, whose shape depends on its name alone and so never changes.
func (e engraving) drawLand(grown float64, colour art.Colour) {
	const corners = 48
	colour.Use(e.Context, 1)
	for i, centre := range e.plates {
		if !e.window.isNear(centre) {
			continue
		}
		phase := 0.0
		for _, letter := range e.Spots[i].Move {
			phase += float64(letter)
		}
		for corner := range corners {
			turns := float64(corner) / corners
			ragged := 2.6*math.Sin(6*math.Pi*turns+phase) + 1.8*math.Sin(14*math.Pi*turns+2*phase) + 0.9*math.Sin(26*math.Pi*turns+3*phase)
			toward := heading(turns)
			squarish := math.Pow(math.Pow(toward.X, 4)+math.Pow(toward.Y, 4), -0.25)
			e.LineTo(centre.X+toward.X*squarish*(54+ragged+grown), centre.Y+toward.Y*squarish*(33+ragged+grown))
		}
		e.Fill()
	}
	for _, centre := range e.inland {
		e.line(centre.plus(Point{X: pitch.X}, -0.25), centre.plus(Point{X: pitch.X}, 0.25))
	}
	for _, r := range e.routes {
		if !r.unexplored && (e.window.isNear(r.from) || e.window.isNear(r.to)) {
			e.line(r.from, r.to)
		}
	}
	e.stroke(colour, 1, 24+2*grown)
}

func (e engraving) drawRoute(r route) {
	e.line(r.from, r.to)
	e.SetDash([]float64{3, 4}, 0)
	e.stroke(e.ink, 0.9, 1.8)
	e.SetDash([]float64{1, 0}, 0)
	mark := r.to
	if !r.unexplored {
		mark = r.from.plus(r.to.plus(r.from, -1), 0.5)
	}
	switch {
	case r.barred:
		e.drawBuoy(mark, e.warning)
		e.line(mark.plus(Point{X: 4}, -1), mark.plus(Point{X: 4}, 1))
		e.stroke(byDay.paper, 1, 2.4)
	case r.unexplored:
		e.drawBuoy(mark, e.paper)
		kit.DrawText(e.Context, "?", mark.X, mark.Y, 11, 0)
	}
}

func (e engraving) drawBuoy(centre Point, colour art.Colour) {
	e.Arc(centre.X, centre.Y, BuoySize.X/2-1, 0, 2*math.Pi)
	colour.Use(e.Context, 1)
	e.FillPreserve()
	e.stroke(e.ink, 1, 1)
}

// drawBorder is the chequered scale that edges a chart.
func (e engraving) drawBorder() {
	const width = 5
	outline := func(inset float64) {
		e.Rectangle(e.window.Corner.X+inset, e.window.Corner.Y+inset, e.window.Size.X-2*inset, e.window.Size.Y-2*inset)
	}
	e.SetLineCap(cairo.LINE_CAP_BUTT)
	e.SetLineJoin(cairo.LINE_JOIN_MITER)
	outline(width / 2.0)
	e.stroke(e.land.Mix(e.ink, 0.7), 1, width)
	outline(width / 2.0)
	e.SetDash([]float64{24, 24}, 0)
	e.stroke(e.paper, 1, width-2)
}
