package model

// Shape names the shape of a board's cells, as the JSON protocol spells it.
// Package grid has the geometry of each.
type Shape string

// The shapes.
const (
	Squares  Shape = ""
	Hexagons Shape = "hex" // flat-topped; every second column lies half a cell lower
)

// Direction is a way across a board. Hexagons have neither Left nor Right.
type Direction uint8

// The directions, clockwise.
const (
	Up Direction = iota
	UpRight
	Right
	DownRight
	Down
	DownLeft
	Left
	UpLeft
)

var directions = [...]Choice{
	Up:        {"up", Text("upwards")},
	UpRight:   {"up-right", Text("up to the right")},
	Right:     {"right", Text("to the right")},
	DownRight: {"down-right", Text("down to the right")},
	Down:      {"down", Text("downwards")},
	DownLeft:  {"down-left", Text("down to the left")},
	Left:      {"left", Text("to the left")},
	UpLeft:    {"up-left", Text("up to the left")},
}

// String spells the direction as files do, such as "down-right".
func (d Direction) String() string { return directions[d].Name }

// Opposite is the way back.
func (d Direction) Opposite() Direction { return (d + Down) % (UpLeft + 1) }

// Label is the direction as players read it, such as "down to the right".
func (d Direction) Label() Message { return directions[d].Label }
