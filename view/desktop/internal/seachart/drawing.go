//go:build cgo

package seachart

import (
	"math"
	"slices"

	"github.com/gotk3/gotk3/cairo"

	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

type palette struct{ sea, shallows, land, rock, ink, paper, warning, gold art.Colour }

var (
	lightPalette = palette{
		sea: 0xb4dbe0, shallows: 0xe6f6f2, land: 0xf1dfb0, rock: 0xa79f9c,
		ink: 0x5d3717, paper: 0xfffaea, warning: 0xc01c28, gold: 0xf5b921,
	}
	darkPalette = palette{
		sea: 0x143641, shallows: 0x2f6a76, land: 0x66563a, rock: 0x2b2a30,
		ink: 0xe6d2a4, paper: 0x2e2619, warning: 0xd9442e, gold: 0xf5b921,
	}
)

// Viewport is the part of a chart that is in sight, in the chart's own coordinates.
type Viewport struct{ Corner, Size Point }

func (w Viewport) isNear(p Point) bool {
	return p.X > w.Corner.X-2*spacing.X && p.X < w.Corner.X+w.Size.X+2*spacing.X &&
		p.Y > w.Corner.Y-2*spacing.Y && p.Y < w.Corner.Y+w.Size.Y+2*spacing.Y
}

// drawing paints a chart once: the sea, the land that the places stand
// on, and the routes between them. The places are buttons, and draw themselves.
type drawing struct {
	*cairo.Context
	palette
	Chart
	viewport Viewport
}

func paletteOf(dark bool) palette {
	if dark {
		return darkPalette
	}
	return lightPalette
}

// DrawWaters paints waves, and compasses with their rays, on a sea that has its colour already.
func DrawWaters(cr *cairo.Context, width float64, compasses []Point, dark bool) {
	clip := art.Clip(cr).Grown(waveSpacing) // a wave drifts from its place
	viewport := Viewport{Corner: Point{clip.X, clip.Y}, Size: Point{clip.Width, clip.Height}}
	d := drawing{Context: cr, palette: paletteOf(dark), viewport: viewport}
	cr.Save()
	defer cr.Restore()
	cr.SetLineCap(cairo.LINE_CAP_ROUND)
	d.drawWaves()
	for _, compass := range compasses {
		d.drawRays(compass, width)
		d.drawCompass(compass)
	}
}

// Draw paints what is in sight of the chart.
func (c Chart) Draw(cr *cairo.Context, viewport Viewport, dark bool) {
	d := drawing{cr, paletteOf(dark), c, viewport}
	cr.Save()
	defer cr.Restore()
	cr.SetLineCap(cairo.LINE_CAP_ROUND)
	cr.SetLineJoin(cairo.LINE_JOIN_ROUND)
	compass := viewport.Corner.plus(viewport.Size, 1).plus(Point{56, 56}, -1)
	d.sea.Use(cr, 1)
	cr.Paint()
	d.drawRays(compass, viewport.Size.X+viewport.Size.Y)
	d.drawWaves()
	if !slices.ContainsFunc(c.centres, func(p Point) bool {
		return math.Abs(p.X-compass.X) < spacing.X && math.Abs(p.Y-compass.Y) < 1.5*spacing.Y
	}) {
		d.drawCompass(compass) // the land would cut it in half
	}
	d.drawLand(15, d.sea.Mix(d.shallows, 0.3))
	d.drawLand(7, d.sea.Mix(d.shallows, 0.7))
	d.drawLand(1.3, d.land.Mix(d.ink, 0.65))
	d.drawLand(0, d.land)
	d.drawCaves()
	for _, r := range c.routes {
		if viewport.isNear(r.from) || viewport.isNear(r.to) {
			d.drawRoute(r)
		}
	}
	d.drawBorder()
}

func (d drawing) stroke(colour art.Colour, opacity, width float64) {
	colour.Use(d.Context, opacity)
	d.SetLineWidth(width)
	d.Stroke()
}

func (d drawing) line(from, to Point) {
	d.MoveTo(from.X, from.Y)
	d.LineTo(to.X, to.Y)
}

func heading(turns float64) Point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return Point{sin, -cos}
}

func (d drawing) drawRays(compass Point, length float64) {
	const rays = 32
	for i := range rays {
		d.line(compass, compass.plus(heading(float64(i)/rays), length))
	}
	d.stroke(d.ink, 0.11, 1)
}

const waveSpacing = 74

func (d drawing) drawWaves() {
	end := d.viewport.Corner.plus(d.viewport.Size, 1)
	for row := math.Floor(d.viewport.Corner.Y / waveSpacing); row*waveSpacing < end.Y; row++ {
		for column := math.Floor(d.viewport.Corner.X / waveSpacing); column*waveSpacing < end.X; column++ {
			if drift := math.Sin(row*12.9 + column*78.2); drift > 0.1 {
				d.traceWave((column+drift/2)*waveSpacing, (row+math.Mod(drift*7, 0.7))*waveSpacing)
				d.stroke(d.shallows, 0.9, 1.3) // one long path would cost far more than its parts
			}
		}
	}
}

func (d drawing) traceWave(x, y float64) {
	d.MoveTo(x, y)
	for _, crest := range []float64{x, x + 8, x + 16} {
		d.CurveTo(crest+1, y+4, crest+7, y+4, crest+8, y)
	}
}

