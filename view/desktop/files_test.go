//go:build cgo

package desktop_test

import (
	"image"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"doubloon/internal/dev/rig"
)

func TestAKilledGameIsContinued(t *testing.T) {
	user := newUser(t)
	app := user.Launch("--preset", "easy")
	app.Click(rig.Cell(4, 4))
	app.See("Tries Left: 33")
	dug := app.See(rig.Cell(4, 4)).Name
	user.Must(app.Process.Kill())
	app.Exit()

	app = user.Launch()
	app.See(dug)
	app.Keys("alt+2")
	app.See("Mines Left: 10")
	app.Keys("ctrl+e")
	app.Click("Treasure Hunt · Easy, 1 move, unfinished*")
	app.See(dug)
}

func TestSaveAndOpenFromTheMenu(t *testing.T) {
	user := newUser(t)
	app := user.Launch(smallHunt(user))
	app.Click(rig.Cell(1, 1))
	path := filepath.Join(user.Home, "<b>%s.doubloon")
	app.Choose("Main Menu", "File", "Save As…")
	app.See("Save As", "active")
	app.Keys("ctrl+a")
	app.Enter(path)
	app.SeeText("Saved as " + path)
	app.See("Treasure Hunt", "active")
	app.Keys("F2")
	app.See("Tries Left: 3")

	app.Choose("Main Menu", "File", "Open…")
	app.See("Open", "active")
	app.Keys("ctrl+l")
	app.Xdotool("type", path)
	app.MoveTo(withRole(rig.Named(app.Wait("the file to be found", func(widgets []rig.Widget) bool {
		buttons := withRole(rig.Named(widgets, "Open"), "push button")
		return len(buttons) > 0 && buttons[0].Is("sensitive")
	}), "Open"), "push button")[0].Centre(), "click", rig.Left)
	app.See("Row 1, column 1: treasure")
}

// dragSource is a small window in the screen's corner from which a file can be dragged.
const dragSource = `
import sys, gi
gi.require_version("Gtk", "3.0")
from gi.repository import Gtk, Gdk
source = Gtk.Button(label="file")
source.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
source.drag_source_add_uri_targets()
source.connect("drag-data-get", lambda widget, context, data, *rest: data.set_uris([sys.argv[1]]))
window = Gtk.Window(child=source)
window.move(0, 0)
window.show_all()
Gtk.main()
`

func TestADroppedFileOpens(t *testing.T) {
	user := newUser(t)
	path := user.Write("a hunt #1.doubloon", user.Read(filepath.Base(smallHunt(user))))
	source := user.Run(user.Command("/usr/bin/python3",
		"-c", dragSource, (&url.URL{Scheme: "file", Path: path}).String()))
	source.IgnoreWarnings = true
	from := source.Place("file").Centre()
	app := user.Launch()
	to := app.Place(rig.Cell(5, 5)).Centre()
	app.MoveTo(from, "mousedown", rig.Left)
	for step := 1; step <= 10; step++ {
		app.MoveTo(from.Add(to.Sub(from).Mul(step).Div(10)), "sleep", "0.05")
	}
	app.MoveTo(to.Add(image.Pt(2, 2)), "sleep", "0.5", "mouseup", rig.Left)
	app.Count("Row *", 9)
}

func TestAShareCodeGivesAFriendTheBoard(t *testing.T) {
	user := newUser(t)
	app := user.Launch(smallHunt(user))
	app.Choose("Main Menu", "Share", "Copy Share Code")
	app.SeeText("The share code has been copied")
	code := user.Clipboard()
	app.Stop()

	app = newUser(t).Launch()
	app.Choose("Main Menu", "Share", "Enter Share Code…")
	app.See("Share Code", "focused")
	app.Enter(code[:len(code)-1])
	app.SeeText("The share code is incomplete or mistyped.")
	app.Copy(" " + strings.ToUpper(code) + "\n")
	app.See("Treasure Hunt", "active")
	app.Keys("ctrl+v")
	app.Count("Row *", 9)
	app.Click(rig.Cell(3, 3))
	app.See("Last Move: Treasure")
}

func TestAnUnwritableFolderGivesOneWarning(t *testing.T) {
	user := newUser(t)
	user.Write(".local/state", "a file, where the folder should be")
	app := user.Launch()
	app.Click(rig.Cell(9, 1))
	app.SeeText("The game goes on, but it is not being saved.")
	app.Click("Dismiss")
	app.Count("Dismiss", 0)
	app.Click(rig.Cell(9, 2))
	app.See("Tries Left: 48")
	app.Count("Dismiss", 0)
}
