//go:build cgo

package desktop

import (
	"slices"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

// counters is the strip above the views: a [card] for each of the frame's
// counters and, where the game has them, the face, flag mode and pause.
type counters struct {
	painter  *art.Painter
	glade    kit.Glade
	root     *gtk.Box
	cards    []*card
	game     model.GameID
	state    model.State
	pressing bool
	layout   layout
}

func newCounters(painter *art.Painter) *counters {
	c := &counters{painter: painter}
	c.glade = kit.Build("counters", kit.Handlers{
		"on_size_allocate": c.limitWidth,
		"on_draw_face": func(area *gtk.DrawingArea, cr *cairo.Context) {
			picture, _ := c.face()
			painter.Draw(cr, art.Of(picture), art.SquareOf(area))
		},
		"on_draw_flag": func(area *gtk.DrawingArea, cr *cairo.Context) {
			painter.Draw(cr, art.Of("cover", "flag"), art.SquareOf(area))
		},
	})
	c.root = kit.Get[*gtk.Box](c.glade, "strip")
	return c
}

func (c *counters) show(scene view.Scene) {
	shown := slices.DeleteFunc(slices.Clone(scene.Frame.Counters), func(counter model.Counter) bool {
		return counter.Label.IsZero()
	})
	if !scene.Score.Best.IsZero() {
		shown = append(shown,
			model.Counter{Key: "best", Label: model.Text("Best"), Kind: model.TextCounter, Text: scene.Score.Best})
	}
	sameKey := func(a *card, b model.Counter) bool { return a.counter.Key == b.Key }
	if c.game != scene.Game.ID || !slices.EqualFunc(c.cards, shown, sameKey) {
		c.rebuild(scene, shown)
	}
	if scene.Cause == session.Began {
		kit.Get[*gtk.ToggleButton](c.glade, "flag_mode").SetVisible(scene.Frame.Board.Controls.Swappable())
	}
	for i, counter := range shown {
		c.cards[i].show(counter, scene.Level.Records)
	}
	if c.state != scene.Frame.State {
		c.state = scene.Frame.State
		c.showPressing(false)
	}
}

func (c *counters) rebuild(scene view.Scene, shown []model.Counter) {
	c.game, c.cards = scene.Game.ID, nil
	before, after := kit.Get[*gtk.Box](c.glade, "cards"), kit.Get[*gtk.Box](c.glade, "later_cards")
	kit.Clear(&before.Container)
	kit.Clear(&after.Container)
	for i, counter := range shown {
		c.cards = append(c.cards, newCard(c.painter, counter))
		c.cards[i].showIcon(!c.layout.narrow)
		if slices.ContainsFunc(shown, func(other model.Counter) bool { return other.Kind == model.ListCounter }) {
			c.cards[i].makeRoomForList()
		}
		if scene.Game.Face && i > 0 {
			after.Add(c.cards[i].root)
		} else {
			before.Add(c.cards[i].root)
		}
	}
	after.SetVisible(scene.Game.Face && len(shown) > 1)
	kit.Get[*gtk.Button](c.glade, "face").SetVisible(scene.Game.Face)
	kit.Get[*gtk.ToggleButton](c.glade, "pause").SetVisible(scene.Frame.ShowsClock())
}

// limitWidth centres the strip in a wide window. GTK has no greatest width to set.
func (c *counters) limitWidth() {
	const textRoom = 110 // beyond the least that a card of text needs
	_, widest := c.root.GetPreferredWidth()
	for _, shown := range c.cards {
		switch shown.counter.Kind {
		case model.ListCounter:
			return
		case model.TextCounter:
			widest += textRoom
		default:
		}
	}
	if room := c.root.GetAllocation(); room.GetWidth() > widest {
		kit.Allocate(c.root, room.GetX()+(room.GetWidth()-widest)/2, room.GetY(), widest, room.GetHeight())
	}
}

func (c *counters) setLayout(chosen layout) {
	c.layout = chosen
	for _, shown := range c.cards {
		shown.showIcon(!chosen.narrow)
	}
}

func (c *counters) showPressing(pressing bool) {
	c.pressing = pressing
	face := kit.Get[*gtk.Button](c.glade, "face")
	_, name := c.face()
	kit.SetAccessibleName(face, view.Translate(name))
	face.QueueDraw()
}

func (c *counters) face() (model.Art, model.Message) {
	switch {
	case c.state == model.Won:
		return "face-won", model.Text("You won. Deal again")
	case c.state == model.Lost:
		return "face-lost", model.Text("You lost. Deal again")
	case c.pressing:
		return "face-pressing", model.Text("Deal Again")
	default:
		return "face-playing", model.Text("Deal Again")
	}
}
