//go:build cgo

package panes

import (
	"slices"
	"time"

	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/glib"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/keys"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/desktop/internal/pointer"
)

// A step is a move of the cursor; one of farStep goes to the board's edge.
const (
	pageStep = 10
	farStep  = 1 << 20
)

var (
	cursorSteps = map[keys.Action]model.Position{
		keys.Up: {Row: -1}, keys.Down: {Row: 1}, keys.Left: {Column: -1}, keys.Right: {Column: 1},
		keys.RowStart: {Column: -farStep}, keys.RowEnd: {Column: farStep},
		keys.PageUp: {Row: -pageStep}, keys.PageDown: {Row: pageStep},
	}
	steeringMoves = map[keys.Action]model.Move{keys.Up: "up", keys.Down: "down", keys.Left: "left", keys.Right: "right"}
	keyButtons    = map[keys.Action]view.Button{
		keys.Primary: view.Primary, keys.Secondary: view.Secondary, keys.Middle: view.Middle,
	}
)

// repeatInterval slows a held key to a pace that the player can follow and stop.
// It is below [stepTime], so that the player's piece never halts between steps.
const repeatInterval = 70 * time.Millisecond

// boardInput connects a board view's widget to a [pointer.Tracker] and to the
// keys. It reports their input to the controller, and knows which cells look
// hovered and pressed.
type boardInput struct {
	*board
	tracker pointer.Tracker

	hovered model.Position
	pressed []model.Position
	stroke  []model.Position
	traced  []model.Spot
	steered time.Time // when a direction key last moved the player
}

func newBoardInput(owner *board, widget gtk.IWidget) *boardInput {
	in := &boardInput{board: owner, hovered: pointer.OffBoard}
	in.tracker.Board = in
	const presses = gdk.BUTTON_PRESS_MASK | gdk.BUTTON_RELEASE_MASK
	const motions = gdk.POINTER_MOTION_MASK | gdk.ENTER_NOTIFY_MASK | gdk.LEAVE_NOTIFY_MASK
	widget.ToWidget().AddEvents(int(presses | motions))
	for signal, handle := range map[string]func(pointer.Event){
		"button-press-event": in.onPress, "button-release-event": in.tracker.Release,
		"motion-notify-event": in.onMotion,
		"enter-notify-event":  in.onEnter, "leave-notify-event": func(pointer.Event) { in.tracker.Leave() },
	} {
		kit.OnEvent(widget, signal, func(event *gdk.Event) bool {
			if read, wanted := kit.PointerEvent(event); wanted {
				handle(read)
			}
			return gdk.GDK_EVENT_STOP
		})
	}
	kit.OnEvent(widget, "key-press-event", in.onKeyPress)
	widget.ToWidget().Connect("unmap", func() {
		in.tracker.Cancel()
		in.tracker.Leave()
	})
	return in
}

func (in *boardInput) onPress(e pointer.Event) {
	in.LastInput.UsePointer(&in.tracker)
	in.surface.Focus()
	in.tracker.Press(e)
}

func (in *boardInput) onMotion(e pointer.Event) {
	in.LastInput.UsePointer(&in.tracker)
	in.tracker.Move(e)
}

func (in *boardInput) onEnter(e pointer.Event) {
	in.LastInput.Enter(&in.tracker)
	in.tracker.Enter(e)
}

// Scene implements [pointer.Board].
func (in *boardInput) Scene() view.Scene { return in.scene }

// CellAt implements [pointer.Board].
func (in *boardInput) CellAt(x, y float64) model.Position { return in.surface.CellAt(x, y) }

// Click implements [pointer.Board].
func (in *boardInput) Click(cell model.Position, button view.Button) {
	if _, hasTool := in.scene.Tool(view.Primary); hasTool {
		in.useTool(cell, button)
	} else if clue, isSign := in.plan.Signs.At(cell); isSign && !in.scene.Frame.Board.Controls.Paints {
		in.clickSign(clue, button)
	} else {
		in.Player.Click(cell, button)
	}
}

// Play implements [pointer.Board].
func (in *boardInput) Play(move model.Move) { in.Player.Type(string(move)) }

// After implements [pointer.Board].
func (*boardInput) After(delay time.Duration, task func()) (cancel func()) {
	source := glib.TimeoutAdd(uint(delay.Milliseconds()), task)
	return func() { glib.SourceRemove(source) }
}

// PointerChanged implements [pointer.Board].
func (in *boardInput) PointerChanged() {
	if hovered, _ := in.tracker.Hovered(); hovered != in.hovered {
		in.repaint(in.hovered)
		in.repaint(hovered)
		in.hovered = hovered
		in.lightClue()
	}
	if _, stroke := in.tracker.Stroke(); len(stroke) != len(in.stroke) {
		for _, cell := range slices.Concat(in.stroke, stroke) {
			in.repaint(cell)
		}
		in.stroke = stroke
	}
	in.followTrace()
	if pressed := in.tracker.Pressed(); !slices.Equal(pressed, in.pressed) {
		for _, cell := range slices.Concat(in.pressed, pressed) {
			in.repaint(cell)
		}
		in.pressed = pressed
		in.Pressing(len(pressed) > 0)
	}
}

// isUnderPointer reports whether the player is aiming at a cell with the pointer.
// A view must not scroll such a cell away.
func (in *boardInput) isUnderPointer(cell model.Position) bool {
	return cell == in.hovered && !in.LastInput.Keyboard()
}

func (in *boardInput) onKeyPress(event *gdk.Event) bool {
	action := kit.KeyAction(event, in.scene.Preferences.Keys)
	step, moves := cursorSteps[action]
	switch {
	case keyButtons[action] != 0:
		in.clickByKey(keyButtons[action])
	case moves && in.scene.Frame.Board.Controls.Steered:
		in.steer(steeringMoves[action])
	case moves:
		in.LastInput.UseKeyboard()
		in.moveCursor(in.plan.Signs.Step(in.scene.Frame.Board, in.cursor, step))
	case action == keys.None && in.onToolKey(event):
	default:
		return keyOf(event) == gdk.KEY_space // once rebound, it must not fall through to the widget's own click
	}
	return gdk.GDK_EVENT_STOP
}

func (in *boardInput) clickByKey(button view.Button) {
	switch scene := &in.scene; {
	case in.KeyHeld():
	case button == view.Primary && scene.Won() && scene.Can("next"):
		in.Player.Type("next")
	case button == view.Primary && scene.Coach.Hint != nil && scene.Coach.Hint.WholeMove != "":
		in.Player.Type("follow")
	case scene.Frame.Board.Controls.Steered: // the only cursor is the player
		in.Click(scene.Board.Cursor, button)
	default:
		if cell, found := in.LastInput.KeyTarget(in.cursor); found {
			in.Click(cell, button)
		}
	}
}

func (in *boardInput) steer(direction model.Move) {
	held := in.KeyHeld()
	if direction != "" && (!held || time.Since(in.steered) >= repeatInterval) {
		in.steered = time.Now()
		in.Player.Steer(direction, held)
	}
}

// keyOf is the key of an event in lower case, or 0 if it is a shortcut.
func keyOf(event *gdk.Event) uint {
	key := gdk.EventKeyNewFromEvent(event)
	if gdk.ModifierType(key.State())&kit.ShortcutModifiers != 0 {
		return 0
	}
	return gdk.KeyvalToLower(key.KeyVal())
}
