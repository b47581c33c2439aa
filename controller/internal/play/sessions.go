// Package play holds the games that are open, deals new ones and makes moves.
package play

import (
	"time"

	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/records"
	"doubloon/controller/internal/scenes"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
)

// Observer hears of every change to the current game, once that is on the disk. The first
// update of a game has the cause [session.Began]. No observer may rely on another.
type Observer func(game *session.Session, update session.Update)

// Sessions holds the current game and, with their clocks stopped, the last one of
// each other kind. It writes each change down, and then tells its observers.
type Sessions struct {
	Dealer  *Dealer
	Jobs    *jobs.Runner
	Scenes  *scenes.Publisher
	Records *records.Records
	Home    *store.Home
	Clock   *jobs.Runner // in the background

	observers []Observer
	open      map[model.GameID]*openGame
	current   model.GameID
	unobserve func()
	updates   []session.Update // the one being passed on, and those that it has caused
}

type openGame struct {
	*session.Session
	autosave *store.Autosave
	preview  bool // it is not written until a move is in force
	borrowed bool // its log is a solution that was brought back
}

// Observe adds observers.
func (s *Sessions) Observe(observers ...Observer) { s.observers = append(s.observers, observers...) }

// Current is the game being played. It is nil before the launch.
func (s *Sessions) Current() *session.Session { return s.Of(s.current) }

// Of is the open game of one kind, or nil.
func (s *Sessions) Of(kind model.GameID) *session.Session {
	if game := s.open[kind]; game != nil {
		return game.Session
	}
	return nil
}

// Find is the open game with that ID, or nil.
func (s *Sessions) Find(id session.ID) *session.Session {
	for _, game := range s.open {
		if game.Origin().ID == id {
			return game.Session
		}
	}
	return nil
}

// Enter makes a game the current one, and closes any other of its kind.
func (s *Sessions) Enter(game *session.Session) {
	if kind := game.Description().ID; s.Of(kind) == game {
		s.enter(s.open[kind])
		return
	}
	s.Continue(game, s.Home.Autosaves.Begin(game.Origin().ID))
}

// Continue enters a game that goes on in an autosave which has been claimed for it.
func (s *Sessions) Continue(game *session.Session, claimed *store.Autosave) {
	s.enter(&openGame{Session: game, autosave: claimed})
}

// Preview enters a game that is watched, or whose moves are all undone. It is not kept until the player goes on in it.
func (s *Sessions) Preview(game *session.Session) {
	s.enter(&openGame{Session: game, autosave: s.Home.Autosaves.Begin(game.Origin().ID), preview: true, borrowed: true})
}

func (s *Sessions) enter(game *openGame) {
	s.Scenes.Batch(func() {
		if s.open == nil {
			s.open = map[model.GameID]*openGame{}
		}
		s.leave()
		s.current = game.Description().ID
		if replaced := s.open[s.current]; replaced != nil && replaced != game {
			replaced.autosave.Close()
			defer s.Home.Autosaves.Tidy()
		}
		s.open[s.current] = game
		game.SetAway(false)
		s.unobserve = game.Observe(s.notify)
		s.notify(game.Current())
	})
}

// notify passes updates on one at a time, so that a change made in answer to another is written after it.
func (s *Sessions) notify(update session.Update) {
	if s.updates = append(s.updates, update); len(s.updates) > 1 {
		return
	}
	s.Scenes.Batch(func() {
		for ; len(s.updates) > 0; s.updates = s.updates[1:] {
			s.pass(s.open[s.current], s.updates[0])
		}
	})
}

func (s *Sessions) pass(game *openGame, update session.Update) {
	s.Scenes.Update(game.Session, update)
	// After a crash between the result and the save, the last move is made again and ranks once.
	if isRecord := s.Records.Update(game.Session, update); isRecord {
		game.autosave.MarkRecord()
	}
	if update.Displaced != nil {
		s.setAside(game, update.Displaced)
	}
	game.borrowed = game.borrowed && update.Cause != session.Played
	if game.preview = game.preview && (update.History.Cursor == 0 || game.Watched()); !game.preview {
		s.Home.Report(game.autosave.Record(game.Session, update))
	}
	s.awaitTick(game.Session, update)
	for _, observe := range s.observers {
		observe(game.Session, update)
	}
}

// setAside keeps the moves that a new one has replaced, unless they are a solution that is on record anyway.
func (s *Sessions) setAside(game *openGame, displaced *session.Session) {
	if game.borrowed {
		game.borrowed = false
		return
	}
	s.Home.Report(s.Home.Autosaves.SetAside(displaced))
	if from := game.Origin(); from.Deal != "" && displaced.State() == model.Won {
		s.Home.Report(s.Home.Scores.Repoint(from.Deal, from.ID, displaced.Origin().ID))
	}
}

// awaitTick wakes the loop only when a clock on display is about to change.
func (s *Sessions) awaitTick(game *session.Session, update session.Update) {
	s.Clock.Cancel()
	if elapsed, running := game.Elapsed(); running && update.Frame.ShowsClock() {
		s.Clock.After(time.Second-elapsed%time.Second, game.Tick, func() {})
	}
}

// leave stops the current game's clock while the time can still be written down.
func (s *Sessions) leave() {
	if game := s.Current(); game != nil {
		game.SetAway(true)
		s.unobserve()
	}
}

// Drop closes one game. If it is the current one, another must be entered before the input is answered.
func (s *Sessions) Drop(game *session.Session) {
	if game == s.Current() {
		s.leave()
	}
	s.open[game.Description().ID].autosave.Close()
	delete(s.open, game.Description().ID)
}

// Close closes every game.
func (s *Sessions) Close() {
	for _, game := range s.open {
		s.Drop(game.Session)
	}
	s.Home.Autosaves.Tidy()
}
