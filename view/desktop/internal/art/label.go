//go:build cgo

package art

import (
	"math"
	"strconv"
	"strings"

	"doubloon/model"
	"doubloon/model/grid"
)

// label is a clue on an island. While it needs thought it stands on a plate,
// whose shape tells its kind. The plate fades when its treasures are found. Once its other
// cells are settled too the plate is gone, and the number is only pressed into what lies below.
type label struct {
	shown    bool
	number   int
	kind     model.ClueKind
	pattern  model.Pattern
	met      bool // but it has cells left to settle
	finished bool
	onCoin   bool

	direction model.Direction // of a line
	ground    model.Ground    // of a region
}

// labelOf is the label of a line or a region. Its number is the one in its text, which may count down.
func labelOf(clue model.Clue) label {
	number, _ := strconv.Atoi(strings.TrimFunc(clue.Text, func(r rune) bool { return r < '0' || r > '9' }))
	isFound := clue.Status == model.ClueFinished
	return label{
		shown: true, number: number, kind: clue.Kind, pattern: clue.Pattern,
		met: isFound && clue.Chord != "", finished: isFound && clue.Chord == "",
		direction: clue.At.Direction, ground: clue.At.Ground,
	}
}

// OfSample is the clue of a cell, to show what a brush paints. A line's runs down.
func OfSample(cell model.Cell) Sprite {
	return Sprite{label: label{
		shown: cell.HasClue, number: int(cell.Clue), kind: cell.Kind, pattern: cell.Pattern, direction: model.Down,
	}}
}

// Colours of plates and of the numbers on them.
const (
	wideInk   Colour = 0x0d4f96
	liarPlate Colour = 0x5b2a86
	linePlate Colour = 0x15365c
	coinInk   Colour = 0x9c6200
)

var diamond = []grid.Point{{Y: -0.5}, {X: 0.5}, {Y: 0.5}, {X: -0.5}}

func (l label) draw(p pen, style Style) {
	if l.met {
		p.PushGroup()
		defer func() {
			p.PopGroupToSource()
			p.PaintWithAlpha(0.58)
		}()
	}
	plate, figures, opacity := ivory, ink, 1.0
	switch l.kind {
	case model.WideClue:
		figures = wideInk
	case model.LiarClue:
		plate, figures = liarPlate, white
	case model.LineClue:
		plate, figures = linePlate, white
		if style.Dark { // it must stand out from the sea
			plate, figures = 0xc4e6ff, ink
		}
	}
	if l.onCoin && plate == ivory {
		plate = 0xfff6c8
	}
	if l.finished {
		figures, opacity = l.finishedInk(style)
		l.drawTrace(p, figures, opacity)
	} else {
		l.drawPlate(p, plate)
	}
	x := 0.0
	switch l.kind {
	case model.WideClue:
		l.drawBrackets(p, figures, opacity)
	case model.RegionClue:
		x = 0.36
		p.circle(-0.44, 0, 0.35)
		p.fill(terrain{ground: l.ground}.coverColour(), 1)
		p.picture(-0.44, 0, 0.62, style.file(model.Art(l.ground.String())))
	}
	l.drawNumber(p, x, figures, opacity)
}

func (l label) finishedInk(style Style) (colour Colour, opacity float64) {
	switch {
	case l.onCoin:
		return coinInk, 0.75
	case style.Dark:
		return white, 0.5
	case l.kind.OnCell():
		return 0x0b2a22, 0.55
	default:
		return ink, 0.62
	}
}

// legible lets a length grow a little in a small cell, but not so far as to cover a miniature.
func legible(p pen, length, pixels float64) float64 {
	return min(p.atLeast(length, pixels), 1.3*length)
}

// outline adds the shape of the plate.
func (l label) outline(p pen) {
	radius := legible(p, 0.335, 7.5)
	switch {
	case l.kind == model.LiarClue && l.onCoin:
		p.polygon(diamond, 0.84, 0.13)
	case l.kind == model.LiarClue:
		p.polygon(diamond, 0.98, 0.13)
	case l.kind == model.RegionClue:
		p.Arc(-0.42, 0, 0.42, math.Pi/2, -math.Pi/2)
		p.Arc(0.42, 0, 0.42, -math.Pi/2, math.Pi/2)
		p.ClosePath()
	case l.kind == model.LineClue: // a drop whose tip points along the line
		const spread = 0.93
		radius = max(radius, 0.38)
		if l.pattern != model.NoPattern { // a mark that touched the rim would be lost in it
			_, half := l.digitSize(p)
			radius = min(max(radius, half+patternWidth+p.atLeast(0.075, 2)), 0.49)
		}
		tip := min(radius+0.22, 0.66) // any longer, it would leave its sprite
		shape := grid.Of(p.shape)
		from, to := shape.Centre(model.Position{}), shape.Centre(shape.Step(model.Position{}, l.direction))
		angle := math.Atan2(to.Y-from.Y, to.X-from.X)
		p.MoveTo(tip*math.Cos(angle), tip*math.Sin(angle))
		p.Arc(0, 0, radius, angle+spread, angle-spread)
		p.ClosePath()
	case l.pattern != model.NoPattern && l.onCoin:
		RoundedRectangle(p.Context, -0.36, -0.235, 0.72, 0.46, 0.2)
	case l.pattern != model.NoPattern:
		RoundedRectangle(p.Context, -0.455, -0.31, 0.91, 0.62, 0.24)
	case l.onCoin:
		p.circle(0, -0.015, 0.29) // however small it is, enough gold must show
	default:
		p.circle(0, 0, radius)
	}
}

