package importing

import (
	"path/filepath"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/model"
)

// library is the destination of collections. It lists their files where they are.
type library struct {
	list    store.Collections
	solved  store.LevelSet
	added   map[string]bool // by path
	pending []store.CollectionEntry
}

func newLibrary(home *store.Home) *library {
	solved, _ := home.Solved.All() // playing a level reports the cause, and counts again
	return &library{list: home.Collections, solved: solved, added: map[string]bool{}}
}

func (l *library) takes(document files.Document) bool { return document.Collection.Numbered }

func (l *library) add(document files.Document) (isNew bool, err error) {
	path, err := filepath.Abs(document.Name)
	if err != nil || l.added[path] {
		return false, err
	}
	game := document.Rules.Describe().ID
	isSolved := func(level model.Level) bool { return l.solved.Has(game, level) }
	isNew, l.added[path] = !l.list.Has(game, path), true
	l.pending = append(l.pending, store.NewCollectionEntry(game, path, document.Collection, isSolved))
	// Each write reads the whole list, to find files that have moved. So the batches grow with it.
	if len(l.pending) >= max(batchSize, len(l.added)/2) {
		err = l.flush()
	}
	return isNew, err
}

func (l *library) flush() error {
	if len(l.pending) == 0 {
		return nil
	}
	batch := l.pending
	l.pending = nil
	return l.list.Note(batch...)
}
