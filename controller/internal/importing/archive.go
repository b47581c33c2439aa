package importing

import (
	"archive/zip"
	"context"
	"errors"
	"io"
	"os"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/model"
)

// The limits of one .zip file.
const (
	// largestArchive bounds the list of its files, which is read whole and may fill it.
	largestArchive = 64 << 20

	// These count only the files that would be imported.
	mostUnpackedBytes = 64 << 20
	mostUnpackedFiles = 2000
)

func isArchive(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// archive takes the files in a .zip. Those that can be used are unpacked into the data folder.
func (w walker) archive(name string) bool {
	if info, err := os.Stat(name); err == nil && info.Size() > largestArchive {
		return w.yield(failed(name, files.TooLarge(largestArchive)))
	}
	archive, err := zip.OpenReader(name)
	if archive == nil { // an unsafe name is no fault here, because no name is used as a path
		if errors.Is(err, zip.ErrFormat) {
			err = model.Error("this is no .zip file, or it is damaged")
		}
		return w.yield(failed(name, err))
	}
	defer archive.Close()
	members := slices.DeleteFunc(slices.Clone(archive.File), func(member *zip.File) bool { return !w.isWanted(member) })
	if err := checkLimits(members); err != nil {
		return w.yield(failed(name, err))
	}
	for _, member := range members {
		shown := name + "/" + baseName(member)
		unpack := func(ctx context.Context) (files.Document, error) { return w.unpack(ctx, member, shown) }
		if !w.yield(source{shown, unpack}) {
			return false
		}
	}
	return true
}

func (w walker) isWanted(member *zip.File) bool {
	name := baseName(member)
	return member.Mode().IsRegular() && !strings.HasPrefix(name, ".") &&
		slices.Contains(w.extensions, strings.ToLower(path.Ext(name)))
}

// baseName leaves out a member's folders, whichever slash parts them, and all that is no plain text.
func baseName(member *zip.File) string {
	return path.Base(strings.Map(func(r rune) rune {
		switch {
		case r == '\\':
			return '/'
		case r == utf8.RuneError || unicode.IsControl(r):
			return '_'
		default:
			return r
		}
	}, member.Name))
}

// shortened is a name that any file system takes, with the same extension.
func shortened(name string) string {
	const longestStem = 200
	stem := strings.TrimSuffix(name, path.Ext(name))
	return strings.ToValidUTF8(stem[:min(len(stem), longestStem)], "") + path.Ext(name)
}

// checkLimits goes by the sizes that the archive states. Reading a member fails if it is larger than that.
func checkLimits(members []*zip.File) error {
	var total uint64
	for _, member := range members {
		total += min(member.UncompressedSize64, mostUnpackedBytes+1)
	}
	if total > mostUnpackedBytes || len(members) > mostUnpackedFiles {
		return model.Error("a .zip file may unpack to at most {0} MiB in {1} files",
			model.Int(mostUnpackedBytes>>20), model.Int(mostUnpackedFiles))
	}
	return nil
}

// unpack reads a member, and gives it a file of its own if a destination takes it.
func (i *Import) unpack(ctx context.Context, member *zip.File, shown string) (files.Document, error) {
	contents, err := readMember(member)
	if err != nil {
		return files.Document{}, store.Blame(shown, err)
	}
	document, err := i.parse(ctx, shown, contents)
	if err != nil || !slices.ContainsFunc(i.destinations, func(d destination) bool { return d.takes(document) }) {
		return document, err
	}
	document.Name = store.UnpackedPath(i.home.Data, shortened(baseName(member)), contents)
	if i.home.Collections.Access == store.ReadOnly || store.Exists(document.Name) { // the player may have added to it
		return document, nil
	}
	if err := store.ReplaceWith(document.Name, contents); err != nil {
		return document, err
	}
	_ = os.Chtimes(document.Name, time.Time{}, member.Modified) // It only stands in for a date that a replay lacks.
	return document, nil
}

func readMember(member *zip.File) ([]byte, error) {
	if member.UncompressedSize64 > files.LargestCollection {
		return nil, files.TooLarge(files.LargestCollection)
	}
	const encrypted = 1
	if member.Flags&encrypted != 0 {
		return nil, model.Error("this file needs a password; unpack it with another program")
	}
	var contents []byte
	file, err := member.Open()
	if err == nil {
		defer file.Close()
		contents, err = io.ReadAll(file)
	}
	if err != nil {
		return nil, model.Error("this file cannot be unpacked: {0}", model.Literal(err.Error()))
	}
	return contents, nil
}
