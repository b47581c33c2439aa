package mines

import "doubloon/model"

// switchedOn reads a move such as "marks on".
func switchedOn(move model.Move) (bool, error) {
	word := move.Argument()
	if word != "on" && word != "off" {
		return false, model.Error(`say "{0} on" or "{0} off"`, model.Literal(string(move.Verb())))
	}
	return word == "on", nil
}

// toggle is a menu item with a check mark, whose move is the one that changes it.
func toggle(menu, label model.Message, checked bool, check, uncheck model.Move) model.Action {
	action := model.Action{Menu: menu, Label: label, Move: check, Toggle: true, Checked: checked}
	if checked {
		action.Move = uncheck
	}
	return action
}
