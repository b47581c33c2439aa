package view

import (
	"time"

	"doubloon/model"
	"doubloon/model/session"
)

// Scene is a frame of the game together with what the controller lays over it.
type Scene struct {
	Cause   session.Cause
	Frame   model.Frame
	Change  model.Change
	History session.History
	Paused  bool

	Game       model.Description
	Settings   model.Settings
	Difficulty model.Message // or the title of a level

	View model.ViewName // one that a window should show for this game, beside its others

	Board  BoardScene
	Story  StoryScene
	Level  LevelScene
	Coach  CoachScene
	Replay ReplayScene
	Score  ScoreScene

	Commands    []Command     // the controller's, as far as they apply to this game
	Offers      []Offer       // what to do next
	Lobby       *model.Lobby  // nil unless the terminal should ask a question between games
	CanTakeBack bool          // an undo brings back the game that has just been left
	Invitation  model.Action  // to another game, such as today's level, until this one changes
	Working     model.Message // what slow work is under way
	Preferences Preferences

	// Reply answers an input, in the same scene as all that the input changed.
	// Only slow work gives earlier scenes, which say what it is doing.
	Reply *Reply
}

// InPast reports whether the scene shows an earlier moment than the game has reached.
func (s Scene) InPast() bool { return s.History.Shown != s.History.Cursor }

// Playing reports whether the game goes on at the moment that is shown.
func (s Scene) Playing() bool { return s.Frame.State == model.Playing }

// Won reports whether the game is won at the moment that is shown.
func (s Scene) Won() bool { return s.Frame.State == model.Won }

// ShowsWork is false for the brief review of a finished game, which must not hide how that ended.
func (s Scene) ShowsWork() bool { return !s.Working.IsZero() && (s.Playing() || s.Can("shorten")) }

// BoardScene is what lies over the frame's board.
type BoardScene struct {
	Cursor    model.Position  // the cell last played or pointed at
	Selection *Selection      // the piece that the player has picked up
	DeadCells model.CellSet   // empty unless the player wants them shaded
	Forecast  *Forecast       // nil unless a view wants the odds
	ClickMark *model.Position // where the last click fell, at an earlier point of the history
	FlagMode  bool
}

// Selection is one of the [model.Pieces], and the cells where it can be put down.
type Selection struct {
	Piece model.Position
	Reach model.CellSet
}

// Forecast is the odds of a scene's frame, or why there are none.
type Forecast struct {
	Odds model.Odds
	Err  error
}

// StoryScene is what goes with the frame's story.
type StoryScene struct {
	// Transcript is the paragraphs so far. Those that the player typed begin with [InputMark].
	Transcript []string
}

// LevelScene places a level in its series.
type LevelScene struct {
	Number     int    // from 1; 0 outside a collection
	Count      int    // of the collection's levels; 0 if its file is not to be had
	Chapter    int    // from 1; 0 in a collection without chapters
	Title      string // beyond the level's number
	Collection string // its title
	Daily      bool   // the game is the level of a day
	FromEditor bool   // the level is being tried out, and "edit" goes back to its drawing

	About      model.About     // what its author says of it
	Tip        model.Message   // what the level teaches at this point
	TipWaits   bool            // the level has a tip, which "tip" shows
	Records    []model.Counter // the best of each figure; they may come from different wins
	NewRecords []model.Measure // those that the win has just set
	Finale     *Voyage         // the one that the win has just completed, or whose last level it is
	Others     []OtherSolution // the best that the player did not make
}

// OtherSolution is the best win of a level by a maker other than the player.
type OtherSolution struct {
	By      model.Maker
	Figures []model.Counter
}

// Name says whose it is, and how good.
func (s OtherSolution) Name() model.Message {
	return model.Text("A solution {0} ({1})", s.By.Credit(), Figures(s.Figures, ", "))
}

// CoachScene is the advice on show.
type CoachScene struct {
	Hint        *model.Hint
	GaveUp      bool          // the coach found no hint, and would think longer if asked again
	Review      *model.Review // of the finished game, also while its history is shown
	AutoPlaying bool
}

// ReplayScene says how the history is played back.
type ReplayScene struct {
	Running bool
	Pace    ReplayPace
	Watched bool // the game is another program's recording, which the player has not taken over

	// The rest is the past moment that is shown, which may lie between two moves.
	Clock   time.Duration
	Figures []model.Counter // the summary of a game that is over, as it stood then
	Trail   model.Trail     // the last stretch of a recorded pointer's way
}

// ScoreScene says how the game stands in the scores.
type ScoreScene struct {
	Assisted bool
	Unranked model.Message // why the game will not rank, if it will not
	Best     model.Message // the record, where the rules put it on display
	Placing  *Placing      // of the finished game
}
