package importing

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/games"
	"doubloon/controller/internal/store"
	"doubloon/internal/dev/fakereplay"
	"doubloon/model"
)

func putFile(t testing.TB, path string, contents []byte) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, contents, 0o600)); err != nil {
		t.Fatal(err)
	}
}

func importInto(folder string) (*Import, *store.Home) {
	opener := files.Opener{Games: games.All(), Now: time.Now}
	home := store.OpenHome(store.Folders{Data: folder, State: folder},
		store.ReadWrite, opener.Find, nil, func(model.Message) {})
	return New(home, opener), home
}

// slowerBy is the sample with a later last click, and an earlier date.
func slowerBy(steps int) fakereplay.Game {
	game := fakereplay.Sample()
	game.Events[len(game.Events)-1].Milliseconds += 10 * steps
	game.When = game.When.AddDate(0, 0, -steps)
	return game
}

func TestAFolderOfReplaysIsImportedOnceAndPastItsBadFiles(t *testing.T) {
	folder, data := t.TempDir(), t.TempDir()
	helped := slowerBy(2)
	helped.Mode = 1
	for name, contents := range map[string][]byte{
		"a.AVF": slowerBy(0).AVF(), "copy.rmv": slowerBy(0).RMV(2),
		"below/b.evf": slowerBy(1).EVF(4), "helped.rmv": helped.RMV(1),
		"cut.avf": slowerBy(3).AVF()[:90], "clone.mvf": {1}, "notes.pdf": {1},
	} {
		putFile(t, filepath.Join(folder, name), contents)
	}
	for _, want := range []Tally{{New: 3, Known: 1, Failed: 2}, {Known: 4, Failed: 2}} {
		run, home := importInto(data)
		var causes string
		tally, err := run.Run(t.Context(), []string{folder}, nil, func(o Outcome) { causes += fmt.Sprintln(o.Err) })
		if err != nil || tally != want || !strings.Contains(causes, "cut.avf: the replay is cut short") {
			t.Errorf("the import gives %+v and %v, with\n%s", tally, err, causes)
		}
		all, _ := home.Scores.All()
		var got string
		for _, score := range all {
			got += fmt.Sprintln(score.When.Format(time.DateOnly),
				score.Source, score.Figures["time"], score.Won, score.By)
		}
		if got != "2024-03-07 Viennasweeper 6020 true help\n2024-03-08 Metasweeper 6010 true \n2024-03-09 Arbiter 6000 true \n" {
			t.Errorf("the scores are\n%s", got)
		}
	}
}

func TestAnUndatedReplayInAnArchiveGetsTheDateOfItsFile(t *testing.T) {
	game := fakereplay.Sample()
	played := game.When
	game.When = time.Unix(0, 0)
	var contents bytes.Buffer
	archive := zip.NewWriter(&contents)
	member, _ := archive.CreateHeader(&zip.FileHeader{Name: "a.rmv", Modified: played})
	fmt.Fprintf(member, "%s", game.RMV(2))
	archive.Close()
	path := filepath.Join(t.TempDir(), "a.zip")
	putFile(t, path, contents.Bytes())
	run, home := importInto(t.TempDir())
	_, err := run.Run(t.Context(), []string{path}, nil, func(Outcome) {})
	if all, _ := home.Scores.All(); len(all) != 1 || !all[0].When.Equal(played) {
		t.Errorf("the scores are %+v, after %v", all, err)
	}
}

func TestACancelledImportOfReplaysIsCompletedByTheNext(t *testing.T) {
	const count = 2*batchSize + 20
	folder, data := t.TempDir(), t.TempDir()
	for i := range count {
		putFile(t, filepath.Join(folder, fmt.Sprint(i, ".evf")), slowerBy(i).EVF(3))
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	run, _ := importInto(data)
	_, err := run.Run(ctx, []string{folder}, func(status model.Message) {
		if status.String() == fmt.Sprintf("Importing file %d of %d…", count-10, count) {
			cancel()
		}
	}, func(Outcome) {})
	run, home := importInto(data)
	tally, _ := run.Run(t.Context(), []string{folder}, nil, func(Outcome) {})
	all, _ := home.Scores.All()
	if !errors.Is(err, context.Canceled) || tally != (Tally{New: 20, Known: 2 * batchSize}) || len(all) != count {
		t.Errorf("after %v, the next import gives %+v and %d scores", err, tally, len(all))
	}
}

// BenchmarkImportReplays imports 10,000 copies of a real Expert game, each with another last time.
// It reports the live heap after a tenth of them and at the end.
func BenchmarkImportReplays(b *testing.B) {
	const count, path = 10_000, "../../../../shared/data/replays/16.evf"
	file, err := os.ReadFile(path)
	if err != nil {
		b.Skip("the real replay is not at", path)
	}
	const lastTime = 3 + 2 + 2 + 1 + 32 // before the end: the time, x, y, a zero and the checksum
	folder, at := b.TempDir(), len(file)-lastTime
	for i := range count {
		file[at], file[at+1], file[at+2] = 2, byte(i>>8), byte(i)
		putFile(b, filepath.Join(folder, fmt.Sprint(i, ".evf")), file)
	}
	for b.Loop() {
		run, _ := importInto(b.TempDir())
		done := 0
		tally, err := run.Run(b.Context(), []string{folder}, nil, func(Outcome) {
			if done++; done == count/10 || done == count {
				var memory runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(memory.HeapAlloc)/1e6, fmt.Sprintf("MB-after-%d", done))
			}
		})
		if err != nil || tally.New != count {
			b.Fatal(tally, err)
		}
	}
}

// An archive writes only below unpacked/, and importing it again adds nothing.
func FuzzArchive(f *testing.F) {
	var seed bytes.Buffer
	archive := zip.NewWriter(&seed)
	for _, file := range [][2]string{{"a/../b.sok", "5#|#@$.#|5#"}, {"c.txt", "Hello"}, {"d.hunt", "o*\n.."}} {
		member, _ := archive.CreateRaw(&zip.FileHeader{ // without a checksum, a changed file is still read
			Name: file[0], CompressedSize64: uint64(len(file[1])), UncompressedSize64: uint64(len(file[1])),
		})
		fmt.Fprint(member, file[1])
	}
	archive.Close()
	f.Add(seed.Bytes())
	f.Fuzz(func(t *testing.T, contents []byte) {
		path, data := filepath.Join(t.TempDir(), "a.zip"), t.TempDir()
		putFile(t, path, contents)
		run, home := importInto(data)
		first, err := run.Run(t.Context(), []string{path}, nil, func(Outcome) {})
		if err != nil || bytes.Equal(contents, seed.Bytes()) && first.New != 2 {
			t.Fatalf("the import gives %+v, %v", first, err)
		}
		for _, entry := range home.Collections.All() {
			if !store.IsTakenIn(data, entry.Path) || entry.IsMissing() {
				t.Errorf("a collection is listed at %q", entry.Path)
			}
		}
		run, _ = importInto(data)
		if again, err := run.Run(t.Context(), []string{path}, nil, func(Outcome) {}); again.New > 0 || err != nil {
			t.Errorf("the second import gives %+v, %v", again, err)
		}
	})
}
