package model

// Grammar belongs to a game whose moves are sentences. A sentence may begin with
// the word of a command, as "show the parrot the biscuit" does, so the game has
// a say in how each typed line is read.
type Grammar interface {
	// Expand is the line that a typed one stands for, given the line before it.
	Expand(line, previous string) string
	// Claim says whether a line that begins with a command's word is a move after all.
	Claim(word Verb, rest string) Claim
}

// Claim is a [Grammar]'s answer to whose line it is.
type Claim uint8

// The claims.
const (
	Unclaimed         Claim = iota // the line is the command
	Claimed                        // the line is a move
	ClaimedUnlessSave              // the line is a move, unless it names a save that exists
)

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

// Lobby is a question that the terminal asks before each game.
type Lobby struct {
	Question Message
	// Answer turns what the player typed into a line for the controller. The
	// frame is the last game's, and translate speaks the player's language.
	Answer func(typed string, last Frame, translate func(Message) string) (line string, understood bool)
}
