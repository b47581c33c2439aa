//go:build cgo

package desktop_test

import (
	"slices"
	"strings"
	"testing"

	"doubloon/internal/dev/rig"
)

func TestAGameGivenUpComesBackOnlyByUndo(t *testing.T) {
	user := newUser(t)
	app := user.Launch("treasure")
	app.Click(rig.Cell(1, 1))
	app.See("Tries Left: 49")
	app.Keys("F2")
	app.Click("Last Game")
	app.See("Tries Left: 49")
	app.Choose("Main Menu", "Give Up")
	app.SeeText("The game has been given up.")
	app.Keys("ctrl+z")
	app.See("Tries Left: 49")
	if slices.ContainsFunc(app.Widgets(), func(w rig.Widget) bool {
		return strings.Contains(w.Name+w.Text, "has been given up")
	}) {
		t.Error("the message outlasts its game")
	}
	app.Keys("F2")
	app.See("Tries Left: 50")
	app.Stop()
	app = user.Launch()
	app.See("Tries Left: 50")
	app.Choose("Main Menu", "Scores")
	app.SeeText("Abandoned 1.")
}

func TestRecentGamesFiltersAndDeletes(t *testing.T) {
	user := newUser(t)
	for _, game := range []string{"treasure", "mines"} {
		app := user.Launch(game)
		app.Click(rig.Cell(1, 1))
		app.Wait("the move", func(widgets []rig.Widget) bool {
			return !strings.HasSuffix(rig.Named(widgets, rig.Cell(1, 1))[0].Name, "covered")
		})
		app.Stop()
	}
	app := user.Launch("blox")
	app.Keys("ctrl+e")
	app.Click("Delete: Treasure Hunt*")
	app.Click("Undo: Treasure Hunt*")
	app.Click("Delete: Minesweeper*")
	app.Keys("Escape")
	app.See("Blox", "active")
	app.Keys("ctrl+e")
	app.Count("Delete: *", 1)
	app.Click("Game")
	app.Keys("End", "Return")
	app.Count("Delete: *", 0)
	app.Click("Game")
	app.Keys("Home", "Return")
	app.Click("Treasure Hunt · Classic, 1 move*")
	app.See("Tries Left: 49")
}

// floodingSave uncovers a board of 1000×1000 so many times, which takes long to replay.
func floodingSave(user *rig.User, times int) string {
	row := strings.Repeat(".", 1000)
	return user.Write(".local/state/doubloon/mines-0123456789abcdef-00000000-playing.doubloon",
		"doubloon save 1\nrules mines/1\nid 0123456789abcdef\nset rows 1000\nset columns 1000\nset mines 1\nset debug true\n"+
			"|*"+row[1:]+"|\n"+strings.Repeat("|"+row+"|\n", 999)+"moves\nclear @0s\n"+
			strings.Repeat("mine 1 2 @0s\nmine 2 1 @0s\nmine 2 2 @0s\nreveal 500 500 @0s\nclear @0s\n", times))
}

func TestASlowSaveCanBeCancelledForGood(t *testing.T) {
	user := newUser(t)
	floodingSave(user, 20_000)
	app := user.Launch()
	app.SeeText("Replaying move")
	app.Click("Cancel")
	app.Count("Cancel", 0)
	app.Stop()
	app = user.Launch()
	app.SeeText("How to Play")
	app.Keys("ctrl+e")
	app.See("Delete: Minesweeper*")
}

func TestTheWindowSaysWhyAGameWillNotRank(t *testing.T) {
	app := newUser(t).Launch("mines", "--debug")
	app.SeeText("because it was started for debugging")
	app.See("Switch Game: Minesweeper · Beginner · Unranked")
	app.Keys("F2")
	app.See("Switch Game: Minesweeper · Beginner")
}
