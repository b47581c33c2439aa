package session

import (
	"slices"
	"strconv"
	"time"

	"doubloon/model"
)

// History is the log of moves at one moment.
type History struct {
	steps  []step
	idle   []model.IdleClick
	Cursor int // how many moves are in force; the rest can be redone
	Shown  int // how many the frame shows; not Cursor only during a replay
}

// Len counts the moves, undone ones included.
func (h History) Len() int { return len(h.steps) }

// Move is the move at an index, from 0.
func (h History) Move(index int) model.Move { return h.steps[index].move }

// Time is the reading of the clock at the move with that index.
func (h History) Time(index int) time.Duration { return h.steps[index].at }

// History is the log as it stands.
func (s *Session) History() History { return History{s.log, s.idle, s.cursor, s.shown} }

// Undo takes back the last moves shown: so many, or as many as there are.
func (s *Session) Undo(moves int) error {
	if s.shown == 0 {
		return model.Error("there is nothing to undo")
	}
	return s.seek(s.shown - min(max(moves, 0), s.shown))
}

// Redo plays undone moves again: so many, or as many as there are.
func (s *Session) Redo(moves int) error {
	if s.shown == len(s.log) {
		return model.Error("there is nothing to redo")
	}
	return s.seek(s.shown + min(max(moves, 0), len(s.log)-s.shown))
}

// Restart goes back to the start of the same board and resets the clock. The
// moves can still be redone, unless they edited the board: then the edited
// board becomes the start.
func (s *Session) Restart() error {
	setup, edited, err := s.editedSetup()
	if err == nil && edited {
		err = s.begin(setup, 0)
	} else if err == nil {
		err = s.replayTo(0) // the checkpoints stay, for a redo
	}
	if err != nil {
		return err
	}
	// A clock that ran before the first move must not be reset at no cost.
	s.assisted = s.assisted || !s.description.FreeUndo && (s.costsRank(0) || s.clock.elapsed() > 0)
	s.cursor, s.end.restarted = 0, true
	s.watched = false
	s.clock.stopAt(0)
	s.clock.interrupted = false
	s.clock.paused = false
	if edited {
		s.log, s.idle = nil, nil
		s.publish(Update{Cause: Dealt})
		return nil
	}
	journal := s.journalLine(restartWord)
	if s.assisted {
		journal += s.journalLine(assistWord)
	}
	s.publish(Update{Cause: Jumped, Journal: journal})
	return nil
}

// Show displays the game as it was after some of its moves, without undoing any.
func (s *Session) Show(moves int) error {
	moves = min(max(moves, 0), len(s.log))
	if moves == s.shown {
		return nil
	}
	cause := Jumped
	if moves == s.shown+1 {
		cause = Stepped
	}
	if err := s.replayTo(moves); err != nil {
		return err
	}
	s.publish(Update{Cause: cause})
	return nil
}

// Played is the board and the moves that are in force.
func (s *Session) Played() model.Log {
	log := model.Log{Setup: s.setup, Idle: s.idle[:s.idleBefore(s.cursor+1)]}
	log.Moves, log.Times = make([]model.Move, s.cursor), make([]time.Duration, s.cursor)
	for i := range log.Moves {
		log.Moves[i], log.Times[i] = s.log[i].move, s.log[i].at
	}
	return log
}

func (s *Session) seek(moves int) error {
	cause := Jumped
	if onlyHas(s.description, s.between(s.shown, moves), isSketch) && s.shown == s.cursor && moves != s.shown {
		cause = Sketched
	}
	if err := s.replayTo(moves); err != nil {
		return err
	}
	s.publish(Update{Cause: cause, Journal: s.moveCursor(moves)})
	return nil
}

// moveCursor undoes or redoes in the log, and returns the journal's line for that.
func (s *Session) moveCursor(to int) string {
	s.stopWatching()
	word, distance := redoWord, to-s.cursor
	if distance == 0 {
		return ""
	}
	if distance < 0 {
		word, distance = undoWord, -distance
	}
	s.assisted = s.assisted || s.costsRank(to)
	s.cursor = to
	if distance > 1 {
		word += model.Verb(" " + strconv.Itoa(distance))
	}
	return s.journalLine(word)
}

// costsRank reports whether moving the cursor counts as help. Undoing or redoing only notes does not.
func (s *Session) costsRank(to int) bool {
	return !s.description.FreeUndo && !onlyHas(s.description, s.between(s.cursor, to), model.Command.IsFree)
}

// between is the steps that lead from one point of the history to another, in either direction.
func (s *Session) between(from, to int) []step { return s.log[min(from, to):max(from, to)] }

// onlyHas reports whether the commands of all the steps are of one sort.
func onlyHas(game model.Description, steps []step, isOfSort func(model.Command) bool) bool {
	return !slices.ContainsFunc(steps, func(s step) bool { return !isOfSort(game.Command(s.move.Verb())) })
}

func isSketch(command model.Command) bool { return command.Sketch }

// editedSetup is the board to restart or share: the one dealt, with the player's edits.
func (s *Session) editedSetup() (setup model.Setup, edited bool, err error) {
	if editedBoard := s.Abilities().Edited; editedBoard != nil {
		setup, edited = editedBoard()
		if edited {
			setup.Revision = s.setup.Revision
			setup.Settings, err = s.rules.Adjust(s.description.Defaults(), setup.Settings)
			return setup, true, err
		}
	}
	return s.setup, false, nil
}

// Clock is the reading of the clock at the move that is shown.
func (h History) Clock() time.Duration {
	if h.Shown == 0 {
		return 0
	}
	return h.Time(h.Shown - 1)
}
