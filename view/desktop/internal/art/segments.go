//go:build cgo

package art

import (
	"fmt"
	"strings"

	"github.com/gotk3/gotk3/cairo"
)

// The bars of a seven-segment digit, a to g, from one corner of a 1×2 grid to another.
var bars = [7][4]float64{
	{0, 0, 1, 0}, {1, 0, 1, 1}, {1, 1, 1, 2}, {0, 2, 1, 2}, {0, 1, 0, 2}, {0, 0, 0, 1}, {0, 1, 1, 1},
}

var litBars = map[rune]string{
	'0': "abcdef", '1': "bc", '2': "abdeg", '3': "abcdg", '4': "bcfg", '5': "acdfg",
	'6': "acdefg", '7': "abc", '8': "abcdefg", '9': "abcdfg", '-': "g",
}

// DrawSegments fills a box with a number of at least three digits, red on black.
func DrawSegments(cr *cairo.Context, number int, width, height float64) {
	digits := fmt.Sprintf("%03d", number)
	Colour(0).Use(cr, 1)
	cr.Rectangle(0, 0, width, height)
	cr.Fill()
	pitch := (width - 4) / float64(len(digits))
	half := min(pitch/10, height/16)
	across, down := pitch-4-2*half, (height-6-2*half)/2
	for i, digit := range digits {
		left, top := 4+half+float64(i)*pitch, 3+half
		for bar, ends := range bars {
			colour := Colour(0x380000)
			if strings.ContainsRune(litBars[digit], 'a'+rune(bar)) {
				colour = 0xff1a1a
			}
			colour.Use(cr, 1)
			drawBar(cr, left+ends[0]*across, top+ends[1]*down, left+ends[2]*across, top+ends[3]*down, half)
		}
	}
}

// drawBar draws an upright or level bar with pointed ends.
func drawBar(cr *cairo.Context, x1, y1, x2, y2, half float64) {
	alongX, alongY := half, 0.0
	if x1 == x2 {
		alongX, alongY = 0, half
	}
	x1, y1, x2, y2 = x1+alongX/3, y1+alongY/3, x2-alongX/3, y2-alongY/3
	cr.MoveTo(x1, y1)
	cr.LineTo(x1+alongX+alongY, y1+alongY+alongX)
	cr.LineTo(x2-alongX+alongY, y2-alongY+alongX)
	cr.LineTo(x2, y2)
	cr.LineTo(x2-alongX-alongY, y2-alongY-alongX)
	cr.LineTo(x1+alongX-alongY, y1+alongY-alongX)
	cr.Fill()
}
