package scenes_test

import (
	"slices"
	"testing"

	"doubloon/controller/internal/controllertest"
	"doubloon/model"
	"doubloon/model/mines"
	"doubloon/model/session"
	"doubloon/model/treasure"
	"doubloon/view"
)

func TestABatchIsOneSceneWithEveryChange(t *testing.T) {
	b := controllertest.NewBase(t)
	game := b.Deal(treasure.Rules(), nil)
	shown := b.Screen.Shown
	b.Scenes.Batch(func() {
		for _, move := range []model.Move{"dig 1 1", "dig 2 3"} {
			if _, err := game.Play(move); err != nil {
				t.Fatal(err)
			}
		}
		game.Tick()
		if b.Screen.Shown != shown {
			t.Error("a view was shown a part of the batch")
		}
	})
	want := []model.Position{{}, {Row: 1, Column: 2}}
	if b.Screen.Shown != shown+1 || b.Screen.Cause != session.Played || !slices.Equal(b.Screen.Change.Cells, want) {
		t.Errorf("%d scenes, the last with cause %d and %v", b.Screen.Shown-shown, b.Screen.Cause, b.Screen.Change)
	}
	b.Scenes.SetFlagMode(true)
	if b.Screen.Cause != session.Noted || len(b.Screen.Change.Cells) > 0 {
		t.Errorf("the next scene repeats %v", b.Screen.Change)
	}
}

func TestAnotherGameKeepsOnlyWhatBelongsToThePlayer(t *testing.T) {
	b := controllertest.NewBase(t)
	b.Deal(treasure.Rules(), nil)
	b.Scenes.SetFlagMode(true)
	b.Scenes.SetPreferences(view.Preferences{Name: "Pat"})
	b.Scenes.SetHint(model.Hint{})
	b.Scenes.SetPlacing(&view.Placing{})
	b.Scenes.Batch(func() {
		_, _ = b.Deal(mines.Rules(), nil).Play("flag 1 1")
	})
	if s := b.Screen; s.Cause != session.Began || !s.Board.FlagMode ||
		s.Preferences.Name != "Pat" || s.Coach.Hint != nil || s.Score.Placing != nil {
		t.Errorf("the scene is %+v", s.Scene)
	}
}

func TestAValueThatIsAlreadyShownCausesNoScene(t *testing.T) {
	b := controllertest.NewBase(t)
	b.Deal(treasure.Rules(), nil)
	shown := b.Screen.Shown
	b.Scenes.Point(model.Position{})
	b.Scenes.Point(model.Position{Row: 99})
	b.Scenes.SetForecast(nil)
	if b.Screen.Shown != shown {
		t.Errorf("%d scenes show nothing new", b.Screen.Shown-shown)
	}
}
