//go:build cgo

package desktop

import (
	"slices"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gtk"
	"github.com/gotk3/gotk3/pango"

	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

const iconSize, starSize = 34, 26

// banner is the room below the views, and the panel in it. The panel shows one message
// at a time: how to play, a hint, slow work, or how the game ended. The room's height does
// not depend on the message, so that no cell moves: text that does not fit scrolls. The
// figures of a result never do.
type banner struct {
	player     view.Player
	activate   func(actionName) // runs an action of the window
	focusViews func()
	glade      kit.Glade
	root       *gtk.Box
	panel      *gtk.Box
	textArea   *gtk.Overlay
	toast      *toast // nil until there has been one

	content   bannerContent
	slim      bool // for the whole of this game
	layout    layout
	spokenTip string
}

func newBanner(painter *art.Painter, player view.Player, activate func(actionName), focusViews func()) *banner {
	b := &banner{player: player, activate: activate, focusViews: focusViews}
	b.glade = kit.Build("banner", kit.Handlers{
		"on_draw_art": func(area *gtk.DrawingArea, cr *cairo.Context) {
			if b.content.stars == 0 {
				painter.Draw(cr, art.Of(b.content.icon), art.SquareOf(area))
				return
			}
			place := art.Rectangle{
				Y:     float64(area.GetAllocatedHeight()-starSize) / 2,
				Width: float64(area.GetAllocatedWidth()), Height: starSize,
			}
			painter.DrawStars(cr, b.content.stars, place, area.GetScaleFactor())
		},
		"on_allocate":   b.placePanel,
		"on_hide_rules": func() { b.press(view.Offer{Action: "hide-rules"}) },
	})
	b.root, b.panel = kit.Get[*gtk.Box](b.glade, "room"), kit.Get[*gtk.Box](b.glade, "panel")
	b.textArea = kit.Get[*gtk.Overlay](b.glade, "text_area")
	return b
}

// show takes the latest answer of a story too, if no transcript shows that.
func (b *banner) show(scene view.Scene, storyAnswer model.Message) {
	before := b.content
	b.content = bannerContentOf(scene, storyAnswer)
	slim := !scene.Preferences.ShowRules || !scene.Frame.Board.Exists()
	if slim != b.slim && (scene.Cause == session.Began || before.icon == "") {
		b.slim = slim
		kit.SetClass(b.root, "slim", slim)
		b.placeButtons()
	} else if !slices.EqualFunc(b.content.offers, before.offers, sameOffer) {
		b.placeButtons()
	}
	if b.content.icon != before.icon || b.content.stars != before.stars {
		b.textArea.QueueDraw()
	}
	b.showHeadline()
	kit.ShowText(kit.Get[*gtk.Label](b.glade, "detail"), b.content.detail)
	kit.ShowText(kit.Get[*gtk.Label](b.glade, "note"), b.content.note)
	kit.ShowText(kit.Get[*gtk.Label](b.glade, "figures"), b.content.figures)
	kit.SetClass(b.panel, "won", scene.Won())
	kit.SetClass(b.panel, "lost", scene.Frame.State == model.Lost)
	kit.SetClass(b.panel, "empty", b.content.isEmpty())
	kit.SetClass(b.panel, "explains", b.content.explains)
	kit.SetClass(b.panel, "brief", b.content.isBrief())
	b.showRulesButton()
	b.showIcon()
	if b.content.detail.String() != before.detail.String() {
		kit.Get[*gtk.ScrolledWindow](b.glade, "scroller").GetVAdjustment().SetValue(0)
		b.offerWholeText()
	}
}

// showHeadline leaves out one that only names the detail, where the detail needs its line.
func (b *banner) showHeadline() {
	headline := b.content.headline
	if b.layout.short && b.content.plainHeadline {
		headline = model.Message{}
	}
	if b.layout.narrow && b.content.stars > 0 { // there is no room to draw them
		headline = model.Join(" ", b.content.starsAsText, headline)
	}
	kit.ShowText(kit.Get[*gtk.Label](b.glade, "headline"), headline)
}

// cover lays a toast over the text.
func (b *banner) cover(toast *toast) {
	b.toast = toast
	b.textArea.AddOverlay(toast.root)
	toast.root.Connect("notify::visible", func() {
		b.showRulesButton()
		kit.QueueResize(b.root)
	})
}

func (b *banner) showRulesButton() {
	kit.Get[*gtk.Button](b.glade, "hide_rules").SetVisible(b.content.isRules &&
		(b.toast == nil || !b.toast.root.GetVisible()))
}

// offerWholeText puts the detail into a tooltip too, where the banner is likely to cut it off.
func (b *banner) offerWholeText() {
	var whole string
	if b.content.explains && !b.content.isBrief() {
		whole = view.Translate(b.content.detail)
	}
	kit.Get[*gtk.Label](b.glade, "detail").SetTooltipText(whole)
}

// showIcon leaves the icon out where the text needs its room.
func (b *banner) showIcon() {
	if spinner := kit.Get[*gtk.Spinner](b.glade, "spinner"); spinner.GetVisible() != b.content.working {
		kit.Check(spinner.SetProperty("active", b.content.working))
		spinner.SetVisible(b.content.working)
	}
	crowded := b.layout.narrow || b.content.explains
	icon, width := kit.Get[*gtk.DrawingArea](b.glade, "art"), iconSize
	if b.content.stars > 0 {
		crowded, width = b.layout.narrow, model.MaxStars*starSize
	}
	kit.SetAccessibleName(icon, view.Translate(b.content.starsAsText))
	icon.SetVisible(!b.content.working && !b.content.isEmpty() && !crowded)
	if icon.GetVisible() { // GTK would go on using a hidden widget's old size
		icon.SetSizeRequest(width, iconSize)
	}
}

// announce has a screen reader read the banner, which never has the keyboard focus.
func (b *banner) announce(scene view.Scene) {
	content := bannerContentOf(scene, model.Message{})
	if scene.Coach.Hint != nil {
		content.detail = scene.Coach.Hint.Why // marks on the board cannot be heard
	}
	hasNewTip := !scene.Level.Tip.IsZero() && scene.Level.Tip.String() != b.spokenTip
	if scene.Coach.Hint != nil || scene.Coach.GaveUp || !scene.Frame.Notice.IsZero() || hasNewTip {
		b.spokenTip = scene.Level.Tip.String()
		kit.Announce(b.root, model.JoinPresent("\n", content.headline, content.detail))
	}
}

func (b *banner) placeButtons() {
	rows, below := b.buttonRows()
	direction := gtk.ORIENTATION_HORIZONTAL
	if below {
		direction = gtk.ORIENTATION_VERTICAL
	}
	kit.Get[*gtk.Box](b.glade, "offering").SetOrientation(direction)
	grid := kit.Get[*gtk.Grid](b.glade, "buttons")
	grid.SetVisible(len(b.content.offers) > 0)
	kit.Clear(&grid.Container)
	for i, offered := range b.content.offers {
		label, button := kit.Must(gtk.LabelNew(view.Translate(offered.Label))), kit.Must(gtk.ButtonNew())
		label.SetEllipsize(pango.ELLIPSIZE_END) // or a button could widen the window
		button.Add(label)
		button.SetFocusOnClick(false)
		button.Connect("clicked", func() { b.press(offered) })
		kit.SetAccessibleName(button, view.Translate(offered.Label))
		kit.SetClass(button, "suggested-action", offered.Suggested)
		button.ShowAll()
		grid.Attach(button, i/rows, i%rows, 1, 1)
	}
}

func (b *banner) press(offer view.Offer) {
	b.focusViews() // the button is about to go, and would take the keyboard with it
	if offer.Action != "" {
		b.activate(actionName(offer.Action))
	} else {
		b.player.Type(string(offer.Move))
	}
}

func sameOffer(a, b view.Offer) bool {
	return a.Move == b.Move && a.Action == b.Action && a.Suggested == b.Suggested &&
		a.Label.String() == b.Label.String()
}
