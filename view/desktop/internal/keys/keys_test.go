package keys

import (
	"slices"
	"testing"

	"doubloon/view"
)

var usual = view.Keys{
	Primary: "space", Secondary: "f", Middle: "c", Up: "w", Down: "s", Left: "a", Right: "d", Undo: "z", Restart: "r",
}

// layoutWith is the US layout with other keys in the places of some.
func layoutWith(changes map[view.KeyName]view.KeyName) Layout {
	return func(code Code) view.KeyName {
		if name, changed := changes[usName(code)]; changed {
			return name
		}
		return usName(code)
	}
}

var (
	us     = layoutWith(nil)
	azerty = layoutWith(map[view.KeyName]view.KeyName{
		"q": "a", "w": "z", "a": "q", "z": "w", "3": "quotedbl", "0": "agrave",
	})
	dvorak = layoutWith(map[view.KeyName]view.KeyName{
		"q": "apostrophe", "w": "comma", "s": "o", "d": "e", "f": "u", "y": "f",
	})
	hebrew = layoutWith(map[view.KeyName]view.KeyName{
		"w": "apostrophe", "a": "hebrew_shin", "f": "hebrew_kaph", "z": "hebrew_zain",
	})
)

// pressAt presses the key in the place of one on a US keyboard.
func pressAt(layout Layout, place view.KeyName) Press {
	code := Code(0)
	for usName(code) != place {
		code++
	}
	return Press{Name: layout(code), Code: code, Layout: layout}
}

func TestKeysWorkOnEveryLayout(t *testing.T) {
	for i, c := range []struct {
		layout Layout
		place  view.KeyName
		want   Action
	}{
		{us, "w", Up}, {us, "z", Undo}, {us, "u", Undo}, {us, "r", Restart}, {us, "q", None},
		{azerty, "w", Up}, {azerty, "a", Left}, {azerty, "z", Up}, {azerty, "u", Undo}, {azerty, "0", ZoomToFit},
		{dvorak, "w", Up}, {dvorak, "d", Right}, {dvorak, "y", Secondary},
		{hebrew, "w", Up}, {hebrew, "a", Left}, {hebrew, "f", Secondary}, {hebrew, "z", Undo},
	} {
		if got := pressAt(c.layout, c.place).Action(usual); got != c.want {
			t.Errorf("case %d: the key in the place of %s does %d, want %d", i, c.place, got, c.want)
		}
	}
}

func TestOnlyAMissingKeyGoesByItsPlace(t *testing.T) {
	if got := pressAt(azerty, "3").Names(); !slices.Contains(got, "3") {
		t.Errorf("on AZERTY the key of 3 is %v", got)
	}
	if got := pressAt(dvorak, "q").Names(); slices.Contains(got, "q") {
		t.Errorf("on Dvorak the apostrophe is %v, and with Ctrl would quit", got)
	}
}

func TestThePlayersKeysComeFirst(t *testing.T) {
	bound := usual
	bound.Primary, bound.Secondary = "Z", "u" // as a config from before the undo key may have them
	if z, u := pressAt(us, "z").Action(bound), pressAt(us, "u").Action(bound); z != Primary || u != Secondary {
		t.Errorf("Z does %d and U does %d", z, u)
	}
	if got := NamesOf(Undo, bound, us); !slices.Equal(got, []view.KeyName{"BackSpace"}) {
		t.Errorf("the keys shown for undo are %v", got)
	}
	if got := NamesOf(Undo, usual, azerty); !slices.Equal(got, []view.KeyName{"u", "BackSpace"}) {
		t.Errorf("on AZERTY the keys shown for undo are %v", got)
	}
}
