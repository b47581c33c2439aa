package store

import (
	"cmp"
	"os"
	"path/filepath"

	"doubloon/model"
)

const (
	// LatestKept is how many games of each kind stay among the latest: so many
	// that a launch could continue, and as many others.
	LatestKept = 16
	// SpareKept is how many older [Summary.Spare] games are kept.
	SpareKept = 300
	// shelfNameLength is how much of a stamp names a shelf, which makes 256 of them.
	shelfNameLength = 2
)

// AttemptKey tells the attempts at one level from all other games.
type AttemptKey string

// AttemptsAt is the key of a layout, which follows a level into a renamed or reordered file.
func AttemptsAt(layout model.Layout) AttemptKey { return AttemptKey(digest(string(layout))) }

// AttemptsOn is the key of a day, whichever board a release deals for it.
func AttemptsOn(date string) AttemptKey { return AttemptKey(digest("daily " + date)) }

func (k AttemptKey) stamp() Stamp { return Stamp(digest(string(k))[:8]) }

func (a Autosaves) shelfOf(stamp Stamp) string {
	return filepath.Join(a.Shelves, string(stamp[:shelfNameLength]))
}

func (a Autosaves) spareFolder() string { return filepath.Join(a.Folder, "spare") }

// Tidy keeps the folder of the latest games small. An older game goes to a shelf for good,
// unless it is spare. The oldest spare games are the only ones that are ever removed unasked.
// Whatever cannot be moved now, because it is being played or the disk is full, is tried again next time.
func (a Autosaves) Tidy() {
	type group struct {
		game      model.GameID
		resumable bool
	}
	latest := a.Latest()
	if len(latest) <= LatestKept {
		return
	}
	counts, changed := map[group]int{}, map[string]bool{}
	for _, entry := range latest {
		kind := group{entry.Game, entry.State == model.Playing && !a.Summary(entry).Dormant}
		if counts[kind]++; counts[kind] <= LatestKept {
			continue
		}
		target := a.restingPlace(entry)
		if a.whileLocked(entry, func() error { return moveEntry(entry, target) }) == nil {
			changed[filepath.Dir(target.Path)] = true
		}
	}
	for folder := range changed {
		flushFolder(folder)
	}
	if changed[a.spareFolder()] {
		spare := newestFirst(a.list(a.spareFolder(), ""))
		for _, entry := range spare[min(SpareKept, len(spare)):] {
			_ = a.Remove(entry)
		}
	}
}

func (a Autosaves) restingPlace(entry Entry) Entry {
	summary := a.Summary(entry)
	if summary.Spare {
		return entry.in(a.spareFolder())
	}
	entry.Stamp = summary.attemptKey().stamp()
	return entry.in(a.shelfOf(entry.Stamp))
}

// moveEntry moves a game's files. It never replaces a save, which a joined home may have brought there.
// The summary and the transcript are in both places while the save moves, so that a kill cannot part them from it.
func moveEntry(from, to Entry) error {
	if err := cmp.Or(MakeFolder(filepath.Dir(to.Path)), CheckNew(to.Path)); err != nil {
		return err
	}
	if err := duplicate(from.transcriptPath(), to.transcriptPath()); err != nil {
		return err
	}
	_ = duplicate(from.summaryPath(), to.summaryPath()) // a game without a summary is only listed less well
	if err := move(from.Path, to.Path); err != nil {
		return err
	}
	os.Remove(from.summaryPath())
	os.Remove(from.transcriptPath())
	return nil
}

// duplicate gives a file, if it exists, a second name, or else a copy.
func duplicate(from, to string) error {
	if !Exists(from) || os.Link(from, to) == nil {
		return nil
	}
	return Copy(from, to)
}
