package treasure

import (
	"cmp"
	"context"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deduce"
	"doubloon/model/treasure/internal/island"
)

// follower is a hunt together with a solver that learns what each move shows,
// so that going through a whole game does not begin afresh at every move.
type follower struct {
	*hunt
	solver *deduce.Solver
}

func newFollower(land *island.Island, settings model.Settings) follower {
	h := newHunt(land, settings)
	return follower{h, h.visible().solver(land.Treasures)}
}

// play makes a sound move, and reports whether it had an effect.
func (f follower) play(move model.Move) bool {
	before := f.table.Snapshot()
	outcome, _ := f.Play(move)
	if f.state() != model.Playing {
		return outcome.Move != ""
	}
	now := f.visible()
	for _, p := range changedCells(before, now.Table) {
		cell := deduce.Cell(f.island.Index(p))
		state := cellStates[cellKinds[now.At(p).Tile]]
		if state != deduce.Unknown && f.solver.State(cell) == deduce.Unknown {
			f.solver.Know(cell, state)
		}
		if now.At(p).HasClue && !before.At(p.Row, p.Column).HasClue {
			clue, _ := now.Clues.At(p)
			f.solver.Add(deduce.ID(clue.ID), island.ConstraintOf(f.island.Size, clue))
		}
	}
	return outcome.Move != ""
}

// changedCells lists, in reading order, the cells in which two tables may differ.
func changedCells(before, now model.Table) []model.Position {
	change := model.Compare(before, now)
	if change.All {
		return slices.Collect(model.SizeOf(now).Positions())
	}
	return change.Cells
}

// goTo plays on through a log, up to an attempt.
func (f follower) goTo(log model.Log, a attempt) {
	for _, move := range log.Moves[f.moves : a.number-1] {
		f.play(move)
	}
}

// next is the moves that the easiest step allows, which may be none, or else the best guess.
func (f follower) next(ctx context.Context) ([]model.Move, error) {
	step, certain, err := f.solver.Next(ctx, deduce.Unlimited())
	if err != nil {
		return nil, err
	}
	if certain {
		f.solver.Apply(step)
		return f.movesOf(step), nil
	}
	visible := f.visible()
	chances, err := visible.odds(ctx)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	best := visible.bestBet(chances) // after a mistake, that is the move that puts it right
	return []model.Move{best.verb.At(best.at)}, nil
}
