package library

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
)

// locate finds the collection that a save names, if its file has moved. Any goroutine may call it.
func (r *reader) locate(ctx context.Context, path string) (moved string, found bool) {
	if files.Exists(path) {
		return "", false
	}
	for _, entry := range r.followMoves(ctx) {
		if slices.Contains(entry.FormerPaths, path) && files.Exists(entry.Path) {
			return entry.Path, true
		}
	}
	return "", false
}

// followMoves is the list of collections, once it has looked for those whose files are missing.
// It reads only the files that have the very size of a missing one.
func (r *reader) followMoves(ctx context.Context) []store.CollectionEntry {
	all := r.collections.All()
	missing := slices.DeleteFunc(slices.Clone(all), func(entry store.CollectionEntry) bool {
		return !entry.IsMissing()
	})
	if len(missing) == 0 {
		return all
	}
	bySize := filesBySize(likelyFolders(missing, all))
	var found []store.CollectionEntry
	for _, entry := range missing {
		at := slices.IndexFunc(bySize[entry.Bytes], func(path string) bool { return r.holds(ctx, path, entry) })
		if at >= 0 {
			entry.Path = bySize[entry.Bytes][at]
			found = append(found, entry)
		}
	}
	if len(found) == 0 || r.collections.Note(found...) != nil { // then they are listed as missing
		return all
	}
	return r.collections.All()
}

// holds reports whether a file that is not yet listed has the levels of an entry.
func (r *reader) holds(ctx context.Context, path string, entry store.CollectionEntry) bool {
	if entry.Layouts == "" || r.collections.Has(entry.Game, path) {
		return false
	}
	document, err := r.Open(ctx, path, nil)
	return err == nil && store.DigestLayouts(document.Collection) == entry.Layouts
}

// likelyFolders are where files may have gone: their old folders, the folders above, below
// and beside those, and the folders of the other collections.
func likelyFolders(missing, all []store.CollectionEntry) (folders []string) {
	add := func(folder string) {
		if filepath.IsAbs(folder) && !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	for _, entry := range missing {
		add(filepath.Dir(entry.Path))
		add(filepath.Dir(filepath.Dir(entry.Path)))
	}
	for _, folder := range folders {
		for _, entry := range someOf(folder) {
			if entry.IsDir() && entry.Name()[0] != '.' {
				add(filepath.Join(folder, entry.Name()))
			}
		}
	}
	for _, entry := range all {
		add(filepath.Dir(entry.Path))
	}
	return folders
}

// mostLookedAt bounds the search for a moved file, which a list waits for.
const mostLookedAt = 5000

func filesBySize(folders []string) map[int64][]string {
	bySize, seen := map[int64][]string{}, 0
	for _, folder := range folders {
		if seen++; seen > mostLookedAt {
			break
		}
		for _, entry := range someOf(folder) {
			if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
				bySize[info.Size()] = append(bySize[info.Size()], filepath.Join(folder, entry.Name()))
			}
			seen++
		}
	}
	return bySize
}

// someOf lists a folder, or the first part of a huge one. One that cannot be read is empty.
func someOf(folder string) []os.DirEntry {
	opened, err := os.Open(folder + "/.") // which is never a pipe
	if err != nil {
		return nil
	}
	defer opened.Close()
	entries, _ := opened.ReadDir(mostLookedAt)
	return entries
}
