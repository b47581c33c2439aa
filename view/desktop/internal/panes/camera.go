//go:build cgo

package panes

import (
	"math"

	"doubloon/view/desktop/internal/art"
)

// Cell sizes in logical pixels.
const (
	readableTile      = 16
	startingTile      = 28
	largestTile       = 128
	trayPadding       = 6
	canvasMargin      = trayPadding + art.RulerSize
	zoomStepFactor    = 1.4
	overviewClearance = 144 // the board can be moved this far out from under the overview
)

// camera says which part of a board a canvas shows, and how large.
type camera struct {
	board         art.Plan
	width, height float64 // of the canvas
	cell          float64
	x, y          float64 // of the board's top left corner on the canvas
	fixedCell     float64 // the size that the player prefers; 0 fits the board
	fitted        bool    // it follows the canvas's size
}

func (c *camera) layout() art.Layout { return art.Layout{Plan: c.board, X: c.x, Y: c.y, Cell: c.cell} }

func (c *camera) sight() art.Rectangle { return art.Rectangle{Width: c.width, Height: c.height} }

func (c *camera) fittingCell() float64 {
	return max(0.05, min(c.board.FittingCell(c.width-2*canvasMargin, c.height-2*canvasMargin), largestTile))
}

// reset shows the whole board if that leaves it readable and no size is preferred, and else a part.
func (c *camera) reset() {
	// clamping leads to the top left
	c.x, c.y, c.cell, c.fitted = c.width, c.height, startingTile, c.fittingCell() >= readableTile
	if c.fixedCell > 0 {
		c.cell, c.fitted = c.preferredCell(), false
	}
	c.clamp()
}

// preferredCell is the size that the player prefers, or a little less if the whole board then shows.
func (c *camera) preferredCell() float64 {
	const leastShare = 0.75
	if fitting := whole(c.fittingCell()); fitting >= leastShare*c.fixedCell {
		return min(fitting, c.fixedCell)
	}
	return c.fixedCell
}

// resize follows the canvas. Cells of the preferred size stay so.
func (c *camera) resize(width, height float64) {
	preferred := c.fixedCell > 0 && c.cell == c.preferredCell()
	c.width, c.height = width, height
	if preferred {
		c.cell = c.preferredCell()
	}
}

func (c *camera) fit() {
	c.fitted = true
	c.clamp()
}

// zoom scales the board about a point of the canvas.
func (c *camera) zoom(factor, x, y float64) {
	before := c.cell
	c.cell = min(before*factor, largestTile)
	if factor > 1 && c.cell >= art.SmallestTile {
		c.cell = math.Ceil(c.cell) // rounding down could undo a small step
	}
	c.cell = whole(c.cell)
	c.fitted = c.cell <= c.fittingCell()
	c.x, c.y = x-(x-c.x)*c.cell/before, y-(y-c.y)*c.cell/before
	c.clamp()
}

func (c *camera) pan(right, down float64) {
	c.x, c.y = c.x+right, c.y+down
	c.clamp()
}

// centreOn puts a point of the board, given in cells, in the middle.
func (c *camera) centreOn(row, column float64) {
	c.x, c.y = c.width/2-column*c.layout().Pitch(), c.height/2-row*c.cell
	c.clamp()
}

// follow pans just enough to show a place with so many cells around it, as far as there is room.
func (c *camera) follow(place point, around float64) {
	nudge := func(at, extent float64) float64 {
		margin := min(around*c.cell, (extent-c.cell)/2)
		return max(0, margin-at) - max(0, at+c.cell+margin-extent)
	}
	pitch := c.layout().Pitch()
	c.pan(nudge(c.x+place.column*pitch, c.width), nudge(c.y+place.row*c.cell, c.height))
	// Leave the overview by its nearer edge, so that a gliding player causes no jump.
	right := c.width - overviewClearance - c.x - (place.column+1)*pitch
	down := c.height - overviewClearance - c.y - (place.row+1)*c.cell
	if right < 0 && right >= down {
		c.pan(right, 0)
	} else if right < 0 && down < 0 {
		c.pan(0, down)
	}
}

// clamp keeps tiles on whole pixels, and the board in sight.
func (c *camera) clamp() {
	if c.fitted {
		c.cell = c.fittingCell()
	}
	limit := func(offset, length, room float64) float64 {
		if length <= room {
			return (room - length) / 2
		}
		return min(canvasMargin, max(offset, room-length-min(overviewClearance, room/2)))
	}
	bounds := c.layout().Bounds()
	c.x = math.Round(c.x - bounds.X + limit(bounds.X, bounds.Width, c.width))
	c.y = math.Round(c.y - bounds.Y + limit(bounds.Y, bounds.Height, c.height))
}

func whole(cell float64) float64 {
	if cell < art.SmallestTile {
		return cell
	}
	return math.Floor(cell)
}

// showsAll asks only for the cells, since an overview that came for a lost margin would cover some.
func (c *camera) showsAll() bool {
	bounds := c.layout().Bounds()
	return bounds.Width <= c.width && bounds.Height <= c.height
}
