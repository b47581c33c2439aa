//go:build cgo

package desktop_test

import (
	"fmt"
	"strings"
	"testing"

	"doubloon/internal/dev/rig"
)

// harbour has two levels. The first takes 3 pushes, and 5 moves at best.
func harbour(user *rig.User) string {
	return user.Write("harbour.sok", "Collection: Harbour\nAuthor: Ann\n\nTwo <b>small</b> levels.\n\nQuay\n\n"+
		"######\n#    #\n#@$  #\n#   .#\n######\n\n#####\n#@$.#\n#####\n")
}

func TestABlockIsTakenByTwoClicksOrADragAsOneUndoStep(t *testing.T) {
	user := newUser(t)
	app := user.Launch(harbour(user), "--view", "buttons")
	app.Click(rig.Cell(3, 3))
	app.SeeText("Choose where it should go")
	app.Click(rig.Cell(4, 4))
	app.See("Pushes: 2")
	app.Keys("z")
	app.See("Row 3, column 2: player")
	app.MoveTo(app.Place(rig.Cell(3, 3)).Centre(), "mousedown", rig.Left)
	app.MoveTo(app.Place(rig.Cell(3, 4)).Centre())
	app.MoveTo(app.Place(rig.Cell(4, 5)).Centre(), "mouseup", rig.Left)
	app.SeeText("You win!")
	app.See("Pushes: 3")
}

func TestARecordIsAnnouncedKeptAndReplayed(t *testing.T) {
	user := newUser(t)
	app := user.Launch(harbour(user))
	app.Keys("Right", "Right", "Up", "Right", "Down")
	app.SeeText("A new best! (Moves, Pushes)")
	app.Stop()

	app = user.Launch(harbour(user))
	app.See("Switch Game: Blox · Harbour, 2 of 2")
	app.Keys("F2")
	app.Choose("Main Menu", "Levels", "Previous Level")
	app.SeeText("Moves (best 5)")
	app.Keys("Up")
	app.See("Row 2, column 2: player")
	app.Choose("Main Menu", "Levels", "Replay Your Best", "Pushes: 3")
	app.SeeText("Move 5 of 5")
	app.SeeText("You win!")
	app.Click("Back to the Game")
	app.See("Row 2, column 2: player")
	app.See("Moves: 1")
}

func TestNewGameListsTheCollectionsThatWereOpened(t *testing.T) {
	user := newUser(t)
	app := user.Launch(harbour(user), "--level", "2")
	app.Keys("Right")
	app.SeeText("You win!")
	app.Stop()

	app = user.Launch("blox", "--preset", "easy")
	app.Keys("ctrl+n")
	app.SeeText("Two <b>small</b> levels.")
	app.Click("Harbour, by Ann, 1 of 2 levels solved")
	app.See("Switch Game: Blox · Harbour, 1 of 2 · Quay")
	app.Keys("ctrl+n")
	app.Click("Campaign")
	app.See("Switch Game: Blox · The Quarry, 1 of *")
}

func TestAHintIsPlayedAndAWinShortened(t *testing.T) {
	user := newUser(t)
	app := user.Launch(harbour(user))
	app.Keys("Up", "Down", "ctrl+h")
	app.Click("Play the Hint")
	app.See("Moves: 7")
	app.Click("Shorten")
	app.See("Moves: 5")
}

func TestDeadCellsAreShadedOnRequest(t *testing.T) {
	user := newUser(t)
	looks := func(app *rig.App, row, column int) string {
		picture := app.Grab(app.Place(rig.Cell(row, column)).Bounds().Inset(4))
		return string(picture.Pix)
	}
	app := user.Launch(harbour(user), "--view", "buttons")
	corner, middle := looks(app, 2, 2), looks(app, 3, 4)
	app.Keys("ctrl+comma")
	app.Click("Shade dead cells in Blox")
	app.See("Shade dead cells in Blox", "checked")
	app.Keys("Escape")
	app.MoveTo(rig.Away)
	app.Await("only the corner to be shaded", func() bool {
		return looks(app, 2, 2) != corner && looks(app, 3, 4) == middle
	})
}

