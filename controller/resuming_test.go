package controller

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/adventure"
	"doubloon/model/blox"
)

func (s *run) expectCaption(when, want string) {
	s.t.Helper()
	if got := s.screen.Game.Title.String() + ", " + s.screen.Difficulty.String(); got != want {
		s.t.Fatalf("%s, the game is %q; want %q", when, got, want)
	}
}

// openLevels opens three levels, each won by going right twice.
func (s *run) openLevels(home string) {
	path := filepath.Join(home, "three.xsb")
	s.must(os.WriteFile(path, []byte("6#|#@ $.#|6#\n\n7#|#@ $. #|7#\n\n8#|#@ $.  #|8#\n"), 0o600))
	s.enterLines("load " + path)
}

func TestWithNothingToContinueTheWindowDealsAsLastTime(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	s.Switch("blox")
	s.Settle()
	s.enterLines("new medium", "resign")
	s.Switch("treasure")
	s.Deal(model.Settings{"rows": 2, "columns": 2, "treasures": 1, "tries": 1})
	s.Settle()
	s.enterLines("dig 1 1")
	s.close()

	s = launch(t, home)
	s.expectBoard("launched again", "## ##")
	s.Switch("blox")
	s.Settle()
	s.expectCaption("after a switch", "Blox, Medium")
	s.enterLines("resign")
	s.close()

	s = launch(t, home)
	s.expectCaption("launched a third time", "Blox, Medium")
	s.close()
	for _, entry := range s.autosaves.All() {
		s.must(os.Rename(entry.Path, strings.Replace(entry.Path, "-00000000-", "-11111111-", 1)))
	}
	launch(t, home).expectCaption("after a change to the config", "Treasure Hunt, Classic")
}

func TestACollectionGoesOnAtItsFirstUnsolvedLevel(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	s.openLevels(home)
	s.enterLines("rr", "next")
	s.close()

	s = launch(t, home)
	s.expectCaption("launched again", "Blox, Level 2")
	s.enterLines("rr")
	s.openLevels(home)
	s.expectCaption("opened again", "Blox, Level 3")
	s.enterLines("rr")
	s.openLevels(home)
	s.expectCaption("with all solved", "Blox, Level 1")
}

func TestAnUnfinishedLevelWaits(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	s.openLevels(home)
	for _, c := range []struct {
		line  string
		moves int
	}{
		{"right", 1},
		{"level 1", 1},
		{"next", 0},
		{"level 1", 1},
		{"new", 0},
		{"load " + filepath.Join(home, "three.xsb"), 1},
		{"right", 2},
		{"level 1", 0},
	} {
		if s.enterLines(c.line); s.screen.History.Len() != c.moves {
			t.Fatalf("after %q the level has %d moves, want %d", c.line, s.screen.History.Len(), c.moves)
		}
	}
	if recent := s.Recent(); len(recent) != 1 || recent[0].Details().Name.String() != "Blox · three · Level 1" {
		t.Errorf("the recent games are %v", recent)
	}
}

func TestLoadingASaveDoesNotShakeAHintOff(t *testing.T) {
	for script, ranks := range map[string]bool{
		"save, resign, load":                           true,
		"save, hint, load":                             false,
		"save, hint, resign, new, load":                false,
		"save, resign, load, hint, resign, load, load": false,
	} {
		s := launch(t, t.TempDir(), blox.Rules())
		if s.enterLines(strings.Split(script, ", ")...); s.Current().Ranks() != ranks {
			t.Errorf("%s: ranks is %v", script, !ranks)
		}
	}
}

func TestALevelStaysAssistedAfterLoading(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	s.openLevels(home)
	if s.enterLines("right", "save", "hint", "load"); !s.screen.Score.Assisted {
		t.Error("the mark is gone")
	}
}

func TestUndoAndRedoTakeACount(t *testing.T) {
	s := launch(t, t.TempDir())
	s.enterLines("dig 1 1", "dig 1 2", "dig 1 3")
	for _, c := range []struct {
		line   string
		cursor int
	}{{"undo 2", 1}, {"undo 9", 0}, {"redo", 1}, {"restart", 0}, {"redo 9223372036854775807", 3}} {
		if s.enterLines(c.line); s.screen.History.Cursor != c.cursor {
			t.Errorf("after %q, %d moves are in force", c.line, s.screen.History.Cursor)
		}
	}
	for _, line := range []string{"undo 0", "undo -1", "undo it"} {
		if s.Type(line); s.screen.LastReply().Err == nil || s.screen.History.Cursor != 3 {
			t.Errorf("%q was taken", line)
		}
	}
}

func TestInAStoryACommandWordMayOpenASentence(t *testing.T) {
	s := launch(t, t.TempDir(), adventure.Rules())
	s.enterLines("take letter", "load the letter onto the ferry")
	if said := s.screen.LastReply().Say; len(said) == 0 || s.screen.History.Len() != 1 {
		t.Errorf("the story says %v", said)
	}
	for line, want := range map[string]string{
		"load nonesuch": "no such file", "load chest onto ferry": `you see no "chest" here, and there is no save`,
		"redo the letter": `type "redo" by itself`,
	} {
		if s.Type(line); s.screen.LastReply().Err == nil || !strings.Contains(s.screen.LastReply().Err.Error(), want) {
			t.Errorf("%q is answered by %v", line, s.screen.LastReply())
		}
	}
	if s.enterLines("undo 1"); s.screen.History.Cursor != 0 {
		t.Error("undo 1 was not an undo")
	}
}

func TestAStorysTranscriptOutlastsARelaunchAndGoesWithItsGame(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home, adventure.Rules())
	s.enterLines("x sea", "n", "hint", "x pebbles")
	told := strings.Join(s.screen.Story.Transcript, "\n")
	for _, part := range []string{
		"Find the chest", "> x sea\nGrey, wrinkled", "> hint\nThere is more to explore", "> x pebbles\nSeveral million",
	} {
		if !strings.Contains(told, part) {
			t.Errorf("the transcript lacks %q", part)
		}
	}
	s.close()

	s = launch(t, home)
	if again := strings.Join(s.screen.Story.Transcript, "\n"); again != told {
		t.Errorf("after a relaunch the transcript is\n%s", again)
	}
	s.enterLines("forget 1")
	left, _ := filepath.Glob(filepath.Join(home, ".*.txt"))
	if len(left) > 0 || strings.Contains(strings.Join(s.screen.Story.Transcript, "\n"), "pebbles") {
		t.Errorf("the next game has %v, and %v is left", s.screen.Story.Transcript, left)
	}
}
