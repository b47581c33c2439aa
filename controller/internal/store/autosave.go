package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"

	"doubloon/internal/textfile"
	"doubloon/model"
	"doubloon/model/session"
)

// Autosave is the locked save of one playthrough. It observes a session and
// keeps the file, its name and its [Summary] up to date.
type Autosave struct {
	folder Autosaves
	lock   *flock.Flock
	save   SaveFile
	newest time.Time // of all autosaves, when this one last became the current game

	isRecord   bool        // see [Summary.Record]
	summarised model.State // the game's state when the summary was written; none before that
}

// Path is where the save is, if it has been written.
func (a *Autosave) Path() string { return a.save.path }

// MarkRecord keeps the game for good, even if it was lost.
func (a *Autosave) MarkRecord() { a.isRecord = true }

// Record writes what an update changed.
func (a *Autosave) Record(game *session.Session, update session.Update) error {
	if a.folder.Access == ReadOnly {
		return nil
	}
	if !ChangesSave(update) || a.save.path == "" && update.History.Len() == 0 {
		return nil
	}
	if !a.save.Holds(a.save.path) || update.Cause == session.Began {
		if err := a.prepare(game); err != nil {
			return err
		}
	}
	// The name says "finished" only once the file does. Otherwise a crash or a
	// full disk would leave an unfinished game that is never continued, and is tidied away.
	if game.State() == model.Playing || a.save.path == "" {
		if err := a.rename(a.folder.entryOf(game).Path); err != nil {
			return err
		}
	}
	if err := a.save.Record(update); err != nil {
		return err
	}
	a.markNewest()
	if update.Journal == "" || a.summarised != game.State() { // after an ordinary move, Close writes the summary
		a.summarise()
	}
	return a.rename(a.folder.entryOf(game).Path)
}

func (a *Autosave) summarise() {
	game := a.save.session
	summary := Summarise(game)
	summary.Record, summary.Spare = a.isRecord, summary.Spare && !a.isRecord
	summary.SaveSize, a.summarised = a.save.size, game.State()
	_ = summary.write(a.folder.entryOf(game).summaryPath()) // a game without a summary is only listed less well
}

func (a *Autosave) rename(path string) error {
	if path == a.save.path {
		return nil
	}
	if err := a.rescue(path); err != nil {
		return err
	}
	if err := os.Rename(a.save.path, path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Blame(path, err)
	}
	if a.save.path = path; a.save.file != nil {
		a.save.flusher.request(a.save.file, a.folder.Folder)
	}
	return nil
}

// markNewest dates the file itself: the kernel's stamps are too coarse to order
// two games played in quick succession, and the clock may have been set back.
func (a *Autosave) markNewest() {
	played := time.Now()
	if !played.After(a.newest) {
		played = a.newest.Add(time.Second)
	}
	_ = os.Chtimes(a.save.path, time.Time{}, played) // only the order of a list is at stake
}

func (a *Autosave) prepare(game *session.Session) error {
	a.save.session = game
	if err := MakeFolder(a.folder.Folder); err != nil {
		return err
	}
	if _, err := a.lock.TryLock(); err != nil {
		return Blame(a.folder.Folder, err)
	}
	if entries := a.folder.Latest(); len(entries) > 0 {
		a.newest = entries[0].Played
	}
	if a.save.file != nil && !a.save.Holds(a.save.path) {
		return a.rescue(a.save.path)
	}
	return nil
}

// rescue sets aside what a file holds beyond this game, before it is overwritten.
// Where homes are synced, another machine may have played on in it.
func (a *Autosave) rescue(path string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil //nolint:nilerr // there is nothing to lose, or else the write fails too
	}
	other, err := session.Load(context.Background(), textfile.Decode(text), a.folder.Games, time.Now, nil)
	if err != nil || a.save.session.Outline().Continues(other.Session.Outline()) {
		return nil //nolint:nilerr // what does not open is only a damaged copy of this game
	}
	return a.folder.SetAside(other.Session)
}

// Close lets go of the file and its lock.
func (a *Autosave) Close() {
	if a.save.Holds(a.save.path) {
		a.summarise()
	}
	a.save.Close()
	a.lock.Close()
}
