package controller

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"doubloon/model"
	"doubloon/model/blox"
	"doubloon/model/reading"
	"doubloon/model/treasure"
	"doubloon/view"
)

func rewrite(t *testing.T, path, from, to string) {
	t.Helper()
	file, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, []byte(strings.Replace(string(file), from, to, 1)), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlyAFreshUnassistedGameRanksAndOnlyOnce(t *testing.T) {
	for script, want := range map[string][2]int{
		"WIN":                        {1, 1},
		"pause, resume, show, WIN":   {1, 1},
		"MISS, save, load, WIN":      {1, 1},
		"WIN, undo, redo":            {1, 1},
		"WIN, restart, WIN":          {1, 1},
		"save, WIN, load, WIN":       {1, 1},
		"hint, WIN":                  {},
		"MISS, undo, WIN":            {},
		"MISS, restart, WIN":         {},
		"save, MISS, load, WIN":      {},
		"save, hint, load, WIN":      {},
		"load CODE, WIN":             {},
		"MISS, save, new, load, WIN": {1, 1},
	} {
		s := launch(t, t.TempDir())
		win, miss := s.dealSmallHunt()
		s.enterLines("code")
		s.enterLines(strings.Split(
			strings.NewReplacer("WIN", win, "MISS", miss, "CODE", s.screen.LastReply().Code).Replace(script), ", ")...)
		if got := s.record(); got != want || s.screen.Frame.State != model.Won {
			t.Errorf("%s: played and won are %v, want %v", script, got, want)
		}
	}
}

func TestASeededDealRanksOnce(t *testing.T) {
	home := t.TempDir()
	for _, first := range []bool{true, false} {
		s := launch(t, home, treasure.Rules())
		win, _ := s.dealSmallHunt()
		if s.enterLines(win); s.record() != [2]int{1, 1} || (s.screen.Score.Placing != nil) != first {
			t.Errorf("the scores are %v, and the result %v", s.record(), s.screen.Score.Placing)
		}
	}
}

func TestWhereUndoIsFreeAWinReplacesALoss(t *testing.T) {
	s := launch(t, t.TempDir(), blox.Rules())
	solution, err := s.Current().Rules().Solve(t.Context(), model.SolveRequest{Setup: s.Current().Setup()})
	s.must(err)
	if s.enterLines("resign"); s.record() != [2]int{1, 0} {
		t.Fatalf("after a loss the scores are %v", s.record())
	}
	s.enterLines("undo", "lurd "+solution.Notation)
	if s.record() != [2]int{1, 1} || s.screen.Score.Placing.Place != 1 {
		t.Errorf("after the win the scores are %v", s.record())
	}
}

func TestSigningNamesThisResultAndLaterOnes(t *testing.T) {
	s := launch(t, t.TempDir())
	win, _ := s.dealSmallHunt()
	s.enterLines(win)
	s.must(s.Sign(" <b>%s</b> "))
	win, miss := s.dealSmallHunt()
	s.enterLines(miss, win)
	if result := s.screen.Score.Placing; result.Place != 2 ||
		result.Table.Best()[0].Name != "<b>%s</b>" || result.Table.Best()[1].Name != "<b>%s</b>" {
		t.Errorf("the result is %+v", result)
	}
}

func TestEachGameWaitsWhereItWasLeft(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	s.enterLines("dig 1 1")
	hunt := s.screen.Rows()
	s.openMinefield()
	s.enterLines("flag 1 1")
	s.Switch("treasure")
	s.expectBoard("switched back", hunt)
	s.Switch("mines")
	if other := launch(t, home); other.screen.History.Len() > 0 {
		t.Error("a second copy took a game that is in use")
	}
	s.close()

	s = launch(t, home)
	s.expectBoard("launched again", "F### #### ####")
	s.Switch("treasure")
	s.expectBoard("switched after a launch", hunt)
	recent := s.Recent()
	if len(recent) != 2 || recent[0].Game.ID != "treasure" || recent[1].Details().Moves != 1 {
		t.Fatalf("the recent games are %v", recent)
	}
	s.Open(recent[1].Path)
	if s.expectBoard("opened from the recent games", "F### #### ####"); len(s.Recent()) != 2 {
		t.Error("opening a recent game copied it")
	}
}

func TestADamagedAutosaveIsPassedOverAndKept(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	s.enterLines("dig 1 1", "dig 1 2")
	s.close()
	s = launch(t, home, treasure.Rules())
	s.enterLines("dig 2 2")
	damaged := s.Recent()[0].Path
	s.close()
	rewrite(t, damaged, "dig 2 2", "dig 2 22")
	s = launch(t, home)
	if s.screen.History.Len() != 2 || len(s.Warnings) != 1 ||
		!strings.HasPrefix(s.Warnings[0], damaged+": line 21: ") || len(s.Recent()) != 2 {
		t.Errorf("%d moves, with %q", s.screen.History.Len(), s.Warnings)
	}
}

func TestCopiesKeepEachOthersPreferencesAndTheFilesForm(t *testing.T) {
	home := t.TempDir()
	path, utf16 := filepath.Join(home, "config.toml"), []byte("\xff\xfe\r\x00\n\x00")
	const file = "# Café\n[preferences]\nkey_up = UP # mine\nkey_down = DOWN\nkey_left = LEFT\nkey_right = RIGHT\n"
	with := func(up, down, left, right string) []byte {
		return reading.Encode(strings.NewReplacer("UP", up, "DOWN", down, "LEFT", left, "RIGHT", right).Replace(file),
			utf16)
	}
	if err := os.WriteFile(path, with("''", "''", "''", "''"), 0o600); err != nil {
		t.Fatal(err)
	}
	var copies sync.WaitGroup
	for _, keys := range []view.Keys{{Up: "k"}, {Down: "j"}, {Left: "h"}, {Right: "l"}} {
		s := launch(t, home)
		copies.Go(func() {
			if err := s.Prefer(view.Preferences{Keys: keys}); err != nil || s.screen.Preferences.Keys != keys {
				t.Errorf("%v is not applied: %v", keys, err)
			}
		})
	}
	copies.Wait()
	if got, err := os.ReadFile(path); string(got) != string(with(`"k"`, `"j"`, `"h"`, `"l"`)) {
		t.Errorf("the config is %q, %v", got, err)
	}
}

func TestABrokenConfigIsNeverOverwritten(t *testing.T) {
	s := launch(t, t.TempDir())
	const broken = "[treasure]\nrows = many"
	s.must(os.WriteFile(s.configPath, []byte(broken), 0o600))
	err := s.Prefer(view.Preferences{SwapButtons: true})
	if file, _ := os.ReadFile(s.configPath); err == nil || string(file) != broken || !s.screen.Preferences.SwapButtons {
		t.Errorf("%v leaves %q", err, file)
	}
}
