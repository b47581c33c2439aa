//go:build cgo

package desktop_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"doubloon/internal/dev/rig"
)

const configFile = ".config/doubloon/config.toml"

func boardArea(widgets []rig.Widget) (area image.Rectangle) {
	for _, cell := range rig.Named(widgets, "Row *") {
		area = area.Union(cell.Bounds())
	}
	return area
}

func waitForBoard(app *rig.App, what string, wanted func(image.Rectangle) bool) image.Rectangle {
	app.Helper()
	app.Wait("the board to be "+what, func(widgets []rig.Widget) bool { return wanted(boardArea(widgets)) })
	app.Place("Row *")
	return boardArea(app.Widgets())
}

// checkStill fails if the board has moved, or if a button or a toast lies over it or over a counter.
func checkStill(t *testing.T, app *rig.App, board image.Rectangle, after string) {
	t.Helper()
	app.Place("Row *")
	widgets := app.Widgets()
	if now := boardArea(widgets); now != board {
		t.Errorf("after %s the board has moved from %v to %v", after, board, now)
	}
	for _, w := range withRole(widgets, "push button") {
		if !strings.HasPrefix(w.Name, "Row ") && w.Bounds().Overlaps(board) ||
			w.Name == "Dismiss" && w.Y < board.Max.Y {
			t.Errorf("after %s, %q lies at %v, and the board at %v", after, w.Name, w.Bounds(), board)
		}
	}
}

func TestNoCellMovesDuringAGame(t *testing.T) {
	for name, c := range map[string]struct {
		config string
		small  bool
	}{"usual": {}, "small": {small: true}, "without rules": {
		config: "show_rules = false\ncell_size = 24\nlook = 'classic'",
	}} {
		t.Run(name, func(t *testing.T) {
			user := newUser(t)
			user.Write(configFile, "[preferences]\n"+c.config)
			app := user.Launch(saveOf(user, "mines", []string{"mines 3"}, "*...*", ".....", "..*..", ".....", "....."))
			if c.small {
				app.Resize(500, 400)
			}
			board := waitForBoard(app, "laid out", func(area image.Rectangle) bool {
				return !c.small || area.Dy() < 340 && area.Dy() >= 200
			})
			for _, step := range []struct{ key, text string }{
				{"Down", ""},
				{"space", ""},
				{"ctrl+h", "The best guess"},
				{"ctrl+shift+c", "The share code has been copied"},
				{"Up", ""},
				{"space", "You hit a mine"},
			} {
				app.Keys(step.key)
				app.SeeText(step.text)
				checkStill(t, app, board, step.key)
			}
		})
	}
}

func TestTheEndOfAHuntMovesNoCell(t *testing.T) {
	user := newUser(t)
	app := user.Launch(smallHunt(user))
	board := waitForBoard(app, "laid out", func(area image.Rectangle) bool { return !area.Empty() })
	app.Choose(rig.Cell(1, 1), rig.Cell(3, 3))
	app.See("Last Move: Game Over - You win")
	checkStill(t, app, board, "the win")
}

func TestTheRulesCanBeHiddenForGood(t *testing.T) {
	user := newUser(t)
	app := user.Launch("mines")
	board := waitForBoard(app, "laid out", func(area image.Rectangle) bool { return !area.Empty() })
	app.Click("Hide the Rules")
	app.Count("How to Play", 0)
	checkStill(t, app, board, "hiding the rules")
	app.Stop()
	app = user.Launch("mines")
	waitForBoard(app, "larger", func(area image.Rectangle) bool { return area.Dy() > board.Dy() })
	app.Count("How to Play", 0)
}

