//go:build cgo

// Package portal reads the desktop's settings from the XDG desktop portal. It uses
// GIO, whose connection to the session bus GTK needs anyway. The calls are in portal.c.
package portal

/*
#cgo pkg-config: gio-2.0
#include <stdint.h>

void watch_colour_scheme(uintptr_t watcher);
*/
import "C"

import (
	"runtime/cgo"

	"doubloon/view"
)

// watcher hands on what the portal says.
type watcher struct {
	report  func(view.Theme)
	changed bool
}

// WatchColourScheme reports the desktop's style, and then each change of it, on
// GTK's loop. It reports nothing on a desktop without a portal.
// [view.SystemTheme] means that the desktop has no preference.
func WatchColourScheme(report func(view.Theme)) {
	C.watch_colour_scheme(C.uintptr_t(cgo.NewHandle(&watcher{report: report})))
}

//export portalAnswered
func portalAnswered(handle C.uintptr_t, scheme C.uint32_t) {
	// An answer that comes after a change is older than it.
	if w := watcherOf(handle); !w.changed {
		w.report(themeOf(scheme))
	}
}

//export portalChanged
func portalChanged(handle C.uintptr_t, scheme C.uint32_t) {
	w := watcherOf(handle)
	w.changed = true
	w.report(themeOf(scheme))
}

func watcherOf(handle C.uintptr_t) *watcher { return cgo.Handle(handle).Value().(*watcher) }

func themeOf(scheme C.uint32_t) view.Theme {
	switch scheme {
	case 1:
		return view.DarkTheme
	case 2:
		return view.LightTheme
	default:
		return view.SystemTheme
	}
}
