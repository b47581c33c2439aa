//go:build cgo

package art

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
	"time"
	"unsafe"

	"github.com/gotk3/gotk3/cairo"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/view"
)

const (
	seaTile model.TileID = iota
	sandTile
	openTile
	finishedTile
	coinTile
	finishedCoinTile
	metTile
)

var islandTiles = []model.Tile{
	seaTile:          {Art: []model.Art{"sea"}, Sea: true},
	sandTile:         {Art: []model.Art{"sand"}, Pressable: true},
	openTile:         {Art: []model.Art{"stone"}},
	finishedTile:     {Art: []model.Art{"stone"}, Dim: true},
	coinTile:         {Art: []model.Art{"pit", "coin"}},
	finishedCoinTile: {Art: []model.Art{"pit", "coin"}, Dim: true},
	metTile:          {Art: []model.Art{"stone"}, Dim: true, Met: true},
}

var (
	middle     = model.Position{Row: 1, Column: 1}
	bothShapes = []model.Shape{model.Squares, model.Hexagons}
)

func frameOf(shape model.Shape, size model.Size, cellAt func(model.Position) model.Cell) model.Frame {
	table := model.NewMutableTable(size, model.Cell{})
	for p := range size.Positions() {
		table.Set(p, cellAt(p))
	}
	board := model.Board{Table: table.Snapshot(), Tiles: islandTiles, Shape: shape}
	return model.Frame{State: model.Playing, Board: board}
}

func allSand(model.Position) model.Cell { return model.Cell{Tile: sandTile} }

// islet has one cell in the middle of eight that are covered.
func islet(shape model.Shape, cell model.Cell) model.Frame {
	return frameOf(shape, model.Size{Rows: 3, Columns: 3}, func(p model.Position) model.Cell {
		if p == middle {
			return cell
		}
		return model.Cell{Tile: sandTile}
	})
}

func clueCell(tile model.TileID, kind model.ClueKind, pattern model.Pattern) model.Cell {
	cell := model.Cell{Tile: tile, Clue: 3, HasClue: true}
	cell.Kind, cell.Pattern = kind, pattern
	return cell
}

// sheet is a drawing on pixels that a test can read.
type sheet struct {
	Drawing
	area    Rectangle
	surface *cairo.Surface
	cr      *cairo.Context
}

func newSheet(frame model.Frame, cell float64, style Style) sheet {
	painter := NewPainter()
	painter.Style = style
	plan := PlanOf(frame.Board)
	bounds := Layout{Plan: plan, Cell: cell}.Bounds().Grown(2 * cell)
	s := sheet{area: Rectangle{Width: math.Ceil(bounds.Width), Height: math.Ceil(bounds.Height)}}
	s.Drawing = Drawing{Painter: painter, Layout: plan.Centred(s.area, cell), Frame: frame}
	s.surface = cairo.CreateImageSurface(cairo.FORMAT_ARGB32, int(s.area.Width), int(s.area.Height))
	s.cr = cairo.Create(s.surface)
	return s
}

func drawn(frame model.Frame, cell float64, style Style) sheet {
	s := newSheet(frame, cell, style)
	s.DrawWhole(s.cr, s.area)
	return s
}

func (s sheet) colourAt(at image.Point) color.RGBA {
	s.surface.Flush()
	width := int(s.area.Width)
	pixel := unsafe.Slice((*uint32)(s.surface.GetData()), width*int(s.area.Height))[at.Y*width+at.X]
	return color.RGBA{uint8(pixel >> 16), uint8(pixel >> 8), uint8(pixel), 0xff}
}

// luminances are those of the pixels in the middle part of a cell, row by row.
func (s sheet) luminances(cell model.Position, share float64) (values []float64) {
	box := s.Box(cell).Grown(-s.Cell * (1 - share) / 2)
	for y := int(box.Y); y < int(box.Y+box.Height); y++ {
		for x := int(box.X); x < int(box.X+box.Width); x++ {
			values = append(values, luminance(s.colourAt(image.Pt(x, y))))
		}
	}
	return values
}

