package store

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"doubloon/model/session"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t testing.TB, path string) string {
	t.Helper()
	file, err := os.ReadFile(path)
	must(t, err)
	return string(file)
}

func TestAFailedReplaceLeavesOnlyTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	must(t, ReplaceWith(path, []byte("old")))
	err := Replace(path, func(file io.Writer) error {
		_, err := io.WriteString(file, "half")
		must(t, err)
		return &os.PathError{Op: "write", Path: "temporary", Err: syscall.ENOSPC}
	})
	files, _ := os.ReadDir(filepath.Dir(path))
	if err == nil || err.Error() != path+": the disk is full" || contents(t, path) != "old" || len(files) != 1 {
		t.Errorf("%v leaves %v", err, files)
	}
}

func TestReplaceKeepsLinksAndPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("file", []byte("old"), 0o600))
	must(t, os.Symlink("file", "link"))
	must(t, ReplaceWith("link", []byte("new")))
	if info, err := os.Stat("file"); err != nil || info.Mode() != 0o600 || contents(t, "file") != "new" {
		t.Errorf("the file holds %q, %v", contents(t, "file"), err)
	}
}

func TestReplaceSparesWhatIsNotToBeWritten(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("read-only", nil, 0o444))
	must(t, os.Mkdir("folder", 0o700))
	must(t, syscall.Mkfifo("pipe", 0o600))
	for _, name := range []string{"read-only", "folder", "pipe"} {
		if ReplaceWith(name, []byte("new")) == nil {
			t.Errorf("%s was replaced", name)
		}
	}
}

func TestALinkWhoseTargetIsMissingStaysALink(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("config", 0o700))
	must(t, os.Symlink("../dotfiles/mine.toml", "config/link"))
	must(t, ReplaceWith("config/link", []byte("new")))
	if _, err := os.Readlink("config/link"); err != nil || contents(t, "dotfiles/mine.toml") != "new" {
		t.Errorf("the link is gone: %v", err)
	}
}

func TestTheLongestNameCanBeWrittenAndOverwritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), strings.Repeat("é", 125)+".hunt")
	must(t, ReplaceWith(path, []byte("first")))
	notice, err := Overwrite(path, []byte("second"))
	must(t, err)
	aside := Beside(path, "old", ".hunt", 1)
	if contents(t, aside) != "first" || !strings.Contains(notice.String(), aside) {
		t.Errorf("the notice is %q", notice)
	}
	if notice, err = Overwrite(path, []byte("second, and more")); err != nil || !notice.IsZero() {
		t.Errorf("a file that only grows gives %q, %v", notice, err)
	}
}

// NFS locks only a file that is open for writing, and SMB takes writes only through the descriptor that locked.
func TestLocksAreHeldByDescriptorsThatWrite(t *testing.T) {
	folder := t.TempDir()
	file, err := replace(filepath.Join(folder, "save"), true, func(out io.Writer) error {
		other, err := os.OpenFile(out.(*os.File).Name(), os.O_WRONLY, 0)
		must(t, err)
		defer other.Close()
		if tryLock(out.(*os.File)) != nil || tryLock(other) == nil {
			t.Error("the descriptor that writes does not hold the lock")
		}
		return nil
	})
	must(t, err)
	file.Close()

	unlock, err := Lock(folder)
	must(t, err)
	defer unlock()
	descriptors, _ := filepath.Glob("/proc/self/fd/*")
	at := slices.IndexFunc(descriptors, func(link string) bool {
		target, _ := os.Readlink(link)
		return target == filepath.Join(folder, ".lock")
	})
	if at < 0 {
		t.Fatal("no lock file is open")
	}
	if link, err := os.Lstat(descriptors[at]); err != nil || link.Mode()&0o200 == 0 {
		t.Errorf("the lock is not open for writing: %v", err)
	}
}

func TestATornLastEntryCostsOnlyItself(t *testing.T) {
	seen := Seen{Folder: t.TempDir()}
	first, second := SecretOf("deal", "1"), SecretOf("deal", "2")
	must(t, seen.Note("00000000000000aa", first, first))
	must(t, os.Truncate(seen.path(), seen.End()-7))
	must(t, seen.Note("00000000000000bb", second))
	if got := seen.Latest(0, first, second); !slices.Equal(got, []session.ID{"00000000000000aa", "00000000000000bb"}) {
		t.Errorf("seen by %v", got)
	}

	stories := Transcripts{Folder: t.TempDir()}
	must(t, stories.Write("1", []string{"Gulls.", "Tar and salt."}, 2))
	must(t, os.Truncate(transcriptPath(stories.Folder, "1"), int64(len(transcriptHeader+"Gulls.\n\nTar"))))
	must(t, stories.Write("1", []string{"Gulls.", "Rain."}, 1))
	if got := stories.Read("1"); got[0] != "Gulls." || got[len(got)-1] != "Rain." {
		t.Errorf("the transcript is %q", got)
	}
}
