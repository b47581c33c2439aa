// Package pointer turns the presses, motions and releases of a mouse or a finger
// into clicks on a board. It knows no widget, so every board view shares it.
package pointer

import (
	"math"
	"slices"
	"time"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/internal/cells"
)

// LongPressTime is how long a press must rest on a cell to count as a right click.
const LongPressTime = 400 * time.Millisecond

// OffBoard is a place where no board has a cell or a sign.
var OffBoard = model.Position{Row: -2, Column: -2}

// Event is a press, a motion or a release.
type Event struct {
	X, Y       float64
	Button     view.Button // 0 in a motion
	OthersHeld bool        // some other button is down
	Shift      bool
	Touch      bool // it comes from a finger
}

// Board is what a [Tracker] needs of its view.
type Board interface {
	Scene() view.Scene
	// CellAt is the cell at a point of the view. It may lie off the board.
	CellAt(x, y float64) model.Position
	// SpotAt is the spot at a point of the view.
	SpotAt(x, y float64) model.Spot
	Click(cell model.Position, button view.Button)
	// Play makes a move that is no click, such as a stroke.
	Play(move model.Move)
	// Extend makes a move in the place of the note with which it begins.
	Extend(whole model.Move)
	// Pick chooses cells for a brush that counts them.
	Pick(cells []model.Position)
	// PointerChanged is called when the hovered or the pressed cells may have changed.
	PointerChanged()
	After(delay time.Duration, task func()) (cancel func())
}

// Panner is a view that a drag can scroll.
type Panner interface {
	// PanThreshold is how far a press must move to start panning, if the view can pan now.
	PanThreshold() (pixels float64, canPan bool)
	Pan(right, down float64)
}

// gesture is what the buttons that are down are doing.
type gesture uint8

const (
	idle     gesture = iota
	clicking         // the release will click the cell under it
	marking          // the press has marked a cell, and the release will give a note to like cells on the way
	waiting          // the press is a click without effect, unless the other button makes a chord of it
	sliding          // a finger has left the cell that it pressed, so it will not click
	panning
	dragging // the press has picked a piece up, and the release will put it down
	painting // the release will paint the cells that the pointer has crossed
	picking  // the release will pick those cells
	tracing  // the release will draw or erase along the way that the pointer has gone
)

func (g gesture) gathersCells() bool { return g == painting || g == picking || g == marking }

// Tracker follows the pointer over one view of a board. A mark, such as a flag,
// is made on the press. Any other click follows the pointer and is made on the
// release. Two buttons together, or Shift and the left one, are the middle button.
type Tracker struct {
	Board  Board
	Panner Panner      // nil for a view that never pans
	Signs  cells.Signs // are hovered over and clicked like cells

	x, y   float64
	inside bool           // the pointer is over the view
	cell   model.Position // under the pointer at the last event

	gesture         gesture
	press           Event          // that began the gesture
	origin          model.Position // the cell of that press
	button          view.Button    // that the gesture stands for
	marked          model.TileID   // of the cell, as it was before the press marked it
	cancelLongPress func()
	wasSelected     bool // the piece being dragged was picked up before the press
	stroke          []model.Position
	trace           trace
}

// Press handles a button going down.
func (t *Tracker) Press(e Event) {
	t.endGesture()
	t.moveTo(e)
	t.gesture, t.press, t.origin, t.button = clicking, e, t.cell, e.Button
	scene := t.Board.Scene()
	_, hasTool := scene.Tool(view.Primary)
	switch {
	case hasTool:
		t.startTool(scene, e)
	case scene.Frame.Board.Controls.Middle != "" && (e.OthersHeld || e.Shift && e.Button == view.Primary):
		t.button = view.Middle
	case !t.onBoard(t.cell):
	case scene.Frame.Board.Controls.Paints && e.Button != view.Middle:
		t.gesture, t.stroke = painting, []model.Position{t.cell}
	case e.Button == view.Primary && scene.Playing() && scene.Frame.Board.TileAt(t.cell).Draggable:
		t.startDrag(scene)
	case startsChord(scene, t.cell, e.Button):
		t.gesture = waiting
	case scene.Marks(t.cell, e.Button) && !t.mayScroll(e):
		t.gesture, t.marked, t.stroke = marking, scene.Frame.Board.At(t.cell).Tile, []model.Position{t.cell}
		t.Board.Click(t.cell, e.Button)
	case wantsLongPress(scene, t.cell, e):
		t.cancelLongPress = t.Board.After(LongPressTime, t.longPress)
	}
	t.Board.PointerChanged()
}

// startsChord reports whether a press would mark a number, where it does nothing but may be half of a chord.
func startsChord(scene view.Scene, cell model.Position, button view.Button) bool {
	board, verb := scene.Frame.Board, scene.Verb(cell, button)
	onNumber := board.At(cell).HasClue && !board.TileAt(cell).Pressable
	return onNumber && verb == board.Controls.Secondary &&
		scene.Marks(cell, button) && scene.Game.Command(board.Controls.Middle).Click
}

// mayScroll reports whether a press could be the start of scrolling, and so must not mark yet.
func (t *Tracker) mayScroll(e Event) bool {
	_, canPan := t.panThreshold()
	return e.Touch || canPan && e.Button == view.Primary
}

