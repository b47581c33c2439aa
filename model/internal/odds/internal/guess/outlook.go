package guess

import (
	"context"
	"math"

	"doubloon/model/internal/odds/internal/census"
	"doubloon/model/internal/odds/internal/logic"
)

// The weights of a score, tuned on Expert. The win rate is flat around them.
const (
	progressBonus = 0.03 // for needing no second guess
	surpriseBonus = 0.01 // for each nat of information gained
	secondShare   = 0.3  // of the second safest cell in a prospect
	tossCredit    = 0.9  // of the risk that would have to be taken anyway
	tossReach     = 0.75 // of the best score: less safe than that, no credit can help
)

const rounding = 1e-9

// outlook scores a guess by looking one move ahead. It supposes each number that
// the cell might show, and asks a second census how the board would then stand.
type outlook struct {
	board     *logic.Board
	now, then *census.Census
	work      int
}

// score is about the chance to survive a guess and the move after it. It is 0 as
// soon as it is clear that the guess cannot beat the rival.
func (o *outlook) score(ctx context.Context, c candidate, rival float64) float64 {
	if c.safety < tossReach*rival {
		return 0
	}
	credit := 1 + tossCredit*o.tossChance(ctx, c.cell)
	var score float64
	unseen, held := c.safety, o.board.Held(c.cell)
	for clue := held; clue <= held+c.room && unseen > rounding; clue++ {
		mostSurprise := math.Log(float64(held+c.room-clue+1) * c.safety / unseen)
		if credit*(score+unseen*(1+progressBonus+surpriseBonus*mostSurprise)) <= rival {
			return 0
		}
		chance, prospect := o.outcome(ctx, c.cell, clue)
		if chance > c.safety-rounding && prospect < 1 {
			return chance * prospect / 2 // it can show only one number, so it teaches next to nothing
		}
		if chance > 0 {
			score, unseen = score+chance*(prospect+surpriseBonus*math.Log(c.safety/chance)), unseen-chance
		}
	}
	return credit * score
}

// outcome is the chance that a cell is safe and shows the clue, and how good
// the position would then be.
func (o *outlook) outcome(ctx context.Context, cell logic.Cell, clue int) (chance, prospect float64) {
	o.board.Suppose(func() {
		o.board.Settle(cell, logic.Empty)
		known := len(o.board.Trail())
		o.board.Show(cell, clue)
		if chance = o.supposed(ctx); chance > 0 {
			prospect = o.prospect(o.board.Trail()[known:])
		}
	})
	return chance, prospect
}

// supposed is the chance of what is being supposed.
func (o *outlook) supposed(ctx context.Context) float64 {
	o.board.Deduce()
	fits := o.then.Count(ctx, o.board.Frontier())
	o.work += o.then.Work()
	if !fits || !o.then.Exact() {
		return 0
	}
	return math.Exp(o.then.LogLayouts() - o.now.LogLayouts())
}

// prospect blends the safety of the two safest cells after the given steps.
func (o *outlook) prospect(steps []logic.Step) float64 {
	var first, second float64
	offer := func(safety float64) {
		if safety > second {
			first, second = max(first, safety), min(first, safety)
		}
	}
	for _, step := range steps {
		if step.State == logic.Empty {
			offer(1)
		}
	}
	for _, chance := range o.then.Fringe {
		offer(1 - chance)
	}
	count, chance := o.then.Outside()
	for range min(count, 2) {
		offer(1 - chance)
	}
	blend := (1-secondShare)*first + secondShare*second
	switch first {
	case 0: // nothing is left to open
		return 1 + progressBonus
	case 1:
		return blend + progressBonus
	default:
		return blend
	}
}
