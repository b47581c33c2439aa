package view

import "doubloon/model"

// Verb is what a button does on a cell, by the game's controls and the player's
// preferences. The controller plays it; a view uses it only to show a press.
func (s Scene) Verb(cell model.Position, button Button) model.Verb {
	if _, held := s.Tool(Primary); held {
		tool, _ := s.Tool(button)
		return tool.Verb
	}
	controls := s.Frame.Board.Controls
	if controls.Secondary != "" && s.Preferences.SwapButtons != s.Board.FlagMode {
		controls.Primary, controls.Secondary = controls.Secondary, controls.Primary
	}
	bound := controls.Primary
	switch button {
	case Secondary:
		bound = controls.Secondary
	case Middle:
		bound = controls.Middle
	}
	if s.Frame.Board.Clicker == nil {
		return bound
	}
	return s.Frame.Board.Clicker.Verb(model.Click{
		Cell: s.Frame.Board.At(cell), Bound: bound,
		Left: button == Primary, Chording: s.Preferences.ChordOnClick || s.Board.FlagMode,
		MarkAround: s.Preferences.FlagOnNumber,
	})
}

// Marks reports whether a button only marks a cell, and so acts on the press and not on the release.
func (s Scene) Marks(cell model.Position, button Button) bool {
	return s.Game.Command(s.Verb(cell, button)).Mark
}

// Tool is the brush on a button while the player has one in hand that only sketches.
// No button plays the game then, so a slip of the pen digs nothing.
func (s Scene) Tool(button Button) (tool model.Brush, held bool) {
	board := s.Frame.Board
	chosen, _ := board.Brush(board.Controls.Primary)
	switch {
	case chosen.Nib == model.CellNib || button == Middle:
		return tool, false
	case button == Secondary:
		return board.Brush(chosen.Opposite)
	default:
		return chosen, true
	}
}
