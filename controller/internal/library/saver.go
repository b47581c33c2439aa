package library

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// Saver writes the files that the player names: saves, and exports for other programs.
// It never destroys what a file held: it first sets that aside.
type Saver struct {
	opener   files.Opener
	jobs     *jobs.Runner
	levels   *Levels
	home     *store.Home
	followed string // the file of --save, if there is one

	game     *session.Session
	file     store.SaveFile
	blank    bool // the file holds a game that has no move, and that only --save put there
	skipNext bool // the game only fills the window while a slow save opens, and is left out until it has a move
	named    map[session.ID]namedSave
}

// namedSave is the file that a playthrough was last loaded from or saved to.
type namedSave struct {
	path string
	file fs.FileInfo // as it was then; whatever has changed it since was not this run
}

// observe keeps the file of --save up to date with the current game.
func (s *Saver) observe(game *session.Session, update session.Update) {
	s.game = game
	if s.followed == "" || !store.ChangesSave(update) || s.skipNext && update.Cause != session.Played {
		return
	}
	if update.Cause == session.Began || s.skipNext || !s.file.Holds(s.followed) {
		s.skipNext, update.Journal, update.Cause = false, "", session.Began
		notice, err := s.makeRoom(s.followed)
		if err != nil {
			s.file.Close()
			s.home.Report(err)
			return
		}
		if !notice.IsZero() {
			s.home.Warn(notice)
		}
		s.file.Follow(s.followed, game)
	}
	s.blank = update.History.Len() == 0
	s.home.Report(s.file.Record(update))
}

// Close closes the file of --save.
func (s *Saver) Close() { s.file.Close() }

// remember makes a file the one that a bare "save" or "load" means for the current game.
func (s *Saver) remember(path string) {
	if s.named == nil {
		s.named = map[session.ID]namedSave{}
	}
	if file, err := os.Stat(path); err == nil && !store.IsEntry(path) {
		s.named[s.game.Origin().ID] = namedSave{path, file}
	}
}

// isAsLeft reports whether a file is as the current game last saved or loaded it.
func (s *Saver) isAsLeft(path string) bool {
	file, err := os.Stat(path)
	return err == nil && store.Unchanged(s.named[s.game.Origin().ID].file, file)
}

// Save writes a save under the name that the player typed.
func (s *Saver) Save(name string) view.Reply {
	path := s.PathFor(name)
	if filepath.Dir(path) == s.home.Data {
		if err := store.MakeFolder(s.home.Data); err != nil {
			return view.Reply{Err: err}
		}
	}
	return s.saveTo(path)
}

// SaveAs implements [view.Saves]. A name without an extension gets that of a save.
func (s *Saver) SaveAs(path string) {
	s.jobs.Handle("", func(answer jobs.Answer) {
		if filepath.Ext(path) == "" {
			answer(s.saveTo(path + store.SaveExtension))
		} else if _, _, err := s.opener.SaveAt(path); err != nil {
			// The file is no save, and the player has agreed to replace it.
			var save bytes.Buffer
			_ = s.game.Save(&save) // a buffer takes anything
			answer(overwrite(path, save.Bytes()))
		} else {
			answer(s.saveTo(path))
		}
	})
}

func (s *Saver) saveTo(path string) view.Reply {
	if s.file.Holds(path) { // --save has it up to date, all but the clock
		s.blank = false
		return saved(path, s.file.Rewrite())
	}
	notice, err := s.makeRoom(path)
	if err != nil {
		return view.Reply{Err: err}
	}
	reply := saved(path, store.Replace(path, s.game.Save))
	if reply.Err == nil {
		s.remember(path)
	}
	reply.Say = slices.DeleteFunc(append(reply.Say, notice), model.Message.IsZero)
	return reply
}

// makeRoom ensures that nothing is lost when the current game is written to
// a file. If that takes a copy of the file, the notice says where the copy is.
func (s *Saver) makeRoom(path string) (notice model.Message, err error) {
	if !s.file.Holds(path) {
		err = store.CheckFree(path)
	} else if s.blank {
		return notice, nil
	}
	there, found, unreadable := s.opener.SaveAt(path)
	if err != nil || unreadable != nil || !found {
		return notice, cmp.Or(err, unreadable)
	}
	if s.game.Outline().Continues(there) || s.isAsLeft(path) {
		return notice, nil
	}
	aside := s.asidePath(path, there)
	from, to := model.Literal(path), model.Literal(aside)
	notice = model.Text("{0} held another game, which is now in {1}.", from, to)
	if there.Origin.ID == s.game.Origin().ID {
		notice = model.Text("{0} had been played on elsewhere, and that game is now in {1}.", from, to)
	}
	return notice, store.Copy(path, aside)
}

// asidePath names the copy after its playthrough, so that setting the same one aside again makes no second file.
func (s *Saver) asidePath(path string, game session.Outline) string {
	tag := fmt.Sprintf("%s-%.8s", game.Rules.Describe().ID, game.Origin.ID)
	for number := 1; ; number++ {
		aside := store.Beside(path, tag, store.SaveExtension, number)
		earlier, found, _ := s.opener.SaveAt(aside)
		if !store.Exists(aside) || found && game.Continues(earlier) && store.CheckFree(aside) == nil {
			return aside
		}
	}
}

// PathFor turns what follows "save" or "load" into a path. A bare name stands for a save in the data folder.
func (s *Saver) PathFor(name string) string {
	if strings.Trim(name, `"'`) == "" {
		return cmp.Or(s.named[s.game.Origin().ID].path, s.followed, s.PathFor(string(s.game.Description().ID)))
	}
	return store.TypedPath(name, s.home.Data, store.SaveExtension)
}

// SavePath implements [view.Saves].
func (s *Saver) SavePath() string {
	_ = store.MakeFolder(s.home.Data) // without it, a chooser falls back on another folder
	return s.PathFor("")
}

func overwrite(path string, contents []byte) view.Reply {
	notice, err := store.Overwrite(path, contents)
	reply := saved(path, err)
	if !notice.IsZero() {
		reply.Say = append(reply.Say, notice)
	}
	return reply
}

func saved(path string, err error) view.Reply {
	if err != nil {
		return view.Reply{Err: err}
	}
	return view.Say(model.Text("Saved as {0}", model.Literal(path)))
}
