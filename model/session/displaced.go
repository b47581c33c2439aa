package session

import (
	"context"

	"doubloon/model"
)

// longestSlip is how many undone moves a new one may replace without their being kept.
const longestSlip = 20

// ending is how a game stood after the last move of its log, whatever has been undone since.
type ending struct {
	state     model.State
	assisted  bool
	restarted bool // all its moves were taken back at once
}

// displaced is the game as it was at the end of its log, if a new move is about to
// cut that off and the player may want it back: a win, a restarted attempt, or a long line.
func (s *Session) displaced() *Session {
	undone := len(s.log) - s.shown
	worthKeeping := undone > longestSlip || s.end.restarted || s.HoldsWin()
	if undone == 0 || s.watched || !worthKeeping {
		return nil
	}
	whole := s.newReplay()
	game, err := whole.gameAt(context.Background(), len(s.log))
	if err != nil {
		return nil // every move of a log has been made before, so none fails
	}
	old := &Session{
		rules: s.rules, description: s.description, origin: s.origin, setup: s.setup, assisted: s.end.assisted,
		log: s.log, idle: s.idle, cursor: len(s.log), shown: len(s.log), game: game,
		clock: clock{now: s.clock.now, accumulated: s.log[len(s.log)-1].at, away: true},
	}
	old.publish(Update{Cause: Began})
	return old
}

// HoldsWin reports whether the log ends in a win, even if that has been undone.
func (s *Session) HoldsWin() bool { return s.end.state == model.Won }
