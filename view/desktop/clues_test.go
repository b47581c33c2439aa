//go:build cgo

package desktop_test

import (
	"bytes"
	"image"
	"image/color"
	"testing"
	"time"

	"doubloon/internal/dev/rig"
)

// palmCove is an island of hexagons under the survey rules, with every kind of clue.
func palmCove(user *rig.User) string {
	user.Write(".config/doubloon/config.toml", "[preferences]\nanimations = false\n")
	return user.Write("cove.hunt", `Island: Palm Cove
Shape: hex
Rules: survey
~ * * . .
$ o o * .
~ . * . o
Clues:
~ . . ? .
w p + . .
~ . . . ?
Ground:
~ p p . .
. . . r .
~ . r r .
Line: 0 3 down
Line: 0 4 down
Line: 1 1 down-right
`)
}

const (
	topLine    = "Line from row 0, column 3: *"
	palmRegion = "Region: 2 treasures lie in the region “palms”.*"
)

// core is the middle of a widget, which no neighbour's outline reaches.
func core(widget rig.Widget) image.Rectangle {
	return widget.Bounds().Inset(widget.Height / 3)
}

// watch returns a function that reports whether a part of the screen has changed since.
func watch(app *rig.App, area image.Rectangle) (changed func() bool) {
	var before *image.RGBA
	app.Await("the board to be painted", func() bool { // a widget has its place before that
		before = app.Grab(area)
		return !bytes.Equal(before.Pix[4:], before.Pix[:len(before.Pix)-4])
	})
	return func() bool { return !bytes.Equal(before.Pix, app.Grab(area).Pix) }
}

func TestHexagonsAreButtonsThatInterlockAndAreHitByTheirOutline(t *testing.T) {
	user := newUser(t)
	app := user.Launch(palmCove(user))
	high, low := app.Place(rig.Cell(1, 3)), app.Place(rig.Cell(1, 4))
	if drop := low.Y - high.Y; high.Role != "push button" || drop < high.Height/2-1 || drop > high.Height/2+1 {
		t.Errorf("%+v does not lie half a cell below %+v", low, high)
	}
	// This corner of the low button's box belongs to the high hexagon.
	app.MoveTo(low.Bounds().Min.Add(image.Pt(4, 4)), "click", rig.Left)
	app.See("Row 1, column 3: treasure*")
}

func TestARightClickClearsAndAMistakeShows(t *testing.T) {
	user := newUser(t)
	app := user.Launch(palmCove(user))
	app.ClickWith(rig.Right, rig.Cell(2, 5))
	app.See("Row 2, column 5: open, 1 nearby")

	cell := app.Place(rig.Cell(1, 5))
	top := image.Rect(-3, 0, 3, 3).Add(image.Pt(cell.Centre().X, cell.Y+cell.Height/24))
	isRed := func() bool { c := app.Colour(top); return int(c.R) > 2*int(c.G) }
	app.Click(rig.Cell(1, 5))
	app.See("Mistakes: 1")
	app.Await("a red ring round the mistake", isRed)
	app.Click(rig.Cell(1, 2))
	app.Await("the ring to go with the next move", func() bool { return !isRed() })
	app.See("Row 1, column 5: mistake, empty")
}

func TestPointingAtAnyClueLightsItsCellsAndSaysWhatItMeans(t *testing.T) {
	user := newUser(t)
	app := user.Launch(palmCove(user))
	for _, c := range []struct{ clue, says, counted, other string }{
		{rig.Cell(2, 1), "within two steps", rig.Cell(1, 3), rig.Cell(2, 4)},
		{rig.Cell(2, 2), "They lie apart", rig.Cell(3, 2), rig.Cell(1, 3)},
		{rig.Cell(2, 3), "wrong by exactly one", rig.Cell(1, 4), rig.Cell(3, 2)},
		{topLine, "the line that runs downwards", rig.Cell(3, 3), rig.Cell(1, 2)},
		{palmRegion, "in the region “palms”", rig.Cell(1, 2), rig.Cell(3, 3)},
	} {
		counted, other := watch(app, core(app.Place(c.counted))), watch(app, core(app.Place(c.other)))
		app.MoveTo(app.Place(c.clue).Centre())
		app.SeeText(c.says)
		app.Await(c.counted+" to light up", counted)
		if other() {
			t.Errorf("%s does not count %s, which has lit up", c.clue, c.other)
		}
		app.MoveTo(rig.Away)
		app.Await("the light to go out", func() bool { return !counted() })
	}
}

