package session_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/session"
	"doubloon/model/treasure"
)

// summing is a game that adds up the lengths of its moves, and counts how many moves all its copies play.
type summing struct {
	model.Rules
	played *int
	sum    int
}

func (s summing) Start(model.Setup) (model.Game, error) { return &s, nil }
func (s *summing) Frame() model.Frame {
	return model.Frame{State: model.Playing, Board: model.Board{Total: s.sum}}
}
func (s summing) Clone() model.Game { return &s }

func (s *summing) Play(move model.Move) (model.Outcome, error) {
	*s.played++
	s.sum += len(move)
	return model.Outcome{Move: move}, nil
}

func summingGame(t *testing.T, moves int) (game *session.Session, played *int) {
	played = new(int)
	game, err := session.New(summing{Rules: treasure.Rules(), played: played},
		model.Setup{Settings: treasure.Rules().Describe().Defaults()},
		session.Origin{ID: "0123456789abcdef"}, new(watch).now)
	must(t, err)
	for range moves {
		_, err := game.Play("a")
		must(t, err)
	}
	return game, played
}

func reloaded(ctx context.Context, game *session.Session, progress model.Progress) (session.Loaded, error) {
	var save strings.Builder
	if err := game.Save(&save); err != nil {
		return session.Loaded{}, err
	}
	rules := func(model.GameID) (model.Rules, bool) { return game.Rules(), true }
	return session.Load(ctx, save.String(), rules, new(watch).now, progress)
}

func TestUndosReplayOnlyAFewMoves(t *testing.T) {
	live, played := summingGame(t, 10_000)
	loaded, err := reloaded(t.Context(), live, nil)
	must(t, err)
	for name, game := range map[string]*session.Session{"played": live, "loaded": loaded.Session} {
		*played = 0
		for range 1000 {
			must(t, game.Undo(1))
		}
		if *played > 10_000 || game.Frame().Board.Total != 9000 {
			t.Errorf("%s: a thousand undos replay %d moves, and leave %d", name, *played, game.Frame().Board.Total)
		}
	}
}

func TestCheckpointsNeverOutliveTheirMoves(t *testing.T) {
	game, _ := summingGame(t, 0)
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		switch distance := 1 + random.IntN(40); random.IntN(30) {
		case 0:
			_ = game.Undo(distance)
		case 1:
			_ = game.Redo(distance)
		case 2:
			must(t, game.Show(game.History().Shown+20-distance))
		default:
			_, err := game.Play(model.Move(strings.Repeat("a", distance)))
			must(t, err)
		}
		want, history := 0, game.History()
		for i := range history.Shown {
			want += len(history.Move(i))
		}
		if got := game.Frame().Board.Total; got != want {
			t.Fatalf("after %d moves the sum is %d, want %d", history.Shown, got, want)
		}
	}
}

func TestAPreparedJumpReplaysNothing(t *testing.T) {
	game, played := summingGame(t, 10_000)
	if _, needed := game.Prepare(9999); needed {
		t.Error("a single undo needs preparing")
	}
	work, needed := game.Prepare(4321)
	if !needed {
		t.Fatal("a long jump needs no preparing")
	}
	finish, err := work(t.Context(), nil)
	must(t, err)
	finish()
	*played = 0
	must(t, game.Show(4321))
	if *played != 0 || game.Frame().Board.Total != 4321 {
		t.Errorf("the jump replays %d moves, and arrives at %d", *played, game.Frame().Board.Total)
	}
}

func TestLoadingReportsProgressAndCanBeCancelled(t *testing.T) {
	game, played := summingGame(t, 1000)
	ctx, cancel := context.WithCancel(t.Context())
	*played = 0
	_, err := reloaded(ctx, game, func(status model.Message) {
		if status.String() == "Replaying move 96 of 1000…" {
			cancel()
		}
	})
	if cancel(); !errors.Is(err, context.Canceled) || *played != 97 {
		t.Errorf("%d moves were played, then: %v", *played, err)
	}
}

func TestAnOutlinePlaysNothingAndTellsALaterSaveFromAnEarlierOne(t *testing.T) {
	outline := func(journal string) session.Outline {
		save := fmt.Sprintf("doubloon save 1\nrules treasure/1\nid 0123456789abcdef\nmoves\n%s @0s\n",
			strings.ReplaceAll(journal, ", ", " @0s\n"))
		read, err := session.ReadOutline(save, func(model.GameID) (model.Rules, bool) {
			return treasure.Rules(), true
		})
		must(t, err)
		return read
	}
	earlier := outline("a, b")
	for journal, want := range map[string]bool{
		"a, b": true, "a, b, c": true, "a, b, hint": true, "a": false, "a, c, d": false, "a, b, undo": false,
	} {
		if outline(journal).Continues(earlier) != want {
			t.Errorf("%s: want %t", journal, want)
		}
	}
	if earlier.Continues(outline("a, hint")) {
		t.Error("a hint is shed")
	}
}

func (summing) Coach() model.Coach            { return nil }
func (summing) AddAbilities(*model.Abilities) {}
