package controller

import (
	"testing"

	"doubloon/model"
)

func TestAPastedHexcellsLevelKeepsItsAuthorAndText(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	s.Paste("Try mine!\n\n    Hexcells level v1\n    Tom&#39;s\n    Tom\n    Four clicks\n\n    O+..x.\n    ..o+..\n")
	s.Settle()
	s.enterLines("clear 1 2")
	s.close()
	scene := launch(t, home).screen
	level := scene.Level
	if level.Title != "Tom's" || level.About.Author != "Tom" || level.Tip.String() != "Four clicks" {
		t.Errorf("the level is %+v", level)
	}
	if scene.Frame.Board.Shape != model.Hexagons || scene.History.Cursor != 1 {
		t.Errorf("the board has the shape %q after %d moves", scene.Frame.Board.Shape, scene.History.Cursor)
	}
}
