//go:build cgo

package art

import (
	"math"
	"slices"

	"github.com/gotk3/gotk3/cairo"

	"doubloon/model/grid"
	"doubloon/view/desktop/internal/coast"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/internal/cells"
)

// drawSea fills a clear surface with the sea, and draws the island's shallows and its beach in it.
func (d Drawing) drawSea(cr *cairo.Context, area Rectangle) {
	colours := d.palette()
	useGradient(cr, area.Y, area.Y+area.Height, colours.far(), colours.near())
	cr.SetOperator(cairo.OPERATOR_SOURCE)
	cr.Paint()
	cr.SetOperator(cairo.OPERATOR_OVER)
	if d.Cell >= smallestPicture {
		const finest, coarsest = 0.2, 0.5 // in cells
		from, to := d.Point(area.X, area.Y), d.Point(area.X+area.Width, area.Y+area.Height)
		survey := coast.Measure(d.grid(), d.isLand, from, to, min(max(6/d.Cell, finest), coarsest))
		cr.SetTolerance(0.3)
		d.drawShore(cr, survey)
		if d.Cell >= SmallestTile {
			d.drawWaves(cr, survey, from, to)
			d.drawShip(cr, survey, area)
		}
	}
	cutCorners(cr, area, min(12, area.Height/10))
}

// cutCorners rounds a picture off. That is far quicker than drawing through a round clip,
// if it is done a corner at a time: the X server makes a mask as large as the whole path.
func cutCorners(cr *cairo.Context, area Rectangle, radius float64) {
	cr.SetOperator(cairo.OPERATOR_CLEAR)
	for quarter, corner := range []grid.Point{{X: 1, Y: 1}, {X: 0, Y: 1}, {X: 0, Y: 0}, {X: 1, Y: 0}} {
		x, y := area.X+corner.X*area.Width, area.Y+corner.Y*area.Height
		angle := float64(quarter) * math.Pi / 2
		cr.MoveTo(x, y)
		cr.Arc(x+(1-2*corner.X)*radius, y+(1-2*corner.Y)*radius, radius, angle, angle+math.Pi/2)
		cr.Fill()
	}
}

// drawShore works inwards from the deepest of the shallows to the dry sand.
func (d Drawing) drawShore(cr *cairo.Context, survey *coast.Survey) {
	colours, shore := d.palette(), coast.Shore(d.grid())
	band := func(distance float64, colour Colour, opacity float64) {
		d.traceCoast(cr, survey, shore+distance)
		colour.Use(cr, opacity)
		cr.Fill()
	}
	band(1.05, colours.shallows(), 0.2)
	band(0.62, colours.shallows(), 0.36)
	band(0.3, colours.shallows(), 0.62)
	band(0.075, colours.foam(), 0.85)
	band(0.02, colours.beach().Mix(colours.land(wetSand), 0.6), 1)
	band(-0.05, colours.beach(), 1)
	if d.Cell >= SmallestTile {
		d.traceCoast(cr, survey, shore+0.3)
		cr.Save()
		cr.SetDash([]float64{0.9 * d.Cell, 0.3 * d.Cell, 0.15 * d.Cell, 0.7 * d.Cell}, 0)
		cr.SetLineWidth(max(1, d.Cell/32))
		colours.foam().Use(cr, 0.55)
		cr.Stroke()
		cr.Restore()
	}
}

// traceCoast makes the path that lies at a distance from land.
func (d Drawing) traceCoast(cr *cairo.Context, survey *coast.Survey, distance float64) {
	for _, line := range survey.Trace(distance) {
		midway := func(i int) (x, y float64) {
			a, b := line[i%len(line)], line[(i+1)%len(line)]
			return d.Pixel(grid.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2})
		}
		cr.MoveTo(midway(len(line) - 1))
		for i, point := range line {
			x, y := d.Pixel(point)
			endX, endY := midway(i)
			cr.CurveTo(x, y, x, y, endX, endY)
		}
		cr.ClosePath()
	}
}