func (d drawing) drawCompass(centre Point) {
	const radius = 32
	for _, ring := range []float64{0.62, 0.72} {
		d.Arc(centre.X, centre.Y, ring*radius, 0, 2*math.Pi)
		d.stroke(d.ink, 0.6, 1)
	}
	for _, eighth := range []float64{1, 3, 5, 7, 2, 4, 6, 0} {
		tip := centre.plus(heading(eighth/8), radius*(1-0.36*math.Mod(eighth, 2)))
		for side, colour := range []art.Colour{d.gold, d.ink} {
			shoulder := centre.plus(heading((eighth+float64(2*side-1))/8), radius/5)
			d.line(centre, tip)
			d.LineTo(shoulder.X, shoulder.Y)
			d.ClosePath()
			colour.Use(d.Context, 1)
			d.FillPreserve()
			d.stroke(d.ink, 1, 0.6)
		}
	}
	kit.DrawText(d.Context, "N", centre.X, centre.Y-radius-8, 11, 0)
}

// tracePatch outlines the ground of a place, grown outwards by some pixels. Its
// ragged shape depends on the place's name alone, and so never changes.
func (d drawing) tracePatch(place int, grown float64) {
	const corners = 48
	centre, phase := d.centres[place], 0.0
	for _, letter := range d.Spots[place].Move {
		phase += float64(letter)
	}
	for corner := range corners {
		turns := float64(corner) / corners
		ragged := 2.6*math.Sin(6*math.Pi*turns+phase) +
			1.8*math.Sin(14*math.Pi*turns+2*phase) + 0.9*math.Sin(26*math.Pi*turns+3*phase)
		toward := heading(turns)
		squarish := math.Pow(math.Pow(toward.X, 4)+math.Pow(toward.Y, 4), -0.25)
		d.LineTo(centre.X+toward.X*squarish*(54+ragged+grown), centre.Y+toward.Y*squarish*(33+ragged+grown))
	}
	d.ClosePath()
}

// drawCaves lays rock over the land of the places that are underground, and of the tunnels between them.
func (d drawing) drawCaves() {
	for _, r := range d.routes {
		if r.underground && (d.viewport.isNear(r.from) || d.viewport.isNear(r.to)) {
			d.line(r.from, r.to)
		}
	}
	d.stroke(d.rock, 1, 18)
	for i, centre := range d.centres {
		if d.caves[i] && d.viewport.isNear(centre) {
			d.tracePatch(i, -5)
			d.Fill()
		}
	}
}

// drawLand fills the coast, grown outwards by some pixels.
func (d drawing) drawLand(grown float64, colour art.Colour) {
	colour.Use(d.Context, 1)
	for i, centre := range d.centres {
		if d.viewport.isNear(centre) {
			d.tracePatch(i, grown)
			d.Fill()
		}
	}
	for _, centre := range d.inland {
		d.line(centre.plus(Point{X: spacing.X}, -0.25), centre.plus(Point{X: spacing.X}, 0.25))
	}
	for _, r := range d.routes {
		if !r.unexplored && (d.viewport.isNear(r.from) || d.viewport.isNear(r.to)) {
			d.line(r.from, r.to)
		}
	}
	d.stroke(colour, 1, 24+2*grown)
}

func (d drawing) drawRoute(r route) {
	if r.rise != 0 {
		d.drawLadder(r.from, r.to)
	} else {
		d.line(r.from, r.to)
		d.SetDash([]float64{3, 4}, 0)
		d.stroke(d.ink, 0.9, 1.8)
		d.SetDash([]float64{1, 0}, 0)
	}
	mark := r.to
	if !r.unexplored {
		mark = r.from.plus(r.to.plus(r.from, -1), 0.5)
	}
	switch {
	case r.barred:
		d.drawMarker(mark, d.warning)
		d.line(mark.plus(Point{X: 4}, -1), mark.plus(Point{X: 4}, 1))
		d.stroke(lightPalette.paper, 1, 2.4)
	case r.unexplored:
		d.drawMarker(mark, d.paper)
		kit.DrawText(d.Context, map[int]string{-1: "↓", 0: "?", 1: "↑"}[r.rise], mark.X, mark.Y, 11, 0)
	}
}

// drawLadder tells a way up or down from one to the north or south.
func (d drawing) drawLadder(from, to Point) {
	const halfWidth, rungGap = 5, 5.5
	along := to.plus(from, -1)
	length := math.Hypot(along.X, along.Y)
	across := Point{-along.Y / length, along.X / length}
	for _, side := range []float64{-halfWidth, halfWidth} {
		d.line(from.plus(across, side), to.plus(across, side))
	}
	for distance := rungGap; distance < length; distance += rungGap {
		rung := from.plus(along, distance/length)
		d.line(rung.plus(across, -halfWidth), rung.plus(across, halfWidth))
	}
	d.stroke(d.ink, 1, 1.5)
}

func (d drawing) drawMarker(centre Point, colour art.Colour) {
	d.Arc(centre.X, centre.Y, ExitSize.X/2-1, 0, 2*math.Pi)
	colour.Use(d.Context, 1)
	d.FillPreserve()
	d.stroke(d.ink, 1, 1)
}

// drawBorder is the chequered scale that edges a chart.
func (d drawing) drawBorder() {
	const width = 5
	outline := func(inset float64) {
		d.Rectangle(d.viewport.Corner.X+inset, d.viewport.Corner.Y+inset,
			d.viewport.Size.X-2*inset, d.viewport.Size.Y-2*inset)
	}
	d.SetLineCap(cairo.LINE_CAP_BUTT)
	d.SetLineJoin(cairo.LINE_JOIN_MITER)
	outline(width / 2.0)
	d.stroke(d.land.Mix(d.ink, 0.7), 1, width)
	outline(width / 2.0)
	d.SetDash([]float64{24, 24}, 0)
	d.stroke(d.paper, 1, width-2)
}
