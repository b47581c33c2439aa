package treasure

import (
	"cmp"
	"context"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deduce"
	"doubloon/model/treasure/internal/island"
)

// How "doubloon check" reports an island.
var (
	gradeReports = [...]model.Message{
		deduce.Easy:   model.Text("logic wins it, at the grade easy"),
		deduce.Medium: model.Text("logic wins it, at the grade medium"),
		deduce.Hard:   model.Text("logic wins it, at the grade hard"),
		deduce.Expert: model.Text("logic wins it, at the grade expert"),
	}
	needsAGuess = model.Choice{Name: "guess", Label: model.Text("logic alone does not win it: it needs a guess")}
	undecided   = model.Choice{
		Name: "unknown", Label: model.Text("the time ran out before it was clear whether logic wins it"),
	}
)

func assess(ctx context.Context, land *island.Island) model.Assessment {
	trace, err := land.Puzzle().Trace(ctx, deduce.Unlimited())
	switch {
	case err != nil:
		return model.Assessment{Grade: undecided}
	case trace.Solved:
		grade := model.Choice{Name: trace.Grade().String(), Label: gradeReports[trace.Grade()]}
		return model.Assessment{Grade: grade, Decided: true, Width: trace.Width()}
	default:
		stuck := positions(land.Size, trace.Stuck)
		return model.Assessment{Grade: needsAGuess, Decided: true, Width: trace.Width(), Stuck: stuck}
	}
}

// assessLuck is [assess] for a hunt without clues, in which every covered cell stays undecided.
func assessLuck(land *island.Island) model.Assessment {
	assessment := model.Assessment{Grade: needsAGuess, Decided: true}
	for p := range land.Positions() {
		if land.IsLand(p) && !land.Open[land.Index(p)] {
			assessment.Stuck = append(assessment.Stuck, p)
		}
	}
	return assessment
}

// logicOf is the setting of logicKey for an island. It is off unless logic is shown to win before ctx ends.
func logicOf(ctx context.Context, land *island.Island) int {
	puzzle := land.Puzzle()
	if trace, _ := puzzle.Trace(ctx, deduce.Hard.Limit()); trace.Solved {
		return logicEasy + int(trace.Grade())
	}
	if solvable, _ := puzzle.Solvable(ctx); solvable {
		return logicExpert
	}
	return logicOff
}

// hardestStep says how many clues the easiest way through an island takes at once.
func hardestStep(ctx context.Context, land *island.Island) (model.Message, error) {
	limit := deduce.Expert.Limit() // wider steps are slow to find
	limit.Rule = deduce.Cases
	trace, err := land.Puzzle().Trace(ctx, limit)
	if !trace.Solved || len(trace.Steps) == 0 {
		return model.Text("more than {0} clues", model.Int(limit.Clues)), err
	}
	hardest := slices.MaxFunc(trace.Steps, func(a, b deduce.Step) int {
		return cmp.Or(cmp.Compare(a.Grade(), b.Grade()), cmp.Compare(len(a.Uses), len(b.Uses)))
	})
	switch clues := len(hardest.Uses); {
	case clues == 0:
		return model.Text("only the total"), nil
	case hardest.Total:
		return model.Plural(clues, "{0} clue and the total", "{0} clues and the total"), nil
	default:
		return model.Plural(clues, "{0} clue", "{0} clues"), nil
	}
}

func positions(size model.Size, cells []deduce.Cell) []model.Position {
	places := make([]model.Position, len(cells))
	for i, cell := range cells {
		places[i] = size.Position(int(cell))
	}
	return places
}
