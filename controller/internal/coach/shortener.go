package coach

import (
	"context"
	"time"

	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// shortenBudget is how long one request works. Another goes on from its result.
const shortenBudget = 8 * time.Second

// shortened is a game won by a shorter solution, or nil if none was found.
type shortened struct {
	game  *session.Session
	moves int
}

// Shorten replaces the current game by one that the shorter solution has won,
// and that is the solver's.
func (r *Replayer) Shorten(_ string, answer jobs.Answer) {
	game := r.Sessions.Current()
	if game.Frame().State != model.Won {
		answer.Fail(model.Error("only a solution can be shortened; win the level first"))
		return
	}
	rules, setup, outline := game.Rules(), game.Setup(), game.Outline()
	notation := game.Abilities().Notation.Notation()
	before := len(rules.Abilities().Solutions.Steps(notation))
	outline.Origin.Deal = ""
	jobs.Run(r.Jobs, model.Text("Shortening…"), func(ctx context.Context, progress model.Progress) (shortened, error) {
		limited, cancel := context.WithTimeout(ctx, shortenBudget)
		defer cancel()
		solution, err := rules.Abilities().Solutions.Shorten(limited,
			model.SolveRequest{Setup: setup, Progress: progress}, notation)
		if err != nil || solution.Verdict != model.Solved || len(solution.Moves) >= before {
			return shortened{}, err
		}
		won, err := playAfresh(ctx, outline, model.BySolver, solution.Moves, r.Now)
		return shortened{won, len(solution.Moves)}, err
	}, func(result shortened, err error) {
		switch {
		case err != nil:
			answer.Fail(err)
		case result.game == nil:
			answer(view.Reply{Say: []model.Message{model.Text("No shorter solution was found.")}})
		default:
			r.Sessions.Enter(result.game)
			report := model.Plural(result.moves,
				"Shortened from {1} to {0} move.", "Shortened from {1} to {0} moves.", model.Int(before))
			answer(view.Reply{Say: []model.Message{report}, ShowGame: true})
		}
	})
}
