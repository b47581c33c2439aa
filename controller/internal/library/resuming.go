package library

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// resumption hears whether a game was continued. Its only error is [view.ErrCancelled]:
// a game that does not open is warned of, and passed over.
type resumption func(resumed bool, err error)

// orElse ends a request once a game has been continued or the player has cancelled, and otherwise goes on.
func orElse(done func(error), next func()) resumption {
	return func(resumed bool, err error) {
		if resumed || err != nil {
			done(err)
		} else {
			next()
		}
	}
}

func onlyCancelled(err error) error {
	if errors.Is(err, view.ErrCancelled) {
		return err
	}
	return nil
}

// resumeNewest continues the newest unfinished game that no other copy is playing: of one kind, or of
// any if none is given. Unless it is forced, it passes over dormant games, and a change to the config stops it.
func (k *Kept) resumeNewest(game model.GameID, force bool, done resumption) {
	autosaves := k.home.Autosaves
	var try func(entries []store.Entry)
	try = func(entries []store.Entry) {
		at := slices.IndexFunc(entries, func(entry store.Entry) bool {
			return (game == "" || entry.Game == game) && (force || !autosaves.Summary(entry).Dormant)
		})
		if at < 0 || !force && !autosaves.SameConfig(entries[at]) {
			done(false, nil)
			return
		}
		k.resume(entries[at], k.home.Warn, orElse(func(err error) { done(err == nil, err) }, func() {
			try(entries[at+1:])
		}))
	}
	try(autosaves.Unfinished())
}

// resumeAt continues the game in a file, if that is an autosave. It says nothing of
// a damaged one, because the caller goes on to open that as any other file.
func (k *Kept) resumeAt(path string, done resumption) {
	if entry, autosaved := k.home.Autosaves.At(path); autosaved && !entry.IsCopy {
		k.resume(entry, func(model.Message) {}, done)
	} else {
		done(false, nil)
	}
}

// resume continues the game of one autosave, unless another copy is playing it or it does not open.
func (k *Kept) resume(entry store.Entry, warn func(model.Message), done resumption) {
	if open := k.sessions.Find(entry.ID); open != nil {
		k.sessions.Enter(open)
		done(true, nil)
		return
	}
	claimed, free := k.home.Autosaves.Claim(entry)
	if !free {
		done(false, nil)
		return
	}
	slow := k.reader.open(claimed.Path(), func(document files.Document, err error) {
		if trouble := cmp.Or(err, cmp.Or(document.Warnings...)); trouble != nil && onlyCancelled(err) == nil {
			warn(model.Explain(trouble))
		}
		if err != nil || document.Kind != files.SaveKind {
			claimed.Close()
			done(false, onlyCancelled(err))
			return
		}
		k.sessions.Continue(document.Session, claimed)
		done(true, nil)
	})
	if slow { // the game is dormant until it has opened, so that a cancel or a kill leaves it so
		k.home.Report(k.home.Autosaves.Amend(entry.ID, func(summary *store.Summary) { summary.Dormant = true }))
	}
}

// resumeLevel continues the last attempt at a level, if that is unfinished. A level is known by
// its layout, or by its old one, so the attempt follows it into a renamed or reordered file.
func (k *Kept) resumeLevel(
	game model.Description, origin session.Origin, setup model.Setup, oldLayout model.Layout, done resumption,
) {
	autosaves, board := k.home.Autosaves, store.LevelBoardOf(game, setup.Settings)
	attempts := autosaves.Attempts(game.ID, store.AttemptsAt(setup.Layout),
		store.AttemptsAt(cmp.Or(oldLayout, setup.Layout)))
	at := slices.IndexFunc(attempts, func(entry store.Entry) bool {
		return maps.Equal(store.LevelBoardOf(game, autosaves.Summary(entry).Settings), board)
	})
	if at < 0 || !k.goesOn(attempts[at]) {
		done(false, nil)
		return
	}
	entry := attempts[at]
	origin.ID = entry.ID
	levels := k.reader.latest[game.ID]
	k.resume(entry, k.home.Warn, func(resumed bool, err error) {
		if attempt := k.sessions.Current(); resumed && attempt.Origin() != origin {
			k.reader.latest[game.ID] = levels // in place of the file that the attempt began in
			attempt.SetOrigin(origin)
			k.sessions.Enter(attempt)
		}
		done(resumed, err)
	})
}

func (k *Kept) goesOn(attempt store.Entry) bool {
	return attempt.State == model.Playing && !k.home.Autosaves.Summary(attempt).GivenUp
}

// resumeDay continues the last attempt at a daily level if that goes on, and otherwise shows the day's win.
func (k *Kept) resumeDay(game model.GameID, date string, done resumption) {
	autosaves, day := k.home.Autosaves, store.AttemptsOn(date)
	attempts := autosaves.Attempts(game, day)
	if len(attempts) > 0 && k.goesOn(attempts[0]) {
		k.resume(attempts[0], k.home.Warn, done)
		return
	}
	if !k.records.DaysWon(game)(date) {
		done(false, nil)
		return
	}
	wins := slices.DeleteFunc(attempts, func(attempt store.Entry) bool { return attempt.State != model.Won })
	if len(wins) > 0 {
		unhelped := slices.IndexFunc(wins, func(win store.Entry) bool {
			return autosaves.Summary(win).By == model.ByPlayer
		})
		k.resume(wins[max(unhelped, 0)], k.home.Warn, done)
		return
	}
	copies := autosaves.CopiedWins(game, day)
	if len(copies) == 0 {
		done(false, nil)
		return
	}
	k.reader.open(copies[len(copies)-1].Path, func(document files.Document, err error) {
		if err != nil || document.Session == nil {
			done(false, onlyCancelled(err))
			return
		}
		k.resumeSave(document.Session, func(err error) { done(err == nil, err) })
	})
}

// resumeSave goes on with the playthrough that a save belongs to, if the save holds all
// that the player knows of it. Any other save becomes a playthrough of its own.
func (k *Kept) resumeSave(saved *session.Session, done func(error)) {
	entry, autosaved := k.home.Autosaves.Of(saved.Origin().ID)
	open := k.sessions.Find(entry.ID)
	var known session.Outline
	var unreadable error
	if open != nil {
		known = open.Outline()
	} else if autosaved {
		known, unreadable = store.ReadOutline(entry.Path, k.reader.Find)
	}
	finish := orElse(done, func() {
		if known.Assisted || k.records.Referee.WasAssisted(saved) {
			saved.Assist()
		}
		saved.Fork(session.NewID())
		k.sessions.Enter(saved)
		done(nil)
	})

	switch {
	case open == nil && !autosaved:
		finish(k.records.Referee.MayContinue(saved) && k.adopt(saved, entry), nil)
	case unreadable != nil || !saved.Outline().Continues(known):
		finish(false, nil)
	case known.Continues(saved.Outline()): // they have the same moves, and the playthrough has the later clock
		k.resume(entry, k.home.Warn, finish)
	default:
		if open != nil {
			k.sessions.Drop(open)
		}
		finish(k.adopt(saved, entry), nil)
	}
}

// adopt makes a save the game of an autosave, unless another copy is playing that.
func (k *Kept) adopt(saved *session.Session, entry store.Entry) (taken bool) {
	claimed, free := k.home.Autosaves.Claim(entry)
	if free {
		if k.records.Referee.WasAssisted(saved) {
			saved.Assist()
		}
		k.sessions.Continue(saved, claimed)
	}
	return free
}
