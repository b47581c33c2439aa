package odds

import (
	"context"
	"math/rand/v2"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deal"
	"doubloon/model/internal/odds/internal/logic"
)

// The repairer gives up after this many cells' worth of passes, which takes a few
// seconds, or this many passes over a small board.
const (
	maxRepairedCells = 40_000_000
	maxPasses        = 2000
	evenPasses       = 64 // after these, an even spread is given up as out of reach
)

// RemoveGuesses moves the mines of a field until it can be cleared without a guess:
// by single clues, pairs of clues and the total. The spared cells hold no mine
// and get none, and play starts on the first. If ctx ends or the mines are too
// dense it fails, and leaves the field as it was.
func RemoveGuesses(
	ctx context.Context, field deal.Field, spared []model.Position, random *rand.Rand, progress model.Progress,
) error {
	r := newRepairer(field, spared, random)
	for pass := range min(maxPasses, maxRepairedCells/field.Cells()) {
		if pass%max(1, progressCells/field.Cells()) == 0 {
			progress.Report(model.Text("Dealing a board that needs no guess: round {0}", model.Int(pass+1)))
		}
		r.crowded = pass >= evenPasses
		if r.solve(ctx, r.board.Cell(spared[0])) {
			for p := range field.Positions() {
				field.Hidden[field.Index(p)] = r.mined[r.board.Cell(p)]
			}
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		r.unblock()
	}
	return &model.Problem{Cause: model.Plural(r.mines,
		"no {1}×{2} board with {0} mine was found that needs no guess from this start; change the board, or allow guessing",
		"no {1}×{2} board with {0} mines was found that needs no guess from this start; use fewer mines, or allow guessing",
		model.Int(field.Columns), model.Int(field.Rows))}
}

// progressCells is about the work between reports.
const progressCells = 200_000

// repairer turns a random minefield into one that needs no guess. It solves the
// field on a board, and wherever that gets stuck it moves mines among the cells
// still unknown, which spoils no earlier step (see [logic.Step]). Only when that
// fails does it move a known mine and solve again.
type repairer struct {
	board         *logic.Board
	random        *rand.Rand
	mines         int
	mined, spared []bool // by cell

	crowded bool            // repairs clear where they can, which packs the mines together
	done    int             // steps of the trail acted on
	stuck   []logic.Cell    // clues that may have unknown neighbours, the oldest first
	reserve [2][]logic.Cell // unknown cells without and with a mine, and some that no longer are
}

func newRepairer(field deal.Field, spared []model.Position, random *rand.Rand) *repairer {
	mines := countHidden(field)
	board := logic.New(field.Size, mines)
	r := &repairer{
		board: board, random: random, mines: mines,
		mined: make([]bool, board.Span()), spared: make([]bool, board.Span()),
	}
	for p := range field.Positions() {
		r.mined[board.Cell(p)] = field.Holds(p)
	}
	for _, p := range spared {
		r.spared[board.Cell(p)] = true
	}
	return r
}

func countHidden(field deal.Field) (count int) {
	for _, hidden := range field.Hidden {
		if hidden {
			count++
		}
	}
	return count
}

// covered counts the safe cells that the last pass did not reach.
func (r *repairer) covered() int { return r.board.Unknown() - r.board.Left() }

// solve makes one pass, and reports whether it cleared the field.
func (r *repairer) solve(ctx context.Context, start logic.Cell) bool {
	r.board.Reset(r.mines)
	r.done, r.stuck = 0, r.stuck[:0]
	r.reserve = [2][]logic.Cell{r.reserve[0][:0], r.reserve[1][:0]}
	r.board.Settle(start, logic.Empty)
	r.advance(ctx)
	for cell := range r.board.Unknowns() {
		r.addToReserve(cell)
	}
	for next := 0; next < len(r.stuck) && ctx.Err() == nil; next++ {
		if clue := r.stuck[next]; r.board.UnknownAround(clue) > 0 && r.board.Left() > 0 && r.repair(clue) {
			r.advance(ctx)
		}
	}
	return ctx.Err() == nil && (r.covered() == 0 || r.board.Left() == 0)
}

func (r *repairer) advance(ctx context.Context) {
	for more := true; more; more = ctx.Err() == nil && r.board.Advance() {
		for _, step := range r.board.Trail()[r.done:] {
			if step.State == logic.Empty {
				r.board.SetClue(step.Cell, r.minesAround(step.Cell))
				r.stuck = append(r.stuck, step.Cell)
			}
		}
		r.done = len(r.board.Trail())
	}
}

func (r *repairer) minesAround(cell logic.Cell) (mines int) {
	for _, offset := range r.board.Around() {
		if r.mined[cell+offset] {
			mines++
		}
	}
	return mines
}

// repair makes the unknown neighbours of a clue all safe or all mines, whichever
// moves fewer, so that the board stays close to a random one.
func (r *repairer) repair(clue logic.Cell) bool {
	mines, room := r.board.Need(clue), r.board.UnknownAround(clue)
	fill := 2*mines > room || 2*mines == room && r.board.Left()*r.board.Size().Cells() > r.mines*r.board.Unknown()
	fill = fill && !r.crowded
	return r.makeUniform(clue, fill) || r.makeUniform(clue, !fill)
}

// makeUniform swaps cells with the reserve until every unknown neighbour of a clue is as
// asked. It changes nothing if the reserve is too small.
func (r *repairer) makeUniform(clue logic.Cell, mined bool) bool {
	available := r.covered()
	if mined {
		available = r.board.Left()
	}
	if available < r.board.UnknownAround(clue) {
		return false
	}
	for cell := range r.board.UnknownNeighbours(clue) {
		if r.mined[cell] != mined {
			partner := r.takeFromReserve(mined, clue)
			if partner == 0 {
				return false
			}
			r.flip(cell)
			r.flip(partner)
			r.addToReserve(partner)
		}
	}
	return true
}

func (r *repairer) reserveOf(mined bool) *[]logic.Cell {
	if mined {
		return &r.reserve[1]
	}
	return &r.reserve[0]
}

func (r *repairer) addToReserve(cell logic.Cell) {
	if reserve := r.reserveOf(r.mined[cell]); !r.spared[cell] {
		*reserve = append(*reserve, cell)
	}
}

// takeFromReserve takes a random unknown cell that does not touch the clue from the reserve.
func (r *repairer) takeFromReserve(mined bool, clue logic.Cell) logic.Cell {
	for reserve := r.reserveOf(mined); len(*reserve) > 0; {
		at, last := r.random.IntN(len(*reserve)), len(*reserve)-1
		cell := (*reserve)[at]
		(*reserve)[at], *reserve = (*reserve)[last], (*reserve)[:last]
		if r.board.State(cell) == logic.Unknown && r.mined[cell] == mined &&
			!slices.Contains(r.board.Around()[:], cell-clue) {
			return cell
		}
	}
	return 0
}

func (r *repairer) flip(cell logic.Cell) {
	r.mined[cell] = !r.mined[cell]
	for _, offset := range r.board.Around() {
		if near := cell + offset; r.board.HasClue(near) {
			r.board.SetClue(near, r.minesAround(near))
		}
	}
}
