//go:build cgo

package art

import (
	"math"
	"strconv"

	"github.com/gotk3/gotk3/cairo"

	"doubloon/model"
	"doubloon/model/grid"
)

// The art of an island that is drawn by code, since it follows the cell's shape, ground and light.
const (
	sandArt  model.Art = "sand"  // a covered cell
	stoneArt model.Art = "stone" // an open one
	seaArt   model.Art = "sea"   // nothing: the sea is drawn whole
	turfArt  model.Art = "turf"  // lies under the cells, and joins them up
	bloomArt model.Art = "bloom" // flowers round a clue that is finished
	wildArt  model.Art = "wild"  // grows on an open cell that has no clue
	glowArt  model.Art = "glow"  // lies over a covered cell that a clue counts
)

// tints are the colours with which an editor shades cells.
var tints = map[model.Art]Colour{
	"undecided": 0x3a3550,
	"step-easy": 0xffffff, "step-medium": 0x2f7fe8, "step-hard": 0xff7518, "step-expert": 0xb426d9,
}

// variants is how many ways each kind of terrain is drawn, so that no pattern shows.
const variants = 5

// terrain is what makes the same art look different from one cell of an island to another.
type terrain struct {
	light   Light
	ground  model.Ground
	variant uint8
	divided bool // the island has regions, so nothing else may look like their emblems
}

// landscaper draws terrain in one cell.
type landscaper struct {
	pen
	terrain
	palette
	style Style
}

// draw draws a layer, if it is terrain.
func (l landscaper) draw(art model.Art, pressed bool) {
	switch art {
	case sandArt:
		l.dune(pressed)
	case glowArt:
		l.cell(0.025)
		l.fill(0xfffdf2, 0.5)
	case turfArt:
		l.turf()
	case stoneArt:
		l.clearing()
	case bloomArt:
		l.bloom()
	case wildArt:
		l.plant(l.thicket(), 0.1*(l.chance(1)-0.5), 0, 0.8+0.16*l.chance(2))
	default:
		if colour, isTint := tints[art]; isTint {
			l.cell(0.025)
			l.fill(colour, 0.72)
		}
	}
}

// floorColour is the colour of open land.
func (t terrain) floorColour() Colour {
	if t.ground != model.NoGround {
		return groundColours[t.ground]
	}
	return meadow
}

// coverColour is the colour of covered land.
func (t terrain) coverColour() Colour {
	if t.ground != model.NoGround {
		return groundColours[t.ground].Mix(0xfffaf0, 0.38)
	}
	return sand
}

// colourUnder is the colour that shows through the pictures of a sprite with that lowest layer.
func (t terrain) colourUnder(lowest model.Art, dark bool) Colour {
	switch colours := (palette{t.light, dark}); lowest {
	case seaArt:
		return colours.near()
	case sandArt:
		return colours.land(t.coverColour())
	case stoneArt:
		return colours.land(t.floorColour())
	default:
		return 0x808080
	}
}

func (l landscaper) chance(salt int) float64 { return scatter(int(l.variant), 0, salt) }

// tone is from -1 to 1, and differs between variants.
func (l landscaper) tone() float64 { return 2*float64(l.variant)/(variants-1) - 1 }

