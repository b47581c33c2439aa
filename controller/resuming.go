package controller

import (
	"cmp"
	"iter"
	"slices"

	"doubloon/controller/internal/caption"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// resumption says which unfinished game may be continued.
type resumption struct {
	game     model.GameID // any, if empty
	insisted bool         // even if the config has changed since
}

// resume continues the newest unfinished game that no other copy is playing.
func (w *workbench) resume(which resumption) bool {
	for _, entry := range (store.Autosaves{Folder: w.folders.state}).List() {
		if entry.State != model.Playing || which.game != "" && entry.Game != which.game {
			continue
		}
		if !which.insisted && entry.Stamp != w.autosaves.Stamp {
			return false
		}
		if w.takeUp(entry) {
			return true
		}
	}
	return false
}

// claim locks and reads an autosave. It is nil if another copy is playing it, or it does not open.
func (w *workbench) claim(entry store.Entry, warn func(model.Message)) *playthrough {
	claimed := &playthrough{}
	if w.autosaves != nil {
		var free bool
		if claimed.autosave, free = w.autosaves.Claim(entry); !free {
			return nil
		}
	}
	document, err := w.opener.Open(entry.Path)
	if trouble := cmp.Or(err, cmp.Or(document.Warnings...)); trouble != nil {
		warn(model.Explain(trouble))
	}
	if claimed.session = document.Session; err != nil || claimed.session == nil {
		claimed.close()
		return nil
	}
	return claimed
}

func (w *workbench) listAutosaves() []store.Entry {
	if w.autosaves == nil {
		return nil
	}
	return w.autosaves.List()
}

// Recent implements [view.Librarian].
func (w *workbench) Recent() (recent []view.RecentGame) {
	entries := w.listAutosaves()
	for _, entry := range entries[:min(len(entries), store.RecentGames)] {
		rules, known := w.opener.Find(entry.Game)
		if !known {
			continue
		}
		game := view.RecentGame{Path: entry.Path, Game: rules.Describe(), State: entry.State, Played: entry.Played}
		// A damaged one is listed all the same: opening it says what is wrong.
		if document, err := w.opener.Open(entry.Path); err == nil && document.Session != nil {
			game.Difficulty, game.Moves = caption.InFull(document.Session), document.Session.History().Cursor
		}
		recent = append(recent, game)
	}
	return recent
}

// autosaved reads the newest autosaves of a game, as far as they open, without claiming them.
func (w *workbench) autosaved(game model.GameID) iter.Seq2[store.Entry, *session.Session] {
	return func(yield func(store.Entry, *session.Session) bool) {
		entries := slices.DeleteFunc(w.listAutosaves(), func(e store.Entry) bool { return e.Game != game })
		for _, entry := range entries[:min(len(entries), store.RecentGames)] {
			if document, err := w.opener.Open(entry.Path); err == nil && document.Session != nil && !yield(entry, document.Session) {
				return
			}
		}
	}
}

// resumeLevel goes on with an unfinished attempt at a level, if the last one is unfinished.
func (w *workbench) resumeLevel(c collection, number int, changes model.Settings) bool {
	if !c.Collection.Numbered {
		return false
	}
	game := c.Rules.Describe()
	setup, err := c.Setup(number, w.config.Settings[game.ID], changes)
	if err != nil {
		return false
	}
	for entry, saved := range w.autosaved(game.ID) {
		if saved.Origin().File != c.path || saved.Origin().Level != number || saved.Setup().Layout != setup.Layout {
			continue
		}
		if entry.State != model.Playing || !game.SameBoard(saved.Setup().Settings, setup.Settings) {
			return false
		}
		if held := w.atHand(entry.ID); held != nil {
			w.enter(held)
			return true
		}
		return w.takeUp(entry)
	}
	return false
}

func (w *workbench) takeUp(entry store.Entry) bool {
	claimed := w.claim(entry, w.host.Warn)
	if claimed != nil {
		w.enter(claimed)
	}
	return claimed != nil
}

// lastPlayed is the newest autosave of a game, unless the config's boards have changed since.
func (w *workbench) lastPlayed(game model.GameID) (last *session.Session, found bool) {
	for entry, saved := range w.autosaved(game) {
		return saved, entry.Stamp == w.autosaves.Stamp
	}
	return nil, false
}

// usualSettings are the config's, with the board that was last dealt in that game.
func (w *workbench) usualSettings(game model.GameID) model.Settings {
	if last, found := w.lastPlayed(game); found && last.Origin().Deal != "" {
		return w.config.Settings[game].With(last.Description().BoardIn(last.Setup().Settings))
	}
	return w.config.Settings[game]
}

// resumeCollection goes on with the collection that a game's last level was from, unless it is all solved.
func (w *workbench) resumeCollection(game model.GameID) bool {
	last, found := w.lastPlayed(game)
	if !found {
		return false
	}
	c, err := w.collectionOf(last)
	if err != nil {
		return false
	}
	number, unsolved := w.firstUnsolved(c, last.Origin().Level)
	return unsolved && w.startLevel(c, number, last.Setup().Settings) == nil
}
