// Package replayfile reads the replays of Minesweeper Arbiter, Viennasweeper and
// Metasweeper. Each holds a board and what the mouse did on it; a [Mouse] makes clicks of that.
package replayfile

import (
	"time"

	"doubloon/model"
	"doubloon/model/internal/deal"
)

// Replay is what the three formats have in common.
type Replay struct {
	Program       string
	Player        string
	When          time.Time // zero if the file does not say
	Mode          Mode
	QuestionMarks bool

	Field    deal.Field
	Mines    int
	CellSize int // in pixels
	Events   []Event

	// The file's own account of its game, against which the events are checked.
	SaysWon     bool
	SaysThreeBV int // 0 if it does not say
}

// Mode is the variant that was played, numbered as in .rmv and .evf files.
type Mode int

const (
	standardMode      Mode = 0
	densityMode       Mode = 3
	safeOpeningMode   Mode = 4
	noGuessMode       Mode = 5
	strictNoGuessMode Mode = 6
)

// IsNoGuess reports whether the board was dealt so that logic alone can finish it.
func (m Mode) IsNoGuess() bool { return m == noGuessMode || m == strictNoGuessMode }

// Helps reports whether the player knew the board, or the program spared them guesses or clicks.
func (m Mode) Helps() bool {
	return m != standardMode && m != densityMode && m != safeOpeningMode && !m.IsNoGuess()
}

// Event is one thing that the mouse did.
type Event struct {
	Time   time.Duration
	X, Y   int32 // in pixels from the board's top left corner
	Action Action
}

// Action is a movement or the change of a button. Up to ToggleMiddle they are numbered as in .evf files.
type Action uint8

// The actions.
const (
	Motion Action = iota + 1
	LeftDown
	LeftUp
	RightDown
	RightUp
	MiddleDown
	MiddleUp
	EarlyFlag // a flag that was set before the recording began
	BothDown  // whichever outer button was still up
	ToggleLeft
	ToggleRight
	ToggleMiddle
	ShiftLeftDown // Arbiter's chord with one button
)

// CellOf is the cell under the pointer, which may lie outside the board.
func (r *Replay) CellOf(event Event) model.Position {
	if event.X < 0 || event.Y < 0 {
		return model.Position{Row: -1, Column: -1}
	}
	return model.Position{Row: int(event.Y) / r.CellSize, Column: int(event.X) / r.CellSize}
}

// add keeps the events in order, although the clock of a computer may be set back.
func (r *Replay) add(event Event) {
	if count := len(r.Events); count > 0 {
		event.Time = max(event.Time, r.Events[count-1].Time)
	}
	r.Events = append(r.Events, event)
}

func (r *Replay) setBoard(rows, columns, mines int) {
	r.Field, r.Mines = deal.Empty(model.Size{Rows: rows, Columns: columns}), mines
}

func (r *Replay) addMine(in *reader, p model.Position) {
	switch {
	case !r.Field.Contains(p):
		in.damaged(model.Text("a mine lies outside the board"))
	case r.Field.Holds(p):
		in.damaged(model.Text("two mines lie in one cell"))
	default:
		r.Field.Hidden[r.Field.Index(p)] = true
	}
}

// plausible is the time, or zero if no game can have been played then.
func plausible(when time.Time) time.Time {
	const firstYear, lastYear = 1990, 2200
	if when.Year() < firstYear || when.Year() > lastYear {
		return time.Time{}
	}
	return when
}
