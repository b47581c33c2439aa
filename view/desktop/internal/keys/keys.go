// Package keys says what a key means on a board, on any keyboard layout. It knows no widget.
package keys

import (
	"slices"

	"doubloon/view"
)

// Action is what a plain key does.
type Action uint8

// The actions.
const (
	None Action = iota
	Primary
	Secondary
	Middle
	Up
	Down
	Left
	Right
	RowStart
	RowEnd
	PageUp
	PageDown
	Undo
	Restart
	ZoomIn
	ZoomOut
	ZoomToFit
)

// fixedKeys work besides the player's own, unless the player has bound them to something else.
var fixedKeys = map[view.KeyName]Action{
	"Return": Primary, "KP_Enter": Primary,
	"Up": Up, "KP_Up": Up, "Down": Down, "KP_Down": Down,
	"Left": Left, "KP_Left": Left, "Right": Right, "KP_Right": Right,
	"KP_8": Up, "KP_2": Down, "KP_4": Left, "KP_6": Right, // the keypad's arrows with Num Lock on
	"KP_Home": RowStart, "KP_End": RowEnd, "KP_Page_Up": PageUp, "KP_Page_Down": PageDown,
	"KP_7": RowStart, "KP_1": RowEnd, "KP_9": PageUp, "KP_3": PageDown, "KP_Insert": ZoomToFit,
	"Home": RowStart, "End": RowEnd, "Page_Up": PageUp, "Page_Down": PageDown,
	"u": Undo, "BackSpace": Undo,
	"plus": ZoomIn, "equal": ZoomIn, "KP_Add": ZoomIn,
	"minus": ZoomOut, "KP_Subtract": ZoomOut, "0": ZoomToFit, "KP_0": ZoomToFit,
}

// Press is a key going down.
type Press struct {
	Name   view.KeyName // of what it types, in lower case
	Code   Code
	Layout Layout
}

// Names lists what the key may stand for: what it types, and then, where the
// layout has no such key, the letter or digit in its place on a US keyboard.
func (p Press) Names() []view.KeyName {
	inPlace := usName(p.Code)
	if inPlace != "" && (!isLetter(inPlace) || !p.Layout.isLatin()) {
		return []view.KeyName{p.Name, inPlace}
	}
	return []view.KeyName{p.Name}
}

// Action is what the key does with the player's bindings.
func (p Press) Action(bound view.Keys) Action {
	inForce := p.Layout.InForce(bound)
	for _, name := range p.Names() {
		for _, action := range []Action{actionOf(name, inForce), actionOf(name, bound), fixedKeys[name]} {
			if action != None {
				return action
			}
		}
	}
	return None
}

func actionOf(name view.KeyName, k view.Keys) Action {
	names := []view.KeyName{k.Primary, k.Secondary, k.Middle, k.Up, k.Down, k.Left, k.Right, k.Undo, k.Restart}
	if index := slices.IndexFunc(names, func(bound view.KeyName) bool { return sameKey(bound, name) }); index >= 0 {
		return []Action{Primary, Secondary, Middle, Up, Down, Left, Right, Undo, Restart}[index]
	}
	return None
}

// NamesOf lists the keys that do an action, for showing to the player: the bound one first.
func NamesOf(action Action, bound view.Keys, layout Layout) (names []view.KeyName) {
	k := layout.InForce(bound)
	for _, name := range []view.KeyName{
		k.Primary, k.Secondary, k.Middle, k.Up, k.Down, k.Left, k.Right, k.Undo, k.Restart,
		"Return", "u", "BackSpace",
	} {
		if (Press{Name: name, Layout: layout}).Action(bound) == action && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
