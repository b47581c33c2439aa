package scenes

import (
	"time"

	"doubloon/model"
	"doubloon/view"
)

// set changes one field of the scene, and causes no scene if it already has the value.
func set[Value comparable](p *Publisher, field *Value, value Value) {
	if *field != value {
		p.edit(func(*view.Scene) { *field = value })
	}
}

// Point moves the cursor.
func (p *Publisher) Point(cell model.Position) {
	if p.game.Frame().Board.Size().Contains(cell) {
		set(p, &p.scene.Board.Cursor, cell)
	}
}

// SetAbout shows what the author says of a level, where its origin does not.
func (p *Publisher) SetAbout(about model.About) {
	p.edit(func(scene *view.Scene) { scene.Level.About = about })
}

// SetJudgement shows what the solver makes of a drawing. Its notice goes when the drawing next changes.
func (p *Publisher) SetJudgement(judgement model.Judgement) {
	p.edit(func(scene *view.Scene) {
		table := p.game.Frame().Board.Table
		before := p.shaded(table)
		p.judgement = judgement
		scene.Change = merged(scene.Change, model.Compare(before, p.shaded(table)))
	})
}

// SetFlagMode swaps the outer buttons.
func (p *Publisher) SetFlagMode(on bool) { set(p, &p.scene.Board.FlagMode, on) }

// SetPreferences shows the player's preferences.
func (p *Publisher) SetPreferences(chosen view.Preferences) { set(p, &p.scene.Preferences, chosen) }

// SetHint shows advice until the game next changes.
func (p *Publisher) SetHint(hint model.Hint) { set(p, &p.scene.Coach.Hint, &hint) }

// SetGaveUp shows, until the game next changes, whether the coach could think longer.
func (p *Publisher) SetGaveUp(gaveUp bool) { set(p, &p.scene.Coach.GaveUp, gaveUp) }

// SetSelection shows a piece as picked up until the game next changes, or none for nil.
func (p *Publisher) SetSelection(selection *view.Selection) {
	set(p, &p.scene.Board.Selection, selection)
}

// SetBrush binds the primary button to one of the board's brushes.
func (p *Publisher) SetBrush(brush model.Verb) { set(p, &p.brush, brush) }

// PutToolDown goes back from a brush that only sketches to playing the game.
func (p *Publisher) PutToolDown() {
	if p.scene.Game.Command(p.brush).Sketch {
		p.SetBrush("")
	}
}

// SetNotice takes the place of the frame's notice until the game next changes.
func (p *Publisher) SetNotice(notice model.Message) {
	p.edit(func(*view.Scene) { p.notice = notice })
}

// Invite shows a notice and offers another game, until this one next changes.
func (p *Publisher) Invite(notice model.Message, to model.Action) {
	p.edit(func(scene *view.Scene) { p.notice, scene.Invitation = notice, to })
}

// SetReview shows the review of the finished game, or removes it for nil.
func (p *Publisher) SetReview(review *model.Review) { set(p, &p.scene.Coach.Review, review) }

// SetForecast shows the odds, or removes them for nil.
func (p *Publisher) SetForecast(forecast *view.Forecast) { set(p, &p.scene.Board.Forecast, forecast) }

// SetPlacing shows how the finished game ranks, or removes that for nil.
func (p *Publisher) SetPlacing(placing *view.Placing) { set(p, &p.scene.Score.Placing, placing) }

// SetCollection shows the title of the game's collection, how many levels it has, and the level's chapter.
func (p *Publisher) SetCollection(title string, number, levels, chapter int) {
	p.edit(func(scene *view.Scene) {
		scene.Level.Collection, scene.Level.Chapter = title, chapter
		scene.Level.Number, scene.Level.Count = number, levels
	})
}

// SetReplaying shows whether a replay is running, and what its clock reads.
func (p *Publisher) SetReplaying(on bool, clock time.Duration) {
	set(p, &p.scene.Replay.Running, on)
	set(p, &p.replayClock, clock)
}

// SetReplayPace shows the pace of replays.
func (p *Publisher) SetReplayPace(pace view.ReplayPace) { set(p, &p.scene.Replay.Pace, pace) }

// SetClickMark marks where a replayed click fell, until the game next changes.
func (p *Publisher) SetClickMark(cell model.Position) { set(p, &p.scene.Board.ClickMark, &cell) }

// SetAutoPlaying shows whether the auto-player is running.
func (p *Publisher) SetAutoPlaying(on bool) { set(p, &p.scene.Coach.AutoPlaying, on) }

// SetWorking shows what slow work is under way.
func (p *Publisher) SetWorking(status model.Message) {
	p.edit(func(scene *view.Scene) { scene.Working = status })
}

// SetBest shows the record to beat.
func (p *Publisher) SetBest(best model.Message) {
	p.edit(func(scene *view.Scene) { scene.Score.Best = best })
}

// SetCommands lists the controller's commands that apply to the game.
func (p *Publisher) SetCommands(commands []view.Command) {
	p.edit(func(scene *view.Scene) { scene.Commands = commands })
}

// SetTip shows what the level has to teach at this point, or that this waits to be asked for.
func (p *Publisher) SetTip(tip model.Message, waits bool) {
	p.edit(func(scene *view.Scene) { scene.Level.Tip, scene.Level.TipWaits = tip, waits })
}

// SetFinale shows that a win has ended a voyage, or removes that for nil.
func (p *Publisher) SetFinale(ended *view.Voyage) { set(p, &p.scene.Level.Finale, ended) }

// SetUnranked shows why the game will not rank, or nothing if it will.
func (p *Publisher) SetUnranked(reason model.Message) {
	if reason.String() != p.scene.Score.Unranked.String() {
		p.edit(func(scene *view.Scene) { scene.Score.Unranked, p.lostRank = reason, scene.Score.Unranked.IsZero() })
	}
}

// SetCanTakeBack shows whether an undo brings back the game that has just been given up or set aside.
func (p *Publisher) SetCanTakeBack(on bool) { set(p, &p.scene.CanTakeBack, on) }

// SetRecords shows the player's best figures on the level, and the solutions of others.
func (p *Publisher) SetRecords(figures []model.Counter, others []view.OtherSolution) {
	p.edit(func(scene *view.Scene) { scene.Level.Records, scene.Level.Others = figures, others })
}

// SetNewRecords shows by which measures a win has beaten the level's records.
func (p *Publisher) SetNewRecords(measures []model.Measure) {
	p.edit(func(scene *view.Scene) { scene.Level.NewRecords = measures })
}
