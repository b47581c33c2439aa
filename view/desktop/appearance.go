//go:build cgo

package desktop

import (
	"cmp"
	"strings"

	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/internal/narration"
)

func (w *window) showTitle(scene view.Scene) {
	if title := view.Translate(scene.Game.Title); title != w.title {
		w.title = title
		w.SetTitle(title)
	}
	heading, below := headingOf(scene)
	kit.SetText(kit.Get[*gtk.Label](w.glade, "title"), heading)
	kit.ShowText(kit.Get[*gtk.Label](w.glade, "subtitle"), below)
	subtitle := model.JoinPresent(" · ", narration.Subtitle(scene), rankMark(scene))
	// A screen reader does not look inside a button.
	name := view.Translate(model.Text("Switch Game: {0}", model.Join(" · ", scene.Game.Title, subtitle)))
	if name != w.switcherName {
		w.switcherName = name
		// A narrow window cuts the subtitle short.
		kit.Get[*gtk.Label](w.glade, "subtitle").SetTooltipText(
			strings.TrimSpace(view.Translate(model.Join("\n", subtitle, scene.Score.Unranked))))
		kit.SetAccessibleName(kit.Get[*gtk.MenuButton](w.glade, "switcher"), name)
	}
}

// headingOf gives a level's name the first line of the header bar, where it has the most room.
func headingOf(scene view.Scene) (heading, below model.Message) {
	level, mark := scene.Level, rankMark(scene)
	// The only level of a file has no place in it worth telling.
	if name := cmp.Or(level.Title, level.Collection); level.Count == 1 && name != "" {
		return model.Literal(name), model.JoinPresent(" · ", narration.Byline(level.About.Author), mark)
	}
	heading = scene.Game.Title
	if level.Count > 0 && level.Title != "" {
		heading, scene.Level.Title = model.Literal(level.Title), ""
	}
	if !mark.IsZero() { // names would push the mark out of sight
		scene.Level.Collection, scene.Level.About.Author = "", ""
	}
	return heading, model.JoinPresent(" · ", narration.Subtitle(scene), mark)
}

// rankMark says in a word that a game will not rank.
func rankMark(scene view.Scene) (mark model.Message) {
	switch {
	case scene.Score.Assisted:
		return model.Text("Assisted")
	case !scene.Score.Unranked.IsZero():
		return model.Text("Unranked")
	default:
		return mark
	}
}

func (w *window) restyle() {
	style := art.Style{Look: art.LookFor(w.scene.Game, w.scene.Preferences.Look), Dark: kit.ThemeIsDark()}
	if w.scene.Game.ID != "" {
		w.app.painter.Style = style
		kit.SetClass(w, "classic", style.Look == view.ClassicLook)
		kit.SetClass(w, "dark", style.Dark && style.Look != view.ClassicLook)
		w.QueueDraw()
	}
}
