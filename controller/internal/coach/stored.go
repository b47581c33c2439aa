package coach

import (
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/library"
	"doubloon/controller/internal/play"
	"doubloon/controller/internal/records"
	"doubloon/model"
	"doubloon/view"
)

// StoredGames lists, opens, changes and finds the solutions and snapshots of the current level.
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
	answer(view.Say(model.Join("\n", lines...)))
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
	pushes := s.Sessions.Current().Abilities().Solutions.Pushes
	made, undone := pushes(stored.Notation), pushes(stored.Undone)
	if stored.Wins {
		made, undone = nil, made
	}
	s.bringBack(moveList{by: stored.By, assisted: stored.Assisted, made: made, undone: undone}, answer)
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
	answer(view.Say(done))
}

// tidyName makes a name one line without control characters.
func tidyName(typed string) (string, error) {
	name := model.OneLine(typed)
	if utf8.RuneCountInString(name) > view.LongestStoredName {
		return "", model.Error("a name may have at most {0} characters", model.Int(view.LongestStoredName))
	}
	return name, nil
}
