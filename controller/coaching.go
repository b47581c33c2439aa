package controller

import (
	"context"
	"time"

	"doubloon/model"
	"doubloon/view"
)

// How long a coach may think before it settles for less, and says so.
const (
	hintBudget   = 20 * time.Second
	reviewBudget = 2 * time.Second
)

func (w *workbench) hint(_ string, answer answerer) {
	w.consult(func(hint model.Hint, err error) {
		if err != nil {
			answer(view.Reply{Err: err})
			return
		}
		w.current.hintsGiven++
		w.showHint(hint)
		answer(view.Reply{Hint: &hint})
	})
}

func (w *workbench) showHint(hint model.Hint) {
	if w.scene.Hint = &hint; hint.Target != nil && w.scene.Frame.Focus == nil {
		w.scene.Cursor = *hint.Target
	}
}

// consult asks the game's coach, which marks the game as assisted.
func (w *workbench) consult(done func(model.Hint, error)) {
	coach, err := w.session().Coach()
	if err != nil {
		done(model.Hint{}, err)
		return
	}
	repeats := w.current.hintsGiven
	await(w, model.Text("Thinking…"), func(ctx context.Context, progress model.Progress) (model.Hint, error) {
		ctx, cancel := context.WithTimeout(ctx, hintBudget)
		defer cancel()
		return coach(ctx, model.Question{Repeats: repeats, Progress: progress})
	}, func(hint model.Hint, err error) {
		if err == nil {
			w.session().Assist()
		}
		done(hint, err)
	})
}

// review adds to the reply of a losing move whether it could have been avoided.
func (w *workbench) review(fatal model.Move, reply view.Reply, answer answerer) {
	reviewer, ok := w.session().Rules().(model.Reviewer)
	if !ok {
		answer(reply)
		return
	}
	before, err := w.session().FrameBefore()
	if err != nil {
		answer(reply)
		return
	}
	await(w, model.Text("Thinking…"), func(ctx context.Context, _ model.Progress) (model.Hint, error) {
		ctx, cancel := context.WithTimeout(ctx, reviewBudget)
		defer cancel()
		return reviewer.Review(ctx, before, fatal)
	}, func(verdict model.Hint, err error) {
		if err == nil { // the loss stands without a verdict
			w.scene.Hint = &verdict
			reply.Say = append(reply.Say, verdict.Why)
		}
		answer(reply)
	})
}
