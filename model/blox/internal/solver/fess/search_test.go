package fess

import (
	"math/rand/v2"
	"slices"
	"testing"

	"doubloon/model"
	"doubloon/model/blox/internal/solver/astar"
	"doubloon/model/blox/internal/solver/maze"
	"doubloon/model/blox/internal/solver/solvertest"
)

func run(g *maze.Grid, strategy Strategy) *Search {
	s := New(g, strategy)
	for s.Verdict() == model.GaveUp && s.Positions() < 10_000 {
		s.Step()
	}
	return s
}

func TestEveryStrategyAgreesWithExhaustiveSearch(t *testing.T) {
	random, searched := rand.New(rand.NewPCG(1, 1)), map[model.Verdict]int{}
	for searched[model.Solved] < 150 || searched[model.Unsolvable] < 25 {
		positions := solvertest.Explore(solvertest.Scrambled(t, 5, 3, 5, random))
		for i := range 100 {
			position := positions[random.IntN(len(positions))]
			g := maze.NewGrid(position.Board)
			if position.MovesLeft == 0 || g.PieceOutside || astar.Hopeless(g) || position.MovesLeft > 0 && i%7 != 0 {
				continue
			}
			strategy := Strategies[i%len(Strategies)]
			s := run(g, strategy)
			_, wins := solvertest.Replay(position.Board, s.Pushes())
			if wins != (position.MovesLeft > 0) || wins != (s.Verdict() == model.Solved) {
				t.Fatalf("%+v: got %v %v with %d moves left\n%s",
					strategy, s.Verdict(), s.Pushes(), position.MovesLeft, position.Layout())
			}
			if s.Positions() > 1 {
				searched[s.Verdict()]++
			}
		}
	}
}

func TestAPlanMakesALargeLevelEasy(t *testing.T) {
	b := solvertest.Parse(t, solvertest.Warehouse, false)
	s := run(maze.NewGrid(b), Strategies[0])
	if _, wins := solvertest.Replay(b, s.Pushes()); !wins || s.Positions() > 1000 {
		t.Errorf("got %v after %d positions", s.Verdict(), s.Positions())
	}
}

func planFor(g *maze.Grid, packing Packing) [][]maze.Cell {
	r := newPlanner(g, Strategy{Packing: packing})
	for !r.done() {
		r.step()
	}
	return r.stages()
}

func TestADeadEndIsPackedFromItsFarEnd(t *testing.T) {
	g := maze.NewGrid(solvertest.Parse(t, "##########|#####----#|#...-$$$-#|#####---@#|#####----#|##########", false))
	for _, packing := range []Packing{FromStarts, FromSink} {
		want := [][]maze.Cell{{}, g.Goals[:1], g.Goals[:2], g.Goals}
		if got := planFor(g, packing); !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("packing %d: got %v, want %v", packing, got, want)
		}
	}
}

func TestABlockThatThePlanWouldWallInIsOutOfPlan(t *testing.T) {
	g := maze.NewGrid(solvertest.Parse(t, "##########|#---###--#|#-$-..-$-#|#---###-@#|##########", false))
	left, right := g.Goals[0], g.Goals[1]
	p, order := maze.NewPosition(g), newPlan(g, [][]maze.Cell{{}, {left}, {left, right}}, Strategy{})
	order.load(p)
	for block, want := range map[maze.Cell]int16{g.Blocks[0]: 0, g.Blocks[1]: 1} {
		if stage, got := order.after(block, left); stage != 1 || got != want {
			t.Errorf("packing block %d first: stage %d with %d out of plan, want %d", block, stage, got, want)
		}
	}
}

func TestBatchesHoldEveryMoveOnce(t *testing.T) {
	g, random := maze.NewGrid(solvertest.Parse(t, solvertest.Warehouse, false)), rand.New(rand.NewPCG(1, 1))
	moves := make([]move, 300)
	for i := range moves {
		moves[i] = move{step: step{from: maze.Cell(1 + i/30), to: maze.Cell(1 + i%30)}, rank: random.Uint64N(20) << 20}
	}
	var b batcher
	var all []ordered
	for len(all) < len(moves) {
		all = append(all, b.next(g, moves, len(all))...)
	}
	if !slices.IsSorted(all) || len(slices.Compact(all)) != len(moves) {
		t.Errorf("got %v", all)
	}
}

func TestOnlyANewPlaceOrPairLightensAPosition(t *testing.T) {
	g := maze.NewGrid(solvertest.Parse(t, "########|#@$-$--#|#------#|#--..--#|########", false))
	p, n := maze.NewPosition(g), novelty{map[sighting]struct{}{}}
	for i, c := range []struct {
		moved, other maze.Cell
		cell, want   int32
	}{{2, 4, 0, 0}, {2, 4, 0, 9}, {3, 5, 0, 0}, {2, 5, 0, 1}, {5, 2, 0, 9}, {2, 4, 1, 0}} {
		p.Arrange([]maze.Cell{c.moved, c.other}, g.Player)
		if got := n.weigh(p, c.cell, c.moved, 9); got != c.want {
			t.Errorf("position %d weighs %d, want %d", i, got, c.want)
		}
	}
}
