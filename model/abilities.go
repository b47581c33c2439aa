package model

import (
	"context"
	"time"
)

// Abilities is what only some games can do. A nil field means that this one cannot.
type Abilities struct {
	// Odds works the chances out from a frame alone.
	Odds func(ctx context.Context, frame Frame) (Odds, error)
	// Review looks back on a finished game. It fails if ctx ends, but may have [Review.Ending] even then.
	Review func(ctx context.Context, log Log) (Review, error)

	// Campaign is the built-in series of levels. Saves name its levels by number,
	// and results by layout, so a level that has been released stays as it is.
	Campaign func() Collection
	// Daily is the level of the date that day has in its own time zone.
	Daily func(ctx context.Context, day time.Time, progress Progress) (Level, error)
	// BuiltIn lists the layouts that are dealt, in a game whose layouts have an
	// author. A share code names one by its place, so the list is only appended to.
	BuiltIn func() []Layout
	// Draft is the setup of the editor, holding a level, or an empty one if the
	// setup has no layout.
	Draft func(level Setup, about About) (Setup, error)
	// Tip picks from a level's tips the one to show with a frame.
	Tip func(tips []Tip, frame Frame) string

	Solutions *Solutions

	Illustrations func() Illustrations
	Grammar       Grammar
	Lobby         *Lobby

	// The rest belong to one game in play, so only [Game.AddAbilities] fills them in.

	// GradesMoves says that Review grades every move, and not only a losing one.
	GradesMoves bool
	View        ViewName // one that a window should show beside its others
	Editor      Editor
	Notation    Notation // only in a game that has Solutions
	Pieces      Pieces
	// Edited is the board as it now stands, if moves have changed the one dealt.
	Edited func() (Setup, bool)
	// Tuned is the settings that moves have changed for the games to come.
	Tuned func() Settings
	// Summary is [Frame.Summary] as it would be now, after these clicks without effect. Such a click
	// leaves the game as it is, so the session keeps them. It tells secrets, so it is only for looking back.
	Summary func(idle []IdleClick) []Counter
}

// Solutions belongs to a game whose wins are stored, replayed and improved as [Notation].
type Solutions struct {
	// Steps takes a notation apart, so that a solution can be replayed from any step.
	Steps func(notation string) []Move
	// Pushes takes a notation apart into moves that each end in a push.
	Pushes func(notation string) []Move
	// Shorten improves a solution until ctx ends or it has nothing left to try.
	// It returns the best so far, which may be no shorter.
	Shorten func(ctx context.Context, request SolveRequest, notation string) (Solution, error)
}

// Notation spells a game's moves as other programs read them.
type Notation interface {
	// Notation is the moves so far.
	Notation() string
	// FromNotation turns pasted text into moves that each end in a push, if it is such
	// notation. If they do not fit the position, it gives one move, which says so when it is played.
	FromNotation(text string) (PastedMoves, bool)
}

// PastedMoves are what a pasted notation stands for.
type PastedMoves struct {
	Moves     []Move
	FromStart bool // they win the level from its start, and not from where the player stands
}

// Pieces can be picked up and put down. They are the cells whose tile is [Tile.Draggable].
type Pieces interface {
	// Reach is where one move can take the piece.
	Reach(piece Position) CellSet
	// Drag is the move that takes a piece to a cell within its reach.
	Drag(piece, to Position) Move
	// DeadCells is the cells from which no piece can get to where it is needed.
	DeadCells() CellSet
}
