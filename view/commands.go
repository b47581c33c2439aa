package view

import (
	"slices"

	"doubloon/model"
)

// LongestLine is how many bytes a typed line may hold.
const LongestLine = 64 << 10

// CommonCommands are the words that every game understands.
func CommonCommands() []model.Command {
	return []model.Command{
		{Usage: "new [PRESET]", Help: model.Text("start a new game")},
		{Usage: "restart", Help: model.Text("start the same game again")},
		{Usage: "undo [N]", Help: model.Text("take a move back, or N moves")},
		{Usage: "redo [N]", Help: model.Text("make an undone move again, or N moves")},
		{Usage: "hint", Help: model.Text("suggest a move, and say why")},
		{Usage: "show [ROW COLUMN]", Help: model.Text("show the game again, or the part around a cell")},
		{Usage: "code", Help: model.Text("give a share code for this game")},
		{Usage: "save [FILE]", Help: model.Text("save the game")},
		{Usage: "load [FILE]", Help: model.Text("open a save, a share code or another file")},
		{Usage: "export FILE", Help: model.Text("write the board for another program")},
		{Usage: "pause", Help: model.Text("stop the clock and hide the game")},
		{Usage: "resume", Help: model.Text("go on after a pause")},
		{Usage: "help", Help: model.Text("list these moves")},
		{Usage: "quit", Help: model.Text("leave the game")},
	}
}

// Commands are the game's own, and then the common ones as far as they apply to it.
func (s Scene) Commands() []model.Command {
	game := s.Game
	commands := slices.Concat(game.Commands, s.extraCommands())
	for _, command := range CommonCommands() {
		switch verb := model.Move(command.Usage).Verb(); {
		case verb == "new" && len(game.Presets) == 0:
			commands = append(commands, model.Command{Usage: "new", Help: command.Help})
		case verb == "show" && game.InWords:
			commands = append(commands, model.Command{Usage: "show", Help: model.Text("show the game again")})
		case verb == "hint" && game.InWords:
			commands = append(commands, model.Command{Usage: "hint", Help: model.Text("get a nudge; ask again for more")})
		case verb != "export" || !game.InWords:
			commands = append(commands, command)
		}
	}
	return commands
}
