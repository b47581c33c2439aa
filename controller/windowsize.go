package controller

import (
	"encoding/json"
	"path/filepath"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/view"
)

// storedSize is [view.WindowSize] as its file spells it. Losing the file costs
// the player one drag, so trouble with it is passed over.
type storedSize struct {
	ExtraWidth  int  `json:"extra_width"`
	ExtraHeight int  `json:"extra_height"`
	Maximised   bool `json:"maximised"`
}

func (w *workbench) sizePath() string { return filepath.Join(w.folders.state, "window.json") }

// WindowSize implements [view.Steward].
func (w *workbench) WindowSize() view.WindowSize {
	const largest = 1 << 10
	var size storedSize
	if file, err := files.Read(w.sizePath(), largest); err != nil || json.Unmarshal(file, &size) != nil {
		return view.WindowSize{}
	}
	return view.WindowSize(size)
}

// KeepWindowSize implements [view.Steward].
func (w *workbench) KeepWindowSize(size view.WindowSize) {
	if file, err := json.Marshal(storedSize(size)); err == nil && size != w.WindowSize() {
		_ = store.ReplaceWith(w.sizePath(), append(file, '\n'))
	}
}
