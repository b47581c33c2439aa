//go:build cgo

package desktop

import "testing"

func TestNoShortcutHasTwoActions(t *testing.T) {
	owners := map[string]actionName{}
	for action, keys := range accelerators(nil) {
		for _, key := range keys {
			if other, taken := owners[key]; taken {
				t.Errorf("%s is the shortcut of both %s and %s", key, other, action)
			}
			owners[key] = action
		}
	}
}
