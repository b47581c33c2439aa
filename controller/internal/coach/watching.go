package coach

import (
	"strconv"

	"doubloon/controller/internal/jobs"
	"doubloon/model"
)

// WatchAgain goes back to the recording that the game began as.
func (r *Replayer) WatchAgain(_ string, answer jobs.Answer) {
	game := r.Sessions.Current()
	r.Sessions.Watch(game.Rules(), game.Recording(), r.Coach.Reviewed(answer).ShowGame)
}

// TakeOver lets the player go on from the moment that is shown, or from after the move that was typed.
func (r *Replayer) TakeOver(typed string, answer jobs.Answer) {
	game := r.Sessions.Current()
	moves, err := game.History().Shown, error(nil)
	if typed != "" {
		moves, err = strconv.Atoi(typed)
	}
	if last := game.History().Len(); err != nil || moves < 0 || moves > last {
		answer.Fail(model.Error("expected the number of a move, up to {0}, not {1}",
			model.Int(last), model.Quote(typed)))
		return
	}
	r.show(moves, func(err error) {
		switch {
		case err != nil:
		case game.Frame().State != model.Playing:
			err = model.Error(`the game is over here; "takeover 10" goes on from move 10`)
		default:
			err = game.TakeOver()
		}
		answer.ShowGame(err)
	})
}
