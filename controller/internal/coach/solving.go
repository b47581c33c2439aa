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
func (s *StoredGames) Shorten(_ string, answer jobs.Answer) {
	game := s.Sessions.Current()
	if game.Frame().State != model.Won {
		answer.Fail(model.Error("only a solution can be shortened; win the level first"))
		return
	}
	solutions, outline := game.Abilities().Solutions, game.Outline()
	notation := game.Abilities().Notation.Notation()
	before := len(solutions.Steps(notation))
	outline.Origin.Deal = ""
	work := func(ctx context.Context, progress model.Progress) (shortened, error) {
		limited, cancel := context.WithTimeout(ctx, shortenBudget)
		defer cancel()
		request := model.SolveRequest{Setup: outline.Setup, Progress: progress}
		solution, err := solutions.Shorten(limited, request, notation)
		if err != nil || solution.Verdict != model.Solved || len(solution.Moves) >= before {
			return shortened{}, err
		}
		won, err := playAfresh(ctx, outline, model.BySolver, solution.Moves, s.Now)
		return shortened{won, len(solution.Moves)}, err
	}
	jobs.Run(s.Sessions.Jobs, model.Text("Shortening…"), work, func(result shortened, err error) {
		switch {
		case err != nil:
			answer.Fail(err)
		case result.game == nil:
			answer(view.Say(model.Text("No shorter solution was found.")))
		default:
			s.Sessions.Enter(result.game)
			report := model.Plural(result.moves,
				"Shortened from {1} to {0} move.", "Shortened from {1} to {0} moves.", model.Int(before))
			answer(view.Reply{Say: []model.Message{report}, ShowGame: true})
		}
	})
}

// solveBudget is how long Solve searches.
const solveBudget = time.Minute

// Solve has the solver win the level from its start, and stores and opens its solution.
func (s *StoredGames) Solve(_ string, answer jobs.Answer) {
	game := s.Sessions.Current()
	outline := game.Outline()
	work := func(ctx context.Context, progress model.Progress) (model.Solution, error) {
		return outline.Rules.Solve(ctx, model.SolveRequest{Setup: outline.Setup, Progress: progress})
	}
	work = jobs.Within(solveBudget, work)
	jobs.Run(s.Sessions.Jobs, model.Text("Thinking…"), work, func(solution model.Solution, err error) {
		switch {
		case err != nil:
			answer.Fail(err)
		case solution.Verdict == model.Unsolvable:
			answer(view.Say(model.Text("This level cannot be won under these rules.")))
		case solution.Verdict != model.Solved:
			answer(view.Say(model.Text("The solver gave up. There may still be a way to win.")))
		default:
			if game.State() == model.Playing {
				game.Assist()
			}
			s.open(s.Sessions.Records.KeepSolvers(solution.Notation), func(reply view.Reply) {
				if reply.Err == nil {
					reply.Say = []model.Message{model.Plural(len(solution.Moves),
						"Solved in {0} move. Redo steps through it.", "Solved in {0} moves. Redo steps through it.")}
				}
				answer(reply)
			})
		}
	})
}
