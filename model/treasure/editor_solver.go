package treasure

import (
	"context"

	"doubloon/model"
	"doubloon/model/internal/deduce"
	"doubloon/model/treasure/internal/dealer"
	"doubloon/model/treasure/internal/island"
)

// The requests that take the solver.
const (
	makeSolvable model.Move = "solvable"
	removeSpare  model.Move = "trim"
)

var logicWins = [...]model.Message{
	deduce.Easy:   model.Text("Logic wins, at the grade easy."),
	deduce.Medium: model.Text("Logic wins, at the grade medium."),
	deduce.Hard:   model.Text("Logic wins, at the grade hard."),
	deduce.Expert: model.Text("Logic wins, at the grade expert."),
}

func (e *editor) Judge() func(context.Context) model.Judgement {
	if _, fault := e.sheet.Level(); fault != nil {
		return nil
	}
	land, showsSteps := e.sheet.Island(), e.showsSteps
	return func(ctx context.Context) model.Judgement {
		trace, err := land.Puzzle().Trace(ctx, deduce.Unlimited())
		shades := shading{land.Size, make([]shade, land.Cells())}
		judgement := model.Judgement{Notice: logicWins[trace.Grade()], Shade: shades.over}
		for _, cell := range trace.Stuck {
			shades.cells[cell] = undecidedShade
		}
		if showsSteps {
			judgement.Aim = shades.markSteps(trace.Steps)
		}
		switch {
		case err != nil:
			judgement.Notice = model.Text("The solver gave up. Logic may still decide the shaded cells.")
		case !trace.Solved:
			judgement.Notice = model.Plural(len(trace.Stuck),
				"It needs a guess: logic leaves {0} cell undecided.",
				"It needs a guess: logic leaves {0} cells undecided.")
		}
		return judgement
	}
}

// markSteps shades the cells of each step by its grade, and gives the key to the colours.
func (s shading) markSteps(steps []deduce.Step) model.Message {
	var counts [deduce.Expert + 1]int
	for _, step := range steps {
		counts[step.Grade()]++
		for cell := range step.Cells {
			s.cells[cell] = easyShade + shade(step.Grade())
		}
	}
	return model.Text("Steps: {0} easy (white), {1} medium (blue), {2} hard (orange), {3} expert (purple).",
		model.Int(counts[deduce.Easy]), model.Int(counts[deduce.Medium]),
		model.Int(counts[deduce.Hard]), model.Int(counts[deduce.Expert]))
}

func (e *editor) Task(request model.Move) func(context.Context) (model.Outcome, error) {
	task, isTask := tasks[request]
	if !isTask {
		return nil
	}
	drawing, grade := e.sheet, e.grade
	return func(ctx context.Context) (model.Outcome, error) {
		if _, fault := drawing.Level(); fault != nil {
			return model.Outcome{}, fault
		}
		before := drawing.Island()
		after, err := task.run(ctx, before, grade)
		if err != nil {
			return model.Outcome{}, err
		}
		clues := differingClues(before, after)
		if clues == 0 {
			return say(task.needless), nil
		}
		return model.Outcome{
			Move: redraw.WithText(string(after.Layout())), Say: []model.Message{task.report(clues)},
		}, nil
	}
}

var tasks = map[model.Move]struct {
	run      func(context.Context, *island.Island, deduce.Grade) (*island.Island, error)
	needless model.Message
	report   func(clues int) model.Message
}{
	makeSolvable: {
		dealer.MakeSolvable, model.Text("Logic of the chosen grade wins already."),
		func(clues int) model.Message { return model.Plural(clues, "Added {0} clue.", "Added {0} clues.") },
	},
	removeSpare: {
		withoutSpareClues, model.Text("No clue is spare."),
		func(clues int) model.Message { return model.Plural(clues, "Removed {0} clue.", "Removed {0} clues.") },
	},
}

// withoutSpareClues lets an island grow as hard as the chosen grade. One that is harder already keeps its own.
func withoutSpareClues(ctx context.Context, land *island.Island, grade deduce.Grade) (*island.Island, error) {
	trace, err := land.Puzzle().Trace(ctx, deduce.Expert.Limit())
	if err != nil {
		return nil, err
	}
	return dealer.RemoveSpare(ctx, land, max(grade, trace.Grade()))
}

// differingClues counts the cells, lines and regions that say more on one of two islands of the same terrain.
func differingClues(a, b *island.Island) int {
	outside := len(a.Outside()) - len(b.Outside())
	clues := max(outside, -outside)
	for cell := range a.Cells() {
		if a.Open[cell] != b.Open[cell] || a.Signs[cell] != b.Signs[cell] {
			clues++
		}
	}
	return clues
}