func luminance(c color.RGBA) float64 {
	linear := func(channel uint8) float64 { return math.Pow(float64(channel)/255, 2.2) }
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func contrast(luminances ...float64) float64 {
	return (slices.Max(luminances) + 0.05) / (slices.Min(luminances) + 0.05)
}

func differing(a, b []float64) (share float64) {
	for i := range a {
		if contrast(a[i], b[i]) > 1.5 {
			share += 1 / float64(len(a))
		}
	}
	return share
}

func TestEveryPixelOfACellLeadsBackToIt(t *testing.T) {
	for _, shape := range bothShapes {
		frame := frameOf(shape, model.Size{Rows: 9, Columns: 40}, allSand)
		for cell := 8.0; cell < 70; cell++ {
			layout := PlanOf(frame.Board).Centred(Rectangle{Width: 3000, Height: 700}, cell)
			for place := range layout.Positions() {
				box := layout.Box(place)
				for _, corner := range grid.Of(shape).Outline() {
					x, y := box.X+box.Width/2+0.7*corner.X*cell, box.Y+box.Height/2+0.7*corner.Y*cell
					if got := layout.PlaceAt(x, y); got != place {
						t.Fatalf("%q at %v px: a corner of %v lies in %v", shape, cell, place, got)
					}
				}
			}
		}
	}
}

func TestAFittedBoardStaysInItsRoom(t *testing.T) {
	for _, shape := range bothShapes {
		frame := frameOf(shape, model.Size{Rows: 5, Columns: 33}, allSand)
		plan := PlanOf(frame.Board)
		for width := 100.0; width < 2000; width += 7 {
			bounds := Layout{Plan: plan, Cell: plan.FittingCell(width, 400)}.Bounds()
			if bounds.Width > width+0.001 || bounds.Width < 0.85*width {
				t.Fatalf("%q takes %v of %v pixels", shape, bounds.Width, width)
			}
		}
	}
}

func TestCluesCanBeReadAndToldApartWithoutColourAt20Pixels(t *testing.T) {
	kinds := map[string]model.Cell{
		"near":     clueCell(openTile, model.NearClue, model.NoPattern),
		"together": clueCell(openTile, model.NearClue, model.Together),
		"apart":    clueCell(openTile, model.NearClue, model.Apart),
		"wide":     clueCell(openTile, model.WideClue, model.NoPattern),
		"liar":     clueCell(openTile, model.LiarClue, model.NoPattern),
		"coin":     clueCell(coinTile, model.NearClue, model.NoPattern),
	}
	for _, dark := range []bool{false, true} {
		seen := map[string][]float64{}
		for name, cell := range kinds {
			s := drawn(islet(model.Hexagons, cell), 20, Style{Dark: dark})
			if got := contrast(s.luminances(middle, 0.4)...); got < 7 {
				t.Errorf("dark %v: a %s clue has a contrast of %.1f", dark, name, got)
			}
			look := s.luminances(middle, 1)
			for other, otherLook := range seen {
				if differing(look, otherLook) < 0.02 {
					t.Errorf("dark %v: in grey, %s looks like %s", dark, name, other)
				}
			}
			seen[name] = look
		}
	}
}

func TestAFinishedClueRecedesAndItsCoinStaysGold(t *testing.T) {
	live := drawn(islet(model.Squares, clueCell(coinTile, model.NearClue, model.NoPattern)), 48, Style{})
	finished := drawn(islet(model.Squares, clueCell(finishedCoinTile, model.NearClue, model.NoPattern)), 48, Style{})
	was, now := contrast(live.luminances(middle, 0.4)...), contrast(finished.luminances(middle, 0.4)...)
	if now > was/3 {
		t.Errorf("the contrast went from %.1f to %.1f", was, now)
	}
	box := live.Box(middle)
	rim := image.Pt(int(box.X+0.14*box.Width), int(box.Y+box.Height/2))
	if was, now := live.colourAt(rim), finished.colourAt(rim); now != was || int(now.R)-int(now.B) < 130 {
		t.Errorf("the coin went from %v to %v", was, now)
	}
}

func TestAClueWithCellsLeftToSettleStandsBetweenALiveAndAFinishedOne(t *testing.T) {
	for _, style := range []Style{{}, {Dark: true}} {
		var contrasts []float64
		for _, tile := range []model.TileID{finishedTile, metTile, openTile} {
			s := drawn(islet(model.Squares, clueCell(tile, model.NearClue, model.NoPattern)), 48, style)
			contrasts = append(contrasts, contrast(s.luminances(middle, 0.4)...))
		}
		if contrasts[1] < 1.3*contrasts[0] || contrasts[2] < 1.3*contrasts[1] {
			t.Errorf("dark: %t, the contrasts are %.1f", style.Dark, contrasts)
		}
	}
}

func TestAMarkOfAnEarlierStageRecedes(t *testing.T) {
	var covered [2]float64
	for i, faint := range []bool{false, true} {
		s := drawn(islet(model.Squares, model.Cell{Tile: sandTile}), 48, Style{})
		bare := s.luminances(middle, 1)
		s.DrawHint(s.cr, model.Hint{Marks: []model.Mark{{At: middle, Art: "supposed-full", Faint: faint}}})
		covered[i] = differing(bare, s.luminances(middle, 1))
	}
	if covered[1] == 0 || covered[1] > 0.7*covered[0] {
		t.Errorf("the marks cover %.2f of their cell", covered)
	}
}

func TestLightingACluesCellsLeavesTheCluesAmongThemAlone(t *testing.T) {
	s := drawn(islet(model.Squares, clueCell(openTile, model.NearClue, model.NoPattern)), 40, Style{})
	covered := model.Position{Column: 1}
	clue, sand := s.luminances(middle, 0.7), s.luminances(covered, 0.7)
	s.DrawReach(s.cr, model.Clue{Cells: []model.Position{covered, middle}})
	if !slices.Equal(clue, s.luminances(middle, 0.7)) {
		t.Error("the clue has changed")
	}
	if slices.Min(s.luminances(covered, 0.7)) <= slices.Min(sand) {
		t.Error("the covered cell has not lit up")
	}
}

func TestEachChapterHasASeaOfItsOwn(t *testing.T) {
	for _, dark := range []bool{false, true} {
		var seas []color.RGBA
		for chapter := 1; chapter <= len(lights); chapter++ {
			s := newSheet(islet(model.Squares, model.Cell{}), 20, Style{Dark: dark})
			s.Light = LightOf(chapter)
			s.drawSeaOnce(s.cr, s.area)
			sea := s.colourAt(image.Pt(int(s.area.Width)/2, 0))
			if slices.Contains(seas, sea) {
				t.Errorf("dark %v: chapter %d has the sea of an earlier one", dark, chapter)
			}
			seas = append(seas, sea)
		}
	}
}

func TestAnEffectLeavesNothingBehind(t *testing.T) {
	before := newSheet(islet(model.Hexagons, model.Cell{Tile: sandTile}), 40, Style{})
	for _, tile := range []model.TileID{openTile, coinTile} {
		s := drawn(islet(model.Hexagons, model.Cell{Tile: tile}), 40, Style{})
		still := s.luminances(middle, 1.3)
		effect, wanted := s.EffectAt(middle, before.Drawing)
		s.DrawEffect(s.cr, middle, effect, effect.Length())
		if !wanted || !slices.Equal(still, s.luminances(middle, 1.3)) {
			t.Errorf("tile %d: no effect, or one that shows at its end", tile)
		}
		s.DrawEffect(s.cr, middle, effect, effect.Length()/2)
		if slices.Equal(still, s.luminances(middle, 1.3)) {
			t.Errorf("tile %d: the effect does not show half way", tile)
		}
	}
}

func TestADarkCrateStandsOutFromTheFloor(t *testing.T) {
	painter := NewPainter()
	painter.Style.Dark = true
	brightness := func(art ...model.Art) float64 {
		colour := painter.Colour(Of(art...))
		return luminance(color.RGBA{R: uint8(colour >> 16), G: uint8(colour >> 8), B: uint8(colour)})
	}
	if got := contrast(brightness("floor"), brightness("floor", "crate")); got < 2 {
		t.Errorf("the contrast is %.1f", got)
	}
}

func TestClassicDigitsAreBoldAndSharpAt16Pixels(t *testing.T) {
	for digit := '1'; digit <= '8'; digit++ {
		solid := 0
		for at, value := range render(16, Style{Look: view.ClassicLook}.file("digit-"+model.Art(digit))).Pix {
			switch {
			case at%4 != 3, value == 0:
			case value == 0xff:
				solid++
			default:
				t.Fatalf("%c is blurred", digit)
			}
		}
		if solid < 38 {
			t.Errorf("%c has only %d pixels", digit, solid)
		}
	}
}

// richIsland is as large as a Hexcells level, half solved, and has every kind of cell.
func richIsland() model.Frame {
	return frameOf(model.Hexagons, model.Size{Rows: 17, Columns: 33}, func(p model.Position) model.Cell {
		tile := model.TileID(scatter(p.Row, p.Column, 5) * float64(len(islandTiles)))
		if tile <= sandTile || p.Column > 16 {
			return model.Cell{Tile: min(tile, sandTile)}
		}
		cell := clueCell(tile, model.ClueKind(p.Row%3), model.NoPattern)
		cell.Ground = model.Ground(p.Column / 3)
		return cell
	})
}

func BenchmarkSea(b *testing.B) {
	classic := frameOf(model.Squares, model.Size{Rows: 10, Columns: 10}, allSand)
	sheets := map[string]sheet{"classic": newSheet(classic, 43, Style{}), "rich": newSheet(richIsland(), 30, Style{})}
	for name, s := range sheets {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s.drawSeaOnce(s.cr, s.area)
			}
		})
	}
}

