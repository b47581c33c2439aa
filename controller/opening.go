package controller

import (
	"cmp"
	"maps"
	"slices"

	"doubloon/controller/internal/caption"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// Open implements [view.Librarian].
func (w *workbench) Open(name string) { w.receive("")(retold(w.open(name))) }

// Paste implements [view.Librarian].
func (w *workbench) Paste(text string) {
	if notated, ok := w.session().Game().(model.Notated); ok {
		if move, ok := notated.FromNotation(text); ok {
			w.Type(string(move))
			return
		}
	}
	answer := w.receive("")
	document, err := w.opener.Paste(text)
	if err == nil {
		err = w.openDocument(collection{document, w.keepPasted(document, text)}, 0, nil)
	}
	answer(retold(err))
}

func (w *workbench) open(name string) error {
	document, err := w.opener.Open(name)
	if err != nil {
		return err
	}
	return w.openDocument(inFile(document), 0, nil)
}

// openDocument plays a save, or a level with changes to its settings. Level 0
// is the first that can be played.
func (w *workbench) openDocument(document collection, number int, changes model.Settings) error {
	if document.Session == nil && len(document.Collection.Levels) == 0 {
		return model.InFile(document.Name, model.Error("this holds no game to play"))
	}
	for _, warning := range document.Warnings {
		w.host.Warn(model.Explain(warning))
	}
	if document.Session != nil {
		w.openSave(document.Session)
		return nil
	}
	if number == 0 {
		number = 1 + max(0, slices.IndexFunc(document.Collection.Levels, func(l model.Level) bool { return l.Fault == nil }))
	}
	err := w.startLevel(document, number, changes)
	if err == nil {
		w.warnOfBadLevels(document.Document)
	}
	return err
}

// openSave goes on with the playthrough that a save belongs to, if the save is
// where that stands. Any other save becomes a playthrough of its own.
func (w *workbench) openSave(saved *session.Session) {
	own := w.atHand(saved.Origin().ID)
	if own != nil && own.session.Equal(saved) {
		w.enter(own)
		return
	}
	entries := w.listAutosaves()
	at := slices.IndexFunc(entries, func(e store.Entry) bool { return e.ID == saved.Origin().ID })
	if own == nil && at >= 0 {
		// The save at hand is whole, so trouble with its autosave is no news.
		if claimed := w.claim(entries[at], func(model.Message) {}); claimed != nil {
			if claimed.session.Equal(saved) {
				w.enter(claimed)
				return
			}
			claimed.close()
		}
	}
	saved.Fork(newID(), own != nil || at >= 0)
	w.begin(saved)
}

func (w *workbench) atHand(id session.ID) *playthrough {
	for _, held := range append(slices.Collect(maps.Values(w.parked)), w.current) {
		if held != nil && held.session.Origin().ID == id {
			return held
		}
	}
	return nil
}

func (w *workbench) listAutosaves() []store.Entry {
	if w.autosaves == nil {
		return nil
	}
	return w.autosaves.List()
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
		if claimed := w.claim(entry, w.host.Warn); claimed != nil {
			w.enter(claimed)
			return true
		}
	}
	return false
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
			game.Difficulty, game.Moves = caption.Game(document.Session), document.Session.History().Cursor
		}
		recent = append(recent, game)
	}
	return recent
}
