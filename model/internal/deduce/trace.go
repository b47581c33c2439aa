package deduce

import (
	"context"
	"slices"
	"sync"
)

// Puzzle is a whole board, on which proving a cell may uncover further clues.
// The player knows the total, and is done when every full cell is found.
type Puzzle struct {
	Layout []bool // by cell: whether it is full
	Open   []Cell // known from the start
	Clues  []Clue // by ID
	Survey bool   // a cell that is proved empty is uncovered, and not only a full one
}

// Clue is a constraint that shows once a cell is uncovered.
type Clue struct {
	Constraint
	At Cell // or [Gap], if it shows from the start
}

// Trace is the way through a puzzle, always by an easiest step.
type Trace struct {
	Steps  []Step
	Solved bool
	Stuck  []Cell // if not, the cells that are still unknown
}

// Trace takes steps within a limit until every full cell is found, or there is
// no step. With an error, it gives the steps so far.
func (p Puzzle) Trace(ctx context.Context, limit Limit) (Trace, error) {
	t := tracers.Get().(*tracer)
	defer tracers.Put(t)
	t.start(p)
	trace := Trace{Steps: make([]Step, 0, t.hidden)}
	for t.hidden > 0 {
		step, ok, err := t.solver.Next(ctx, limit)
		if !ok {
			t.solver.position.openTotal()
			trace.Stuck = slices.Clone(t.solver.position.total.open)
			return trace, err
		}
		trace.Steps = append(trace.Steps, step)
		for cell := range step.Cells {
			t.settle(cell)
		}
	}
	trace.Solved = true
	return trace, nil
}

// A dealer traces thousands of boards, so their memory is used again.
var tracers = sync.Pool{New: func() any { return new(tracer) }}

// tracer plays a puzzle on a solver.
type tracer struct {
	solver Solver
	puzzle Puzzle
	hidden int  // full cells that are not found
	first  []ID // by cell: a clue that it hides, plus 1
	next   []ID // by clue: another under the same cell, plus 1
}

func (t *tracer) start(p Puzzle) {
	t.puzzle, t.hidden = p, 0
	t.first, t.next = zeroed(t.first, len(p.Layout)), zeroed(t.next, len(p.Clues))
	for _, full := range p.Layout {
		if full {
			t.hidden++
		}
	}
	t.solver.Reset(len(p.Layout))
	t.solver.SetExample(p.Layout)
	t.solver.SetTotal(t.hidden)
	for _, cell := range p.Open {
		if t.solver.State(cell) == Unknown {
			t.solver.Know(cell, StateOf(p.Layout[cell]))
			t.uncover(cell)
		}
	}
	for id, c := range p.Clues {
		if c.At == Gap || t.solver.State(c.At) != Unknown {
			t.solver.Add(ID(id), c.Constraint)
		} else {
			t.first[c.At], t.next[id] = ID(id+1), t.first[c.At]
		}
	}
}

// settle makes a proved cell known, and uncovers it if the rules let the player.
func (t *tracer) settle(cell Cell) {
	full := t.puzzle.Layout[cell]
	t.solver.Know(cell, StateOf(full))
	if full || t.puzzle.Survey {
		t.uncover(cell)
	}
}

func (t *tracer) uncover(cell Cell) {
	if t.puzzle.Layout[cell] {
		t.hidden--
	}
	for id := t.first[cell] - 1; id >= 0; id = t.next[id] - 1 {
		t.solver.Add(id, t.puzzle.Clues[id].Constraint)
	}
	t.first[cell] = 0
}

// Grade is that of the hardest step.
func (t Trace) Grade() (grade Grade) {
	for _, step := range t.Steps {
		grade = max(grade, step.Grade())
	}
	return grade
}

// Width is the most clues in one step, among the steps that do without the total.
func (t Trace) Width() (width int) {
	for _, step := range t.Steps {
		if !step.Total {
			width = max(width, len(step.Uses))
		}
	}
	return width
}

// Used lists the clues that some step uses, in ascending order.
func (t Trace) Used() (used []ID) {
	for _, step := range t.Steps {
		used = append(used, step.Uses...)
	}
	slices.Sort(used)
	return slices.Compact(used)
}

// Solvable reports whether logic finds every full cell. It looks for no
// arguments, so it is much faster than [Puzzle.Trace] on a hard puzzle.
func (p Puzzle) Solvable(ctx context.Context) (bool, error) {
	t := tracers.Get().(*tracer)
	defer tracers.Put(t)
	t.start(p)
	for t.hidden > 0 {
		cells, err := t.solver.someCertain(ctx)
		if len(cells) == 0 {
			return false, err
		}
		for _, cell := range cells {
			t.settle(cell)
		}
	}
	return true, nil
}