// BenchmarkFrame is the worst frame of a motion: the whole island is repainted, with an effect on every cell.
func BenchmarkFrame(b *testing.B) {
	s := drawn(richIsland(), 30, Style{})
	var sea Sea
	for b.Loop() {
		sea.Draw(s.cr, s.Drawing, s.area)
		s.DrawFloor(s.cr)
		for cell := range s.Positions() {
			s.DrawCell(s.cr, cell, s.Sprite(cell))
			s.DrawEffect(s.cr, cell, Effect{uncovering, Of(sandArt)}, 50*time.Millisecond)
		}
	}
}

func TestAnIslandsRulersCanBeReadOnAnyGround(t *testing.T) {
	for _, dark := range []bool{false, true} {
		for _, ground := range []Colour{0x000000, 0x808080, 0xffffff} {
			s := newSheet(islet(model.Squares, model.Cell{Tile: seaTile}), 40, Style{Dark: dark})
			ground.Use(s.cr, 1)
			s.cr.Paint()
			s.DrawRulers(s.cr, s.area, 0)
			x, _ := s.Middle(middle)
			var luminances []float64
			for down := -3; down <= 3; down++ {
				for across := -3; across <= 3; across++ {
					at := image.Pt(int(x)+across, int(s.Bounds().Y)-RulerSize/2+down)
					luminances = append(luminances, luminance(s.colourAt(at)))
				}
			}
			if got := contrast(luminances...); got < 3 {
				t.Errorf("dark %v, on %06x: a contrast of %.1f", dark, ground, got)
			}
		}
	}
}

