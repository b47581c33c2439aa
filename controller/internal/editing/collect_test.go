package editing

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doubloon/controller/internal/controllertest"
	"doubloon/model"
	"doubloon/model/blox"
	"doubloon/model/session"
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

func TestABareNameIsANewCollection(t *testing.T) {
	b, editors := drawnRoom(t)
	reply := ask(b, editors.CollectInto, "mine")
	if path := filepath.Join(b.Home.Data, "mine.xsb"); reply.Err != nil || editors.CollectionPath() != path {
		t.Fatalf("got %v, and the path %q", reply.Err, editors.CollectionPath())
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

func TestALevelTakesThePlaceOfItsEarlierVersionWhichIsKept(t *testing.T) {
	const room = "#####\n#@$.#\n#####\n"
	for _, c := range []struct {
		name, above, earlier, below string
		draw                        func(*testing.T) (*controllertest.Base, *Editors)
		change                      model.Move
	}{
		{
			"mine.hunt", "Title: Mine\n\nIsland: A\n*.\n..\n\nChapter: Two\n; about it\n",
			"Island: Café: #1\nAuthor: Ann\nTries: 3\n; why\n.*\n..\n", "\n; next\nIsland: C\n**\n..\n",
			drawnIsland, "treasure 6 6",
		},
		{
			"mine.sok", "Mine\n\nOne\n\n" + room + "\n",
			"Café: #1\n\n" + room + "Author: Ann\n\nSolution\nR\n", "\nThree\n\n" + room, drawnRoom, "wall 6 6",
		},
	} {
		b, editors := c.draw(t)
		path := fileWith(t, c.name, c.above+c.earlier+c.below)
		for round := range 2 {
			reply := ask(b, editors.CollectInto, path)
			said := model.Join(" ", reply.Say...).String()
			if reply.Err != nil || !strings.Contains(said, "as level 2 of") || !strings.Contains(said, "mine-old.") {
				t.Fatalf("%s: got %q, %v", c.name, said, reply.Err)
			}
			written, _ := os.ReadFile(path)
			levels := levelsIn(t, b, path)
			if !strings.HasPrefix(string(written), c.above) || !strings.HasSuffix(string(written), c.below) ||
				len(levels) != 3 || levels[1].Setup.Layout != editors.editor().Level().Setup.Layout {
				t.Fatalf("%s holds:\n%s", c.name, written)
			}
			oldPath := strings.Replace(path, "mine.", "mine-old.", 1)
			old, _ := os.ReadFile(oldPath)
			if !strings.HasPrefix(string(old), c.earlier) || len(levelsIn(t, b, oldPath)) != round+1 {
				t.Fatalf("the earlier versions are:\n%s", old)
			}
			b.Play(c.change)
		}
	}
}

func levelsIn(t *testing.T, b *controllertest.Base, path string) []model.Level {
	t.Helper()
	document, err := b.Opener.Open(t.Context(), path, nil)
	if err != nil {
		t.Fatal(err)
	}
	return document.Collection.Levels
}

func TestOnlyOneLevelOfTheSameTitleAndAuthorIsAnEarlierVersion(t *testing.T) {
	const land = "*.\n..\n\n"
	for contents, about := range map[string]model.About{
		"Island: Cove\nAuthor: Bo\n" + land:                {Title: "Cove", Author: "Ann"},
		"Island: Cove\n" + land + "Island: Cove\n.*\n..\n": {Title: "Cove"},
		"Island: 1\n" + land:                               {Title: "1"},
		"Island:\n" + land:                                 {Author: "Ann"},
	} {
		b, editors := drawn(t, treasure.Rules(), "treasure 7 7", about.Move())
		path := fileWith(t, "mine.hunt", contents)
		reply := ask(b, editors.CollectInto, path)
		if written, _ := os.ReadFile(path); reply.Err != nil || !strings.HasPrefix(string(written), contents+"\nIsland:") {
			t.Errorf("%q became %q (%v)", contents, written, reply.Err)
		}
	}
}

func TestALevelIsOfferedTheCollectionThatItCameFrom(t *testing.T) {
	b := controllertest.NewBase(t)
	editors, path := New(b.Sessions, b.Opener), fileWith(t, "mine.sok", "#####\n#@$.#\n#####\n")
	setup := levelsIn(t, b, path)[0].Setup
	setup.Settings = blox.Rules().Describe().Defaults().With(setup.Settings)
	origin := session.Origin{Source: session.FromFile, File: path, Level: 1}
	if err := errors.Join(b.Sessions.Start(blox.Rules(), setup, origin), editors.Edit("")); err != nil {
		t.Fatal(err)
	}
	if got := editors.CollectionPath(); got != path {
		t.Errorf("the path is %q", got)
	}
}
