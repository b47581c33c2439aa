package dealer

import (
	"doubloon/model/internal/deduce"
	"doubloon/model/treasure/internal/island"
)

// goal is what a dealt island must have, and what makes one better than another.
type goal struct {
	grade    deduce.Grade
	kinds    Kinds
	doubtful Kinds // those that an island might do without, because it has others
	floods   bool  // every cell that is proved shows a clue, so the island tends to solve itself

	steps    int // of the grade, at least
	ambition int // steps of one grade beyond which more are no better
	lines    int // at most

	polish   int // the work after which the best island so far is dealt
	patience int // the work after which another sketch is tried
	hopeless int // the work after which the recipe is refused
}

// polishOf is the work that goes into every hundred cells. A large island gets more, since each
// walk over it is longer too.
var polishOf = [...]int{deduce.Easy: 5_000, deduce.Medium: 8_000, deduce.Hard: 40_000, deduce.Expert: 280_000}

// mostPolish bounds the wait for a large island.
const mostPolish = 800_000

func goalOf(r Recipe) goal {
	cells := r.Size.Cells()
	g := goal{
		grade: r.Grade, kinds: r.Kinds, floods: r.Survey && r.Kinds.Has(speaking) && !r.Kinds.Has(Blank),
		steps: max(1, min(3, cells/32)), ambition: max(1, cells/10),
		polish:   min(polishOf[r.Grade]*cells/100*(1+cells/400), mostPolish) * max(1, r.Effort),
		patience: min(3_000*cells, 3_000_000), hopeless: max(12_000, polishOf[r.Grade]/6) * min(cells, 100),
	}
	if (r.Kinds &^ Blank).Count() > 1 {
		g.doubtful = r.Kinds &^ Blank
	}
	if r.Kinds.Has(Line) {
		g.lines = (r.Size.Rows + r.Size.Columns) / 2
		if !r.Kinds.Has(speaking) {
			g.lines = island.MaxLines
		}
	}
	return g
}

// mostOpen is how many cells may be open at the start.
func (g *goal) mostOpen(d *draft) int {
	const percent, percentOfSurvey = 28, 20 // of the land
	land := d.Cells() - count(d.Sea)
	if d.Survey && g.kinds.Has(speaking) && d.Cells() >= smallIsland {
		return land * percentOfSurvey / 100
	}
	return max(1, land*percent/100)
}

// rating is how a draft measures up to a goal.
type rating struct {
	cost   int  // the less, the better the island
	faults int  // ways in which it misses the goal
	stuck  bool // logic does not finish it, and should
}

// What each thing costs, or is worth.
const (
	stuckCost       = 30
	unknownCost     = 3 // a cell that logic leaves
	missingStepCost = 40
	unusedKindCost  = 40
	spareKindCost   = 25
	excessCost      = 20 // an open cell too many
	openCost        = 6
	lineCost        = 4
	regionCost      = 2
	speakerCost     = 1 // a cell with a clue, where it could be blank

	stepWorth       = 20
	easierStepWorth = 4 // for each grade above Easy
	useWorth        = 4 // a step that uses a kind
	mostUsesOfWorth = 4
)

func (r *rating) penalize(faults, cost int) {
	if faults > 0 {
		r.cost, r.faults = r.cost+faults*cost, r.faults+1
	}
}

// damCells is how many cells may be open for nothing while a flood is dammed. More would let it
// break out all over a large island.
const damCells = 15

// rate judges the draft of a walk that has just ended.
func (g *goal) rate(w *walker) (r rating) {
	var steps [deduce.Expert + 1]int
	for _, step := range w.steps {
		steps[thoughtOf(step)]++
	}
	r.penalize(g.steps-steps[g.grade], missingStepCost)
	// A flood has to be dammed before a hard step can open it again. So until
	// it has its hard steps, it may be stuck and may have cells open for nothing.
	damming := g.floods && steps[g.grade] < g.steps
	if r.stuck = w.hidden > 0 && !damming; r.stuck {
		r.penalize(1, stuckCost+unknownCost*len(w.unknown()))
		// Further steps must not make up for being stuck, or the search would stay so.
		needed := min(steps[g.grade], g.steps)
		clear(steps[:])
		steps[g.grade] = needed
	}
	r.cost -= g.worthOf(steps)

	uses := w.uses()
	for kind := range g.kinds.Each {
		r.penalize(oneIf(uses[kind.index()] == 0), unusedKindCost)
		r.cost -= useWorth * min(uses[kind.index()], mostUsesOfWorth)
	}

	open, most := count(w.draft.Open), g.mostOpen(w.draft)
	r.penalize(open-most, excessCost)
	if damming {
		open = max(open, min(most, damCells))
	}
	r.cost += openCost*open + g.costOfClues(w.draft)
	return r
}

func (g *goal) worthOf(steps [deduce.Expert + 1]int) (worth int) {
	for grade := deduce.Medium; grade <= g.grade; grade++ {
		each := easierStepWorth * int(grade)
		if grade == g.grade {
			each = stepWorth
		}
		worth += each * min(steps[grade], g.ambition)
	}
	return worth
}

func (g *goal) costOfClues(d *draft) int {
	cost := lineCost*len(d.Lines) + regionCost*(len(d.clues)-d.Cells()-len(d.Lines))
	if g.kinds.Has(Blank) && d.Survey {
		for cell := range d.Cells() {
			cost += speakerCost * oneIf(d.clues[cell].speaks())
		}
	}
	return cost
}

// thoughtOf is the grade of a step, except that merely counting what is left is not hard.
func thoughtOf(step deduce.Step) deduce.Grade {
	if step.Total && len(step.Uses) == 0 {
		return deduce.Medium
	}
	return step.Grade()
}