func TestNoBlankCellLooksLikeTheEmblemOfARegion(t *testing.T) {
	for variant := range uint8(variants) {
		if plant := (landscaper{terrain: terrain{variant: variant, divided: true}}).thicket(); plant != "thicket-2" {
			t.Errorf("%s grows where grass, marsh and palms are regions", plant)
		}
	}
}

func TestSmallTextStandsOutFromAChart(t *testing.T) {
	rgba := func(c Colour) color.RGBA { return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff} }
	for _, style := range []Style{{}, {Dark: true}} {
		colours := (&Painter{Style: style}).ChartColours()
		if got := contrast(luminance(rgba(colours.Text)), luminance(rgba(colours.Shallows))); got < 4.5 {
			t.Errorf("dark: %t, the contrast is %.1f", style.Dark, got)
		}
	}
}

func TestTheDashesOfALineKeepClearOfItsRim(t *testing.T) {
	for _, number := range []int{3, 13} {
		s := newSheet(islet(model.Squares, model.Cell{Tile: sandTile}), 48, Style{})
		white.Use(s.cr, 1)
		s.cr.Paint()
		sign := label{shown: true, number: number, kind: model.LineClue, pattern: model.Apart, direction: model.Down}
		s.Draw(s.cr, Sprite{label: sign}, s.Square(middle))
		box, plate := s.Box(middle), 0
		isDark := func(x int) bool { return luminance(s.colourAt(image.Pt(x, int(box.Y+box.Height/2)))) < 0.1 }
		x := int(box.X) - 4
		for !isDark(x) {
			x++
		}
		beginning := float64(x) - box.X
		for ; isDark(x); x++ {
			plate++
		}
		if beginning > 6 || plate < 2 {
			t.Errorf("left of -%d-, the plate begins after %v pixels and is %d wide", number, beginning, plate)
		}
	}
}
