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
	log, start := o.History.steps, earlier.History.steps
	sameBoard := o.Setup.Layout == earlier.Setup.Layout || earlier.Setup.Layout == ""
	return sameBoard && o.Origin.ID == earlier.Origin.ID && (o.Assisted || !earlier.Assisted) &&
		o.Rules.Describe().SameBoard(o.Setup.Settings, earlier.Setup.Settings) &&
		len(log) >= len(start) && o.History.Cursor >= earlier.History.Cursor &&
		slices.EqualFunc(log[:len(start)], start, func(a, b step) bool { return a.move == b.move })
}

// HasMoves reports whether the moves in force are more than notes and drawing.
func (o Outline) HasMoves() bool {
	return !onlyHas(o.Rules.Describe(), o.History.steps[:o.History.Cursor], model.Command.IsFree)
}
