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

// offer is a button of the banner.
type offer struct {
	label string
	move  model.Move
}

// The offers that are no moves.
const (
	cancelOffer  model.Move = "(cancel)"
	scoresOffer  model.Move = "(scores)"
	levelsOffer  model.Move = "(levels)"
	presentOffer model.Move = "(present)"
)

func newBanner(painter *art.Painter, player view.Player, window bannerWindow) *banner {
	b := &banner{player: player, window: window}
	b.glade = kit.Build("banner", kit.Handlers{
		"on_draw_art": func(area *gtk.DrawingArea, cr *cairo.Context) { painter.Draw(cr, art.Of(b.icon), art.SquareOf(area)) },
	})
	b.root = kit.Get[*gtk.Box](b.glade, "banner")
	return b
}

func (b *banner) show(scene view.Scene) {
	headline, detail := wording(scene)
	kit.ShowText(kit.Get[*gtk.Label](b.glade, "headline"), headline)
	kit.ShowText(kit.Get[*gtk.Label](b.glade, "detail"), detail)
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
	if offers := offersIn(scene); !slices.Equal(offers, b.offers) {
		b.offer(offers)
	}
}

func wording(scene view.Scene) (headline, detail model.Message) {
	frame := scene.Frame
	switch {
	case scene.Paused:
		return frame.Notice, model.Text("The clock has stopped.")
	case frame.State != model.Playing:
		lines := []model.Message{view.Figures(frame.Summary, " · ")}
		if scene.Result != nil {
			lines = append(lines, scene.Result.Summary())
		}
		if scene.Hint != nil {
			lines = append(lines, scene.Hint.Why)
		}
		return frame.Notice, model.Join("\n", slices.DeleteFunc(lines, model.Message.IsZero)...)
	case scene.AutoPlaying:
		return model.Text("The auto-player is playing"), scene.Working
	case !scene.Working.IsZero():
		return scene.Working, detail
	case scene.Hint != nil:
		return hintHeadline(scene), scene.Hint.Why
	case scene.History.Shown != scene.History.Cursor:
		return model.Text("Move {0} of {1}", model.Int(scene.History.Shown), model.Int(scene.History.Len())), model.Text("Playing on from here undoes the later moves.")
	case !frame.Notice.IsZero():
		return frame.Notice, detail
	case !frame.Aim.IsZero() && frame.Controls.Steered:
		return frame.Aim, model.Text("Steer with the arrow keys, or click where to walk.")
	case !frame.Aim.IsZero():
		return headline, frame.Aim
	default:
		return headline, scene.Game.Goal
	}
}

// hintHeadline names a step, for those who cannot see its arrow on the board.
func hintHeadline(scene view.Scene) model.Message {
	steps := map[model.Move]model.Message{
		"up": model.Text("Hint: go up"), "down": model.Text("Hint: go down"),
		"left": model.Text("Hint: go left"), "right": model.Text("Hint: go right"),
	}
	if step, named := steps[scene.Hint.Move]; named && scene.Frame.Controls.Steered {
		return step
	}
	return model.Text("Hint")
}

func offersIn(scene view.Scene) (offers []offer) {
	add := func(label model.Message, move model.Move) {
		offers = append(offers, offer{view.Translate(label), move})
	}
	switch {
	case scene.Paused:
		add(model.Text("Resume"), "resume")
		return offers
	case scene.AutoPlaying:
		add(model.Text("Stop"), cancelOffer)
		return offers
	case scene.History.Shown != scene.History.Cursor && scene.Working.IsZero():
		add(model.Text("Back to the Game"), presentOffer)
		return offers
	case scene.Frame.State == model.Won && scene.HasNextLevel():
		add(model.Text("Next Level"), "next")
	case scene.Frame.State != model.Playing && scene.Level > 0:
		add(model.Text("Play Again"), "restart")
	case scene.Frame.State != model.Playing:
		add(model.Text("Play Again"), "new")
	case !scene.Working.IsZero():
		add(model.Text("Cancel"), cancelOffer)
		return offers
	}
	for _, action := range scene.Frame.Actions {
		if action.Menu.IsZero() {
			add(action.Label, action.Move)
		}
	}
	if scene.Result != nil && len(offers) < 2 {
		add(model.Text("Scores"), scoresOffer)
	}
	if scene.Levels > 1 && len(offers) < 2 {
		offers = slices.Insert(offers, 0, offer{view.Translate(model.Text("Levels…")), levelsOffer})
	}
	return offers
}

func (b *banner) offer(offers []offer) {
	box := kit.Get[*gtk.Box](b.glade, "buttons")
	kit.Clear(&box.Container)
	b.offers = offers
	for i, offered := range offers {
		button := kit.Must(gtk.ButtonNewWithLabel(offered.label))
		button.SetFocusOnClick(false)
		button.Connect("clicked", func() { b.take(offered.move) })
		kit.SetClass(button, "suggested-action", i == len(offers)-1 && !slices.Contains([]model.Move{cancelOffer, scoresOffer, levelsOffer}, offered.move))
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
