//go:build cgo

package desktop

import (
	"time"

	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/view/desktop/internal/keys"
	"doubloon/view/desktop/internal/kit"
)

// keyboard handles a window's keys before and after its views do. It tells a
// repeat from a press, and makes the shortcuts work on every layout.
type keyboard struct {
	window    *window
	down      keys.Code // the last key that went down; 0 once it is up
	repeating bool
	hold      keys.Hold
}

func (k *keyboard) onPress(event *gdk.Event) bool {
	press, modifiers := kit.KeyPress(event)
	k.repeating, k.down = press.Code == k.down, press.Code
	// A key event has its time in the same place as a button's.
	sent := time.Duration(gdk.EventButtonNewFromEvent(event).Time()) * time.Millisecond
	if k.hold.Skips(k.repeating, sent, time.Now()) || k.repeating && !k.window.scene.Working.IsZero() {
		return gdk.GDK_EVENT_STOP
	}
	if press.Name == "Tab" || press.Name == "ISO_Left_Tab" || press.Name == "F6" {
		k.window.app.lastInput.UseKeyboard()
	}
	if kit.OfferToText(k.window, event) {
		return gdk.GDK_EVENT_STOP
	}
	return modifiers&kit.ShortcutModifiers != 0 &&
		(kit.ActivateShortcut(k.window, event) || k.activateByPlace(press, modifiers))
}

// activateByPlace finds the shortcuts that GTK misses: a digit on AZERTY, or a
// letter on a keyboard that has no Latin layout.
func (k *keyboard) activateByPlace(press keys.Press, modifiers gdk.ModifierType) bool {
	for _, name := range press.Names()[1:] {
		for action, spellings := range accelerators(k.window.app.controller.Games) {
			for _, spelling := range spellings {
				key, wanted := gtk.AcceleratorParse(spelling)
				if key == gdk.KeyvalFromName(string(name)) && wanted == modifiers {
					k.window.actions.activate(action)
					return true
				}
			}
		}
	}
	return false
}

// onUnusedKey gets the keys that no view took, so undo and restart work wherever
// the focus is, but never take a letter from a text entry.
func (k *keyboard) onUnusedKey(event *gdk.Event) bool {
	switch scene := k.window.scene; {
	case !scene.Frame.Board.Exists():
	case kit.KeyAction(event, scene.Preferences.Keys) == keys.Undo:
		k.window.actions.activate("undo")
		return gdk.GDK_EVENT_STOP
	case kit.KeyAction(event, scene.Preferences.Keys) == keys.Restart && !k.repeating:
		k.window.actions.activate("restart")
		return gdk.GDK_EVENT_STOP
	}
	return gdk.GDK_EVENT_PROPAGATE
}

func (k *keyboard) onRelease(event *gdk.Event) bool {
	if press, _ := kit.KeyPress(event); press.Code == k.down {
		k.down = 0
	}
	return gdk.GDK_EVENT_PROPAGATE
}
