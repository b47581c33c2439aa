package commands

import (
	"slices"
	"strings"

	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/view"
)

func (in *Interpreter) newLevel(preset string, answer jobs.Answer) {
	if preset == "" {
		in.Library.Levels.Afresh(answer.ShowGame)
	} else {
		in.Library.Kept.Again(preset, answer)
	}
}

func (in *Interpreter) recent(number string, answer jobs.Answer) {
	if all := strings.EqualFold(number, "all"); number == "" || all {
		in.Library.Kept.List(all, answer)
		return
	}
	in.Library.Kept.WithNumbered(number, answer, func(game view.RecentGame) {
		in.opening(in.Library.Load)(game.Path, answer)
	})
}

func (in *Interpreter) forget(number string, answer jobs.Answer) {
	in.Library.Kept.WithNumbered(number, answer, func(game view.RecentGame) {
		deleted := model.Text("Deleted: {0}", game.Details().Name)
		in.Library.Kept.Remove(game.Path, func(reply view.Reply) {
			if reply.Err == nil {
				reply.Say = append(reply.Say, deleted)
			}
			answer(reply)
		})
	})
}

func (in *Interpreter) pause(paused bool) func(string, jobs.Answer) {
	return func(_ string, answer jobs.Answer) {
		in.game.SetPaused(paused)
		answer.ShowGame(nil)
	}
}

func (in *Interpreter) show(place string, answer jobs.Answer) {
	scene := in.Scenes.Scene()
	if place == "" || scene.Paused {
		answer(view.Reply{ShowGame: true, WholeBoard: true})
		return
	}
	target, err := model.ParseMove("show " + place).Target(scene.Frame.Board.Size())
	if err == nil {
		in.Scenes.Point(target)
	}
	answer.ShowGame(err)
}

func (in *Interpreter) code(_ string, answer jobs.Answer) {
	code, err := in.game.Code(in.Scenes.Scene().Level.About)
	answer(view.Reply{Code: code, Err: err})
}

func (in *Interpreter) solution(_ string, answer jobs.Answer) {
	reply := view.Reply{Notation: in.game.Abilities().Notation.Notation()}
	if reply.Notation == "" {
		reply.Err = model.Error("no move has been made yet")
	}
	answer(reply)
}

func (in *Interpreter) help(_ string, answer jobs.Answer) {
	scene := in.Scenes.Scene()
	commands := scene.Help()
	if click := scene.Frame.Board.Controls.Primary; click != "" {
		short := model.Text(`short for "{0}"; any move on a cell may be cut to its initial`,
			model.Literal(string(click)))
		commands = slices.Insert(commands, len(commands)-len(scene.Commands),
			model.Command{Usage: "ROW COLUMN", Help: short})
	}
	usages, meanings := make([]string, len(commands)), make([]model.Message, len(commands))
	for i, c := range commands {
		usages[i], meanings[i] = view.Synopsis(c.Usage), c.Help
	}
	answer(view.Reply{Say: []model.Message{scene.Game.Goal}, Listing: view.Listing(usages, meanings)})
}

// quit first makes the move with which the game gives up, if it has one.
func (in *Interpreter) quit(_ string, answer jobs.Answer) {
	game := in.game
	leave := func(reply view.Reply) {
		if parting := game.Frame().Story.Parting; !parting.IsZero() {
			reply.Say = append(reply.Say, parting)
		}
		reply.Quit = true
		answer(reply)
	}
	move := game.Description().QuitMove
	if move == "" || game.State() != model.Playing {
		leave(view.Reply{})
		return
	}
	game.SetPaused(false)
	in.play(move, leave)
}
