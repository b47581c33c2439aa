package commands

import (
	"slices"
	"testing"

	"doubloon/controller/internal/coach"
	"doubloon/controller/internal/controllertest"
	"doubloon/model"
	"doubloon/model/mines"
	"doubloon/model/session"
	"doubloon/model/treasure"
	"doubloon/view"
)

// misspelt is Treasure Hunt whose click is spelt like one of the controller's commands.
type misspelt struct{ model.Rules }

type misspeltGame struct{ model.Game }

func (s misspelt) Start(setup model.Setup) (model.Game, error) {
	game, err := s.Rules.Start(setup)
	return misspeltGame{game}, err
}

func (g misspeltGame) Frame() model.Frame {
	frame := g.Game.Frame()
	frame.Board.Controls, frame.Board.Clicker = model.Controls{Primary: "show"}, nil
	return frame
}

func (g misspeltGame) Play(move model.Move) (model.Outcome, error) {
	return g.Game.Play("dig " + model.Move(move.Argument()))
}

func TestAClickIsNeverReadAsALine(t *testing.T) {
	b := controllertest.NewBase(t)
	in := newInterpreter(b)
	b.Deal(misspelt{treasure.Rules()}, nil)
	in.Click(model.Position{Row: 1}, view.Primary)
	if reply := b.Screen.LastReply(); !reply.Changed || reply.Input != "show 2 1" {
		t.Errorf("the reply is %+v", reply)
	}
}

func TestAClickDuringTheReplayOfAFinishedGameOnlyStopsIt(t *testing.T) {
	b := controllertest.NewBase(t)
	in := newInterpreter(b)
	setup := model.Setup{Settings: model.Settings{"rows": 2, "columns": 5, "mines": 2}, Layout: ".*..*\n....."}
	if err := b.Sessions.Start(mines.Rules(), setup, session.Origin{}); err != nil {
		t.Fatal(err)
	}
	b.Scenes.Attach(b.Screen)
	b.Play("reveal 1 1", "flag 1 2", "reveal 1 4", "reveal 1 5")
	(&coach.Replayer{Coach: in.Coach, Sessions: b.Sessions, Jobs: b.Jobs, Scenes: b.Scenes, Now: b.Now}).Replay()
	b.Wait(2 * coach.EvenPace)
	for range 2 {
		in.Click(model.Position{Row: 1}, view.Primary)
	}
	if s := b.Screen; s.Replay.Running || s.Score.Assisted || s.History.Cursor != 4 || s.History.Shown != 2 {
		t.Errorf("replaying %t, assisted %t, at %+v", s.Replay.Running, s.Score.Assisted, s.History)
	}
}

func TestOnlyTheLastMoveIsReviewed(t *testing.T) {
	b := controllertest.NewBase(t)
	in := newInterpreter(b)
	b.Deal(treasure.Rules(), model.Settings{"treasures": 3, "tries": 2})
	var reviewed []string
	for _, move := range []model.Move{"dig 1 1", "dig 1 2", "dig 1 3"} {
		in.submit(move)
		if b.Settle(); len(b.Screen.LastReply().Say) > 0 {
			reviewed = append(reviewed, b.Screen.LastReply().Input)
		}
	}
	if !slices.Equal(reviewed, []string{"dig 1 2"}) {
		t.Errorf("reviewed: %v", reviewed)
	}
}
