package controller

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doubloon/controller/internal/cli"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/adventure"
	"doubloon/model/blox"
	"doubloon/model/session"
	"doubloon/model/treasure"
	"doubloon/view"
)

const yard = "Title: Yard\n\n#########\n#@ $  . #\n#       #\n#########\n\n#####\n#@$.#\n#####\n"

// writeFile puts a file into a folder of its own.
func (s *run) writeFile(name, contents string) (path string) {
	path = filepath.Join(s.t.TempDir(), name)
	s.must(os.WriteFile(path, []byte(contents), 0o600))
	return path
}

func (s *run) readFile(path string) string {
	contents, err := os.ReadFile(path)
	s.must(err)
	return string(contents)
}

// playManyOthers pushes every earlier game of the present kind out of the latest.
func (s *run) playManyOthers(lines ...string) {
	for range 2*store.LatestKept + 1 {
		s.enterLines(lines...)
	}
}

func (s *run) openOldest() {
	recent := s.Recent()
	s.Open(recent[len(recent)-1].Path)
	s.Settle()
}

func TestADrawingOutlastsNewGames(t *testing.T) {
	s := launch(t, t.TempDir(), blox.Rules())
	s.enterLines("edit new", "wall 5 5", "wall 5 6")
	s.playManyOthers("new easy", "resign")
	s.openOldest()
	if s.expectMoves("the drawing", 2); !s.screen.Can("play") {
		t.Error("it is no drawing")
	}
}

func TestWhatRestartReplacesCanBeHadBack(t *testing.T) {
	for _, relaunch := range []bool{false, true} {
		home := t.TempDir()
		s := launch(t, home)
		s.enterLines("load "+s.writeFile("yard.xsb", yard), "down", "right", "right", "restart")
		if relaunch {
			s.close()
			s = launch(t, home)
		}
		s.enterLines("right", "left", "undo", "down")
		if kept := len(s.Recent()); kept != 2 {
			t.Fatalf("%d games are kept, though a slip needs none", kept)
		}
		if s.openOldest(); s.screen.History.Cursor != 3 || s.screen.Level.Number != 1 {
			t.Errorf("the attempt comes back as %+v", s.screen.History)
		}
	}
}

func TestOnlyBoardsThatCannotGoOnAreSpare(t *testing.T) {
	s := launch(t, t.TempDir())
	expect := func(what string, id session.ID, want bool) {
		t.Helper()
		entry, found := s.sessions.Home.Autosaves.Of(id)
		if spare := s.sessions.Home.Autosaves.Summary(entry).Spare; !found || spare != want {
			t.Errorf("%s: kept %t, spare %t", what, found, spare)
		}
	}
	play := func(lines ...string) session.ID {
		id := s.Current().Origin().ID
		s.enterLines(lines...)
		return id
	}
	expect("a hunt that was given up", play("dig 1 1", "new"), true)
	win, _ := s.dealSmallHunt()
	expect("a win that was restarted and left", play(win, "restart", "new"), false)
	s.enterLines("new rows=2 columns=2 treasures=2 tries=2")
	expect("a record of luck", play("dig 1 1", "dig 1 2", "new"), false)
	s.enterLines("campaign")
	expect("an attempt at a level", play("dig 1 2", "discard"), false)

	s.Switch("blox")
	s.Settle()
	expect("a map that was resigned", play("resign", "new"), true)
	fall := model.Setup{Settings: s.Current().Setup().Settings, Layout: "######\n#.@$-#\n######"}
	s.must(s.sessions.Start(blox.Rules(), fall, session.Origin{Deal: "00000000000000dd"}))
	expect("a fall that can be undone", play("left", "new"), false)
}

func TestAnOldStoryKeepsItsTranscriptAndAnOldAttemptGoesOn(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home, adventure.Rules())
	s.enterLines("read letter", "north")
	told := s.screen.Story.Transcript
	s.playManyOthers("new", "north")
	s.openOldest()
	if len(s.screen.Story.Transcript) < len(told) || !slices.Equal(s.screen.Story.Transcript[:len(told)], told) {
		t.Errorf("the transcript is %q", s.screen.Story.Transcript)
	}

	s.enterLines("load "+s.writeFile("yard.xsb", yard), "down", "right", "level 2")
	s.playManyOthers("new", "right", "undo")
	s.enterLines("level 1")
	s.expectMoves("back at the first level", 2)
}

func TestAResultLeadsToItsWinWhateverIsPlayedAfter(t *testing.T) {
	s := launch(t, t.TempDir())
	win, miss := s.dealSmallHunt()
	s.enterLines(win)
	won := s.screen.Rows()
	s.enterLines("undo", miss)
	for range 2 * store.LatestKept {
		win, _ := s.dealSmallHunt()
		s.enterLines(win)
	}
	tables, err := s.Statistics("treasure")
	s.must(err)
	s.Open(tables[0].Results[0].Path)
	s.Settle()
	s.expectBoard("opened from the scores", won)
}

func TestMovesMadeElsewhereAreSetAsideBeforeSavingAgain(t *testing.T) {
	here, there, path := launch(t, t.TempDir()), launch(t, t.TempDir()), filepath.Join(t.TempDir(), "trip.doubloon")
	here.enterLines("dig 1 1", "save "+path)
	there.enterLines("load "+path, "dig 2 1", "dig 2 2", "save")
	here.enterLines("dig 1 2", "save")
	asides, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "trip-*"))
	if len(asides) != 1 || !strings.Contains(here.readFile(asides[0]), "dig 2 2") ||
		!strings.Contains(here.readFile(path), "dig 1 2") {
		t.Errorf("set aside: %v", asides)
	}
}

