//go:build cgo

package panes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gdk"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

// pixelAt serves a view whose events and layout have the same origin.
func (*board) pixelAt(x, y float64) (float64, float64) { return x, y }

// SpotAt implements [pointer.Board].
func (in *boardInput) SpotAt(x, y float64) model.Spot {
	return grid.SpotOf(grid.Of(in.plan.Shape), in.surface.layout().Point(in.surface.pixelAt(x, y)))
}

// Extend implements [pointer.Board].
func (in *boardInput) Extend(whole model.Move) { in.Player.Extend(whole) }

// useTool applies a tool to one place, for a key or a screen reader.
func (in *boardInput) useTool(place model.Position, button view.Button) {
	switch tool, _ := in.scene.Tool(button); tool.Nib {
	case model.FreeNib:
		spot := model.Spot{Row: float64(place.Row), Column: float64(place.Column)}
		in.Play(tool.Verb.Along([]model.Spot{spot}))
	case model.CountingNib:
		in.Pick([]model.Position{place})
	}
}

// onToolKey chooses a brush by its letter, or the number of the picked cells, and reports whether it has.
func (in *boardInput) onToolKey(event *gdk.Event) bool {
	press, modifiers := kit.KeyPress(event)
	if modifiers&kit.ShortcutModifiers != 0 || in.KeyHeld() {
		return false
	}
	for _, name := range press.Names() {
		number, err := strconv.Atoi(strings.TrimPrefix(string(name), "KP_"))
		if err == nil && in.picker.allows(number) {
			in.countPicked(number)
			return true
		}
		if brush, found := nextBrush(in.scene.Frame.Board, string(name)); found {
			in.Player.Type("brush " + string(brush.Verb))
			kit.Announce(in.widget, brush.Label)
			return true
		}
	}
	return false
}

// nextBrush is the brush that a key chooses. After the last one with that key comes the board's first.
func nextBrush(board model.Board, key string) (brush model.Brush, found bool) {
	keyed := slices.DeleteFunc(slices.Clone(board.Brushes), func(b model.Brush) bool { return b.Key != key })
	if len(keyed) == 0 || key == "" {
		return brush, false
	}
	inHand := slices.IndexFunc(keyed, func(b model.Brush) bool { return b.Verb == board.Controls.Primary })
	return append(keyed, board.Brushes[0])[inHand+1], true
}

// followTrace repaints where a stroke is being drawn, and where it was before.
func (in *boardInput) followTrace() {
	tool, path := in.tracker.Trace()
	if slices.Equal(path, in.traced) {
		return
	}
	if tool.Ink == model.NoInk { // the strokes that an eraser fades may reach anywhere
		in.widget.QueueDraw()
	} else {
		in.surface.invalidate(in.surface.layout().StrokeBox(slices.Concat(in.traced, path)))
	}
	in.traced = path
}

// followSketch repaints a sketch that has changed, and drops the picked cells once they are of no use.
func (b *board) followSketch(before view.Scene, replanned bool) {
	if !b.scene.Frame.Board.Sketch.Equal(before.Frame.Board.Sketch) {
		b.widget.QueueDraw()
	}
	tool, _ := b.scene.Tool(view.Primary)
	switch {
	case replanned: // the view will name all its cells anew
		b.picker.cells = nil
		b.showPicker()
	case tool.Nib != model.CountingNib, b.scene.Cause.ChangesGame():
		b.setPicked(nil)
	}
}

// ownClueAt is the player's clue whose number stands on a cell, or else the newest that counts the cell.
func ownClueAt(sketch model.Sketch, cell model.Position) (clue model.Clue, found bool) {
	for _, counting := range sketch.CluesOn(cell) {
		if !found || counting.At.Position == cell || clue.At.Position != cell {
			clue, found = counting, true
		}
	}
	return clue, found
}

// paintSketch paints what the player has written over the board, and what they are writing.
func (b *board) paintSketch(cr *cairo.Context, d art.Drawing) {
	d.DrawOwnClues(cr)
	picked := b.picker.cells
	if tool, _ := b.scene.Tool(view.Primary); tool.Nib == model.CountingNib {
		_, stroke := b.input.tracker.Stroke()
		picked = b.picking(stroke)
	}
	d.DrawPicked(cr, picked)
	tool, path := b.input.tracker.Trace()
	if tool.Ink == model.NoInk {
		d.DrawStrokes(cr, path)
		return
	}
	d.DrawStrokes(cr, nil)
	if path != nil {
		d.DrawStroke(cr, model.Stroke{Ink: tool.Ink, Spots: path})
	}
}
