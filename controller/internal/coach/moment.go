package coach

import (
	"strconv"

	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/view"
)

// reviewMove shows the position before the move whose number was typed, and what could have been played there.
func (c *Coach) reviewMove(typed string, review *model.Review, answer jobs.Answer) {
	history := c.game.History()
	number, err := strconv.Atoi(typed)
	if err != nil || number < 1 || number > history.Cursor {
		answer.Fail(model.Error(`type "review", "review worst" or "review" and a move from 1 to {0}, not {1}`,
			model.Int(history.Cursor), model.Quote("review "+typed)))
		return
	}
	explain := func(hint model.Hint, err error) {
		if err != nil {
			answer.Fail(err)
			return
		}
		hint = hint.Framed(describeMoment(*review, number), model.Message{})
		hint.Partial = nil
		c.scenes.SetHint(hint)
		answer(view.Reply{ShowGame: true, Hint: &hint, Review: review})
	}
	c.sessions.Seek(number-1, func() error { return c.game.Show(number - 1) }, func(err error) {
		if err != nil {
			answer.Fail(err)
			return
		}
		c.ask(explain)
	})
}

// describeMoment says what was played next, and after what pause.
func describeMoment(review model.Review, number int) (told model.Message) {
	if move := review.Move(number); move != nil {
		told = model.Text("The next move was {0} ({1}).", model.Quote(string(move.Move)), move.Label())
	}
	for _, pause := range review.Pauses {
		if pause.Number == number {
			told = model.JoinPresent(" ", model.Text("A pause of {0}.", model.Seconds(pause.Length)), told)
		}
	}
	return told
}

func listPauses(review model.Review) model.Message {
	lines := make([]model.Message, len(review.Pauses))
	for i, pause := range review.Pauses {
		lines[i] = pause.Describe()
	}
	return model.Join("\n", lines...)
}
