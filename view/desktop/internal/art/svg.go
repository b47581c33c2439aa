//go:build cgo

package art

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	"runtime"

	"github.com/fyne-io/oksvg"
	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gdk"
	"github.com/srwiley/rasterx"

	"doubloon/model"
	"doubloon/ui"
	"doubloon/view/desktop/internal/kit"
)

// pictures keeps what has been rendered, because an island's many sprites share a few plants.
type pictures map[pictureKey]*image.RGBA

type pictureKey struct {
	pixels int
	files  [mostLayers]string
}

func (p pictures) get(pixels int, files []string) *image.RGBA {
	key := pictureKey{pixels: pixels}
	copy(key.files[:], files)
	if p[key] == nil {
		p[key] = render(pixels, files...)
	}
	return p[key]
}

// render draws SVG files over each other. It does without GdkPixbuf's loader,
// librsvg, which would add a quarter to the program's memory.
func render(pixels int, files ...string) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	pen := rasterx.NewDasher(pixels, pixels, rasterx.NewScannerGV(pixels, pixels, picture, picture.Bounds()))
	for _, file := range files {
		icon := kit.Must(oksvg.ReadIconStream(bytes.NewReader(kit.Must(ui.Files.ReadFile(file))),
			oksvg.StrictErrorMode))
		icon.SetTarget(0, 0, float64(pixels), float64(pixels))
		scaleStrokes(icon, float64(pixels)/icon.ViewBox.W)
		icon.Draw(pen, 1)
	}
	return picture
}

// scaleStrokes scales line widths and dashes, which the library leaves unscaled.
func scaleStrokes(icon *oksvg.SvgIcon, scale float64) {
	for i := range icon.SVGPaths {
		path := &icon.SVGPaths[i]
		path.LineWidth *= scale
		dashes := make([]float64, len(path.Dash)) // the paths of a group share theirs
		for at, dash := range path.Dash {
			dashes[at] = dash * scale
		}
		path.Dash = dashes
	}
}

// paint draws a picture at the origin, pixel for pixel.
func paint(cr *cairo.Context, picture *image.RGBA) {
	native := make([]byte, len(picture.Pix))
	for at := 0; at < len(native); at += 4 {
		rgba := binary.BigEndian.Uint32(picture.Pix[at:])
		binary.NativeEndian.PutUint32(native[at:], rgba>>8|rgba<<24)
	}
	paintPixels(cr, native, picture.Rect.Dx(), picture.Rect.Dy())
}

// paintPixels draws rows of cairo's own ARGB at the origin, unblurred at any scale.
func paintPixels(cr *cairo.Context, pixels []byte, width, height int) {
	surface := kit.Must(cairo.CreateImageSurfaceForData(pixels, cairo.FORMAT_ARGB32, width, height, 4*width))
	cr.Save()
	cr.SetSourceSurface(surface, 0, 0)
	kit.UseNearestFilter(cr)
	cr.Paint()
	cr.Restore()
	surface.Close()
	runtime.KeepAlive(pixels)
}

// Picture is one piece of art, for GTK to show.
func Picture(art model.Art, pixels int) *gdk.Pixbuf {
	pixbuf := kit.Must(gdk.PixbufNew(gdk.COLORSPACE_RGB, true, 8, pixels, pixels))
	inPixbuf := &image.NRGBA{
		Pix: pixbuf.GetPixels(), Stride: pixbuf.GetRowstride(), Rect: image.Rect(0, 0, pixels, pixels),
	}
	draw.Draw(inPixbuf, inPixbuf.Rect, render(pixels, Style{}.file(art)), image.Point{}, draw.Src)
	return pixbuf
}
