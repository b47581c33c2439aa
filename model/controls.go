package model

// Controls binds input to moves. An empty verb leaves that input without effect.
type Controls struct {
	Primary, Secondary, Middle Verb // mouse buttons, and the keys that stand for them

	Paints   bool    // a drag with an outer button is one move over all the cells that it crosses
	Steered  bool    // direction keys are the moves up, down, left and right
	NoRepeat []Move  // the steps that a held key must not make from here
	Help     Message // how to use the controls, where [Frame.Aim] does not say
}

// Swappable reports whether flag mode can swap the outer buttons.
func (c Controls) Swappable() bool { return c.Secondary != "" && !c.Paints }

// Clicker is the part of a game that decides what a click does where that
// depends on the cell. It must not change, because frames hold it.
type Clicker interface {
	Verb(click Click) Verb
}

// Click is a mouse button on a cell, or a key that stands for one.
type Click struct {
	Cell       Cell
	Bound      Verb // what the frame's controls bind the button to
	Left       bool
	Chording   bool // the player lets the left button stand in for the middle one
	MarkAround bool // the player lets a mark on a number go to its neighbours
}
