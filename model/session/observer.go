package session

import (
	"slices"

	"doubloon/model"
)

// Observer hears of every change to a session.
type Observer func(Update)

// Cause says why an [Update] was sent.
type Cause uint8

// The causes.
const (
	Began    Cause = iota // the observer sees this game for the first time
	Dealt                 // the layout or the origin was set, so a save must be written anew
	Played                // a move was made
	Stepped               // a replay went on by one move
	Jumped                // undo, redo, restart, or a leap in a replay
	Sketched              // only the sketch has changed, by a move or its undo
	Noted                 // the game itself is unchanged: a pause, a tick, a hint
)

// ChangesGame reports whether what was worked out for the game before, such as a hint, is out of date.
func (c Cause) ChangesGame() bool { return c != Sketched && c != Noted }

// Update is a session at one moment, and how it differs from the moment before.
type Update struct {
	Cause   Cause
	Frame   model.Frame // without table, prose or places while paused
	Change  model.Change
	History History
	Paused  bool
	Journal string // the lines that bring a save up to date
	Rewrite bool   // the save needs another header, so it must be written anew instead

	// Displaced is the game whose undone moves a new one has just replaced, if it is worth
	// keeping. It still has the playthrough's ID, until it is given one by [Session.Fork].
	Displaced *Session
}

type registration struct{ observer Observer }

// Observe tells the observer of every later change, until stop is called.
func (s *Session) Observe(observer Observer) (stop func()) {
	added := &registration{observer}
	s.observers = append(s.observers, added)
	return func() {
		added.observer = nil // it may be stopped in the middle of an update
		s.observers = slices.DeleteFunc(slices.Clone(s.observers), func(r *registration) bool { return r == added })
	}
}

// Current is the update that brings a new observer up to date.
func (s *Session) Current() Update {
	return Update{
		Cause: Began, Frame: s.Frame(), Change: model.Change{All: true}, History: s.History(), Paused: s.clock.paused,
	}
}

// State is how the game stands, whatever part of its history is shown.
func (s *Session) State() model.State { return s.state }

// Frame is what the player sees now, with the clock filled in.
func (s *Session) Frame() model.Frame {
	frame := s.frame
	elapsed := s.clock.elapsed()
	if s.shown != s.cursor {
		elapsed = s.History().Clock()
	}
	frame.Counters, frame.Summary = model.Timed(frame.Counters, elapsed), model.Timed(frame.Summary, elapsed)
	for i, figure := range frame.Summary {
		if figure.Key == model.StarsCounter && s.assisted {
			frame.Summary[i].Number = min(figure.Number, model.MaxStars-1)
		}
	}
	if s.clock.paused {
		frame.Board.Table, frame.Story.Prose, frame.Story.Places, frame.Notice = nil, nil, nil, model.Text("Paused")
		frame.Board.Sketch = model.Sketch{}
	}
	return frame
}

// Tick tells the observers the time.
func (s *Session) Tick() { s.publish(Update{Cause: Noted}) }

func (s *Session) publish(update Update) {
	if update.Cause != Noted {
		s.frame = s.game.Frame()
		if summary := s.Abilities().Summary; summary != nil && s.frame.State != model.Playing {
			s.frame.Summary = summary(s.idle[:s.idleBefore(s.shown)])
		}
	}
	if s.cursor == len(s.log) && s.shown == s.cursor {
		s.end = ending{state: s.frame.State, assisted: s.assisted}
	}
	if s.shown == s.cursor {
		s.state, s.clock.timing = s.frame.State, s.frame.Timing && !s.watched
		if update.Cause == Played && !s.frame.Timing {
			// The clock stops at the very time that the save gives the move.
			s.clock.stopAt(s.log[s.cursor-1].at)
		}
	}
	s.clock.update()
	update.Frame, update.History, update.Paused = s.Frame(), s.History(), s.clock.paused
	board := update.Frame.Board
	update.Change = model.Compare(s.published.Table, board.Table).WithSketches(s.published.Sketch, board.Sketch)
	s.published = board
	for _, registered := range s.observers {
		if registered.observer != nil {
			registered.observer(update)
		}
	}
}