func wantsLongPress(scene view.Scene, cell model.Position, e Event) bool {
	when := scene.Preferences.LongPress
	return (when == view.LongPressAlways || when == view.LongPressOnTouch && e.Touch) && e.Button == view.Primary &&
		scene.Frame.Board.Controls.Secondary != "" && !scene.Frame.Board.At(cell).HasClue
}

func (t *Tracker) longPress() {
	t.cancelLongPress = nil
	t.gesture = idle
	t.Board.Click(t.origin, view.Secondary)
	t.Board.PointerChanged()
}

// Move handles a motion, with or without buttons down.
func (t *Tracker) Move(e Event) {
	if !e.OthersHeld { // the release went to another window
		t.endGesture()
	}
	threshold, canPan := t.panThreshold()
	if (t.gesture == clicking || t.gesture == sliding) && canPan &&
		!t.press.OthersHeld && math.Hypot(e.X-t.press.X, e.Y-t.press.Y) > threshold {
		t.endGesture()
		t.gesture, t.x, t.y = panning, t.press.X, t.press.Y
	}
	if t.gesture == panning {
		t.Panner.Pan(e.X-t.x, e.Y-t.y)
	}
	t.moveTo(e)
	t.Board.PointerChanged()
}

// Release handles a button coming up.
func (t *Tracker) Release(e Event) {
	t.moveTo(e)
	if e.Button == t.press.Button || t.button == view.Middle {
		gesture := t.gesture
		brush, stroke := t.Stroke()
		tool, path := t.Trace()
		t.endGesture()
		switch {
		case gesture == clicking && t.isTarget(t.cell):
			t.Board.Click(t.cell, t.button)
		case gesture == waiting:
			t.Board.Click(t.origin, t.button)
		case gesture == dragging:
			t.drop()
		case gesture == painting && stroke != nil:
			t.Board.Play(brush.Over(stroke))
		case gesture == marking && len(stroke) > 1:
			t.Board.Extend(brush.Over(stroke))
		case gesture == picking:
			t.Board.Pick(stroke)
		case gesture == tracing && path != nil:
			t.Board.Play(tool.Verb.Along(path))
		}
	}
	t.inside = t.inside && !e.Touch // a lifted finger hovers over nothing
	t.Board.PointerChanged()
}

// Enter handles the pointer coming over the view.
func (t *Tracker) Enter(e Event) {
	t.moveTo(e)
	t.Board.PointerChanged()
}

// Leave handles the pointer leaving the view. A press goes on, since it may come back.
func (t *Tracker) Leave() {
	t.inside = false
	t.Board.PointerChanged()
}

// Cancel abandons a press, as when another board takes the place of this one.
func (t *Tracker) Cancel() {
	t.endGesture()
	t.Board.PointerChanged()
}

func (t *Tracker) moveTo(e Event) {
	before := t.cell
	t.x, t.y, t.inside, t.cell = e.X, e.Y, true, t.Board.CellAt(e.X, e.Y)
	if t.cell != before {
		t.enterCell(before)
	}
	if t.gesture == tracing {
		t.trace.follow(e, t.Board.SpotAt(e.X, e.Y))
	}
}

// enterCell continues the gesture in the cell that the pointer has just reached.
func (t *Tracker) enterCell(from model.Position) {
	t.stopLongPress()
	if t.gesture.gathersCells() {
		t.extendStroke(from)
	}
	if t.gesture == clicking && t.press.Touch {
		t.gesture = sliding
	}
}

func (t *Tracker) endGesture() {
	t.stopLongPress()
	t.gesture = idle
}

func (t *Tracker) stopLongPress() {
	if t.cancelLongPress != nil {
		t.cancelLongPress()
		t.cancelLongPress = nil
	}
}

func (t *Tracker) panThreshold() (pixels float64, canPan bool) {
	if t.Panner == nil {
		return 0, false
	}
	return t.Panner.PanThreshold()
}

func (t *Tracker) onBoard(cell model.Position) bool {
	return t.Board.Scene().Frame.Board.Size().Contains(cell)
}

// isTarget reports whether there is a cell or a sign at a place.
func (t *Tracker) isTarget(place model.Position) bool {
	_, isSign := t.Signs.At(place)
	return isSign || t.onBoard(place)
}

// Hovered is the cell or the sign under the pointer now, even if the board has moved since the last event.
func (t *Tracker) Hovered() (cell model.Position, onBoard bool) {
	if !t.inside {
		return OffBoard, false
	}
	cell = t.Board.CellAt(t.x, t.y)
	if !t.isTarget(cell) {
		return OffBoard, false
	}
	return cell, true
}

// Pressed lists the cells that a release would act on now.
func (t *Tracker) Pressed() []model.Position {
	scene := t.Board.Scene()
	if t.gesture != clicking || !scene.Playing() || !t.onBoard(t.cell) {
		return nil
	}
	switch scene.Verb(t.cell, t.button) {
	case "":
		return nil
	case scene.Frame.Board.Controls.Middle:
		return append([]model.Position{t.cell}, chorded(scene.Frame.Board, t.cell)...)
	default:
		return []model.Position{t.cell}
	}
}

// chorded lists the cells that a chord on a cell reaches.
func chorded(board model.Board, cell model.Position) []model.Position {
	if board.Clues == nil {
		return slices.Collect(board.Size().Neighbours(cell))
	}
	clue, _ := board.Clues.At(cell)
	return clue.Cells
}
