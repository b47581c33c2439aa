package treasure

import (
	"context"
	"math"
	"sync"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/internal/deduce"
	"doubloon/model/internal/odds"
	"doubloon/model/treasure/internal/island"
)

// sight is a board as its player sees it. Hints, odds and reviews reason from
// this alone, so they can use nothing that is hidden.
type sight struct{ model.Board }

// known is what each cell is known to hold. Notes may be wrong, so they say nothing.
func (s sight) known() []deduce.State {
	known := make([]deduce.State, 0, s.Size().Cells())
	for p := range s.Size().Positions() {
		known = append(known, cellStates[cellKinds[s.At(p).Tile]])
	}
	return known
}

var cellStates = [...]deduce.State{
	odds.KnownEmpty: deduce.Empty, odds.Open: deduce.Empty, odds.AssumedFull: deduce.Full, odds.Found: deduce.Full,
}

// clues yields the clues on show as the solver takes them.
func (s sight) clues(yield func(deduce.ID, deduce.Constraint) bool) {
	if s.Clues == nil {
		return
	}
	for clue := range s.Clues.All() {
		if !yield(deduce.ID(clue.ID), island.ConstraintOf(s.Size(), clue)) {
			return
		}
	}
}

// clueByID finds the clues on show by the IDs that [sight.clues] gave them.
func (s sight) clueByID() func(deduce.ID) model.Clue {
	outside := sync.OnceValue(s.OutsideClues)
	return func(id deduce.ID) model.Clue {
		index, cells := int(id)-1, s.Size().Cells()
		if index >= cells {
			return outside()[index-cells]
		}
		clue, _ := s.Clues.At(s.Size().Position(index))
		return clue
	}
}

// solver holds the position. The true treasures spare it a search, and are never a premise.
func (s sight) solver(treasures []bool) *deduce.Solver {
	solver := deduce.New(len(treasures))
	solver.SetExample(treasures)
	for cell, state := range s.known() {
		if state != deduce.Unknown {
			solver.Know(deduce.Cell(cell), state)
		}
	}
	for id, constraint := range s.clues {
		solver.Add(id, constraint)
	}
	solver.SetTotal(s.Total)
	return solver
}

func (s sight) isSurvey() bool { return s.Controls.Secondary == clearCell }

// isPlain reports whether all that is on show is near clues on squares.
func (s sight) isPlain() bool {
	if s.Shape != model.Squares || len(s.OutsideClues()) > 0 {
		return false
	}
	for p := range s.Size().Positions() {
		cell := s.Table.At(p.Row, p.Column)
		if cell.HasClue && (cell.Kind != model.NearClue || cell.Pattern != model.NoPattern) {
			return false
		}
	}
	return true
}

func (s sight) plainBoard() odds.VisibleBoard {
	return odds.VisibleBoard{Table: s.Table, Kinds: cellKinds, Total: s.Total}
}

// odds is the chance of a treasure in every covered cell.
func (s sight) odds(ctx context.Context) (result model.Odds, err error) {
	if s.isPlain() {
		result, err = s.plainBoard().Odds(ctx)
	} else {
		result, err = s.oddsOfAnyClues(ctx)
	}
	result.Sought = true
	return result, err
}

func (s sight) oddsOfAnyClues(ctx context.Context) (model.Odds, error) {
	var clues []deduce.Constraint
	for _, constraint := range s.clues {
		clues = append(clues, constraint)
	}
	result, err := odds.OfClues(ctx, s.known(), clues, s.Total)
	for cell := range result.Chances {
		if !isCovered(s.At(s.Size().Position(cell)).Tile) {
			result.Chances[cell] = math.NaN()
		}
	}
	return result, err
}

// bet is a dig or a clear, and the chance that it is right.
type bet struct {
	verb   model.Verb
	at     model.Position
	chance float64
	exact  bool
}

// sameChance is the largest difference that rounding can cause between equal chances.
const sameChance = 1e-9

// betOn rates a move.
func (s sight) betOn(chances model.Odds, verb model.Verb, at model.Position) bet {
	chance := chances.Chances[s.Size().Index(at)]
	if verb == clearCell {
		chance = 1 - chance
	}
	return bet{verb, at, chance, chances.Exact}
}

// bestBet is the move likeliest to be right. Between equals, it is the one that
// touches the most undecided cells, as its clue is likely to say the most.
func (s sight) bestBet(chances model.Odds) (best bet) {
	size, isSurvey := s.Size(), s.isSurvey()
	mostTouched, sides := -1, len(grid.Of(s.Shape).Directions())
	for cell, chance := range chances.Chances {
		verb := dig
		if chance < 0.5 && isSurvey {
			verb, chance = clearCell, 1-chance
		}
		if chance == 1 {
			return bet{verb, size.Position(cell), chance, chances.Exact}
		}
		isBetter := chance > best.chance+sameChance
		mayWinATie := chance >= best.chance-sameChance && mostTouched < sides
		if !isBetter && !mayWinATie {
			continue
		}
		at := size.Position(cell)
		if touched := s.undecidedAround(at, chances); isBetter || touched > mostTouched {
			best, mostTouched = bet{verb, at, chance, chances.Exact}, touched
		}
	}
	return best
}

func (s sight) undecidedAround(p model.Position, chances model.Odds) (undecided int) {
	size, shape := s.Size(), grid.Of(s.Shape)
	for _, direction := range shape.Directions() {
		if near := shape.Step(p, direction); size.Contains(near) {
			if chance := chances.Chances[size.Index(near)]; chance > 0 && chance < 1 {
				undecided++
			}
		}
	}
	return undecided
}
