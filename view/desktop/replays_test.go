//go:build cgo

package desktop_test

import (
	"path/filepath"
	"slices"
	"testing"

	"doubloon/internal/dev/fakereplay"
	"doubloon/internal/dev/rig"
)

func TestAReplayPlaysByItselfAndCanBeTakenOverAtAPause(t *testing.T) {
	user, game := newUser(t), fakereplay.Sample()
	game.Player = "<b>&"
	app := user.Launch(user.Write("game.rmv", string(game.RMV(2))))
	app.SeeText("A replay by <b>&, from Viennasweeper")
	app.See("wasted click*") // only playing it back reviews it
	app.See("Watch Again")

	app.Click("A pause of 3.00 s*")
	app.SeeText(`The next move was "reveal 1 5" (certain).`)
	app.Click("Take Over")
	app.Count("Take Over", 0)
	app.Click(rig.Cell(1, 5))
	app.SeeText("You win!")
}

func TestScoresImportAFolderAndFilterIt(t *testing.T) {
	user := withResults(newUser(t))
	folder := filepath.Dir(user.Write("replays/game.avf", string(fakereplay.Sample().AVF())))
	user.Write("replays/old.mvf", "?")
	app := user.Launch("mines")
	app.Choose("Main Menu", "Scores")
	app.Click("From date")
	app.Enter("2026-01-04")
	app.SeeText("Played 2, won 2")

	app.Copy(folder) // typing it would race with the chooser's list of completions
	app.Click("Import…")
	app.See("Import a Folder of Replays", "active")
	app.Keys("ctrl+l")
	// GTK warns of a key that comes before it is on show
	app.Wait("the field for a path", func(widgets []rig.Widget) bool {
		return slices.ContainsFunc(withRole(widgets, "text"), func(w rig.Widget) bool { return w.Is("focused") })
	})
	app.Keys("ctrl+v")
	app.MoveTo(withRole(rig.Named(app.Wait("the folder to be found", func(widgets []rig.Widget) bool {
		buttons := withRole(rig.Named(widgets, "Import"), "push button")
		return len(buttons) > 0 && buttons[0].Is("sensitive")
	}), "Import"), "push button")[0].Centre(), "click", rig.Left)
	app.SeeText("Imported 1 file. 1 file could not be used.")
	app.SeeText("No result passes the filter.")
	app.Click("From date")
	app.Keys("ctrl+a", "BackSpace")
	app.See("won, Arbiter")
	app.Count("Eve", 0)
}

func TestAPositionOpensWithItsOdds(t *testing.T) {
	user := newUser(t)
	app := user.Launch(user.Write("position.mine", "3x2x1\n1HH\nHHH\n"))
	app.SeeText("A position to study")
	app.See("Odds")
}

func TestTheSliderGoesThroughAReplayByTime(t *testing.T) {
	user, game := newUser(t), fakereplay.Sample()
	game.Events = nil
	game = game.Click(0, fakereplay.LeftDown, 2, 3).Click(200, fakereplay.LeftDown, 2, 4).
		Click(400, fakereplay.RightDown, 1, 4).Click(600, fakereplay.MiddleDown, 2, 3).
		Click(61_000, fakereplay.LeftDown, 1, 5)
	app := user.Launch(user.Write("game.rmv", string(game.RMV(2))))
	app.See("Stop the Replay")
	app.MoveTo(app.See("Move Shown").Centre(), "click", rig.Left)
	app.Count("Stop the Replay", 0)
	app.SeeText("Move 4 of 5")
	app.Wait("half of the minute to have passed", func(widgets []rig.Widget) bool {
		return len(rig.Named(widgets, "Seconds: 30"))+len(rig.Named(widgets, "Seconds: 31")) > 0
	})
}
