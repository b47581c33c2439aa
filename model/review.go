package model

import (
	"slices"
)

// Review judges a finished game by what the player could know. Unless the game
// has [Abilities.GradesMoves], it holds only the ending.
type Review struct {
	Moves   []GradedMove
	Figures []Counter // to stand beside [Frame.Summary], such as par
	Comment Message
	Worst   *GradedMove // nil if no move could have been better
	Lesson  Hint        // what could have been known just before the worst move
	Ending  *Hint       // the lesson of the move that lost, which is shown unasked
	Pauses  []Pause     // the longest first
	Next    Action      // what to play next
}

// MovesAt are the grades that have one number: of the idle clicks before that move, and then its own.
func (r Review) MovesAt(number int) []GradedMove {
	byNumber := func(move GradedMove, number int) int { return move.Number - number }
	first, _ := slices.BinarySearchFunc(r.Moves, number, byNumber)
	end, _ := slices.BinarySearchFunc(r.Moves, number+1, byNumber)
	return r.Moves[first:end]
}

// Move is the grade of the move that has a number in the history, or nil. Of one on several cells, it is the worst.
func (r Review) Move(number int) (worst *GradedMove) {
	grades := r.MovesAt(number)
	for i, move := range grades {
		if !move.Idle && (worst == nil || move.Skill() < worst.Skill()) {
			worst = &grades[i]
		}
	}
	return worst
}

// MoveGrade says how good a move was, spelt as in the JSON protocol.
type MoveGrade string

// The grades of a move.
const (
	CertainMove MoveGrade = "certain" // it was sure to succeed
	BestMove    MoveGrade = "best"    // a guess that could not be avoided
	RiskyMove   MoveGrade = "risky"   // another move had a better chance
	WastedMove  MoveGrade = "wasted"  // it was sure to fail, or gained nothing
)

// Label is the grade as players read it.
func (g MoveGrade) Label() Message {
	switch g {
	case CertainMove:
		return Text("certain")
	case BestMove:
		return Text("best guess")
	case RiskyMove:
		return Text("needless risk")
	default:
		return Text("provably empty")
	}
}

// GradedMove is one move of a [Review].
type GradedMove struct {
	Number     int // its place in the history, from 1
	Move       Move
	Grade      MoveGrade
	Chance     float64 // that it would succeed
	BestChance float64 // the highest that any move had
	Succeeded  bool
	Estimated  bool // the two chances are not exact

	Name     Message   // the game's own word for the grade, if it has one
	Safe     *Position // a cell that was certain to be safe, where the move was a guess
	Harmless bool      // it could not lose the game, so it is neither luck nor skill
	Idle     bool      // it is an [IdleClick], and Number is that of the move after it
}

// Label is the move's grade as players read it.
func (m GradedMove) Label() Message {
	if !m.Name.IsZero() {
		return m.Name
	}
	return m.Grade.Label()
}

// Luck is how many more successes the move brought than its chance promised.
func (m GradedMove) Luck() float64 {
	switch {
	case m.Harmless:
		return 0
	case m.Succeeded:
		return 1 - m.Chance
	default:
		return -m.Chance
	}
}

// Skill is the chance that the move gave away, as a number from -1 to 0.
func (m GradedMove) Skill() float64 {
	if m.Harmless {
		return 0
	}
	return min(0, m.Chance-m.BestChance)
}
