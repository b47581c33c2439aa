//go:build cgo

package plot

import (
	"math"
	"slices"

	"doubloon/internal/statistics"
	"doubloon/model"
)

// Spread draws a histogram.
func (c Canvas) Spread(trend statistics.Trend, spread statistics.Spread) {
	const margin, top, labelWidth = 22, 16, 52
	bottom, bins := c.height-20, float64(len(spread.Bins))
	width, tallest := (c.width-2*margin)/bins, float64(slices.Max(spread.Bins))
	for i, count := range spread.Bins {
		left, height := margin+width*float64(i), math.Ceil((bottom-top)*float64(count)/tallest)
		c.accent.Use(c.cr, 1)
		c.cr.Rectangle(math.Round(left)+1, bottom-height, math.Round(width)-2, height)
		c.cr.Fill()
		if label := model.Int(count); count > 0 && float64(len(label.String()))*textSize*0.7 < width {
			c.text(label, left+width/2, bottom-height-8)
		}
	}
	c.rule(margin, c.width-margin, bottom, 0.7)
	for edge := 0.0; edge <= bins; edge += math.Ceil(labelWidth / width) {
		c.text(trend.Mark(spread.From+edge*spread.Width), margin+width*edge, bottom+11)
	}
}

// WinRates draws a bar for the latest games, and one for all.
func (c Canvas) WinRates(lately, ever statistics.WinRate) {
	const thickness = 14
	for i, bar := range []struct {
		label model.Message
		rate  statistics.WinRate
	}{
		{model.Text("Won lately: {0}%", model.Int(lately.Percent())), lately},
		{model.Text("Won in all: {0}%", model.Int(ever.Percent())), ever},
	} {
		y := math.Round(c.height * (float64(i) + 0.5) / 2)
		c.text(bar.label, c.width/2, y-10)
		c.accent.Use(c.cr, 1)
		c.cr.Rectangle(0, y, math.Round(c.width*float64(bar.rate.Percent())/100), thickness)
		c.cr.Fill()
		c.ink.Use(c.cr, 0.7)
		c.cr.SetLineWidth(1)
		c.cr.Rectangle(0.5, y+0.5, c.width-1, thickness-1)
		c.cr.Stroke()
	}
}
