// Package importing takes the files of other programs into the player's own lists.
package importing

import (
	"cmp"
	"context"
	"errors"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/model"
)

// destination is one of the player's lists. It is made on the loop, and then belongs to the import.
type destination interface {
	takes(document files.Document) bool
	// add reports whether the list did not yet have the document. Its error ends the import.
	add(document files.Document) (isNew bool, err error)
	// flush writes what add has held back.
	flush() error
}

// Import is one run over some paths. It holds one file at a time.
type Import struct {
	home         *store.Home
	opener       files.Opener
	destinations []destination
}

// Outcome is what became of one file.
type Outcome struct {
	Path  string
	Kind  model.FileKind
	IsNew bool
	Err   error
}

// New prepares an import into a home.
func New(home *store.Home, opener files.Opener) *Import {
	return &Import{home: home, opener: opener, destinations: []destination{newScores(home.Scores), newLibrary(home)}}
}

// Run imports files, and the files of every [model.Format.Imported] in and below folders and in .zip files.
// A file that cannot be used is reported, and the rest go on. Any goroutine may call it.
func (i *Import) Run(
	ctx context.Context, paths []string, progress model.Progress, report func(Outcome),
) (Tally, error) {
	var tally Tally
	total := 0
	for range i.sources(ctx, paths) {
		total++
	}
	for source := range i.sources(ctx, paths) {
		progress.Report(model.Text("Importing file {0} of {1}…", model.Int(tally.files()+1), model.Int(total)))
		outcome, err := i.take(ctx, source)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return tally, err
		}
		if !errors.Is(outcome.Err, errProse) {
			tally.count(outcome)
			report(outcome)
		}
	}
	err := ctx.Err()
	for _, destination := range i.destinations {
		err = cmp.Or(err, destination.flush())
	}
	return tally, err
}

var errNotImported = model.Error("this kind of file is not imported; open it instead")

func (i *Import) take(ctx context.Context, from source) (outcome Outcome, fatal error) {
	document, err := from.open(ctx)
	outcome = Outcome{Path: from.path, Kind: document.Kind, Err: err}
	if err != nil {
		return outcome, nil //nolint:nilerr // The outcome has the error, and the other files go on.
	}
	for _, destination := range i.destinations {
		if destination.takes(document) {
			outcome.IsNew, fatal = destination.add(document)
			return outcome, fatal
		}
	}
	outcome.Err = model.InFile(from.path, errNotImported)
	return outcome, nil
}
