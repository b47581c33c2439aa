// Package view says what a view is: it shows scenes and reports input, and
// decides nothing. The controller implements the request interfaces declared
// here; packages desktop and terminal implement the front ends.
package view

import (
	"time"

	"doubloon/model"
)

// View shows a game. Any number of views can watch the same one.
type View interface {
	Show(scene Scene)
}

// Reply answers one input.
type Reply struct {
	Input      string // in words, also for a click
	Say        []model.Message
	Listing    model.Message // lines of two columns with two or more spaces between, such as the help
	Err        error
	Hint       *model.Hint
	Sound      model.Sound   // of the move that was made
	Review     *model.Review // if it was asked for
	Code       string
	Notation   string // the moves so far, as [model.Notation] spells them
	LevelText  string // the level as text, for another program
	Changed    bool   // a move was made
	ShowGame   bool   // the situation is new to the player, or was asked for
	WholeBoard bool   // the player asked to see the board
	Shared     bool   // Say and Code are a result, to be pasted into a chat
	Quit       bool
	LostRank   bool // [Scene.Unranked] is new to the player
}

// ErrCancelled answers an input whose slow work the player did not wait for.
var ErrCancelled = model.Error("cancelled")

// Host is the loop on which the controller runs. The front end supplies it.
type Host interface {
	// Post runs task on the loop. Any goroutine may call it.
	Post(task func())
	// After runs task on the loop once the delay is over, unless cancelled first.
	After(delay time.Duration, task func()) (cancel func())
	// Warn tells the player of trouble that does not stop the game.
	Warn(warning model.Message)
	// Quit ends the front end's Run.
	Quit()
}

// FrontEnd is a whole user interface: the window, or the terminal.
type FrontEnd interface {
	Host
	// Run shows the controller's game until the player leaves.
	Run(controller Controller, launch Launch) error
	// ReportFailure is called in place of Run. It says why there is no game, to a
	// player who may not see the standard error stream, and waits until that is read.
	ReportFailure(cause error)
}

// Desktop opens the windowed front end, or says why there can be none.
type Desktop func() (FrontEnd, error)

// Launch is what the command line asks of a front end.
type Launch struct {
	Version string
	Views   []model.ViewName // none leaves the choice to the game
	Chosen  bool             // the board was chosen or continued, so there is no need to ask
	Problem error            // the config is broken; the player may go on with the defaults
}

// CodeToShow is the reply's share code, unless it ends the result of a daily level, whose date says as much.
func (r Reply) CodeToShow(scene Scene) string {
	if r.Shared && scene.Level.Daily {
		return ""
	}
	return r.Code
}
