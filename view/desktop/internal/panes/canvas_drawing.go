//go:build cgo

package panes

import (
	"encoding/binary"
	"math"
	"runtime"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

type rectangle struct{ x, y, width, height float64 }

func (r rectangle) contains(x, y float64) bool {
	return x >= r.x && y >= r.y && x < r.x+r.width && y < r.y+r.height
}

func (c *canvas) onDraw(_ *gtk.DrawingArea, cr *cairo.Context) bool {
	if c.size.Cells() == 0 {
		return gdk.GDK_EVENT_PROPAGATE
	}
	camera := &c.camera
	// The tray hugs the board, and runs off the canvas where the board does.
	left, top := max(0, camera.x-canvasMargin), max(0, camera.y-canvasMargin)
	right, bottom := camera.corner(model.Position{Row: c.size.Rows, Column: c.size.Columns})
	gtk.RenderBackground(kit.Must(c.area.GetStyleContext()), cr, left, top,
		min(camera.width, right+canvasMargin)-left, min(camera.height, bottom+canvasMargin)-top)
	if camera.cell >= smallestTile {
		c.drawTiles(cr)
	} else {
		first, last := camera.cellsIn(0, 0, camera.width, camera.height)
		x, y := camera.corner(first)
		c.drawColours(cr, first, last, rectangle{x, y, float64(last.Column-first.Column+1) * camera.cell, float64(last.Row-first.Row+1) * camera.cell})
	}
	if c.area.HasVisibleFocus() && !c.scene.Frame.Controls.Steered {
		cursor := c.square(c.scene.Cursor)
		if grow := smallestTile - cursor.Size; grow > 0 {
			cursor.X, cursor.Y, cursor.Size = cursor.X-float64(grow)/2, cursor.Y-float64(grow)/2, smallestTile
		}
		art.CursorMark.Draw(cr, cursor)
	}
	c.drawOverview(cr)
	return gdk.GDK_EVENT_PROPAGATE
}

func (c *canvas) square(cell model.Position) art.Square {
	x, y := c.camera.corner(cell)
	return art.Square{X: x, Y: y, Size: int(c.camera.cell), Scale: c.area.GetScaleFactor()}
}

func (c *canvas) drawTiles(cr *cairo.Context) {
	first, last := c.camera.cellsIn(cr.ClipExtents())
	square := c.square(first)
	for row := first.Row; row <= last.Row; row++ {
		for column := first.Column; column <= last.Column; column++ {
			cell := model.Position{Row: row, Column: column}
			square.X, square.Y = c.camera.corner(cell)
			c.paint(cr, cell, square)
		}
	}
}

// drawColours draws cells as plain colours. It samples one cell for each pixel
// at most, so its cost does not grow with the board.
func (c *canvas) drawColours(cr *cairo.Context, first, last model.Position, into rectangle) {
	frame := c.scene.Frame
	rows, columns := last.Row-first.Row+1, last.Column-first.Column+1
	width, height := min(columns, int(math.Ceil(into.width))), min(rows, int(math.Ceil(into.height)))
	colours := make([]uint32, len(frame.Tiles)) // 0 until a tile is met: rendering one takes time
	pixels := make([]byte, 4*width*height)
	for y := range height {
		for x := range width {
			cell := model.Position{Row: first.Row + y*rows/height, Column: first.Column + x*columns/width}
			tile := frame.Table.At(cell.Row, cell.Column).Tile
			if colours[tile] == 0 {
				colours[tile] = 0xff000000 | uint32(c.Painter.Colour(art.Of(frame.Tiles[tile].Art...)))
			}
			colour := colours[tile]
			if c.shading != nil {
				colour = 0xff000000 | uint32(c.shading.tint(cell, art.Colour(colour&0xffffff)))
			}
			binary.NativeEndian.PutUint32(pixels[4*(y*width+x):], colour)
		}
	}
	image := kit.Must(cairo.CreateImageSurfaceForData(pixels, cairo.FORMAT_ARGB32, width, height, 4*width))
	cr.Save()
	cr.Translate(into.x, into.y)
	cr.Scale(into.width/float64(width), into.height/float64(height))
	cr.SetSourceSurface(image, 0, 0)
	kit.KeepPixelsSharp(cr)
	cr.Paint()
	cr.Restore()
	image.Close()
	runtime.KeepAlive(pixels)
}

// overview is the place of the small picture of the whole board, which is shown while part of it is out of sight.
func (c *canvas) overview() (place rectangle, shown bool) {
	const longest, shortest, inset = 120.0, 12, 12
	scale := min(longest, c.camera.width/3, c.camera.height/3) / float64(max(c.size.Rows, c.size.Columns))
	width, height := math.Round(max(shortest, scale*float64(c.size.Columns))), math.Round(max(shortest, scale*float64(c.size.Rows)))
	return rectangle{c.camera.width - width - inset, c.camera.height - height - inset, width, height}, !c.camera.showsAll()
}

func (c *canvas) jumpTo(x, y float64) {
	place, _ := c.overview()
	c.moveCamera(func() {
		c.camera.centreOn((y-place.y)/place.height*float64(c.size.Rows), (x-place.x)/place.width*float64(c.size.Columns))
	})
}

func (c *canvas) drawOverview(cr *cairo.Context) {
	const rim = 4
	place, shown := c.overview()
	if _, _, right, bottom := cr.ClipExtents(); !shown || right < place.x-rim || bottom < place.y-rim {
		return
	}
	art.RoundedRectangle(cr, place.x-rim, place.y-rim, place.width+2*rim, place.height+2*rim, rim)
	art.Colour(0x10242e).Use(cr, 0.85)
	cr.Fill()
	c.drawColours(cr, model.Position{}, model.Position{Row: c.size.Rows - 1, Column: c.size.Columns - 1}, place)

	first, last := c.camera.cellsIn(0, 0, c.camera.width, c.camera.height)
	across, down := place.width/float64(c.size.Columns), place.height/float64(c.size.Rows)
	cr.Rectangle(place.x+float64(first.Column)*across, place.y+float64(first.Row)*down,
		float64(last.Column-first.Column+1)*across, float64(last.Row-first.Row+1)*down)
	art.Colour(0x10242e).Use(cr, 1)
	cr.SetLineWidth(3.5)
	cr.StrokePreserve()
	art.Colour(0xffffff).Use(cr, 1)
	cr.SetLineWidth(1.5)
	cr.Stroke()
}
