package coach

import (
	"testing"
	"time"

	"doubloon/controller/internal/controllertest"
	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/model/treasure"
)

func TestAHintMarksTheGameAndMovesTheCursor(t *testing.T) {
	b := controllertest.NewBase(t)
	adviser := New(b.Sessions)
	b.Deal(treasure.Rules(), nil)
	b.Play("dig 1 1")
	b.Jobs.Handle("hint", func(answer jobs.Answer) { adviser.Hint("", answer) })
	b.Settle()
	if s := b.Screen; !s.Score.Assisted || s.Coach.Hint == nil ||
		s.Board.Cursor != *s.Coach.Hint.Target || adviser.hintsGiven != 1 {
		t.Fatalf("the scene is %+v", s.Scene)
	}
	b.Play(b.Screen.Coach.Hint.Move)
	if b.Screen.Coach.Hint != nil || adviser.hintsGiven != 0 {
		t.Error("the hint outlasts the move")
	}
}

func TestCancelStopsAReplayWhereItIs(t *testing.T) {
	b := controllertest.NewBase(t)
	c := New(b.Sessions)
	b.Deal(treasure.Rules(), nil)
	b.Play("dig 1 1", "dig 1 2", "dig 1 3")
	(&Replayer{Coach: c, Sessions: b.Sessions, Jobs: b.Jobs, Scenes: b.Scenes, Now: b.Now}).Replay()
	b.Wait(EvenPace)
	b.Jobs.Cancel()
	b.Wait(time.Minute)
	if s := b.Screen; s.Replay.Running || s.History.Shown != 1 || s.History.Cursor != 3 {
		t.Errorf("replaying %t, at %+v", s.Replay.Running, s.History)
	}
}

func TestOnlyUndoAndRestartTakeMovesBack(t *testing.T) {
	for advice, want := range map[model.Move]bool{
		"undo": true, "undo 3": true, "restart": true, "undo knot": false, "dig 1 1": false,
	} {
		if takesBack(advice) != want {
			t.Errorf("%q: want %t", advice, want)
		}
	}
}
