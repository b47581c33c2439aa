//go:build cgo

package desktop_test

import (
	"image"
	"strings"
	"testing"

	"doubloon/internal/dev/rig"
)

func waitForSize(app *rig.App, what string, wanted func(image.Point) bool) image.Point {
	app.Helper()
	return app.Wait("the window to be "+what, func(widgets []rig.Widget) bool {
		return wanted(widgets[0].Bounds().Size())
	})[0].Bounds().Size()
}

func TestTheWindowGivesRoomBackAndKeepsThePlayersSize(t *testing.T) {
	user := newUser(t)
	app := user.Launch()
	usual := waitForSize(app, "open", func(image.Point) bool { return true })
	app.Keys("alt+4")
	waitForSize(app, "wide for the story", func(size image.Point) bool { return size.X > usual.X+500 })
	app.Keys("alt+1")
	waitForSize(app, "as it was", usual.Eq)

	app.Resize(800, 900)
	chosen := waitForSize(app, "larger", func(size image.Point) bool { return size.Y > 850 })
	app.Keys("alt+4")
	waitForSize(app, "wide again", func(size image.Point) bool { return size.X > usual.X+500 })
	app.Stop()
	app = user.Launch()
	waitForSize(app, "as the player made it", chosen.Eq)

	app.Resize(usual.X, 500)
	chosen = waitForSize(app, "smaller", func(size image.Point) bool { return size.Y < 550 })
	app.Click("Maximize")
	waitForSize(app, "maximised", func(size image.Point) bool { return size.X == rig.ScreenWidth })
	app.Keys("alt+4")
	app.Click("Restore")
	waitForSize(app, "low, but wide for the story", func(size image.Point) bool {
		return size.X > usual.X+500 && size.Y < 700
	})
	app.Stop()
	waitForSize(user.Launch(), "small again", chosen.Eq)
}

func TestNarrowingAWideWindowLeavesRoomForTheNextGame(t *testing.T) {
	app := newUser(t).Launch("adventure")
	app.Resize(800, 700)
	waitForSize(app, "narrower", func(size image.Point) bool { return size.X < 850 })
	app.Keys("alt+1")
	waitForSize(app, "wide enough for its title", func(size image.Point) bool { return size.X > 550 && size.X < 600 })
}

func TestAWindowTrimmedToTheScreenIsNotTakenForThePlayersSize(t *testing.T) {
	app := newUser(t).Launch("--view", "buttons,canvas,table,odds,history")
	app.Keys("alt+4")
	app.See("Location: Jetty")
	app.Stop()
	waitForSize(app.Launch(), "as narrow as usual", func(size image.Point) bool { return size.X > 670 && size.X < 720 })
}

func TestAScreenReaderHearsHintsToastsAndEndings(t *testing.T) {
	user := newUser(t)
	listener := user.Listen()
	app := user.Launch(saveOf(user, "mines", []string{"mines 1"}, "*..", "..."))
	app.Keys("ctrl+h")
	listener.Hear("No cell is certain to be safe")
	app.Keys("ctrl+shift+c")
	listener.Hear("The share code has been copied")
	app.Click(rig.Cell(1, 1))
	listener.Hear("You hit a mine at row 1, column 1")
}

func TestARestartCanBeTakenBack(t *testing.T) {
	user := newUser(t)
	app := user.Launch(smallHunt(user))
	app.Click(rig.Cell(1, 1))
	app.Click(rig.Cell(2, 2))
	app.Keys("ctrl+r")
	app.See("Tries Left: 3")
	app.Click("Redo All")
	app.See("Tries Left: 1")
}

func TestAStorysTextOutlastsAnotherGame(t *testing.T) {
	app := newUser(t).Launch("adventure")
	app.Enter("read letter")
	app.Enter("north")
	app.See("Location: Shingle Beach")
	app.Keys("alt+1")
	app.See("Tries Left: 50")
	app.Keys("alt+4")
	app.SeeText("So you came")
	if text := app.See("Transcript", "multi line").Text; strings.Count(text, "Shingle Beach\n") != 1 {
		t.Errorf("the beach is not told just once:\n%s", text)
	}
}

func TestAStartingCellComesWithTheRulesOfItsButtons(t *testing.T) {
	app := newUser(t).Launch("mines", "--preset", "easy", "--no-guess")
	app.SeeText("It is safe to start at")
	app.SeeText("uncover every other cell with a right click")
}
