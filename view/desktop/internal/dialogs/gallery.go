//go:build cgo

package dialogs

import (
	"github.com/gotk3/gotk3/gtk"
	"github.com/gotk3/gotk3/pango"

	"doubloon/internal/statistics"
	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

// Gallery offers every game with a picture and the player's progress, and switches to the one chosen.
// The button of a game's campaign switches to it too, and then calls openCampaign.
func Gallery(
	parent gtk.IWindow, controller view.Controller, current model.GameID, painter *art.Painter, openCampaign func(),
) {
	d := &gallery{controller: controller, painter: painter, openCampaign: openCampaign}
	d.build("gallery", kit.Handlers{})
	d.newErrand().run(func() func() {
		recent, rates := controller.Kept.Recent(), winRates(controller)
		return func() {
			d.recent, d.rates = recent, rates
			d.addCards(current)
			d.present(parent)
		}
	})
}

type gallery struct {
	dialog
	controller   view.Controller
	painter      *art.Painter
	openCampaign func()
	recent       []view.RecentGame
	rates        map[model.GameID]statistics.WinRate
}

func winRates(controller view.Controller) map[model.GameID]statistics.WinRate {
	rates := map[model.GameID]statistics.WinRate{}
	for _, game := range controller.Games {
		tables, _ := controller.Scores.Statistics(game.ID) // the scores dialog reports an error
		var rate statistics.WinRate
		for _, table := range tables {
			if totals := table.Totals(); table.Class.IsZero() {
				rate.Played, rate.Won = rate.Played+totals.Played, rate.Won+totals.Won
			}
		}
		rates[game.ID] = rate
	}
	return rates
}

func (d *gallery) addCards(current model.GameID) {
	const columns, besidePictures, belowPictures = 2, 80, 260
	roomWidth, roomHeight := kit.RoomOnScreen()
	width, height := min(250, (roomWidth-besidePictures)/columns), min(140, max(60, (roomHeight-belowPictures)/2))
	controller := d.controller
	for i, game := range controller.Games {
		cover := picture{painter: d.painter, board: controller.Levels.Illustrations(game.ID).Cover, icon: game.Icon}
		card := pictureCard(cover, width, height, game.Title, d.progressIn(game.ID), func() {
			d.close()
			controller.Library.Switch(game.ID)
		})
		column := kit.Must(gtk.BoxNew(gtk.ORIENTATION_VERTICAL, 4))
		column.PackStart(card, true, true, 0)
		if campaign, exists := controller.Levels.Campaign(game.ID); exists {
			button := kit.Must(gtk.ButtonNewWithLabel(view.Translate(model.Text("Campaign: {0}", campaign.Name()))))
			kit.Must(button.GetChild()).(*gtk.Label).SetEllipsize(pango.ELLIPSIZE_END)
			button.Connect("clicked", func() {
				d.close()
				controller.Library.Switch(game.ID)
				d.openCampaign()
			})
			button.Show()
			column.Add(button)
		}
		column.Show()
		kit.Get[*gtk.Grid](d.Glade, "games").Attach(column, i%columns, i/columns, 1, 1)
		if game.ID == current {
			kit.SetClass(card, "current", true)
			card.GrabFocus()
		}
	}
}

func (d *gallery) progressIn(game model.GameID) model.Message {
	var lines []model.Message
	if campaign, exists := d.controller.Levels.Campaign(game); exists {
		lines = append(lines, campaign.Progress())
	}
	if calendar, exists := d.controller.Levels.Calendar(game); exists && calendar.Streak() > 0 {
		lines = append(lines, calendar.Progress())
	}
	if rate := d.rates[game]; rate.Played > 0 {
		lines = append(lines,
			model.Plural(rate.Played, "{1} of {0} game won", "{1} of {0} games won", model.Int(rate.Won)))
	}
	for _, kept := range d.recent {
		if kept.Game.ID == game && len(lines) == 0 {
			lines = append(lines,
				model.Plural(kept.Details().Moves, "{0} move in the latest game", "{0} moves in the latest game"))
		}
	}
	if len(lines) == 0 {
		return model.Text("Not played yet")
	}
	return model.Join("\n", lines...)
}