func TestALevelIsDrawnJudgedAndPlayed(t *testing.T) {
	app := newUser(t).Launch("blox", "--view", "buttons")
	app.Choose("Main Menu", "Levels", "Draw a Level")
	app.SeeText("Not ready: the level has no block.")
	app.Choose("Block", rig.Cell(7, 8), "Hole", rig.Cell(7, 10))
	app.SeeText("This level can be won. The solver took 2 pushes.")
	app.Click("Wall")
	app.MoveTo(app.Place(rig.Cell(4, 9)).Centre(), "mousedown", rig.Left)
	app.MoveTo(app.Place(rig.Cell(9, 9)).Centre(), "mouseup", rig.Left)
	app.SeeText("Not ready: a block or a goal is walled off from the player.")
	app.Keys("ctrl+z")
	app.SeeText("This level can be won.")
	for _, widget := range app.Widgets() {
		if strings.Contains(widget.Text, "will not rank") {
			t.Errorf("the editor says %q", widget.Text)
		}
	}
	app.Click("Play")
	app.Keys("Right", "Right")
	app.SeeText("You win!")
	app.Click("Back to the Editor")
	app.SeeText("This level can be won.")
}

func TestSolutionsAndSnapshotsAreListedKeptAndOpened(t *testing.T) {
	const board = "########\n#      #\n#@ $  .#\n########\n"
	user := newUser(t)
	app := user.Launch(user.Write("quay.sok", "Crane\n"+board+"\nStraight <on>\nrRRR\nSolver: Ann\n"))
	app.Keys("Up", "ctrl+k", "Right", "ctrl+j")
	app.Click("A name for the present position")
	app.Enter("Round")
	app.Click("Rename: Snapshot")
	app.Enter("First step")
	app.See("First step · Snapshot · Moves: 1, Pushes: 0 · by you")
	app.Click("Delete: Round")
	app.See("Round · Deleted")
	app.Click("Straight <on> · Solution · Moves: 4, Pushes: 3 · by Ann")
	app.See("Pushes: 0")
	app.Keys("ctrl+y")
	app.See("Pushes: 1")

	app.Choose("Main Menu", "Levels", "Solve")
	app.SeeText("Solved in 4 moves.")
	app.Choose("Main Menu", "Levels", "Solutions and Snapshots…")
	app.See("Solution · Moves: 4, Pushes: 3 · by the solver")
	app.Count("Delete: *", 2)
	app.Keys("Escape")
	app.Choose("Main Menu", "Share", "Copy Level")
	app.Await("the level on the clipboard", func() bool { return user.Clipboard() == "Crane\n\n"+board })
}

func TestTheCampaignsTipWaitsUntilItIsAskedFor(t *testing.T) {
	app := newUser(t).Launch("blox", "--campaign", "--level", "2")
	app.Click("Show the Tip")
	app.Count("Show the Tip", 0)
}

func TestTheLibraryTakesAFolderAndFindsALevel(t *testing.T) {
	user := newUser(t)
	for set := range 30 {
		text := fmt.Sprintf("Collection: Set <%d>\n\nFirst\n5#|#@$.#|5#\n\nLast of %[1]d\n%d#|#@$.%[1]d-#|%[2]d#\n", set+1, set+6)
		user.Write(fmt.Sprintf("sets/%d.sok", set), text)
	}
	app := user.Launch("blox", "--preset", "easy")
	app.Choose("Main Menu", "Levels", "Library…")
	app.Click("Add a Folder…")
	app.See("Add a Folder to the Library", "active")
	app.Click("Home")
	app.See("Import", "sensitive")
	app.Click("Import")
	app.SeeText("Imported 30 files.")
	app.SeeText("30 collections, 0 of 60 levels solved")
	app.Click("Search collections and levels")
	app.Xdotool("type", "last 27")
	app.Click("Last of 27, Set <27>, level 2")
	app.See("Switch Game: Blox · Set <27>, 2 of 2 · Last of 27")
}
