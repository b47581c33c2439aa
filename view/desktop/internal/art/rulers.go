//go:build cgo

package art

import (
	"strconv"

	"github.com/gotk3/gotk3/cairo"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

// RulerSize is the room that the numbers of rows and columns take beside a board.
const RulerSize = 15

// DrawRulers numbers the rows and columns that reach into an area, a gap away from the board.
// Where the edge of the board is out of sight, the numbers stand on a strip over the cells.
func (d Drawing) DrawRulers(cr *cairo.Context, area Rectangle, gap float64) {
	const fontSize, digitWidth, plateHeight = 10, 6.5, 14
	text, strip := Colour(0x35505c), Colour(0xe8f1f4)
	if d.Style.Dark && d.Style.Look != view.ClassicLook {
		text, strip = 0xb9cdd4, 0x1d2b30
	} else if d.Island {
		text = ink
	}
	first, last := d.Span(area)
	bounds := d.Bounds().Grown(gap)
	digits := func(index int) float64 { return float64(len(strconv.Itoa(index + 1))) }
	rowsWidth := max(RulerSize, digits(last.Row)*digitWidth+2)
	left, top := max(0, bounds.X-rowsWidth), max(0, bounds.Y-RulerSize)
	clipLeft, clipTop, right, bottom := cr.ClipExtents()
	strip.Use(cr, 0.88)
	if d.Y < RulerSize/2 {
		cr.Rectangle(0, 0, right, RulerSize)
	}
	if d.X < rowsWidth/2 {
		cr.Rectangle(0, 0, rowsWidth, bottom)
	}
	cr.Fill()
	write := func(number int, x, y float64) {
		if d.Island { // the number may fall on sea, foam or sand
			width := max(digits(number-1)*digitWidth+2, plateHeight)
			RoundedRectangle(cr, x-width/2, y-plateHeight/2, width, plateHeight, plateHeight/2)
			strip.Use(cr, 0.7)
			cr.Fill()
		}
		text.Use(cr, 1)
		kit.DrawText(cr, strconv.Itoa(number), x, y, fontSize, 0)
	}
	if clipTop < top+RulerSize {
		for _, number := range rulerNumbers(first.Column, last.Column, (digits(last.Column)*digitWidth+3)/d.Pitch()) {
			x, _ := d.Middle(model.Position{Column: number - 1})
			write(number, x, top+RulerSize/2)
		}
	}
	if clipLeft < left+rowsWidth {
		for _, number := range rulerNumbers(first.Row, last.Row, (fontSize+2)/d.Cell) {
			_, y := d.Middle(model.Position{Row: number - 1})
			write(number, left+rowsWidth/2, y)
		}
	}
}

// rulerNumbers counts from 1, in round steps of at least so many cells.
func rulerNumbers(first, last int, leastStep float64) (numbers []int) {
	step := 1000
	for _, round := range []int{500, 200, 100, 50, 20, 10, 5, 2, 1} {
		if float64(round) >= leastStep {
			step = round
		}
	}
	for number := (first/step + 1) * step; number <= last+1; number += step {
		numbers = append(numbers, number)
	}
	return numbers
}
