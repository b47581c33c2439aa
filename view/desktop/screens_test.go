//go:build cgo

package desktop_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"doubloon/internal/dev/rig"
)

// newUserWithScreen has a desktop of their own.
func newUserWithScreen(t *testing.T, width, height int) *rig.User {
	desktop, err := newUser(t).Desktop.WithScreen(width, height)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(desktop.Close)
	return desktop.NewUser(t)
}

// seeFitting waits for the window in front to be one that is wanted, and to be no larger than the screen.
func seeFitting(app *rig.App, what string, screen image.Point, wanted func(title string) bool) {
	app.Helper()
	app.Wait(fmt.Sprint(what, " to fit ", screen), func(widgets []rig.Widget) bool {
		front := frontWindow(widgets)
		return len(front) > 1 && wanted(front[0].Name) && front[0].Width <= screen.X && front[0].Height <= screen.Y
	})
}

func TestTheWindowAndItsDialogsFitSmallScreens(t *testing.T) {
	for _, screen := range []struct{ width, height, scale int }{{480, 800, 1}, {1024, 600, 1}, {1920, 1080, 2}} {
		t.Run(fmt.Sprint(screen), func(t *testing.T) {
			user := newUserWithScreen(t, screen.width, screen.height)
			room := image.Pt(screen.width, screen.height).Div(screen.scale)
			user.Environment = []string{fmt.Sprint("GDK_SCALE=", screen.scale)}
			app := user.Launch("treasure", "--campaign")
			for _, game := range []struct{ title, key, dialogs string }{
				{"Treasure Hunt", "alt+1", "ctrl+l ctrl+n ctrl+g ctrl+d ctrl+e ctrl+comma ctrl+question F1 F10,e F10,s,t F10,h,a"},
				{"Minesweeper", "alt+2", "ctrl+n"},
				{"Adventure", "alt+4", "ctrl+n"},
				{"Blox", "alt+3", "ctrl+n ctrl+shift+l ctrl+j"},
			} {
				app.Keys(game.key)
				isGame := func(title string) bool { return title == game.title }
				for dialog := range strings.FieldsSeq(game.dialogs) {
					seeFitting(app, game.title, room, isGame)
					keys := strings.Split(dialog, ",")
					if app.Keys(keys[0]); len(keys) > 1 {
						app.See("Quit")
						app.Keys(keys[1:]...)
					}
					seeFitting(app, dialog, room, func(title string) bool { return !isGame(title) })
					app.Keys("Escape")
					app.See(game.title, "active")
				}
			}
			app.Stop()
			app = user.Launch("blox", "--campaign")
			app.Keys("ctrl+l")
			seeFitting(app, "the levels", room, func(title string) bool { return title != "Blox" })
		})
	}
}

func TestTheMainMenuFitsAScreenOf600PixelsAndLeadsToAllGames(t *testing.T) {
	app := newUserWithScreen(t, 1024, 600).Launch("mines", "--debug")
	for _, game := range []string{"alt+2", "alt+3", "alt+4", "alt+1"} {
		app.Keys(game)
		app.Click("Main Menu")
		first, last := app.Place("Deal Again"), app.Place("Quit")
		if last.Bounds().Max.Y > 600 || last.Y-first.Y > 470 {
			t.Errorf("after %s the menu runs from %v to %v", game, first.Bounds(), last.Bounds())
		}
		app.Keys("Escape")
	}
	app.Click("Main Menu")
	app.See("Quit")
	items := withRole(rig.Named(app.Widgets(), "All Games"), "menu item")
	app.MoveTo(items[0].Centre(), "click", rig.Left)
	app.See("Blox: *")
}

func TestTheKeyboardReachesTheFootOfADialogThatScrolls(t *testing.T) {
	app := newUserWithScreen(t, 480, 800).Launch()
	app.Keys("ctrl+comma")
	app.See("Preferences", "active")
	app.Keys("shift+Tab")
	app.Wait("the last key to be in sight", func(widgets []rig.Widget) bool {
		return slices.ContainsFunc(widgets, func(w rig.Widget) bool {
			return w.Is("focused") && w.Y > 600 && w.Bounds().Max.Y <= 800
		})
	})
}

// panelTop is where the panel begins: the first row below the board that is not the sea's colour.
func panelTop(app *rig.App) int {
	window, board := app.Widgets()[0].Bounds(), boardArea(app.Widgets())
	top := window.Max.Y - 20
	for top > board.Max.Y && !isSea(app.Colour(image.Rect(window.Min.X+30, top, window.Min.X+31, top+1))) {
		top--
	}
	return top
}

