package odds

import (
	"context"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doubloon/model"
	"doubloon/model/internal/conformance"
	"doubloon/model/internal/deal"
)

func TestOddsAgreeWithBruteForce(t *testing.T) {
	conformance.SeedProperties(t)
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			visible := smallBoard(t)
			visible.Total += rapid.IntRange(-1, 1).Draw(t, "miscount")
			fitting := layouts(visible, everywhere, true)
			odds, err := visible.Odds(context.Background())
			if (err != nil) != (len(fitting) == 0) {
				t.Fatalf("%d layouts fit, and the error is %v", len(fitting), err)
			}
			for index, got := range odds.Chances {
				open := visible.kindAt(model.SizeOf(visible.Table).Position(index)) >= Open
				want := chanceIn(fitting, index)
				if !odds.Exact || open != math.IsNaN(got) || !open && !agree(got, want) {
					t.Fatalf("cell %d: got %v (exact: %v), want %v (open: %v)", index, got, odds.Exact, want, open)
				}
			}
		}
	})
}

func TestPositionsWithoutSolution(t *testing.T) {
	for name, visible := range map[string]VisibleBoard{
		"a clue without room":    boardFrom(3, "3# ..  ##"),
		"clues at odds":          boardFrom(2, "1#2 .#."),
		"a ring of odd length":   boardFrom(2, "..#.. .1.1. .#.#. ..1.. ..... #...#"),
		"too few in all":         boardFrom(1, "1##1 .##."),
		"too many in all":        boardFrom(3, "1##1 .##."),
		"more given than in all": boardFrom(1, "FF ##"),
	} {
		if len(layouts(visible, everywhere, true)) > 0 {
			t.Fatalf("%s: the test's position has a solution", name)
		}
		_, oddsErr := visible.Odds(t.Context())
		if oddsErr == nil || !strings.Contains(oddsErr.Error(), "no solution") {
			t.Errorf("%s: got the error %v", name, oddsErr)
		}
	}
}

// checkOdds verifies what holds of any real board: no certainty is wrong, and
// exact chances add up to every clue and to the total.
func checkOdds(t *testing.T, field deal.Field, visible VisibleBoard, odds model.Odds) {
	t.Helper()
	chance := func(p model.Position) float64 {
		if visible.kindAt(p) == Open {
			return 0
		}
		return odds.Chances[field.Index(p)]
	}
	var total float64
	for p := range field.Positions() {
		if c := chance(p); !(c >= 0 && c <= 1) || c == chanceOf(!field.Holds(p)) {
			t.Fatalf("%v has the chance %v, and holds a mine: %v", p, c, field.Holds(p))
		}
		total += chance(p)
		if odds.Exact && visible.kindAt(p) == Open {
			var around float64
			for near := range field.Neighbours(p) {
				around += chance(near)
			}
			if math.Abs(around-float64(field.Around(p))) > 1e-9 {
				t.Fatalf("the chances around %v add up to %v, not %d", p, around, field.Around(p))
			}
		}
	}
	if odds.Exact && math.Abs(total/float64(visible.Total)-1) > 1e-9 {
		t.Fatalf("the chances add up to %v, not %d", total, visible.Total)
	}
}

func TestLargeBoardsStayExact(t *testing.T) {
	for name, c := range map[string]struct {
		side, mines int
		picked      func(model.Position) bool
	}{
		"thousands of regions": {
			1000, 200_000, func(p model.Position) bool { return p.Row%12 == 0 && p.Column%12 < 2 },
		},
		"long regions":       {600, 100_000, func(p model.Position) bool { return p.Row%200 == 1 }},
		"hardly a mine":      {500, 30, func(p model.Position) bool { return p.Row%3 == 1 && p.Column%4 < 2 }},
		"hardly a safe cell": {500, 249_000, everywhere},
		"nothing outside":    {150, 5000, func(p model.Position) bool { return p.Row%3 == 1 && p.Column%4%3 != 0 }},
	} {
		t.Run(name, func(t *testing.T) {
			field := deal.Scatter(model.Size{Rows: c.side, Columns: c.side}, c.mines, seeded(1))
			visible := partlyOpen(field, c.picked)
			odds, err := visible.Odds(t.Context())
			if err != nil || !odds.Exact {
				t.Fatalf("exact: %v, error: %v", odds.Exact, err)
			}
			checkOdds(t, field, visible, odds)
		})
	}
}

