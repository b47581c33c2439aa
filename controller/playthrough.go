package controller

import (
	"cmp"

	"doubloon/controller/internal/caption"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// playthrough is a session together with the files that follow it.
type playthrough struct {
	session    *session.Session
	autosave   *store.Autosave // nil where nothing is written unasked
	saveFile   *store.SaveFile // only while it is the current game
	unobserve  func()
	hintsGiven int    // since the last move
	repeatable string // the last line, if "again" repeats it without the game
}

func (p *playthrough) record(update session.Update) error {
	var saveErr, autosaveErr error
	if p.saveFile != nil {
		saveErr = p.saveFile.Record(update)
	}
	if p.autosave != nil {
		autosaveErr = p.autosave.Record(p.session, update)
	}
	return cmp.Or(saveErr, autosaveErr)
}

func (p *playthrough) close() {
	if p.autosave != nil {
		p.autosave.Close()
	}
}

// begin makes a session that has no autosave yet the current game.
func (w *workbench) begin(game *session.Session) {
	next := &playthrough{session: game}
	if w.autosaves != nil {
		next.autosave = w.autosaves.Begin(game.Origin().ID)
	}
	w.enter(next)
}

// enter makes a playthrough the current one. One of each game is kept at hand;
// any other lives on in its autosave.
func (w *workbench) enter(next *playthrough) {
	game := next.session
	description := game.Description()
	if w.current != nil {
		w.leave()
		w.parked[w.session().Description().ID] = w.current
	}
	if replaced := w.parked[description.ID]; replaced != nil && replaced != next {
		replaced.close()
	}
	delete(w.parked, description.ID)

	w.current = next
	game.SetAway(false)
	next.unobserve = game.Observe(w.observe)
	if w.savePath != "" {
		next.saveFile = store.NewSaveFile(w.savePath, game)
	}
	_, coached := game.Game().(model.Coached)
	_, notated := game.Game().(model.Notated)
	w.scene = view.Scene{
		Game: description, Settings: game.Setup().Settings, Difficulty: caption.Game(game), Level: game.Origin().Level,
		Coached: coached, Notated: notated, FlagMode: w.scene.FlagMode,
	}
	update := game.Current()
	if history := update.History; history.Shown > 0 {
		w.scene.Cursor, _ = history.Move(history.Shown - 1).Target(model.SizeOf(update.Frame.Table)) // else the first cell
	}
	if c, err := w.collectionOf(game); err == nil { // asking for another level tells the trouble
		w.scene.Levels = len(c.Collection.Levels)
	}
	w.showBest()
	w.observe(update)
}

// leave stops the current game's clock and lets go of it.
func (w *workbench) leave() {
	w.session().SetAway(true)
	w.current.unobserve()
	w.forecast.stop()
	if w.current.saveFile != nil {
		w.current.saveFile.Close()
		w.current.saveFile = nil
	}
}
