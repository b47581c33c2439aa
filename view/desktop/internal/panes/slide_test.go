//go:build cgo

package panes

import (
	"math"
	"slices"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/blox"
	"doubloon/model/session"
	"doubloon/view"
)

// corridor plays a game of Blox, and feeds a slide as a board would.
type corridor struct {
	slide
	game      *session.Session
	scene     view.Scene
	clock     time.Time
	repainted []model.Position
}

func newCorridor(t *testing.T) *corridor {
	t.Helper()
	setup := model.Setup{Settings: blox.Rules().Describe().Defaults(), Layout: "########\n#@-$.$.#\n#------#\n########"}
	game, err := session.New(blox.Rules(), setup, session.Origin{}, time.Now)
	if err != nil {
		t.Fatal(err)
	}
	c := &corridor{game: game, scene: view.Scene{Frame: game.Frame()}}
	c.repaint = func(cell model.Position) { c.repainted = append(c.repainted, cell) }
	game.Observe(func(update session.Update) {
		before := c.scene
		c.scene = view.Scene{Cause: update.Cause, Frame: update.Frame, History: update.History}
		c.add(motionsBetween(before, c.scene), before.Frame, c.scene.Frame, c.clock)
	})
	return c
}

func (c *corridor) play(t *testing.T, move model.Move, then time.Duration) {
	t.Helper()
	if outcome, err := c.game.Play(move); err != nil || outcome.Move == "" {
		t.Fatalf("%s was not played: %v", move, err)
	}
	c.wait(then)
}

func (c *corridor) wait(delay time.Duration) {
	c.clock, c.repainted = c.clock.Add(delay), nil
	c.advance(c.clock)
}

func (c *corridor) expectPlayerAt(t *testing.T, want point) {
	t.Helper()
	if got := c.placeOf(*c.scene.Frame.Board.Focus); math.Hypot(got.row-want.row, got.column-want.column) > 1e-6 {
		t.Errorf("the player is at %v, want %v", got, want)
	}
}

func TestAStepSlidesAndThenRests(t *testing.T) {
	c := newCorridor(t)
	c.play(t, "right", stepTime/2)
	c.expectPlayerAt(t, point{1, 1.5})
	for _, cell := range []model.Position{{Row: 1, Column: 1}, {Row: 1, Column: 2}} {
		if !slices.Contains(c.repainted, cell) {
			t.Errorf("%v is under the player, and was not repainted", cell)
		}
	}
	c.wait(stepTime / 2)
	if len(c.glides) > 0 {
		t.Errorf("%d pieces are still moving", len(c.glides))
	}
}

func TestAQuickTurnGoesOnFromWhereThePlayerIsAndRoundTheCorner(t *testing.T) {
	c := newCorridor(t)
	c.play(t, "right", stepTime/2)
	c.play(t, "down", 0)
	c.expectPlayerAt(t, point{1, 1.5})
	c.wait(stepTime / 2)
	c.expectPlayerAt(t, point{1.25, 2})
}

func TestABlockDropsWhileThePlayerWalksOn(t *testing.T) {
	c := newCorridor(t)
	c.play(t, "right", stepTime)
	c.play(t, "right", stepTime)
	c.play(t, "down", dropTime/2)
	if len(c.glides) != 1 || c.glides[0].dropped(c.clock) != 0.5 || !slices.Contains(c.glides[0].filled, "hole") {
		t.Fatalf("want one block half way down a hole that still shows, got %+v", c.glides)
	}
	c.wait(dropTime / 2)
	if len(c.glides) > 0 {
		t.Error("the block is still dropping")
	}
}

func TestUndoSlidesBackAndEndsTheDrop(t *testing.T) {
	c := newCorridor(t)
	c.play(t, "right", stepTime)
	c.play(t, "right", stepTime)
	if err := c.game.Undo(1); err != nil {
		t.Fatal(err)
	}
	c.wait(stepTime / 2)
	want := []point{{1, 2.5}, {1, 3.5}}
	if !slices.Equal(c.positions, want) || slices.ContainsFunc(c.glides, func(g glide) bool { return g.Drops }) {
		t.Errorf("the pieces are at %v, want %v and none dropping", c.positions, want)
	}
}

func TestTheCameraShowsWhatLiesAheadOfThePlayer(t *testing.T) {
	c := camera{board: squares(100), width: 400, height: 400, cell: 20}
	c.follow(point{6, 50.5}, 5)
	if at := c.layout().Square(model.Position{Row: 6, Column: 50}); at.X != 270 || at.Y != 120 {
		t.Errorf("the cell is at %v, %v; want five cells to the player's right", at.X, at.Y)
	}
	c.follow(point{12, 50.5}, 5)
	at := c.layout().Square(model.Position{Row: 12, Column: 50})
	if at.X != 270 || at.Y+c.cell != c.height-overviewClearance {
		t.Errorf("the cell is at %v, %v; want it just above the overview", at.X, at.Y)
	}
}
