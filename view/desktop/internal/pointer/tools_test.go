package pointer

import (
	"fmt"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/treasure"
	"doubloon/view"
)

// huntBoard plays its clicks on a hunt of 3 rows and 4 columns, with a clue at 2,2.
type huntBoard struct {
	*fakeBoard
	game model.Game
}

func newHuntBoard(t *testing.T, brush model.Verb) huntBoard {
	rules := treasure.Rules()
	settings := rules.Describe().Defaults().With(model.Settings{"rows": 3, "columns": 4, "treasures": 2, "clues": 1})
	game, err := rules.Start(model.Setup{Settings: settings, Layout: "*...\n.o..\n...*"})
	if err != nil {
		t.Fatal(err)
	}
	b := huntBoard{&fakeBoard{held: map[view.Button]bool{}}, game}
	b.scene = view.Scene{Frame: game.Frame(), Game: rules.Describe()}
	b.scene.Frame.Board.Controls.Primary, b.tracker.Board = brush, b
	return b
}

func (b huntBoard) Click(cell model.Position, button view.Button) {
	b.fakeBoard.Click(cell, button)
	if _, err := b.game.Play(b.scene.Verb(cell, button).At(cell)); err == nil {
		b.scene.Frame.Board.Table = b.game.Frame().Board.Table
	}
}

func TestADragIsOneMove(t *testing.T) {
	for _, c := range []struct {
		brush       model.Verb
		steps, want string
	}{
		{"dig", "2,1 R 2,5 r 1,1", "note 2 1, extend: note 2 1 2 3 2 4"}, // over the clue, and off the board
		{"dig", "2,1 R r", "note 2 1"},
		{"dig", "2,3 R r 2,1 R 2,4 r", "note 2 3, note 2 1, extend: note 2 1 2 4"},
		{"red", "1,1 L 1.5,2 0,3 l", "red 1 1 1.5 2 0 3"},
		{"red", "2,2 L 2.05,2 l", "red 2 2"},
		{"red", "1,1 L 1,2 shift 2,3 3,4 l", "red 1 1 3 4"},
		{"red", "1,1 L 1,99 l", "red 1 1 1 14"},
		{"red", "flagmode 1,1 R 1,2 r", "erase 1 1 1 2"},
		{"red", "1,1 L 1,2 R r l", ""},
		{"red", "large 1,1 L 1,4 l", "red 1 1 1 4"},
		{"exactly", "1,1 L 1,3 l", "pick 1 1 1 2 1 3"},
	} {
		if got := newHuntBoard(t, c.brush).do(c.steps); got != c.want {
			t.Errorf("%s, %s: got %q, want %q", c.brush, c.steps, got, c.want)
		}
	}
	if got := newBoard(t, 0).do("2,1 R 2,5 r"); got != "flag 2 1" {
		t.Errorf("a flag is no note, but got %q", got)
	}
}

func TestALongDragIsThinnedToFitOneMove(t *testing.T) {
	b, steps := newHuntBoard(t, "blue"), "1,1 L"
	for i := range 1000 {
		steps += fmt.Sprintf(" %d,%g", 1+i%2, 1+float64(i)/400)
	}
	move := b.do(steps + " 3,4 l")
	path, err := model.Move(move).Path(b.scene.Frame.Board.Size())
	if err != nil || len(path) < model.MaxSpots/2 ||
		!strings.HasPrefix(move, "blue 1 1 ") || !strings.HasSuffix(move, " 3 4") {
		t.Errorf("got %d spots, %v, in %s", len(path), err, move)
	}
}
