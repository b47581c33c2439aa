package store

import (
	"encoding/json"
	"io"
	"os"
	"strings"

	"doubloon/internal/textfile"
	"doubloon/model"
	"doubloon/model/session"
)

const (
	summaryVersion = 1
	// largestOutlined is the largest save that is read whole for lack of a summary.
	largestOutlined = 128 << 10
	// headSize holds all the lines of a save that come before its layout.
	headSize = 8 << 10
)

// Summary is what lists and searches need to know of a kept game, so that none
// of them has to replay it. It lies beside the save, in a file of its own.
type Summary struct {
	Version  int            `json:"doubloon_summary"`
	Deal     session.ID     `json:"deal,omitempty"`
	Title    string         `json:"title,omitempty"`
	File     string         `json:"file,omitempty"`
	Level    int            `json:"level,omitempty"`
	Settings model.Settings `json:"settings"`
	Layout   string         `json:"layout_sha256"`
	Progress Progress       `json:"progress"`
	// what the player is shown as moves, where one move may take many steps
	Steps    int     `json:"steps,omitempty"`
	Ranks    bool    `json:"ranks,omitempty"`
	Picture  Picture `json:"picture,omitzero"`
	SaveSize int64   `json:"save_size,omitempty"` // when the summary was written

	// OnlyNotes marks a game whose moves are all notes and drawing, so that leaving it gives nothing up.
	OnlyNotes bool `json:"only_notes,omitempty"`
	// Dormant keeps a launch from continuing the game: the player has left it for another, or cancelled its opening.
	Dormant bool `json:"dormant,omitempty"`
	GivenUp bool `json:"given_up,omitempty"`
	// Spare marks a dealt board that was lost or given up. Any other game is kept for good.
	Spare bool `json:"spare,omitempty"`
	// Record marks a game that has been among the best, which a lost one can be where luck decides.
	Record bool        `json:"record,omitempty"`
	By     model.Maker `json:"by,omitempty"`
}

// Summarise describes a game as it stands.
func Summarise(game *session.Session) Summary {
	summary := summaryOf(game.Outline())
	elapsed, _ := game.Elapsed()
	summary.Progress.Milliseconds = int(elapsed.Milliseconds())
	summary.Ranks, summary.Picture = game.Ranks(), pictureOf(game.Game().Frame())
	summary.Spare, summary.By = IsDealtBoard(game) && isLostForGood(game), game.Maker()
	if can := game.Abilities(); can.Notation != nil {
		summary.Steps = len(can.Solutions.Steps(can.Notation.Notation()))
	}
	return summary
}

// IsDealtBoard reports whether chance made a game's board, so that there are always more like it.
func IsDealtBoard(game *session.Session) bool {
	return game.Origin().Deal != "" && game.Abilities().BuiltIn == nil
}

// isLostForGood is false where a free undo goes on from a loss, unless the player resigned.
func isLostForGood(game *session.Session) bool {
	history, rules := game.History(), game.Description()
	return game.State() == model.Lost && (!rules.FreeUndo || history.Move(history.Cursor-1) == rules.QuitMove)
}

func (s Summary) attemptKey() AttemptKey {
	if s.Origin().Source == session.FromCalendar {
		return AttemptsOn(s.Title)
	}
	return AttemptKey(s.Layout)
}

func summaryOf(game session.Outline) Summary {
	origin := game.Origin
	return Summary{
		Version: summaryVersion, Deal: origin.Deal, Title: origin.Title, File: origin.SourceName(), Level: origin.Level,
		Settings: game.Setup.Settings, Layout: digest(string(game.Setup.Layout)),
		Progress:  Progress{Moves: game.History.Cursor},
		OnlyNotes: game.History.Cursor > 0 && !game.HasMoves(),
	}
}

// Origin is where the game came from, without its ID.
func (s Summary) Origin() session.Origin {
	return session.Origin{Deal: s.Deal, Title: s.Title}.AtLevel(s.Level, s.File)
}

// write does not wait for the disk: a summary that a crash spoils is made anew from its save.
func (s Summary) write(path string) error {
	file, err := json.Marshal(s)
	if err == nil {
		err = os.WriteFile(path, append(file, '\n'), 0o600)
	}
	return Blame(path, err)
}

// readSummary reads an entry's summary. Without a sound one it reads the save,
// or the head of a large one, and shows the board before the first move.
func readSummary(entry Entry, games session.Games) Summary {
	var summary Summary
	file, _ := os.ReadFile(entry.summaryPath()) // a missing file does not parse
	rules, known := games(entry.Game)
	if known && json.Unmarshal(file, &summary) == nil && summary.Version == summaryVersion &&
		summary.Picture.valid() && rules.Describe().Check(summary.Settings) == nil {
		// a crash has left the summary out of date
		if summary.SaveSize != 0 && summary.SaveSize != entry.size && entry.size <= largestOutlined {
			if outline, err := ReadOutline(entry.Path, games); err == nil {
				summary.Progress.Moves, summary.Ranks = outline.History.Cursor, summary.Ranks && !outline.Assisted
				summary.OnlyNotes = !outline.HasMoves()
			}
		}
		return summary
	}
	read := ReadOutline
	if entry.size > largestOutlined {
		read = ReadHead
	}
	summary = Summary{Version: summaryVersion}
	if outline, err := read(entry.Path, games); err == nil {
		summary = summaryOf(outline)
		if entry.size <= largestOutlined {
			if game, err := outline.Rules.Start(outline.Setup); err == nil {
				summary.Picture = pictureOf(game.Frame())
			}
		}
	}
	return summary
}

// ReadOutline reads a save without replaying it.
func ReadOutline(path string, games session.Games) (session.Outline, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return session.Outline{}, Blame(path, err)
	}
	outline, err := session.ReadOutline(textfile.Decode(file), games)
	return outline, Blame(path, err)
}

// ReadHead reads only the lines of a save that come before its layout and its moves.
func ReadHead(path string, games session.Games) (session.Outline, error) {
	file, err := os.Open(path)
	if err != nil {
		return session.Outline{}, Blame(path, err)
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, headSize)) // what is missing shows as damage
	head, _, _ := strings.Cut(textfile.Decode(start), "\n|")
	head, _, _ = strings.Cut(head, "\nmoves\n")
	return session.ReadOutline(head+"\nmoves\n", games)
}
