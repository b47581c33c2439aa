package blox

import (
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
)

// fewestMoves tries every step, breadth first. It is 0 if the board cannot be won.
func fewestMoves(start *board.Board) int {
	dead, seen := start.DeadSquares(), map[model.Layout]bool{}
	for moves, boards := 1, []*board.Board{start}; len(boards) > 0; moves++ {
		var next []*board.Board
		for _, from := range boards {
			for _, toward := range board.Directions {
				b := from.Clone()
				switch effect := b.Step(toward); {
				case b.Stray() == 0:
					return moves
				case effect == board.Blocked || effect == board.Fell ||
					effect == board.Pushed && dead[b.Next(b.Player, toward)]:
				case !seen[b.Layout()]:
					seen[b.Layout()], next = true, append(next, b)
				}
			}
		}
		boards = next
	}
	return 0
}

func TestTheCampaignCanBeWonAtPar(t *testing.T) {
	levels := Rules().Abilities().Campaign().Levels
	if len(levels) < 40 || levels[0].Pieces != 1 || levels[len(levels)-1].Pieces < 8 {
		t.Fatalf("%d levels, from %d blocks to %d", len(levels), levels[0].Pieces, levels[len(levels)-1].Pieces)
	}
	seen := map[string]bool{}
	for _, level := range levels {
		solution := must(rules{}.Solve(t.Context(), model.SolveRequest{Setup: level.Setup}))
		checkSolution(t, level.Setup, solution)
		g := begin(level.Setup)
		par := g.Frame().Counters[3]
		if par.Key != parCounter || par.Number != fewestMoves(g.board) || par.Number > len(solution.Moves) {
			t.Errorf("%s: par is %d, the fewest moves are %d, and the solver takes %d",
				level.Title, par.Number, fewestMoves(g.board), len(solution.Moves))
		}
		for _, part := range []string{level.Title, level.Tip(g.Frame()).String(), string(level.Setup.Layout)} {
			if part == "" || seen[part] {
				t.Errorf("%s: %q is missing or repeated", level.Title, part)
			}
			seen[part] = true
		}
	}
}

func TestAWinIsComparedWithPar(t *testing.T) {
	first := Rules().Abilities().Campaign().Levels[0]
	for moves, want := range map[model.Move]string{"rrr": "That is par", "rlrrr": "2 moves fewer"} {
		if got := first.Tip(begin(first.Setup, moves).Frame()).String(); !strings.Contains(got, want) {
			t.Errorf("%s: got %q", moves, got)
		}
	}
}
