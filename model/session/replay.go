package session

import (
	"context"
	"errors"
	"math/bits"

	"doubloon/model"
)

// longestQuickReplay is how many moves may be replayed without leaving the loop.
const longestQuickReplay = 2 * checkpointInterval

// replay rebuilds a game from its log, and leaves checkpoints on the way. It
// shares nothing that changes with its session, so it may run on any goroutine.
type replay struct {
	rules       model.Rules
	setup       model.Setup
	log         []step
	checkpoints checkpoints
	progress    model.Progress
	played      int // the moves that the game has made, or the index of the one that failed
}

func (s *Session) newReplay() *replay {
	return &replay{rules: s.rules, setup: s.setup, log: s.log, checkpoints: s.checkpoints}
}

// gameAt is the game after so many moves.
func (r *replay) gameAt(ctx context.Context, moves int) (model.Game, error) {
	if earlier := r.checkpoints.upTo(moves); len(earlier) > 0 {
		game := earlier[len(earlier)-1].game.Clone()
		return game, r.advance(ctx, game, earlier.latest(), moves)
	}
	game, err := r.rules.Start(r.setup)
	if err != nil {
		return nil, err
	}
	return game, r.advance(ctx, game, 0, moves)
}

// advance plays a part of the log. The checkpoints halve the way to its end
// again and again, so the undos that are likely to follow replay only a few moves.
func (r *replay) advance(ctx context.Context, game model.Game, from, to int) error {
	eighth := max(checkpointInterval, len(r.log)/8)
	for r.played = from; r.played < to; r.played++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		left := uint(to - r.played)
		halvesTheWay := left >= 4 && bits.OnesCount(left) == 1
		if r.played > from && (halvesTheWay || r.played%eighth == 0) {
			r.checkpoints = r.checkpoints.with(game, r.played, len(r.log))
		}
		if r.progress != nil && r.played%checkpointInterval == 0 {
			r.progress(model.Text("Replaying move {0} of {1}…", model.Int(r.played), model.Int(to)))
		}
		move := r.log[r.played].move
		outcome, err := game.Play(move)
		if errors.Is(err, model.ErrUndealt) || err == nil && outcome.Move == "" {
			return model.Error("the move {0} cannot have been made here", model.Quote(string(move)))
		} else if err != nil {
			return err
		}
	}
	return nil
}

// replayTo brings the game to the given number of moves.
func (s *Session) replayTo(moves int) error {
	r, game, err := s.newReplay(), s.game, error(nil)
	if moves > 0 && s.replayStart(moves) == s.shown {
		err = r.advance(context.Background(), game, s.shown, moves)
	} else {
		game, err = r.gameAt(context.Background(), moves)
	}
	if err == nil {
		s.game, s.shown, s.checkpoints = game, moves, r.checkpoints
	}
	return err
}

// replayStart is where a replay to so many moves begins: at a checkpoint, or at the game as shown.
func (s *Session) replayStart(moves int) int {
	start := s.checkpoints.upTo(moves).latest()
	if s.shown <= moves {
		return max(start, s.shown)
	}
	return start
}

// Preparation is slow work for any goroutine. Its result must be called on the
// session's own goroutine, before the session changes.
type Preparation func(ctx context.Context, progress model.Progress) (finish func(), err error)

// Prepare reports whether an undo, a redo or a [Session.Show] that leads to so
// many moves may be slow, and gives the work after which it is quick.
func (s *Session) Prepare(moves int) (work Preparation, needed bool) {
	moves = min(max(moves, 0), len(s.log))
	if moves-s.replayStart(moves) <= longestQuickReplay {
		return nil, false
	}
	r := s.newReplay()
	return func(ctx context.Context, progress model.Progress) (func(), error) {
		r.progress = progress
		game, err := r.gameAt(ctx, moves)
		return func() { s.checkpoints = r.checkpoints.with(game, moves, len(r.log)) }, err
	}, true
}
