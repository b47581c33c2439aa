//go:build cgo

package art

import (
	"slices"

	"github.com/gotk3/gotk3/cairo"

	"doubloon/model"
)

// DrawHint draws what a hint points at: the clues that it uses, what it supposes or proves, and where to play.
func (d Drawing) DrawHint(cr *cairo.Context, hint model.Hint) {
	for _, cited := range hint.Cited {
		d.drawCitedCells(cr, cited)
	}
	for _, cell := range hint.Proof {
		isCited := func(cited model.Citation) bool { return cited.Clue.At.Position == cell }
		if !slices.ContainsFunc(hint.Cited, isCited) {
			ProofMark.Draw(cr, d.Square(cell))
		}
	}
	for _, mark := range hint.Marks {
		d.drawMark(cr, mark)
	}
	for _, cited := range hint.Cited {
		d.drawCitation(cr, cited)
	}
	d.drawAdvice(cr, hint)
	for _, mark := range hint.Marks {
		if mark.Letter != 0 {
			drawTag(cr, d.Square(mark.At), string(mark.Letter), ink, gold)
		}
	}
}

// drawMark draws the picture of a mark, if it has one. A faint one is smaller too, so that colour need not tell.
func (d Drawing) drawMark(cr *cairo.Context, mark model.Mark) {
	at := d.Square(mark.At)
	switch {
	case mark.Art == "":
	case mark.Faint:
		inset := at.Size / 7
		at.X, at.Y, at.Size = at.X+float64(inset), at.Y+float64(inset), at.Size-2*inset
		cr.PushGroup()
		d.Draw(cr, Of(mark.Art), at)
		cr.PopGroupToSource()
		cr.PaintWithAlpha(0.65)
	default:
		d.Draw(cr, Of(mark.Art), at)
	}
}

// drawCitedCells shows the cells of a clue, where they cannot be seen at a glance.
func (d Drawing) drawCitedCells(cr *cairo.Context, cited model.Citation) {
	colour := gold
	if cited.Broken {
		colour = alarm
	}
	switch kind := cited.Clue.Kind; {
	case kind == model.LineClue:
		d.thread(cr, cited.Clue, colour)
	case kind == model.RegionClue, kind == model.WideClue, cited.Broken:
		d.outline(cr, cited.Clue, ink, colour)
	}
}

func (d Drawing) drawCitation(cr *cairo.Context, cited model.Citation) {
	at := d.Emblem(d.Signs.PlaceOf(cited.Clue))
	if cited.Broken {
		BrokenMark.Draw(cr, at)
	} else {
		ProofMark.Draw(cr, at)
	}
	if cited.Letter != 0 {
		drawTag(cr, at, string(cited.Letter), ink, gold)
	}
}

// drawAdvice shows the move: the way of a piece, the player's next step, or the cell to play.
func (d Drawing) drawAdvice(cr *cairo.Context, hint model.Hint) {
	if len(hint.Path) > 1 {
		for _, cell := range hint.Path {
			drawWay(cr, d.Square(cell), cell, hint.Path)
		}
	}
	switch player := d.Frame.Board.Focus; {
	case hint.Target == nil, len(hint.Path) > 1 && slices.Contains(hint.Path, *hint.Target):
	case player != nil:
		drawArrow(cr, d.Square(*hint.Target), *player, *hint.Target)
	default:
		TargetMark.Draw(cr, d.Square(*hint.Target))
	}
}
