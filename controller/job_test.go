package controller

import (
	"context"
	"errors"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/mines"
	"doubloon/view"
)

// blocking is Minesweeper whose first deal and whose odds wait for the test.
type blocking struct {
	model.Rules
	waiting chan gate
}

type gate struct {
	ctx  context.Context
	open chan error
}

func newBlocking() blocking { return blocking{mines.Rules(), make(chan gate, 1)} }

func (g blocking) pass(ctx context.Context) error {
	open := make(chan error)
	g.waiting <- gate{ctx, open}
	return <-open
}

func (g blocking) Deal(ctx context.Context, request model.DealRequest) (model.Layout, error) {
	if request.Opening != "" {
		if err := g.pass(ctx); err != nil {
			return "", err
		}
	}
	return g.Rules.Deal(context.Background(), request)
}

func (g blocking) Abilities() model.Abilities { return model.Abilities{Odds: g.odds} }

func (g blocking) odds(ctx context.Context, frame model.Frame) (model.Odds, error) {
	return model.Odds{Exact: frame.Board.TileAt(model.Position{}).Symbol == 'F'}, g.pass(ctx)
}

func TestSlowWorkIsShownAndThenAnswered(t *testing.T) {
	for _, failure := range []error{nil, errors.New("no such board")} {
		rules := newBlocking()
		s := launch(t, t.TempDir(), rules)
		if s.Type("reveal 4 4"); s.screen.Working.IsZero() || len(s.screen.Replies) > 0 {
			t.Fatalf("while dealing, the status is %q and the replies are %v", s.screen.Working, s.screen.Replies)
		}
		(<-rules.waiting).open <- failure
		s.Settle()
		reply := s.screen.LastReply()
		if !s.screen.Working.IsZero() || !errors.Is(reply.Err, failure) || reply.Changed != (failure == nil) {
			t.Errorf("after %v, the status is %q and the reply %+v", failure, s.screen.Working, reply)
		}
	}
}

func TestAnAbandonedResultIsDropped(t *testing.T) {
	for name, abandon := range map[string]func(*run){
		"cancel":       (*run).Cancel,
		"another move": func(s *run) { s.Type("flag 1 1") },
		"a new game":   func(s *run) { s.Type("new") },
		"another game": func(s *run) { s.Switch("treasure") },
	} {
		rules := newBlocking()
		s := launch(t, t.TempDir(), rules)
		s.Type("reveal 4 4")
		stale := <-rules.waiting
		abandon(s)
		s.Settle()
		if !errors.Is(s.screen.Replies[0].Err, view.ErrCancelled) ||
			stale.ctx.Err() == nil || !s.screen.Working.IsZero() {
			t.Errorf("%s does not cancel the work: %v", name, s.screen.Replies)
		}
		shown := s.screen.Shown
		stale.open <- nil
		if s.RunPosted(); s.screen.Shown != shown {
			t.Errorf("after %s, a stale deal is played", name)
		}
	}
}

func TestOddsBelongToTheFrameShown(t *testing.T) {
	rules := newBlocking()
	s := launch(t, t.TempDir(), rules)
	release, releaseSecond := s.WantOdds(), s.WantOdds()
	stale := <-rules.waiting
	s.enterLines("flag 1 1")
	failing := <-rules.waiting
	stale.open <- nil
	if s.RunPosted(); s.screen.Board.Forecast != nil {
		t.Fatal("the odds of an older frame are shown")
	}
	failing.open <- errors.New("too tangled")
	if s.RunPosted(); s.screen.Board.Forecast.Err == nil || s.screen.Score.Assisted {
		t.Fatal("odds that were never given count as help")
	}
	releaseSecond()
	releaseSecond()
	s.enterLines("flag 2 2")
	last := <-rules.waiting
	if last.ctx.Err() != nil {
		t.Fatal("the odds stop while a view still wants them")
	}
	last.open <- nil
	if s.RunPosted(); !s.screen.Board.Forecast.Odds.Exact || !s.screen.Score.Assisted {
		t.Errorf("the odds are %+v, and assisted is %t", s.screen.Board.Forecast, s.screen.Score.Assisted)
	}
	release()
	if s.enterLines("flag 3 3"); s.screen.Board.Forecast != nil {
		t.Error("the odds go on unwanted")
	}
}

func TestTheAutoPlayerKeepsItsPaceAndYields(t *testing.T) {
	s := launch(t, t.TempDir())
	s.AutoPlay(time.Second)
	if s.Wait(2 * time.Second); s.screen.History.Len() != 3 || !s.screen.Coach.AutoPlaying {
		t.Fatalf("%d moves in two seconds", s.screen.History.Len())
	}
	s.enterLines("undo")
	if s.Wait(time.Minute); s.screen.History.Cursor != 2 || s.screen.Coach.AutoPlaying {
		t.Fatal("it plays on against the player")
	}
	s.AutoPlay(time.Second)
	if s.Wait(time.Hour); s.screen.Frame.State != model.Lost || s.screen.Coach.AutoPlaying || s.record() != [2]int{} {
		t.Errorf("it leaves the game %s, and the scores at %v", s.screen.Frame.State, s.record())
	}
}

func TestTheAutoPlayerStopsAtADeadEnd(t *testing.T) {
	s := launch(t, t.TempDir())
	s.Paste(`format = 1
title = "Pit"
intro = "Eat."
ending = "Eaten."
start = "top"
goal = "feast"
places.top = { name = "Top", text = "A brink.", exits.down = { to = "pit", one_way = true } }
places.pit = { name = "Pit", text = "No way up." }
items.bun = { in = "top" }
puzzles.feast = { use = "bun", verbs = "eat", points = 1, text = "Good." }`)
	s.Settle()
	s.must(s.screen.LastReply().Err)
	s.enterLines("down")
	s.AutoPlay(time.Second)
	s.Wait(time.Minute)
	if reply := s.screen.LastReply(); reply.Hint == nil || reply.Hint.Move != "undo" || s.screen.Coach.AutoPlaying {
		t.Errorf("the reply is %+v", reply)
	}
}
