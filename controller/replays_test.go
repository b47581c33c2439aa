package controller

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"doubloon/internal/dev/fakereplay"
	"doubloon/model"
	"doubloon/model/mines"
	"doubloon/view"
)

func (s *run) sampleReplay() (path string) {
	path = filepath.Join(s.t.TempDir(), "game.avf")
	s.must(os.WriteFile(path, fakereplay.Sample().AVF(), 0o600))
	return path
}

func TestAReplayPlaysInRealTimeWithItsPointerAndFigures(t *testing.T) {
	s := launch(t, t.TempDir(), mines.Rules())
	s.enterLines("load " + s.sampleReplay())
	s.Replay()
	s.Settle()
	s.Wait(350*time.Millisecond + 2950*time.Millisecond) // the first move comes before the clock starts
	s.expectBoard("before the chord", "###F# ##11# ##### #####")
	replay := s.screen.Replay
	pressed := replay.Trail[len(replay.Trail)-1].Pressed(s.screen.Frame.Board.Size())
	if figures := view.Figures(replay.Figures, ", ").String(); len(pressed) != 9 ||
		!strings.Contains(figures, "Time: 2.90 s, 3BV: 2, 3BV Done: 0, 3BV a Second: 0.00, Clicks: 4") {
		t.Errorf("the pointer presses %v, and the figures are %q", pressed, figures)
	}
	s.Cancel()
	s.Replay()
	s.Wait(100 * time.Millisecond)
	s.expectBoard("a stopped replay goes on where it was; then", "001F# 00111 11000 #1000")
	s.Wait(3 * time.Second)
	if !s.screen.Won() || s.screen.Replay.Running || s.screen.Coach.Review == nil || len(s.Recent()) != 0 {
		t.Errorf("at the end, the replay is %+v and %d games are kept", s.screen.Replay, len(s.Recent()))
	}
}

func TestAReplayThatIsTakenOverGoesOnFromItsMomentAndSetsNoRecord(t *testing.T) {
	s := launch(t, t.TempDir(), mines.Rules())
	s.enterLines("load "+s.sampleReplay(), "review 5")
	hint := s.screen.Coach.Hint
	if !strings.HasPrefix(hint.Why.String(), "A pause of 3.00 s.") || hint.Move != "reveal 1 5" {
		t.Errorf("the pause is explained by %+v", hint)
	}
	s.enterLines("takeover")
	s.Wait(time.Second)
	s.enterLines("reveal 1 5")
	if elapsed, _ := s.Current().Elapsed(); !s.screen.Won() || elapsed != 4*time.Second || s.screen.Replay.Watched {
		t.Errorf("the game is %s after %v", s.screen.Frame.State, elapsed)
	}
	s.enterLines("watch", "restart", "reveal 1 1", "reveal 1 5")
	if tables, _ := s.Statistics("mines"); !s.screen.Won() || len(tables) != 0 {
		t.Errorf("the game is %s, and the scores are %+v", s.screen.Frame.State, tables)
	}
}

func TestImportedResultsStayApartFromRecordsSetHere(t *testing.T) {
	s := launch(t, t.TempDir(), mines.Rules())
	path := s.sampleReplay()
	s.Import(path)
	s.Settle()
	s.Deal(model.Settings{"rows": 4, "columns": 5, "mines": 2})
	s.Settle()
	s.enterLines("reveal 1 1")
	s.Wait(time.Minute)
	for i, cell := range strings.ReplaceAll(string(s.Current().Setup().Layout), "\n", "") {
		if cell != '*' && s.screen.Playing() {
			s.enterLines(string(model.Verb("reveal").At(model.Position{Row: i / 5, Column: i % 5})))
		}
	}
	tables, _ := s.Statistics("mines")
	last := tables[len(tables)-1]
	placing := s.screen.Score.Placing
	if len(placing.Table.Results) != 1 || !last.Imported || last.Results[0].Path != path {
		t.Errorf("the win is placed in %+v, and the last table is %+v", placing.Table, last)
	}
}
