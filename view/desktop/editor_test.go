//go:build cgo

package desktop_test

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"doubloon/internal/dev/rig"
)

// paint drags through cells, given by row and column.
func paint(app *rig.App, button string, cells ...[2]int) {
	app.MoveTo(app.Place(rig.Cell(cells[0][0], cells[0][1])).Centre(), "mousedown", button)
	for _, cell := range cells[1:] {
		app.MoveTo(app.Place(rig.Cell(cell[0], cell[1])).Centre())
	}
	app.Xdotool("mouseup", button)
}

func TestAnIslandIsDrawnMadeSolvableAndPlayed(t *testing.T) {
	app := newUser(t).Launch("treasure")
	app.Choose("Main Menu", "Levels", "Draw an Island")
	app.SeeText("Not ready: the island has no treasure to find.")
	app.Choose("Tools", "Mirror Painting", "Left and Right")
	app.Keys("Escape")
	paint(app, rig.Left, [2]int{5, 5}, [2]int{7, 5})
	paint(app, rig.Right, [2]int{6, 5}, [2]int{7, 5})
	app.SeeText("It needs a guess: logic leaves 61 cells undecided.")
	app.See("Row 5, column 9: treasure, undecided, 0 nearby")
	app.SeeColour(rig.Cell(9, 7), "shaded", func(c color.RGBA) bool { return c.R < 140 })

	app.Click("Make It Solvable")
	app.SeeText("Logic wins")
	app.SeeColour(rig.Cell(9, 7), "unshaded", func(c color.RGBA) bool { return c.G > 170 })
	app.Click("Play")
	app.Choose(rig.Cell(3, 3), rig.Cell(3, 7), "Play Again")
	app.Choose(rig.Cell(3, 3), rig.Cell(3, 7), "Back to the Editor")
	app.SeeText("Logic wins")
	app.Keys("ctrl+z")
	app.SeeText("It needs a guess")
}

func TestAnIslandIsEditedNamedAndSavedByKeyboard(t *testing.T) {
	user := newUser(t)
	app := user.Launch(cove(user))
	app.Choose("Main Menu", "Levels", "Edit This Island")
	app.SeeText("Logic wins, at the grade easy.")
	app.Keys("Down", "Down", "Right", "Right", "l", "space")
	app.Keys("Up", "i")
	app.See("Line", "checked")
	app.Keys("space", "space") // the second turns the marker
	app.SeeText("runs down to the right")

	app.Keys("ctrl+t")
	app.See("Title and Author", "active")
	app.Enter("Big <b>Cove\tZoe\t\tLook Left")
	app.See("Switch Game: Treasure Hunt · Editor: Big <b>Cove")
	app.Choose("Tools", "Save into a Collection…")
	app.See("Save into a Collection", "active")
	app.Keys("ctrl+a")
	app.Xdotool("type", user.Home+"/cove.hunt")
	app.Wait("the chooser to take the name", func(widgets []rig.Widget) bool {
		return slices.ContainsFunc(withRole(widgets, "text"), func(w rig.Widget) bool {
			return w.Text == user.Home+"/cove.hunt"
		})
	})
	app.Keys("Return")
	app.SeeText("Saved as level 2 of")
	if file := user.Read("cove.hunt"); !strings.HasPrefix(file, "Island: Cove\n~ * *") ||
		!strings.Contains(file, "Cove\nAuthor: Zoe\nTip: Look Left\n") {
		t.Errorf("the collection is\n%s", file)
	}
	app.Keys("ctrl+shift+c")
	app.SeeText("The share code has been copied")
	app.Keys("ctrl+v")
	app.SeeText("Look Left")
}
