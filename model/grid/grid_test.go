package grid

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"doubloon/model"
)

// eachCell visits high and low columns, on a board and outside it.
func eachCell(visit func(Shape, model.Position)) {
	for _, shape := range []Shape{Squares, Hexagons} {
		for p := range (model.Size{Rows: 6, Columns: 6}).Positions() {
			visit(shape, model.Position{Row: p.Row - 3, Column: p.Column - 3})
		}
	}
}

func TestARingGoesClockwiseThroughCellsThatTouch(t *testing.T) {
	eachCell(func(shape Shape, p model.Position) {
		ring, centre := Ring(shape, p), shape.Centre(p)
		for i, near := range ring {
			at := shape.Centre(near)
			turn := math.Mod(math.Atan2(at.X-centre.X, centre.Y-at.Y)/(2*math.Pi)+1, 1)
			if math.Abs(turn-float64(i)/float64(len(ring))) > 1e-9 || shape.Distance(p, near) != 1 {
				t.Errorf("%q: cell %d around %v is %v, after %v of a turn", shape.Name(), i, p, near, turn)
			}
		}
	})
}

func TestTwoStepsReachTheRingsOfTheRing(t *testing.T) {
	eachCell(func(shape Shape, p model.Position) {
		want := map[model.Position]bool{}
		for _, near := range Ring(shape, p) {
			for _, far := range Ring(shape, near) {
				want[far] = far != p
			}
		}
		got, count := Within(shape, p, 2), map[Shape]int{Squares: 24, Hexagons: 18}[shape]
		if len(got) != count || slices.ContainsFunc(got, func(q model.Position) bool { return !want[q] }) {
			t.Errorf("%q: around %v lie %v", shape.Name(), p, got)
		}
	})
}

func TestAPointBelongsToTheOutlineThatHoldsIt(t *testing.T) {
	eachCell(func(shape Shape, p model.Position) {
		centre := shape.Centre(p)
		for _, corner := range shape.Outline() {
			inside := Point{centre.X + 0.99*corner.X, centre.Y + 0.99*corner.Y}
			outside := Point{centre.X + 1.01*corner.X, centre.Y + 1.01*corner.Y}
			if shape.At(inside) != p || shape.At(outside) == p {
				t.Errorf("%q: the corner %v of %v is misplaced", shape.Name(), corner, p)
			}
		}
	})
}

func TestTheExtentJustHoldsTheBoard(t *testing.T) {
	for _, shape := range []Shape{Squares, Hexagons} {
		for _, board := range []model.Size{{Rows: 1, Columns: 1}, {Rows: 3, Columns: 4}, {Rows: 2, Columns: 5}} {
			var far Point
			for p := range board.Positions() {
				for _, corner := range shape.Outline() {
					far = Point{max(far.X, shape.Centre(p).X+corner.X), max(far.Y, shape.Centre(p).Y+corner.Y)}
				}
			}
			if got := shape.Extent(board); math.Hypot(got.X-far.X, got.Y-far.Y) > 1e-9 {
				t.Errorf("%q, %v: got %v, want %v", shape.Name(), board, got, far)
			}
		}
	}
}

func TestLinesRunToTheEdge(t *testing.T) {
	for _, test := range []struct {
		shape       Shape
		row, column int
		direction   model.Direction
		want        string
	}{
		{Squares, 1, -1, model.Right, "[{1 0} {1 1} {1 2} {1 3}]"},
		{Squares, 0, 3, model.DownLeft, "[{1 2} {2 1}]"},
		{Squares, -1, 0, model.Up, "[]"},
		{Hexagons, -1, 1, model.Down, "[{0 1} {1 1} {2 1}]"},
		{Hexagons, -1, -1, model.DownRight, "[{0 0} {0 1} {1 2} {1 3}]"},
		{Hexagons, -1, 0, model.DownRight, "[{0 2} {0 3}]"},
		{Hexagons, 3, 4, model.UpLeft, "[{2 3} {2 2} {1 1} {1 0}]"},
	} {
		from := model.Position{Row: test.row, Column: test.column}
		got := fmt.Sprint(Line(test.shape, model.Size{Rows: 3, Columns: 4}, from, test.direction))
		if got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}
