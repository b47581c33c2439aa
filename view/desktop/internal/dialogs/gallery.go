//go:build cgo

package dialogs

import (
	"github.com/gotk3/gotk3/gtk"
	"github.com/gotk3/gotk3/pango"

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
	const columns, besidePictures, belowPictures = 2, 80, 260
	roomWidth, roomHeight := kit.RoomOnScreen()
	width, height := min(250, (roomWidth-besidePictures)/columns), min(140, max(60, (roomHeight-belowPictures)/2))
	var d dialog
	d.build("gallery", kit.Handlers{})
	recent := controller.Kept.Recent()
	for i, game := range controller.Games {
		cover := picture{painter: painter, board: controller.Levels.Illustrations(game.ID).Cover, icon: game.Icon}
		card := pictureCard(cover, width, height, game.Title, progressIn(game.ID, controller, recent), func() {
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
				openCampaign()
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
	d.present(parent)
}

func progressIn(game model.GameID, controller view.Controller, recent []view.RecentGame) model.Message {
	var lines []model.Message
	if campaign, exists := controller.Levels.Campaign(game); exists {
		lines = append(lines, campaign.Progress())
	}
	if calendar, exists := controller.Levels.Calendar(game); exists && calendar.Streak() > 0 {
		lines = append(lines, calendar.Progress())
	}
	tables, _ := controller.Scores.Statistics(game) // the scores dialog reports an error
	var played, won int
	for _, table := range tables {
		if totals := table.Totals(); table.Class.IsZero() {
			played, won = played+totals.Played, won+totals.Won
		}
	}
	if played > 0 {
		lines = append(lines, model.Plural(played, "{1} of {0} game won", "{1} of {0} games won", model.Int(won)))
	}
	for _, kept := range recent {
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
