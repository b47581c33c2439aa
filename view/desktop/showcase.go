//go:build cgo

package desktop

import (
	"fmt"

	"github.com/gotk3/gotk3/glib"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/dialogs"
)

func (w *window) showGallery() {
	dialogs.Gallery(w.ApplicationWindow, w.app.controller, w.scene.Game.ID, w.app.painter, w.showCampaign)
}

func (w *window) showNewGame(custom bool) {
	pictures := w.app.controller.Levels.Illustrations(w.scene.Game.ID)
	modes := dialogs.Modes{List: pictures.Modes, Painter: w.app.painter, Open: func(command model.Verb) {
		if command == "daily" {
			w.showCalendar()
		} else {
			w.showCampaign()
		}
	}}
	dialogs.NewGame(w.ApplicationWindow, w.app.controller, w.scene, modes, custom)
}

func (w *window) showCampaign() {
	if campaign, _ := w.app.controller.Levels.Campaign(w.scene.Game.ID); campaign.Charted {
		current := 0
		if w.scene.Level.Collection == campaign.Title {
			current = w.scene.Level.Number
		}
		w.showSeaChart(campaign, current, "campaign")
	} else {
		w.app.controller.Player.Type("campaign")
	}
}

func (w *window) showSeaChart(islands view.LevelList, current int, command model.Verb) {
	dialogs.SeaChart(w.ApplicationWindow, islands, current, w.app.painter, func(number int) {
		w.app.controller.Player.Type(fmt.Sprint(command, " ", number))
	})
}

// finaleDelay lets the player see the island that is won, before the finale covers it.
const finaleDelay = 900 // milliseconds

func (w *window) showFinale() {
	ended := w.scene.Level.Finale
	glib.TimeoutAdd(finaleDelay, func() {
		if !w.IsVisible() || w.scene.Level.Finale != ended {
			return // the player has moved on
		}
		islands, _ := w.app.controller.Levels.Campaign(w.scene.Game.ID) // only a campaign has voyages
		sailOn := func() { w.app.controller.Player.Type(fmt.Sprint("level ", ended.Last+1)) }
		dialogs.Finale(w.ApplicationWindow, *ended, islands, w.app.painter, w.showLevels, sailOn)
	})
}

func (w *window) showCalendar() {
	if calendar, exists := w.app.controller.Levels.Calendar(w.scene.Game.ID); exists {
		var inPlay string
		if w.scene.Level.Daily {
			inPlay = w.scene.Level.Title
		}
		dialogs.Calendar(w.ApplicationWindow, calendar, inPlay, w.app.controller.Player, w.app.painter)
	}
}

// showReview opens the history, which has the grades and the chart, at the worst move.
func (w *window) showReview() {
	w.dock.ensure(model.HistoryView)
	w.app.controller.Player.Type("review worst")
}
