//go:build cgo

package desktop

import (
	"slices"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

// banner is the strip below the views. It says the one thing that matters now:
// how to play, a hint, slow work, or how the game ended. It is always there, so
// the end of a game never covers the board.
type banner struct {
	player view.Player
	window bannerWindow
	glade  kit.Glade
	root   *gtk.Box
	icon   model.Art
	offers []offer
}

// bannerWindow is what the banner's buttons need of their window.
type bannerWindow interface {
	showScores()
	showLevels()
	showPresent()
	focusViews()
}

func newBanner(painter *art.Painter, player view.Player, window bannerWindow) *banner {
	b := &banner{player: player, window: window}
	b.glade = kit.Build("banner", kit.Handlers{
		"on_draw_art": func(area *gtk.DrawingArea, cr *cairo.Context) { painter.Draw(cr, art.Of(b.icon), art.SquareOf(area)) },
	})
	b.root = kit.Get[*gtk.Box](b.glade, "banner")
	return b
}

func (b *banner) show(scene view.Scene) {
	news := bulletinOf(scene)
	kit.ShowText(kit.Get[*gtk.Label](b.glade, "headline"), news.headline)
	kit.ShowText(kit.Get[*gtk.Label](b.glade, "detail"), news.detail)
	kit.ShowText(kit.Get[*gtk.Label](b.glade, "figures"), news.figures)
	kit.SetClass(b.root, "won", scene.Frame.State == model.Won)
	kit.SetClass(b.root, "lost", scene.Frame.State == model.Lost)

	working := !scene.Working.IsZero() && scene.Frame.State == model.Playing
	spinner, picture := kit.Get[*gtk.Spinner](b.glade, "spinner"), kit.Get[*gtk.DrawingArea](b.glade, "art")
	if spinner.GetVisible() != working {
		kit.Check(spinner.SetProperty("active", working))
		spinner.SetVisible(working)
		picture.SetVisible(!working)
	}
	icon := scene.Game.Icon
	if scene.Frame.State == model.Won {
		icon = "chest"
	}
	if icon != b.icon {
		b.icon = icon
		picture.QueueDraw()
	}
	if !slices.Equal(news.offers, b.offers) {
		b.offer(news.offers)
	}
}

// announce has a screen reader say the news, which appears away from the keyboard's focus.
func (b *banner) announce(scene view.Scene) {
	if news := bulletinOf(scene); scene.Hint != nil || !scene.Frame.Notice.IsZero() {
		kit.Announce(b.root, model.Join("\n", slices.DeleteFunc([]model.Message{news.headline, news.detail}, model.Message.IsZero)...))
	}
}

func (b *banner) offer(offers []offer) {
	box := kit.Get[*gtk.Box](b.glade, "buttons")
	kit.Clear(&box.Container)
	b.offers = offers
	for _, offered := range offers {
		button := kit.Must(gtk.ButtonNewWithLabel(offered.label))
		button.SetFocusOnClick(false)
		button.Connect("clicked", func() { b.take(offered.move) })
		kit.SetClass(button, "suggested-action", offered.suggested)
		button.Show()
		box.Add(button)
	}
}

func (b *banner) take(move model.Move) {
	b.window.focusViews() // the button is about to go, and would take the keyboard with it
	switch move {
	case cancelOffer:
		b.player.Cancel()
	case scoresOffer:
		b.window.showScores()
	case levelsOffer:
		b.window.showLevels()
	case presentOffer:
		b.window.showPresent()
	default:
		b.player.Type(string(move))
	}
}
