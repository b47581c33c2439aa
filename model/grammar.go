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
