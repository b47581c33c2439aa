//go:build cgo

package desktop_test

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"testing"

	"doubloon/internal/dev/rig"
)

// smallHunt has treasures at 1,1 and 3,3, and three tries.
func smallHunt(user *rig.User, settings ...string) string {
	return saveOf(user, "treasure", append(settings, "treasures 2", "tries 3"), "*..", "...", "..*")
}

func isGold(c color.RGBA) bool { return c.R > 180 && c.G > 130 && int(c.R)-int(c.B) > 110 }

func TestFirstLaunchIsTheClassicHunt(t *testing.T) {
	app := newUser(t).Launch()
	if title := app.See("Treasure Hunt", "active"); title.Role != "frame" {
		t.Errorf("the title belongs to a %s", title.Role)
	}
	for _, counter := range []string{"Treasures Left: 20", "Treasures Found: 0", "Tries Left: 50", "Last Move: "} {
		app.See(counter)
	}
	for i, cell := range app.Count("Row *", 100) {
		if cell.Role != "push button" || cell.Width != cell.Height ||
			cell.Name != fmt.Sprintf("Row %d, column %d: covered", i/10+1, i%10+1) {
			t.Fatalf("%+v is not the next covered, square button", cell)
		}
	}
	app.Click("Play with Clues")
	app.See("Switch Game: Treasure Hunt · Medium")
	app.Count("Play with Clues", 0)
}

func TestAHuntIsWonByClicks(t *testing.T) {
	user := newUser(t)
	app := user.Launch(smallHunt(user))
	app.Click(rig.Cell(2, 2))
	app.See("Last Move: Miss")
	app.Click("Row 2, column 2: miss")
	app.Click(rig.Cell(1, 1))
	app.See("Last Move: Treasure")
	app.See("Tries Left: 1")
	if app.See("Row 1, column 1: treasure").Is("sensitive") {
		t.Error("a dug button without a clue is still enabled")
	}
	app.SeeColour(rig.Cell(1, 1), "gold, though disabled", isGold)
	app.Act(rig.Cell(3, 3))
	app.See("Last Move: Game Over - You win")
	app.SeeText("Every treasure is yours!")
	app.See("Play with Clues")
	app.Click("Play Again")
	app.Count("Row *", 9)
	app.See("Tries Left: 3")
}

func TestAHuntIsLostByKeys(t *testing.T) {
	user := newUser(t)
	app := user.Launch(smallHunt(user))
	app.See(rig.Cell(1, 1), "focused")
	app.Keys("space")
	app.See("Row 1, column 1: treasure", "focused")
	app.Keys("Right", "Down", "Return", "Up", "Right")
	app.See(rig.Cell(1, 3), "focused")
	app.Keys("space")
	app.See("Last Move: Game Over - You lose")
	app.See("Row 3, column 3: missed treasure")
	app.See("Row 1, column 1: treasure")
	app.Click(rig.Cell(3, 1))
	app.Keys("ctrl+z")
	app.See("Tries Left: 1") // so the click after the end was no move
	app.See("Row 3, column 3: covered")
}

func TestAClueStaysFocusable(t *testing.T) {
	user := newUser(t)
	app := user.Launch(smallHunt(user, "clues true"))
	app.Click(rig.Cell(2, 2))
	app.See("Row 2, column 2: miss, 2 nearby", "focused", "sensitive")
	app.Keys("Tab")
	app.Wait("Tab to leave the board at once", func(widgets []rig.Widget) bool {
		return slices.ContainsFunc(widgets, func(w rig.Widget) bool {
			return w.Is("focused") && !strings.HasPrefix(w.Name, "Row ")
		})
	})
}

func TestCellsFollowTheWindowAndStaySquare(t *testing.T) {
	app := newUser(t).Launch()
	before := app.See(rig.Cell(5, 5)).Width
	for _, c := range []struct {
		width, height int
		grown         bool
	}{{1100, 1000, true}, {1024, 520, false}} {
		app.Resize(c.width, c.height)
		app.Wait("square cells of another size", func(widgets []rig.Widget) bool {
			return !slices.ContainsFunc(rig.Named(widgets, "Row *"), func(w rig.Widget) bool {
				return w.Width != w.Height || w.Width == before || w.Width > before != c.grown
			})
		})
	}
}

func TestNewGameDialog(t *testing.T) {
	app := newUser(t).Launch()
	app.Keys("ctrl+n")
	app.Choose("Clues: Play the odds", "Hard: *", "Start")
	app.Count("Row *", 14*14)
	app.See("Tries Left: 82")

	app.Choose("Main Menu", "Difficulty", "Custom…")
	app.See("Rows", "focused")
	app.Keys("4", "Tab", "5", "Tab", "ctrl+a", "2", "0", "Return")
	app.SeeText("Treasures must be from 1 to 19 on a board of 5×4, not 20.")
	app.Keys("ctrl+a", "6", "Return")
	app.Count("Row *", 20)
	app.See("Tries Left: 15")

	app.Choose("Main Menu", "Difficulty")
	app.See("Custom…", "checked")
	app.Click("Custom…")
	app.See("New Game", "active")
}

func TestABrokenConfigOffersTheDefaults(t *testing.T) {
	const name, broken = ".config/doubloon/config.toml", "[treasure]\nrows = 1 # <b>%s\n"
	user := newUser(t)
	user.Write(name, broken)
	app := user.Launch()
	app.SeeText("config.toml: line 2: rows must be a whole number from 2 to 1000")
	app.Click("Use the Defaults")
	app.Count("Use the Defaults", 0)
	app.Click(rig.Cell(10, 10))
	app.See("Tries Left: 49")
	app.Keys("ctrl+comma")
	app.Click("Animations")
	app.SeeText("These preferences last until you quit.")
	app.Stop()
	if got := user.Read(name); got != broken {
		t.Errorf("the broken config became %q", got)
	}

	app = user.Launch()
	app.Click("Quit")
	if app.Exit() != 1 {
		t.Errorf("quitting over a broken config gave status %d", app.Exit())
	}
}

func TestAboutAndShortcuts(t *testing.T) {
	app := newUser(t).Launch()
	app.Choose("Main Menu", "Help", "About Doubloon")
	app.SeeText("The Doubloon authors")
	app.Keys("Escape")
	app.See("Treasure Hunt", "active")
	app.Keys("ctrl+question")
	app.SeeText("Deal again")
	app.Keys("P", "e", "n")
	app.Count("Deal again", 0)
	app.Count("Game", 0)
	app.See("Next pen")
	app.See("Open")
}

func TestHelpOpensOnTheGameBeingPlayed(t *testing.T) {
	app := newUser(t).Launch("mines")
	app.Keys("F1")
	app.SeeText("the first click is always safe")
	app.See("chord ROW COLUMN")
	app.Click("Saves and Scores")
	app.SeeText("Every move is saved as you make it")
}

func TestTheDarkThemeHasItsOwnArt(t *testing.T) {
	user := newUser(t)
	app := user.Launch()
	app.SeeColour(rig.Cell(5, 5), "light", func(c color.RGBA) bool { return c.R > 220 })
	app.Stop()
	user.Environment = []string{"GTK_THEME=Adwaita:dark"}
	user.Launch().SeeColour(rig.Cell(5, 5), "darker", func(c color.RGBA) bool {
		return c.R > 140 && c.R < 190 && c.B < 120
	})
}
