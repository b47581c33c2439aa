package main

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/jezek/xgb/xproto"

	"doubloon/internal/dev/rig"
)

func (b *bench) clicks() {
	heading("Click to paint", "Median", "90th percentile", "Median CPU time")
	for _, c := range []struct {
		name      string
		first     bool // each click is a game's first move, which also creates its autosave
		arguments []string
	}{
		{"Treasure Hunt", false, nil},
		{"The same, a game's first move", true, nil},
		{"With canvas and table beside the buttons", false, []string{"--view", "buttons,canvas,table"}},
		{"With history and transcript beside the buttons", false, []string{"--view", "buttons,history,transcript"}},
		{"An opening on Expert, with its deal", true, []string{"--preset", "expert"}},
		{
			"An opening of a million cells, with its deal", true, []string{
				"mines", "--rows", "1000", "--columns", "1000", "--mines", "100",
			},
		},
	} {
		user := b.user()
		app, cells := b.launchWithoutReader(user, c.arguments...)
		var samples, work []float64
		for run := 0; len(samples) < b.runs; run++ {
			const movesInAGame = 15 // too few to end a hunt
			target, opening := cells[len(cells)/2+run%min(movesInAGame, len(cells))], c.first || run%movesInAGame == 0
			if opening {
				app.Keys("F2")
			}
			if took, used := b.click(app, target.Centre()); opening == c.first {
				samples, work = append(samples, took), append(work, used)
			}
		}
		app.Stop()
		row(c.name, fmt.Sprintf("%.1f ms", median(samples)),
			fmt.Sprintf("%.1f ms", percentile(samples, 90)), fmt.Sprintf("%.1f ms", median(work)))
	}
}

// launchWithoutReader starts the program as most players do, with no screen reader
// attached. The places of its cells come from a launch before that one.
func (b *bench) launchWithoutReader(user *rig.User, arguments ...string) (app *rig.App, cells []rig.Widget) {
	app = user.Launch(arguments...)
	b.screen.settle()
	cells = rig.Named(app.Widgets(), "Row *")
	app.Stop()
	b.screen.settle()
	user.Environment = []string{"NO_AT_BRIDGE=1"}
	app = user.Run(user.Command(b.desktop.Program, arguments...))
	b.screen.until(time.Now(), cells[0].Bounds(), showsBoard)
	b.screen.settle()
	return app, cells
}

// click is the milliseconds from the button's release until the cell looks neither
// covered nor pressed, and the CPU time that the program used in them.
func (b *bench) click(app *rig.App, at image.Point) (took, used float64) {
	cell := image.Rect(-13, -13, 13, 13).Add(at)
	app.MoveTo(at)
	b.screen.settle()
	covered := app.Grab(cell)
	b.screen.button(xproto.ButtonPress, xproto.ButtonIndex1)
	b.screen.settle()
	pressed := app.Grab(cell)
	before := app.ProcessorTime()
	start := time.Now()
	b.screen.button(xproto.ButtonRelease, xproto.ButtonIndex1)
	took = b.screen.until(start, cell, func(now *image.RGBA) bool {
		return !bytes.Equal(now.Pix, covered.Pix) && !bytes.Equal(now.Pix, pressed.Pix)
	})
	used = (app.ProcessorTime() - before).Seconds() * 1000
	b.screen.settle()
	return took, used
}

func (b *bench) idle() {
	const watched = 20 * time.Second
	heading("Left alone", "Share of a core")
	for _, c := range [][]string{
		{"Treasure Hunt", "treasure"},
		{"Minesweeper on Expert, with the clock running", "mines", "--preset", "expert"},
	} {
		app, cells := b.launchWithoutReader(b.user(), c[1:]...)
		app.MoveTo(cells[len(cells)/2].Centre(), "click", rig.Left)
		time.Sleep(2 * time.Second)
		before := app.ProcessorTime()
		time.Sleep(watched)
		row(c[0], fmt.Sprintf("%.2f%%", 100*max(0, app.ProcessorTime()-before).Seconds()/watched.Seconds()))
		app.Stop()
	}
}

func (b *bench) memory() {
	const parts = 5
	heading("Memory after each fifth of", "1", "2", "3", "4", "5")
	for _, c := range []struct {
		name   string
		rounds int
		keys   []string
	}{
		{"500 new games, with a move in each", 500, []string{"F2", "space"}},
		{
			"200 views opened and closed, five kinds in turn", 40, []string{
				"ctrl+1", "ctrl+w", "ctrl+2", "ctrl+w", "ctrl+3", "ctrl+w", "ctrl+4", "ctrl+w", "ctrl+5", "ctrl+w",
			},
		},
		{"200 changes of game", 50, []string{"alt+2", "alt+3", "alt+4", "alt+1"}},
		{
			"200 dialogs opened and closed, five kinds in turn", 40, []string{
				"ctrl+n", "Escape", "ctrl+e", "Escape", "ctrl+comma",
				"Escape", "F1", "Escape", "ctrl+question", "Escape",
			},
		},
		{
			"150 galleries, calendars and sea charts", 50, []string{
				"ctrl+g", "Escape", "ctrl+d", "Escape", "ctrl+l", "Escape",
			},
		},
	} {
		app := b.user().Launch("--campaign")
		cells := []string{c.name}
		for range parts {
			app.Xdotool(append([]string{"key", "--delay", "150"}, slices.Repeat(c.keys, c.rounds/parts)...)...)
			b.screen.settle()
			cells = append(cells, fmt.Sprintf("%.1f MB", app.Megabytes()))
		}
		app.Stop()
		row(cells...)
	}
}
