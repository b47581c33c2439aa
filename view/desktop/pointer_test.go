//go:build cgo

package desktop_test

import (
	"image"
	"image/color"
	"testing"

	"doubloon/internal/dev/rig"
)

// wideField has 3 rows and 5 columns, and mines at 1,1, 1,5 and 3,3.
func wideField(user *rig.User) string {
	return saveOf(user, "mines", []string{"mines 3"}, "*...*", ".....", "..*..")
}

// cellsOf finds the cells of a view that shows the whole of [wideField], counted from 1.
func cellsOf(app *rig.App, view string) func(row, column int) image.Rectangle {
	var first image.Rectangle
	switch view {
	case "buttons":
		first = app.Place(rig.Cell(1, 1)).Bounds()
	case "table":
		app.Place("Row *")
		cells := rig.Named(withRole(app.Widgets(), "table cell"), "covered")
		first = cells[0].Bounds()
		first.Max = image.Pt(cells[1].X, cells[5].Y)
	default:
		const margins = 42
		area := app.Place("Row *")
		side := (area.Width - margins) / 5
		first = image.Rect(0, 0, side, side).Add(area.Centre().Sub(image.Pt(5*side/2, 3*side/2)))
	}
	return func(row, column int) image.Rectangle {
		return first.Add(image.Pt((column-1)*first.Dx(), (row-1)*first.Dy()))
	}
}

func centre(area image.Rectangle) image.Point { return area.Min.Add(area.Size().Div(2)) }

func TestThePointerIsAlikeInEveryView(t *testing.T) {
	for _, view := range []string{"buttons", "canvas", "table"} {
		t.Run(view, func(t *testing.T) {
			user := newUser(t)
			app := user.Launch(wideField(user), "--view", view+",history")
			cell := cellsOf(app, view)
			at := func(row, column int, then ...string) { app.MoveTo(centre(cell(row, column)), then...) }

			nearEdge := image.Pt(cell(2, 1).Max.X-4, centre(cell(2, 1)).Y)
			app.MoveTo(nearEdge, "mousedown", rig.Left, "mousemove_relative", "7", "0", "mouseup", rig.Left)
			app.See("reveal 2 2")
			at(1, 1, "mousedown", rig.Left)
			app.MoveTo(rig.Away, "mouseup", rig.Left) // off the board, so the mine stays covered
			at(2, 4, "click", rig.Left)

			at(1, 1, "mousedown", rig.Right)
			app.See("Mines Left: 2") // on the press
			at(1, 2, "mouseup", rig.Right)
			at(3, 3, "mousedown", rig.Right)
			at(2, 3, "mousedown", rig.Left)
			at(2, 2, "mouseup", rig.Left)
			app.See("chord 2 2")
			at(1, 5, "mouseup", rig.Right, "mousedown", rig.Right)
			at(2, 3, "click", rig.Left)
			app.See("chord 2 3")
			at(2, 4, "mouseup", rig.Right, "keydown", "shift", "click", rig.Left, "keyup", "shift")
			app.SeeText("You win!")
			app.SeeText("Move 8 of 8")
		})
	}
}

func TestALongPressAndARightClickOnANumberFlagIfPreferred(t *testing.T) {
	user := newUser(t)
	user.Write(configFile, "[preferences]\nlong_press = 'always'\nflag_on_number = true")
	app := user.Launch(saveOf(user, "mines", []string{"mines 3"}, "**...", ".....", "....*"))
	app.MoveTo(app.Place(rig.Cell(3, 5)).Centre(), "mousedown", rig.Left)
	app.See("Row 3, column 5: flag")
	app.Xdotool("mouseup", rig.Left)
	app.Click(rig.Cell(3, 1))
	app.ClickWith(rig.Right, rig.Cell(2, 1))
	app.See("Mines Left: 0")
	app.Keys("ctrl+z")
	app.See("Mines Left: 2")
}

func TestKeysActUnderThePointerUntilAnArrowIsPressed(t *testing.T) {
	user := newUser(t)
	app := user.Launch(wideField(user))
	hasRing := func(row, column int) bool {
		cell := app.See(rig.Cell(row, column)).Bounds()
		return app.Colour(image.Rect(0, 0, 1, 2).Add(image.Pt(cell.Min.X+cell.Dx()/36, centre(cell).Y))) == color.RGBA{
			0xff, 0xff, 0xff, 0xff,
		}
	}
	app.MoveTo(app.Place(rig.Cell(2, 2)).Centre(), "key", "space")
	app.See("Row 2, column 2: uncovered, 2 nearby")
	if hasRing(2, 2) {
		t.Error("the keyboard cursor shows while the pointer is in use")
	}
	app.Keys("Right", "space")
	app.See("Row 2, column 3: uncovered, 1 nearby")
	app.Await("the cursor to show", func() bool { return hasRing(2, 3) })
	app.MoveTo(app.Place(rig.Cell(1, 5)).Centre())
	app.Await("the cursor to hide", func() bool { return !hasRing(2, 3) })
	app.Keys("f")
	app.See("Row 1, column 5: flag")
}
