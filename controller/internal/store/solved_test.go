package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"doubloon/controller/internal/store"
	"doubloon/model"
)

var firstLevel = store.KeyOf("blox", "#####\n#@$.#\n#####")

// solvedFixture is a list of solved levels in a folder of its own.
type solvedFixture struct {
	*store.Solved
	path     string
	warnings []string
}

func solvedHolding(t *testing.T, contents string) *solvedFixture {
	t.Helper()
	f := &solvedFixture{}
	f.Solved = &store.Solved{
		Folder: t.TempDir(), Warn: func(warning model.Message) { f.warnings = append(f.warnings, warning.String()) },
	}
	f.path = filepath.Join(f.Folder, "solved.jsonl")
	if err := os.WriteFile(f.path, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
	return f
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	contents, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(contents)
}

func TestTheFirstFormatOfSolvedLevelsIsReadAndWritten(t *testing.T) {
	golden := textOf(t, "testdata/solved-1.jsonl")
	for _, saved := range []string{golden, "\ufeff" + strings.ReplaceAll(golden, "\n", " \r\n\r\n")} {
		f := solvedHolding(t, saved)
		if solved, err := f.All(); err != nil || len(solved) != 1 || !solved[firstLevel] || f.warnings != nil {
			t.Errorf("%q gives %v, %v, %v", saved, solved, err, f.warnings)
		}
	}
	f := solvedHolding(t, "")
	for range 2 {
		if err := f.Add(firstLevel); err != nil || textOf(t, f.path) != golden {
			t.Errorf("wrote %q, %v", textOf(t, f.path), err)
		}
	}
}

func TestADamagedListOfSolvedLevelsIsSetAside(t *testing.T) {
	golden := textOf(t, "testdata/solved-1.jsonl")
	damaged := golden + `{"game":"blox","layout_sha`
	f := solvedHolding(t, damaged)
	if solved, err := f.All(); err != nil || !solved[firstLevel] {
		t.Errorf("the whole line is lost: %v, %v", solved, err)
	}
	if len(f.warnings) != 1 || !strings.Contains(f.warnings[0], "line 3") {
		t.Errorf("warnings: %q", f.warnings)
	}
	if textOf(t, f.path+".damaged") != damaged || textOf(t, f.path) != golden {
		t.Error("want the damaged file beside a mended one")
	}
}

func TestANewerListOfSolvedLevelsIsLeftAlone(t *testing.T) {
	const newer = `{"by":"a later release","doubloon_solved":2}` + "\n[]\n"
	f := solvedHolding(t, newer)
	err := f.Add(firstLevel)
	if err == nil || !strings.Contains(err.Error(), "newer version") || textOf(t, f.path) != newer {
		t.Errorf("the error is %v, and the file %q", err, textOf(t, f.path))
	}
}

func TestLevelsSolvedAtOnceAreAllKept(t *testing.T) {
	const copies = 8
	f := solvedHolding(t, "")
	var all sync.WaitGroup
	for i := range copies {
		all.Go(func() {
			if err := f.Add(store.KeyOf("blox", model.Layout(fmt.Sprint(i)))); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if solved, err := f.All(); len(solved) != copies {
		t.Errorf("%d of %d are kept: %v", len(solved), copies, err)
	}
}

func FuzzSolved(f *testing.F) {
	f.Add(`{"doubloon_solved":1}` + "\n" + `{"game":"blox","layout_sha256":"` + firstLevel.Layout + `"}`)
	f.Add("null\n\x00\x00{")
	f.Fuzz(func(t *testing.T, contents string) {
		list := solvedHolding(t, contents)
		if err := list.Add(firstLevel); err != nil {
			if !strings.Contains(err.Error(), "needs a newer version") {
				t.Fatal(err)
			}
			return
		}
		if solved, err := list.All(); !solved[firstLevel] || len(list.warnings) > 1 {
			t.Errorf("after adding a level: %v, %v, %q", solved, err, list.warnings)
		}
	})
}