// dune is a covered cell: a low mound, rippled by the wind or grown over.
func (l landscaper) dune(pressed bool) {
	const inset, height = 0.025, 0.06
	face := l.coverColour().Mix(0xffefc2, 0.12+0.12*l.tone())
	side := face.Mix(0x6b3c14, 0.36)
	l.cell(inset)
	l.edge(l.land(side), 0.55, l.atLeast(0.024, 0.9))
	l.fill(l.land(side), 1)
	l.Save()
	defer l.Restore()
	l.cell(inset)
	l.Clip()
	if pressed {
		face = face.Mix(side, 0.45)
		l.Translate(0, height)
	} else {
		l.Translate(0, -l.atLeast(height, 1.5))
	}
	l.cell(inset)
	l.fillShaded(l.land(face.Mix(0xfff8e0, 0.3)), l.land(face))
	if l.ground != model.NoGround {
		l.plant(model.Art(l.ground.String()), 0.06*(l.chance(1)-0.5), 0.05, 0.7)
		return
	}
	for ripple := range 2 + int(l.variant)%2 {
		x, y := 0.3*l.chance(ripple)-0.36, 0.21*float64(ripple)-0.2+0.1*l.chance(7)
		length := 0.3 + 0.2*l.chance(ripple+3)
		l.MoveTo(x, y+0.03)
		l.CurveTo(x+0.35*length, y-0.07, x+0.6*length, y+0.07, x+length, y-0.03)
	}
	l.lowered(0.025, func() { l.edge(l.land(face.Mix(side, 0.36)), 0.8, 0.028) })
	l.NewPath()
	for grain := range 3 {
		l.circle(0.56*(l.chance(grain+11)-0.5), 0.6*(l.chance(grain+17)-0.45), 0.016)
	}
	l.fill(l.land(side), 0.45)
}

// turf is a patch with a ragged rim that overlaps its neighbours, so that open land is one meadow.
func (l landscaper) turf() {
	const tuftsOnASide = 2
	l.cell(-0.01)
	corners := grid.Of(l.shape).Outline()
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		for tuft := range tuftsOnASide {
			share := (float64(tuft) + 0.3 + 0.4*l.chance(i+20*tuft)) / tuftsOnASide
			radius := 0.21 + 0.09*l.chance(i*tuftsOnASide+tuft)
			l.circle(0.62*(from.X+(to.X-from.X)*share), 0.62*(from.Y+(to.Y-from.Y)*share), radius)
		}
	}
	l.fill(l.land(l.floorColour().Mix(0x0c4a38, 0.1)), 1)
}

// clearing is an open cell. It is just plain enough that cells can be counted along a line.
func (l landscaper) clearing() {
	l.cell(0.025)
	l.fill(l.land(l.floorColour().Mix(0xf4f7a8, 0.1+0.07*l.tone())), 1)
	if l.ground != model.NoGround {
		l.plantAtRim(model.Art(l.ground.String()), 0, 0.38)
	}
}

func (l landscaper) bloom() {
	if l.pixels < 24 { // flowers would be specks, and get in the way of the number
		return
	}
	flower := func(index int) model.Art { return numbered("flower", (int(l.variant)+2*index)%variants) }
	corners := len(grid.Of(l.shape).Outline())
	first := 1 + int(l.variant)%(corners-1) // the corner before these is for the emblem of a region
	l.plantAtRim(flower(0), first, 0.36)
	if l.ground == model.NoGround && l.variant%2 == 0 {
		l.plantAtRim(flower(1), (first+corners/2)%corners, 0.28)
	}
}

// plantAtRim plants towards a corner, which a clue leaves free.
func (l landscaper) plantAtRim(art model.Art, corner int, size float64) {
	to := grid.Of(l.shape).Outline()[corner]
	share := 0.46 + 0.12/math.Hypot(to.X, to.Y)
	l.plant(art, to.X*share, to.Y*share, size)
}

// thicket is what fills an open cell that has nothing to say.
func (l landscaper) thicket() model.Art {
	const kinds, bush = 3, 1 // the others are a tuft and a palm
	if l.divided {
		return numbered("thicket", bush)
	}
	return numbered("thicket", int(l.variant+2)%kinds)
}

// numbered names one of a series of pictures, by its index.
func numbered(series string, index int) model.Art {
	return model.Art(series + "-" + strconv.Itoa(index+1))
}

// plant draws a picture that belongs to the land, and so darkens with it.
func (l landscaper) plant(art model.Art, x, y, size float64) {
	if !l.dark {
		l.picture(x, y, size, l.style.file(art))
		return
	}
	l.PushGroup()
	l.picture(x, y, size, l.style.file(art))
	l.SetOperator(cairo.OPERATOR_ATOP)
	night.Use(l.Context, 0.22)
	l.Paint()
	l.PopGroupToSource()
	l.Paint()
}
