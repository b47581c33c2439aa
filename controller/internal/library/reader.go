package library

import (
	"context"
	"maps"
	"os"
	"slices"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
)

// reader opens files off the loop. It remembers each game's latest collection,
// so that going from level to level reads nothing.
type reader struct {
	files.Opener
	jobs        *jobs.Runner
	collections store.Collections
	latest      map[model.GameID]*series
}

// open reads a file or a share code, and reports whether that is still going on.
// With a save it reads the collection of its level, which the scene is about to need.
func (r *reader) open(name string, done func(files.Document, error)) (pending bool) {
	known := slices.Collect(maps.Values(r.latest))
	var collection *series
	work := func(ctx context.Context, progress model.Progress) (files.Document, error) {
		document, err := r.Open(ctx, name, progress)
		if game := document.Session; game != nil && game.Origin().File != "" {
			collection, _ = r.readSeries(ctx, game.Origin().File, known) // asking for another level reports an error
		}
		return document, err
	}
	return jobs.Run(r.jobs, model.Text("Opening…"), work, func(document files.Document, err error) {
		if err == nil && collection != nil {
			r.remember(collection)
		}
		done(document, err)
	})
}

func (r *reader) remember(levels *series) {
	game := levels.Rules.Describe().ID
	if old := r.latest[game]; old != nil && old.origin == levels.origin && levels.asked == nil {
		levels.asked = old.asked // the file has been edited, and read again
	}
	r.latest[game] = levels
}

// readSeries reads a file of levels, unless it is among those known and has not changed. Any goroutine may call it.
func (r *reader) readSeries(ctx context.Context, path string, known []*series) (*series, error) {
	if moved, found := r.locate(ctx, path); found {
		levels, err := r.readSeries(ctx, moved, known)
		if err != nil {
			return nil, err
		}
		followed := *levels
		followed.formerFile = path
		return &followed, nil
	}
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() { // the path comes from a save, and reading a pipe would never finish
		return nil, model.InFile(path, model.Error("this is not an ordinary file"))
	}
	for _, levels := range known {
		if levels.origin.File == path && (err != nil || store.Unchanged(levels.file, info)) {
			return levels, nil //nolint:nilerr // A file that has gone still plays as it was read.
		}
	}
	document, err := r.Open(ctx, path, nil)
	if err != nil {
		return nil, err
	}
	if !document.Collection.Numbered {
		return nil, model.InFile(path, errNoLevels)
	}
	return &series{Document: document, origin: session.Origin{Source: session.FromFile, File: path}, file: info}, nil
}

var errNoLevels = model.Error("this file no longer holds levels")

// withSeries finds the collection of a level, and reads its file if need be.
func (r *reader) withSeries(level session.Outline, done func(*series, error)) {
	if level.Origin.File == "" {
		done(r.seriesOf(level))
		return
	}
	known := slices.Collect(maps.Values(r.latest))
	jobs.Run(r.jobs, model.Text("Opening…"), func(ctx context.Context, _ model.Progress) (*series, error) {
		return r.readSeries(ctx, level.Origin.File, known)
	}, func(levels *series, err error) {
		if err == nil {
			r.remember(levels)
			levels, err = r.seriesOf(level)
		}
		done(levels, err)
	})
}

// seriesOf is the collection of a level, as it was last read.
func (r *reader) seriesOf(level session.Outline) (*series, error) {
	path, levels := level.Origin.File, r.latest[level.Rules.Describe().ID]
	switch {
	case level.Origin.Source == session.FromCampaign:
		return campaignOf(level.Rules)
	case path == "":
		return nil, model.Error("this level came alone, so there is no other")
	case levels == nil || levels.origin.File != path && levels.formerFile != path:
		return nil, model.InFile(path, errNoLevels)
	case levels.indexOf(level.Setup.Layout) < 0:
		return nil, model.InFile(path, model.Error("this file no longer holds this level"))
	default:
		return levels, nil
	}
}