func TestTheWindowFitsCellsOfAFixedSize(t *testing.T) {
	user := newUser(t)
	user.Write(configFile, "[preferences]\ncell_size = 24")
	app := user.Launch("mines", "--preset", "expert")
	fits := func(columns, rows int) {
		board := waitForBoard(app, "of 24-pixel cells", func(area image.Rectangle) bool {
			return area.Size() == image.Pt(24*columns, 24*rows)
		})
		waitForSize(app, "just large enough", func(size image.Point) bool {
			return size.X < max(board.Dx()+90, 510) && size.Y < board.Dy()+310
		})
	}
	fits(30, 16)
	app.Choose("Main Menu", "Difficulty", "Beginner")
	fits(8, 8)
}

func TestLongNamesDoNotWidenTheWindow(t *testing.T) {
	user := newUser(t)
	name := strings.Repeat("W", 150)
	app := user.Launch(user.Write("world.toml", strings.ReplaceAll(`format = 1
		title = "NAME"
		start = "hall"
		goal = "done"
		places.hall = {name = "NAME", text = "A hall."}
		items.a = {name = "NAMEa", in = "hall"}
		items.b = {name = "NAMEb", in = "hall"}
		puzzles.done = {use = "a", text = "Done."}`, "NAME", name)))
	before := app.Place("Adventure").Bounds()
	app.Enter("take all")
	app.SeeText("W…")
	if now := app.Place("Adventure").Bounds(); now != before || now.Dx() > 1400 {
		t.Errorf("the window has gone from %v to %v", before, now)
	}
}

func TestAHintComesWithRulers(t *testing.T) {
	user := newUser(t)
	app := user.Launch(wideField(user))
	board := waitForBoard(app, "laid out", func(area image.Rectangle) bool { return !area.Empty() })
	isMarked := func() bool {
		above := app.Grab(image.Rect(board.Min.X, board.Min.Y-21, board.Max.X, board.Min.Y-7))
		return slices.Min(above.Pix) < 120
	}
	if isMarked() {
		t.Error("the rulers show with no text that needs them")
	}
	app.Keys("ctrl+h")
	app.Await("the rulers", isMarked)
}

func TestTheTableShowsArt(t *testing.T) {
	user := newUser(t)
	app := user.Launch(smallHunt(user), "--view", "table")
	app.Keys("space")
	app.SeeColour("treasure", "gold", isGold)
}

func TestViewsAreRememberedAndTheHistoryOpensOnThePresentMove(t *testing.T) {
	user := newUser(t)
	app := user.Launch("mines")
	app.Keys(slices.Repeat([]string{"f"}, 60)...)
	app.Keys("Right", "f", "ctrl+4", "ctrl+6")
	app.See("flag 1 2")
	app.Stop()
	app = user.Launch("mines", "--continue")
	app.See("flag 1 2")
	app.Count("Odds", 0) // they would make every game an assisted one
}

func TestProseCanBeScaled(t *testing.T) {
	user := newUser(t)
	app := user.Launch()
	usual := app.Place("How to Play").Height
	heightIs := func(what string, wanted func(int) bool) {
		app.Wait("the text to be "+what, func(widgets []rig.Widget) bool {
			return wanted(rig.Named(widgets, "How to Play")[0].Height)
		})
	}
	app.Keys("ctrl+plus", "ctrl+plus", "ctrl+plus")
	heightIs("larger", func(height int) bool { return height > usual })
	app.Keys("ctrl+0", "ctrl+minus", "ctrl+minus")
	heightIs("smaller", func(height int) bool { return height < usual })
	app.Await("the size to be kept", func() bool { return strings.Contains(user.Read(configFile), "text_scale = 80") })
}

func TestNewGameExplainsTheMarkingRulesAndANumberThatItRefuses(t *testing.T) {
	app := newUser(t).Launch("mines")
	app.Choose("Main Menu", "Difficulty", "Custom…")
	app.See("Rows", "focused")
	app.SeeText("A left click marks a mine")
	app.Enter("5000")
	app.SeeText("Rows must be a whole number from 2 to 1000, not 5000.")
	app.Keys("ctrl+a")
	app.Enter("5")
	app.See("Switch Game: Minesweeper · 8×5, 6 mines")
}
