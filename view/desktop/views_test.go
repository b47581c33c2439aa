//go:build cgo

package desktop_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"doubloon/internal/dev/rig"
)

func withRole(widgets []rig.Widget, role string) []rig.Widget {
	return slices.DeleteFunc(slices.Clone(widgets), func(w rig.Widget) bool { return w.Role != role })
}

func TestAMoveInOneViewShowsInAll(t *testing.T) {
	user := newUser(t)
	app := user.Launch(saveOf(user, "treasure", []string{"treasures 2", "tries 9"}, "*..", "...", "..*"), "--view",
		"buttons,canvas,table,history,transcript")
	// after the counters' three icons
	app.MoveTo(withRole(app.Widgets(), "drawing area")[3].Centre(), "click", rig.Left)
	// the button, the canvas and the table
	app.Count("Row 2, column 2: miss", 3)
	app.See("dig 2 2")
	app.SeeText("2   #  .  #")

	app.Click("Your Move")
	app.Enter("DIG 1 1")
	app.Count("Row 1, column 1: treasure", 3)

	covered := rig.Named(withRole(app.Widgets(), "table cell"), "covered")
	app.MoveTo(covered[0].Centre(), "click", rig.Left)
	app.Count("Row 1, column 2: miss", 3)
	app.Keys("Right", "space")
	app.Count("Row 1, column 3: miss", 3)
	app.SeeText("Move 4 of 4")
}

func TestEveryViewFollowsABoardOfAnotherSize(t *testing.T) {
	app := newUser(t).Launch("--preset", "easy", "--view", "buttons,canvas,table,odds,history,transcript")
	for _, c := range []struct {
		preset string
		cells  int
	}{{"medium", 100}, {"easy", 64}} {
		app.Click("Your Move")
		app.Enter("new " + c.preset)
		app.Count("Row *", c.cells+3) // the canvas, the table and the odds name their cursor
	}
}

func TestHistoryReplaysWithoutUndoing(t *testing.T) {
	user := newUser(t)
	app := user.Launch(smallHunt(user), "--view", "buttons,history")
	app.Click(rig.Cell(1, 1))
	app.Click(rig.Cell(2, 2))
	app.Click("Start")
	app.See("Tries Left: 3")
	app.Click("Replay")
	app.See("Row 2, column 2: miss")
	app.See("Replay")

	slider := app.See("Move Shown")
	app.MoveTo(slider.Centre(), "click", rig.Left)
	app.See("Row 2, column 2: covered")
	if name := app.See("Switch Game*").Name; name[len(name)-len("Assisted"):] == "Assisted" {
		t.Error("watching the history marked the game as assisted")
	}
	app.Click(rig.Cell(1, 3))
	app.SeeText("Move 2 of 2")
	app.Count("dig 2 2", 0)
	app.See("Switch Game: Treasure Hunt · 3×3, 2 treasures · Assisted")
}

func TestViewsOpenAndCloseWhileTheGameGoesOn(t *testing.T) {
	app := newUser(t).Launch()
	app.Click(rig.Cell(1, 1))
	app.Choose("View", "Add Beside", "Transcript")
	app.SeeText("Tries Left: 49")
	app.Click("Move to a New Window")
	app.Count("Tries Left: 49", 2)
	app.See("Your Move", "focused")
	app.Enter("dig 5 5")
	app.Count("Tries Left: 48", 2)
	app.Keys("ctrl+w")
	app.Count("Tries Left: 48", 1)

	app.Choose("View", "Open in a New Window", "Canvas")
	app.Count("Tries Left: 48", 2)
	app.Xdotool("search", "--onlyvisible", "--name", "^Treasure Hunt$",
		"windowactivate", "--sync", "%1", "key", "--window", "0", "ctrl+w")
	app.Count("Tries Left: 48", 1)
	app.See("Treasure Hunt", "active")
	app.Keys("ctrl+w")
	if app.Exit() != 0 {
		t.Errorf("closing the last view gave status %d", app.Exit())
	}
}

func TestALargeBoardGetsTheCanvas(t *testing.T) {
	app := newUser(t).Launch("--rows", "1000", "--columns", "1000", "--view", "buttons,table")
	canvas := app.See("Row 1, column 1: covered", "focused")
	if canvas.Role != "drawing area" {
		t.Fatalf("the board is a %s", canvas.Role)
	}
	app.Keys("End", "Page_Down", "Left")
	app.See("Row 11, column 999: covered", "focused")
	app.SeeText("Rows 1–24 of 1000, columns 971–1000 of 1000")

	// The overview's far corner leads to the last cell, which it must not hide.
	corner := canvas.Bounds().Max
	app.MoveTo(corner.Sub(image.Pt(30, 30)),
		"mousedown", rig.Left, "mousemove_relative", "25", "25", "mouseup", rig.Left)
	app.MoveTo(corner.Sub(image.Pt(160, 160)), "click", rig.Left)
	app.See(rig.Cell(1000, 1000), "focused")

	app.Click("Fit")
	app.MoveTo(canvas.Centre(), "click", rig.Left)
	app.See("Tries Left: 499998")
	middle := app.See("Row *", "focused").Name
	if !slices.Contains([]string{"Row 49", "Row 50"}, middle[:len("Row 50")]) {
		t.Errorf("the middle of the fitted board is %s", middle)
	}
	app.Keys("plus", "plus", "plus", "plus", "plus", "plus", "plus", "plus", "plus", "plus", "plus", "plus")
	app.MoveTo(canvas.Centre(), "mousedown", rig.Left, "mousemove_relative",
		"--", "-120", "-120", "mouseup", rig.Left, "click", rig.Left)
	app.See("Tries Left: 499998") // the drag dug nothing, and brought the dug cell under the pointer
	app.Keys("Right", "space")
	app.See("Tries Left: 499997")

	app.Keys("ctrl+n")
	app.Choose("Clues: Play the odds", "Easy: *", "Start")
	app.Count("Row *", 64+1) // buttons again, and the table
}

func TestPreferencesApplyAtOnceAndLast(t *testing.T) {
	const name = ".config/doubloon/config.toml"
	user := newUser(t)
	user.Write(name, "# mine\n[treasure]\nrows = 4 # small\n")
	app := user.Launch()
	app.Keys("ctrl+comma")
	app.Choose("Space")
	app.See("Press a key…")
	app.Keys("x")
	app.See("X")
	app.Keys("alt+t", "End", "Escape")
	app.See("Treasure Hunt", "active")
	app.SeeColour(rig.Cell(3, 5), "dark", func(c color.RGBA) bool { return c.R < 190 })
	app.Keys("space", "x", "F6")
	app.See("Tries Left: 19")
	if got, want := user.Read(name), "# mine\n[treasure]\nrows = 4 # small\n\n[preferences]\ntheme = \"dark\"\nkey_primary = \"x\"\n"; got != want {
		t.Errorf("the config is\n%s\nwant\n%s", got, want)
	}
}
