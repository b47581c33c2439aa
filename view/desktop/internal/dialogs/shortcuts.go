//go:build cgo

package dialogs

import (
	"strings"

	"github.com/gotk3/gotk3/gtk"

	"doubloon/view"
	"doubloon/view/desktop/internal/keys"
	"doubloon/view/desktop/internal/kit"
)

// rebindable lists the rows that show the player's keys, each with the keys that never change.
var rebindable = map[string]struct {
	action keys.Action
	always []string
}{
	"key_primary": {keys.Primary, nil}, "key_secondary": {keys.Secondary, nil}, "key_middle": {keys.Middle, nil},
	"key_undo": {keys.Undo, []string{"<Primary>z"}}, "key_restart": {keys.Restart, []string{"<Primary>r"}},
}

// Shortcuts lists the keys, as the player has bound them.
func Shortcuts(parent gtk.IWindow, bound view.Keys) {
	var d dialog
	d.build("shortcuts", kit.Handlers{"on_search": func(entry *gtk.SearchEntry) {
		showMatches(kit.Get[*gtk.FlowBox](d.Glade, "groups"), kit.Must(entry.GetText()))
	}})
	setKeys := func(id string, accelerators ...string) {
		row := kit.Get[*gtk.ShortcutsShortcut](d.Glade, id)
		kit.Check(row.SetProperty("accelerator", strings.TrimSpace(strings.Join(accelerators, " "))))
	}
	layout := kit.FirstLayout()
	for id, shortcut := range rebindable {
		setKeys(id, append(known(keys.NamesOf(shortcut.action, bound, layout)...), shortcut.always...)...)
	}
	inForce := layout.InForce(bound)
	setKeys("key_move", strings.Join(known(inForce.Up, inForce.Left, inForce.Down, inForce.Right), "+"),
		"Up+Left+Down+Right")
	d.present(parent)
	kit.Get[*gtk.SearchEntry](d.Glade, "search").GrabFocus()
}

// showMatches hides the shortcuts whose titles lack a text, in any letter case, and the groups that have none left.
func showMatches(groups *gtk.FlowBox, text string) {
	text = strings.ToLower(strings.TrimSpace(text))
	for index := 0; groups.GetChildAtIndex(index) != nil; index++ {
		slot, matches := groups.GetChildAtIndex(index), false
		group := gtk.Container{Widget: *kit.Must(slot.GetChild()).ToWidget()}
		group.GetChildren().Foreach(func(child any) {
			row := child.(*gtk.Widget)
			if title, err := row.GetProperty("title"); err == nil { // the group's heading has none
				row.SetVisible(strings.Contains(strings.ToLower(title.(string)), text))
				matches = matches || row.GetVisible()
			}
		})
		slot.SetVisible(matches)
	}
}

// known leaves out the names that GTK would warn about. They come from the config.
func known(names ...view.KeyName) (accelerators []string) {
	for _, name := range names {
		if value, _ := gtk.AcceleratorParse(string(name)); value != 0 {
			accelerators = append(accelerators, string(name))
		}
	}
	return accelerators
}
