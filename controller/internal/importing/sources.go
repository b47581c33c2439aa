package importing

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/model"
)

// source is one file to import.
type source struct {
	path string
	open func(context.Context) (files.Document, error)
}

func failed(path string, err error) source {
	return source{
		path, func(context.Context) (files.Document, error) { return files.Document{}, store.Blame(path, err) },
	}
}

func (i *Import) file(path string) source {
	return source{
		path, func(ctx context.Context) (files.Document, error) { return i.opener.Open(ctx, path, nil) },
	}
}

// sources lists the files that paths stand for, until ctx ends.
func (i *Import) sources(ctx context.Context, paths []string) iter.Seq[source] {
	return func(yield func(source) bool) {
		w := walker{
			Import: i, extensions: i.extensions(), yield: func(s source) bool { return ctx.Err() == nil && yield(s) },
		}
		for _, path := range paths {
			if !w.named(path) {
				return
			}
		}
	}
}

// extensions are those of the files that are taken from a folder.
func (i *Import) extensions() (extensions []string) {
	for _, rules := range i.opener.Games {
		for _, format := range rules.Formats() {
			if format.Imported {
				extensions = append(extensions, format.Extensions...)
			}
		}
	}
	return extensions
}

// walker goes through folders. Its methods report whether to go on.
type walker struct {
	*Import
	extensions []string
	yield      func(source) bool
}

// named takes a path that the player gave, whatever its extension.
func (w walker) named(path string) bool {
	switch info, err := os.Stat(path); {
	case err != nil:
		return w.yield(failed(path, err))
	case info.IsDir():
		return w.folder(path)
	case isArchive(path):
		return w.archive(path)
	default:
		return w.yield(w.file(path))
	}
}

// folder reads a few names at a time, because there may be any number.
func (w walker) folder(path string) bool {
	const atOnce = 256
	folder, err := os.Open(path)
	if err != nil {
		return w.yield(failed(path, err))
	}
	defer folder.Close()
	for {
		entries, err := folder.ReadDir(atOnce)
		slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
		for _, entry := range entries {
			if !w.entry(filepath.Join(path, entry.Name()), entry) {
				return false
			}
		}
		if err != nil {
			return errors.Is(err, io.EOF) || w.yield(failed(path, err))
		}
	}
}

// entry passes over hidden files, over pipes, which would block, and over links to folders, which may form a loop.
func (w walker) entry(path string, entry fs.DirEntry) bool {
	switch {
	case strings.HasPrefix(entry.Name(), "."):
		return true
	case entry.IsDir():
		return w.folder(path)
	case !isArchive(path) && !slices.Contains(w.extensions, strings.ToLower(filepath.Ext(path))):
		return true
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return true
	}
	switch {
	case isArchive(path):
		return w.archive(path)
	case mayBeProse(path):
		return w.yield(w.text(path))
	default:
		return w.yield(w.file(path))
	}
}

// errProse passes over a text that lies beside the levels, such as a README.txt.
var errProse = errors.New("the text holds no levels")

func mayBeProse(path string) bool { return strings.EqualFold(filepath.Ext(path), ".txt") }

// text is a file that the player did not name, and that may be prose.
func (i *Import) text(path string) source {
	return source{path, func(ctx context.Context) (files.Document, error) {
		contents, err := files.Read(path, files.LargestCollection)
		if err != nil {
			return files.Document{}, err
		}
		return i.parse(ctx, path, contents)
	}}
}

func (i *Import) parse(ctx context.Context, name string, contents []byte) (files.Document, error) {
	document, err := i.opener.Parse(ctx, name, contents, nil)
	if errors.Is(err, model.ErrNoLevel) && mayBeProse(name) {
		err = errProse
	}
	return document, err
}

// IsBundle reports whether a path is a folder or a .zip file, which can be imported but not opened.
func IsBundle(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || isArchive(path))
}
