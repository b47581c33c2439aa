package odds

import (
	"context"
	"math"
	"time"

	"doubloon/model"
	"doubloon/model/internal/odds/internal/logic"
)

// Look is what a tile tells the player about its cell.
type Look uint8

// The looks.
const (
	Covered  Look = iota
	Marked        // covered, under a mark that may be wrong
	Given         // covered, and taken on trust to hide something
	Promised      // covered, and known to be empty
	Open          // uncovered and empty
	Blank         // open, with a clue of zero that is not written
	Found         // uncovered, with something in it
)

// Sight is a board as its player sees it. A game makes one from a frame, so
// nothing hidden can reach the coach.
type Sight struct {
	Table model.Table
	Looks []Look // by tile
	Total int    // the hidden things, found or not
}

// Odds is the chance of every covered cell. Where the clues are too tangled, or
// ctx ends, it is an estimate and says so.
func (s Sight) Odds(ctx context.Context) (model.Odds, error) {
	ctx, release := s.inGoodTime(ctx)
	defer release()
	a := s.analyse()
	if err := a.count(ctx); err != nil {
		return model.Odds{}, err
	}
	size := a.board.Size()
	odds := model.Odds{Chances: make([]float64, 0, size.Cells()), Exact: a.census.Exact()}
	for p := range size.Positions() {
		chance := math.NaN()
		if s.look(p) < Open {
			chance = a.census.Chance(a.board.Cell(p))
		}
		odds.Chances = append(odds.Chances, chance)
	}
	return odds, nil
}

// inGoodTime brings a deadline forward by about what it takes to finish with an
// estimate, so that the answer comes before the deadline rather than after it.
func (s Sight) inGoodTime(ctx context.Context) (context.Context, context.CancelFunc) {
	const perCell = 250 * time.Nanosecond
	if deadline, set := ctx.Deadline(); set {
		return context.WithDeadline(ctx, deadline.Add(-perCell*time.Duration(model.SizeOf(s.Table).Cells())))
	}
	return ctx, func() {}
}

func (s Sight) look(p model.Position) Look { return s.Looks[s.Table.At(p.Row, p.Column).Tile] }

func (s Sight) analyse() analysis {
	size := model.SizeOf(s.Table)
	a := newAnalysis(size, s.Total)
	for p := range size.Positions() {
		seen, cell := s.Table.At(p.Row, p.Column), a.board.Cell(p)
		switch s.Looks[seen.Tile] {
		case Promised:
			a.board.Know(cell, logic.Empty)
			a.promised = cell
		case Open:
			a.board.Know(cell, logic.Empty)
		case Blank:
			a.board.Know(cell, logic.Empty)
			a.board.Show(cell, 0)
		case Given, Found:
			a.board.Know(cell, logic.Full)
		default:
			continue
		}
		if seen.HasClue {
			a.board.Show(cell, int(seen.Clue))
		}
	}
	return a
}
