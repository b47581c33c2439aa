package controller

import (
	"strings"

	"doubloon/model"
	"doubloon/model/session"
)

// command is a word that the controller understands, whatever the game.
type command func(w *workbench, argument string, answer answerer)

// commandIn finds the command in a line. Any other line is a move of the game.
func (w *workbench) commandIn(line string) (run command, argument string, found bool) {
	if line == "" {
		return refuse(model.Error(`the line is empty; "help" lists the moves`)), "", true
	}
	word := strings.Fields(line)[0]
	argument = strings.TrimSpace(line[len(word):])
	word = strings.ToLower(strings.Trim(word, ".,!?"))
	run, takesArgument := w.commandNamed(word)
	switch {
	case run == nil, argument != "" && w.scene.Game.InWords && (!takesArgument || isSentence(word, argument)):
		return nil, "", false
	case argument != "" && !takesArgument:
		return refuse(model.Error("{0} takes nothing after it", model.Quote(word))), "", true
	default:
		return run, argument, true
	}
}

// isSentence tells "undo the knot" and "show the parrot the biscuit" from commands.
func isSentence(word, argument string) bool {
	return word == "show" || (word == "undo" || word == "redo") && strings.Trim(argument, "0123456789") != ""
}

func (w *workbench) commandNamed(word string) (run command, takesArgument bool) {
	switch word {
	case "new":
		return (*workbench).newGame, true
	case "save":
		return (*workbench).save, true
	case "load":
		return (*workbench).load, true
	case "export":
		return (*workbench).exportByName, true
	case "show":
		return (*workbench).show, true
	case "undo":
		return jump((*session.Session).Undo), true
	case "redo":
		return jump((*session.Session).Redo), true
	case "restart":
		return (*workbench).restart, false
	case "pause":
		return pause(true), false
	case "resume":
		return pause(false), false
	case "hint":
		return (*workbench).hint, false
	case "code":
		return (*workbench).code, false
	case "help", "":
		return (*workbench).help, false
	case "quit", "q":
		return (*workbench).quit, false
	default:
		return w.extraCommandNamed(word)
	}
}

// extraCommandNamed knows the words of some scenes only. Elsewhere they are the game's own.
func (w *workbench) extraCommandNamed(word string) (run command, takesArgument bool) {
	switch inCollection := w.scene.Level > 0; {
	case word == "level" && inCollection:
		return (*workbench).chooseLevel, true
	case word == "levels" && inCollection:
		return (*workbench).listLevels, true
	case word == "next" && inCollection:
		return (*workbench).nextLevel, false
	case word == "solution" && w.scene.Notated:
		return (*workbench).solution, false
	case word == "exit" && !w.scene.Game.InWords:
		return (*workbench).quit, false
	default:
		return nil, false
	}
}

// repeated is the line that an input stands for. A game's "again" repeats the
// game's own last command, but the game never hears a hint, an undo or a redo.
func (w *workbench) repeated(line string) string {
	word := strings.ToLower(strings.Trim(line, ".,!? "))
	switch {
	case w.scene.Game.InWords && w.current.repeatable != "" && (word == "again" || word == "g"):
		return w.current.repeatable
	case word == "hint", word == "undo", word == "redo":
		w.current.repeatable = word
	default:
		w.current.repeatable = ""
	}
	return line
}

// speltOut expands the short ways to type a click: "3 4" for the left button,
// and a verb's initial, as in "f 3 4".
func speltOut(move model.Move, controls model.Controls) model.Move {
	word := string(move.Verb())
	if controls.Primary != "" && strings.IndexAny(word, "0123456789") == 0 && strings.Trim(string(move), "0123456789, ") == "" {
		return model.ParseMove(string(controls.Primary) + " " + string(move))
	}
	for _, verb := range []model.Verb{controls.Primary, controls.Secondary, controls.Middle} {
		if len(word) == 1 && move.Argument() != "" && strings.HasPrefix(string(verb), word) {
			return model.ParseMove(string(verb) + " " + move.Argument())
		}
	}
	return move
}
