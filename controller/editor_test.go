package controller

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/blox"
	"doubloon/model/treasure"
	"doubloon/view"
)

var skullCove = model.About{
	Title: "Skull Cove 100%", Author: "Zoë İnan", Tips: []model.Tip{
		{Text: "Start LOW."}, {Found: 1, Text: "One: to go"},
	},
}

// drawCove draws a named island with treasures at 7 6 and 7 7 of the sheet, which are 5 4 and 5 5 of the level.
func drawCove(t *testing.T, home string) *run {
	s := launch(t, home, treasure.Rules())
	s.enterLines("edit new", "treasure 7 6 7 7", "title Skull  Cove 100%", "author Zoë İnan",
		"tip After 1: One: to go", "tip gone", "tip Start LOW.")
	return s
}

func (s *run) expectNotice(want string) {
	s.t.Helper()
	if got := s.screen.Frame.Notice.String(); !strings.HasPrefix(got, want) {
		s.t.Fatalf("the notice is %q; want %q", got, want)
	}
}

func TestAStrokeIsShownAtOnceAndAnsweredWithItsVerdict(t *testing.T) {
	s := drawCove(t, t.TempDir())
	s.expectNotice("It needs a guess")
	replies := len(s.screen.Replies)
	s.Type("treasure 6 6")
	if rows := s.screen.Rows(); strings.Count(rows, "!") != 3 || len(s.screen.Replies) != replies {
		t.Fatalf("before the verdict there are %d replies, and the board is %s", len(s.screen.Replies)-replies, rows)
	}
	s.expectNotice("Checking")
	s.enterLines("brush next") // it answers the stroke first
}

func TestMakingItSolvableIsOneStepThatASaveHolds(t *testing.T) {
	home := t.TempDir()
	s := drawCove(t, home)
	stuck, moves := s.screen.Rows(), s.screen.History.Len()
	s.enterLines("solvable")
	s.expectNotice("Logic wins")
	solved := s.screen.Rows()
	logged := s.screen.History.Move(moves)
	if s.screen.History.Len() != moves+1 || logged.Verb() != "redraw" || strings.Contains(solved, "?") {
		t.Fatalf("%q is logged, and the board is %s", logged, solved)
	}
	s.enterLines("undo")
	s.expectBoard("after one undo", stuck)
	s.enterLines("redo")
	s.close()

	s = launch(t, home)
	s.enterLines("show")
	s.expectBoard("at the next launch", solved)
	if got := s.screen.Level.About; !got.Equal(skullCove) || s.screen.Difficulty.String() != "Editor: Skull Cove 100%" {
		t.Errorf("the drawing %q is about %+v", s.screen.Difficulty, got)
	}
	recent := s.Recent()
	if len(recent) == 0 || !strings.Contains(recent[0].Details().Name.String(), "Editor: Skull Cove") {
		t.Errorf("the kept games are %v", recent)
	}
}

func TestATrialIsPlayedAgainAndStoresNoCaption(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home, treasure.Rules())
	s.enterLines("edit new", "treasure 7 7", "solvable", "play", "dig 5 5")
	var offers []model.Move
	for _, offer := range s.screen.Offers {
		offers = append(offers, offer.Move)
	}
	if !s.screen.Won() || len(offers) < 2 || offers[0] != "restart" ||
		offers[1] != "edit" || s.screen.Difficulty.String() != "Your own level" {
		t.Fatalf("%s is %s, and offers %q", s.screen.Difficulty, s.screen.Frame.State, offers)
	}
	s.enterLines("restart", "dig 5 5", "edit")
	s.expectNotice("Logic wins")
	s.close()
	saves, _ := filepath.Glob(filepath.Join(home, "*.doubloon"))
	for _, save := range saves {
		if text, _ := os.ReadFile(save); strings.Contains(string(text), "\ntitle") {
			t.Errorf("a save holds a caption:\n%s", text)
		}
	}
	if len(saves) < 2 {
		t.Errorf("the saves are %q", saves)
	}
}

func TestAShareCodeCarriesTheNameTheAuthorAndTheTips(t *testing.T) {
	s := drawCove(t, t.TempDir())
	path := filepath.Join(t.TempDir(), "mine.hunt")
	s.enterLines("solvable", "collect "+path, "code")
	codes := []string{s.screen.LastReply().Code}
	s.enterLines("load "+path, "code")
	if codes = append(codes, s.screen.LastReply().Code); codes[0] != codes[1] {
		t.Errorf("the drawing and the file's island have different codes: %q", codes)
	}

	home := t.TempDir()
	friend := launch(t, home, blox.Rules())
	friend.enterLines("load " + codes[1])
	if level := friend.screen.Level; !level.About.Equal(skullCove) || level.Tip.String() != "Start LOW." {
		t.Fatalf("the friend gets %+v", level)
	}
	friend.enterLines("dig 5 4")
	friend.close()
	friend = launch(t, home)
	if level := friend.screen.Level; !level.About.Equal(skullCove) || level.Tip.String() != "One: to go" {
		t.Errorf("the next launch has %+v", level)
	}
	friend.enterLines("edit")
	if about := friend.screen.Level.About; !about.Equal(skullCove) {
		t.Errorf("the editor has %+v", about)
	}
}

func TestTheChosenBrushHasBothButtonsAndStaysInItsOwnGame(t *testing.T) {
	s := drawCove(t, t.TempDir())
	s.enterLines("brush palms", "3 7")
	s.Click(model.Position{Row: 3, Column: 6}, view.Primary)
	s.Click(model.Position{Row: 2, Column: 6}, view.Secondary)
	if board := s.screen.Frame.Board; len(board.OutsideClues()) != 1 || len(board.OutsideClues()[0].Cells) != 1 {
		t.Errorf("the regions are %v", board.OutsideClues())
	}
	s.Switch("blox")
	s.Settle()
	s.enterLines("edit new")
	if brush := s.screen.Frame.Board.Controls.Primary; brush != "wall" {
		t.Errorf("Blox paints with %q", brush)
	}
}
