// Package seachart lays the places of a frame out as a sea chart, and draws it.
// The chart of a campaign shares its waves and its compass.
package seachart

import (
	"math"
	"slices"

	"doubloon/model"
)

// Point is a place on a chart, in logical pixels.
type Point struct{ X, Y float64 }

func (p Point) plus(other Point, times float64) Point {
	return Point{p.X + times*other.X, p.Y + times*other.Y}
}

// The sizes of what can be clicked.
var (
	PlaceSize = Point{78, 32}
	ExitSize  = Point{18, 18}
)

var (
	spacing = Point{100, 58}
	margin  = Point{70, 50} // from the outermost centres to the edge
)

// Chart is where everything lies on a map: a label for each place, a route
// between those that are joined, and a marker on each unexplored exit. It knows
// no widget; a pane puts a button on each [Spot].
type Chart struct {
	Size    Point
	Spots   []Spot // the places in the frame's order, then the unexplored exits from here
	Here    Point
	centres []Point
	caves   []bool  // of each place
	inland  []Point // each amid four places
	routes  []route
}

// Spot is something on a chart that can be clicked.
type Spot struct {
	Centre, Size Point
	Label        model.Message // written on it; none on an exit's marker
	Name         model.Message // for a screen reader and a tooltip
	Move         model.Move
	Here         bool
}

type route struct {
	from, to           Point
	unexplored, barred bool
	rise               int  // as in [model.Passage]
	underground        bool // at both ends
}

// Of lays places out.
func Of(places []model.Place) (c Chart) {
	if len(places) == 0 {
		return c
	}
	first := places[0].At
	for _, place := range places {
		first = model.Position{Row: min(first.Row, place.At.Row), Column: min(first.Column, place.At.Column)}
	}
	for _, place := range places {
		centre := Point{
			margin.X + float64(place.At.Column-first.Column)*spacing.X,
			margin.Y + float64(place.At.Row-first.Row)*spacing.Y,
		}
		c.Size = Point{max(c.Size.X, centre.X+margin.X), max(c.Size.Y, centre.Y+margin.Y)}
		c.centres, c.caves = append(c.centres, centre), append(c.caves, place.Underground)
		c.Spots = append(c.Spots, Spot{centre, PlaceSize, place.Name, describe(place, places), place.Walk, place.Here})
		if place.Here {
			c.Here = centre
		}
	}
	occupied := map[Point]bool{}
	for _, centre := range c.centres {
		occupied[centre] = true
	}
	for index, centre := range c.centres {
		c.addExits(places, index)
		far := centre.plus(spacing, 1)
		if occupied[far] && occupied[Point{far.X, centre.Y}] && occupied[Point{centre.X, far.Y}] {
			c.inland = append(c.inland, centre.plus(spacing, 0.5))
		}
	}
	return c
}

func (c *Chart) addExits(places []model.Place, index int) {
	place, centre := places[index], c.centres[index]
	var taken []model.Position
	for _, exit := range place.Exits {
		if exit.To < 0 {
			continue
		}
		other := places[exit.To]
		taken = append(taken,
			model.Position{Row: sign(other.At.Row - place.At.Row), Column: sign(other.At.Column - place.At.Column)})
		drawnFromThere := exit.To < index && slices.ContainsFunc(other.Exits, func(back model.Passage) bool {
			return back.To == index && (back.Barred || !exit.Barred)
		})
		if !drawnFromThere {
			c.routes = append(c.routes, route{
				from: centre, to: c.centres[exit.To], barred: exit.Barred,
				rise: exit.Rise, underground: place.Underground && other.Underground,
			})
		}
	}
	for _, exit := range place.Exits {
		if exit.To >= 0 {
			continue
		}
		direction := freeDirection(exit.Toward, taken)
		taken = append(taken, direction)
		marker := Point{centre.X + float64(direction.Column)*spacing.X/2, centre.Y + float64(direction.Row)*spacing.Y/2}
		c.routes = append(c.routes,
			route{from: centre, to: marker, unexplored: true, barred: exit.Barred, rise: exit.Rise})
		if place.Here {
			c.Spots = append(c.Spots,
				Spot{Centre: marker, Size: ExitSize, Name: describeExit(exit, places), Move: exit.Move})
		}
	}
}

func sign(n int) int { return min(max(n, -1), 1) }

// freeDirection finds room for an exit such as "in", or "up" beside "north".
func freeDirection(wanted model.Position, taken []model.Position) model.Position {
	directions := []model.Position{
		wanted, {Row: wanted.Row, Column: 1}, {Row: wanted.Row, Column: -1},
		{Row: -1, Column: 1}, {Row: 1, Column: 1}, {Row: 1, Column: -1}, {Row: -1, Column: -1},
		{Row: -1}, {Row: 1}, {Column: 1}, {Column: -1},
	}
	for _, direction := range directions {
		if direction != (model.Position{}) && !slices.Contains(taken, direction) {
			return direction
		}
	}
	return model.Position{Row: -1, Column: 1}
}

// Toward is the spot that an arrow key leads to from another, or that same one if there is none.
func (c Chart) Toward(from int, step model.Position) int {
	const sidewaysCost = 2.5
	nearest, least := from, math.Inf(1)
	for i, spot := range c.Spots {
		offset := spot.Centre.plus(c.Spots[from].Centre, -1)
		ahead := offset.X*float64(step.Column) + offset.Y*float64(step.Row)
		aside := math.Abs(offset.X*float64(step.Row) + offset.Y*float64(step.Column))
		if cost := ahead + sidewaysCost*aside; ahead > 0 && cost < least {
			nearest, least = i, cost
		}
	}
	return nearest
}
