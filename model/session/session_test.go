package session_test

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"doubloon/model"
	"doubloon/model/internal/conformance"
	"doubloon/model/session"
)

func TestWhatCostsTheRank(t *testing.T) {
	undo := func(s *session.Session) error { return s.Undo(1) }
	for _, c := range []struct {
		name, game string
		move       model.Move
		act        func(*session.Session) error
		ranks      bool
	}{
		{"undo", "treasure", "dig 1 1", undo, false},
		{"restart", "treasure", "dig 1 1", (*session.Session).Restart, false},
		{"free undo", "blox", "up", undo, true},
		{"free restart", "blox", "up", (*session.Session).Restart, true},
		{"a hint", "blox", "up", func(s *session.Session) error { s.Assist(); return nil }, false},
		{"looking back", "treasure", "dig 1 1", func(s *session.Session) error { return s.Show(0) }, true},
		{"playing on from there", "treasure", "dig 1 1", func(s *session.Session) error {
			must(t, s.Show(0))
			_, err := s.Play("dig 2 2")
			return err
		}, false},
		{
			"one's own save", "treasure", "dig 1 1",
			func(s *session.Session) error { s.Fork("0000000000000001"); return nil }, false,
		},
		{
			"one's own save, with free undo", "blox", "up",
			func(s *session.Session) error { s.Fork("0000000000000001"); return nil }, true,
		},
	} {
		s := fresh(t, c.game, new(watch))
		play(t, s, c.move)
		must(t, c.act(s))
		loaded, err := load(saved(t, s))
		must(t, err)
		if s.Ranks() != c.ranks || loaded.Session.Ranks() != c.ranks {
			t.Errorf("after %s it ranks: %t; saved and loaded: %t", c.name, s.Ranks(), loaded.Session.Ranks())
		}
	}
}

func TestTheClockCountsOnlyPlay(t *testing.T) {
	clock := new(watch)
	s := fresh(t, "mines", clock)
	for _, c := range []struct {
		name   string
		act    func()
		passes time.Duration
		want   time.Duration
	}{
		{"before the first move", func() {}, time.Hour, 0},
		{"playing", func() { play(t, s, "reveal 3 3") }, time.Second, time.Second},
		{"paused", func() { s.SetPaused(true) }, time.Hour, time.Second},
		{"resumed", func() { s.SetPaused(false) }, time.Second, 2 * time.Second},
		{"away", func() { s.SetAway(true) }, time.Hour, 2 * time.Second},
		{"set back", func() { s.SetAway(false) }, -time.Hour, 2 * time.Second},
		{"set right", func() {}, time.Hour + time.Second, 3 * time.Second},
		{"lost", func() { play(t, s, "reveal 1 3") }, time.Hour, 3 * time.Second},
		{"restarted", func() { must(t, s.Restart()) }, time.Hour, 0},
	} {
		c.act()
		clock.passed += c.passes
		if got, _ := s.Elapsed(); got != c.want {
			t.Fatalf("%s, the clock shows %v; want %v", c.name, got, c.want)
		}
	}
}

func TestAPauseHidesTheBoardAndRefusesMoves(t *testing.T) {
	s := fresh(t, "treasure", new(watch))
	s.SetPaused(true)
	if _, err := s.Play("dig 1 1"); err == nil || s.Frame().Board.Table != nil || s.History().Len() != 0 {
		t.Errorf("paused, a move gives %v and %s", err, summary(s))
	}
}

func TestObserversHearTheChangedCellsUntilStopped(t *testing.T) {
	s := fresh(t, "treasure", new(watch))
	var heard []model.Position
	var stopSecond func()
	s.Observe(func(update session.Update) {
		heard = append(heard, update.Change.Cells...)
		stopSecond()
	})
	stopSecond = s.Observe(func(session.Update) { t.Error("a stopped observer was told") })
	play(t, s, "dig 1 2", "dig 1 2", "dig 2 1")
	must(t, s.Undo(1))
	if want := []model.Position{{Column: 1}, {Row: 1}, {Row: 1}}; !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}

// Whatever happens to a session, its journal and a whole save both give it back.
func TestJournalAndSaveAgreeWithTheSession(t *testing.T) {
	conformance.SeedProperties(t)
	rapid.Check(t, func(t *rapid.T) {
		clock := new(watch)
		s := fresh(t, rapid.SampledFrom([]string{"treasure", "mines", "marking", "blox"}).Draw(t, "game"), clock)
		journal := saved(t, s)
		s.Observe(func(update session.Update) { journal += update.Journal })
		move := func(t *rapid.T) {
			frame := s.Game().Frame()
			size := model.SizeOf(frame.Board.Table)
			verb := rapid.SampledFrom([]model.Verb{frame.Board.Controls.Primary, frame.Board.Controls.Secondary}).Draw(
				t, "verb")
			// refusals belong to the walk
			_, _ = s.Play(verb.At(size.Position(rapid.IntRange(0, size.Cells()-1).Draw(t, "cell"))))
		}
		t.Repeat(map[string]func(*rapid.T){
			"move": move, "another move": move,
			"wait":    func(*rapid.T) { clock.passed += 1234567 * time.Microsecond },
			"undo":    func(*rapid.T) { _ = s.Undo(1) },
			"redo":    func(*rapid.T) { _ = s.Redo(1) },
			"restart": func(t *rapid.T) { must(t, s.Restart()) },
			"show":    func(t *rapid.T) { must(t, s.Show(rapid.IntRange(-1, 9).Draw(t, "moves"))) },
			"pause":   func(t *rapid.T) { s.SetPaused(rapid.Bool().Draw(t, "paused")) },
			"hint":    func(*rapid.T) { s.Assist() },
		})
		s.SetAway(true)
		s.SetPaused(false)
		must(t, s.Show(s.History().Cursor))
		for _, save := range []string{journal, saved(t, s)} {
			loaded, err := load(save)
			must(t, err)
			if !loaded.Session.Equal(s) || summary(loaded.Session) != summary(s) {
				t.Fatalf("%s is loaded as %s from\n%s", summary(s), summary(loaded.Session), save)
			}
		}
	})
}
