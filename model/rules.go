package model

import (
	"context"
	"errors"
	"math/rand/v2"
)

// Rules is one kind of game. It describes itself, deals layouts and starts
// games on them. It holds no state, so any goroutine may use it.
type Rules interface {
	// Describe may give every caller the same slices and maps, so none may change them.
	Describe() Description

	// Adjust lays the given settings over complete ones, derives those that
	// follow from them, and checks the whole. Its errors blame a setting.
	Adjust(base, given Settings) (Settings, error)

	// Deal makes a layout. Rules that deal only once the first move is known
	// return none while [DealRequest.Opening] is empty.
	Deal(ctx context.Context, deal DealRequest) (Layout, error)

	// Start begins a game. It never uses chance, and it checks the layout,
	// which may come from a damaged file. The settings have passed Adjust.
	Start(setup Setup) (Game, error)

	// Ranking says how results with these settings compare.
	Ranking(settings Settings) Ranking

	// Formats are the files of the game's own, and those of other programs.
	Formats() []Format

	// Solve plays a level unaided. It stops with [GaveUp], not with an error, when ctx ends.
	Solve(ctx context.Context, request SolveRequest) (Solution, error)

	// Benchmark measures the game's skill and speed, on the same boards every time.
	Benchmark(ctx context.Context, trial BenchmarkRequest) ([]Measurement, error)

	// Abilities are those that need no game in play.
	Abilities() Abilities
}

// Game is one playthrough. The same setup and moves always give the same frames.
type Game interface {
	// Play applies a move that came through [ParseMove]. After an error the
	// game is unchanged. A legal move without effect is no error.
	Play(move Move) (Outcome, error)

	// Frame is what the player sees now. Replay does not call it.
	Frame() Frame

	// Clone is a game in the same state, which later moves of either leave alone.
	// Several goroutines may at once clone a clone that has not been played.
	Clone() Game

	// Coach gives hints for the game as it stands. It is nil in an editor.
	Coach() Coach

	// AddAbilities adds this game's own abilities to those of its rules.
	AddAbilities(to *Abilities)
}

// Outcome is a game's answer to a move.
type Outcome struct {
	Move  Move      // to log, in its plainest words; empty if nothing changed
	Say   []Message // a paragraph each
	Sound Sound     // the session replaces it if the move ends the game
}

// ErrUndealt is what [Game.Play] returns for the move that needs the layout.
// The caller deals with that move as the opening, and plays it again.
var ErrUndealt = errors.New("the board has not been dealt")

// Layout is all that chance or an author decided, as lines of readable text
// without a final newline. Saves and share codes hold it, so they never depend
// on a generator. Share codes are shortest when all lines are equally long.
type Layout string

// Setup is what a game starts from.
type Setup struct {
	Settings Settings
	Layout   Layout
	Revision int // of the rules that a save or a share code was played by; 0 is the latest
}

// Predates reports whether a game follows the rules as they were before a revision.
func (s Setup) Predates(revision int) bool { return s.Revision != 0 && s.Revision < revision }

// DealRequest is a request for a layout.
type DealRequest struct {
	Settings Settings
	Random   *rand.Rand
	Opening  Move
	Progress Progress
}

// Progress hears how slow work is getting on, on the worker's goroutine.
type Progress func(status Message)

// Report passes a status on, if anyone listens.
func (p Progress) Report(status Message) {
	if p != nil {
		p(status)
	}
}
