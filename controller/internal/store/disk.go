// Package store keeps saves and scores on disk, so that no crash, full disk or
// second copy of the program loses what was there.
package store

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"doubloon/model"
)

// Replace writes a file whole or not at all, and waits for the disk. It keeps the file's
// permissions, follows a link to it, and never replaces a device, a folder or a read-only file.
func Replace(path string, write func(io.Writer) error) error {
	file, err := replace(path, true, write)
	if err == nil {
		file.Close()
	}
	return err
}

// replace returns the new file, open for appending and locked. The lock comes before the
// file takes its place, so that [CheckFree] never finds it free in between. All writes
// go through the descriptor that holds the lock, because SMB refuses any other.
func replace(path string, wait bool, write func(io.Writer) error) (*os.File, error) {
	path = linkTarget(path)
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return nil, model.InFile(path, model.Error("this is not an ordinary file"))
	} else if err == nil && old.Mode()&0o222 == 0 {
		return nil, model.InFile(path, model.Error("this file is read-only"))
	}

	// The temporary name leaves the file's own out, which may be as long as a name can be.
	temporary := filepath.Join(filepath.Dir(path), ".doubloon-"+rand.Text())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_APPEND|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, Blame(path, err)
	}
	_ = tryLock(file) // a file system without locks still gets the file
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // and so does one without permissions
	}
	err = write(file)
	if err == nil && wait {
		err = flush(file)
	}
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		file.Close()
		os.Remove(temporary)
		return nil, Blame(path, err)
	}
	if wait {
		flushFolder(filepath.Dir(path))
	}
	return file, nil
}

// flush waits until a file is on the disk. Tests replace it, to see what a power cut would leave.
var flush = (*os.File).Sync

// flushFolder waits until the names in a folder are on the disk. Not every file system can be asked to.
func flushFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = flush(folder)
		folder.Close()
	}
}

// move renames a file, or copies it if its new place is on another file system.
func move(from, to string) error {
	err := os.Rename(from, to)
	if !errors.Is(err, syscall.EXDEV) {
		return err
	}
	info, err := os.Stat(from)
	if err == nil {
		err = Copy(from, to)
	}
	if err != nil {
		return err
	}
	_ = os.Chtimes(to, time.Time{}, info.ModTime()) // only the order of a list is at stake
	return os.Remove(from)
}

// Copy is [Replace] with the contents of another file.
func Copy(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return Blame(from, err)
	}
	defer source.Close()
	return Replace(to, func(file io.Writer) error {
		_, err := io.Copy(file, source)
		return err
	})
}

// linkTarget follows symbolic links to the file that they lead to, whether or not that exists.
func linkTarget(path string) string {
	const mostLinks = 40 // as many as the kernel follows
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}

// appendText adds to a file, and returns it still open. If a crash has left the file without
// the ending of its last entry, that comes first, so that the new text is not spoilt too.
// After a failure the file is as it was.
func appendText(path, ending string, text []byte) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND, 0)
	if err != nil {
		return nil, Blame(path, err)
	}
	size, _ := file.Seek(0, io.SeekEnd) // an error comes again in the write
	last := make([]byte, len(ending))
	if _, err := file.ReadAt(last, size-int64(len(last))); err == nil && string(last) != ending {
		text = append([]byte(ending), text...)
	}
	if _, err := file.Write(text); err != nil {
		_ = file.Truncate(size) // if this fails too, only the cut entry is lost
		file.Close()
		return nil, Blame(path, err)
	}
	return file, nil
}

// appendDurably adds lines to a file and waits for the disk.
func appendDurably(path string, lines []byte) error {
	file, err := appendText(path, "\n", lines)
	if err != nil {
		return err
	}
	defer file.Close()
	return Blame(path, flush(file))
}

// appendQuickly adds to a file that no move depends on, and so does not wait for the disk.
func appendQuickly(path, ending, text string) error {
	file, err := appendText(path, ending, []byte(text))
	if err == nil {
		file.Close()
	}
	return err
}

// Exists reports whether a name is taken, if only by a link that leads nowhere.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// CheckNew fails if a name is taken.
func CheckNew(path string) error {
	if Exists(path) {
		return model.InFile(path, model.Error("this file already exists, so it has been left alone"))
	}
	return nil
}

// ReplaceWith is [Replace] for contents that are already in memory. It makes the file's folder.
func ReplaceWith(path string, contents []byte) error {
	if err := MakeFolder(filepath.Dir(linkTarget(path))); err != nil {
		return err
	}
	return Replace(path, func(file io.Writer) error {
		_, err := file.Write(contents)
		return err
	})
}

// MakeFolder makes one of the program's own folders.
func MakeFolder(path string) error { return Blame(path, os.MkdirAll(path, 0o700)) }

// Unchanged reports whether two looks at a path found the same file, as it was.
func Unchanged(before, now fs.FileInfo) bool {
	return before != nil && os.SameFile(before, now) &&
		before.Size() == now.Size() && before.ModTime().Equal(now.ModTime())
}
