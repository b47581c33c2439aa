package library

import (
	"cmp"

	"doubloon/model"
	"doubloon/model/session"
)

// observe shows the size of the current game's collection and the level's tip, and notes a win in the catalogue.
func (l *Levels) observe(game *session.Session, update session.Update) {
	if update.Cause == session.Began {
		l.begin(game)
	}
	if update.Cause == session.Played && game.State() == model.Won {
		if in, err := l.reader.seriesOf(game.Outline()); err == nil {
			l.noteProgress(in)
			l.showFinale(in, in.numberOf(game.Outline()))
		}
	} else if game.State() != model.Won {
		l.scenes.SetFinale(nil)
	}
	if update.Cause != session.Noted {
		l.showTip(update.Frame)
	}
}

func (l *Levels) showTip(frame model.Frame) {
	switch {
	case l.level.Tip == nil:
	case l.level.TipWaits && frame.State == model.Playing:
		l.scenes.SetTip(model.Message{}, true)
	default:
		l.scenes.SetTip(l.level.Tip(frame), false)
	}
}

// AskForTip shows the tip that waits, for the rest of this attempt.
func (l *Levels) AskForTip(string) error {
	if l.level.Tip == nil {
		return model.Error("this level has no tip")
	}
	l.level.TipWaits = false
	l.showTip(l.sessions.Current().Frame())
	return nil
}

func (l *Levels) begin(game *session.Session) {
	l.level = model.Level{Title: game.Origin().Title, Author: game.Origin().About().Author, Setup: game.Setup()}
	l.wasSolved = true
	origin := game.Origin()
	if tipFor, tips := game.Abilities().Tip, origin.About().Tips; tipFor != nil && len(tips) > 0 {
		l.level.Tip = func(frame model.Frame) model.Message { return model.Literal(tipFor(tips, frame)) }
	}
	if origin.Source == session.FromCalendar && game.History().Len() == 0 &&
		l.records.DaysWon(game.Description().ID)(origin.Title) {
		l.scenes.SetNotice(model.Text("You have already won on this day"))
	}
	in, err := l.reader.seriesOf(game.Outline())
	if err != nil { // asking for another level reports the error
		return
	}
	if origin.Source == session.FromFile {
		l.catalogue(in)
	}
	levels := in.Collection.Levels
	number := in.numberOf(game.Outline())
	l.scenes.SetCollection(in.title(), cmp.Or(number, origin.Level), len(levels), in.chapterOf(number))
	if number > 0 && levels[number-1].Setup.Layout == game.Setup().Layout {
		l.level = levels[number-1]
		l.records.SetFileGames(l.level.Games)
		l.scenes.SetAbout(l.level.About())
		l.wasSolved = l.records.SolvedIn(game.Description().ID)(l.level)
	}
}