func TestAClickPinsALineAndClearsAFinishedRegion(t *testing.T) {
	user := newUser(t)
	app := user.Launch(palmCove(user))
	const line = "Line from row 0, column 4: *"
	pinned := watch(app, core(app.Place(rig.Cell(2, 4))))
	app.Act(line)
	app.Await("a thread along the line", pinned)
	app.Click(line)
	app.MoveTo(rig.Away)
	app.Await("a second click to let it go", func() bool { return !pinned() })

	app.Choose(rig.Cell(2, 4), rig.Cell(3, 3))
	app.Click("Region: 2 treasures lie in the region “rock”. Click it to settle its covered cells as empty.")
	app.See("Row 3, column 4: open*")
}

func TestTheKeyboardReachesLinesAndRegionsInEveryView(t *testing.T) {
	for _, view := range []string{"buttons", "canvas", "table", "odds"} {
		user := newUser(t)
		app := user.Launch(palmCove(user), "--view", view)
		app.Keys("Right", "Right", "Up")
		app.See(topLine)
		app.SeeText("the line that runs downwards")
		app.Keys("Down", "space", "End", "Right")
		app.See("Treasures Left: 3")
		app.See("Region: 2 treasures lie in the region “palms”. Found so far: 1.")
		app.SeeText("in the region “palms”")
		app.Stop()
	}
}

func TestAHintMarksTheRegionThatItUses(t *testing.T) {
	user := newUser(t)
	app := user.Launch(user.Write("grove.hunt", "Rules: survey\n* * . .\n. . . *\nGround:\np p . .\n. . . .\n"))
	sign := app.Place(palmRegion).Bounds()
	highlighted := watch(app, sign)
	app.Keys("ctrl+h")
	app.Await("a ring on the region's sign", highlighted)
	lettered := watch(app, sign)
	app.Keys("ctrl+h")
	app.Await("its letter", lettered)
}

func TestTheSeaFillsThePaneAndAWinTurnsTheIslandGreen(t *testing.T) {
	user := newUser(t)
	app := user.Launch(cove(user))
	board := app.Place("Board").Bounds()
	corner := image.Rect(0, 0, 6, 6).Add(board.Min.Add(image.Pt(10, 10)))
	app.Await("sea in the corner", func() bool { c := app.Colour(corner); return int(c.B) > int(c.R)+60 })
	isGreen := func(c color.RGBA) bool { return int(c.G) > int(c.R)+20 && c.G > c.B }
	app.SeeColour(rig.Cell(3, 5), "sand", func(c color.RGBA) bool { return !isGreen(c) })
	app.Choose(rig.Cell(1, 2), rig.Cell(1, 3), rig.Cell(2, 3))
	app.SeeColour(rig.Cell(3, 5), "green", isGreen)
}

func TestADigMovesOnlyBrieflyAndNotAtAllWithoutAnimations(t *testing.T) {
	for config, moves := range map[string]bool{"": true, "[preferences]\nanimations = false\n": false} {
		user := newUser(t)
		user.Write(".config/doubloon/config.toml", config)
		app := user.Launch(cove(user))
		cell := app.Place(rig.Cell(1, 2))
		app.MoveTo(cell.Centre(), "mousedown", rig.Left)
		looks := map[string]bool{}
		app.Xdotool("mouseup", rig.Left)
		for start := time.Now(); time.Since(start) < time.Second; time.Sleep(5 * time.Millisecond) {
			looks[string(app.Grab(core(cell).Inset(-cell.Height/4)).Pix)] = true
		}
		const withoutMotion = 3 // under the pointer, pressed, and dug
		if len(looks) > withoutMotion != moves {
			t.Errorf("with the config %q, the cell had %d looks", config, len(looks))
		}
		app.See("Row 1, column 2: treasure*")
		changed := watch(app, cell.Bounds())
		time.Sleep(200 * time.Millisecond)
		if changed() {
			t.Errorf("with the config %q, the cell is still moving", config)
		}
		app.Stop()
	}
}

func TestAHexcellsLevelShowsItsTitleAuthorAndText(t *testing.T) {
	user := newUser(t)
	const heading = "Hexcells level v1\nTwo Pebbles\nA <b>Mason</b>\nStart at the top.\n\n"
	app := user.Launch(user.Write("small.hexcells", heading+"|+..\n....\nx...\n..O+\nx...\n"))
	app.SeeText("Two Pebbles")
	app.SeeText("A <b>Mason</b>")
	app.SeeText("Start at the top.")
	app.Count("Line from *", 1)
}
