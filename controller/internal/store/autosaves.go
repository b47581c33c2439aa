package store

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"

	"doubloon/model"
	"doubloon/model/session"
)

// Autosaves holds a save for each playthrough. The latest games lie in one small
// folder, which is all that a launch reads, and [Autosaves.Tidy] moves the older ones
// out of it. Each playthrough has a lock, so two running copies never touch each other's.
type Autosaves struct {
	Folder   string // holds the latest games
	Shelves  string // holds the older ones that are kept for good
	Access   Access
	Games    session.Games
	Settings map[model.GameID]model.Settings // of the config in force
}

// stampOf changes whenever one of a game's own board settings does in the config.
func (a Autosaves) stampOf(game model.Description) Stamp {
	digest := crc32.NewIEEE()
	if settings, configured := a.Settings[game.ID]; configured && !game.SameBoard(settings, game.Defaults()) {
		fmt.Fprint(digest, game.ID, BoardOf(game, settings))
	}
	return Stamp(fmt.Sprintf("%08x", digest.Sum32()))
}

// entryOf is a game's place among the latest.
func (a Autosaves) entryOf(game *session.Session) Entry {
	description := game.Description()
	return Entry{Game: description.ID, ID: game.Origin().ID, Stamp: a.stampOf(description), State: game.State()}.in(
		a.Folder)
}

func (a Autosaves) lockOf(id session.ID) *flock.Flock {
	return newLock(filepath.Join(a.Folder, "."+string(id)+".lock"))
}

// list is in no order.
func (a Autosaves) list(folder, text string) []Entry {
	if a.Access == ReadOnly {
		return nil
	}
	entries := listEntries(folder, text)
	for i := range entries {
		entries[i].IsCopy = folder == a.Shelves && folder != a.Folder
	}
	return entries
}

// Latest is the games that were played last, the newest first.
func (a Autosaves) Latest() []Entry { return newestFirst(a.list(a.Folder, "")) }

// All is every game that is kept, the newest first.
func (a Autosaves) All() []Entry { return a.search("") }

// search goes through every folder for the names that hold a text.
func (a Autosaves) search(text string) []Entry {
	entries := slices.Concat(a.list(a.Folder, text), a.list(a.spareFolder(), text), a.list(a.Shelves, text))
	for _, name := range namesIn(a.Shelves) {
		if len(name) == shelfNameLength {
			entries = append(entries, a.list(filepath.Join(a.Shelves, name), text)...)
		}
	}
	return newestFirst(entries)
}

// Of is the autosave of a playthrough. If there is none, the entry holds only the ID.
func (a Autosaves) Of(id session.ID) (entry Entry, found bool) {
	entries := newestFirst(a.list(a.Folder, string(id)))
	if len(entries) == 0 {
		entries = slices.DeleteFunc(a.search(string(id)), func(e Entry) bool { return e.IsCopy })
	}
	if len(entries) == 0 {
		return Entry{ID: id}, false
	}
	return entries[0], true
}

// At is the kept game in a file.
func (a Autosaves) At(path string) (entry Entry, found bool) {
	folder := filepath.Dir(path)
	own := folder == a.Folder || folder == a.spareFolder() || folder == a.Shelves || filepath.Dir(folder) == a.Shelves
	if entries := a.list(folder, filepath.Base(path)); own && len(entries) > 0 {
		return entries[0], true
	}
	return entry, false
}

// Attempts is the games that were played on a level, the newest first. It reads one shelf, however many games are kept.
func (a Autosaves) Attempts(game model.GameID, keys ...AttemptKey) []Entry {
	entries := a.list(a.Folder, string(game))
	for _, key := range slices.Compact(keys) {
		entries = append(entries, a.list(a.shelfOf(key.stamp()), string(key.stamp()))...)
	}
	return a.attemptsAmong(entries, game, keys)
}

// CopiedWins is the wins of a level that release 0.2 kept as its records, the newest first.
func (a Autosaves) CopiedWins(game model.GameID, key AttemptKey) []Entry {
	return a.attemptsAmong(a.list(a.Shelves, string(game)), game, []AttemptKey{key})
}

// CopiedDays has, by the digest of its layout, the date of each daily level among those wins.
func (a Autosaves) CopiedDays(game model.GameID) map[string]string {
	days := map[string]string{}
	for _, entry := range a.list(a.Shelves, string(game)) {
		if summary := a.Summary(entry); summary.Origin().Source == session.FromCalendar {
			days[summary.Layout] = summary.Title
		}
	}
	return days
}

func (a Autosaves) attemptsAmong(entries []Entry, game model.GameID, keys []AttemptKey) []Entry {
	return newestFirst(slices.DeleteFunc(entries, func(entry Entry) bool {
		summary := a.Summary(entry)
		return entry.Game != game || summary.Level == 0 || !slices.Contains(keys, summary.attemptKey())
	}))
}

