package coach

import (
	"cmp"
	"context"
	"errors"
	"time"

	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/view"
)

// Hint answers with advice, and shows it on the board.
func (c *Coach) Hint(_ string, answer jobs.Answer) {
	c.ask(func(hint model.Hint, err error) {
		if err != nil {
			answer.Fail(err)
			return
		}
		c.hintsGiven++
		c.give(hint, answer)
	})
}

// Follow plays the whole of the hint on show, or of a new one.
func (c *Coach) Follow(_ string, answer jobs.Answer) {
	follow := func(hint model.Hint, err error) {
		if err != nil {
			answer.Fail(err)
			return
		}
		c.sessions.Play(model.WithHelp, cmp.Or(hint.WholeMove, hint.Move), c.Reviewed(answer))
	}
	if shown := c.scenes.Scene().Coach.Hint; shown != nil {
		follow(*shown, nil)
		return
	}
	c.ask(follow)
}

func (c *Coach) give(hint model.Hint, answer jobs.Answer) {
	shown := hint.ForPlayer()
	c.scenes.SetHint(shown)
	if shown.Target != nil && c.game.Frame().Board.Focus == nil {
		c.scenes.Point(*shown.Target)
	}
	answer(view.Reply{Hint: &hint})
}

// ask gets a hint from the game's coach, which marks the game as assisted.
func (c *Coach) ask(done func(model.Hint, error)) {
	coach, err := c.game.Coach()
	if err != nil {
		done(model.Hint{}, err)
		return
	}
	question := model.HintRequest{Repeats: c.hintsGiven, Retries: c.retries}
	think := func(ctx context.Context, progress model.Progress) (model.Hint, error) {
		question.Progress = progress
		return coach(ctx, question)
	}
	budget := hintBudget * time.Duration(question.Effort())
	jobs.Run(c.jobs, model.Text("Thinking…"), jobs.Within(budget, think), func(hint model.Hint, err error) {
		if err == nil {
			c.game.Assist()
		}
		if errors.Is(err, model.ErrGaveUp) {
			c.retries++
		}
		c.scenes.SetGaveUp(errors.Is(err, model.ErrGaveUp))
		done(hint, err)
	})
}
