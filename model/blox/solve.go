package blox

import (
	"context"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/lurd"
	"doubloon/model/blox/internal/solver"
	"doubloon/model/blox/internal/solver/optimizer"
)

func (rules) Solve(ctx context.Context, puzzle model.SolveRequest) (model.Solution, error) {
	b, err := parseSetup(puzzle.Setup)
	if err != nil {
		return model.Solution{}, err
	}
	result := findPushes(ctx, solver.Request{Board: b, Progress: puzzle.Progress})
	if result.Verdict != model.Solved {
		return model.Solution{Verdict: result.Verdict}, nil
	}
	// On a huge board even the walks take time, so the first replay can be stopped.
	if solution := replay(ctx, b, result.Pushes); solution.Verdict != model.Solved {
		return solution, nil
	}
	shorter := optimizer.Shorten(ctx, optimizer.Request{Board: b, Pushes: result.Pushes})
	return replay(context.WithoutCancel(ctx), b, shorter), nil
}

func shorten(ctx context.Context, puzzle model.SolveRequest, notation string) (model.Solution, error) {
	b, err := parseSetup(puzzle.Setup)
	if err != nil {
		return model.Solution{}, err
	}
	route, err := lurd.Parse(notation, maxSteps)
	if err != nil {
		return model.Solution{}, err
	}
	pushes, wins := winningPushes(b, route)
	if !wins {
		return model.Solution{}, model.Error("these moves do not solve the level")
	}
	shorter := optimizer.Shorten(ctx, optimizer.Request{
		Board: b, Pushes: pushes, Thorough: true, Improved: func(moves int) {
			puzzle.Progress.Report(model.Plural(moves, "Shortened to {0} move so far", "Shortened to {0} moves so far"))
		},
	})
	return replay(context.WithoutCancel(ctx), b, shorter), nil
}

// winningPushes lists the pushes of a route, up to the one that wins.
func winningPushes(start *board.Board, route []board.Direction) (pushes []board.Push, wins bool) {
	b := start.Clone()
	for _, toward := range route {
		switch b.Step(toward) {
		case board.Blocked, board.Fell:
			return nil, false
		case board.Pushed, board.Dropped:
			pushes = append(pushes, board.Push{Block: b.Player, Toward: toward})
			if b.Stray() == 0 {
				return pushes, true
			}
		case board.Walked:
		}
	}
	return nil, false
}

// replay plays pushes in a real game, with the shortest walks between them. So no
// solution is given out unless it wins.
func replay(ctx context.Context, start *board.Board, pushes []board.Push) model.Solution {
	g := newGame(start.Clone())
	for _, push := range pushes {
		route, _ := g.walker.Route(g.board, g.board.Behind(push))
		if ctx.Err() != nil || g.take(append(route, push.Toward)) != nil {
			break
		}
	}
	if g.state() != model.Won {
		return model.Solution{Verdict: model.GaveUp}
	}
	solution := model.Solution{Verdict: model.Solved, Notation: g.Notation()}
	for _, s := range g.steps {
		solution.Moves = append(solution.Moves, stepMoves[s.toward])
	}
	return solution
}
