package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"doubloon/model"
	"doubloon/model/session"
)

// SaveExtension ends the name of a save.
const SaveExtension = ".doubloon"

// Stamp is a digest of eight hexadecimal digits. Among the latest games it is one of the
// config's board, and on a shelf the start of the game's [AttemptKey].
type Stamp string

// Entry is a kept game, as far as its name tells. The name holds all that a
// launch needs to choose one, so only the chosen file is read.
type Entry struct {
	Path   string
	Game   model.GameID
	ID     session.ID
	Stamp  Stamp
	State  model.State
	Played time.Time
	// IsCopy marks the copy that release 0.2 made of a record. It is opened like any
	// save and never written, and its playthrough may have other files too.
	IsCopy bool
	size   int64
}

var entryPattern = regexp.MustCompile(
	`^([a-z]+)-([0-9a-f]{16})-([0-9a-f]{8})-(playing|won|lost)\` + SaveExtension + `$`)

// IsEntry reports whether a file is named like a kept game.
func IsEntry(path string) bool { return entryPattern.MatchString(filepath.Base(path)) }

// in is the entry with a place in a folder.
func (e Entry) in(folder string) Entry {
	e.Path = filepath.Join(folder, fmt.Sprintf("%s-%s-%s-%s%s", e.Game, e.ID, e.Stamp, e.State, SaveExtension))
	return e
}

func (e Entry) summaryPath() string {
	if e.IsCopy {
		return filepath.Join(filepath.Dir(e.Path), "."+filepath.Base(e.Path)+".json")
	}
	return filepath.Join(filepath.Dir(e.Path), "."+string(e.ID)+".json")
}

func (e Entry) transcriptPath() string { return transcriptPath(filepath.Dir(e.Path), e.ID) }

// entryAt reads the name and the date of a file.
func entryAt(path string) (entry Entry, found bool) {
	name := entryPattern.FindStringSubmatch(filepath.Base(path))
	if name == nil {
		return entry, false
	}
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() {
		return entry, false
	}
	return Entry{
		Path: path, Game: model.GameID(name[1]), ID: session.ID(name[2]),
		Stamp: Stamp(name[3]), State: model.State(name[4]),
		Played: info.ModTime(), size: info.Size(),
	}, true
}

// listEntries lists the games in a folder whose names hold a text, in no order.
func listEntries(folder, text string) (entries []Entry) {
	for _, name := range namesIn(folder) {
		if !strings.HasSuffix(name, SaveExtension) || !strings.Contains(name, text) {
			continue
		}
		if entry, found := entryAt(folder + "/" + name); found {
			entries = append(entries, entry)
		}
	}
	return entries
}

// namesIn is empty for a folder that cannot be read, as that holds no game to offer.
func namesIn(folder string) []string {
	opened, err := os.Open(folder)
	if err != nil {
		return nil
	}
	defer opened.Close()
	names, _ := opened.Readdirnames(0)
	return names
}

func newestFirst(entries []Entry) []Entry {
	slices.SortFunc(entries, func(x, y Entry) int {
		return cmp.Or(y.Played.Compare(x.Played), cmp.Compare(x.ID, y.ID))
	})
	return entries
}
