package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/model/session"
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
		answer(in.Library.Kept.List(all))
	} else if game, err := in.Library.Kept.Numbered(number); err != nil {
		answer.Fail(err)
	} else {
		in.opening(in.Library.Load)(game.Path, answer)
	}
}

func (in *Interpreter) forget(number string, answer jobs.Answer) {
	game, err := in.Library.Kept.Numbered(number)
	if err != nil {
		answer.Fail(err)
		return
	}
	deleted := model.Text("Deleted: {0}", game.Details().Name)
	in.Library.Kept.Remove(game.Path, func(reply view.Reply) {
		if reply.Err == nil {
			reply.Say = append(reply.Say, deleted)
		}
		answer(reply)
	})
}

func (in *Interpreter) undo(count string, answer jobs.Answer) {
	if count == "" && in.Library.Kept.TakeBack() {
		answer.ShowGame(nil)
	} else {
		in.jump(-1, in.game.Undo, count, answer)
	}
}

func (in *Interpreter) redo(count string, answer jobs.Answer) {
	in.jump(+1, in.game.Redo, count, in.Coach.Reviewed(answer))
}

func (in *Interpreter) jump(direction int, through func(moves int) error, count string, answer jobs.Answer) {
	moves, err := strconv.Atoi(cmp.Or(count, "1"))
	if err != nil || moves < 1 {
		answer.Fail(model.Error("expected a number of moves from 1 on, not {0}", model.Quote(count)))
		return
	}
	history := in.game.History()
	in.Sessions.Seek(history.Shown+direction*min(moves, history.Len()),
		func() error { return through(moves) }, func(err error) {
			if err != nil || !in.game.Frame().Story.Exists() {
				answer.ShowGame(err)
				return
			}
			answer(view.Reply{Say: []model.Message{passedMoves(history, in.game.History().Shown)}, ShowGame: true})
		})
}

// passedMoves names what an undo or a redo has gone over. A board shows that, but a story does not.
func passedMoves(before session.History, to int) model.Message {
	const mostNamed = 5
	first, end := min(before.Shown, to), max(before.Shown, to)
	var moves []model.Message
	for at := first; at < min(end, first+mostNamed); at++ {
		moves = append(moves, model.Literal(string(before.Move(at))))
	}
	if end > first+mostNamed {
		moves = append(moves, model.Literal("…"))
	}
	if to < before.Shown {
		return model.Text("(Undone: {0})", model.Join("; ", moves...))
	}
	return model.Text("(Redone: {0})", model.Join("; ", moves...))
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
	width := 0
	for _, c := range commands {
		width = max(width, len(view.Synopsis(c.Usage)))
	}
	lines := make([]model.Message, len(commands))
	for i, c := range commands {
		lines[i] = model.Join("  ", model.Literal(fmt.Sprintf("%-*s", width, view.Synopsis(c.Usage))), c.Help)
	}
	answer(view.Reply{Say: []model.Message{scene.Game.Goal}, Listing: model.Join("\n", lines...)})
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
