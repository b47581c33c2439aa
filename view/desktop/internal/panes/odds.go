//go:build cgo

package panes

import (
	"math"
	"slices"
	"strconv"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/glib"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

// shading is something laid over a board's cells.
type shading interface {
	shade(cr *cairo.Context, cell model.Position, at art.Square)
	// tint is the colour of a cell that is too small to draw.
	tint(cell model.Position, plain art.Colour) art.Colour
	// describe puts the cell under the cursor into words.
	describe()
}

// New odds usually follow a move within a frame or two. The old ones stay for
// this many milliseconds at most, so that the board does not flash.
const staleOddsTime = 120

// oddsPane is a canvas that shades each covered cell by its chance of hiding
// something, and writes that chance on it in percent. The controller works the
// odds out for as long as the pane exists.
type oddsPane struct {
	*canvas
	forecast *view.Forecast
	expiry   glib.SourceHandle // 0 unless stale odds are on show
}

func newOddsPane(host Host) Pane {
	o := &oddsPane{canvas: buildCanvas(host)}
	o.shading = o
	release := host.Coach.WantOdds()
	o.root.Connect("destroy", func() {
		o.cancelExpiry()
		release()
	})
	return o
}

func (o *oddsPane) Show(scene view.Scene) {
	if scene.Frame.Board.Size() != o.plan.Size {
		o.cancelExpiry()
		o.forecast = nil
	}
	o.canvas.Show(scene)
	switch {
	case scene.Board.Forecast == o.forecast:
	case scene.Board.Forecast != nil || !scene.Playing():
		o.replace(scene.Board.Forecast)
	case o.expiry == 0:
		o.expiry = glib.TimeoutAdd(staleOddsTime, func() {
			o.expiry = 0
			o.replace(nil)
		})
	}
}

func (o *oddsPane) cancelExpiry() {
	if o.expiry != 0 {
		glib.SourceRemove(o.expiry)
		o.expiry = 0
	}
}

func (o *oddsPane) replace(forecast *view.Forecast) {
	o.cancelExpiry()
	o.forecast = forecast
	o.area.QueueDraw()
	o.describe()
}

// describe says how good the figures are, and gives the one under the cursor in full.
func (o *oddsPane) describe() {
	var status model.Message
	switch {
	case !o.scene.Playing():
	case o.forecast == nil:
		status = model.Text("Working out the odds…")
	case o.forecast.Err != nil:
		status = view.Sentence(model.Explain(o.forecast.Err))
	case o.forecast.Odds.Exact:
		status = model.Text("Exact odds, in percent")
	default:
		status = model.Text("Estimates only: the exact odds would take too long")
	}
	name := o.cursorName()
	if chance, known := o.chance(o.cursor); known {
		figure := model.Chance(chance)
		if !o.forecast.Odds.Exact {
			figure = model.Text("about {0}", figure)
		}
		name = model.Join(", ", name, figure)
		status = model.Join(" · ", status, model.Join(": ", o.cursor.Name(), figure))
	}
	kit.SetAccessibleName(o.area, view.Translate(name))
	kit.SetText(o.place, status)
}

func (o *oddsPane) chance(cell model.Position) (chance float64, known bool) {
	if o.forecast == nil || o.forecast.Err != nil || !o.plan.Contains(cell) {
		return 0, false
	}
	chance = o.forecast.Odds.Chances[o.plan.Index(cell)]
	return chance, !math.IsNaN(chance)
}

func (o *oddsPane) shade(cr *cairo.Context, cell model.Position, at art.Square) {
	chance, known := o.chance(cell)
	isOpen := o.scene.Frame.Board.At(cell).HasClue // stale odds may cover a cell that has just opened
	if !known || isOpen || o.isMarked(cell) {
		return
	}
	if !o.scene.Frame.Board.TileAt(cell).Pressable { // a flag stays in sight
		small := at.Size * 3 / 5
		at.X, at.Y, at.Size = at.X+float64(at.Size-small), at.Y+float64(at.Size-small), small
	}
	o.Painter.Draw(cr, art.OfBadge(figureFor(chance, o.forecast.Odds.Exact), o.colourFor(chance)), at)
}

// isMarked reports whether a hint draws a picture on a cell, which leaves no room for a figure.
func (o *oddsPane) isMarked(cell model.Position) bool {
	hint := o.scene.Coach.Hint
	return hint != nil && slices.ContainsFunc(hint.Marks, func(m model.Mark) bool { return m.At == cell && m.Art != "" })
}

func (o *oddsPane) tint(cell model.Position, plain art.Colour) art.Colour {
	if chance, known := o.chance(cell); known {
		return o.colourFor(chance)
	}
	return plain
}

// figureFor gives 0 and 100 only for certainties, and marks an estimate.
func figureFor(chance float64, exact bool) string {
	percent := int(math.Round(100 * chance))
	switch {
	case !exact:
		return "~" + strconv.Itoa(min(max(percent, 1), 99))
	case percent == 0 && chance > 0:
		return "<1"
	case percent == 100 && chance < 1:
		return ">99"
	default:
		return strconv.Itoa(percent)
	}
}

// The colours of a chance of 0, and then those from the lowest to the highest.
// Each ramp darkens steadily, so it reads without colour vision too.
var (
	dangerColours = [...]art.Colour{0xa8ecb9, 0xfde9a8, 0xf9a45c, 0xd94f5c, 0x8a2a72, 0x3d1560}
	prizeColours  = [...]art.Colour{0xd5d7d6, 0xfff6e0, 0xffd9a0, 0xf9a060, 0xc9532f, 0x7a2418}
)

func (o *oddsPane) colourFor(chance float64) art.Colour {
	colours := &dangerColours
	if o.forecast.Odds.Sought {
		colours = &prizeColours
	}
	if chance == 0 {
		return colours[0]
	}
	ramp := colours[1:]
	place := math.Round(100*chance) / 100 * float64(len(ramp)-1)
	below := min(int(place), len(ramp)-2)
	return ramp[below].Mix(ramp[below+1], place-float64(below))
}
