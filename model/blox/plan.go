package blox

import (
	"context"
	"slices"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/solver"
	"doubloon/model/blox/internal/solver/optimizer"
)

// hintPushLimit is how many pushes the solver tries for a first hint: a few seconds' worth.
const hintPushLimit = 1_000_000

// plan is a way to win from one position. A game keeps its latest plan, and
// coaches give hints from it for as long as the player follows it, so hints
// are fast and never loop. A plan never changes once made.
type plan struct {
	start  *board.Board
	pushes []board.Push
}

func (g *game) Coach() model.Coach {
	b, shared, over := g.board.Clone(), g.plan, g.state() != model.Playing
	return func(ctx context.Context, question model.HintRequest) (model.Hint, error) {
		if over {
			return model.Hint{}, model.Error("the game is over")
		}
		if hint, onPlan := shared.Load().hint(b); onPlan {
			return hint, nil
		}
		result := findPushes(ctx,
			solver.Request{Board: b, Patience: hintPushLimit * question.Effort(), Progress: question.Progress})
		switch result.Verdict {
		case model.Solved:
			fresh := &plan{b, optimizer.Shorten(ctx, optimizer.Request{Board: b, Pushes: result.Pushes})}
			shared.Store(fresh)
			hint, _ := fresh.hint(b)
			return hint, nil
		case model.Unsolvable:
			return model.Hint{}, model.Error("the game cannot be won from here; undo or restart")
		default:
			return model.Hint{}, model.ErrGaveUp
		}
	}
}

// hint is the next step from b, if the plan passes through that position.
func (p *plan) hint(b *board.Board) (hint model.Hint, onPlan bool) {
	if p == nil {
		return model.Hint{}, false
	}
	var walker board.Walker
	planned := p.start.Clone()
	for i, push := range p.pushes {
		// The last match counts: the plan may pass the same blocks twice, with the player elsewhere.
		if slices.Equal(planned.Squares, b.Squares) {
			if route, found := walker.Route(b, b.Behind(push)); found {
				hint, onPlan = hintFor(b, route, push), true
				hint.Path, hint.WholeMove = wayOf(b, p.pushes[i:])
				hint.Caption = model.Text("Take the block at {0} to {1}.",
					hint.Path[0].Name(), hint.Path[len(hint.Path)-1].Name())
			}
		}
		planned.Apply(push)
	}
	return hint, onPlan
}

// hintTitles name a step, for those who cannot see its arrow on the board.
var hintTitles = [...]model.Message{
	board.Up: model.Text("Hint: go up"), board.Down: model.Text("Hint: go down"),
	board.Left: model.Text("Hint: go left"), board.Right: model.Text("Hint: go right"),
}

func hintFor(b *board.Board, route []board.Direction, push board.Push) model.Hint {
	block := b.Position(push.Block)
	first := append(route, push.Toward)[0]
	hint := model.Hint{Move: stepMoves[first], Title: hintTitles[first], Certain: true}
	hint.Target = new(b.Position(b.Next(b.Player, first)))
	switch {
	case len(route) > 0:
		hint.Why = model.Text("This leads to the next push, of the block at {0}.", block.Name())
		hint.Proof = []model.Position{block}
	case b.EffectOf(first) == board.Dropped:
		hint.Why = model.Text("This drops the block at {0} into a hole.", block.Name())
	default:
		hint.Why = model.Text("Pushing the block at {0} is part of a way to win.", block.Name())
	}
	return hint
}

// wayOf follows the block that is pushed first, until the plan turns to another.
func wayOf(start *board.Board, pushes []board.Push) (way []model.Position, whole model.Move) {
	var walker board.Walker
	var route []board.Direction
	b, block := start.Clone(), pushes[0].Block
	way = []model.Position{b.Position(block)}
	for _, push := range pushes {
		walk, _ := walker.Route(b, b.Behind(push))
		if push.Block != block || !b.Squares[block].Has(board.Block) || len(route)+len(walk) >= maxLURDSteps {
			break
		}
		b.Apply(push)
		route, block = append(append(route, walk...), push.Toward), b.Next(block, push.Toward)
		way = append(way, b.Position(block))
	}
	return way, lurdMove(route)
}