// LastPlayed is the newest autosave of one game, or of any if none is given. It is
// not found if the config's board for its game has changed since.
func (a Autosaves) LastPlayed(game model.GameID) (entry Entry, found bool) {
	entries := newestFirst(a.list(a.Folder, string(game)))
	if len(entries) == 0 {
		return entry, false
	}
	return entries[0], a.SameConfig(entries[0])
}

// Unfinished is the latest games that go on, the newest first. Any run may see them. It leaves out
// a game that has ended on another machine, whose file a joined home holds beside the unfinished one.
func (a Autosaves) Unfinished() []Entry {
	entries, ended := newestFirst(listEntries(a.Folder, "")), map[session.ID]bool{}
	for _, entry := range entries {
		ended[entry.ID] = ended[entry.ID] || entry.State != model.Playing
	}
	return slices.DeleteFunc(entries, func(e Entry) bool { return ended[e.ID] })
}

// Summary describes a kept game without replaying it.
func (a Autosaves) Summary(entry Entry) Summary { return readSummary(entry, a.Games) }

// SameConfig reports whether the config still asks for the board that it did when the game was
// played, or for the game's very board. The latter covers release 0.1, whose stamp was of all games.
func (a Autosaves) SameConfig(entry Entry) bool {
	rules, known := a.Games(entry.Game)
	if !known {
		return true // opening it says what is wrong
	}
	game := rules.Describe()
	return entry.Stamp == a.stampOf(game) || game.SameBoard(a.Summary(entry).Settings, a.Settings[game.ID])
}

// Claim takes a playthrough's lock, unless another running copy holds it, and brings its files
// back among the latest. Read the save only afterwards: until then its owner may still add to it.
// An entry without a path claims an ID that has no autosave yet.
func (a Autosaves) Claim(entry Entry) (claimed *Autosave, free bool) {
	claimed = a.Begin(entry.ID)
	claimed.save.path = entry.Path
	if a.Access == ReadOnly {
		return claimed, true
	}
	// Where no lock can be made, nothing can be written either, so reading is safe.
	_ = MakeFolder(a.Folder)
	if taken, err := claimed.lock.TryLock(); err == nil && !taken {
		return nil, false
	}
	if entry.Path != "" {
		claimed.isRecord = a.Summary(entry).Record
		if back := entry.in(a.Folder); back.Path != entry.Path && moveEntry(entry, back) == nil {
			claimed.save.path = back.Path
		}
	}
	return claimed, true
}

// Begin is the autosave of a new playthrough. Nothing is written before its first move.
func (a Autosaves) Begin(id session.ID) *Autosave { return &Autosave{folder: a, lock: a.lockOf(id)} }

// SetAside keeps a game that is not being played as a playthrough of its own, with a copy of its transcript.
func (a Autosaves) SetAside(game *session.Session) error {
	if a.Access == ReadOnly {
		return nil
	}
	transcript := transcriptPath(a.Folder, game.Origin().ID)
	game.Fork(session.NewID())
	entry, summary := a.entryOf(game), Summarise(game)
	if err := Replace(entry.Path, game.Save); err != nil {
		return err
	}
	if Exists(transcript) {
		if err := Copy(transcript, entry.transcriptPath()); err != nil {
			return err
		}
	}
	summary.Dormant = true
	return summary.write(entry.summaryPath())
}

// Amend changes what the summary of one of the latest games says, if it has been written.
func (a Autosaves) Amend(id session.ID, change func(*Summary)) error {
	for _, entry := range a.list(a.Folder, string(id)) {
		summary := a.Summary(entry)
		change(&summary)
		if err := summary.write(entry.summaryPath()); err != nil {
			return err
		}
	}
	return nil
}

// Remove deletes a kept game, unless another running copy is playing it.
func (a Autosaves) Remove(entry Entry) error {
	if entry.IsCopy { // no running copy ever plays it
		return removeEntry(entry)
	}
	return a.whileLocked(entry, func() error { return removeEntry(entry) })
}

// whileLocked takes a game out of the latest, which then has no more use for its lock.
func (a Autosaves) whileLocked(entry Entry, takeOut func() error) error {
	claimed, free := a.Claim(Entry{ID: entry.ID})
	if !free {
		return model.Error("another copy of Doubloon is playing this game")
	}
	defer claimed.Close()
	if err := takeOut(); err != nil {
		return Blame(entry.Path, err)
	}
	os.Remove(claimed.lock.Path())
	return nil
}

func removeEntry(entry Entry) error {
	if err := os.Remove(entry.Path); err != nil {
		return Blame(entry.Path, err)
	}
	os.Remove(entry.summaryPath())
	os.Remove(entry.transcriptPath())
	return nil
}
