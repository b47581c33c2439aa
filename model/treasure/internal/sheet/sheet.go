// Package sheet is an island while it is being drawn.
package sheet

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/internal/deal"
	"doubloon/model/internal/drafting"
	"doubloon/model/treasure/internal/island"
)

const (
	longestSide = 100
	// mostCells leaves room for a margin round the longest island.
	mostCells = 15_000
	margin    = 2
	usualSide = 13 // odd, so that mirror painting has a middle on either shape
)

// Sheet is an island with spare sea around it. A change replaces the island and
// leaves the old one as it was, so a copy of a sheet may go to another goroutine.
type Sheet struct{ land *island.Island }

// Read reads a whole sheet, as its island's layout spells it.
func Read(layout model.Layout) (Sheet, error) {
	var size model.Size
	for line := range strings.SplitSeq(string(layout), "\n") {
		if strings.Contains(line, ":") {
			break
		}
		size = model.Size{Rows: size.Rows + 1, Columns: max(size.Columns, len(line))}
		if size.Cells() > mostCells || size.Rows > mostCells {
			return Sheet{}, errTooLarge
		}
	}
	if size.Cells() == 0 {
		return Sheet{}, model.Error("the draft has no cells")
	}
	land, err := island.Parse(layout, size)
	return Sheet{land}, err
}

var errTooLarge = model.Error("an island in the editor may have at most {0} cells, and {1} on a side",
	model.Int(island.MaxCells), model.Int(deal.LongestSide))

// New is a sheet with a round island of bare sand.
func New(shape grid.Shape, survey bool) Sheet {
	const radius = 4.4
	land := island.New(shape, model.Size{Rows: usualSide, Columns: usualSide})
	land.Survey = survey
	middle := shape.Centre(model.Position{Row: usualSide / 2, Column: usualSide / 2})
	for p := range land.Positions() {
		x, y := shape.Centre(p).X-middle.X, shape.Centre(p).Y-middle.Y
		land.Sea[land.Index(p)] = x*x+y*y > radius*radius
	}
	return Sheet{land}
}

// Around puts the island of a layout in the middle of a sheet.
func Around(layout model.Layout) (Sheet, error) {
	s, err := Read(layout)
	if err != nil {
		return s, err
	}
	if s.land.Cells() > island.MaxCells {
		return s, errTooLarge
	}
	_, size := drafting.Centred(s.Shape(), s.drawn(), drafting.Still, model.Size{})
	_, err = s.Arrange(drafting.Still, model.Size{Rows: size.Rows + 2*margin, Columns: size.Columns + 2*margin})
	return s, err
}

// Island is the whole sheet. The caller must not change it.
func (s Sheet) Island() *island.Island { return s.land }

// Size implements [drafting.Sheet].
func (s Sheet) Size() model.Size { return s.land.Size }

// Shape implements [drafting.Sheet].
func (s Sheet) Shape() grid.Shape { return s.land.Shape }

// LongestSide implements [drafting.Sheet].
func (Sheet) LongestSide() int { return longestSide }

// Arrange implements [drafting.Sheet].
func (s *Sheet) Arrange(motion drafting.Motion, size model.Size) (changed bool, err error) {
	motion, size = drafting.Centred(s.Shape(), s.drawn(), motion, size)
	if size.Cells() > mostCells {
		return false, errTooLarge
	}
	return s.Replace(Sheet{moved(s.land, motion, size)}), nil
}

// drawn lists the land and the markers.
func (s Sheet) drawn() (places []model.Position) {
	for p := range s.land.Positions() {
		if s.land.IsLand(p) {
			places = append(places, p)
		}
	}
	for _, line := range s.land.Lines {
		places = append(places, line.Marker)
	}
	return places
}

func moved(from *island.Island, motion drafting.Motion, size model.Size) *island.Island {
	to := island.New(from.Shape, size)
	to.Survey, to.Sea = from.Survey, slices.Repeat([]bool{true}, size.Cells())
	for was, sea := range from.Sea {
		if sea {
			continue
		}
		now := size.Index(motion(from.Position(was)))
		to.Sea[now], to.Treasures[now], to.Open[now] = false, from.Treasures[was], from.Open[was]
		to.Signs[now], to.Grounds[now] = from.Signs[was], from.Grounds[was]
	}
	for _, line := range from.Lines {
		ahead := motion(from.Shape.Step(line.Marker, line.Direction))
		line.Marker = motion(line.Marker)
		line.Direction = directionOf(to.Shape, line.Marker, ahead)
		to.Lines = append(to.Lines, line)
	}
	return to
}

// Level is the island to play, without the sea around it, or why there is none.
func (s Sheet) Level() (*island.Island, error) {
	land := s.land
	first, last := model.Position{Row: land.Rows, Column: land.Columns}, model.Position{Row: -1, Column: -1}
	include := func(p model.Position, outside int) {
		first = model.Position{Row: min(first.Row, p.Row+outside), Column: min(first.Column, p.Column+outside)}
		last = model.Position{Row: max(last.Row, p.Row-outside), Column: max(last.Column, p.Column-outside)}
	}
	empty := 0
	for cell, sea := range land.Sea {
		if !sea {
			include(land.Position(cell), 0)
		}
		if !sea && !land.Treasures[cell] {
			empty++
		}
	}
	for _, line := range land.Lines {
		include(line.Marker, 1) // it may stand just outside the map
	}
	if land.Shape == grid.Hexagons { // high columns must stay high
		first.Column &^= 1
	}
	size := model.Size{
		Rows:    max(last.Row-first.Row+1, deal.ShortestSide),
		Columns: max(last.Column-first.Column+1, deal.ShortestSide),
	}
	switch {
	case land.Buried() == 0:
		return nil, model.Error("the island has no treasure to find")
	case empty == 0:
		return nil, model.Error("the island has no cell without a treasure")
	case size.Cells() > island.MaxCells || max(size.Rows, size.Columns) > deal.LongestSide:
		return nil, errTooLarge
	}
	return moved(land, func(p model.Position) model.Position {
		return model.Position{Row: p.Row - first.Row, Column: p.Column - first.Column}
	}, size), nil
}

// Replace makes the sheet another, and reports whether that differs.
func (s *Sheet) Replace(other Sheet) (changed bool) {
	a, b := s.land, other.land
	s.land = b
	sameTerrain := a.Size == b.Size && a.Shape == b.Shape &&
		slices.Equal(a.Sea, b.Sea) && slices.Equal(a.Grounds, b.Grounds)
	sameCells := slices.Equal(a.Treasures, b.Treasures) &&
		slices.Equal(a.Open, b.Open) && slices.Equal(a.Signs, b.Signs)
	return !sameTerrain || !sameCells || a.Survey != b.Survey || !slices.Equal(a.Lines, b.Lines)
}

// Change applies a change to a copy of the island. Lines that it leaves without
// a place or without land go with it.
func (s *Sheet) Change(change func(*island.Island)) (changed bool) {
	land := *s.land
	land.Sea, land.Grounds, land.Lines = slices.Clone(land.Sea), slices.Clone(land.Grounds), slices.Clone(land.Lines)
	land.Treasures = slices.Clone(land.Treasures)
	land.Open, land.Signs = slices.Clone(land.Open), slices.Clone(land.Signs)
	change(&land)
	if land.Shape != s.land.Shape || !slices.Equal(land.Sea, s.land.Sea) {
		alone := island.Island{Terrain: land.Terrain}
		land.Lines = slices.DeleteFunc(land.Lines, func(line island.Line) bool { return alone.CheckLine(line) != nil })
	}
	return s.Replace(Sheet{&land})
}
