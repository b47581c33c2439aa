package mines

import (
	"context"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deduce"
	"doubloon/model/internal/odds"
)

// Tiles that are not listed count as covered, so the coach cannot use what the debug menu shows.
var cellKinds = [bareNumberTile + 1]odds.CellKind{
	startTile:     odds.KnownEmpty,
	flagTile:      odds.Marked,
	zeroTile:      odds.Blank,
	numberTile:    odds.Open,
	givenFlagTile: odds.AssumedFull,
	mineTile:      odds.AssumedFull,
	hitTile:       odds.Found,
	wrongFlagTile: odds.KnownEmpty,
}

func visibleBoard(frame model.Frame) odds.VisibleBoard {
	return odds.VisibleBoard{Table: frame.Board.Table, Kinds: cellKinds[:], Total: frame.Board.Total}
}

func chances(ctx context.Context, frame model.Frame) (model.Odds, error) {
	return visibleBoard(frame).Odds(ctx)
}

// coach gives hints for one moment of a [game]. It holds the frame and what the
// player has been told besides, asks for advice, and turns that into a move.
type coach struct {
	frame   model.Frame
	goal    odds.Goal
	start   *model.Position // named in the notice, even where a mark hides its tile
	undealt bool
	editing bool
}

func (g *game) Coach() model.Coach {
	c := coach{frame: g.Frame(), goal: odds.Avoid, start: g.start(), undealt: !g.dealt(), editing: g.debug.editing}
	if g.ruleSet == marking {
		c.goal = odds.AvoidAndMark
	}
	return c.hint
}

func (c coach) hint(ctx context.Context, question model.HintRequest) (model.Hint, error) {
	switch size := c.frame.Board.Size(); {
	case c.frame.State != model.Playing:
		return model.Hint{}, model.Error("the game is over, so there is no hint to give")
	case c.frame.Board.Total == 0:
		return model.Hint{}, errNoMines()
	case c.editing:
		return model.Hint{
			Move: "edit off", Why: model.Text("The game cannot be won while mines are being placed."), Certain: true,
		}, nil
	case c.undealt:
		// A little way in from a corner, an opening tends to be large and also to solve that corner.
		first := model.Position{Row: min(3, size.Rows/4), Column: min(3, size.Columns/4)}
		return c.withMove(model.Hint{
			Why: model.Text("The first cell that you uncover is always safe."), Certain: true, Target: &first,
		}), nil
	case c.start != nil:
		return c.withMove(hintOf(c.frame, odds.Advice{At: *c.start, Reason: odds.Announced})), nil
	}
	advice, err := visibleBoard(c.frame).Advise(ctx, c.goal)
	if err != nil {
		return model.Hint{}, err
	}
	hint := hintOf(c.frame, advice)
	if slices.ContainsFunc(advice.Proof.Steps, func(step deduce.Step) bool { return step.Rule >= deduce.Suppose }) {
		// A supposition is too much to take in at once.
		walk := argumentOf(c.frame, advice.Proof)
		why := hint.Why
		hint = walk.Conclusion(advice.At)
		hint.Why, hint.Partial = why, walk.Partial(question.Repeats)
	}
	if advice.Certain() && advice.Chance == 1 {
		hint.Move = flag.At(advice.At)
		return hint, nil
	}
	return c.withMove(hint), nil
}

// withMove adds the move that uncovers the target of a hint, or that first removes a flag from it.
func (c coach) withMove(hint model.Hint) model.Hint {
	hint.Move = reveal.At(*hint.Target)
	if c.frame.Board.At(*hint.Target).Tile == flagTile {
		hint.Move = flag.At(*hint.Target)
		hint = hint.Framed(model.Message{}, model.Text("Take the flag off it first."))
	}
	return hint
}
