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
	d.build("shortcuts", kit.Handlers{})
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
