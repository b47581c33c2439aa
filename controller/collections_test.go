package controller

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doubloon/view"
)

// corridors is a collection of levels that differ in their length.
func corridors(title, author string, shortest, count int) string {
	text := fmt.Sprintf("Collection: %s\nAuthor: %s\n\n", title, author)
	for length := shortest; length < shortest+count; length++ {
		text += fmt.Sprintf("Lane %d\n%d#|#@$.%d-#|%[2]d#\n\n", length, length+5, length)
	}
	return text
}

func (s *run) writeBelow(folder, name, text string) string {
	path := filepath.Join(folder, name)
	s.must(os.MkdirAll(filepath.Dir(path), 0o700))
	s.must(os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (s *run) zipped(namesAndTexts ...string) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for pair := range slices.Chunk(namesAndTexts, 2) {
		member, err := archive.Create(pair[0])
		s.must(err)
		_, err = member.Write([]byte(pair[1]))
		s.must(err)
	}
	s.must(archive.Close())
	return file.String()
}

func (s *run) importing(paths ...string) string {
	s.Import(paths...)
	s.Settle()
	s.must(s.screen.LastReply().Err)
	return s.screen.LastReply().Say[0].String()
}

func (s *run) search(query string, order view.Order) (captions []string) {
	for _, match := range s.Levels.Opened("blox").Search(query, order) {
		if match.Number > 0 {
			captions = append(captions, match.Caption().String())
		} else {
			captions = append(captions, match.Title)
		}
	}
	return captions
}

func TestTheLibraryTakesFilesFoldersAndArchives(t *testing.T) {
	s, folder := launch(t, t.TempDir()), t.TempDir()
	s.writeBelow(folder, "sets/Bay.SOK", corridors("bay", "Zoe", 1, 2))
	s.writeBelow(folder, "sets/README.txt", "Have fun.\n")
	s.writeBelow(folder, "sets/more/cove.txt", corridors("Cove", "Ann", 3, 4))
	archive := s.writeBelow(folder, "all.zip", s.zipped(
		"../../dock.xsb", corridors("Dock", "Bo", 7, 3), "notes.txt", "Nothing here.",
		"__MACOSX/._dock.xsb", "\x00", "photo.png", "\x00"))
	single := s.writeBelow(folder, "ark.sok", corridors("Ark", "", 10, 1))
	if got := s.importing(filepath.Join(folder, "sets"), archive, single); got != "Imported 4 files." {
		t.Errorf("the import says %q", got)
	}
	if got := s.importing(folder); got != "Imported 0 files. 4 files were there already." {
		t.Errorf("importing again says %q", got)
	}
	s.must(os.Remove(archive))
	s.enterLines("load "+single, "right")
	for order, want := range map[view.Order]string{
		view.ByTitle: "Ark bay Cove Dock", view.ByAuthor: "Cove Dock bay Ark", view.BySize: "Cove Dock bay Ark",
		view.ByProgress: "Ark bay Cove Dock", view.ByLastPlayed: "Ark Cove Dock bay",
	} {
		if got := strings.Join(s.search("", order), " "); got != want {
			t.Errorf("by %s: got %q, want %q", order, got, want)
		}
	}
	for query, want := range map[string][]string{
		"ANN": {"Cove"}, "lane 8": {"Lane 8, Dock, level 2"}, "zoe lane": {
			"Lane 1, bay, level 1", "Lane 2, bay, level 2",
		}, "reef": nil,
	} {
		if got := s.search(query, view.ByTitle); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", query, got, want)
		}
	}

	found := s.Levels.Opened("blox").Search("lane 8", view.ByTitle)[0]
	s.OpenLevel(found.Path, found.Number)
	if s.Settle(); s.screen.Level.Title != "Lane 8" || s.screen.Level.Count != 3 {
		t.Errorf("a level from the archive opens as %+v", s.screen.Level)
	}
	s.enterLines("library cove")
	if !strings.Contains(s.screen.LastReply().Say[0].String(), "Cove, by Ann, 0 of 4 levels solved") {
		t.Errorf("the terminal's search gives %v", s.screen.LastReply().Say)
	}
}

func TestABadArchiveIsRefusedAndNothingIsUnpacked(t *testing.T) {
	s, folder := launch(t, t.TempDir()), t.TempDir()
	good, blank := corridors("Bay", "", 1, 1), strings.Repeat("\n", 13<<20)
	for want, contents := range map[string]string{
		"at most 64 MiB": s.zipped("bay.sok", good, "1.sok",
			blank, "2.sok", blank, "3.sok", blank, "4.sok", blank, "5.sok", blank),
		"at most 16 MiB": s.zipped("1.sok", good+blank+blank),
		"no .zip file":   good,
	} {
		if got := s.importing(s.writeBelow(folder, "bad.zip", contents)); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if listed := s.search("", view.ByTitle); len(listed) > 0 {
		t.Errorf("the library has %q", listed)
	}
}

func TestTheLibraryKnowsAFileThatHasMoved(t *testing.T) {
	home, folder, text := t.TempDir(), t.TempDir(), corridors("Bay", "", 1, 3)
	s := launch(t, home)
	first := s.writeBelow(folder, "new/bay.sok", text)
	s.enterLines("load "+first, "right", "next", "right")
	s.close()

	nearby := s.writeBelow(folder, "kept/renamed.sok", text)
	s.writeBelow(folder, "kept/other.sok", corridors("Bay", "", 2, 3)) // of the same size
	s.must(os.Remove(first))
	s = launch(t, home)
	s.enterLines("recent 1", "next")
	listed := s.Levels.Opened("blox")
	if len(listed) != 1 || listed[0].Path != nearby || s.screen.Level.Title != "Lane 3" {
		t.Fatalf("the library is %+v, and the level %+v", listed, s.screen.Level)
	}

	far := s.writeBelow(t.TempDir(), "a/b/bay.xsb", "\n"+text)
	s.must(os.Remove(nearby))
	if listed := s.Levels.Opened("blox"); !listed[0].Missing {
		t.Errorf("the library is %+v", listed)
	}
	s.importing(far)
	s.enterLines("previous")
	listed = s.Levels.Opened("blox")
	if len(listed) != 1 || listed[0].Path != far || listed[0].Solved != 2 || s.Current().Origin().File != far {
		t.Errorf("the library is %+v, and the game is in %s", listed, s.Current().Origin().File)
	}
}
