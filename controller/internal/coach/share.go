package coach

import (
	"slices"
	"strconv"
	"strings"

	"doubloon/controller/internal/caption"
	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/view"
)

// gradeSigns are the grades of moves, the best first. Each sign has a shape of its own, so that
// they read without colour.
var gradeSigns = []struct {
	grade model.MoveGrade
	sign  string
}{{model.CertainMove, "🟩"}, {model.BestMove, "🔵"}, {model.RiskyMove, "🔶"}, {model.WastedMove, "❌"}}

// Share answers with a few lines for a chat. They grade the moves, but do not say where any was made.
func (c *Coach) Share(_ string, answer jobs.Answer) {
	c.review(hintBudget, func(review *model.Review, err error) {
		if err != nil {
			answer.Fail(err)
			return
		}
		scene := c.scenes.Scene()
		title := model.Text("Doubloon, {0}: {1}", scene.Game.Title, caption.Brief(c.game))
		lines := model.JoinPresent("\n", title, resultOf(scene), course(review.Moves), legend(review.Moves))
		code, _ := c.game.Code(model.About{}) // a board that is too large for a code goes without
		answer(view.Reply{Say: []model.Message{lines}, Code: code, Shared: true})
	})
}

// resultOf is the figures of a finished game, its stars first.
func resultOf(scene view.Scene) model.Message {
	var parts []model.Message
	for _, figure := range scene.Frame.Summary {
		switch {
		case figure.Key == model.StarsCounter:
			parts = slices.Insert(parts, 0, view.CounterName(figure))
		case figure.Kind == model.StopwatchCounter:
			parts = append(parts, view.Duration(figure.Elapsed))
		default:
			parts = append(parts, view.Figures([]model.Counter{figure}, ""))
		}
	}
	if scene.Score.Assisted {
		parts = append(parts, model.Text("Assisted"))
	}
	return model.JoinPresent(" · ", parts...)
}

// course shows how a game went, in one line. In a long game a sign stands for the worst of several moves.
func course(moves []model.GradedMove) model.Message {
	const longest = 12
	ranks := make([]int, min(len(moves), longest))
	for i, move := range moves {
		for rank, graded := range gradeSigns {
			if at := i * len(ranks) / len(moves); graded.grade == move.Grade {
				ranks[at] = max(ranks[at], rank)
			}
		}
	}
	var line strings.Builder
	for _, rank := range ranks {
		line.WriteString(gradeSigns[rank].sign)
	}
	return model.Literal(line.String())
}

// legend says what each sign means, and how many moves had it.
func legend(moves []model.GradedMove) model.Message {
	var parts []model.Message
	for _, graded := range gradeSigns {
		others := func(move model.GradedMove) bool { return move.Grade != graded.grade }
		count := len(slices.DeleteFunc(slices.Clone(moves), others))
		label := graded.grade.Label()
		if graded.grade == model.WastedMove {
			label = model.Text("provably wrong")
		}
		if count > 0 {
			parts = append(parts,
				model.Join(" ", model.Literal(graded.sign), label, model.Literal("×"+strconv.Itoa(count))))
		}
	}
	return model.Join(" · ", parts...)
}
