package library

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/play"
	"doubloon/controller/internal/records"
	"doubloon/controller/internal/scenes"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// Levels starts the levels of collections, campaigns and calendars, and goes from one to another.
type Levels struct {
	reader   *reader
	kept     *Kept
	sessions *play.Sessions
	records  *records.Records
	scenes   *scenes.Publisher
	home     *store.Home

	level     model.Level // the current one, as far as it is known
	wasSolved bool        // it had been won before this game
}

// choice is a level to play.
type choice struct {
	number  int            // from 1
	changes model.Settings // to the level's own
	resume  bool           // an unfinished attempt at it is continued
}

// start plays a level, and reports whether an attempt was continued.
func (l *Levels) start(in *series, chosen choice, done func(resumed bool, err error)) {
	game := in.Rules.Describe()
	work := func(ctx context.Context, _ model.Progress) (files.Document, error) {
		return in.Prepare(ctx, chosen.number)
	}
	jobs.Run(l.reader.jobs, model.Text("Opening…"), work, func(prepared files.Document, err error) {
		var setup model.Setup
		if err == nil {
			setup, err = prepared.Setup(chosen.number, l.sessions.Dealer.Settings[game.ID], chosen.changes)
		}
		if err != nil {
			done(false, err)
			return
		}
		origin := in.originOf(chosen.number)
		afresh := func() { done(false, store.Blame(in.Name, l.sessions.Start(in.Rules, setup, origin))) }
		if origin.Source == session.FromFile {
			l.reader.remember(in)
		}
		if !chosen.resume || origin.Level == 0 {
			afresh()
			return
		}
		oldLayout := in.Collection.Levels[chosen.number-1].OldLayout
		l.kept.resumeLevel(game, origin, setup, oldLayout, orElse(func(err error) { done(true, err) }, afresh))
	})
}

// play is start for a caller that does not mind how the level began.
func (l *Levels) play(in *series, chosen choice, done func(error)) {
	l.start(in, chosen, func(_ bool, err error) { done(err) })
}

// open enters a collection into the catalogue, and plays a level. Number 0 is the first unsolved one.
func (l *Levels) open(in *series, chosen choice, done func(resumed bool, err error)) {
	l.catalogue(in)
	in.asked = chosen.changes
	if chosen.number > 0 {
		chosen.resume = false
	} else {
		chosen.number, _ = l.firstUnsolved(in, 0)
	}
	l.start(in, chosen, done)
}

// continueLast starts the next unsolved level of the collection that a game was last played in.
func (l *Levels) continueLast(game model.GameID, done resumption) {
	entry, found := l.home.Autosaves.LastPlayed(game)
	if !found || !l.home.Autosaves.Summary(entry).Origin().InCollection() {
		done(false, nil)
		return
	}
	last, err := store.ReadOutline(entry.Path, l.reader.Find)
	if err != nil {
		done(false, nil)
		return
	}
	report := func(err error) { done(err == nil, onlyCancelled(err)) }
	l.within(last, report, func(in *series) {
		if number, unsolved := l.firstUnsolved(in, last.Origin.Level); unsolved {
			l.play(in, choice{number: number, changes: in.changesIn(last)}, report)
		} else {
			done(false, nil)
		}
	})
}

// within acts on the collection of a level, or else fails.
func (l *Levels) within(level session.Outline, fail func(error), act func(*series)) {
	l.reader.withSeries(level, func(in *series, err error) {
		if err != nil {
			fail(err)
			return
		}
		l.catalogue(in)
		act(in)
	})
}

// Choose plays the level whose number the player typed.
func (l *Levels) Choose(typed string, done func(error)) {
	game := l.sessions.Current().Outline()
	l.within(game, done, func(in *series) { l.playTyped(in, typed, in.changesIn(game), done) })
}

// PlayCampaign plays the current game's campaign: the level whose number was typed, or else the first unsolved one.
func (l *Levels) PlayCampaign(typed string, done func(error)) {
	in, err := campaignOf(l.sessions.Current().Rules())
	if err != nil {
		done(err)
		return
	}
	first, _ := l.firstUnsolved(in, 0)
	l.playTyped(in, cmp.Or(typed, strconv.Itoa(first)), nil, done)
}

func (l *Levels) playTyped(in *series, typed string, changes model.Settings, done func(error)) {
	number, err := levelNumber(typed, len(in.Collection.Levels))
	if err != nil {
		done(err)
		return
	}
	l.play(in, choice{number: number, changes: changes, resume: true}, done)
}

func levelNumber(typed string, count int) (int, error) {
	number, err := strconv.Atoi(typed)
	switch {
	case typed == "":
		return 0, model.Error("which level? Give a number from 1 to {0}", model.Int(count))
	case err != nil || number < 1 || number > count:
		return 0, model.Error("the level must be from 1 to {0}, not {1}", model.Int(count), model.Quote(typed))
	default:
		return number, nil
	}
}

// Next plays the next level that can be played.
func (l *Levels) Next(_ string, done func(error)) {
	l.step(1, model.Error("there is no later level to play"), done)
}

// Previous plays the nearest earlier level that can be played.
func (l *Levels) Previous(_ string, done func(error)) {
	l.step(-1, model.Error("there is no earlier level to play"), done)
}

func (l *Levels) step(by int, none error, done func(error)) {
	game := l.sessions.Current().Outline()
	l.within(game, done, func(in *series) {
		count, changes := len(in.Collection.Levels), in.changesIn(game)
		for number := in.numberOf(game) + by; number >= 1 && number <= count; number += by {
			if _, err := in.preview(number, game.Setup.Settings, changes); err == nil {
				l.play(in, choice{number: number, changes: changes, resume: true}, done)
				return
			}
		}
		done(none)
	})
}

// Afresh starts another attempt at the current level, as its file is read today.
func (l *Levels) Afresh(done func(error)) {
	game := l.sessions.Current().Outline()
	l.reader.withSeries(game, func(in *series, err error) {
		switch {
		case errors.Is(err, view.ErrCancelled):
			done(err)
		case err != nil: // without its file, the level still restarts
			game.Setup.Revision = 0
			done(l.sessions.Start(game.Rules, game.Setup, game.Origin))
		default:
			l.play(in, choice{number: in.numberOf(game), changes: in.changesIn(game)}, done)
		}
	})
}
