package view

import "doubloon/model"

// Verb is what a button does on a cell: the game's controls, as the player's
// preferences bend them. The controller plays it; a view only shows it coming.
func (s Scene) Verb(cell model.Position, button Button) model.Verb {
	frame := s.Frame
	controls := frame.Controls
	if controls.Secondary != "" && s.Preferences.SwapButtons != s.FlagMode {
		controls.Primary, controls.Secondary = controls.Secondary, controls.Primary
	}
	onNumber := frame.Table.At(cell.Row, cell.Column).HasClue && !frame.TileAt(cell).Pressable
	switch {
	case button == Secondary:
		return controls.Secondary
	case button == Middle, controls.Middle != "" && onNumber && (s.Preferences.ChordOnClick || s.FlagMode):
		return controls.Middle
	default:
		return controls.Primary
	}
}
