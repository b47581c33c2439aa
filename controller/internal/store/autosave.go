package store

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"

	"doubloon/model/session"
)

// Autosave is the locked save of one playthrough. It observes a session and
// keeps both the file and its name up to date.
type Autosave struct {
	folder Autosaves
	lock   *flock.Flock
	save   SaveFile
	newest time.Time // of all autosaves, when this one was first written
}

// Record writes what an update changed.
func (a *Autosave) Record(game *session.Session, update session.Update) error {
	if !changesSave(update) || a.save.path == "" && update.History.Len() == 0 {
		return nil
	}
	if a.save.file == nil {
		if err := a.prepare(game); err != nil {
			return err
		}
	}
	if path := a.folder.pathOf(game); path != a.save.path {
		if err := os.Rename(a.save.path, path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return Blame(path, err)
		}
		a.save.path = path
	}
	if err := a.save.Record(update); err != nil {
		return err
	}
	if time.Now().Before(a.newest) { // the clock was set back, but this is still the newest game
		_ = os.Chtimes(a.save.path, time.Time{}, a.newest.Add(time.Second)) // only the order of a list is at stake
	}
	return nil
}

func (a *Autosave) prepare(game *session.Session) error {
	a.save.session = game
	if err := MakeFolder(a.folder.Folder); err != nil {
		return err
	}
	if _, err := a.lock.TryLock(); err != nil {
		return Blame(a.folder.Folder, err)
	}
	if entries := a.folder.List(); len(entries) > 0 {
		a.newest = entries[0].Played
		a.folder.prune(entries)
	}
	return nil
}

// Close lets go of the file and its lock.
func (a *Autosave) Close() {
	a.save.Close()
	a.lock.Close()
}
