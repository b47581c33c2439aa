package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"doubloon/model"
)

const collectionVersion = 1

// CollectionEntry is a file of levels as it was when it was last read, so that listing it reads no level.
type CollectionEntry struct {
	Version int          `json:"doubloon_collection"`
	Game    model.GameID `json:"game"`
	Path    string       `json:"path"`
	Title   string       `json:"title"`
	Author  string       `json:"author,omitempty"`
	Notes   string       `json:"notes,omitempty"`
	Levels  int          `json:"levels"`
	Solved  int          `json:"solved"`
	Played  time.Time    `json:"played,omitzero"`

	LevelNames []string `json:"level_names,omitempty"` // for a search

	// These find the file again once it has moved.
	Layouts     string   `json:"layouts_sha256,omitempty"`
	Bytes       int64    `json:"bytes,omitempty"`
	FormerPaths []string `json:"former_paths,omitempty"`
}

// NewCollectionEntry describes a collection that has been read from a path.
func NewCollectionEntry(
	game model.GameID, path string, collection model.Collection, solved func(model.Level) bool,
) CollectionEntry {
	const longestNotes, mostNames = 2000, 10_000
	notes := []rune(collection.Notes[:min(len(collection.Notes), 4*longestNotes)])
	entry := CollectionEntry{
		Game: game, Path: path, Title: TitleOf(collection, path), Author: collection.Author,
		Notes:  string(notes[:min(len(notes), longestNotes)]),
		Levels: len(collection.Levels), Layouts: DigestLayouts(collection),
	}
	for i, level := range collection.Levels {
		if solved(level) {
			entry.Solved++
		}
		name := level.Title
		if level.Author != "" && level.Author != collection.Author {
			name = strings.TrimPrefix(name+" · "+level.Author, " · ")
		}
		if i < mostNames {
			entry.LevelNames = append(entry.LevelNames, name)
		}
	}
	if info, err := os.Stat(path); err == nil {
		entry.Bytes = info.Size()
	}
	return entry
}

// TitleOf falls back on the file's name. A pasted collection's file has no name to speak of.
func TitleOf(collection model.Collection, path string) string {
	name := filepath.Base(path)
	if collection.Title != "" || path == "" || filepath.Ext(name) == "" {
		return collection.Title
	}
	return strings.TrimSuffix(name, filepath.Ext(name))
}

// DigestLayouts is the same for collections of the same levels, in any order and format.
func DigestLayouts(collection model.Collection) string {
	layouts := make([]string, len(collection.Levels))
	for i, level := range collection.Levels {
		layouts[i] = string(level.Setup.Layout)
	}
	slices.Sort(layouts)
	return digest(strings.Join(layouts, "\x00"))
}

// IsMissing reports whether the collection's file is no longer at its path. The campaign has no file.
func (e CollectionEntry) IsMissing() bool {
	_, err := os.Stat(e.Path)
	return filepath.IsAbs(e.Path) && errors.Is(err, fs.ErrNotExist)
}

// hasSameLevels goes by the title for an entry of a release that kept no digest.
func (e CollectionEntry) hasSameLevels(other CollectionEntry) bool {
	if e.Layouts == "" {
		return e.Game == other.Game && e.Title == other.Title && e.Levels == other.Levels
	}
	return e.Game == other.Game && e.Layouts == other.Layouts
}

// Collections is the list of the collections that have been opened or imported, a small file for each.
type Collections struct {
	Folder string
	Access Access
}

func (c Collections) path(game model.GameID, file string) string {
	return filepath.Join(c.Folder, digest(string(game) + file)[:16]+".json")
}

// Has reports whether a file is on the list.
func (c Collections) Has(game model.GameID, file string) bool {
	return c.Access == ReadWrite && Exists(c.path(game, file))
}

// Note adds collections, or replaces what was known of them. A new one that has the
// levels of one whose file is missing is that file, moved. Any goroutine may call it.
func (c Collections) Note(entries ...CollectionEntry) error {
	if c.Access == ReadOnly {
		return nil
	}
	if err := MakeFolder(c.Folder); err != nil {
		return err
	}
	var missing []CollectionEntry
	if slices.ContainsFunc(entries, func(entry CollectionEntry) bool { return !c.Has(entry.Game, entry.Path) }) {
		missing = slices.DeleteFunc(c.All(), func(entry CollectionEntry) bool { return !entry.IsMissing() })
	}
	for _, entry := range entries {
		old, known := readCollection(c.path(entry.Game, entry.Path))
		moved := slices.IndexFunc(missing, func(lost CollectionEntry) bool {
			return !known && lost.hasSameLevels(entry)
		})
		if moved >= 0 {
			old = missing[moved]
			old.FormerPaths, missing = append(old.FormerPaths, old.Path), slices.Delete(missing, moved, moved+1)
		}
		entry.Version, entry.FormerPaths = collectionVersion, old.FormerPaths
		entry.Played = cmp.Or(entry.Played, old.Played)
		err := c.write(entry)
		if err == nil && moved >= 0 {
			err = c.Forget(old.Game, old.Path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// write does not wait for the disk, because opening or importing the collection writes the entry again.
func (c Collections) write(entry CollectionEntry) error {
	file, err := replace(c.path(entry.Game, entry.Path), false, func(file io.Writer) error {
		return json.NewEncoder(file).Encode(entry)
	})
	if err == nil {
		file.Close()
	}
	return err
}

func readCollection(path string) (entry CollectionEntry, found bool) {
	text, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(text, &entry) != nil || entry.Version != collectionVersion || entry.Levels <= 0 {
		return CollectionEntry{}, false
	}
	return entry, true
}

// Forget takes a collection off the list. Its file and its records stay.
func (c Collections) Forget(game model.GameID, file string) error {
	if err := os.Remove(c.path(game, file)); !errors.Is(err, fs.ErrNotExist) {
		return Blame(c.Folder, err)
	}
	return nil
}

// All is the list, the last played first. It passes over an entry that it cannot
// read, because opening the collection writes that again.
func (c Collections) All() (all []CollectionEntry) {
	if c.Access == ReadOnly {
		return nil
	}
	names, _ := fs.Glob(os.DirFS(c.Folder), "*.json") // the pattern is sound
	for _, name := range names {
		if collection, found := readCollection(filepath.Join(c.Folder, name)); found {
			all = append(all, collection)
		}
	}
	slices.SortFunc(all, func(a, b CollectionEntry) int {
		return cmp.Or(b.Played.Compare(a.Played), cmp.Compare(a.Title, b.Title))
	})
	return all
}

// PastedPath is where a pasted collection is kept. The same text gets the same
// file, and no extension, so that it is read just as it was from the clipboard.
func PastedPath(folder, text string) string {
	return filepath.Join(folder, "pasted", digest(text)[:16])
}

// UnpackedPath is where a collection from an archive is kept. The same contents get the same file.
func UnpackedPath(folder, name string, contents []byte) string {
	return filepath.Join(folder, "unpacked", digest(string(contents))[:16], filepath.Base(name))
}

// IsTakenIn reports whether a file is a pasted or unpacked collection, whose place the player did not choose.
func IsTakenIn(folder, path string) bool {
	parent := filepath.Dir(path)
	return parent == filepath.Join(folder, "pasted") || filepath.Dir(parent) == filepath.Join(folder, "unpacked")
}
