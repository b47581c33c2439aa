package guess

import (
	"context"
	"slices"

	"doubloon/model/internal/odds/internal/logic"
)

// maxBlockers bounds the unknown cells that must be mines for a 50/50 to form.
const maxBlockers = 2

// fiftyFiftyChance is the chance that a cell is safe and yet part of a 50/50: a pair
// or a square of cells whose mines could lie either way, with mines on every cell
// that could tell them apart. Guessing it now takes a risk that
// would have to be taken anyway.
func (l *lookahead) fiftyFiftyChance(ctx context.Context, cell logic.Cell) (chance float64) {
	around := l.board.Around()
	up, left := around[1], around[3]
	for _, step := range [...]logic.Cell{up, -up, left, -left} {
		across := up + left - min(step, -step) // whichever of the two the step does not follow
		chance += l.chanceOf(ctx, []logic.Cell{cell}, []logic.Cell{cell + step}, []logic.Cell{
			cell - step - across, cell - step, cell - step + across,
			cell + 2*step - across, cell + 2*step, cell + 2*step + across,
		})
	}
	for _, v := range [...]logic.Cell{up, -up} {
		for _, h := range [...]logic.Cell{left, -left} {
			chance += l.chanceOf(ctx, []logic.Cell{cell, cell + v + h}, []logic.Cell{cell + v, cell + h}, []logic.Cell{
				cell - v - h, cell - v + 2*h, cell + 2*v - h, cell + 2*v + 2*h,
			})
		}
	}
	return chance
}

// chanceOf is the chance that some unknown cells are safe, others are mines, and
// no blocker is safe. It is 0 if that asks for too many blockers to matter.
func (l *lookahead) chanceOf(ctx context.Context, safe, mines, blockers []logic.Cell) (chance float64) {
	is := func(state logic.State) func(logic.Cell) bool {
		return func(cell logic.Cell) bool { return l.board.State(cell) == state }
	}
	settled := func(cell logic.Cell) bool { return l.board.State(cell) != logic.Unknown }
	if slices.ContainsFunc(safe, settled) || slices.ContainsFunc(mines, settled) ||
		slices.ContainsFunc(blockers, is(logic.Empty)) {
		return 0
	}
	blockers = slices.DeleteFunc(blockers, settled)
	if len(blockers) > maxBlockers {
		return 0
	}
	l.board.Suppose(func() {
		for _, cell := range safe {
			l.board.Settle(cell, logic.Empty)
		}
		for _, cell := range slices.Concat(mines, blockers) {
			l.board.Settle(cell, logic.Full)
		}
		chance = l.supposedChance(ctx)
	})
	return chance
}
