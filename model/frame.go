package model

import "slices"

// State says whether a game goes on, and how it ended.
type State string

// The states, spelt as in the JSON protocol.
const (
	Playing State = "playing"
	Won     State = "won"
	Lost    State = "lost"
)

// Frame is everything that the player may know at one moment, and nothing
// else: no view, tooltip or screen reader can leak what is hidden. A frame is
// never changed once made, so it crosses goroutines without a lock.
type Frame struct {
	State    State
	Counters []Counter
	Notice   Message   // one line that stands out: how the game ended, or that it is stuck
	Aim      Message   // the goal in a line, where the description's speaks of symbols or of other rules
	Summary  []Counter // figures of a finished game; a [Ranking] picks from these
	Actions  []Action

	Board Board
	Story Story

	Timing   bool // the clock runs
	Unranked bool // the game can set no record, whatever else is true
}

// ShowsClock reports whether one of the counters is a clock.
func (f Frame) ShowsClock() bool {
	return slices.ContainsFunc(f.Counters, func(c Counter) bool { return c.Kind == ClockCounter })
}

// Action is a move that a view offers by name.
type Action struct {
	Label   Message
	Move    Move
	Menu    Message // the menu that holds it; none makes it a button beside the board
	Toggle  bool    // shown with a check mark
	Checked bool
}

// Toggle is an item of a menu with a check mark. Its move is the one that changes the mark.
func Toggle(menu, label Message, checked bool, check, uncheck Move) Action {
	action := Action{Menu: menu, Label: label, Move: check, Toggle: true, Checked: checked}
	if checked {
		action.Move = uncheck
	}
	return action
}
