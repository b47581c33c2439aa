package controller

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"doubloon/controller/internal/config"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

func refuse(err error) command {
	return func(_ *workbench, _ string, answer answerer) { answer(view.Reply{Err: err}) }
}

// retold is the reply to a request that, unless it failed, gives a new situation.
func retold(err error) view.Reply { return view.Reply{Err: err, Retell: err == nil} }

func jump(through func(game *session.Session, moves int) error) command {
	return func(w *workbench, count string, answer answerer) {
		moves, err := strconv.Atoi(cmp.Or(count, "1"))
		if err != nil || moves < 1 {
			answer(view.Reply{Err: model.Error("expected a number of moves from 1 on, not {0}", model.Quote(count))})
			return
		}
		answer(retold(through(w.session(), moves)))
	}
}

func (w *workbench) restart(_ string, answer answerer) { answer(retold(w.session().Restart())) }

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
	if click := w.scene.Frame.Controls.Primary; click != "" {
		short := model.Text(`short for "{0}"; any move on a cell may be cut to its initial`, model.Literal(string(click)))
		commands = slices.Insert(commands, len(w.scene.Game.Commands), model.Command{Usage: "ROW COLUMN", Help: short})
	}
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

func (w *workbench) solution(_ string, answer answerer) {
	var reply view.Reply
	if notated, ok := w.session().Game().(model.Notated); ok {
		reply.Solution = notated.Notation()
	}
	if reply.Solution == "" {
		reply.Err = model.Error("no move has been made yet")
	}
	answer(reply)
}
