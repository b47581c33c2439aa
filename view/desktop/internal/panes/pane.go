//go:build cgo

// Package panes holds the views that a window can show side by side. Each
// shows scenes and reports input, and none knows which game it shows.
package panes

import (
	"cmp"
	"math"

	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/pointer"
)

// Pane is one view's widgets.
type Pane interface {
	view.View
	// Root holds all of the pane. Destroying it ends the pane.
	Root() gtk.IWidget
	// Focus takes the keyboard.
	Focus()
}

// Host is what a pane's window provides.
type Host struct {
	Player     view.Player
	Coach      view.Coach
	Replays    view.Replays
	Painter    *art.Painter
	KeyHeld    func() bool         // the key being handled is repeating
	Pressing   func(pressing bool) // a mouse button is down on the board
	ListsMoves func() bool         // the window has a view that names cells by row and column
	LastInput  *pointer.LastInput
	Backdrop   *Backdrop
}

// Extent is a size in logical pixels.
type Extent struct{ Width, Height int }

// Kind is one sort of view.
type Kind struct {
	Name          model.ViewName
	Title         model.Message
	New           func(Host) Pane
	PreferredSize func(board art.Plan, cellSize int) Extent // the cell size is 0 unless the player has fixed it
}

// KindOf is the view of that name, or the one that takes its place on a board of this size.
func KindOf(name model.ViewName, board model.Size) Kind {
	if name == model.ButtonsView &&
		(board.Cells() > mostButtons || max(board.Rows, board.Columns) > mostButtonsInLine) {
		name = model.CanvasView
	}
	fixed := func(width, height int) func(art.Plan, int) Extent {
		return func(art.Plan, int) Extent { return Extent{width, height} }
	}
	switch name {
	case model.ButtonsView:
		return Kind{name, model.Text("Buttons"), newButtons, boardExtent}
	case model.TableView:
		return Kind{name, model.Text("Table"), newTable, tableExtent}
	case model.OddsView:
		return Kind{name, model.Text("Odds"), newOddsPane, canvasExtent}
	case model.HistoryView:
		return Kind{name, model.Text("History"), newHistory, fixed(190, 300)}
	case model.TranscriptView:
		return Kind{name, model.Text("Transcript"), newTranscript, transcriptExtent}
	case model.MapView:
		return Kind{name, model.Text("Map"), newMap, fixed(mapWidth, 540)}
	default:
		return Kind{name, model.Text("Canvas"), newCanvas, canvasExtent}
	}
}

const mapWidth = 646

// transcriptExtent matches the map that a story has beside it, since the two share their window equally.
func transcriptExtent(board art.Plan, _ int) Extent {
	if board.Cells() == 0 {
		return Extent{mapWidth, 420}
	}
	return Extent{480, 420}
}

func boardExtent(board art.Plan, cellSize int) Extent {
	const comfortable, smallest = 30, 400
	bounds := art.Layout{Plan: board, Cell: float64(cmp.Or(cellSize, comfortable))}.Bounds().Grown(canvasMargin)
	width, height := int(math.Ceil(bounds.Width)), int(math.Ceil(bounds.Height))+wordsRoom(board)
	if cellSize > 0 {
		return Extent{width, height - art.RulerSize}
	}
	return Extent{min(max(width, smallest), 950), min(max(height, smallest), 620)}
}

func canvasExtent(board art.Plan, cellSize int) Extent {
	const zoomButtons = 30
	extent := boardExtent(board, cellSize)
	if cellSize > 0 {
		extent.Height += art.RulerSize + zoomButtons
	}
	return extent
}
