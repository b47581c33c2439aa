//go:build cgo

package desktop_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"doubloon/internal/dev/rig"
	"doubloon/model"
	"doubloon/model/treasure"
)

// cove has treasures at 1,2, 1,3 and 2,3, which its one open cell proves.
func cove(user *rig.User) string {
	return user.Write("cove.hunt", "Island: Cove\n~ * * . ~\n~ 3 * . .\n~ ~ ~ . .\n")
}

func TestNotesAreMadeByClicksAndDragsAndGuardTheirCells(t *testing.T) {
	user := newUser(t)
	app := user.Launch(cove(user))
	app.MoveTo(app.Place(rig.Cell(1, 4)).Centre(), "mousedown", rig.Right)
	app.MoveTo(app.Place(rig.Cell(2, 4)).Centre())
	app.MoveTo(app.Place(rig.Cell(3, 4)).Centre(), "mouseup", rig.Right)
	app.See("Row 2, column 4: noted empty")
	app.See("Row 3, column 4: noted empty")
	app.Click("Row 1, column 4: noted empty")
	app.ClickWith(rig.Right, rig.Cell(2, 4))
	app.See("Row 2, column 4: noted treasure")
	app.See("Tries Left: 5")
	app.Stop()

	app = user.Launch()
	app.See("Row 2, column 4: noted treasure")
	app.Keys("ctrl+z")
	app.See("Row 2, column 4: noted empty")
}

func TestAFinishedClueIsClickedAndCluesCanCountDown(t *testing.T) {
	user := newUser(t)
	app := user.Launch(saveOf(user, "treasure",
		[]string{"treasures 2", "tries 6", "clues true"}, "*...", "....", "...*"))
	app.Click(rig.Cell(1, 2))
	app.Click(rig.Cell(1, 1))
	app.Click("Row 1, column 2: miss, finished, 1 nearby")
	app.See("Row 2, column 3: noted empty")
	app.See("Row 3, column 3: covered")
	app.See("Tries Left: 4")

	app.Keys("ctrl+comma")
	app.Click("Clues count what is left to find")
	app.See("Row 1, column 2: miss, finished, 0 nearby")
}

func TestPointingAtAClueLightsUpItsNeighbours(t *testing.T) {
	user := newUser(t)
	app := user.Launch(cove(user))
	near, far := app.Place(rig.Cell(2, 3)).Bounds(), app.Place(rig.Cell(2, 4)).Bounds()
	colourOf := func(cell image.Rectangle) color.Color {
		picture := app.Grab(cell)
		return picture.At(picture.Bounds().Min.X+cell.Dx()/2, picture.Bounds().Min.Y+cell.Dy()/4)
	}
	plain := colourOf(far)
	app.MoveTo(app.Place(rig.Cell(2, 2)).Centre())
	app.Await("a neighbour to light up", func() bool { return colourOf(near) != plain })
	if colourOf(far) != plain {
		t.Error("a cell that the clue does not touch has lit up")
	}
	app.MoveTo(rig.Away)
	app.Await("the light to go out", func() bool { return colourOf(near) == plain })
}

func TestAHintSaysWhereToLookBeforeItSaysWhy(t *testing.T) {
	user := newUser(t)
	app := user.Launch(cove(user))
	app.Keys("ctrl+h")
	app.SeeText("Look at the highlighted clue")
	app.Click("Next Step")
	app.SeeText("still needs 3 treasures, and has just 3 cells left.")
}

func TestALongHintIsNotDimmed(t *testing.T) {
	app := newUser(t).Launch("--campaign", "--level", "121")
	app.Keys("ctrl+h")
	app.Click("Next Step")
	text := app.See("A and B still need 5 treasures*").Bounds()
	app.Await("letters as dark as other text", func() bool {
		picture := app.Grab(text)
		for at := range text.Dx() * text.Dy() {
			p := picture.Bounds().Min.Add(image.Pt(at%text.Dx(), at/text.Dx()))
			if color.GrayModel.Convert(picture.At(p.X, p.Y)).(color.Gray).Y < 0x40 {
				return true
			}
		}
		return false
	})
}

func TestTheIslandsTeachAndTheChartKeepsTheirStars(t *testing.T) {
	user := newUser(t)
	app := user.Launch()
	app.Keys("ctrl+n")
	app.See("Draw an Island")
	app.Choose("Islands: *", "Level 1: Gull Rock*")
	app.SeeText("A number counts the treasures in the cells around it")
	app.Click(rig.Cell(1, 2))
	app.SeeText("A treasure! Dig the other cells")
	app.Choose(rig.Cell(1, 4), rig.Cell(1, 3), rig.Cell(2, 3))
	app.See("★★☆")
	app.SeeText("Time:")
	app.Wait("the stars to be shown only once", func(widgets []rig.Widget) bool {
		return !slices.ContainsFunc(widgets, func(w rig.Widget) bool { return strings.Contains(w.Text, "★") })
	})
	app.Click("Next Level")
	app.SeeText("The sea hides nothing")
	app.Stop()

	app = user.Launch("mines")
	app.Choose("All Games", "Treasure Hunt*")
	app.Choose("Main Menu", "Levels", "Campaign")
	app.SeeText("1 of 144 levels solved, 2 of 432 stars")
	app.Click("Level 7: The Eel*") // no island is locked
	app.See("Switch Game: Treasure Hunt · The Doubloon Isles, 7 of 144*")
	app.Keys("ctrl+l")
	app.See("Level 7: The Eel*", "focused")
	app.Keys("End", "Return")
	app.See("Switch Game: Treasure Hunt · The Doubloon Isles, 144 of 144*")
}

