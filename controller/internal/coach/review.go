package coach

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"doubloon/controller/internal/jobs"
	"doubloon/internal/statistics"
	"doubloon/model"
	"doubloon/view"
)

// Reviewed returns an answer that waits for the review, if the input has led to the end of a game.
// The result stands without one.
func (c *Coach) Reviewed(answer jobs.Answer) jobs.Answer {
	return func(reply view.Reply) {
		can, state := c.game.Abilities(), c.game.Frame().State
		ended := reply.Err == nil && state != model.Playing && (reply.Changed || reply.ShowGame)
		justLost := reply.Changed && state == model.Lost
		if !ended || can.Review == nil || !can.GradesMoves && !justLost {
			answer(reply)
			return
		}
		c.review(reviewBudget, func(review *model.Review, _ error) {
			if justLost && review != nil && review.Ending != nil {
				c.scenes.SetHint(*review.Ending)
				reply.Say = append(reply.Say, review.Ending.Why)
			}
			answer(reply)
		})
	}
}

// prepareReview goes on once a game that is over has the grades that it can have, unless the player cancels.
func (c *Coach) prepareReview(answer jobs.Answer, next func()) {
	if !c.game.IsOver() || !c.game.Abilities().GradesMoves || c.scenes.Scene().Coach.Review != nil {
		next()
		return
	}
	c.makeReview(reviewBudget, func(_ *model.Review, err error) {
		if errors.Is(err, view.ErrCancelled) {
			answer.Fail(err)
			return
		}
		next()
	})
}

// review goes to the end of the game, and reviews that unless it has been done.
func (c *Coach) review(budget time.Duration, done func(*model.Review, error)) {
	if !c.game.IsOver() {
		done(nil, model.Error("the game is not over yet"))
		return
	}
	if err := c.game.Show(c.game.History().Cursor); err != nil || c.scenes.Scene().Coach.Review != nil {
		done(c.scenes.Scene().Coach.Review, err)
		return
	}
	c.makeReview(budget, done)
}

func (c *Coach) makeReview(budget time.Duration, done func(*model.Review, error)) {
	can, log := c.game.Abilities(), c.game.Played()
	work := func(ctx context.Context, _ model.Progress) (model.Review, error) { return can.Review(ctx, log) }
	jobs.Run(c.jobs, model.Text("Thinking…"), jobs.Within(budget, work), func(review model.Review, err error) {
		if errors.Is(err, context.DeadlineExceeded) {
			err = model.Error("this game is too large to review")
		}
		if c.game.Origin().Level > 0 {
			review.Next = model.Action{} // its collection or its calendar says what comes next
		}
		if c.lostStarToHelp() {
			review.Comment = model.Join(" ", model.Text("A win with help earns at most two stars."), review.Comment)
		}
		if err == nil && can.GradesMoves {
			c.scenes.SetReview(&review)
		}
		done(&review, err)
	})
}

func (c *Coach) lostStarToHelp() bool {
	return c.game.Assisted() && slices.ContainsFunc(c.game.Game().Frame().Summary, func(figure model.Counter) bool {
		return figure.Key == model.StarsCounter && figure.Number == model.MaxStars
	})
}

// Review answers the command: with every move's grade, or with the position before the worst move or another.
func (c *Coach) Review(argument string, answer jobs.Answer) {
	worst := strings.EqualFold(argument, "worst")
	c.review(hintBudget, func(review *model.Review, err error) {
		switch {
		case err != nil:
			answer.Fail(err)
		case worst && review.Worst != nil:
			err := c.game.Show(review.Worst.Number - 1)
			c.scenes.SetHint(review.Lesson)
			answer(view.Reply{ShowGame: true, Hint: &review.Lesson, Review: review, Err: err})
		case worst:
			answer(view.Reply{Say: []model.Message{model.Text("No move could have been better.")}, Review: review})
		case argument != "":
			c.reviewMove(argument, review, answer)
		default:
			say := []model.Message{review.Comment, statistics.LuckAndSkill(*review)}
			if len(review.Pauses) > 0 {
				say = append(say, listPauses(*review))
			}
			answer(view.Reply{Say: say, Listing: listMoves(*review), Review: review})
		}
	})
}

func listMoves(review model.Review) model.Message {
	moves, grades := make([]string, len(review.Moves)), make([]model.Message, len(review.Moves))
	for i, move := range review.Moves {
		grade := move.Label()
		chance := func(value float64) model.Message { return model.ChanceOrEstimate(value, !move.Estimated) }
		switch {
		case move.Safe != nil:
			grade = model.Text("{0} at move {1}: {2}, while {3} was safe",
				grade, model.Int(move.Number), chance(move.Chance), move.Safe.Name())
		case move.Grade != model.CertainMove && !move.Harmless:
			grade = model.Text("{0}: {1}, where the best had {2}", grade, chance(move.Chance), chance(move.BestChance))
		}
		moves[i], grades[i] = string(move.Move), grade
	}
	return view.Listing(moves, grades)
}
