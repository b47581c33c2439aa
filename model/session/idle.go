package session

import (
	"slices"

	"doubloon/model"
)

// IdleClicks are the clicks without effect, in the order of the log.
func (h History) IdleClicks() []model.IdleClick { return h.idle }

// idleBefore counts the idle clicks that came before the move with that number, counted from 1.
func (s *Session) idleBefore(move int) int {
	count, _ := slices.BinarySearchFunc(s.idle, move, func(click model.IdleClick, move int) int {
		return click.After - move
	})
	return count
}

// addIdle keeps a click at the cursor. Earlier updates still read the old list, so it appends or copies.
func (s *Session) addIdle(click step) {
	at := s.idleBefore(s.cursor + 1)
	if at < len(s.idle) {
		s.idle = slices.Clip(s.idle)
	}
	s.idle = slices.Insert(s.idle, at, model.IdleClick{Move: click.move, Time: click.at, After: s.cursor})
}

// dropIdleAfter forgets the clicks among the moves that a new one is about to replace.
func (s *Session) dropIdleAfter(moves int) {
	if kept := s.idleBefore(moves + 1); kept < len(s.idle) {
		s.idle = slices.Clip(s.idle[:kept])
	}
}

// noteIdle counts a move that had no effect, if the game takes it for a click.
func (s *Session) noteIdle(move model.Move) {
	if s.IsOver() || s.shown != s.cursor || !s.description.Command(move.Verb()).Click {
		return
	}
	s.addIdle(step{move, s.clock.elapsed()})
	s.publish(Update{Cause: Noted, Journal: idleLine(s.idle[s.idleBefore(s.cursor+1)-1]), Rewrite: len(s.idle) == 1})
}

func idleLine(click model.IdleClick) string {
	return step{model.Move(idleWord) + " " + click.Move, click.Time}.line()
}
