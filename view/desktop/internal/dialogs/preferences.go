//go:build cgo

package dialogs

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

// preferences edits [view.Preferences], and reports each change as it is made.
type preferences struct {
	dialog
	settings  view.PreferenceStore
	values    view.Preferences
	capturing string // the id of the button that waits for a key
	ready     bool
}

// Preferences shows the preferences.
func Preferences(parent gtk.IWindow, settings view.PreferenceStore, values view.Preferences) {
	d := &preferences{settings: settings, values: values}
	d.build("preferences", kit.Handlers{
		"on_change":     d.change,
		"on_name_left":  d.change,
		"on_key_button": d.onKeyButton,
		"on_key_press":  d.onKeyPress,
	})
	kit.Get[*gtk.Entry](d.Glade, "name").SetText(view.Translate(model.Literal(values.Name)))
	d.list("theme").SetActiveID(string(values.Theme))
	d.list("look").SetActiveID(string(values.Look))
	d.list("long_press").SetActiveID(string(values.LongPress))
	d.listCellSizes()
	for id, value := range d.switches() {
		kit.Get[*gtk.Switch](d.Glade, id).SetActive(*value)
	}
	d.showKeys()
	stackIfNarrow(kit.Get[*gtk.Box](d.Glade, "columns"))
	d.ready = true
	d.present(parent)
}

func (d *preferences) list(id string) *gtk.ComboBoxText {
	return kit.Get[*gtk.ComboBoxText](d.Glade, id)
}

// listCellSizes offers the usual sizes, and any other that the config has set.
func (d *preferences) listCellSizes() {
	sizes := slices.Sorted(slices.Values([]int{0, 16, 20, 24, 28, 32, 40, 48, 64, d.values.CellSize}))
	for _, size := range slices.Compact(sizes)[1:] {
		d.list("cell_size").Append(strconv.Itoa(size), view.Translate(model.Text("{0} pixels", model.Int(size))))
	}
	d.list("cell_size").SetActiveID(strconv.Itoa(d.values.CellSize))
}

func (d *preferences) switches() map[string]*bool {
	return map[string]*bool{
		"animations": &d.values.Animations, "show_rules": &d.values.ShowRules,
		"pause_unfocused": &d.values.PauseUnfocused,
		"chord_on_click":  &d.values.ChordOnClick,
		"flag_on_number":  &d.values.FlagOnNumber, "swap_buttons": &d.values.SwapButtons,
		"clues_count_down": &d.values.CluesCountDown, "sound": &d.values.Sound,
		"shade_dead_cells": &d.values.ShadeDeadCells,
	}
}

func keysByID(k *view.Keys) map[string]*view.KeyName {
	return map[string]*view.KeyName{
		"key_primary": &k.Primary, "key_secondary": &k.Secondary, "key_middle": &k.Middle,
		"key_up": &k.Up, "key_down": &k.Down, "key_left": &k.Left, "key_right": &k.Right,
		"key_undo": &k.Undo, "key_restart": &k.Restart,
	}
}

func (d *preferences) change() {
	if !d.ready {
		return
	}
	d.values.Name = strings.TrimSpace(kit.Must(kit.Get[*gtk.Entry](d.Glade, "name").GetText()))
	d.values.Theme, d.values.Look = view.Theme(d.list("theme").GetActiveID()), view.Look(d.list("look").GetActiveID())
	d.values.LongPress = view.LongPress(d.list("long_press").GetActiveID())
	d.values.CellSize = kit.Must(strconv.Atoi(d.list("cell_size").GetActiveID()))
	for id, value := range d.switches() {
		*value = kit.Get[*gtk.Switch](d.Glade, id).GetActive()
	}
	if err := d.settings.Prefer(d.values); err != nil {
		kit.ShowText(d.label("problem"), model.Text("{0}. These preferences last until you quit.", model.Explain(err)))
	}
}

func (d *preferences) showKeys() {
	inForce := kit.FirstLayout().InForce(d.values.Keys)
	for id, key := range keysByID(&inForce) {
		label := gtk.AcceleratorGetLabel(gdk.KeyvalFromName(string(*key)), 0)
		if id == d.capturing {
			label = view.Translate(model.Text("Press a key…"))
		}
		button := kit.Get[*gtk.ToggleButton](d.Glade, id)
		button.SetLabel(label)
		button.SetActive(id == d.capturing)
	}
}

func (d *preferences) onKeyButton(button *gtk.ToggleButton) {
	for id := range keysByID(&d.values.Keys) {
		if kit.Get[*gtk.ToggleButton](d.Glade, id).Native() == button.Native() &&
			button.GetActive() != (id == d.capturing) {
			d.capturing = ""
			if button.GetActive() {
				d.capturing = id
			}
			d.showKeys()
		}
	}
}

func (d *preferences) onKeyPress(event *gdk.Event) bool {
	if d.capturing == "" {
		return gdk.GDK_EVENT_PROPAGATE
	}
	key := gdk.KeyvalToLower(gdk.EventKeyNewFromEvent(event).KeyVal())
	// Escape calls it off, and Tab and the like are needed to get around.
	if key != gdk.KEY_Escape && gtk.AcceleratorValid(key, 0) {
		// the keys on show are those that the player means to keep
		d.values.Keys = kit.FirstLayout().InForce(d.values.Keys)
		bound, name := keysByID(&d.values.Keys)[d.capturing], view.KeyName(gdk.KeyValName(key))
		for _, other := range keysByID(&d.values.Keys) {
			if *other == name {
				*other = *bound // a key that was taken swaps, so that no action is left without one
			}
		}
		*bound = name
	}
	d.capturing = ""
	d.showKeys()
	d.change()
	return gdk.GDK_EVENT_STOP
}
