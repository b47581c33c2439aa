package view

import (
	"slices"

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
		return c.Help.IsZero() || !s.Settings.Includes(c.Needs)
	})
	for _, command := range s.Commands {
		help = append(help, command.Command)
	}
	return help
}
