package controller

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"doubloon/model/treasure"
)

// playIsland opens an island, whose lines have | between them.
func playIsland(t *testing.T, island string) *run {
	t.Helper()
	s, path := launch(t, t.TempDir(), treasure.Rules()), filepath.Join(t.TempDir(), "own.hunt")
	s.must(os.WriteFile(path, []byte(strings.ReplaceAll(island, "|", "\n")), 0o600))
	s.Open(path)
	s.Settle()
	return s
}

func (s *run) result() []string {
	s.enterLines("result")
	return strings.Split(s.screen.LastReply().Say[0].String(), "\n")
}

func TestAResultReadsWithoutColour(t *testing.T) {
	s := playIsland(t, "Island: Own|Tries: 9|0.~1*|~~~~~|*1.~~|~~~~~|....*")
	s.enterLines("dig 1 2", "dig 1 5", "dig 5 1", "dig 3 3", "dig 3 1", "dig 5 5")
	want := []string{"❌🟩🔶🔵🟩🔵", "🟩 certain ×2 · 🔵 best guess ×2 · 🔶 needless risk ×1 · ❌ provably wrong ×1"}
	if got := s.result(); !strings.HasPrefix(got[1], "★★☆ · ") || got[2] != want[0] || got[3] != want[1] {
		t.Errorf("got %q", got)
	}
}

func TestALongResultHasOneLineOfSignsAndNamesNoCell(t *testing.T) {
	s := playIsland(t, "Rules: survey|o"+strings.Repeat(".", 24)+"*|"+strings.Repeat("~", 26))
	for column := 2; column < 25; column++ {
		s.enterLines(fmt.Sprint("clear 1 ", column))
	}
	s.Wait(67 * time.Second)
	s.enterLines("dig 1 25", "clear 1 25", "dig 1 26")
	got := s.result()
	if !strings.Contains(got[1], " · 1:07 · Hardest Step: 1 clue") || got[2] != strings.Repeat("🟩", 10)+"❌🟩" {
		t.Errorf("got %q", got)
	}
	if all := strings.Join(got, "\n"); strings.Contains(all, "column") {
		t.Errorf("got %s", all)
	}
}

func TestTheResultSaysThatHelpCostAStar(t *testing.T) {
	s := playIsland(t, "o*|~~")
	s.enterLines("hint", "dig 1 2")
	if verdict := s.screen.Coach.Review.Comment.String(); !strings.HasPrefix(verdict, "A win with help") {
		t.Errorf("got %q", verdict)
	}
}

func TestADayIsNamedByItsMixture(t *testing.T) {
	s := launch(t, t.TempDir(), treasure.Rules())
	for typed, want := range map[string]string{
		"daily 2001-09-03":               "Daily 2001-09-03 · Low Tide, Easy",
		"new groves-easy":                "Groves, Easy",
		"new groves-easy rows=8":         "Groves, Easy, 10×8, 16 treasures",
		"new logic-easy kinds=near,wide": "10×10, 20 treasures, Clues, Easy Logic, Near Clues, Wide Clues",
	} {
		if s.enterLines(typed); s.screen.Difficulty.String() != want {
			t.Errorf("%s: got %q, want %q", typed, s.screen.Difficulty, want)
		}
	}
}
