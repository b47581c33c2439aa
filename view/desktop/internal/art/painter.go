//go:build cgo

// Package art draws the pictures of ui/art, and cells made of them.
package art

import (
	"io/fs"
	"math"
	"path"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/ui"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

// Style is everything but the size that decides how a picture looks.
type Style struct {
	Look view.Look
	Dark bool
}

// Painter draws art and tiles at any size. It renders each SVG for the exact
// device pixels that it covers, and keeps the result, so a repaint is one copy.
// Every view shares one painter.
type Painter struct {
	Style    Style
	surfaces map[spriteKey]*cairo.Surface
	pictures pictures
	colours  map[colourKey]Colour
	bytes    int
}

// The collector does not see how large surfaces are, so the cache has its own limit.
// Whatever their size, it keeps as many as the richest island shows at once.
const (
	cacheBytes  = 6 << 20
	leastCached = 256
)

type spriteKey struct {
	Sprite
	style       Style
	size, scale int
	shape       model.Shape
}

// NewPainter is a painter with nothing cached.
func NewPainter() *Painter {
	return &Painter{surfaces: map[spriteKey]*cairo.Surface{}, pictures: pictures{}, colours: map[colourKey]Colour{}}
}

// Square is a place to draw a cell in, in logical pixels. A hexagon is as high as its square, and a little wider.
type Square struct {
	X, Y  float64
	Size  int
	Scale int // device pixels to a logical one
	Shape model.Shape
}

// SquareOf is the largest square in the middle of a widget.
func SquareOf(widget gtk.IWidget) Square {
	w := widget.ToWidget()
	width, height := w.GetAllocatedWidth(), w.GetAllocatedHeight()
	size := min(width, height)
	return Square{
		X: float64((width - size) / 2), Y: float64((height - size) / 2), Size: size, Scale: w.GetScaleFactor(),
	}
}

// Draw paints a sprite.
func (p *Painter) Draw(cr *cairo.Context, sprite Sprite, at Square) {
	surface, margin := p.surface(cr, sprite, at)
	cr.SetSourceSurface(surface, at.X-margin, at.Y-margin)
	cr.Paint()
}

// DrawFading paints a sprite shrunk about its centre, and as faint as it is small.
func (p *Painter) DrawFading(cr *cairo.Context, sprite Sprite, at Square, remaining float64) {
	if remaining < 0.01 { // cairo cannot invert a scale of 0
		return
	}
	half := float64(at.Size) / 2
	surface, margin := p.surface(cr, sprite, at)
	cr.Save()
	cr.Translate(at.X+half, at.Y+half)
	cr.Scale(remaining, remaining)
	cr.SetSourceSurface(surface, -half-margin, -half-margin)
	cr.PaintWithAlpha(min(1, 1.5*remaining))
	cr.Restore()
}

// bleed is the most pixels by which what belongs to a cell of an island reaches beyond its square.
func bleed(size int) float64 { return math.Ceil(0.2 * float64(size)) }

// surface is a sprite as pixels, with a margin round its square.
func (p *Painter) surface(cr *cairo.Context, sprite Sprite, at Square) (surface *cairo.Surface, margin float64) {
	key := spriteKey{sprite, p.Style, max(at.Size, 1), max(at.Scale, 1), at.Shape}
	margin = sprite.margin(at)
	if surface, cached := p.surfaces[key]; cached {
		return surface, margin
	}
	side := key.size + 2*int(margin)
	p.bytes += 4 * side * side * key.scale * key.scale
	if p.bytes > cacheBytes && len(p.surfaces) > leastCached {
		p.clearCache()
	}
	surface = kit.NewSurface(cr, side, side)
	p.surfaces[key] = surface

	onto, scale := cairo.Create(surface), float64(key.scale)
	defer onto.Close()
	onto.Scale(1/scale, 1/scale)
	inPixels := Square{X: margin * scale, Y: margin * scale, Size: key.size * key.scale, Shape: at.Shape}
	pen := penIn(onto, inPixels)
	pen.pictures = p.pictures
	p.draw(pen, sprite)
	return surface, margin
}

func (p *Painter) clearCache() {
	for _, surface := range p.surfaces {
		surface.Close()
	}
	clear(p.surfaces)
	clear(p.pictures)
	p.bytes = 0
}

func (s Style) file(art model.Art) string {
	folders := []string{string(s.Look), "dark", ""}
	if !s.Dark || s.Look == view.ClassicLook { // the classic look is grey in either theme
		folders[1] = ""
	}
	for _, folder := range folders {
		if file := path.Join("art", folder, string(art)+".svg"); exists(file) {
			return file
		}
	}
	return ""
}

func exists(file string) bool {
	_, err := fs.Stat(ui.Files, file)
	return err == nil
}

// LookFor is the preferred look if it has art for the game, and else Doubloon's own.
func LookFor(game model.Description, preferred view.Look) view.Look {
	if exists(path.Join("art", string(preferred), string(game.Icon)+".svg")) {
		return preferred
	}
	return view.DoubloonLook
}
