//go:build cgo

package art

import (
	"github.com/gotk3/gotk3/cairo"

	"doubloon/view/desktop/internal/kit"
)

// plaque is a few characters on a coloured square.
type plaque struct {
	text   string
	colour Colour
}

// OfPlaque is the stamp of a few characters on a coloured square.
func OfPlaque(text string, colour Colour) Stamp { return Stamp{plaque: plaque{text, colour}} }

func (p plaque) draw(cr *cairo.Context, size float64) {
	if p.text == "" {
		return
	}
	margin := size / 32
	RoundedRectangle(cr, margin, margin, size-2*margin, size-2*margin, size/7)
	p.colour.Use(cr, 1)
	cr.Fill()
	ink := Colour(0x1a1423)
	if p.colour.IsDark() {
		ink = 0xffffff
	}
	ink.Use(cr, 1)
	kit.DrawText(cr, p.text, size/2, size/2, size*min(0.4, 1.15/float64(len([]rune(p.text)))), 0)
}
