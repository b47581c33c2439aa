package view

import (
	"time"

	"doubloon/internal/statistics"
	"doubloon/model"
)

// Controller is all that views can ask for. A view takes only the parts that
// it needs. Requests without a result are answered by a [Reply].
type Controller struct {
	Games       []model.Description
	Player      Player
	Coach       Coach
	Replays     Replays
	Library     Library
	Kept        KeptGames
	Saves       Saves
	Levels      Levels
	Editing     Editing
	Stored      StoredGames
	Scores      Scores
	Preferences PreferenceStore
}

// Button is a mouse button, or a key that stands for one.
type Button uint8

// The buttons. Both outer buttons together count as the middle one.
const (
	Primary Button = iota + 1
	Middle
	Secondary
)

// Player takes the player's input.
type Player interface {
	// Attach shows the view the present scene and every later one, until stop is called.
	Attach(view View) (stop func())
	// Click reports a button on a cell.
	Click(cell model.Position, button Button)
	// Extend reports a drag that began by making a note. Its move takes the
	// place of that note, so that one undo takes back all.
	Extend(whole model.Move)
	// Steer reports a direction key; held is true when the key repeats.
	Steer(direction model.Move, held bool)
	// Type reports a line of words. Menu items report theirs too.
	Type(line string)
	// Point reports that the keyboard cursor has moved.
	Point(cell model.Position)
	// SetFlagMode swaps what the outer buttons do, for touchpads and touch screens.
	SetFlagMode(on bool)
	// Cancel stops slow work, a replay and the auto-player.
	Cancel()
}

// Coach shows the odds and the auto-player.
type Coach interface {
	// AutoPlay follows the hints at the given pace, until the end or a cancel.
	AutoPlay(pace time.Duration)
	// WantOdds keeps [BoardScene.Forecast] up to date until release is called.
	WantOdds() (release func())
}

// Replays shows the past.
type Replays interface {
	// ShowHistory shows every view the game as it was after so many moves.
	ShowHistory(moves int)
	// ShowMoment shows a recording as it was at a reading of its clock, which may lie between two moves.
	ShowMoment(clock time.Duration)
	// Replay steps through the history until its end or a cancel.
	Replay()
	// ReplayBest replays the current level's best solution by the key of one of [LevelScene.Records],
	// or by the maker of one of [LevelScene.Others].
	ReplayBest(which string)
	SetReplayPace(pace ReplayPace)
}

// Library starts games.
type Library interface {
	// Switch leaves the game as it stands, with its clock stopped, for another.
	Switch(game model.GameID)
	// NextSettings are those of another game like the present one.
	NextSettings() model.Settings
	// Adjust is [model.Rules.Adjust] for the present game.
	Adjust(base, given model.Settings) (model.Settings, error)
	// Deal starts a new game of the present kind.
	Deal(settings model.Settings)
	// Open plays a file or a share code. It imports a folder or a .zip file.
	Open(name string)
	// OpenLevel plays one level of a file, counted from 1.
	OpenLevel(path string, number int)
	// Paste plays a share code, a level or a solution.
	Paste(text string)
	// Import takes files, folders and .zip files into the scores or the library. [Player.Cancel] stops it.
	Import(paths ...string)
}

// KeptGames are those that are kept without being asked. [Library.Open] takes their paths.
type KeptGames interface {
	// Recent lists them, the newest first. It may be slow, so any goroutine may call it.
	Recent() []RecentGame
	Delete(path string) error
}

// Saves writes the files that the player names, who has already agreed to replace them.
type Saves interface {
	SaveAs(path string)
	// SavePath is where to suggest saving.
	SavePath() string
	// ExportPath is where to suggest an export.
	ExportPath(fileType FileType) string
	// FileTypes lists what [Library.Open] reads and what Export writes.
	FileTypes() (readable, writable []FileType)
	Export(fileType FileType, path string)
}

// FileType is a sort of file, for a file chooser.
type FileType struct {
	Name       model.Message
	Extensions []string
}

// Levels shows what there is to play. A view chooses by typing "level N", "campaign N" or "daily DATE".
type Levels interface {
	// Current is the collection that the present level belongs to.
	Current() (LevelList, error)
	Campaign(game model.GameID) (campaign LevelList, exists bool)
	Calendar(game model.GameID) (calendar Calendar, exists bool)
	// Opened lists a game's files of levels, the last played first. It may be slow, so any goroutine may call it.
	Opened(game model.GameID) Collections
	// Forget takes a collection off that list. Its file and its records stay.
	Forget(game model.GameID, path string)
	// Illustrations are a game's pictures. Without a cover of its own it gets a level of its campaign.
	Illustrations(game model.GameID) model.Illustrations
}

// Editing is what an editor's window asks for beside moves.
type Editing interface {
	// CollectionType is the sort of file that Collect writes.
	CollectionType() FileType
	// CollectionPath is the file that Collect last wrote in this game, if there is one.
	CollectionPath() string
	// Collect adds the level in the editor to a collection, new or existing.
	Collect(path string)
}

// Scores knows the results of dealt games. Its methods may be slow, so any goroutine may call them.
type Scores interface {
	// Statistics has a table for each difficulty of a game that has been played, and for each class of result.
	Statistics(game model.GameID) ([]statistics.Table, error)
	// ExportResults writes the results of every game to a CSV file. The notice says what became of an old one.
	ExportResults(path string) (notice model.Message, err error)
}

// PreferenceStore keeps the preferences, and the state of the window from run to run.
type PreferenceStore interface {
	// Prefer applies the preferences at once. An error says why they will not last.
	Prefer(preferences Preferences) error
	// Sign puts a name to the result just achieved, and to later ones.
	Sign(name string) error

	WindowSize() WindowSize
	KeepWindowSize(size WindowSize)
	OpenViews(game model.GameID) []model.ViewName
	KeepOpenViews(game model.GameID, views []model.ViewName)
}
