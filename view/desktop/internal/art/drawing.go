//go:build cgo

package art

import (
	"slices"
	"strconv"

	"github.com/gotk3/gotk3/cairo"

	"doubloon/model"
	"doubloon/view/desktop/internal/kit"
)

// Art that the drawing of an island treats specially.
const (
	coinArt model.Art = "coin"
	pitArt  model.Art = "pit"
)

// Drawing draws one frame's board in one layout. A view calls it in this order:
//
//  1. [Sea.Draw], or a tray, and then [Drawing.DrawFloor];
//  2. [Drawing.DrawCell] for each cell;
//  3. [Drawing.DrawBorders] and [Drawing.DrawSigns], and then whatever lies over the board, such as a hint.
type Drawing struct {
	*Painter
	Layout
	Frame model.Frame
	Light Light
}

// Clip is the part of a context that is being painted.
func Clip(cr *cairo.Context) Rectangle {
	left, top, right, bottom := cr.ClipExtents()
	return Rectangle{left, top, right - left, bottom - top}
}

// CellsToPaint lists, in reading order, the cells that may show in the part of a context that is being painted.
// That part is often a few small rectangles far apart, and the cells between them are left out.
func (d Drawing) CellsToPaint(cr *cairo.Context) []model.Position {
	var indexes []int
	for _, part := range kit.ClipRectangles(cr) {
		area := Rectangle{float64(part.Min.X), float64(part.Min.Y), float64(part.Dx()), float64(part.Dy())}
		area = area.Grown(d.Spill())
		first, last := d.Span(area)
		for row := first.Row; row <= last.Row; row++ {
			for column := first.Column; column <= last.Column; column++ {
				if cell := (model.Position{Row: row, Column: column}); d.Box(cell).Meets(area) {
					indexes = append(indexes, d.Index(cell))
				}
			}
		}
	}
	slices.Sort(indexes)
	var cells []model.Position
	for _, index := range slices.Compact(indexes) {
		cells = append(cells, d.Position(index))
	}
	return cells
}

func (d Drawing) palette() palette { return palette{d.Light, d.Style.Dark} }

func (d Drawing) isLand(place model.Position) bool {
	return d.Contains(place) && !d.Frame.Board.TileAt(place).Sea
}

// hasRegions relies on regions being the last of the signs.
func (d Drawing) hasRegions() bool {
	return len(d.Signs) > 0 && d.Signs[len(d.Signs)-1].Clue.Kind == model.RegionClue
}

// Sprite is the art of a cell, without the label that a clue has on an island.
func (d Drawing) Sprite(place model.Position) Sprite {
	return d.SpriteWith(place, d.Frame.Board.TileAt(place).Art)
}

// SpriteWith is the sprite that a cell would have with other art.
func (d Drawing) SpriteWith(place model.Position, art []model.Art) Sprite {
	cell, sprite := d.Frame.Board.At(place), Of(art...)
	if d.Island && len(art) > 0 && art[0] != seaArt {
		sprite = d.landSprite(place, art)
		sprite.terrain = terrain{
			light: d.Light, ground: cell.Ground, divided: d.hasRegions(),
			variant: uint8(variants * scatter(place.Row, place.Column, 0)),
		}
	} else if cell.HasClue {
		sprite.digit = strconv.Itoa(int(cell.Clue))
	}
	sprite.hasClue = cell.HasClue
	return sprite
}

// landSprite turns what the player has settled into a clearing. A win settles everything.
func (d Drawing) landSprite(place model.Position, art []model.Art) Sprite {
	hasClue := d.Frame.Board.At(place).HasClue
	switch {
	case slices.Contains(art, coinArt) && art[0] != sandArt: // an editor shows buried ones
		return Of(stoneArt, coinArt)
	case art[0] == pitArt:
		return Of(stoneArt, pitArt)
	case hasClue && d.isFinished(place):
		return Of(stoneArt, bloomArt)
	case !hasClue && (art[0] == stoneArt || d.Frame.State == model.Won):
		return Of(stoneArt, wildArt)
	case art[0] == sandArt, art[0] == stoneArt:
		return Of(art...)
	default: // a note on open ground
		return Of(append([]model.Art{stoneArt}, art...)...)
	}
}

// isFinished reports whether the clue of a cell needs no more thought.
func (d Drawing) isFinished(place model.Position) bool {
	tile := d.Frame.Board.TileAt(place)
	return tile.Dim && !tile.Met || d.Frame.State == model.Won
}

// DrawFloor draws what joins the cells of an island: the turf of open land and of regions.
func (d Drawing) DrawFloor(cr *cairo.Context) {
	if !d.Island {
		return
	}
	for _, place := range d.CellsToPaint(cr) {
		sprite := d.Sprite(place)
		if sprite.has(stoneArt) || sprite.terrain.ground != model.NoGround {
			d.Draw(cr, Sprite{layers: layers{turfArt}, terrain: sprite.terrain}, d.Square(place))
		}
	}
}

// DrawCell draws a sprite in a cell, and the cell's clue over it.
func (d Drawing) DrawCell(cr *cairo.Context, place model.Position, sprite Sprite) {
	if sprite.layers == (layers{seaArt}) {
		return
	}
	at := d.Square(place)
	d.Draw(cr, sprite, at)
	if cell := d.Frame.Board.At(place); d.Island && cell.HasClue {
		d.Draw(cr, Sprite{label: label{
			shown: true, number: int(cell.Clue), kind: cell.Kind, pattern: cell.Pattern,
			met: d.Frame.Board.TileAt(place).Met, finished: d.isFinished(place), onCoin: sprite.has(coinArt),
		}}, at)
	}
}

// DrawSigns draws the clues that stand on no cell.
func (d Drawing) DrawSigns(cr *cairo.Context) {
	clip := Clip(cr)
	for _, sign := range d.Signs {
		if d.Box(sign.Place).Grown(d.Spill()).Meets(clip) {
			d.Draw(cr, Sprite{label: labelOf(sign.Clue)}, d.Square(sign.Place))
		}
	}
}

// DrawWhole draws the board as it stands, in an area that an island fills with its sea.
func (d Drawing) DrawWhole(cr *cairo.Context, area Rectangle) {
	d.drawSeaOnce(cr, area)
	d.DrawFloor(cr)
	for _, place := range d.CellsToPaint(cr) {
		d.DrawCell(cr, place, d.Sprite(place))
	}
	d.DrawBorders(cr)
	d.DrawSigns(cr)
}