// drawWaves scatters crests over the open water.
func (d Drawing) drawWaves(cr *cairo.Context, survey *coast.Survey, from, to grid.Point) {
	const openWater = 1.75
	spacing, size := max(1.25, 52/d.Cell), min(max(d.Cell/5, 5), 9)
	cr.SetLineWidth(1.4)
	d.palette().foam().Use(cr, 0.3)
	for row := int(math.Floor(from.Y / spacing)); float64(row)*spacing < to.Y; row++ {
		for column := int(math.Floor(from.X / spacing)); float64(column)*spacing < to.X; column++ {
			crest := grid.Point{
				X: (float64(column) + 0.7*scatter(row, column, 1)) * spacing,
				Y: (float64(row) + 0.7*scatter(row, column, 2)) * spacing,
			}
			if scatter(row, column, 3) < 0.35 || survey.Distance(crest) < openWater {
				continue
			}
			x, y := d.Pixel(crest)
			if d.touchesSign(Rectangle{X: x, Y: y}.Grown(1.2 * size)) { // it would strike out a finished one
				continue
			}
			cr.MoveTo(x-1.2*size, y)
			for _, left := range []float64{x - 1.2*size, x} {
				cr.CurveTo(left+0.3*size, y+0.45*size, left+0.9*size, y+0.45*size, left+1.2*size, y-0.1*size)
			}
			cr.Stroke() // one at a time, for the same reason as in cutCorners
		}
	}
}

// drawShip anchors the hunter's ship off a corner of the board, where there is open water clear of the signs.
func (d Drawing) drawShip(cr *cairo.Context, survey *coast.Survey, area Rectangle) {
	const openWater = 1.3
	size, bounds := min(max(1.25*d.Cell, 40), 76), d.Bounds()
	left, right := bounds.X-RulerSize-size, bounds.X+bounds.Width+size/4
	low, high := bounds.Y+bounds.Height-1.2*size, bounds.Y+size/4
	for _, berth := range []Rectangle{
		{right, low, size, size}, {left, low, size, size},
		{bounds.X + bounds.Width - size, low, size, size}, {bounds.X, low, size, size},
		{bounds.X + bounds.Width - size, high, size, size}, {bounds.X, high, size, size},
	} {
		free := area.Contains(berth.X, berth.Y) && area.Contains(berth.X+size, berth.Y+size) &&
			survey.Distance(d.Point(berth.X+size/2, berth.Y+size/2)) > openWater
		if free && !d.touchesSign(berth) {
			at := Square{X: math.Round(berth.X), Y: math.Round(berth.Y), Size: int(size), Scale: d.Scale}
			d.Draw(cr, Of("ship"), at)
			return
		}
	}
}

func (d Drawing) touchesSign(area Rectangle) bool {
	return slices.ContainsFunc(d.Signs, func(sign cells.Sign) bool { return d.Box(sign.Place).Meets(area) })
}

// drawSeaOnce draws the sea of a picture that is seldom repainted.
func (d Drawing) drawSeaOnce(cr *cairo.Context, area Rectangle) {
	if d.Island {
		var sea Sea
		sea.Draw(cr, d, area)
		sea.Forget()
	}
}

// Sea keeps the picture of an island's sea, which takes too long to draw for every repaint.
type Sea struct {
	picture *cairo.Surface
	shows   seaKey
}

type seaKey struct {
	area, bounds Rectangle
	scale        int
	palette      palette
}

// Draw fills an area with the sea round a drawing's island, and reports whether that had to be drawn anew.
func (s *Sea) Draw(cr *cairo.Context, d Drawing, area Rectangle) (changed bool) {
	if key := (seaKey{area, d.Bounds(), d.Scale, d.palette()}); s.picture == nil || key != s.shows {
		changed = true
		s.Forget()
		// The sea is drawn where it is kept: sending so large a picture would cost megabytes of shared memory.
		s.picture, s.shows = kit.NewSurface(cr, int(area.Width), int(area.Height)), key
		onto := cairo.Create(s.picture)
		defer onto.Close()
		onto.Translate(-area.X, -area.Y)
		d.drawSea(onto, area)
	}
	cr.SetSourceSurface(s.picture, area.X, area.Y)
	cr.Paint()
	return changed
}

// Forget frees the picture. It must be called when the land changes, and at the end.
func (s *Sea) Forget() {
	if s.picture != nil {
		s.picture.Close()
		s.picture = nil
	}
}
