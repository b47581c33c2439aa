package model

import (
	"cmp"
	"context"
	"slices"
	"time"
)

// Log is a game as a save holds it. It never changes, so it may go to any goroutine.
type Log struct {
	Setup Setup
	Moves []Move
	Times []time.Duration // the reading of the clock at each move; nil if there is none
	Idle  []IdleClick
}

// IdleClick is a click that changed nothing, in a game that counts them. It is no step of an undo.
type IdleClick struct {
	Move  Move // only a verb, if it fell beside the board
	Time  time.Duration
	After int // so many moves of the log
}

// Pause is the time that went by before a move.
type Pause struct {
	Number int // of the move, from 1
	Length time.Duration
	Remark Message // what could have been played
}

// Describe says when the pause was, and what could have been played.
func (p Pause) Describe() Message {
	return Text("A pause of {0} before move {1}: {2}.", Seconds(p.Length), Int(p.Number), p.Remark)
}

// LongestPauses lists up to so many pauses of at least some length, the longest first.
func (l Log) LongestPauses(most int, shortest time.Duration) (pauses []Pause) {
	for i := 1; i < len(l.Times); i++ {
		if length := l.Times[i] - l.Times[i-1]; length >= shortest {
			pauses = append(pauses, Pause{Number: i + 1, Length: length})
		}
	}
	slices.SortStableFunc(pauses, func(a, b Pause) int { return cmp.Compare(b.Length, a.Length) })
	return pauses[:min(len(pauses), most)]
}

// Replay makes the first moves of the log in a game that has just been started.
func (l Log) Replay(ctx context.Context, game Game, moves int) error {
	for _, move := range l.Moves[:moves] {
		if _, err := game.Play(move); err != nil || ctx.Err() != nil {
			return cmp.Or(err, ctx.Err())
		}
	}
	return nil
}
