package session

import (
	"slices"

	"doubloon/model"
)

// Outline is what a save says of its game without being replayed. Its moves and
// its layout have therefore not been checked.
type Outline struct {
	Rules    model.Rules
	Origin   Origin
	Setup    model.Setup
	History  History
	Assisted bool
}

// ReadOutline reads a save, and plays none of its moves.
func ReadOutline(save string, games Games) (Outline, error) {
	r := newSaveReader(save, games, nil)
	if err := runStages(r.readVersion, r.readHeader, r.readSetup, r.readJournal); err != nil {
		return Outline{}, err
	}
	return r.session.Outline(), nil
}

// Outline is what a save of the game would say.
func (s *Session) Outline() Outline {
	return Outline{Rules: s.rules, Origin: s.origin, Setup: s.setup, History: s.History(), Assisted: s.assisted}
}

// Continues reports whether a game has come from an earlier one by further
// moves alone, or stands where that does. Nothing of the earlier one is then lost in it.
func (o Outline) Continues(earlier Outline) bool {
	sameLayout := o.Setup.Layout == earlier.Setup.Layout || earlier.Setup.Layout == ""
	sameBoard := sameLayout && o.Rules.Describe().SameBoard(o.Setup.Settings, earlier.Setup.Settings)
	keepsHelp := o.Assisted || !earlier.Assisted
	return o.Origin.ID == earlier.Origin.ID && sameBoard && keepsHelp && o.History.continues(earlier.History)
}

func (h History) continues(earlier History) bool {
	sameMove := func(a, b step) bool { return a.move == b.move }
	return h.Len() >= earlier.Len() && h.Cursor >= earlier.Cursor &&
		slices.EqualFunc(h.steps[:earlier.Len()], earlier.steps, sameMove)
}

// HasMoves reports whether the moves in force are more than notes and drawing.
func (o Outline) HasMoves() bool {
	return !onlyHas(o.Rules.Describe(), o.History.steps[:o.History.Cursor], model.Command.IsFree)
}
