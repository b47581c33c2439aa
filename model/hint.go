package model

import "context"

// Hint is advice. It never makes its move.
type Hint struct {
	Move    Move
	Why     Message
	Title   Message // of the hint beside the board, where it says more than "Hint"
	Certain bool
	Target  *Position  // the cell to play, on a board
	Proof   []Position // the cells of the clues that show it

	Cited   []Citation // all the clues that it uses, lines and regions included
	Marks   []Mark     // drawn on the board
	Caption Message    // takes the place of Why beside the board, and points at the marks
	Partial *Hint      // what people get to see this time, if the answer is held back
	More    bool       // this is such a part, and asking again shows the next

	Path      []Position // of the piece to move next, from where it is to where it goes
	WholeMove Move       // takes the piece all that way, where Move is only the first step
}

// ForPlayer is the part of the hint that a person is shown. Programs get the whole.
func (h Hint) ForPlayer() Hint {
	if h.Partial != nil {
		return *h.Partial
	}
	return h
}

// Framed puts sentences before and after what a hint says, in its caption too if it has one. Either may be empty.
func (h Hint) Framed(before, after Message) Hint {
	h.Why = JoinPresent(" ", before, h.Why, after)
	if !h.Caption.IsZero() {
		h.Caption = JoinPresent(" ", before, h.Caption, after)
	}
	return h
}

// Brief is what stands beside the board: the caption, or else the whole reason.
func (h Hint) Brief() Message {
	if h.Caption.IsZero() {
		return h.Why
	}
	return h.Caption
}

// Citation is a clue that a hint uses.
type Citation struct {
	Clue   Clue
	Letter rune // by which the caption names it, if it does
	Broken bool // a supposition has led to where it cannot be met
}

// Mark is a letter or a picture that a hint draws on a cell.
type Mark struct {
	At     Position
	Letter rune
	Art    Art
	Faint  bool // an earlier stage of the hint has made it
}

// HintRequest is a request for a hint.
type HintRequest struct {
	Repeats  int // hints already given since the last move; a graded hint says more each time
	Retries  int // how often the coach has answered [ErrGaveUp] since the last move
	Progress Progress
}

// Effort is how many times its usual work a coach may do. Each retry quadruples it, up to a limit.
func (q HintRequest) Effort() int { return 1 << (2 * min(max(q.Retries, 0), 4)) }

// ErrGaveUp is the answer of a [Coach] that might find a hint with more [HintRequest.Effort].
var ErrGaveUp = Error("the solver gave up; there may still be a way to win, so ask again to think longer")

// Coach gives hints for the moment at which it was made. It shares nothing
// that changes with its game, so it may run on any goroutine.
type Coach func(ctx context.Context, question HintRequest) (Hint, error)
