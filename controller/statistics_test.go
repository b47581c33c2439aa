package controller

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/mines"
	"doubloon/view"
)

// clearField wins the dealt game of Minesweeper, a second a click, and flags one mine if asked to.
func (s *run) clearField(flag bool) {
	s.enterLines("reveal 1 1")
	size := model.SizeOf(s.screen.Frame.Board.Table)
	layout := strings.ReplaceAll(string(s.Current().Setup().Layout), "\n", "")
	if flag {
		s.enterLines(string(model.Verb("flag").At(size.Position(strings.IndexByte(layout, '*')))))
	}
	for cell := range size.Positions() {
		if layout[size.Index(cell)] != '*' && s.screen.Frame.Board.TileAt(cell).Pressable &&
			s.screen.Frame.State == model.Playing {
			s.Wait(time.Second)
			s.enterLines(string(model.Verb("reveal").At(cell)))
		}
	}
}

func TestWinsWithoutFlagsHaveATableAndEveryRowItsGame(t *testing.T) {
	s := launch(t, t.TempDir(), mines.Rules())
	s.clearField(true)
	s.enterLines("new")
	s.clearField(false)
	moves := s.screen.History.Len()
	s.enterLines("new")
	tables, err := s.Statistics("mines")
	if err != nil || len(tables) != 2 || len(tables[0].Results) != 2 || !tables[0].Current ||
		tables[1].Name().String() != "Beginner, Without Flags" || len(tables[1].Results) != 1 {
		t.Fatalf("the tables are %+v, %v", tables, err)
	}
	path := tables[1].Results[0].Path
	before, _ := os.ReadFile(path)
	s.Open(path)
	s.Settle()
	s.Replay()
	s.Wait(time.Hour)
	s.expectMoves("watched", moves)
	after, _ := os.ReadFile(path)
	if string(after) != string(before) || s.screen.Score.Assisted || s.record() != [2]int{2, 2} {
		t.Errorf("watching changes the game or the scores: %v", s.record())
	}
}

func TestTheBestTimeStandsBesideTheClockOnRequest(t *testing.T) {
	s := launch(t, t.TempDir(), mines.Rules())
	s.clearField(false)
	want := s.screen.Frame.Summary[0].Value().String()
	if s.enterLines("new"); !s.screen.Score.Best.IsZero() {
		t.Errorf("unasked, the best is %q", s.screen.Score.Best)
	}
	if s.must(s.Prefer(view.Preferences{ShowBest: true})); s.screen.Score.Best.String() != want {
		t.Errorf("the best is %q, want %q", s.screen.Score.Best, want)
	}
}

// BenchmarkWith20000Results times what the Scores dialog asks for, with a cold and a warm
// cache, and the last move of a game.
func BenchmarkWith20000Results(b *testing.B) {
	home := b.TempDir()
	file := []byte(`{"doubloon_scores":2}` + "\n")
	for i := range 20_000 {
		file = fmt.Appendf(file, `{"deal":"%016x","game":"mines","board":{"columns":"8","mines":"10","rows":"8"},"won":%t,`+
			`"figures":{"3bv":%d,"clicks":%d,"flags":%d,"time":%d},"when":"2026-01-01T12:00:00Z"}`+"\n",
			i, i%3 > 0, 5+i%20, 30+i%17, i%4, 3000+i*7919%30_000)
	}
	if err := os.WriteFile(filepath.Join(home, "scores.jsonl"), file, 0o600); err != nil {
		b.Fatal(err)
	}
	s := launch(b, home, mines.Rules())
	open := func() {
		tables, err := s.Statistics("mines")
		s.must(err)
		tables[0].Rows()
		tables[0].Trend(tables[0].Measures()[0]).Spread()
	}
	s.record() // as the preload does in a player's first seconds
	b.Run("statistics, unread", func(b *testing.B) {
		for b.Loop() {
			s.sessions.Home.Scores = &store.Scores{Folder: home}
			open()
		}
	})
	b.Run("statistics", func(b *testing.B) {
		for b.Loop() {
			open()
		}
	})
	b.Run("last move", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			s.enterLines("new", "reveal 1 1")
			mine := strings.IndexByte(strings.ReplaceAll(string(s.Current().Setup().Layout), "\n", ""), '*')
			b.StartTimer()
			s.enterLines(string(model.Verb("reveal").At(model.Size{Rows: 8, Columns: 8}.Position(mine))))
		}
	})
}
