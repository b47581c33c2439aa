//go:build cgo

package desktop_test

import (
	"testing"

	"doubloon/internal/dev/rig"
)

const openRoom = "#########\n#       #\n#       #\n# @ $  .#\n#       #\n#########\n"

// The places of keys, as X numbers them. xdotool takes a number for a place.
const (
	placeOf3 = "12"
	placeOfW = "25"
	placeOfA = "38"
	placeOfS = "39"
	placeOfD = "40"
	placeOfZ = "52"
)

func useLayout(user *rig.User, layout string) {
	user.Keys("shift") // the server takes the layout from the device that was used last
	user.Must(user.Command("setxkbmap", layout).Run())
	user.Cleanup(func() { user.Must(user.Command("setxkbmap", "us").Run()) })
}

func TestKeysAndShortcutsWorkOnOtherLayouts(t *testing.T) {
	for layout, undo := range map[string]string{"ru,us": placeOfZ, "ru": placeOfZ, "il": placeOfZ, "fr": placeOfW} {
		t.Run(layout, func(t *testing.T) {
			user := newUser(t)
			useLayout(user, layout)
			app := user.Launch(user.Write("room.xsb", openRoom))
			app.Keys(placeOfW, placeOfD, placeOfS, placeOfA)
			app.See("Moves: 4")
			app.See("Row 4, column 3: player")
			app.Keys("ctrl+" + undo)
			app.See("Moves: 3")
			app.Keys("alt+11")
			app.See("Mines Left: 10")
			app.Keys("alt+" + placeOf3)
			app.See("Moves: 3")
		})
	}
}

func TestUndoAndRestartHavePlainKeys(t *testing.T) {
	user := newUser(t)
	app := user.Launch(user.Write("room.xsb", openRoom), "--view", "canvas,transcript")
	app.Keys("Right", "Right", "Up", "Up")
	for _, step := range [][2]string{
		{"z", "Moves: 3"}, {"u", "Moves: 2"}, {"BackSpace", "Moves: 1"}, {"r", "Moves: 0"},
	} {
		app.Keys(step[0])
		app.See(step[1])
	}
	app.Click("Your Move")
	app.Enter("up")
	app.Enter("right")
	app.See("Moves: 2")

	app.Keys("ctrl+comma")
	app.Click("Z")
	app.See("Press a key…")
	app.Keys("j", "Escape")
	app.See("Blox", "active")
	app.Keys("F6", "z", "j")
	app.See("Moves: 1")
	app.Keys("ctrl+question")
	app.See("J")
}

func TestNoBoardIsMirrored(t *testing.T) {
	user := newUser(t)
	user.Environment = []string{"LANGUAGE=he", "LANG=he_IL.UTF-8"}
	app := user.Launch(wideField(user), "--view", "buttons,table")
	app.Keys("f", "Right", "f")
	app.See("Mines Left: 1")
	if first, second := app.See("Row 1, column 1: flag"), app.See("Row 1, column 3: covered"); first.X > second.X {
		t.Error("the buttons are mirrored")
	}
	if flags := app.Count("flag", 2); flags[0].X > flags[1].X {
		t.Error("the table is mirrored")
	}
}

func TestTheKeypadSteersWithNumLockOn(t *testing.T) {
	user := newUser(t)
	app := user.Launch(user.Write("room.xsb", "######\n#    #\n# @$.#\n#    #\n######\n"))
	app.Keys("KP_8", "KP_4", "KP_2", "KP_6")
	app.See("Moves: 4")
	app.Keys("Right") // the four have led back to the start
	app.See("Blocks Left: 0")
}
