//go:build cgo

package desktop_test

import (
	"fmt"
	"image"
	"testing"

	"doubloon/internal/dev/rig"
)

// beach has two rows of sand over a row of clues, with treasures at 2,2 and 2,4.
func beach(user *rig.User) string {
	return user.Write("beach.hunt", "Island: Beach\n. . . . . .\n. * . * . .\n1 1 2 1 1 0\n")
}

// drag presses a button at the first point, and lets go at the last.
func drag(app *rig.App, button string, way ...image.Point) {
	app.MoveTo(way[0], "mousedown", button)
	for _, point := range way[1:] {
		app.MoveTo(point)
	}
	app.Xdotool("mouseup", button)
}

func middleOf(app *rig.App, row, column int) image.Point {
	return app.Place(rig.Cell(row, column)).Centre()
}

// around is the square that reaches so many pixels from a point.
func around(point image.Point, reach int) image.Rectangle {
	return image.Rectangle{point, point}.Inset(-reach)
}

// redPixels counts the pixels of an area that have the colour of the red pen.
func redPixels(app *rig.App, area image.Rectangle) (count int) {
	picture := app.Grab(area)
	for at := 0; at < len(picture.Pix); at += 4 {
		if pixel := picture.Pix[at:]; pixel[0] > 190 && pixel[1] < 60 && pixel[2] < 70 {
			count++
		}
	}
	return count
}

func TestOneDragOfNotesIsOneUndo(t *testing.T) {
	user := newUser(t)
	app := user.Launch(beach(user))
	app.ClickWith(rig.Right, rig.Cell(2, 6))
	drag(app, rig.Right, middleOf(app, 1, 1), middleOf(app, 1, 6))
	app.See("Row 1, column 6: noted empty")
	app.Keys("ctrl+z")
	for column := 1; column <= 6; column++ {
		app.See(fmt.Sprintf("Row 1, column %d: covered", column))
	}
	app.See("Row 2, column 6: noted empty")
	app.Keys("ctrl+y")
	app.See("Row 1, column 6: noted empty")
}

func TestAPenDrawsInEveryViewAndKeepsTheHint(t *testing.T) {
	user := newUser(t)
	app := user.Launch(beach(user))
	app.Keys("ctrl+h")
	app.SeeText("Look at the highlighted")
	app.Click("Red Pen, Solid")
	drag(app, rig.Left, middleOf(app, 1, 1), middleOf(app, 1, 3))
	inked := app.Place("Row 1, column 2: covered, red ink").Bounds()
	app.Await("red ink on the cell", func() bool { return redPixels(app, inked) > inked.Dx() })
	app.SeeText("Look at the highlighted")
	app.See("Tries Left: 4")

	drag(app, rig.Right, middleOf(app, 2, 2), inked.Min.Add(image.Pt(inked.Dx()/2, 0)))
	app.See("Row 1, column 2: covered")
	app.Await("the ink to go", func() bool { return redPixels(app, inked) == 0 })
	app.Keys("ctrl+z")
	app.See("Row 1, column 2: covered, red ink")
	app.SeeText("Look at the highlighted")
	app.Stop()

	for _, name := range []string{"canvas", "table", "odds"} {
		app = user.Launch("--view", name)
		window := app.Place("Treasure Hunt").Bounds()
		views := image.Rect(window.Min.X, app.Place("Eraser").Bounds().Max.Y, window.Max.X, window.Max.Y)
		app.Await("red ink in the "+name, func() bool { return redPixels(app, views) > 60 })
		app.Stop()
	}
}

func TestAPenDrawsUnderThePointerInTheTable(t *testing.T) {
	user := newUser(t)
	app := user.Launch("--view", "table", beach(user))
	at := app.Place("open, 2 nearby").Centre().Add(image.Pt(-5, 4))
	app.Keys("p")
	app.MoveTo(at, "click", rig.Left)
	app.See("open, 2 nearby, red ink")
	app.Await("a dot under the pointer", func() bool { return redPixels(app, around(at, 2)) > 8 })
}

func TestAStrokeStaysOnItsCellsUnderZoom(t *testing.T) {
	user := newUser(t)
	app := user.Launch("--view", "canvas", beach(user))
	canvas := app.Place("Row 1, column 1: covered")
	app.Keys("p")
	end := canvas.Centre().Add(image.Pt(20, 0))
	drag(app, rig.Left, canvas.Centre().Add(image.Pt(-20, 0)), end)
	app.Await("a stroke", func() bool { return redPixels(app, canvas.Bounds()) > 40 })
	// The press alone shows a dot, which has more ink than the whole stroke.
	app.Await("the stroke's end", func() bool { return redPixels(app, around(end, 4)) > 0 })
	before := redPixels(app, canvas.Bounds())
	app.MoveTo(canvas.Centre(), "keydown", "ctrl", "click", "--repeat", "4", "4", "keyup", "ctrl")
	app.Await("the stroke to grow", func() bool { return redPixels(app, canvas.Bounds()) > 3*before/2 })
	if redPixels(app, around(canvas.Centre(), 4)) == 0 {
		t.Error("the stroke has left the point on which the view zoomed")
	}
}

func TestAnOwnClueIsMadeByMouseAndCountsDown(t *testing.T) {
	user := newUser(t)
	app := user.Launch(beach(user))
	app.Click("Your Own Clue")
	drag(app, rig.Left, middleOf(app, 2, 1), middleOf(app, 2, 2))
	app.SeeText("How many lie in these 2 cells?")
	app.Click("1")
	app.See("Row 2, column 1: covered. Your clue: exactly 1 in 2 1, 2 2.")
	app.Keys("Escape")
	app.MoveTo(middleOf(app, 2, 1))
	app.SeeText("Your clue: 1 treasure lies in these cells.")
	app.Click(rig.Cell(2, 2))
	app.See("Row 2, column 1: covered. Your clue: exactly 1 in 2 1, 2 2. None is left to find.")
	app.Click("Eraser")
	app.Click(rig.Cell(2, 1))
	app.See("Row 2, column 1: covered")
}

func TestTheToolsWorkByKeys(t *testing.T) {
	user := newUser(t)
	listener := user.Listen()
	app := user.Launch(beach(user))
	app.See(rig.Cell(1, 1), "focused")
	app.Keys("p", "p", "space")
	listener.Hear("Blue Pen, Dashed")
	app.See("Row 1, column 1: covered, blue ink")
	app.Keys("f")
	app.See("Row 1, column 1: covered")
	app.Keys("o", "space", "Right", "Right", "space")
	app.See("Row 1, column 3: covered, picked")
	app.Keys("3", "2")
	app.See("Row 1, column 1: covered. Your clue: exactly 2 in 1 1, 1 3.")
	app.Keys("o", "Down", "Right", "space")
	app.See("Last Move: Treasure")
}

func TestAWrongNoteShowsAndAClueDigsWhatItNeeds(t *testing.T) {
	user := newUser(t)
	app := user.Launch(beach(user))
	drag(app, rig.Right, middleOf(app, 2, 1), middleOf(app, 2, 2))
	app.See("Row 3, column 1: open, clue cannot be met, 1 nearby")
	app.Keys("ctrl+h")
	app.SeeText("Your note on the marked cell is wrong.")
	app.Keys("ctrl+z")
	app.ClickWith(rig.Right, rig.Cell(2, 3))
	app.Click("Row 3, column 3: open, 2 nearby")
	app.SeeText("Every treasure is yours!")
}
