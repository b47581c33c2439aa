package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/session"
	"doubloon/model/treasure"
)

// hunt is an autosaved game with one treasure, in the last cell.
type hunt struct {
	*session.Session
	testing.TB
	autosave *Autosave
	size     model.Size
	trouble  error
}

func newHunt(t testing.TB, folder Autosaves, number, side int) *hunt {
	layout := strings.Repeat("\n"+strings.Repeat(".", side), side)
	setup := model.Setup{
		Settings: model.Settings{"rows": side, "columns": side, "treasures": 1, "tries": side * side},
		Layout:   model.Layout(layout[1:len(layout)-1] + "*"),
	}
	id := session.ID(fmt.Sprintf("%016x", number))
	game, err := session.New(treasure.Rules(), setup, session.Origin{ID: id, Deal: id}, time.Now)
	must(t, err)
	h := &hunt{
		Session: game, TB: t, autosave: folder.Begin(game.Origin().ID), size: model.Size{Rows: side, Columns: side},
	}
	t.Cleanup(h.autosave.Close)
	return h
}

func (h *hunt) record(update session.Update) { h.trouble = h.autosave.Record(h.Session, update) }

func (h *hunt) autosaved() *hunt {
	h.Observe(h.record)
	return h
}

func (h *hunt) dig(cells ...int) *hunt {
	for _, cell := range cells {
		_, err := h.Play(model.Verb("dig").At(h.size.Position(cell)))
		must(h, err)
	}
	return h
}

func newFolder(t testing.TB) Autosaves {
	return Autosaves{
		Folder: t.TempDir(), Shelves: t.TempDir(),
		Games: func(model.GameID) (model.Rules, bool) { return treasure.Rules(), true },
	}
}

func listing(folder Autosaves) (games string) {
	for _, entry := range folder.All() {
		games += strings.TrimLeft(string(entry.ID), "0") + ":" + string(entry.State) + " "
	}
	return strings.TrimSpace(games)
}

func TestAnAutosaveFollowsItsGame(t *testing.T) {
	folder := newFolder(t)
	h := newHunt(t, folder, 1, 2).autosaved()
	for _, c := range []struct {
		act  func()
		want string
	}{
		{func() { h.Assist() }, ""},
		{func() { h.dig(0) }, "1:playing"},
		{func() { h.dig(3) }, "1:won"},
		{func() { must(t, h.Undo(1)) }, "1:playing"},
		{func() { must(t, os.RemoveAll(folder.All()[0].Path)); h.dig(1) }, "1:playing"},
		{func() { must(t, os.RemoveAll(folder.Folder)); h.dig(3) }, "1:won"},
	} {
		if c.act(); listing(folder) != c.want || h.trouble != nil {
			t.Fatalf("the folder holds %q, %v; want %q", listing(folder), h.trouble, c.want)
		}
	}
}

func TestAMoveIsAppended(t *testing.T) {
	folder := newFolder(t)
	h := newHunt(t, folder, 1, 2).autosaved().dig(0)
	path := folder.All()[0].Path
	before, err := os.Stat(path)
	must(t, err)
	h.dig(1)
	if after, err := os.Stat(path); err != nil || !os.SameFile(before, after) ||
		!strings.Contains(contents(t, path), "dig 1 2 @") {
		t.Errorf("the file was not appended to: %v", err)
	}
}

func TestAGameWhoseEndWasNotWrittenStaysUnfinished(t *testing.T) {
	folder := newFolder(t)
	h := newHunt(t, folder, 1, 2).autosaved().dig(0)
	path := folder.All()[0].Path
	h.autosave.save.Close()
	must(t, os.Chmod(path, 0o444))
	if h.dig(3); h.trouble == nil || listing(folder) != "1:playing" {
		t.Errorf("the folder holds %q, %v", listing(folder), h.trouble)
	}
}

func TestTheGameLastPlayedIsNewest(t *testing.T) {
	folder := newFolder(t)
	first := newHunt(t, folder, 1, 2).autosaved().dig(0)
	newHunt(t, folder, 2, 2).autosaved().dig(0)
	if got := listing(folder); got != "2:playing 1:playing" {
		t.Errorf("in quick succession, the order is %s", got)
	}
	must(t, os.Chtimes(folder.All()[0].Path, time.Time{}, time.Now().AddDate(1, 0, 0)))
	newHunt(t, folder, 3, 2).autosaved().dig(0)
	first.record(first.Current())
	if got := listing(folder); got != "1:playing 3:playing 2:playing" {
		t.Errorf("with the clock set back, the order is %s", got)
	}
}

func TestOnlyOneCopyHoldsAnAutosave(t *testing.T) {
	folder := newFolder(t)
	h := newHunt(t, folder, 1, 2).autosaved().dig(0)
	if _, ok := folder.Claim(folder.All()[0]); ok {
		t.Fatal("an autosave in use was claimed")
	}
	h.autosave.Close()
	claimed, ok := folder.Claim(folder.All()[0])
	if !ok {
		t.Fatal("a free autosave was not claimed")
	}
	claimed.Close()
}

