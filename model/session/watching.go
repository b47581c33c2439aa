package session

import (
	"slices"
	"time"

	"doubloon/model"
)

// Watch is a session that has played a recording to its end. It has no deal, so it
// never ranks. It is only watched until the player moves, undoes or restarts in it.
func Watch(rules model.Rules, recording *model.Recording, now func() time.Time) (*Session, error) {
	s, err := New(rules, recording.Setup, Origin{ID: NewID()}, now)
	if err != nil {
		return nil, err
	}
	s.recording, s.watched, s.idle = recording, true, slices.Clip(recording.Idle)
	for i, move := range recording.Moves {
		s.log = append(s.log, step{move, recording.Times[i]})
	}
	if err := s.replayTo(len(s.log)); err != nil {
		return nil, err
	}
	s.cursor = len(s.log)
	s.clock.stopAt(recording.Length())
	s.publish(Update{Cause: Began})
	return s, nil
}

// Recording is the one that the session began as, or nil.
func (s *Session) Recording() *model.Recording { return s.recording }

// Watched reports whether the game is still just as it was recorded.
func (s *Session) Watched() bool { return s.watched }

// IsOver reports whether the game can be looked back on: it has ended, or is only watched.
func (s *Session) IsOver() bool { return s.state != model.Playing || s.watched }

// TakeOver lets the player go on from the moment that is shown.
func (s *Session) TakeOver() error { return s.seek(s.shown) }

// stopWatching sets the clock to the moment from which the player goes on.
func (s *Session) stopWatching() {
	if s.watched {
		s.watched = false
		s.clock.stopAt(s.History().Clock())
	}
}

// FiguresAt is the summary of a game that is over, as it stood at some time after the move that is shown.
func (s *Session) FiguresAt(clock time.Duration) []model.Counter {
	summary := s.Abilities().Summary
	if summary == nil || !s.IsOver() {
		return nil
	}
	idle := s.idleBefore(s.shown)
	for idle < s.idleBefore(s.shown+1) && s.idle[idle].Time < clock {
		idle++
	}
	return model.Timed(summary(s.idle[:idle]), clock)
}
