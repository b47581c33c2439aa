package model

import "context"

// Editor is a game in which a level is drawn: its layout is an unfinished level, and
// its moves paint. It therefore has undo, saves and views like any other. Neither its
// moves nor its frames run a solver: whatever needs one is handed out as work, which
// shares nothing that changes with the editor, and so may run on any goroutine.
type Editor interface {
	// Level is what has been drawn. It has a fault while it cannot be played.
	Level() Level
	// About is the title, the author and the tips of the level.
	About() About
	// Help takes the place of the goal and the commands of the [Description].
	Help() (goal Message, commands []Command)
	// Judge gives the search for a verdict, or nil if the frame's notice already
	// says what is wrong. The search settles for what it knows when ctx ends.
	Judge() func(ctx context.Context) Judgement
	// Task gives the work behind a request that takes a solver, or nil for any other move.
	// The work's outcome is the move to play, which holds the result.
	Task(request Move) func(ctx context.Context) (Outcome, error)
}

// Judgement is what a solver makes of a drawing.
type Judgement struct {
	Notice Message // takes the place of the frame's
	Aim    Message // likewise, if there is one
	// Shade, if set, marks the cells of a frame's table. It also takes the tables of
	// later frames, so that the marks do not blink while those are being judged.
	Shade func(Table) Table
}
