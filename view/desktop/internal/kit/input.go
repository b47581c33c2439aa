//go:build cgo

package kit

/*
#cgo pkg-config: gtk+-3.0
#include <gtk/gtk.h>

typedef struct { double x, y; guint button, state; gboolean touch; } pointer_event;

static pointer_event read_pointer_event(guintptr native) {
	GdkEvent *event = (GdkEvent *)native;
	GdkDevice *device = gdk_event_get_source_device(event);
	pointer_event read = {.touch = device && gdk_device_get_source(device) == GDK_SOURCE_TOUCHSCREEN};
	gdk_event_get_coords(event, &read.x, &read.y);
	gdk_event_get_button(event, &read.button);
	gdk_event_get_state(event, &read.state);
	return read;
}

static guint key_at(guint code, int group) {
	guint key = GDK_KEY_VoidSymbol;
	gdk_keymap_translate_keyboard_state(gdk_keymap_get_for_display(gdk_display_get_default()), code, 0, group, &key, NULL, NULL, NULL);
	return key;
}

static int group_of(guintptr event) { return ((GdkEventKey *)event)->group; }

static gboolean activate_key(void *window, guintptr event) { return gtk_window_activate_key(window, (GdkEventKey *)event); }
*/
import "C"

import (
	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/view"
	"doubloon/view/desktop/internal/keys"
	"doubloon/view/desktop/internal/pointer"
)

// PointerEvent reads a press, a release, a motion or a crossing. It reports false
// for a further button, and for the extra press that GTK sends with a double click.
func PointerEvent(event *gdk.Event) (e pointer.Event, wanted bool) {
	const anyButton = gdk.BUTTON1_MASK | gdk.BUTTON2_MASK | gdk.BUTTON3_MASK
	read := C.read_pointer_event(C.guintptr(event.Native()))
	state, kind := gdk.ModifierType(read.state), gdk.EventButtonNewFromEvent(event).Type()
	if read.button > C.guint(view.Secondary) || kind == gdk.EVENT_2BUTTON_PRESS || kind == gdk.EVENT_3BUTTON_PRESS {
		return e, false
	}
	if read.button > 0 {
		state &^= gdk.BUTTON1_MASK << (read.button - 1)
	}
	return pointer.Event{
		X: float64(read.x), Y: float64(read.y), Button: view.Button(read.button), // GDK numbers the buttons alike
		OthersHeld: state&anyButton != 0, Shift: state&gdk.SHIFT_MASK != 0, Touch: read.touch != 0,
	}, true
}

// KeyPress reads a key event. The modifiers are those that make it a shortcut, and Shift.
func KeyPress(event *gdk.Event) (press keys.Press, modifiers gdk.ModifierType) {
	key := gdk.EventKeyNewFromEvent(event)
	press = keys.Press{
		Name: keyName(key.KeyVal()), Code: keys.Code(key.HardwareKeyCode()),
		Layout: layoutOf(C.group_of(C.guintptr(event.Native()))),
	}
	return press, gdk.ModifierType(key.State()) & (ShortcutModifiers | gdk.SHIFT_MASK)
}

// ShortcutModifiers are the modifiers that a plain key does not have.
const ShortcutModifiers gdk.ModifierType = gdk.CONTROL_MASK | gdk.MOD1_MASK | gdk.SUPER_MASK

// KeyAction is what a key event means on a board; nothing if it is a shortcut.
func KeyAction(event *gdk.Event, bound view.Keys) keys.Action {
	press, modifiers := KeyPress(event)
	if modifiers&ShortcutModifiers != 0 {
		return keys.None
	}
	return press.Action(bound)
}

// FirstLayout is the first of the player's keyboard layouts.
func FirstLayout() keys.Layout { return layoutOf(0) }

func layoutOf(group C.int) keys.Layout {
	return func(code keys.Code) view.KeyName { return keyName(uint(C.key_at(C.guint(code), group))) }
}

func keyName(key uint) view.KeyName { return view.KeyName(gdk.KeyValName(gdk.KeyvalToLower(key))) }

// ActivateShortcut runs the accelerator or mnemonic of a key, and reports whether it has one.
func ActivateShortcut(window gtk.IWidget, key *gdk.Event) bool {
	return C.activate_key(nativeWidget(window), C.guintptr(key.Native())) != 0
}
