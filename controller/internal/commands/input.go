package commands

import (
	"slices"
	"strings"

	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/view"
)

// Attach implements [view.Player].
func (in *Interpreter) Attach(watching view.View) (stop func()) { return in.Scenes.Attach(watching) }

// Point implements [view.Player].
func (in *Interpreter) Point(cell model.Position) { in.Scenes.Point(cell) }

// SetFlagMode implements [view.Player].
func (in *Interpreter) SetFlagMode(on bool) { in.Scenes.SetFlagMode(on) }

// Cancel implements [view.Player]. Beside stopping slow work, it lets go of a piece or a tool.
func (in *Interpreter) Cancel() {
	in.Scenes.Batch(func() {
		in.selectPiece(nil)
		in.Scenes.PutToolDown()
	})
}

// Extend implements [view.Player].
func (in *Interpreter) Extend(whole model.Move) {
	in.Jobs.Handle(string(whole), func(answer jobs.Answer) {
		if in.continuesNote(whole) {
			if err := in.game.Undo(1); err != nil {
				answer.Fail(err)
				return
			}
		}
		in.play(whole, answer)
	})
}

// continuesNote reports whether a move is the last one shown with more cells, and that one is a note.
func (in *Interpreter) continuesNote(whole model.Move) bool {
	log := in.game.History()
	return log.Shown > 0 && in.game.Description().Command(whole.Verb()).Note &&
		strings.HasPrefix(string(whole), string(log.Move(log.Shown-1))+" ")
}

// Steer implements [view.Player].
func (in *Interpreter) Steer(direction model.Move, held bool) {
	if !held || !slices.Contains(in.game.Frame().Board.Controls.NoRepeat, direction) {
		in.submit(direction)
	}
}

// Click implements [view.Player].
func (in *Interpreter) Click(cell model.Position, button view.Button) {
	scene := in.Scenes.Scene()
	// Where an undo costs rank, a stray click in the past of a finished game must not play on from there.
	if scene.InPast() && in.game.State() != model.Playing && !scene.Game.FreeUndo {
		in.Jobs.Cancel()
		return
	}
	if !scene.Frame.Board.Size().Contains(cell) || in.clickPiece(scene, cell, button) {
		return
	}
	if verb := scene.Verb(cell, button); verb != "" {
		in.submit(verb.At(cell))
	}
}

// clickPiece handles a click that picks a piece up or puts it down, and reports
// whether it was one. While a piece is selected, a click outside its reach only
// lets go of it, so a slip never moves the player.
func (in *Interpreter) clickPiece(scene view.Scene, cell model.Position, button view.Button) (handled bool) {
	pieces, selected := in.game.Abilities().Pieces, scene.Board.Selection
	isSelected := selected != nil && selected.Piece == cell
	switch {
	case pieces == nil || !scene.Playing():
		return false
	case button == view.Primary && selected != nil && selected.Reach.Contains(cell):
		in.submit(pieces.Drag(selected.Piece, cell))
	case button == view.Primary && scene.Frame.Board.TileAt(cell).Draggable && !isSelected:
		in.selectPiece(&view.Selection{Piece: cell, Reach: pieces.Reach(cell)})
	case selected != nil:
		in.Scenes.SetSelection(nil)
	default:
		return false
	}
	return true
}

func (in *Interpreter) selectPiece(selection *view.Selection) {
	in.Scenes.Batch(func() {
		in.Jobs.Cancel()
		in.Scenes.SetSelection(selection)
	})
}

// submit makes a move that is an input of its own. It is never read as a line.
func (in *Interpreter) submit(move model.Move) {
	in.Jobs.Handle(string(move), func(answer jobs.Answer) { in.play(move, in.Editors.Judged(answer)) })
}

func (in *Interpreter) play(move model.Move, answer jobs.Answer) {
	if !in.Editors.RunTask(move, answer) {
		in.Sessions.Play(model.ByPlayer, move, in.Coach.Reviewed(answer))
	}
}
