//go:build cgo

package plot

import (
	"cmp"
	"math"
	"slices"
	"time"

	"doubloon/internal/statistics"
	"doubloon/model"
)

// mostDots bounds the time to draw: of a longer history, an even sample is shown.
const mostDots = 1500

// trendAxes place the points of a trend: one step to the right for each game.
type trendAxes struct {
	left, right, top, bottom float64
	low, high                float64
	games                    int
}

func (a trendAxes) x(game int) float64 {
	return a.left + (a.right-a.left)*(float64(game)+0.5)/float64(a.games)
}

// y puts a value that lies far beyond the rest on the top edge.
func (a trendAxes) y(value float64) float64 {
	return a.bottom - (a.bottom-a.top)*(min(value, a.high)-a.low)/(a.high-a.low)
}

// Trend draws each result as a dot, the moving average as a line, and each record as a diamond.
func (c Canvas) Trend(trend statistics.Trend, spread statistics.Spread) {
	points := trend.Points
	high := spread.From + spread.Width*float64(len(spread.Bins))
	if trend.Measure.MoreIsBetter { // an outlier is then a record, which must show
		high = max(high, slices.MaxFunc(points, func(a, b statistics.Point) int {
			return cmp.Compare(a.Value, b.Value)
		}).Value)
	}
	step := trend.Step(high-spread.From, max(2, int(c.height/45)))
	axes := trendAxes{
		left: 56, right: c.width - 8, top: 30, bottom: c.height - 22,
		low: math.Floor(spread.From/step) * step, high: math.Ceil(high/step) * step, games: len(points),
	}
	for value := axes.low; value < axes.high+step/2; value += step {
		c.rule(axes.left, axes.right, axes.y(value), 0.2)
		c.text(trend.Mark(value), axes.left/2, axes.y(value))
	}
	c.text(model.Literal(points[0].When.Format(time.DateOnly)), axes.left+36, c.height-9)
	c.text(model.Literal(points[len(points)-1].When.Format(time.DateOnly)), axes.right-38, c.height-9)

	const mostLargeDots = 150
	stride, radius := 1+len(points)/mostDots, 3.0
	if len(points) > mostLargeDots {
		radius = 1.6
	}
	for i := 0; i < len(points); i += stride {
		if points[i].Value > axes.high {
			c.arrowhead(axes.x(i), axes.top, radius)
		} else {
			c.dot(axes.x(i), axes.y(points[i].Value), radius)
		}
	}
	c.cr.NewPath()
	for i := 0; i < len(points); i += stride {
		c.cr.LineTo(axes.x(i), axes.y(points[i].Average))
	}
	c.strokeAverage()
	for i, point := range points {
		if point.Record {
			c.diamond(axes.x(i), axes.y(point.Value))
		}
	}
	c.legend(axes, trend.Window)
}

func (c Canvas) legend(axes trendAxes, window int) {
	const y, half = 10, 52 // half is the room on either side of a label's centre
	x := func(entry float64) float64 { return axes.left + (axes.right-axes.left)*(entry+0.5)/3 }
	c.dot(x(0)-half+10, y, 3)
	c.text(model.Text("One game"), x(0), y)
	c.cr.MoveTo(x(1)-half-22, y)
	c.cr.LineTo(x(1)-half-4, y)
	c.strokeAverage()
	c.text(model.Text("Average of {0}", model.Int(window)), x(1), y)
	c.diamond(x(2)-half+14, y)
	c.text(model.Text("Record"), x(2), y)
}

func (c Canvas) dot(x, y, radius float64) {
	c.cr.NewPath()
	c.cr.Arc(x, y, radius, 0, 2*math.Pi)
	c.ink.Use(c.cr, 0.5)
	c.cr.Fill()
}

// arrowhead stands above the top edge for a result that is off the scale.
func (c Canvas) arrowhead(x, edge, radius float64) {
	c.cr.NewPath()
	c.cr.MoveTo(x, edge-3*radius)
	c.cr.LineTo(x+1.5*radius, edge)
	c.cr.LineTo(x-1.5*radius, edge)
	c.ink.Use(c.cr, 0.5)
	c.cr.Fill()
}

func (c Canvas) strokeAverage() {
	c.accent.Use(c.cr, 1)
	c.cr.SetLineWidth(2.5)
	c.cr.Stroke()
}

func (c Canvas) diamond(x, y float64) {
	const radius = 6
	c.cr.MoveTo(x, y-radius)
	c.cr.LineTo(x+radius, y)
	c.cr.LineTo(x, y+radius)
	c.cr.LineTo(x-radius, y)
	c.cr.ClosePath()
	c.record.Use(c.cr, 1)
	c.cr.FillPreserve()
	c.ink.Use(c.cr, 1)
	c.cr.SetLineWidth(1)
	c.cr.Stroke()
}
