package seachart

import (
	"slices"
	"testing"

	"doubloon/model"
)

func TestEveryUnexploredExitGetsAMarkerOfItsOwn(t *testing.T) {
	north, east := model.Position{Row: -1}, model.Position{Column: 1}
	exit := func(name string, toward model.Position, to int, barred bool) model.Passage {
		return model.Passage{
			Direction: model.Literal(name), Toward: toward, To: to, Barred: barred, Move: model.Move("go " + name),
		}
	}
	c := Of([]model.Place{
		{Name: model.Literal("Hall"), At: model.Position{Row: -3, Column: -2}, Here: true, Exits: []model.Passage{
			exit("north", north, -1, false), exit("up", north, -1, true),
			exit("in", model.Position{}, -1, false), exit("east", east, 1, false),
		}},
		{
			Name: model.Literal("Den"), At: model.Position{Row: -3, Column: -1},
			Exits: []model.Passage{exit("west", model.Position{Column: -1}, 0, true)},
		},
	})
	var names []string
	centres := map[Point]bool{}
	for _, spot := range c.Spots {
		names, centres[spot.Centre] = append(names, spot.Name.String()), true
		corner := spot.Centre.plus(spot.Size, -0.5)
		if corner.X < 0 || corner.Y < 0 || corner.X+spot.Size.X > c.Size.X {
			t.Errorf("%v lies off the chart", spot.Name)
		}
	}
	want := []string{
		"Hall (you are here): north unexplored, up barred, in unexplored, east to Den", "Den: west to Hall (barred)",
		"north unexplored", "up barred", "in unexplored",
	}
	if !slices.Equal(names, want) || len(centres) != len(want) {
		t.Errorf("%q lie at %v", names, centres)
	}
	if !slices.ContainsFunc(c.routes, func(r route) bool { return r.barred && !r.unexplored }) {
		t.Error("a way that is barred from one end is drawn open")
	}
	if right, up, left := c.Toward(0, east), c.Toward(0, north), c.Toward(1, east); right != 1 || up != 2 || left != 1 {
		t.Errorf("the arrow keys lead to %d, %d and %d", right, up, left)
	}
}

func TestLaddersAndCavesAreToldApart(t *testing.T) {
	south := model.Position{Row: 1}
	c := Of([]model.Place{
		{Exits: []model.Passage{{Toward: south, Rise: -1, To: 1}}},
		{At: model.Position{Row: 1}, Underground: true, Exits: []model.Passage{{Toward: south, To: 2}}},
		{At: model.Position{Row: 2}, Underground: true},
	})
	if shaft, tunnel := c.routes[0], c.routes[1]; shaft.rise != -1 || shaft.underground ||
		tunnel.rise != 0 || !tunnel.underground || !slices.Equal(c.caves, []bool{false, true, true}) {
		t.Errorf("the routes are %+v, and the caves %v", c.routes, c.caves)
	}
}
