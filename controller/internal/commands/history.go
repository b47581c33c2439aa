package commands

import (
	"cmp"
	"strconv"

	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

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
