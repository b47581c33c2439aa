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
		if mark.Art != "" {
			d.Draw(cr, Of(mark.Art), d.Square(mark.At))
		}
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
