package sheet

import (
	"math"
	"slices"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/treasure/internal/island"
)

// turning is the order in which clicks on a marker try the directions.
var turning = []model.Direction{
	model.Down, model.Right, model.DownRight, model.DownLeft, model.Up, model.Left, model.UpLeft, model.UpRight,
}

// DrawLine adds the line along a stroke, with its marker on the nearest sea at or behind the start.
// A stroke of one cell runs down from land. In the sea it takes the marker's
// next direction that crosses land, and after the last it removes the marker.
func (s *Sheet) DrawLine(stroke []model.Position) (changed bool, err error) {
	land, start, end := s.land, stroke[0], stroke[len(stroke)-1]
	line, directions := island.Line{Marker: start}, turning
	if start != end {
		directions = []model.Direction{directionOf(land.Shape, start, end)}
	}
	for land.IsLand(line.Marker) {
		directions = directions[:1]
		line.Marker = land.Shape.Step(line.Marker, directions[0].Opposite())
	}
	if !land.Contains(line.Marker) {
		return false, model.Error("the line's marker needs a cell of sea; give the sheet more room")
	}
	others := island.Island{Terrain: land.Terrain}
	at := lineAt(land, line.Marker)
	turns := at >= 0 && len(directions) > 1
	if turns {
		directions = directions[slices.Index(directions, land.Lines[at].Direction)+1:]
	}
	for _, line.Direction = range directions {
		if others.CheckLine(line) == nil {
			return s.setLine(at, line)
		}
	}
	if turns {
		return s.Paint(removeLine, stroke[:1]), nil
	}
	return false, model.Error("the line from {0} crosses no land", line.Marker.Name())
}

// setLine replaces the line at an index, or adds one for -1.
func (s *Sheet) setLine(at int, line island.Line) (changed bool, err error) {
	if at < 0 && len(s.land.Lines) == island.MaxLines {
		return false, model.Error("an island may have at most {0} lines", model.Int(island.MaxLines))
	}
	return s.Change(func(land *island.Island) {
		if at < 0 {
			land.Lines = append(land.Lines, line)
		} else {
			land.Lines[at].Direction = line.Direction
		}
	}), nil
}

func lineAt(land *island.Island, marker model.Position) int {
	return slices.IndexFunc(land.Lines, func(line island.Line) bool { return line.Marker == marker })
}

func removeLine(land *island.Island, cell int) {
	if at := lineAt(land, land.Position(cell)); at >= 0 {
		land.Lines = slices.Delete(land.Lines, at, at+1)
	}
}

// directionOf is the direction that comes nearest to the way from one place to another.
func directionOf(shape grid.Shape, from, to model.Position) (nearest model.Direction) {
	angleTo := func(p model.Position) float64 {
		return math.Atan2(shape.Centre(p).Y-shape.Centre(from).Y, shape.Centre(p).X-shape.Centre(from).X)
	}
	best := math.Inf(-1)
	for _, direction := range shape.Directions() {
		if agreement := math.Cos(angleTo(shape.Step(from, direction)) - angleTo(to)); agreement > best {
			nearest, best = direction, agreement
		}
	}
	return nearest
}