func TestASmallWindowGivesTheStarsBeforeTheHeadline(t *testing.T) {
	app := newUser(t).Launch("--campaign")
	app.Resize(600, 450)
	app.Count("All Games", 0) // the compact layout has no such button
	app.Choose(rig.Cell(1, 2), rig.Cell(1, 3), rig.Cell(2, 3))
	app.SeeText("★★★ Every treasure is yours!")
}

func TestNewGameDoesNotOfferAnIslandsSize(t *testing.T) {
	app := newUser(t).Launch("--campaign")
	app.Keys("ctrl+n")
	app.Click("Start")
	app.See("Treasures Left: 20")
}

func TestTheDailyHuntIsSharedAndFillsTheCalendar(t *testing.T) {
	now := time.Now()
	monday := now.AddDate(0, 0, -(int(now.Weekday())+6)%7)
	date := monday.Format(time.DateOnly)
	level, err := treasure.Rules().Abilities().Daily(t.Context(), monday, nil)
	if err != nil {
		t.Fatal(err)
	}
	solution, _ := treasure.Rules().Solve(t.Context(), model.SolveRequest{Setup: level.Setup})
	app := newUser(t).Launch("--daily=" + date)
	app.See("Switch Game: Treasure Hunt · Daily " + date + " · Low Tide, Easy")
	for _, move := range solution.Moves {
		at, _ := move.Target(level.Size)
		app.Click(rig.Cell(at.Row+1, at.Column+1))
	}
	app.Click("Copy Result")
	app.SeeText("The result has been copied")
	copied := app.Clipboard()
	if !strings.Contains(copied, date) || !strings.Contains(copied, "★★★") || strings.Contains(copied, "treasure-") {
		t.Errorf("the clipboard holds:\n%s", copied)
	}

	app.Choose("Calendar…", "Previous Month")
	past := time.Date(monday.Year(), monday.Month()-1, 15, 12, 0, 0, 0, time.UTC).Format(time.DateOnly)
	app.Click(past + "*")
	app.See("Switch Game: Treasure Hunt · Daily " + past + " · *")
	app.Keys("ctrl+l")
	app.See(past+"*", "focused")
	app.Click("Next Month")
	app.Click(date + " (solved) ★★★ *")
	app.See("Copy Result")
}

func TestAReviewMarksTheHistoryAndShowsTheWorstDig(t *testing.T) {
	user := newUser(t)
	app := user.Launch(saveOf(user, "treasure",
		[]string{"treasures 1", "tries 6", "clues true"}, "....", "....", "...*"))
	app.Choose(rig.Cell(2, 2), rig.Cell(1, 1), rig.Cell(3, 4))
	app.SeeText("Par:")
	app.Click("Review")
	app.SeeText("You dug at the spade, where the chance of a treasure was 0%.")
	app.See("provably empty ✕")
	app.See("Row 1, column 1: covered")
	app.Click("Back to the Game")
	app.See("Row 3, column 4: treasure*")
}

func TestTheHelpShowsHowToReason(t *testing.T) {
	app := newUser(t).Launch()
	app.Keys("F1")
	app.Click("How to Reason")
	app.SeeText("A pennant marks a cell")
	app.SeeText("One clue inside another")
}

func TestTheFlagModeButtonFollowsTheKindOfHunt(t *testing.T) {
	app := newUser(t).Launch()
	app.Count("Flag Mode", 0)
	app.Click("Play with Clues")
	app.See("Flag Mode")
}

func TestTheCampaignIsReachedFromAllGamesAndItsWinsShowInTheScores(t *testing.T) {
	user := newUser(t)
	app := user.Launch("mines")
	app.Choose("All Games", "Campaign: The Doubloon Isles", "Level 1: Gull Rock*")
	app.Choose(rig.Cell(3, 5), rig.Cell(1, 2), rig.Cell(1, 3), rig.Cell(2, 3))
	app.Choose("Review")
	app.See("History")
	app.Choose("Back to the Game", "Next Level")
	app.Count("History", 0) // the review's view goes with its game
	app.Choose("Main Menu", "Scores")
	app.SeeText("The Doubloon Isles: 1 of 144 levels solved")
}
