// Package scenes composes what the views see.
package scenes

import (
	"cmp"
	"slices"
	"time"

	"doubloon/controller/internal/caption"
	"doubloon/controller/internal/transcript"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// Publisher is the only writer of [view.Scene]. The other parts tell it what
// has changed, and it shows the views one scene for all the changes of a batch.
type Publisher struct {
	Story *transcript.Transcriber

	views       []*watcher
	game        *session.Session
	scene       view.Scene      // its cause and change add up until it is shown
	brush       model.Verb      // chosen by the player
	notice      model.Message   // takes the place of the frame's
	judgement   model.Judgement // of a drawing
	replayClock time.Duration   // how far a replay has got since the move that is shown; 0 if none has
	changed     bool
	lostRank    bool // since the last reply
	batches     int  // how many are under way
}

type watcher struct {
	view    view.View
	stopped bool
}

// Attach shows a view the present scene and every later one, until stop is called.
func (p *Publisher) Attach(watching view.View) (stop func()) {
	added := &watcher{view: watching}
	p.views = append(p.views, added)
	first := p.Scene()
	first.Cause, first.Change = session.Began, model.Change{All: true}
	p.lostRank = false // the first scene says it
	p.Batch(func() { watching.Show(first) })
	return func() {
		added.stopped = true // it may be stopped in the middle of a scene
		p.views = slices.DeleteFunc(slices.Clone(p.views), func(other *watcher) bool { return other == added })
	}
}

// Close stops showing scenes to every view.
func (p *Publisher) Close() { p.views = nil }

// Scene is the scene as it stands, with the clock read afresh.
func (p *Publisher) Scene() view.Scene {
	scene, now := p.scene, p.game.Current()
	scene.Frame, scene.History = now.Frame, now.History
	scene.Paused, scene.Score.Assisted = now.Paused, p.game.Assisted()
	p.applyBrush(&scene.Frame)
	p.applyJudgement(&scene)
	p.addReplay(&scene)
	if scene.Coach.Review != nil && !scene.Playing() {
		scene.Frame.Summary = append(scene.Frame.Summary, scene.Coach.Review.Figures...)
	}
	if !p.notice.IsZero() {
		scene.Frame.Notice = p.notice
	}
	if game := p.game.Abilities().Pieces; game != nil && scene.Preferences.ShadeDeadCells {
		scene.Board.DeadCells = game.DeadCells()
	}
	scene.Story.Transcript, scene.Offers = p.Story.Transcript(), offers(scene)
	return scene
}

// applyBrush binds the buttons to the chosen brush, or to the frame's own if the board lacks that.
func (p *Publisher) applyBrush(frame *model.Frame) {
	board := &frame.Board
	brush, has := board.Brush(p.brush)
	if !has {
		brush, _ = board.Brush(board.Controls.Primary)
	}
	board.Controls.Primary = cmp.Or(brush.Verb, board.Controls.Primary)
	if board.Controls.Paints {
		board.Controls.Secondary = cmp.Or(brush.Opposite, board.Controls.Secondary)
	}
	if !brush.Help.IsZero() {
		frame.Aim = brush.Help
	}
}

func (p *Publisher) applyJudgement(scene *view.Scene) {
	editor := p.game.Abilities().Editor
	if editor == nil {
		return
	}
	scene.Level.About, scene.Frame.Board.Table = editor.About(), p.shaded(scene.Frame.Board.Table)
	if !p.judgement.Notice.IsZero() && !scene.Paused {
		scene.Frame.Notice = p.judgement.Notice
	}
	if !p.judgement.Aim.IsZero() {
		scene.Frame.Aim = p.judgement.Aim
	}
}

func (p *Publisher) shaded(table model.Table) model.Table {
	if table == nil || p.judgement.Shade == nil {
		return table
	}
	return p.judgement.Shade(table)
}

// Batch runs task, and then shows whatever it changed and did not reply with.
// Views therefore hear of a move only after it has been written to the disk.
func (p *Publisher) Batch(task func()) {
	p.batches++
	task()
	for p.batches == 1 && p.changed {
		p.publish(nil)
	}
	p.batches--
}

// Reply shows the answer to an input, together with all that the input changed.
func (p *Publisher) Reply(reply view.Reply) {
	reply.LostRank, p.lostRank = p.lostRank, false
	p.Story.Record(reply)
	p.Batch(func() { p.publish(&reply) })
}

func (p *Publisher) publish(reply *view.Reply) {
	p.changed = false
	if len(p.views) == 0 {
		p.scene.Cause, p.scene.Change = session.Noted, model.Change{}
		return
	}
	scene := p.Scene()
	scene.Reply = reply
	p.scene.Cause, p.scene.Change = session.Noted, model.Change{}
	for _, watching := range p.views {
		if !watching.stopped {
			watching.view.Show(scene)
		}
	}
}

// Update takes in a change of the current game.
func (p *Publisher) Update(game *session.Session, update session.Update) {
	p.Story.Update(game, update)
	p.edit(func(scene *view.Scene) {
		if update.Cause == session.Began {
			p.PutToolDown()
			p.game, p.judgement, *scene = game, model.Judgement{}, firstScene(game, *scene)
		}
		if update.Cause == session.Dealt { // the origin may have another title
			scene.Difficulty = caption.Brief(game)
		}
		if update.Cause == session.Played || !game.IsOver() {
			scene.Coach.Review = nil // it stays while the history is shown
		}
		if update.Cause == session.Sketched && scene.Cause == session.Noted {
			scene.Cause = update.Cause
		}
		if update.Cause.ChangesGame() {
			scene.Coach.Hint, scene.Board.Selection, scene.Board.ClickMark, p.notice = nil, nil, nil, model.Message{}
			scene.Coach.GaveUp, p.judgement.Notice = false, model.Message{}
			scene.Invitation = model.Action{}
			p.replayClock = 0
			if scene.Cause != session.Began { // a view must not miss that the game is another one
				scene.Cause = update.Cause
			}
			if focus := update.Frame.Board.Focus; focus != nil {
				scene.Board.Cursor = *focus
			}
		}
		scene.Change = merged(scene.Change, update.Change)
	})
}

func merged(a, b model.Change) model.Change {
	return model.Change{All: a.All || b.All, Cells: slices.Concat(a.Cells, b.Cells)}
}

// firstScene keeps of the scene before only what belongs to the player.
func firstScene(game *session.Session, before view.Scene) view.Scene {
	scene := view.Scene{
		Cause: session.Began, Game: game.Description(),
		Settings: game.Setup().Settings, Difficulty: caption.Brief(game),
		Level: view.LevelScene{
			Number: game.Origin().Level, Title: caption.Title(game.Origin().Level, game.Origin().Title),
		},
		Board: view.BoardScene{FlagMode: before.Board.FlagMode}, Working: before.Working,
		Preferences: before.Preferences, Replay: view.ReplayScene{Pace: before.Replay.Pace},
	}
	scene.Level.About, scene.Level.FromEditor = game.Origin().About(), game.Origin().Source == session.FromEditor
	if scene.View = game.Abilities().View; game.Watched() {
		scene.View = model.HistoryView
	}
	if game.Origin().Source == session.FromCalendar {
		scene.Level.Number, scene.Level.Daily = 0, true
	}
	if editor := game.Abilities().Editor; editor != nil {
		scene.Game.Goal, scene.Game.Commands = editor.Help()
	}
	if scene.Level.Number == 0 {
		scene.Lobby = game.Abilities().Lobby
	}
	if history := game.History(); history.Shown > 0 {
		// A move that names no cell leaves the cursor on the first one.
		scene.Board.Cursor, _ = history.Move(history.Shown - 1).Target(game.Frame().Board.Size())
	}
	return scene
}

func (p *Publisher) edit(change func(*view.Scene)) {
	p.Batch(func() {
		change(&p.scene)
		p.changed = true
	})
}
