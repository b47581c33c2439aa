//go:build cgo

package panes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gotk3/gotk3/gtk"

	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/desktop/internal/seachart"
)

// spotButton is a place on the map, or an unexplored exit. Pressing
// it reports the spot's move.
type spotButton struct {
	*gtk.Button
	label *gtk.Label
	spot  seachart.Spot
	name  string
}

func newSpotButton(player view.Player) *spotButton {
	b := &spotButton{}
	glade := kit.Build("spot", kit.Handlers{"on_clicked": func() { player.Type(string(b.spot.Move)) }})
	b.Button, b.label = kit.Get[*gtk.Button](glade, "spot"), kit.Get[*gtk.Label](glade, "label")
	return b
}

func (b *spotButton) show(spot seachart.Spot) {
	b.spot = spot
	name := view.Translate(spot.Name)
	if name == b.name {
		return
	}
	b.name = name
	kit.ShowText(b.label, spot.Label)
	kit.SetAccessibleName(b, name)
	kit.SetClass(b, "here", spot.Here)
	kit.SetClass(b, "exit", spot.Label.IsZero())
	// any other tooltip would only hide the map
	if label := view.Translate(spot.Label); label == "" || mayBeCut(label) {
		b.SetTooltipText(cmp.Or(label, name))
	}
	b.SetSizeRequest(int(spot.Size.X), int(spot.Size.Y))
}

func mayBeCut(label string) bool {
	const surelyFits = 10 // letters on one of a button's two lines
	words := strings.Fields(label)
	return len(words) > 2 || slices.ContainsFunc(words, func(word string) bool { return len(word) > surelyFits })
}
