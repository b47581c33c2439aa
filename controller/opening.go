package controller

import (
	"maps"
	"slices"

	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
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
		err = w.openDocument(collection{document, w.keepPasted(document, text)}, 0, nil, w.picksUp)
	}
	answer(retold(err))
}

func (w *workbench) open(name string) error {
	document, err := w.opener.Open(name)
	if err != nil {
		return err
	}
	return w.openDocument(inFile(document), 0, nil, w.picksUp)
}

// openDocument plays a save, or a level with changes to its settings. Level 0
// is the first that is yet to be solved; with pickUp, an attempt at it goes on.
func (w *workbench) openDocument(document collection, number int, changes model.Settings, pickUp bool) error {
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
		number, _ = w.firstUnsolved(document, 0)
		if pickUp && w.resumeLevel(document, number, changes) {
			return nil
		}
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
	if w.wasAssisted(saved) {
		saved.Assist()
	}
	saved.Fork(newID(), own != nil || at >= 0)
	w.begin(saved)
}

// wasAssisted reports whether the player has had help on a save's game since it was written.
func (w *workbench) wasAssisted(saved *session.Session) bool {
	origin := saved.Origin()
	helped := func(later *session.Session) bool {
		return later.Assisted() && (later.Origin().ID == origin.ID || origin.Deal != "" && later.Origin().Deal == origin.Deal)
	}
	for _, later := range w.autosaved(saved.Description().ID) {
		if helped(later) {
			return true
		}
	}
	return w.current != nil && helped(w.session()) // before its first move it has no autosave
}

func (w *workbench) atHand(id session.ID) *playthrough {
	for _, held := range append(slices.Collect(maps.Values(w.parked)), w.current) {
		if held != nil && held.session.Origin().ID == id {
			return held
		}
	}
	return nil
}
