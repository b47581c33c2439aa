package dealer

import (
	"math/rand/v2"
	"slices"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/treasure/internal/island"
)

// shortestLine is the fewest cells of land that a dealt line crosses.
const shortestLine = 3

// lineThrough is the line through a cell, with its marker next to the first land on it.
// It is false if the line is short, if the island has it already, or if both its ends are taken.
func (d *draft) lineThrough(cell int, random *rand.Rand) (island.Line, bool) {
	direction := pick(random, lineDirections[d.Shape.Name()])
	ends := [2]island.Line{d.lineFromEnd(cell, direction), d.lineFromEnd(cell, direction.Opposite())}
	land := d.Counted(model.LineClue, model.Anchor{Position: ends[0].Marker, Direction: direction})
	exists := slices.ContainsFunc(d.Lines, func(line island.Line) bool {
		line.Patterned = false
		return line == ends[0] || line == ends[1]
	})
	if exists || len(land) < shortestLine || len(d.Lines) == island.MaxLines {
		return island.Line{}, false
	}
	for _, line := range ends {
		if !slices.ContainsFunc(d.Lines, func(other island.Line) bool { return other.Marker == line.Marker }) {
			return line, true
		}
	}
	return island.Line{}, false
}

// lineDirections has rows and columns more often than diagonals, which are harder to follow by eye.
var lineDirections = map[model.Shape][]model.Direction{
	model.Squares:  {model.Down, model.Right, model.Down, model.Right, model.DownRight, model.DownLeft},
	model.Hexagons: {model.Down, model.DownRight, model.DownLeft},
}

func (d *draft) lineFromEnd(cell int, direction model.Direction) island.Line {
	back, first := direction.Opposite(), d.Position(cell)
	for _, p := range grid.Line(d.Shape, d.Size, first, back) {
		if d.IsLand(p) {
			first = p
		}
	}
	return island.Line{Marker: d.Shape.Step(first, back), Direction: direction}
}

// addLine gives the line's ID.
func (d *draft) addLine(line island.Line) int {
	d.Lines = append(d.Lines, line)
	d.readOutside()
	return d.Cells() + len(d.Lines) - 1
}

// growRegion lays a ground afresh, on a patch of bare land around a cell.
func (d *draft) growRegion(ground model.Ground, from, size int, random *rand.Rand) {
	d.clearGround(ground)
	for edge := []int{from}; size > 0 && len(edge) > 0; {
		at := random.IntN(len(edge))
		cell := edge[at]
		if edge = slices.Delete(edge, at, at+1); d.Grounds[cell] != model.NoGround {
			continue
		}
		d.Grounds[cell], size = ground, size-1
		for _, p := range sides(d.Terrain, cell) {
			edge = append(edge, d.Index(p))
		}
	}
	if size > 0 { // it was hemmed in
		d.clearGround(ground)
	}
	d.readOutside()
}

func (d *draft) clearGround(ground model.Ground) {
	for cell := range d.Grounds {
		if d.Grounds[cell] == ground {
			d.Grounds[cell] = model.NoGround
		}
	}
}

// sides is the land that shares a side with a cell.
func sides(t island.Terrain, cell int) []model.Position {
	at := t.Position(cell)
	return slices.DeleteFunc(grid.Ring(t.Shape, at), func(p model.Position) bool {
		atCorner := t.Shape.Name() == model.Squares && p.Row != at.Row && p.Column != at.Column
		return atCorner || !t.IsLand(p)
	})
}