func isSea(c color.RGBA) bool { return int(c.B) > int(c.R)+80 }

func TestThePanelIsAsTallAsWhatItSaysOnASeaThatFillsTheWindow(t *testing.T) {
	user := newUser(t)
	long := strings.Repeat("This tip goes on for a good while. ", 7)
	tops := map[string]int{}
	var boards []image.Rectangle
	for _, tip := range []string{"Dig.", long} {
		app := user.Launch(user.Write(fmt.Sprint(len(tip), ".hunt"), "Island: Reef\nTip: "+tip+"\n3*.\n**.\n...\n"))
		boards = append(boards, waitForBoard(app, "laid out", func(area image.Rectangle) bool { return !area.Empty() }))
		window, counter := app.Widgets()[0].Bounds(), app.See("Treasures Left: *")
		app.Await("the sea beside the counters", func() bool {
			return isSea(app.Colour(image.Rect(window.Min.X+6, counter.Y, window.Min.X+10, counter.Y+4)))
		})
		tops[tip] = panelTop(app)
		app.Stop()
	}
	if tops["Dig."] < tops[long]+25 || boards[0] != boards[1] {
		t.Errorf("the panels begin at %d and %d, below boards at %v", tops["Dig."], tops[long], boards)
	}
}

func TestALongNameOfAnIslandIsWholeAtTheUsualSize(t *testing.T) {
	const name = "The Widow's Horseshoe"
	user := newUser(t)
	app := user.Launch(user.Write("two.hunt", "Island: "+name+"\n3*.\n**.\n...\n\nIsland: Reef\n3*.\n**.\n...\n"))
	// A screen reader does not look inside a button, so the title's button is measured.
	usual := app.Place("Switch Game: *").Width
	app.Resize(1400, 700)
	waitForSize(app, "wide", func(size image.Point) bool { return size.X > 1300 })
	if whole := app.Place("Switch Game: *").Width; usual < whole {
		t.Errorf("the name has %d pixels of the %d that it needs", usual, whole)
	}
}

func TestTheFirstLaunchOffersTheFirstIsland(t *testing.T) {
	app := newUser(t).Launch()
	app.See("Switch Game: Treasure Hunt · Classic")
	app.Click("Sail to the Islands")
	app.See("Switch Game: Treasure Hunt · The Doubloon Isles, 1 of *")
}

func TestALossOnSmallCellsShowsAllItsFiguresAndAllTheOdds(t *testing.T) {
	user := newUser(t)
	user.Write(configFile, "[preferences]\nlook = 'classic'\ncell_size = 16")
	rows := slices.Repeat([]string{"*.*" + strings.Repeat(".", 27)}, 16)
	app := user.Launch(saveOf(user, "mines", []string{"mines 32"}, rows...))
	board := waitForBoard(app, "of 16-pixel cells", func(area image.Rectangle) bool { return area.Dx() == 30*16 })
	app.Keys("Right", "space", "Left", "space")
	app.SeeText("Efficiency")
	checkStill(t, app, board, "the loss")
	widgets := app.Widgets()
	figures := widgets[slices.IndexFunc(widgets, func(w rig.Widget) bool {
		return strings.Contains(w.Text, "Efficiency")
	})]
	for _, scroller := range withRole(widgets, "scroll pane") {
		if scroller.Bounds().Overlaps(figures.Bounds()) || !figures.Bounds().In(widgets[0].Bounds()) {
			t.Errorf("the figures at %v can be out of sight", figures.Bounds())
		}
	}
	app.Keys("ctrl+6")
	app.Wait("the odds to have room for every column", func(widgets []rig.Widget) bool {
		return slices.ContainsFunc(rig.Named(widgets, "Row *"), func(canvas rig.Widget) bool {
			return canvas.Width >= 30*16+40
		})
	})
}

func TestTheDarkWinningPanelIsNotOlive(t *testing.T) {
	user := newUser(t)
	user.Write(configFile, "[preferences]\ntheme = 'dark'")
	app := user.Launch(saveOf(user, "mines", []string{"mines 1"}, "*..", "...", "..."))
	app.Click(rig.Cell(3, 3))
	headline := app.Place("The field is clear*").Bounds()
	beside := image.Rect(headline.Max.X-8, headline.Min.Y, headline.Max.X, headline.Max.Y)
	app.Await("a deep blue", func() bool { return int(app.Colour(beside).B) > int(app.Colour(beside).R)+50 })
}
