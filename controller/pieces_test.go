package controller

import (
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/view"
)

const twoBlocks = "#######\n#     #\n#@$  .#\n# $  .#\n#     #\n#######\n"

func launchTwoBlocks(t *testing.T) *run {
	t.Helper()
	s := launch(t, t.TempDir())
	s.Paste(twoBlocks)
	s.Settle()
	return s
}

func TestTwoClicksMoveABlock(t *testing.T) {
	s := launchTwoBlocks(t)
	upper, lower := model.Position{Row: 2, Column: 2}, model.Position{Row: 3, Column: 2}
	goal := model.Position{Row: 3, Column: 5}
	for name, letGo := range map[string]func(){
		"a second click":       func() { s.Click(upper, view.Primary) },
		"a click out of reach": func() { s.Click(model.Position{}, view.Primary) },
		"the right button":     func() { s.Click(goal, view.Secondary) },
		"Escape":               s.Cancel,
	} {
		s.Click(upper, view.Primary)
		selection := s.screen.Board.Selection
		if selection == nil || !selection.Reach.Contains(goal) || selection.Reach.Contains(lower) {
			t.Fatalf("the selection is %v", selection)
		}
		letGo()
		if s.screen.Board.Selection != nil || s.screen.History.Len() > 0 {
			t.Errorf("%s does not just let go", name)
		}
	}
	s.Click(upper, view.Primary)
	s.Click(lower, view.Primary)
	s.Click(goal, view.Primary)
	s.expectBoard("after two clicks", "XXXXXXX X     X X *  OX X   P@X X     X XXXXXXX")
	if s.screen.Board.Selection != nil || s.screen.History.Len() != 1 {
		t.Errorf("the selection is %v, after %d moves", s.screen.Board.Selection, s.screen.History.Len())
	}
}

func TestDeadCellsAreShadedOnlyIfWanted(t *testing.T) {
	s, corner := launchTwoBlocks(t), model.Position{Row: 1, Column: 1}
	if s.screen.Board.DeadCells.Contains(corner) {
		t.Error("the corner is shaded unasked")
	}
	wanted := s.screen.Preferences
	wanted.ShadeDeadCells = true
	s.must(s.Prefer(wanted))
	if !s.screen.Board.DeadCells.Contains(corner) ||
		s.screen.Board.DeadCells.Contains(model.Position{Row: 2, Column: 3}) {
		t.Error("the wrong cells are shaded")
	}
}

func TestFollowPlaysAWholeHint(t *testing.T) {
	s := launchTwoBlocks(t)
	s.enterLines("hint", "follow", "follow")
	if s.screen.Frame.State != model.Won || !s.screen.Score.Assisted || s.screen.History.Len() != 2 {
		t.Errorf("it is %s after %d moves", s.screen.Frame.State, s.screen.History.Len())
	}
}

func TestFromTheEditorToALevelAndBack(t *testing.T) {
	s := launchTwoBlocks(t)
	s.enterLines("edit new", "brush block")
	s.Click(model.Position{Row: 6, Column: 7}, view.Primary)
	for _, line := range []string{"play", "code"} {
		s.Type(line)
		err := s.screen.LastReply().Err
		if err == nil || !strings.HasPrefix(err.Error(), "the level needs as many goals") {
			t.Errorf("%s gives %v", line, err)
		}
	}
	s.enterLines("goal 7 9", "code")
	code := s.screen.LastReply().Code
	s.enterLines("play", "right")
	if s.screen.Frame.State != model.Won {
		t.Fatalf("the drawn level is %s", s.screen.Rows())
	}
	s.enterLines("edit", "undo")
	if !strings.Contains(s.screen.Frame.Notice.String(), "Not ready") {
		t.Errorf("the draft lost its history: %q", s.screen.Frame.Notice)
	}
	s.enterLines("load "+code, "right")
	if s.screen.Frame.State != model.Won {
		t.Errorf("the code gives %s", s.screen.Rows())
	}
}
