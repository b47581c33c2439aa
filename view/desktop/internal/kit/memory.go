//go:build cgo

package kit

import (
	"runtime"

	"github.com/gotk3/gotk3/glib"
)

// Adopt wraps a constructor of something that is no widget. The binding takes a
// reference of its own on top of the constructor's, so the object, and all that
// it holds, would never be freed.
func Adopt[Object interface{ Unref() }](object Object, err error) Object {
	Must(object, err).Unref()
	return object
}

var collecting bool // touched only on GTK's thread

// CollectSoon frees what a closed view or dialog held. The collector does not
// see how large GTK's objects are, and would leave dozens of views waiting.
func CollectSoon() {
	if !collecting {
		collecting = true
		glib.IdleAddPriority(glib.PRIORITY_LOW, func() {
			collecting = false
			go runtime.GC()
		})
	}
}
