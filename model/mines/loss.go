package mines

import (
	"context"
	"slices"

	"doubloon/model"
)

// judgeEnding says whether the move that lost a game was forced. It is nil unless the game was lost.
func judgeEnding(ctx context.Context, log model.Log) (*model.Hint, error) {
	last := len(log.Moves) - 1
	if last < 0 {
		return nil, nil
	}
	g, err := gameAfter(ctx, log, last)
	if err != nil {
		return nil, err
	}
	before := g.Frame()
	if _, err := g.Play(log.Moves[last]); err != nil || g.state != model.Lost {
		return nil, err
	}
	lesson, err := judgeLoss(ctx, before, log.Moves[last])
	if err != nil {
		return nil, err
	}
	return &lesson, nil
}

func judgeLoss(ctx context.Context, before model.Frame, fatal model.Move) (model.Hint, error) {
	opened, err := openedBy(before, fatal)
	if err != nil {
		return model.Hint{}, err
	}
	verdict, err := visibleBoard(before).Review(ctx, opened...)
	if err != nil {
		return model.Hint{}, err
	}
	best, risk := verdict.Best, model.Chance(verdict.Chance)
	better := hintOf(before, best)
	better.Move = reveal.At(best.At)
	switch {
	case best.Certain():
		better = better.Framed(model.Text("That was not a forced guess: there was a safe move."), model.Message{})
	case !best.Exact || !verdict.Exact:
		return model.Hint{Why: model.Text("The position was too tangled to tell whether that guess was forced. Its chance of a mine is estimated at {0}.", risk)}, nil
	case verdict.Chance == 1:
		better.Why = model.Text("No cell was certain to be safe, but that move was certain to hit a mine. At {0} the chance was {1}.",
			best.At.Name(), model.Chance(best.Chance))
	case verdict.AsGood:
		return model.Hint{Why: model.Text("That was a forced guess: no cell was certain to be safe. Its chance of a mine was {0}, so you were unlucky.", risk)}, nil
	default:
		better.Why = model.Text("That was a forced guess: no cell was certain to be safe. Its chance of a mine was {0}, against {1} at {2}.",
			risk, model.Chance(best.Chance), best.At.Name())
	}
	if fatal.Verb() == chord {
		better = better.Framed(model.Text("The chord relied on a wrong flag."), model.Message{})
	}
	return better, nil
}

// openedBy lists the covered cells that a move would uncover.
func openedBy(frame model.Frame, move model.Move) ([]model.Position, error) {
	if move.Verb() != reveal && move.Verb() != chord {
		return nil, model.Error("{0} uncovers nothing, so there is nothing to review", model.Quote(string(move)))
	}
	size := frame.Board.Size()
	target, err := move.Target(size)
	if err != nil || move.Verb() == reveal {
		return []model.Position{target}, err
	}
	return slices.DeleteFunc(slices.Collect(size.Neighbours(target)), func(p model.Position) bool {
		tile := frame.Board.At(p).Tile
		return tile == flagTile || isUncovered(tile)
	}), nil
}
