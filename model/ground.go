package model

// Ground is what covers the land of a region.
type Ground uint8

// The grounds.
const (
	NoGround Ground = iota
	Palms
	Rock
	Marsh
	Grass
	Shells
	LastGround = Shells
)

var grounds = [...]Choice{
	Palms:  {"palms", Text("palms")},
	Rock:   {"rock", Text("rock")},
	Marsh:  {"marsh", Text("marsh")},
	Grass:  {"grass", Text("grass")},
	Shells: {"shells", Text("shells")},
}

// String names the ground in moves and in art.
func (g Ground) String() string { return grounds[g].Name }

// Letter stands for the ground in text and in files.
func (g Ground) Letter() string { return g.String()[:min(1, len(g.String()))] }

// Label is the ground as players read it.
func (g Ground) Label() Message { return grounds[g].Label }
