package controller

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/view"
)

const quay = `Collection: Quay

Crane
########
#      #
#@ $  .#
########
Author: Bo

Straight on
rRRR
Solver: Ann

Half way
rR*R

Broken
ddd
`

func (s *run) expectStored(want ...string) {
	s.t.Helper()
	var got []string
	for _, game := range s.Stored.List() {
		got = append(got, game.Caption().String())
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("the list is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func (s *run) expectNotation(want string) {
	s.t.Helper()
	if got := s.Current().Abilities().Notation.Notation(); got != want {
		s.t.Errorf("the moves are %q, want %q", got, want)
	}
}

var quaysGames = []string{
	"Straight on · Solution · Moves: 4, Pushes: 3 · by Ann",
	"Half way · Snapshot · Moves: 2, Pushes: 1 · from the level's file",
	"Broken · from the level's file · its moves do not fit the level",
}

func TestAStoredGameIsSteppedThroughAndPlayedOn(t *testing.T) {
	s := launch(t, t.TempDir())
	s.enterLines("load "+s.writeFile("quay.sok", quay), "up")
	s.expectStored(quaysGames...)
	s.enterLines("solutions 1", "undo")
	s.expectNotation("u") // the player's own attempt is back
	s.enterLines("solutions 1", "redo")
	s.expectNotation("rR")
	s.enterLines("solutions 2")
	s.expectNotation("rR")
	s.enterLines("redo", "right")
	if s.expectNotation("rRRR"); !s.screen.Won() || !s.screen.Score.Assisted {
		t.Errorf("playing on ends as %s, and assisted is %t", s.screen.Frame.State, s.screen.Score.Assisted)
	}
	for line, want := range map[string]string{
		"solutions 3": "do not fit", "solutions 9": "no solution or snapshot",
		"delete 1": "belongs to the level's file", "rename 2 x": "belongs",
	} {
		if got := s.refusal(line); !strings.Contains(got, want) {
			t.Errorf("%q gives %q", line, got)
		}
	}
}

func TestAPastedSolutionIsUndoneAPushAtATime(t *testing.T) {
	s := launch(t, t.TempDir())
	s.Paste(quay)
	s.expectStored(quaysGames...)
	s.Paste("udrRRR")
	s.enterLines("undo")
	s.expectNotation("udrRR")
	s.enterLines("undo")
	s.expectNotation("udrR")
}

func TestAPastedSolutionWinsWhereverThePlayerStands(t *testing.T) {
	for _, c := range []struct{ made, pasted, want string }{
		{"up", "udrRRR", "udrRRR"}, // it begins with the steps taken
		{"right", "RRR", "rRRR"},   // it wins from here
		{"up", "rRRR", "rRRR"},     // it fits from here, but wins only from the start
		{"lurd rrrr", "udrRRR", "udrRRR"},
	} {
		s := launch(t, t.TempDir())
		s.Paste(quay)
		s.enterLines(c.made)
		if s.Paste(c.pasted); !s.screen.Won() {
			t.Errorf("after %s, %s gives %v", c.made, c.pasted, s.screen.LastReply())
		}
		s.expectNotation(c.want)
	}
}

func TestSnapshotsAreKeptRenamedDeletedAndExported(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	path := s.writeFile("quay.sok", quay)
	s.enterLines("load " + path)
	s.refusal("snapshot")
	s.enterLines("up", "snapshot", "snapshot", "right",
		"snapshot A <b>Slip", "down", "snapshot Dull", "right", "right", "right")
	s.enterLines("rename 7 My  Best", "delete 5")
	s.close()

	s = launch(t, home)
	s.enterLines("load " + path)
	own := []string{
		"Snapshot · Moves: 1, Pushes: 0 · by you",
		"Dull · Snapshot · Moves: 3, Pushes: 0 · by you",
		"My Best · Solution · Moves: 6, Pushes: 3 · by you",
	}
	s.expectStored(slices.Concat(quaysGames, own)...)
	s.enterLines("solutions 5")
	if s.expectNotation("urd"); s.screen.Score.Assisted || s.screen.Level.Records[0].Number != 6 {
		t.Errorf("one's own snapshot opens with %+v and %+v", s.screen.Score, s.screen.Level)
	}

	collection := view.FileType{Extensions: []string{".sok"}}
	if got := s.ExportPath(collection); got != path {
		t.Errorf("the export is proposed as %s", got)
	}
	got := s.ExportPath(view.FileType{Extensions: []string{".xsb"}})
	if got != filepath.Join(filepath.Dir(path), "quay-1.xsb") {
		t.Errorf("one level is proposed as %s", got)
	}
	want := quay + "\nSnapshot 1/0\nu\n\nSnapshot 3/0\nurd\nTitle: Dull\n\nMy Best\nurdRRR\n\n"
	for range 2 {
		s.Export(collection, path)
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("the export is\n%s", got)
		}
	}

	s.enterLines("level 1", "delete 7")
	if len(s.screen.Level.Records) > 0 || s.solvedLevels() != 1 {
		t.Errorf("without its solution the level is %+v", s.screen.Level)
	}
}

func TestSolveListsTheSolversSolution(t *testing.T) {
	s := launch(t, t.TempDir())
	s.enterLines("load "+s.writeFile("yard.xsb", yard), "solve", "solve", "redo 9")
	s.expectStored("Solution · Moves: 4, Pushes: 3 · by the solver")
	if !s.screen.Won() || s.solvedLevels() != 0 {
		t.Errorf("it ends as %s, with %d solved", s.screen.Frame.State, s.solvedLevels())
	}
	s.enterLines("load "+s.writeFile("stuck.xsb", "#####\n#@.$#\n#####\n"), "solve")
	if said := s.screen.LastReply().Say; len(said) != 1 || !strings.Contains(said[0].String(), "cannot be won") {
		t.Errorf("a hopeless level gives %v", said)
	}
}

func TestALevelIsCopiedAndExportedAsItWasDrawn(t *testing.T) {
	const board = "#####\n#@$.*\n#####\n"
	s := launch(t, t.TempDir())
	s.Paste(board + "Title: Edge\nAuthor: Bo\n")
	s.enterLines("copy")
	if got := s.screen.LastReply().LevelText; got != "Edge\n\n"+board+"Author: Bo\n" {
		t.Errorf("the copy is %q", got)
	}
	path := filepath.Join(t.TempDir(), "edge.xsb")
	s.enterLines("export " + path)
	if got, _ := os.ReadFile(path); string(got) != board {
		t.Errorf("the export is %q", got)
	}
}

func TestATipOfTheBloxCampaignWaits(t *testing.T) {
	s := launch(t, t.TempDir())
	s.Switch(model.GameID("blox"))
	s.enterLines("campaign 2")
	if !s.screen.Level.Tip.IsZero() || !s.screen.Can("tip") {
		t.Errorf("unasked, the level is %+v", s.screen.Level)
	}
	if s.enterLines("tip"); s.screen.Level.Tip.IsZero() || s.screen.Score.Assisted {
		t.Errorf("asked, the level is %+v", s.screen.Level)
	}
	if s.enterLines("next"); !s.screen.Level.Tip.IsZero() {
		t.Errorf("the next level shows %q", s.screen.Level.Tip)
	}
}

func TestNextFollowsAReorderedCollection(t *testing.T) {
	one, two := "One\n#####\n#@$.#\n#####\n\n", "Two\n######\n#@ $.#\n######\n\n"
	three := "Three\n#######\n#@  $.#\n#######\n\n"
	home := t.TempDir()
	s := launch(t, home)
	path := s.writeFile("row.sok", one+two+three)
	s.enterLines("load "+path, "level 3", "right")
	s.close()
	s.must(os.WriteFile(path, []byte(three+one+two), 0o600))
	s = launch(t, home)
	if s.screen.Level.Number != 1 || !s.screen.Can("next") {
		t.Errorf("the level is %+v", s.screen.Level)
	}
	if s.enterLines("next"); s.screen.Level.Title != "One" {
		t.Errorf("the next level is %+v", s.screen.Level)
	}
}
