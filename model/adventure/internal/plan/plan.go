// Package plan finds a way to win an adventure from any state. The solver prints
// the whole plan, and a hint gives its first step.
package plan

import (
	"context"
	"math"
	"slices"

	"doubloon/model"
	"doubloon/model/adventure/internal/world"
	"doubloon/model/internal/memory"
)

// A search gives up rather than keep more than about so many bytes.
const memoryBudget = 128 << 20

// hastyEffort is how many states a hint first looks at, once taking the puzzles one at a time has failed.
const hastyEffort = 4000

// Find plans a win. It takes the puzzles one at a time, the nearest first, which
// is quick and gathers the most points. If that fails, as it can in a world with
// traps or a deadline, it does the same without the puzzles that only give points.
// Then it searches for all the puzzles at once, and at last it tries every possible move.
//
// Each search finds a shortest way and depends on the state alone. So taking a
// plan's first step and planning afresh always gets closer to the goal.
func Find(ctx context.Context, state world.State) ([]Step, model.Verdict) {
	return newPlanner(ctx, state.World).find(state)
}

// Next is the start of a plan, at least as far as its first puzzle. In a world
// without dead ends no stage can spoil a later one, so the later ones are left out.
//
// In a world that is easily won from its start, a hard search means that the player is running
// out of time or the like. It could take seconds, so it is given up unless the effort allows it.
func Next(ctx context.Context, state world.State, effort int) ([]Step, model.Verdict) {
	p := newPlanner(ctx, state.World)
	if p.Forgiving() {
		if next, found := p.nextStage(state, p.worthwhile, nil, state); found {
			return next.steps, model.Solved
		}
	}
	if p.OnlyAdvances {
		return p.find(state)
	}
	p.effort = effort * hastyEffort
	if steps, verdict := p.find(state); verdict != model.GaveUp {
		return steps, verdict
	}
	p.effort = hastyEffort
	if _, isEasy := p.staged(p.Begin()); isEasy {
		return nil, model.GaveUp
	}
	return Find(ctx, state)
}

func (p *planner) find(state world.State) ([]Step, model.Verdict) {
	attainable := state.Attainable()
	if !slices.ContainsFunc(p.Goals, func(id world.PuzzleID) bool { return attainable[id] }) {
		return nil, model.Unsolvable
	}
	if steps, found := p.staged(state); found {
		return steps, model.Solved
	}
	all := p.puzzlesWhere(func(id world.PuzzleID) bool {
		return !p.Puzzles[id].IsEvent && !slices.Contains(p.Defeats, id)
	})
	together := newSearch(newInterest(p.World, p.standing, all), p.Goals, p.budget)
	together.effort = &p.effort
	if steps, verdict := together.run(p.ctx, state); verdict != model.Unsolvable {
		return steps, verdict
	}
	together.exhaustive = true
	return together.run(p.ctx, state)
}

func (p *planner) staged(state world.State) (steps []Step, found bool) {
	steps, found = p.inStages(state, p.worthwhile)
	if found || slices.Equal(p.worthwhile, p.necessary) {
		return steps, found
	}
	return p.inStages(state, p.necessary)
}

// planner holds what the stages of one plan share.
type planner struct {
	*world.World
	ctx      context.Context
	standing []world.Fact
	budget   int // of each search, in bytes
	effort   int // how many more states the searches for several puzzles may look at
	// The puzzles that may be the end of a stage, the goals aside.
	worthwhile, necessary []world.PuzzleID
	interests             map[world.PuzzleID]*interest
}

func newPlanner(ctx context.Context, w *world.World) *planner {
	p := &planner{World: w, ctx: ctx, standing: w.StandingFacts(), interests: map[world.PuzzleID]*interest{}}
	p.budget, p.effort = memory.Budget(memoryBudget), math.MaxInt
	helps := helpful(w, p.standing)
	// Events and repeated puzzles come about within other stages, as they are needed.
	isStage := func(id world.PuzzleID) bool { return !w.IsEnding(id) && !w.Puzzles[id].IsEvent }
	isNecessary := func(id world.PuzzleID) bool { return isStage(id) && helps[id] && !w.Puzzles[id].Repeats }
	p.necessary = p.puzzlesWhere(isNecessary)
	p.worthwhile = p.puzzlesWhere(func(id world.PuzzleID) bool {
		return isNecessary(id) || isStage(id) && (w.Puzzles[id].Points > 0 || w.Format < 3)
	})
	return p
}

func (p *planner) puzzlesWhere(keep func(world.PuzzleID) bool) (ids []world.PuzzleID) {
	for id := range world.PuzzleID(len(p.Puzzles)) {
		if keep(id) {
			ids = append(ids, id)
		}
	}
	return ids
}
