package controller

import (
	"fmt"
	"slices"
	"strings"

	"doubloon/controller/internal/config"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// command is a word that every game understands.
type command func(w *workbench, argument string, answer answerer)

func commandNamed(word string) (run command, takesArgument bool) {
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
	case "restart":
		return jump((*session.Session).Restart), false
	case "undo":
		return jump((*session.Session).Undo), false
	case "redo":
		return jump((*session.Session).Redo), false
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
		return nil, false
	}
}

func (w *workbench) commandIn(line string) (run command, argument string, found bool) {
	if line == "" {
		return refuse(model.Error(`the line is empty; "help" lists the moves`)), "", true
	}
	word := strings.Fields(line)[0]
	argument = strings.TrimSpace(line[len(word):])
	word = strings.ToLower(strings.Trim(word, ".,!?"))
	run, takesArgument := commandNamed(word)
	if run == nil {
		run, takesArgument = w.extraCommandNamed(word)
	}
	// In a game of words, "show the parrot the biscuit" is the game's business.
	inWords := !slices.Contains(w.scene.Game.Views, model.CanvasView)
	switch {
	case run == nil, argument != "" && inWords && (!takesArgument || word == "show"):
		return nil, "", false
	case argument != "" && !takesArgument:
		return refuse(model.Error("{0} takes nothing after it", model.Quote(word))), "", true
	default:
		return run, argument, true
	}
}

func refuse(err error) command {
	return func(_ *workbench, _ string, answer answerer) { answer(view.Reply{Err: err}) }
}

// retold is the reply to a request that, unless it failed, gives a new situation.
func retold(err error) view.Reply { return view.Reply{Err: err, Retell: err == nil} }

func jump(through func(*session.Session) error) command {
	return func(w *workbench, _ string, answer answerer) { answer(retold(through(w.session()))) }
}

func pause(paused bool) command {
	return func(w *workbench, _ string, answer answerer) {
		w.session().SetPaused(paused)
		answer(retold(nil))
	}
}

func (w *workbench) newGame(preset string, answer answerer) {
	settings, err := config.Layer{Preset: preset}.Over(w.session().Rules(), w.NextSettings())
	if err != nil {
		answer(view.Reply{Err: err})
		return
	}
	game := w.session()
	origin, layout := game.Origin(), game.Setup().Layout
	if stocked, ok := game.Rules().(model.Stocked); ok && origin.Deal == "" && !slices.Contains(stocked.Stock(), layout) {
		origin.ID = newID()
		answer(retold(w.start(game.Rules(), model.Setup{Settings: settings, Layout: layout}, origin)))
		return
	}
	w.deal(game.Rules(), settings, answer)
}

func (w *workbench) show(place string, answer answerer) {
	if place == "" || w.scene.Paused {
		answer(view.Reply{Retell: true, Whole: true})
		return
	}
	target, err := model.ParseMove("show " + place).Target(model.SizeOf(w.scene.Frame.Table))
	if err == nil {
		w.scene.Cursor = target
	}
	answer(retold(err))
}

func (w *workbench) code(_ string, answer answerer) {
	code, err := w.session().Code()
	answer(view.Reply{Code: code, Err: err})
}

func (w *workbench) help(_ string, answer answerer) {
	commands := w.scene.Commands()
	width := 0
	for _, c := range commands {
		width = max(width, len(view.Synopsis(c.Usage)))
	}
	lines := make([]model.Message, len(commands))
	for i, c := range commands {
		lines[i] = model.Join("  ", model.Literal(fmt.Sprintf("%-*s", width, view.Synopsis(c.Usage))), c.Help)
	}
	answer(view.Reply{Say: []model.Message{w.scene.Game.Goal}, Listing: model.Join("\n", lines...)})
}

func (w *workbench) quit(_ string, answer answerer) {
	leave := func(reply view.Reply) {
		if parting := w.scene.Frame.Parting; !parting.IsZero() {
			reply.Say = append(reply.Say, parting)
		}
		reply.Quit = true
		answer(reply)
	}
	if move := w.scene.Game.QuitMove; move != "" && w.session().State() == model.Playing {
		w.session().SetPaused(false)
		w.play(move, leave)
		return
	}
	leave(view.Reply{})
}
