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

// Host is the loop on which the controller runs. The front end supplies it.
type Host interface {
	// Post runs task on the loop. Any goroutine may call it.
	Post(task func())
	// After runs task on the loop once the delay is over, unless cancelled first.
	After(delay time.Duration, task func()) (cancel func())
	// Warn tells the player of trouble that does not stop the game. Any goroutine may call it.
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