func (l label) drawPlate(p pen, colour Colour) {
	rim := p.atLeast(0.022, 0.8)
	if !l.onCoin {
		p.lowered(0.045, func() { l.outline(p) })
		p.fill(ink, 0.3)
	}
	l.outline(p)
	switch {
	case colour.IsDark():
		p.edge(ivory, 1, 3*rim)
	case l.onCoin:
		p.edge(coinInk, 0.6, 0.044)
	default:
		p.edge(ink, 0.3, 2*rim)
	}
	p.fillShaded(colour.Mix(white, 0.12), colour.Mix(0xc9b080, 0.1))
}

// drawTrace keeps the shape of a finished clue, where the number alone would not tell its kind.
func (l label) drawTrace(p pen, colour Colour, opacity float64) {
	if l.kind != model.NearClue && l.kind != model.WideClue && !l.onCoin {
		l.outline(p)
		p.stroke(colour, 0.6*opacity, p.atLeast(0.025, 1))
	}
}

// drawBrackets puts a wide clue in a second ring, which is open above and below like the (3) of its text.
func (l label) drawBrackets(p pen, colour Colour, opacity float64) {
	const spread = 0.95
	radius, width := 0.425, p.atLeast(0.055, 1.3)
	if l.finished {
		radius, width = 0.3, 0.6*width
	}
	for _, side := range []float64{0, math.Pi} {
		p.MoveTo(radius*math.Cos(side-spread), radius*math.Sin(side-spread))
		p.Arc(0, 0, radius, side-spread, side+spread)
	}
	if !l.finished {
		p.edge(ivory, 1, width+p.atLeast(0.05, 1.2))
	}
	p.stroke(colour, opacity, width)
}

// digitSize is the size of the number's font, and half of its width.
func (l label) digitSize(p pen) (size, half float64) {
	digits, size := strconv.Itoa(l.number), legible(p, 0.5, 12)
	if l.finished || l.onCoin {
		size = legible(p, 0.42, 11)
	}
	crowded := l.pattern != model.NoPattern || l.kind == model.LiarClue
	if len(digits) > 1 && l.kind != model.RegionClue {
		size *= 1.55 / float64(len(digits))
	}
	if crowded {
		size *= 0.9
	}
	return size, 0.33 * size * float64(len(digits))
}

// drawNumber writes the number, with the marks of its pattern or its lie.
func (l label) drawNumber(p pen, x float64, colour Colour, opacity float64) {
	size, half := l.digitSize(p)
	if l.kind == model.LiarClue {
		x -= 0.09
		drawPlusMinus(p, x+half+0.12)
	}
	for _, side := range []float64{-1, 1} {
		drawPattern(p, l.pattern, side, half)
	}
	p.stroke(colour, opacity, p.atLeast(0.045, 1.2))
	p.text(strconv.Itoa(l.number), x, 0, size, colour, opacity)
}

func drawPlusMinus(p pen, x float64) {
	const arm = 0.065
	for _, y := range []float64{-0.04, 0.11} {
		p.MoveTo(x-arm, y)
		p.LineTo(x+arm, y)
	}
	p.MoveTo(x, -0.04-arm)
	p.LineTo(x, -0.04+arm)
}

// patternWidth is the room that a brace or a dash takes beside a number.
const patternWidth = 0.175

// drawPattern adds a brace or a dash on one side of a number. They are narrower
// than a font's, so that the number keeps its size.
func drawPattern(p pen, pattern model.Pattern, side, half float64) {
	x := func(out float64) float64 { return side * (half + out) }
	switch pattern {
	case model.Together:
		for _, up := range []float64{-1, 1} {
			p.MoveTo(x(0.055), up*0.2)
			p.CurveTo(x(0.165), up*0.2, x(0.055), up*0.02, x(patternWidth), 0)
		}
	case model.Apart:
		p.MoveTo(x(0.065), 0)
		p.LineTo(x(patternWidth), 0)
	}
}
