//go:build cgo

package desktop_test

import (
	"image"
	"image/color"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"doubloon/internal/dev/rig"
)

// lateStory is a save of the walkthrough, up to its last move.
func lateStory(t *testing.T, user *rig.User) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/walkthrough.md")
	user.Must(err)
	var lines []string
	for _, block := range regexp.MustCompile("(?s)```text\n(.*?)\n```").FindAllStringSubmatch(string(page), -1) {
		lines = append(lines, strings.Split(block[1], "\n")...)
	}
	save := user.Write("late.doubloon", "")
	play := user.Command(user.Desktop.Program, "adventure", "--json", "--save", save)
	play.Stdin = strings.NewReader(strings.Join(lines[:len(lines)-1], "\n"))
	user.Must(play.Run())
	return save
}

func seeTyped(app *rig.App, line string) {
	app.Wait("the line "+line, func(widgets []rig.Widget) bool {
		return slices.ContainsFunc(rig.Named(widgets, "Your Move"), func(entry rig.Widget) bool {
			return entry.Text == line
		})
	})
}

func TestTheMapGrowsAndWalks(t *testing.T) {
	app := newUser(t).Launch("adventure")
	app.See("Jetty (you are here): north unexplored")
	app.Count("Shingle Beach*", 0)
	app.Click("north unexplored")
	app.Enter("west") // a click leaves the keyboard in the transcript
	app.Enter("take rope")
	app.See("Carrying: coil of rope")
	app.SeeText("Carrying (1 of 5)")
	app.Click("Jetty: north to Shingle Beach")
	app.See("Location: Jetty")
	app.Keys("F6")
	app.See("Jetty (you are here)*", "focused")
	app.Keys("Up", "Left", "Return")
	app.See("Boathouse (you are here)*", "focused")
	app.Keys("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z")
	app.Count("Boathouse*", 0)
	app.See("Shingle Beach (you are here)*", "focused")
}

func TestTheWholeMapFitsAndASmallOneFollows(t *testing.T) {
	user := newUser(t)
	app := user.Launch(lateStory(t, user))
	window := app.Place("Adventure").Bounds()
	for _, corner := range []string{"Chart Room:*", "Orchard:*", "Lighthouse:*", "Crystal Grotto:*"} {
		if button := app.Place(corner); !button.Bounds().In(window) {
			t.Errorf("%s lies outside the window", button.Name)
		}
	}
	app.Resize(700, 520)
	app.Enter("go to lamp room")
	app.SeeColour("Lamp Room (you are here)*", "gold, so in sight", func(c color.RGBA) bool {
		return int(c.R)-int(c.B) > 90
	})
	before := app.Place("Lamp Room (you are here)*").Centre()
	sea := before.Sub(image.Pt(0, 45))
	app.MoveTo(sea, "mousedown", "1")
	app.MoveTo(sea.Add(image.Pt(40, 0)))
	app.MoveTo(sea.Add(image.Pt(120, 0)), "mouseup", "1")
	app.Wait("the map dragged aside", func(widgets []rig.Widget) bool {
		return slices.ContainsFunc(rig.Named(widgets, "Chapel:*"), func(button rig.Widget) bool {
			return button.Centre().X == before.X-100+120
		})
	})
}

func TestAMapAloneTellsTheStory(t *testing.T) {
	app := newUser(t).Launch("adventure", "--view", "map")
	app.Act("north unexplored")
	app.Act("Jetty:*")
	app.SeeText("Thirty feet of tarred planks")
	app.Keys("ctrl+h")
	app.SeeText("There is more to explore")
}

func TestTheTranscriptRecallsAndCompletes(t *testing.T) {
	app := newUser(t).Launch("adventure")
	app.Enter("hint")
	app.SeeText("There is more to explore")
	told := 0
	for _, widget := range app.Widgets() {
		told += strings.Count(widget.Text, "There is more to explore")
	}
	if told != 1 {
		t.Errorf("the hint is shown %d times", told)
	}
	app.Keys("t", "a", "Tab")
	app.SeeText("take · talk")
	app.Keys("k", "Tab", "l", "e", "Tab")
	seeTyped(app, "take letter ")
	app.Keys("Up")
	seeTyped(app, "hint")
	app.Keys("Down")
	seeTyped(app, "take letter ")
	app.Keys("Return")
	app.Click("Transcript")
	app.Enter("score")
	app.SeeText("You have scored 0 out of 100")
	app.Enter("quit")
	if status := app.Exit(); status != 0 {
		t.Errorf("the exit status is %d", status)
	}
}

func TestALongAnswerIsShownFromItsStartAndCanBeScrolled(t *testing.T) {
	app := newUser(t).Launch("adventure", "--view", "transcript")
	app.Resize(560, 480)
	app.Enter("help")
	app.SeeText("leave the game")
	corner := app.Place("Transcript").Bounds().Min
	top := image.Rect(10, 10, 90, 44).Add(corner)
	seeEcho := func(what string, wanted bool) {
		app.Wait(what, func([]rig.Widget) bool {
			return slices.ContainsFunc(slices.Collect(slices.Chunk(app.Grab(top).Pix, 4)), func(pixel []byte) bool {
				return pixel[0] == 0x0f && pixel[1] == 0x6f && pixel[2] == 0x88
			}) == wanted
		})
	}
	seeEcho("the typed line, in its blue, at the top", true)
	app.Keys("Prior", "Prior", "Prior")
	seeEcho("the story's opening at the top", false)
	app.Enter("help")
	seeEcho("the next answer's start at the top", true)
}

func TestTheTranscriptSurvivesARelaunch(t *testing.T) {
	user := newUser(t)
	app := user.Launch("adventure")
	app.Enter("x ferry. n")
	app.SeeText("The pebbles shift")
	user.Must(app.Process.Kill())
	app.Exit()
	app = user.Launch()
	app.SeeText("> x ferry. n")
	app.SeeText("There is just room aboard for a chest.")
}

func TestNewGameOffersTheExampleWorldWhichCanBeLost(t *testing.T) {
	app := newUser(t).Launch("adventure")
	app.See("Turns: 0")
	app.Keys("ctrl+n")
	app.Choose("The Night Porter: *", "Start")
	app.See("Location: Lobby")
	app.Enter("ask grubb about key. wear coat. drop ticket. w. take torch. light it. e. e. open cupboard. take wire. drop key")
	app.Enter("w. s. take pliers. enter hatch. fix fuse box")
	app.SeeText("The story has ended badly.")
	app.Enter("undo")
	app.See("Location: Office")
}
