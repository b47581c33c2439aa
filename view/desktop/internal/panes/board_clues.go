//go:build cgo

package panes

import (
	"slices"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/internal/cells"
)

// shownClues are the clues whose cells a view shows.
type shownClues struct {
	lit    model.Clue // the one that is pointed at; its ID is 0 if there is none
	words  *gtk.Label // says what it means
	pinned []model.ClueID
}

// wordsRoom is the height that a view leaves below an island, for its shallows and for what a clue says.
func wordsRoom(plan art.Plan) int {
	if plan.Island {
		return 18
	}
	return 0
}

// pointedClue is the clue that the pointer or the keyboard cursor is on.
func (b *board) pointedClue() (clue model.Clue, found bool) {
	place, board := b.input.hovered, b.scene.Frame.Board
	if b.LastInput.Keyboard() {
		place = b.cursor
	}
	if board.Clues == nil || !b.scene.Playing() {
		return clue, false
	}
	if clue, found = b.plan.Signs.At(place); found || !b.plan.Contains(place) {
		return clue, found
	}
	if clue, found = board.Clues.At(place); found {
		return clue, true
	}
	return ownClueAt(board.Sketch, place)
}

// lightClue lights up the cells of the clue that is pointed at, and says what it means.
func (b *board) lightClue() {
	clue, found := b.pointedClue()
	if !found {
		clue = model.Clue{}
	}
	if clue.ID != b.clues.lit.ID {
		b.repaintClue(b.clues.lit)
		b.repaintClue(clue)
	}
	b.clues.lit = clue
	kit.SetText(b.clues.words, model.JoinPresent(" ", clue.Says, cells.Progress(clue)))
	kit.SetClass(b.clues.words, "empty", !found) // hiding it would have GTK repaint the whole board
}

// repaintClue repaints one box round a clue and its cells, which takes in the sea that a line crosses.
func (b *board) repaintClue(clue model.Clue) {
	layout := b.surface.layout()
	if clue.ID == 0 || layout.Cell == 0 {
		return
	}
	area := layout.Box(b.plan.Signs.PlaceOf(clue))
	for _, cell := range clue.Cells {
		area = area.Union(layout.Box(cell))
	}
	b.surface.invalidate(area.Grown(layout.Spill()))
}

// clickSign settles the cells of a line or a region where it can, as a click on any
// clue does. Otherwise it pins the clue, or lets it go again.
func (b *board) clickSign(clue model.Clue, button view.Button) {
	switch {
	case clue.Chord != "" && button != view.Secondary:
		b.Player.Type(string(clue.Chord))
	case button != view.Primary:
	case slices.Contains(b.clues.pinned, clue.ID):
		b.unpin(clue)
	default:
		b.clues.pinned = append(b.clues.pinned, clue.ID)
		b.repaintClue(clue)
	}
}

func (b *board) unpin(clue model.Clue) {
	if at := slices.Index(b.clues.pinned, clue.ID); at >= 0 {
		b.clues.pinned = slices.Delete(b.clues.pinned, at, at+1)
		b.repaintClue(clue)
	}
}

// signState is all of a sign's clue that its look and its name depend on.
type signState struct {
	at     model.Anchor
	text   string
	found  int
	status model.ClueStatus
	chord  model.Move
}

func stateOf(clue model.Clue) signState {
	return signState{clue.At, clue.Text, clue.Found, clue.Status, clue.Chord}
}

// followSigns repaints the signs that have changed, and lets go of a pin once its clue is finished.
func (b *board) followSigns(before cells.Signs) {
	for i, sign := range b.plan.Signs {
		was, now := before[i].Clue, sign.Clue
		if stateOf(now) != stateOf(was) {
			b.changed = append(slices.Clip(b.changed), sign.Place)
			b.repaint(sign.Place)
		}
		if now.Status == model.ClueFinished && was.Status != model.ClueFinished {
			b.unpin(now)
		}
	}
}

func (b *board) paintClues(cr *cairo.Context, d art.Drawing) {
	if b.clues.lit.ID != 0 {
		d.DrawReach(cr, b.clues.lit)
	}
	for _, sign := range b.plan.Signs {
		if slices.Contains(b.clues.pinned, sign.Clue.ID) {
			d.DrawPin(cr, sign.Clue)
		}
	}
}
