package dealer

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deduce"
)

// search improves a draft by small changes, until it meets a goal and for a while
// after. It keeps a change that makes the draft no worse, and now and then one that
// makes it a little worse, so that it does not get caught.
type search struct {
	helper
	goal     goal
	progress model.Progress
	reportAt int // the work at which progress is next reported

	best     *draft // of those that meet the goal, or nil
	bestCost int

	state
	safe    state // the last one that was not stuck
	strayed int   // changes that were tried since
	untried []removal
}

// state is a draft, and what its walk has shown.
type state struct {
	current *draft
	rating
	spare Kinds  // were found not to be needed, in this draft or in one before it
	focus []int  // cells at which a change is likely to matter
	used  []bool // by ID: some step uses the clue; nil once the others have been dropped
}

func (s state) cost() int { return s.rating.cost + spareKindCost*s.spare.Count() }

func newSearch(ctx context.Context, r Recipe, random *rand.Rand) *search {
	g := goalOf(r)
	// On a large island, few of the cells that are drawn lie where the walk is stuck.
	// If none of them does, a cell is opened where a blank one could have spoken.
	choice := max(6, r.Size.Cells()/100)
	h := helper{
		walker: newWalker(ctx, r.Grade.Limit()), random: random, signs: r.Kinds.signs(), lines: g.lines, choice: choice,
	}
	return &search{helper: h, goal: g, bestCost: math.MaxInt, progress: r.Progress}
}

// The most by which a change may make a draft worse, before one meets the goal and after.
const (
	seekingLeeway   = 20
	polishingLeeway = 4
)

// maxStray is how many changes may be tried on a stuck draft, before the search goes back.
const maxStray = 12

// run improves a sketch until the work for one deal is done or, if it does not meet the goal, until patience ends.
func (s *search) run(sketch *draft) {
	s.begin(sketch)
	for patience := s.work() + s.goal.patience; s.ctx.Err() == nil; s.effort += 5 * sketch.Cells() {
		if s.best == nil && s.work() >= patience || s.best != nil && s.work() >= s.goal.polish {
			return
		}
		s.report()
		s.narrow()
		if next := s.change(); next != nil {
			s.consider(next, s.random.IntN(s.leeway()))
		}
		if !s.stuck {
			s.safe, s.strayed = s.state, 0
		} else if s.strayed++; s.strayed > maxStray && s.safe.current != nil {
			s.state = s.safe
		}
	}
}

// begin gives a sketch the clues that solve it, and starts from there.
func (s *search) begin(sketch *draft) {
	for range firstRegions {
		s.layRegion(sketch, s.anyLand(sketch))
	}
	s.narrow()
	s.complete(sketch)
	sketch.dropIdlePatterns()
	s.untried = sketch.removals(nil, s.goal.kinds.Has(Blank) && sketch.Survey, s.random)
	s.state, s.safe = state{rating: rating{cost: math.MaxInt / 2}}, state{}
	s.consider(sketch, 0)
	if !s.stuck {
		s.safe = s.state
	}
}

const firstRegions = 3

// narrow keeps the first part of a search to steps of four clues. Each further
// clue multiplies the work of a walk, so wider steps come in only to finish the island.
func (s *search) narrow() {
	const narrowest = 4
	if s.limit = s.goal.grade.Limit(); s.work() < s.goal.polish*2/3 {
		s.limit.Clues = min(s.limit.Clues, narrowest)
	}
}

func (s *search) leeway() int {
	if s.best != nil || s.spare != 0 && s.faults == 0 {
		return polishingLeeway
	}
	return seekingLeeway
}

// consider makes a draft the current one, unless it is worse by more than the leeway.
func (s *search) consider(d *draft, leeway int) {
	s.solves(d, 0)
	next, most := state{current: d, rating: s.goal.rate(s.walker), spare: s.spare}, s.cost()+leeway
	mayBeBest := next.faults == 0 && next.rating.cost < s.bestCost && !s.isTrimming()
	if next.cost() > most && (!mayBeBest || next.rating.cost > most) {
		return
	}
	next.focus, next.used = s.findFocus(), s.usedClues()
	if mayBeBest {
		s.limit = s.goal.grade.Limit()
		// Those that were spare before most likely still are, which saves asking about the rest.
		if next.spare = s.spareKinds(d, s.spare); next.spare == 0 {
			next.spare = s.spareKinds(d, s.goal.doubtful&^s.spare)
		}
		if next.spare == 0 {
			s.best, s.bestCost = d, next.rating.cost
		}
	}
	if next.cost() <= most {
		s.state = next
	}
}

// isTrimming reports whether it is too early to ask if each kind is needed. That
// takes a walk for each, and while there are clues to spare, some kind is spare too.
func (s *search) isTrimming() bool {
	return s.best == nil && len(s.untried) > 0 && s.goal.doubtful.Count() > 2 && s.work() < s.goal.polish/2
}

// findFocus lists the cells of the steps that open the walk or come just after a
// hard one, since a harder step may take their place; or those where the walk is stuck.
func (s *search) findFocus() (focus []int) {
	if s.hidden > 0 {
		focus = slices.DeleteFunc(s.unknown(), func(cell int) bool { return !s.counted[cell] })
		if len(focus) == 0 {
			return s.unknown()
		}
		return focus
	}
	sinceHard := 0
	for _, step := range s.steps {
		if sinceHard++; step.Grade() > deduce.Easy {
			sinceHard = 0
		}
		if sinceHard > 2 || step.Grade() == s.goal.grade && step.Grade() > deduce.Easy {
			continue
		}
		for _, term := range step.Terms {
			if term.ID != deduce.TotalID {
				focus = append(focus, int(pick(s.random, term.Cells)))
			}
		}
		for _, id := range step.Uses {
			if int(id) < s.draft.Cells() {
				focus = append(focus, int(id))
			}
		}
	}
	return focus
}

// reportEvery is the work between two reports of progress.
const reportEvery = 100_000

func (s *search) report() {
	if s.work() < s.reportAt {
		return
	}
	s.reportAt = s.work() + reportEvery
	if s.best != nil {
		s.progress.Report(model.Text("Refining the island: {0}%", model.Int(min(100, 100*s.work()/s.goal.polish))))
	} else {
		s.progress.Report(model.Text("Looking for an island that needs this grade and these clues…"))
	}
}
