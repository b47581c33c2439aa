//go:build !cgo

package desktop

import (
	"doubloon/model"
	"doubloon/view"
)

// Open always fails: GTK needs cgo, and this build has only the terminal.
func Open() (view.FrontEnd, error) { return nil, model.Error("this build has no window") }
