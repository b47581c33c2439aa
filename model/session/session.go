// Package session plays one game of any kind: it keeps the log of moves, undoes
// and replays them, runs the clock, tells observers, and writes the game down
// as a save or a share code.
package session

import (
	"cmp"
	"context"
	"slices"
	"time"

	"doubloon/model"
)

// Session is one game being played. It applies moves to a [model.Game], logs
// them, and tells every [Observer] what changed. Undo replays the log from a
// checkpoint, so no game implements it. A session belongs to one goroutine.
type Session struct {
	rules       model.Rules
	description model.Description
	origin      Origin
	setup       model.Setup
	assisted    bool
	maker       model.Maker // of the last move, if that was not the player

	log         []step
	idle        []model.IdleClick
	cursor      int // the steps in force; those after it can be redone
	shown       int // the steps that game has played; not cursor only while history is replayed
	game        model.Game
	checkpoints checkpoints
	frame       model.Frame
	state       model.State // at the cursor
	end         ending      // of the whole log

	recording *model.Recording // see [Watch]
	watched   bool

	clock     clock
	observers []*registration
	published model.Board // what the observers last saw
}

type step struct {
	move model.Move
	at   time.Duration
}

// New starts a game. now tells the time whenever the session needs it.
func New(rules model.Rules, setup model.Setup, origin Origin, now func() time.Time) (*Session, error) {
	s := &Session{rules: rules, description: rules.Describe(), origin: origin, clock: clock{now: now}}
	setup.Revision = cmp.Or(setup.Revision, s.description.Revision)
	if err := s.begin(setup, 0); err != nil {
		return nil, err
	}
	s.publish(Update{Cause: Began})
	return s, nil
}

// Rules are the rules that the game follows.
func (s *Session) Rules() model.Rules { return s.rules }

// Description is the rules' account of themselves.
func (s *Session) Description() model.Description { return s.description }

// Origin says where the game came from.
func (s *Session) Origin() Origin { return s.origin }

// Setup is what the game started from. It holds the hidden layout: keep it from views.
func (s *Session) Setup() model.Setup { return s.setup }

// Game is the game as shown. Moves go through [Session.Play].
func (s *Session) Game() model.Game { return s.game }

// Abilities are those of the rules and of the game as shown.
func (s *Session) Abilities() model.Abilities {
	abilities := s.rules.Abilities()
	s.game.AddAbilities(&abilities)
	return abilities
}

// Ranks reports whether a result may enter the scores.
func (s *Session) Ranks() bool { return s.origin.Deal != "" && !s.assisted && !s.frame.Unranked }

// Assisted reports whether the player has had a hint, the odds, or an undo that costs rank.
func (s *Session) Assisted() bool { return s.assisted }

// Maker says who made the game what it is. A save knows only whether the player had help.
func (s *Session) Maker() model.Maker {
	if s.maker == model.ByPlayer && s.assisted {
		return model.WithHelp
	}
	return s.maker
}

// Play applies a move. Playing on from an earlier point of the history is an undo.
func (s *Session) Play(move model.Move) (model.Outcome, error) { return s.PlayAs(model.ByPlayer, move) }

// PlayAs is [Session.Play] for any maker. A move that the player did not make counts as help.
func (s *Session) PlayAs(maker model.Maker, move model.Move) (model.Outcome, error) {
	if s.clock.paused {
		return model.Outcome{}, ErrPaused
	}
	cause := Played
	if s.description.Command(move.Verb()).Sketch {
		cause = Sketched
	}
	if cause == Sketched && s.shown != s.cursor { // it would undo the later moves
		return model.Outcome{}, model.Error("an earlier point of the game cannot be drawn on")
	}
	outcome, err := s.game.Play(move)
	if err != nil {
		return outcome, err
	}
	if outcome.Move == "" {
		s.noteIdle(move)
		return outcome, nil
	}
	before := s.frame.State
	displaced := s.displaced()
	journal := s.moveCursor(s.shown)
	if s.maker = maker; maker != model.ByPlayer && !s.assisted {
		s.assisted, journal = true, journal+s.journalLine(assistWord)
	}
	played := step{outcome.Move, s.clock.elapsed()}
	if s.cursor < len(s.log) {
		s.log = slices.Clip(s.log[:s.cursor]) // earlier updates still read the old tail
		s.checkpoints = s.checkpoints.upTo(s.cursor)
		s.dropIdleAfter(s.cursor)
	}
	s.log = append(s.log, played)
	s.cursor, s.shown = len(s.log), len(s.log)
	if s.cursor%checkpointInterval == 0 {
		s.checkpoints = s.checkpoints.with(s.game, s.cursor, s.cursor)
	}
	s.publish(Update{Cause: cause, Displaced: displaced, Journal: journal + played.line()})
	if s.frame.State != before {
		outcome.Sound = s.frame.State.Ending()
	}
	return outcome, nil
}

// Deal gives an undealt game its layout. The moves made so far stay in force.
func (s *Session) Deal(layout model.Layout) error {
	dealt := s.setup
	dealt.Layout = layout
	if err := s.begin(dealt, s.shown); err != nil {
		return err
	}
	s.log, s.cursor = slices.Clip(s.log[:s.shown]), s.shown
	s.dropIdleAfter(s.shown)
	s.publish(Update{Cause: Dealt})
	return nil
}

// Coach gives hints for the game as shown. Taking one calls for [Session.Assist].
func (s *Session) Coach() (model.Coach, error) {
	switch coach := s.game.Coach(); {
	case coach == nil:
		return nil, model.Error("this game has no hints")
	case s.clock.paused:
		return nil, ErrPaused
	default:
		return coach, nil
	}
}

// Assist notes that the player had help, so that the game no longer ranks.
func (s *Session) Assist() {
	if !s.assisted && s.state == model.Playing {
		s.assisted = true
		s.publish(Update{Cause: Noted, Journal: s.journalLine(assistWord)})
	}
}

// Fork makes the game a playthrough of its own. Going back to an earlier point
// is an undo, so it can still rank only where that costs no rank.
func (s *Session) Fork(id ID) {
	s.origin.ID = id
	if !s.description.FreeUndo {
		s.origin.Deal = ""
	}
}

// Equal reports whether two sessions have had the same moves, undone or not, and the same help.
func (s *Session) Equal(other *Session) bool {
	sameBoard := s.setup.Layout == other.setup.Layout && s.description.SameBoard(s.setup.Settings, other.setup.Settings)
	sameMoves := s.History().continues(other.History()) && other.History().continues(s.History())
	return sameBoard && sameMoves && s.assisted == other.assisted
}

// SetOrigin corrects where the game came from, and has its save written anew.
func (s *Session) SetOrigin(origin Origin) {
	s.origin = origin
	s.publish(Update{Cause: Dealt})
}

// begin replaces the game by one on setup that has played the first steps of the log.
func (s *Session) begin(setup model.Setup, steps int) error {
	r := &replay{rules: s.rules, setup: setup, log: s.log}
	game, err := r.gameAt(context.Background(), steps)
	if err == nil {
		s.setup, s.game, s.shown, s.checkpoints = setup, game, steps, r.checkpoints
	}
	return err
}
