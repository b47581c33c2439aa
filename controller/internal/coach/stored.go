package coach

import (
	"context"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/library"
	"doubloon/controller/internal/play"
	"doubloon/controller/internal/records"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// StoredGames lists, opens and changes the solutions and snapshots of the current level.
type StoredGames struct {
	Sessions *play.Sessions
	Kept     *library.Kept
	Now      func() time.Time
}

// List implements [view.StoredGames].
func (s *StoredGames) List() (listed []view.StoredGame) {
	for _, game := range s.Sessions.Records.Stored() {
		listed = append(listed, view.StoredGame{StoredGame: game.StoredGame, Figures: game.Figures})
	}
	return listed
}

// Show lists the games, or opens the one whose number was typed.
func (s *StoredGames) Show(typed string, answer jobs.Answer) {
	if typed != "" {
		if game, err := s.numbered(typed); err != nil {
			answer.Fail(err)
		} else {
			s.open(game, answer)
		}
		return
	}
	var lines []model.Message
	for i, game := range s.List() {
		lines = append(lines, model.Join("  ", model.Literal(strconv.Itoa(i+1)+"."), game.Caption()))
	}
	if len(lines) == 0 {
		lines = append(lines, model.Text("This level has no solution or snapshot yet."))
	}
	answer(view.Reply{Say: []model.Message{model.Join("\n", lines...)}})
}

func (s *StoredGames) numbered(typed string) (records.Stored, error) {
	games := s.Sessions.Records.Stored()
	number, err := strconv.Atoi(typed)
	if err != nil || number < 1 || number > len(games) {
		return records.Stored{}, model.Error(`there is no solution or snapshot {0}; "solutions" lists them`,
			model.Quote(typed))
	}
	return games[number-1], nil
}

// open starts the level afresh with a game as its history, a push to a move. A solution
// opens before its first move, and a snapshot at the position that was kept.
func (s *StoredGames) open(stored records.Stored, answer jobs.Answer) {
	if stored.Fault != nil {
		answer.Fail(model.Error("this cannot be opened: {0}", model.Explain(stored.Fault)))
		return
	}
	game, pushes := s.Sessions.Current().Outline(), s.Sessions.Current().Abilities().Solutions.Pushes
	game.Assisted = stored.Assisted
	made, undone := pushes(stored.Notation), pushes(stored.Undone)
	if stored.Wins {
		made, undone = nil, made
	}
	work := func(ctx context.Context, _ model.Progress) (*session.Session, error) {
		opened, err := playAfresh(ctx, game, stored.By, append(made, undone...), s.Now)
		if err != nil || len(undone) == 0 {
			return opened, err
		}
		return opened, opened.Undo(len(undone))
	}
	jobs.Run(s.Sessions.Jobs, model.Text("Opening…"), work, func(opened *session.Session, err error) {
		switch {
		case err != nil:
		case len(made) == 0:
			s.Kept.Preview(opened)
		default:
			s.Sessions.Enter(opened)
		}
		answer.ShowGame(err)
	})
}

// Keep stores the position on show. If that is a win, it is a solution.
func (s *StoredGames) Keep(typed string, answer jobs.Answer) {
	name, err := tidyName(typed)
	if err == nil {
		err = s.Sessions.Records.Keep(name)
	}
	confirm(answer, err, model.Text("Kept among the level's solutions and snapshots."))
}

// Rename takes a game's number and its new name. Without a name, the game has none again.
func (s *StoredGames) Rename(typed string, answer jobs.Answer) {
	number, rest, _ := strings.Cut(typed, " ")
	game, err := s.numbered(number)
	if err == nil {
		game.Name, err = tidyName(rest)
	}
	if err == nil {
		err = s.Sessions.Records.Rename(game, game.Name)
	}
	confirm(answer, err, model.Text("Renamed: {0}", view.StoredGame{StoredGame: game.StoredGame}.Title()))
}

// Delete takes a game's number.
func (s *StoredGames) Delete(number string, answer jobs.Answer) {
	game, err := s.numbered(number)
	if err == nil {
		err = s.Sessions.Records.Delete(game)
	}
	confirm(answer, err, model.Text("Deleted: {0}", view.StoredGame{StoredGame: game.StoredGame}.Title()))
}

func confirm(answer jobs.Answer, err error, done model.Message) {
	if err != nil {
		answer.Fail(err)
		return
	}
	answer(view.Reply{Say: []model.Message{done}})
}

// tidyName makes a name one line without control characters.
func tidyName(typed string) (string, error) {
	words := strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	name := strings.Join(words, " ")
	if utf8.RuneCountInString(name) > view.LongestStoredName {
		return "", model.Error("a name may have at most {0} characters", model.Int(view.LongestStoredName))
	}
	return name, nil
}

// solveBudget is how long Solve searches.
const solveBudget = time.Minute

// Solve has the solver win the level from its start, and stores and opens its solution.
func (s *StoredGames) Solve(_ string, answer jobs.Answer) {
	game := s.Sessions.Current()
	outline := game.Outline()
	work := func(ctx context.Context, progress model.Progress) (model.Solution, error) {
		limited, cancel := context.WithTimeout(ctx, solveBudget)
		defer cancel()
		return outline.Rules.Solve(limited, model.SolveRequest{Setup: outline.Setup, Progress: progress})
	}
	jobs.Run(s.Sessions.Jobs, model.Text("Thinking…"), work, func(solution model.Solution, err error) {
		switch {
		case err != nil:
			answer.Fail(err)
		case solution.Verdict == model.Unsolvable:
			answer(view.Reply{Say: []model.Message{model.Text("This level cannot be won under these rules.")}})
		case solution.Verdict != model.Solved:
			answer(view.Reply{Say: []model.Message{model.Text("The solver gave up. There may still be a way to win.")}})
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