func TestOnlyTheOldestSpareGamesAreTidiedAway(t *testing.T) {
	withoutFlushing(t)
	folder := newFolder(t)
	newHunt(t, folder, 1, 2).autosaved().dig(0).autosave.Close()
	newHunt(t, folder, 2, 2).autosaved().dig(3).autosave.Close()
	inPlay := newHunt(t, folder, 3, 2).autosaved().dig(0)
	giveUp := func(summary *Summary) { summary.Dormant, summary.Spare = true, true }
	must(t, folder.Amend(inPlay.Origin().ID, giveUp))
	for number := range LatestKept + SpareKept + 5 {
		h := newHunt(t, folder, 4+number, 2).autosaved().dig(0)
		h.autosave.Close()
		must(t, folder.Amend(h.Origin().ID, giveUp))
		folder.Tidy()
	}
	if got := listing(folder); !strings.HasSuffix(got, " a:playing 9:playing 3:playing 2:won 1:playing") {
		t.Errorf("the oldest games are %s", got[len(got)-80:])
	}
	if latest := folder.Latest(); len(latest) != LatestKept+2 {
		t.Errorf("%d games are among the latest", len(latest))
	}
}

// withoutFlushing spares a test of many files the wait for the disk.
func withoutFlushing(t testing.TB) { onFlush(t, func(*os.File) {}) }

func onFlush(t testing.TB, flushed func(*os.File)) {
	before := flush
	t.Cleanup(func() { flush = before })
	flush = func(file *os.File) error {
		flushed(file)
		return nil
	}
}

func TestEveryMoveIsFlushedAndSoIsTheFolder(t *testing.T) {
	var onDisk atomic.Int64
	var folderFlushes atomic.Int32
	onFlush(t, func(file *os.File) {
		info, _ := file.Stat()
		time.Sleep(time.Millisecond) // so that moves come during a flush
		if info.IsDir() {
			folderFlushes.Add(1)
		} else {
			onDisk.Store(info.Size())
		}
	})
	folder := newFolder(t)
	h := newHunt(t, folder, 1, 4).autosaved().dig(0, 1, 2, 3, 4, 5)
	h.autosave.Close()
	if size := folder.All()[0].size; onDisk.Load() != size || folderFlushes.Swap(0) == 0 {
		t.Errorf("%d of %d bytes are flushed, or the folder is not", onDisk.Load(), size)
	}
	if must(t, ReplaceWith(filepath.Join(folder.Folder, "file"), nil)); folderFlushes.Load() != 1 {
		t.Error("a file that is replaced leaves its folder unflushed")
	}
}

func TestMovesThatAnotherMachineAddedAreSetAside(t *testing.T) {
	folder := newFolder(t)
	h := newHunt(t, folder, 1, 3).autosaved().dig(0)
	must(t, appendQuickly(folder.All()[0].Path, "\n", "dig 2 1 @1.000s\ndig 2 2 @2.000s\n"))
	h.dig(1)
	var moves []int
	for _, entry := range folder.All() {
		outline, err := ReadOutline(entry.Path, folder.Games)
		must(t, err)
		moves = append(moves, outline.History.Len())
	}
	if !slices.Equal(moves, []int{2, 3}) || h.trouble != nil {
		t.Errorf("the games have %v moves, %v", moves, h.trouble)
	}
}

func TestAGameThatEndedOnAnotherMachineIsNotContinued(t *testing.T) {
	here, there := newFolder(t), newFolder(t)
	newHunt(t, here, 1, 2).autosaved().dig(0).autosave.Close()
	newHunt(t, there, 1, 2).autosaved().dig(0, 3).autosave.Close()
	ended := there.All()[0]
	must(t, Copy(ended.Path, ended.in(here.Folder).Path))
	if unfinished := here.Unfinished(); len(unfinished) > 0 {
		t.Errorf("%v goes on", unfinished)
	}
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkAutosavedMove digs on a board of 1000×1000 after so many earlier
// moves. Run it with -benchtime 1000x, to keep the log near that length.
func BenchmarkAutosavedMove(b *testing.B) {
	for _, made := range []int{100, 100_000} {
		b.Run(fmt.Sprint("after ", made), func(b *testing.B) {
			folder := newFolder(b)
			h := newHunt(b, folder, 1, 1000)
			for cell := range made {
				h.dig(cell)
			}
			h.autosaved().dig(made)
			began := processorTime(b)
			for next := made + 1; b.Loop(); next++ {
				h.dig(next)
			}
			b.ReportMetric(float64(processorTime(b)-began)/float64(b.N), "cpu-ns/op")
			must(b, h.trouble)
		})
	}
}
