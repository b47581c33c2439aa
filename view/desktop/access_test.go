//go:build cgo

package desktop_test

import (
	"slices"
	"testing"

	"doubloon/internal/dev/rig"
)

// checkAccess fails for a window that overflows a small screen, or has a control without a name.
func checkAccess(t *testing.T, window []rig.Widget) {
	t.Helper()
	if window[0].Width > 1024 || window[0].Height > 600 {
		t.Errorf("%q is %d×%d", window[0].Name, window[0].Width, window[0].Height)
	}
	for _, w := range window {
		if w.Is("focusable") && w.Name == "" && !slices.Contains([]string{
			"scroll pane", "list item", "list box", "table cell", "table column header",
		}, w.Role) {
			t.Errorf("in %q a %s at %v has no name", window[0].Name, w.Role, w.Bounds())
		}
	}
}

func TestEveryGameFitsASmallScreenAndNamesItsControls(t *testing.T) {
	for _, arguments := range [][]string{
		{"treasure", "--preset", "hard", "--view", "buttons,history"},
		{"mines", "--preset", "expert", "--view", "buttons,odds"},
		{"mines", "--preset", "hard"},
		{"blox", "--preset", "hard", "--view", "canvas,table"},
		{"adventure"},
	} {
		user := newUser(t)
		user.Environment = []string{"GTK_THEME=HighContrast"}
		app := user.Launch(arguments...)
		app.Resize(1000, 570)
		checkAccess(t, frontWindow(app.Wait("the window to shrink", func(widgets []rig.Widget) bool {
			return widgets[0].Height < 600
		})))
		app.Stop()
	}
}

func TestEveryDialogOpensAndClosesByKeyboard(t *testing.T) {
	app := newUser(t).Launch("mines")
	for _, keys := range [][]string{
		{"ctrl+n"}, {"ctrl+e"}, {"ctrl+comma"}, {"ctrl+question"}, {"F1"}, {"F10", "s", "t"}, {"F10", "e"},
		{"F10", "h", "a"},
	} {
		app.Keys(keys[0])
		if len(keys) > 1 {
			app.See("Quit")
			app.Keys(keys[1:]...)
		}
		checkAccess(t, frontWindow(app.Wait("a dialog", func(widgets []rig.Widget) bool {
			front := frontWindow(widgets)
			return len(front) > 1 && front[0].Name != "Minesweeper"
		})))
		app.Keys("Escape")
		app.See("Minesweeper", "active")
	}
}
