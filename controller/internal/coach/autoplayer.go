package coach

import (
	"strings"
	"time"

	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/view"
)

// AutoPlay implements [view.Coach]. It plays one hint after another.
func (c *Coach) AutoPlay(pace time.Duration) {
	c.jobs.Handle("", func(answer jobs.Answer) {
		c.scenes.SetAutoPlaying(true)
		c.ask(func(hint model.Hint, err error) {
			switch {
			case err != nil:
				c.stop()
				answer.Fail(err)
			case takesBack(hint.Move): // that is the player's decision
				c.stop()
				c.give(hint, answer)
			default:
				c.play(hint.Move, pace)
			}
		})
	})
}

func (c *Coach) play(move model.Move, pace time.Duration) {
	c.jobs.Handle(string(move), func(answer jobs.Answer) {
		c.sessions.Play(model.BySolver, move, c.Reviewed(func(reply view.Reply) {
			if reply.Changed && c.scenes.Scene().Playing() {
				c.jobs.After(pace, func() { c.AutoPlay(pace) }, c.stop)
			} else {
				c.stop()
			}
			answer(reply)
		}))
	})
}

func (c *Coach) stop() { c.scenes.SetAutoPlaying(false) }

// takesBack reports whether a hint advises an undo or a restart rather than a move.
func takesBack(advice model.Move) bool {
	goesBack := advice.Verb() == "undo" || advice.Verb() == "restart"
	return goesBack && strings.Trim(advice.Argument(), "0123456789") == ""
}