func TestASaveThatIsLaunchedIsTheOneThatIsSaved(t *testing.T) {
	s := newRun(t, t.TempDir(), func(*environment) {})
	path := s.writeFile("trip.doubloon", releasedSave(1, "dig 1 1"))
	_, err := s.library.Launch(cli.Request{Flags: &cli.GameFlags{}, Open: path})
	s.must(err)
	s.Attach(s.screen)
	s.Settle()
	if s.enterLines("dig 1 2", "save"); !strings.Contains(s.readFile(path), "dig 1 2") {
		t.Errorf("it says %v", s.screen.LastReply().Say)
	}
}

func TestAnExportOntoItsOwnFileLosesNoSavedGame(t *testing.T) {
	const games = "Solution (the long way)\nduRRRR\n\nSnapshot near the start\nR\nA note on it.\n"
	s := launch(t, t.TempDir())
	before := "Collection: Pier\n\nYard\n\n#########\n#@ $  . #\n#       #\n#########\n\n" + games
	path := s.writeFile("pier.sok", before)
	s.enterLines("load "+path, "lurd rrrr")
	s.Export(view.FileType{Extensions: []string{".sok"}}, path)
	s.Settle()
	if after := s.readFile(path); !strings.Contains(after, games) || !strings.Contains(after, "Solution 4/3\nrRRR") {
		t.Errorf("the file holds\n%s", after)
	}
}

func TestAnExportKeepsTheFileThatItReplaces(t *testing.T) {
	s := launch(t, t.TempDir())
	path := s.writeFile("cove.hunt", "Island: Mine\n~*.\n")
	s.Export(view.FileType{Extensions: []string{".hunt"}}, path)
	if s.Settle(); s.readFile(strings.Replace(path, ".hunt", "-old.hunt", 1)) != "Island: Mine\n~*.\n" {
		t.Errorf("it says %v", s.screen.LastReply())
	}
}

// garbling is Treasure Hunt with a format that cannot read what it writes.
type garbling struct{ model.Rules }

func (garbling) Formats() []model.Format {
	return []model.Format{{
		Extensions: []string{".garbled"},
		Read:       func(io.Reader) (model.Collection, error) { return model.Collection{}, errors.New("garbled") },
		Write:      func(io.Writer, model.Game) error { return nil },
	}}
}

func TestWhatWouldNotOpenIsNotExported(t *testing.T) {
	s, path := launch(t, t.TempDir(), garbling{treasure.Rules()}), filepath.Join(t.TempDir(), "a.garbled")
	if err := s.refusal("export " + path); !strings.Contains(err, "would not open") || store.Exists(path) {
		t.Errorf("it says %q", err)
	}
}

func TestAPositionWithARefutedFlagStillHasOdds(t *testing.T) {
	s, path := launch(t, t.TempDir()), filepath.Join(t.TempDir(), "p.mine")
	s.openMinefield()
	s.enterLines("reveal 1 2", "flag 2 1", "flag 2 2", "export "+path)
	document, err := s.opener.Open(t.Context(), path, nil)
	s.must(err)
	_, err = document.Rules.Abilities().Odds(t.Context(), *document.Collection.Frame)
	s.must(err)
}

func TestAnEditedFileIsReadAgain(t *testing.T) {
	const coves = "Island: A\nTries: 9\n~**.\n~3*.\n\nIsland: B\nTries: 6\n~*..\n~2*.\n"
	s := launch(t, t.TempDir())
	path := s.writeFile("coves.hunt", coves)
	s.enterLines("load "+path, "dig 1 2")
	s.must(os.WriteFile(path, []byte(strings.Replace(coves, "9", " 4", 1)), 0o600))
	for _, step := range []struct {
		line  string
		tries int
	}{{"new", 4}, {"next", 6}} {
		if s.enterLines(step.line); s.screen.Settings["tries"] != step.tries {
			t.Errorf("after %s there are %d tries", step.line, s.screen.Settings["tries"])
		}
	}
}

// refusal types a line that must fail, and returns the cause.
func (s *run) refusal(line string) string {
	s.t.Helper()
	s.Type(line)
	if s.Settle(); s.screen.LastReply().Err == nil {
		s.t.Fatalf("%q is carried out", line)
	}
	return s.screen.LastReply().Err.Error()
}

// BenchmarkManyKeptGames launches, lists and changes levels among no, some and very many unfinished attempts.
func BenchmarkManyKeptGames(b *testing.B) {
	for _, count := range []int{10, 750, 20_000} {
		home := b.TempDir()
		for id := range count {
			save := fmt.Sprintf("doubloon save 1\nrules blox/1\nid %016x\nlevel 1 \"\"\nset rules sokoban\n|%d|\nmoves\nright @0.000s\n", id+1, id)
			name := fmt.Sprintf("blox-%016x-00000000-playing.doubloon", id+1)
			if err := os.WriteFile(filepath.Join(home, name), []byte(save), 0o600); err != nil {
				b.Fatal(err)
			}
		}
		s := launch(b, home, blox.Rules())
		s.enterLines("load "+s.writeFile("yard.xsb", yard), "down", "level 2", "right", "undo")
		b.Run(fmt.Sprint("leaving a level/", count), func(b *testing.B) {
			for b.Loop() {
				s.enterLines("level 1", "level 2")
			}
		})
		b.Run(fmt.Sprint("Recent Games/", count), func(b *testing.B) {
			for b.Loop() {
				for _, game := range s.Recent()[:10] {
					game.Details()
				}
			}
		})
		s.close()
		b.Run(fmt.Sprint("launch/", count), func(b *testing.B) {
			for b.Loop() {
				launch(b, home).close()
			}
		})
	}
}
