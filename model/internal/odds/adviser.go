package odds

import (
	"context"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/odds/internal/guess"
	"doubloon/model/internal/odds/internal/logic"
)

// Advise finds the easiest certain move towards the goal, or else the best guess.
func (v VisibleBoard) Advise(ctx context.Context, goal Goal) (Advice, error) {
	ctx, release := v.withEarlierDeadline(ctx)
	defer release()
	return adviser{v.analyse(), v, goal}.advise(ctx)
}

// Review compares a move that opened the given cells with the best move there was.
// The verdict is on the likeliest of them to be full.
func (v VisibleBoard) Review(ctx context.Context, opened ...model.Position) (Verdict, error) {
	ctx, release := v.withEarlierDeadline(ctx)
	defer release()
	a := v.analyse()
	if err := a.count(ctx); err != nil {
		return Verdict{}, err
	}
	best, err := v.Advise(ctx, Avoid)
	if err != nil {
		return Verdict{}, err
	}
	verdict := Verdict{Exact: a.counter.Exact(), Best: best}
	for _, p := range opened {
		verdict.Chance = max(verdict.Chance, a.counter.Chance(a.board.Cell(p)))
	}
	verdict.AsGood = verdict.Chance < best.Chance+sameChance
	return verdict, nil
}

// adviser answers one request for advice. Its analysis finds a certain cell, which
// is quick on a board of any size, and package deduce then finds the argument.
type adviser struct {
	analysis
	visible VisibleBoard
	goal    Goal
}

// wish says whether a cell is worth a move, if it is certain to be full or not.
type wish func(at model.Position, full bool) bool

func (a adviser) advise(ctx context.Context) (Advice, error) {
	if a.board.Contradictory() {
		return Advice{}, noSolution()
	}
	if a.knownEmpty != 0 {
		return Advice{At: a.board.Position(a.knownEmpty), Reason: Announced, Exact: true}, nil
	}
	isEmpty := func(_ model.Position, full bool) bool { return !full }
	for done := 0; a.board.Advance(); done = len(a.board.Trail()) {
		if advice, found := a.among(a.board.Trail()[done:], isEmpty); found {
			return a.visible.prove(ctx, advice, isEmpty)
		}
	}
	if err := a.count(ctx); err != nil {
		return Advice{}, err
	}
	certain := slices.Clone(a.board.Trail())
	for cell, state := range a.counter.Certainties {
		certain = append(certain, logic.Step{Cell: cell, State: state})
	}
	wishes := []wish{isEmpty}
	if a.goal == AvoidAndMark {
		wishes = append(wishes, func(at model.Position, full bool) bool {
			return full && a.visible.kindAt(at) != Marked
		})
	}
	for _, wanted := range wishes {
		if advice, found := a.among(certain, wanted); found {
			return a.visible.prove(ctx, advice, wanted)
		}
	}
	return a.guess(ctx)
}

// among is the first of some settled cells that is wanted.
func (a adviser) among(steps []logic.Step, wanted wish) (Advice, bool) {
	for _, step := range steps {
		if at, full := a.board.Position(step.Cell), step.State == logic.Full; wanted(at, full) {
			return Advice{At: at, Reason: Proved, Chance: chanceOf(full), Exact: true}, true
		}
	}
	return Advice{}, false
}

func chanceOf(full bool) float64 {
	if full {
		return 1
	}
	return 0
}

func (a adviser) guess(ctx context.Context) (Advice, error) {
	if a.settleCertainties() {
		if err := a.count(ctx); err != nil {
			return Advice{}, err
		}
	}
	if a.board.Unknown() == 0 {
		return Advice{}, model.Error("there is nothing left to play")
	}
	least := 1.0
	for cell := range a.board.Unknowns() {
		least = min(least, a.counter.Chance(cell))
	}
	cell, basis := guess.New(a.board, a.counter).Choose(ctx)
	advice := Advice{
		At: a.board.Position(cell), Reason: Safest, Chance: a.counter.Chance(cell), Exact: a.counter.Exact(),
	}
	switch {
	case basis == guess.Searched:
		advice.Reason = Searched
	case basis == guess.Unavoidable:
		advice.Reason = Unavoidable
	case advice.Chance > least+sameChance:
		advice.Reason = Promising
	}
	return advice, nil
}

// sameChance is the largest difference that rounding can cause between equal chances.
const sameChance = 1e-9
