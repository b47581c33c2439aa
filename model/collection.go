package model

import (
	"context"
)

// Collection is what a file holds.
type Collection struct {
	Title   string
	Author  string
	Notes   string
	Text    string  // what its file has above the first level; see [Level.Text]
	Summary Message // one line for "doubloon check"
	// Remarks, if set, lists what is no mistake but may interest the file's author.
	Remarks  func() []Message
	Levels   []Level // none if the file cannot be played
	Numbered bool    // the levels are a series to choose from
	Charted  bool    // the levels are islands, to be chosen on a sea chart
	Frame    *Frame  // of a file that holds a position to analyse; its only level shows it

	Recording *Recording // of a file that holds a game to watch; its board is the only level
	Voyages   []Voyage   // in order, if the levels are divided into any
}

// Voyage is a run of a collection's levels that has a name and an end of its own.
type Voyage struct {
	Title  Message
	Ending Message // is told once all its levels are won
	// Unfinished is told in place of that if the last level is won while others are left.
	Unfinished  func(left int) Message
	First, Last int // its levels, counted from 1
}

// Count is the number of its levels.
func (v Voyage) Count() int { return v.Last - v.First + 1 }

// Level is one thing to play in a file.
type Level struct {
	Title  string
	Setup  Setup // its settings are laid over the player's own
	Size   Size
	Pieces int   // boxes or mines
	Fault  error // why this level cannot be played; the others still can

	Chapter Message // the part of the collection that it belongs to

	// Prepare, if set, gives the settings that Setup lacks because they take a solver
	// to find. Call it off the loop, and only for a level that is to be played.
	// It settles for less when ctx ends.
	Prepare func(ctx context.Context) Settings
	// Assess, if set, says how hard the level is. It settles for less when ctx ends.
	Assess func(ctx context.Context) Assessment
	// Tip, if set, gives a sentence that teaches at this point of the level.
	Tip  func(Frame) Message
	Tips []Tip // as the author wrote them

	// TipWaits holds the tip back while the level is played, until the player asks for it.
	TipWaits bool

	Author string
	Notes  string
	Games  []StoredGame // its solutions and snapshots

	// Text is the level as its file has it, from its title to its last note. An export writes
	// that, and then the games that are not in it. It is empty if the file is in another format.
	Text string
	// Drawing is the board as its file has it, if the layout would not give that back.
	Drawing   string
	OldLayout Layout // what earlier versions read instead, if that differs; it may be on record as solved
}

// About is what the author says of the level.
func (l Level) About() About { return About{Title: l.Title, Author: l.Author, Tips: l.Tips} }
