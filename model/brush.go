package model

// Brush is a tool that the player can take in hand, such as an editor's wall or a pen. Its move
// is the verb and then the row and column of each cell in a stroke, such as "wall 2 3 2 4".
type Brush struct {
	Verb   Verb
	Label  Message
	Help   Message // takes the place of [Frame.Aim] while it is in hand
	Art    []Art
	Sample Cell // has the clue, if any, that its picture shows on the art

	Nib      Nib
	Ink      Ink    // of a pen
	Key      string // a letter that chooses it, and then the next brush with that letter
	Opposite Verb   // takes its marks away, and is on the secondary button while it is in hand
}

// Nib says what a drag with a brush gives.
type Nib uint8

// The nibs.
const (
	CellNib     Nib = iota // whatever the board's [Controls] say
	FreeNib                // the path of the pointer, for [Verb.Along]
	CountingNib            // cells to which the player then gives a number, for [Verb.Counting]
)
