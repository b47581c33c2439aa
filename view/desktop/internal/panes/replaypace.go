//go:build cgo

package panes

import (
	"cmp"
	"slices"

	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

var replaySpeeds = []float64{view.SlowestReplay, 0.5, 1, 2, view.FastestReplay}

// paceControls are the part of the [history] that sets the pace of a replay.
type paceControls struct {
	root     *gtk.Box
	speed    *gtk.ComboBoxText
	shorten  *gtk.CheckButton
	shown    view.ReplayPace
	updating bool // the controls are being set by the scene, not by the player
}

func newPaceControls(replays view.Replays) *paceControls {
	c := &paceControls{}
	glade := kit.Build("replay_pace", kit.Handlers{"on_change": func() {
		if !c.updating {
			replays.SetReplayPace(view.ReplayPace{
				Speed: replaySpeeds[c.speed.GetActive()], ShortenPauses: c.shorten.GetActive(),
			})
		}
	}})
	c.root, c.speed = kit.Get[*gtk.Box](glade, "pace"), kit.Get[*gtk.ComboBoxText](glade, "speed")
	c.shorten = kit.Get[*gtk.CheckButton](glade, "shorten")
	for _, speed := range replaySpeeds {
		c.speed.AppendText(view.Translate(model.Join("", model.Decimal(speed, -1), model.Literal("×"))))
	}
	return c
}

func (c *paceControls) show(scene view.Scene) {
	c.shorten.SetVisible(scene.Frame.ShowsClock()) // any other game is replayed at an even pace
	if pace := scene.Replay.Pace; pace != c.shown || c.speed.GetActive() < 0 {
		c.shown, c.updating = pace, true
		c.speed.SetActive(slices.Index(replaySpeeds, cmp.Or(pace.Speed, 1)))
		c.shorten.SetActive(pace.ShortenPauses)
		c.updating = false
	}
}
