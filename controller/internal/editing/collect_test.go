package editing

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doubloon/controller/internal/controllertest"
	"doubloon/model"
	"doubloon/model/blox"
	"doubloon/model/treasure"
)

var signed = model.About{Title: "Café: #1", Author: "Ann"}

func drawn(tb testing.TB, rules model.Rules, moves ...model.Move) (*controllertest.Base, *Editors) {
	tb.Helper()
	b := controllertest.NewBase(tb)
	editors := New(b.Sessions, b.Opener)
	b.Deal(rules, nil)
	if err := editors.Edit("new"); err != nil {
		tb.Fatal(err)
	}
	b.Play(moves...)
	return b, editors
}

func drawnIsland(t *testing.T) (*controllertest.Base, *Editors) {
	return drawn(t, treasure.Rules(), "treasure 7 7", "line 7 7", "palms 7 6", signed.Move())
}

func drawnRoom(t *testing.T) (*controllertest.Base, *Editors) {
	return drawn(t, blox.Rules(), "block 7 8", "goal 7 9", signed.Move())
}

func fileWith(t *testing.T, name, contents string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestALevelIsAddedBelowAllThatAFileHolds(t *testing.T) {
	for _, c := range []struct {
		name, contents string
		levels         int
	}{
		{"empty.hunt", "", 1},
		{"begun.hunt", "Title: Mine\n; to do\n", 1},
		{"odd.HUNT", "; keep me\nIsland: Bad\n*x.\n...\n\nChapter: Two\nIsland: Good\n*.\n..\nClues:\n.w\n..", 3},
		{"windows.hunt", "\xef\xbb\xbfIsland: A\r\n*.\r\n..\r\n", 2},
		{"latin.hunt", "Island: Caf\xe9\n*.\n..\n", 2},
		{"wide.hunt", "\xff\xfe*\x00.\x00\n\x00.\x00.\x00\n\x00", 2},
		{"empty.sok", "", 1},
		{"notes.sok", "Mine\n\n:: remark\n\nOne\n\n#####\n#@$.#\n#####\nAuthor: Bo\n\nSolution\nR\n\nBad\n\n####\n#@$#\n####\n\nA last word", 3},
		{"plain.xsb", "#####\r\n#@$.#\r\n#####", 2},
	} {
		draw := drawnRoom
		if strings.EqualFold(filepath.Ext(c.name), ".hunt") {
			draw = drawnIsland
		}
		b, editors := draw(t)
		path := fileWith(t, c.name, c.contents)
		for _, want := range []string{"Saved as level", "already holds this"} {
			reply := ask(b, editors.CollectInto, path)
			if reply.Err != nil || !strings.Contains(reply.Say[0].String(), want) {
				t.Fatalf("%s: got %v, %v; want %q", c.name, reply.Say, reply.Err, want)
			}
		}
		written, _ := os.ReadFile(path)
		document, err := b.Opener.Open(t.Context(), path, nil)
		levels := document.Collection.Levels
		if err != nil || !bytes.HasPrefix(written, []byte(c.contents)) || len(levels) != c.levels {
			t.Fatalf("%s has %d levels (%v):\n%s", c.name, len(levels), err, written)
		}
		last := levels[c.levels-1]
		if !last.About().Equal(signed) || last.Setup.Layout != editors.editor().Level().Setup.Layout {
			t.Errorf("%s ends in %+v", c.name, last)
		}
	}
}

func TestABareNameIsANewCollectionAndLostRulesAreNamed(t *testing.T) {
	b, editors := drawnRoom(t)
	reply := ask(b, editors.CollectInto, "mine")
	if path := filepath.Join(b.Home.Data, "mine.xsb"); reply.Err != nil || editors.CollectionPath() != path {
		t.Fatalf("got %v, and the path %q", reply.Err, editors.CollectionPath())
	}
	if said := model.Join(" ", reply.Say...).String(); !strings.HasSuffix(said, "rules sokoban") {
		t.Errorf("the reply is %q", said)
	}
}

func TestAFileThatCannotTakeTheLevelIsLeftAlone(t *testing.T) {
	for _, c := range []struct{ name, contents, want string }{
		{"mine.sok", "#####\n#@$.#\n#####\n", "must end in .hunt"},
		{"binary.hunt", "\x00\x01\x02", "not a text file"},
		{"damaged.hunt", "Island: \xc3\xa9 \xff\n*.\n..\n", "bytes that are no text"},
		{"full.hunt", strings.Repeat("Island: A\n*.\n..\n\n", 1000), "at most 1000 islands"},
		{"save.hunt", "doubloon save 1\n", "left alone"},
	} {
		b, editors := drawnIsland(t)
		path := fileWith(t, c.name, c.contents)
		err := ask(b, editors.CollectInto, path).Err
		now, _ := os.ReadFile(path)
		if err == nil || !strings.Contains(err.Error(), c.want) || string(now) != c.contents {
			t.Errorf("%s: got %v, want %q and no change", c.name, err, c.want)
		}
	}
	b, editors := drawn(t, treasure.Rules())
	if err := ask(b, editors.CollectInto, "mine").Err; err == nil || !strings.Contains(err.Error(), "no treasure") {
		t.Errorf("an island without a treasure gives %v", err)
	}
}
