package controller

import (
	"errors"
	"strings"

	"doubloon/model"
	"doubloon/view"
)

// answerer takes the reply to an input, at once or when slow work is done.
type answerer func(view.Reply)

// Click implements [view.Player].
func (w *workbench) Click(cell model.Position, button view.Button) {
	if !model.SizeOf(w.scene.Frame.Table).Contains(cell) {
		return
	}
	if verb := w.scene.Verb(cell, button); verb != "" {
		w.Type(string(verb.At(cell)))
	}
}

// Steer implements [view.Player].
func (w *workbench) Steer(direction model.Move, held bool) {
	if wary, ok := w.session().Game().(model.Wary); !held || !ok || !wary.Perilous(direction) {
		w.Type(string(direction))
	}
}

// Point implements [view.Player].
func (w *workbench) Point(cell model.Position) {
	if cell != w.scene.Cursor && model.SizeOf(w.scene.Frame.Table).Contains(cell) {
		w.scene.Cursor = cell
		w.refresh()
	}
}

// SetFlagMode implements [view.Player].
func (w *workbench) SetFlagMode(on bool) {
	w.scene.FlagMode = on
	w.refresh()
}

// Cancel implements [view.Player].
func (w *workbench) Cancel() {
	w.interrupt()
	w.refresh()
}

// Type implements [view.Player]. Every move comes through here, clicks too.
func (w *workbench) Type(line string) {
	if len(line) > view.LongestLine {
		w.receive("")(view.Reply{Err: model.Error("a line may hold at most {0} KiB", model.Int(view.LongestLine>>10))})
		return
	}
	line = strings.TrimSpace(line)
	answer := w.receive(line)
	if command, argument, found := w.commandIn(w.repeated(line)); found {
		command(w, argument, answer)
		return
	}
	w.play(speltOut(model.ParseMove(line), w.scene.Frame.Controls), answer)
}

// receive clears the way for an input, and returns what answers it.
func (w *workbench) receive(input string) answerer {
	w.interrupt()
	return func(reply view.Reply) {
		reply.Input = input
		w.answer(reply)
	}
}

// interrupt stops whatever would act on the game behind the player's back.
func (w *workbench) interrupt() {
	w.stepper.stop()
	w.scene.Replaying, w.scene.AutoPlaying = false, false
	if w.job != nil {
		w.job.abandon()
	}
}

func (w *workbench) play(move model.Move, answer answerer) {
	if target, err := move.Target(model.SizeOf(w.scene.Frame.Table)); err == nil && w.scene.Frame.Focus == nil {
		w.scene.Cursor = target
	}
	outcome, err := w.session().Play(move)
	reply := view.Reply{Say: outcome.Say, Err: err, Changed: outcome.Move != ""}
	switch {
	case errors.Is(err, model.ErrUndealt):
		w.dealAt(move, answer)
	case reply.Changed && w.session().State() == model.Lost:
		w.review(outcome.Move, reply, answer)
	default:
		answer(reply)
	}
}
