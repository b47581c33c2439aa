package deduce

import "context"

// guessWork bounds [Referee.IsGuess] to some tens of milliseconds. See [learner.work].
const guessWork = 80_000_000

// Referee follows a player through a puzzle, and tells a guess from a move that could be proved.
type Referee struct{ tracer tracer }

// NewReferee starts at the opening position.
func NewReferee(p Puzzle) *Referee {
	r := &Referee{}
	r.tracer.start(p)
	return r
}

// Open says that the player can see a cell and its clue. It may be said again.
func (r *Referee) Open(cell Cell) {
	r.tracer.solver.Know(cell, StateOf(r.tracer.puzzle.Layout[cell]))
	r.tracer.uncover(cell)
}

// IsGuess reports whether some layout that fits what is open has the opposite in a cell. Its work
// is bounded, so that it can be asked at every move, and it is false if that does not decide.
func (r *Referee) IsGuess(cell Cell) bool {
	// What one clue shows is kept, or each later proof would have to find it again.
	// The true layout fits, so nothing can fail.
	_ = r.tracer.solver.Settle(context.Background(), Easy.Limit())
	found, _ := r.tracer.solver.flip(context.Background(), cell, guessWork)
	return found == satisfied
}
