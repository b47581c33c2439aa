package model

import "iter"

// Clues are the clues that a board shows. A large board may show a million, so
// each is made when it is asked for. Like a frame, they never change.
type Clues interface {
	// At is the clue of the cell at p, or of the line whose marker stands there.
	At(p Position) (Clue, bool)
	// Outside lists the clues that stand on no cell: the lines, then the regions.
	Outside() []Clue
	// All yields the clues of the cells in reading order, and then those outside.
	All() iter.Seq[Clue]
}

// Clue says how many hidden things some cells hold, found or not.
type Clue struct {
	ID      ClueID
	Kind    ClueKind
	At      Anchor
	Cells   []Position // all the land that it counts, in order along a line or round a ring
	Ring    []Position // if a pattern wraps round a cell: Cells, with [Nowhere] for each gap
	Counts  []int      // the numbers that it allows, the lowest first
	Pattern Pattern

	Text     string  // as it is written on the board, such as "{3}"
	TextLeft string  // the same, for a player whose clues count down
	Name     Message // picks it out in a sentence: "the 3 at row 2, column 5"
	Says     Message // what it means, in a sentence or two

	Found  int // of the things that it counts
	Status ClueStatus
	Chord  Move // settles the cells of a clue that is finished or needs them all; empty otherwise
}

// Places is the clue's ring if it has one, and otherwise its cells.
func (c Clue) Places() []Position {
	if c.Ring != nil {
		return c.Ring
	}
	return c.Cells
}

// CountsDown reports whether such a clue still makes sense when the things found are taken off its number.
func CountsDown(kind ClueKind, pattern Pattern) bool { return kind != LiarClue && pattern == NoPattern }

// ClueID numbers a clue, from 1. It stays the same throughout a game.
type ClueID int

// Nowhere stands in a [Clue.Ring] where there is no cell.
var Nowhere = Position{-1, -1}

// Anchor is where a clue stands. Its kind says which fields count.
type Anchor struct {
	// Position is the clue's cell, or the place of a line's marker. A marker
	// stands off the land: on the board, or one step outside it.
	Position
	Direction Direction // in which a line runs from its marker
	Ground    Ground    // of a region
}

// ClueKind says which cells a clue counts, and whether it is truthful.
type ClueKind uint8

// The kinds of clue.
const (
	NearClue   ClueKind = iota // the cells that touch its own
	WideClue                   // the cells within two steps
	LiarClue                   // as NearClue, but wrong by exactly one
	BlankClue                  // an open cell that says nothing; no [Clue] has this kind
	LineClue                   // the cells from a marker to the edge
	RegionClue                 // the cells of one ground
	OwnClue                    // any cells; the player has made it, so it may be wrong
)

// String spells the kind as the JSON protocol does.
func (k ClueKind) String() string {
	return [...]string{"near", "wide", "liar", "blank", "line", "region", "own"}[k]
}

// OnCell reports whether a clue of this kind shows once its own cell is open.
func (k ClueKind) OnCell() bool { return k < LineClue }

// Pattern says how the things that a clue counts lie along its line or ring.
type Pattern uint8

// The patterns.
const (
	NoPattern Pattern = iota
	Together          // in one run
	Apart             // in two runs or more
)

// String spells the pattern as the JSON protocol does.
func (p Pattern) String() string { return [...]string{"", "together", "apart"}[p] }

// ClueStatus says how far the player has got with a clue.
type ClueStatus uint8

// The statuses of a clue.
const (
	ClueOpen     ClueStatus = iota
	ClueFinished            // the player can see that nothing is left to find in its cells
	ClueBroken              // it cannot be met by what the player has found and noted
)

// MaxOwnCount is the highest number of an [OwnClue]. One digit can be chosen with one key.
const MaxOwnCount = 9
