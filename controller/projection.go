package controller

import (
	"time"

	"doubloon/model"
	"doubloon/view"
)

const replayPace = 350 * time.Millisecond

// ShowHistory implements [view.Projectionist].
func (w *workbench) ShowHistory(moves int) {
	w.receive("")(retold(w.session().Show(moves)))
}

// Replay implements [view.Projectionist]. From the last move it starts over.
func (w *workbench) Replay() {
	w.interrupt()
	if history := w.scene.History; history.Shown == history.Len() {
		w.replayTo(0)
	} else {
		w.replayTo(history.Shown + 1)
	}
}

func (w *workbench) replayTo(moves int) {
	err := w.session().Show(moves)
	if w.scene.Replaying = err == nil && moves < w.scene.History.Len(); w.scene.Replaying {
		w.stepper.start(w.host, replayPace, func() { w.replayTo(moves + 1) })
	}
	w.answer(retold(err))
}

// AutoPlay implements [view.Projectionist].
func (w *workbench) AutoPlay(pace time.Duration) {
	w.interrupt()
	w.scene.AutoPlaying = true
	w.autoPlay(pace)
}

func (w *workbench) autoPlay(pace time.Duration) {
	w.consult(func(hint model.Hint, err error) {
		if err != nil {
			w.scene.AutoPlaying = false
			w.answer(view.Reply{Err: err})
			return
		}
		if _, _, isCommand := w.commandIn(string(hint.Move)); isCommand { // taking moves back is the player's decision
			w.scene.AutoPlaying = false
			w.showHint(hint)
			w.answer(view.Reply{Hint: &hint})
			return
		}
		w.play(hint.Move, func(reply view.Reply) {
			if w.scene.AutoPlaying = w.scene.AutoPlaying && reply.Changed && w.session().State() == model.Playing; w.scene.AutoPlaying {
				w.stepper.start(w.host, pace, func() { w.autoPlay(pace) })
			}
			reply.Input = string(hint.Move)
			w.answer(reply)
		})
	})
}
