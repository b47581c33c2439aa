package view

import (
	"maps"
	"slices"
	"strconv"

	"doubloon/model"
)

// LongestLine is how many bytes a typed line may hold.
const LongestLine = 64 << 10

// Command is one of the controller's commands.
type Command struct {
	model.Command
	Ready func(Scene) bool // nil if it always is
}

// Can reports whether one of the controller's commands is available now.
func (s Scene) Can(word model.Verb) bool {
	return slices.ContainsFunc(s.Commands, func(c Command) bool {
		return c.Verb() == word && (c.Ready == nil || c.Ready(s))
	})
}

// Help is all that can be typed in the scene: the game's own moves, and then the controller's commands.
func (s Scene) Help() []model.Command {
	help := slices.DeleteFunc(slices.Clone(s.Game.Commands), func(c model.Command) bool {
		return c.Help.IsZero() || !maps.Equal(s.Settings, s.Settings.With(c.Needs))
	})
	for _, command := range s.Commands {
		help = append(help, command.Command)
	}
	return help
}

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
