package view

import (
	"strconv"

	"doubloon/model"
)

// Offer is something to do next. It has either a line to type or an action of the window.
type Offer struct {
	Label     model.Message
	Move      model.Move
	Action    WindowAction
	Suggested bool
}

// WindowAction is something that only a window can do.
type WindowAction string

// The actions that an [Offer] may name.
const (
	OpenCalendar WindowAction = "calendar"
	OpenLevels   WindowAction = "levels"
	OpenReview   WindowAction = "review"
	OpenScores   WindowAction = "scores"
	ShowPresent  WindowAction = "present"
	CancelWork   WindowAction = "cancel"
)

// RedoAll takes a restart back. It is on offer while every move is undone, and there are several.
func (s Scene) RedoAll() (action model.Action, onOffer bool) {
	undone := s.History.Len()
	action = model.Action{Label: model.Text("Redo All"), Move: model.Move("redo " + strconv.Itoa(undone))}
	return action, s.History.Cursor == 0 && undone > 1
}
