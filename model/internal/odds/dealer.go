package odds

import (
	"context"
	"math/rand/v2"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deal"
	"doubloon/model/internal/odds/internal/logic"
)

// The dealer gives up after this many cells' worth of passes, which takes a few
// seconds, or this many passes over a small board.
const (
	mostDealtCells = 40_000_000
	mostPasses     = 2000
	evenPasses     = 64 // after these, an even spread is given up as out of reach
)

// Untangle moves the mines of a field until it can be cleared without a guess:
// by single clues, pairs of clues and the total. The spared cells hold no mine
// and get none, and play starts on the first. If ctx ends or the mines are too
// dense it fails, and leaves the field as it was.
func Untangle(ctx context.Context, field deal.Field, spared []model.Position, random *rand.Rand, progress model.Progress) error {
	d := newDealer(field, spared, random)
	for pass := range min(mostPasses, mostDealtCells/field.Cells()) {
		if pass%max(1, progressCells/field.Cells()) == 0 {
			progress.Report(model.Text("Dealing a board that needs no guess: round {0}", model.Int(pass+1)))
		}
		d.crowded = pass >= evenPasses
		if d.solve(ctx, d.board.Cell(spared[0])) {
			for p := range field.Positions() {
				field.Hidden[field.Index(p)] = d.mined[d.board.Cell(p)]
			}
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		d.unblock()
	}
	return &model.Problem{Cause: model.Plural(d.mines,
		"no {1}×{2} board with {0} mine was found that needs no guess from this start; change the board, or allow guessing",
		"no {1}×{2} board with {0} mines was found that needs no guess from this start; use fewer mines, or allow guessing",
		model.Int(field.Columns), model.Int(field.Rows))}
}

// progressCells is about the work between reports.
const progressCells = 200_000

// dealer turns a random minefield into one that needs no guess. It solves the
// field on a board, and wherever that gets stuck it moves mines among the cells
// still unknown, which spoils no earlier step (see [logic.Step]). Only when that
// fails does it move a known mine and solve again.
type dealer struct {
	board         *logic.Board
	random        *rand.Rand
	mines         int
	mined, spared []bool // by cell

	crowded bool            // repairs clear where they can, which packs the mines together
	done    int             // steps of the trail acted on
	stuck   []logic.Cell    // clues that may have unknown neighbours, the oldest first
	reserve [2][]logic.Cell // unknown cells without and with a mine, and some that no longer are
}

func newDealer(field deal.Field, spared []model.Position, random *rand.Rand) *dealer {
	mines := minesIn(field)
	board := logic.New(field.Size, mines)
	d := &dealer{board: board, random: random, mines: mines, mined: make([]bool, board.Span()), spared: make([]bool, board.Span())}
	for p := range field.Positions() {
		d.mined[board.Cell(p)] = field.Holds(p)
	}
	for _, p := range spared {
		d.spared[board.Cell(p)] = true
	}
	return d
}

func minesIn(field deal.Field) (mines int) {
	for _, mined := range field.Hidden {
		if mined {
			mines++
		}
	}
	return mines
}

// covered counts the safe cells that the last pass did not reach.
func (d *dealer) covered() int { return d.board.Unknown() - d.board.Left() }

// solve makes one pass, and reports whether it cleared the field.
func (d *dealer) solve(ctx context.Context, start logic.Cell) bool {
	d.board.Reset(d.mines)
	d.done, d.stuck = 0, d.stuck[:0]
	d.reserve = [2][]logic.Cell{d.reserve[0][:0], d.reserve[1][:0]}
	d.board.Settle(start, logic.Empty)
	d.advance(ctx)
	for cell := range d.board.Unknowns() {
		d.keep(cell)
	}
	for next := 0; next < len(d.stuck) && ctx.Err() == nil; next++ {
		if clue := d.stuck[next]; d.board.Room(clue) > 0 && d.board.Left() > 0 && d.repair(clue) {
			d.advance(ctx)
		}
	}
	return ctx.Err() == nil && (d.covered() == 0 || d.board.Left() == 0)
}

func (d *dealer) advance(ctx context.Context) {
	for more := true; more; more = ctx.Err() == nil && d.board.Advance() {
		for _, step := range d.board.Trail()[d.done:] {
			if step.State == logic.Empty {
				d.board.Show(step.Cell, d.around(step.Cell))
				d.stuck = append(d.stuck, step.Cell)
			}
		}
		d.done = len(d.board.Trail())
	}
}

func (d *dealer) around(cell logic.Cell) (mines int) {
	for _, offset := range d.board.Around() {
		if d.mined[cell+offset] {
			mines++
		}
	}
	return mines
}

// repair makes the unknown neighbours of a clue all safe or all mines, whichever
// moves fewer, so that the board stays close to a random one.
func (d *dealer) repair(clue logic.Cell) bool {
	mines, room := d.board.Need(clue), d.board.Room(clue)
	fill := 2*mines > room || 2*mines == room && d.board.Left()*d.board.Size().Cells() > d.mines*d.board.Unknown()
	fill = fill && !d.crowded
	return d.level(clue, fill) || d.level(clue, !fill)
}

// level trades with the reserve until every unknown neighbour of a clue is as
// asked. It changes nothing if the reserve is too small.
func (d *dealer) level(clue logic.Cell, mined bool) bool {
	available := d.covered()
	if mined {
		available = d.board.Left()
	}
	if available < d.board.Room(clue) {
		return false
	}
	for cell := range d.board.Free(clue) {
		if d.mined[cell] != mined {
			partner := d.draw(mined, clue)
			if partner == 0 {
				return false
			}
			d.flip(cell)
			d.flip(partner)
			d.keep(partner)
		}
	}
	return true
}

func (d *dealer) reserveOf(mined bool) *[]logic.Cell {
	if mined {
		return &d.reserve[1]
	}
	return &d.reserve[0]
}

func (d *dealer) keep(cell logic.Cell) {
	if reserve := d.reserveOf(d.mined[cell]); !d.spared[cell] {
		*reserve = append(*reserve, cell)
	}
}

// draw takes a random unknown cell that does not touch the clue from the reserve.
func (d *dealer) draw(mined bool, clue logic.Cell) logic.Cell {
	for reserve := d.reserveOf(mined); len(*reserve) > 0; {
		at, last := d.random.IntN(len(*reserve)), len(*reserve)-1
		cell := (*reserve)[at]
		(*reserve)[at], *reserve = (*reserve)[last], (*reserve)[:last]
		if d.board.State(cell) == logic.Unknown && d.mined[cell] == mined && !slices.Contains(d.board.Around()[:], cell-clue) {
			return cell
		}
	}
	return 0
}

func (d *dealer) flip(cell logic.Cell) {
	d.mined[cell] = !d.mined[cell]
	for _, offset := range d.board.Around() {
		if near := cell + offset; d.board.HasClue(near) {
			d.board.Show(near, d.around(near))
		}
	}
}
