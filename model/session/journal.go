package session

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"

	"doubloon/model"
)

// longestGame keeps the clock of a loaded game far from overflowing.
const longestGame = 100 * 365 * 24 * time.Hour

// readJournal turns the lines after "moves" into a log and a cursor. It plays
// nothing, so a save full of undos costs one replay, not one for each.
func (r *saveReader) readJournal() error {
	// Growing a log of millions of moves by steps would treble its memory.
	most := min(strings.Count(r.rest, " @"), len(r.rest)/len("up @0s\n")+1)
	r.session.log, r.stepLines = make([]step, 0, most), make([]int32, 0, most)
	for line := r.next(); line != ""; line = r.next() {
		entry, whole := parseStep(line)
		switch {
		case !whole && r.unended:
			r.warning = r.blame(model.Error("the last line was cut short, and the game goes on without it"))
		case !whole:
			return r.blame(unreadable(line))
		case !r.enter(entry):
			return r.blame(model.Error("{0} goes past the moves that were made", model.Quote(string(entry.move))))
		}
	}
	return nil
}

func parseStep(line string) (parsed step, whole bool) {
	at := strings.LastIndex(line, " @")
	if at < 0 || !strings.HasSuffix(strings.ToLower(line[len(line)-1:]), "s") {
		return step{}, false
	}
	elapsed, err := time.ParseDuration(strings.ToLower(line[at+2:]))
	move := wordsOf(line[:at])
	return step{move, elapsed}, move != "" && err == nil && elapsed >= 0 && elapsed <= longestGame
}

// enter applies one line to the log, and reports whether it fits.
func (r *saveReader) enter(entry step) bool {
	s := r.session
	s.clock.accumulated = entry.at
	distance, err := 1, error(nil)
	argument := entry.move.Argument()
	if argument != "" && (entry.move.Verb() == undoWord || entry.move.Verb() == redoWord) {
		distance, err = strconv.Atoi(argument)
	}
	switch {
	case entry.move.Verb() == undoWord:
		return err == nil && distance > 0 && r.jump(s.cursor-distance)
	case entry.move.Verb() == redoWord:
		return err == nil && distance > 0 && r.jump(s.cursor+distance)
	case entry.move == model.Move(restartWord):
		return s.cursor == 0 || r.jump(0)
	case entry.move == model.Move(assistWord):
		s.assisted = true
	case entry.move.Verb() == idleWord && s.rules.Abilities().Grammar == nil: // a story may have a verb of that name
		s.addIdle(step{model.Move(entry.move.Argument()), entry.at})
	case entry.move != model.Move(clockWord):
		s.dropIdleAfter(s.cursor)
		s.log, r.stepLines = append(s.log[:s.cursor], entry), append(r.stepLines[:s.cursor], int32(r.line))
		s.cursor++
	}
	return true
}

func (r *saveReader) jump(to int) bool {
	s := r.session
	if to < 0 || to > len(s.log) {
		return false
	}
	s.assisted = s.assisted || s.costsRank(to)
	s.cursor = to
	return true
}

// replay checks every move, the undone ones too, and leaves the game at the cursor.
func (r *saveReader) replay(ctx context.Context, progress model.Progress) error {
	s := r.session
	all := s.newReplay()
	all.progress = progress
	err := all.advance(ctx, s.game, 0, len(s.log))
	if err == nil && s.cursor < len(s.log) {
		s.end = ending{state: s.game.Frame().State, assisted: s.assisted, restarted: s.cursor == 0}
		s.game, err = all.gameAt(ctx, s.cursor)
	}
	if err != nil {
		return cmp.Or(ctx.Err(), model.AtLine(int(r.stepLines[all.played]), err))
	}
	s.shown, s.checkpoints = s.cursor, all.checkpoints
	return nil
}
