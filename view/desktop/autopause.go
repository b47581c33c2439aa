//go:build cgo

package desktop

import (
	"slices"
	"time"

	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

// focusDelay lets the focus pass from one window to another without a pause. It
// also keeps the click that brings a window back from landing on a hidden cell.
const focusDelay = 200 * time.Millisecond

// autoPause stops a running clock while the player is away: while every window
// is minimised, or has lost the focus. Wayland tells a window only the latter.
type autoPause struct {
	app      *application
	paused   bool // the pause is this one's, not the player's own
	hadFocus bool // a desktop that never gives the focus must not pause the game
	due      bool
}

func (p *autoPause) checkSoon() {
	p.hadFocus = p.hadFocus || p.anyWindow((*window).IsActive)
	if !p.due {
		p.due = true
		p.app.After(focusDelay, p.check)
	}
}

func (p *autoPause) anyWindow(is func(*window) bool) bool {
	return slices.ContainsFunc(p.app.windows, is)
}

func (p *autoPause) check() {
	p.due = false
	if len(p.app.windows) == 0 {
		return
	}
	scene, unfocused := p.app.windows[0].scene, p.hadFocus && !p.anyWindow((*window).IsActive)
	inDialog := unfocused && kit.DialogOrMenuHasFocus()
	away := !p.anyWindow(func(w *window) bool { return !w.minimised }) ||
		unfocused && !inDialog && scene.Preferences.PauseUnfocused
	busy := away && !scene.Working.IsZero() // a pause would cancel the work
	switch {
	case away && !busy && clockRuns(scene):
		p.paused = true
		p.app.controller.Player.Type("pause")
	case !away && p.paused:
		p.paused = false
		if scene.Paused {
			p.app.controller.Player.Type("resume")
		}
	}
	if (inDialog || busy) && clockRuns(scene) { // no window is told when either ends
		p.checkSoon()
	}
}

func clockRuns(scene view.Scene) bool {
	isTimed := scene.Frame.ShowsClock() && (scene.Frame.Timing || scene.InPast())
	return isTimed && !scene.Paused && !scene.Coach.AutoPlaying
}