// Each of many regions holds one mine in its middle or two at its ends, so the
// chances follow from the total alone, however unlikely that total is.
func TestTotalDecidesAmongManyRegions(t *testing.T) {
	const regions = 600
	for _, doubles := range []int{0, 1, 17, 300, regions - 1, regions} {
		visible := boardFrom(regions+doubles, strings.Repeat("#1#1# ..... ", regions))
		odds, err := visible.Odds(t.Context())
		want := float64(doubles) / regions
		if err != nil || !odds.Exact || !agree(odds.Chances[0], want) || !agree(odds.Chances[2], 1-want) {
			t.Errorf("%d doubles: got %v (exact: %v, error: %v), want %v first",
				doubles, odds.Chances[:min(5, len(odds.Chances))], odds.Exact, err, want)
		}
	}
}

func denseBoard(side int) (deal.Field, VisibleBoard) {
	field := deal.Scatter(model.Size{Rows: side, Columns: side}, side*side*2/5, seeded(1))
	return field, partlyOpen(field, func(p model.Position) bool { return p.Row%2 == 1 && p.Column%2 == 1 })
}

func TestDenseBoardGetsAnEstimate(t *testing.T) {
	field, visible := denseBoard(80)
	odds, err := visible.Odds(t.Context())
	if err != nil || odds.Exact {
		t.Fatalf("exact: %v, error: %v", odds.Exact, err)
	}
	checkOdds(t, field, visible, odds)
	const even = 0.47 // the share of the covered cells that are mines
	var miss, blindMiss float64
	for index, chance := range odds.Chances {
		if truth := chanceOf(field.Hidden[index]); !math.IsNaN(chance) {
			miss, blindMiss = miss+(chance-truth)*(chance-truth), blindMiss+(even-truth)*(even-truth)
		}
	}
	if miss > 0.9*blindMiss {
		t.Errorf("the estimate's squared error is %v, and that of ignoring the clues %v", miss, blindMiss)
	}
	if advice, err := visible.Advise(t.Context(), Avoid); err != nil || advice.Exact != advice.Certain() {
		t.Errorf("got the advice %+v and the error %v", advice, err)
	}
}

func TestOutOfTimeGivesAnEstimate(t *testing.T) {
	field := deal.Empty(model.Size{Rows: 2, Columns: 602})
	for column := 0; column < field.Columns; column += 3 {
		field.Hidden[column] = true
	}
	visible := partlyOpen(field, func(p model.Position) bool { return p.Row == 1 })
	if odds, err := visible.Odds(t.Context()); err != nil || !odds.Exact {
		t.Fatalf("with time: exact: %v, error: %v", odds.Exact, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	odds, err := visible.Odds(ctx)
	if err != nil || odds.Exact {
		t.Fatalf("without time: exact: %v, error: %v", odds.Exact, err)
	}
	checkOdds(t, field, visible, odds)
}

func BenchmarkLargestBoard(b *testing.B) {
	field := deal.Scatter(model.Size{Rows: 1000, Columns: 1000}, 200_000, seeded(1))
	_, dense := denseBoard(1000)
	ended, cancel := context.WithCancel(b.Context())
	cancel()
	for _, c := range []struct {
		name    string
		visible VisibleBoard
	}{
		{"front", partlyOpen(field, func(p model.Position) bool { return p.Row < 500 })},
		{"specks", partlyOpen(field, func(p model.Position) bool { return p.Row%6 == 0 && p.Column%6 < 2 })},
		{"dense", dense},
	} {
		for name, ctx := range map[string]context.Context{"at leisure": b.Context(), "out of time": ended} {
			b.Run(c.name+"/"+name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := c.visible.Odds(ctx); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
