package library

import (
	"os"
	"path/filepath"
	"testing"

	"doubloon/controller/internal/controllertest"
	"doubloon/controller/internal/games"
)

// The second level has no goal, so it cannot be played.
const threeLevels = "#####\n#@$.#\n#####\n\n#####\n#@$ #\n#####\n\n######\n#@ $.#\n######\n"

// withThreeLevels returns a request that opens a file of three levels on one of them, or on the first unsolved for 0.
func withThreeLevels(t *testing.T) (b *controllertest.Base, levels *Levels, open func(number int) error) {
	t.Helper()
	b, library := newLibrary(t)
	b.Deal(games.All()[0], nil)
	path := filepath.Join(t.TempDir(), "three.xsb")
	if err := os.WriteFile(path, []byte(threeLevels), 0o600); err != nil {
		t.Fatal(err)
	}
	document, err := b.Opener.Open(t.Context(), path, nil)
	if err != nil {
		t.Fatal(err)
	}
	return b, library.Levels, func(number int) error {
		return b.Do(func(done func(error)) { library.play(inFile(document, path), choice{number: number}, done) })
	}
}

func TestNextAndPreviousSkipALevelThatCannotBePlayed(t *testing.T) {
	b, levels, open := withThreeLevels(t)
	if err := open(1); err != nil {
		t.Fatal(err)
	}
	err := b.Do(func(done func(error)) { levels.Next("", done) })
	if err != nil || b.Sessions.Current().Origin().Level != 3 {
		t.Errorf("next leads to level %d (%v), want 3", b.Sessions.Current().Origin().Level, err)
	}
	if b.Do(func(done func(error)) { levels.Next("", done) }) == nil {
		t.Error("there is a level after the last")
	}
	err = b.Do(func(done func(error)) { levels.Previous("", done) })
	if err != nil || b.Sessions.Current().Origin().Level != 1 {
		t.Errorf("previous leads to level %d (%v), want 1", b.Sessions.Current().Origin().Level, err)
	}
}

func TestACollectionOpensOnItsFirstUnsolvedLevelAndListsItsProgress(t *testing.T) {
	b, levels, open := withThreeLevels(t)
	for _, want := range []int{1, 3} {
		if err := open(0); err != nil || b.Sessions.Current().Origin().Level != want {
			t.Fatalf("it opens on level %d (%v), want %d", b.Sessions.Current().Origin().Level, err, want)
		}
		b.Play("right")
	}
	listed := levels.Opened("blox")
	if len(listed) != 1 || listed[0].Title != "three" || listed[0].Solved != 1 || listed[0].Count != 3 {
		t.Errorf("the catalogue lists %+v", listed)
	}
}
