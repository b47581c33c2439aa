package controller

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doubloon/controller/internal/cli"
	"doubloon/controller/internal/config"
	"doubloon/controller/internal/controllertest"
	"doubloon/controller/internal/files"
	"doubloon/controller/internal/games"
	"doubloon/controller/internal/library"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// run is one run of a workbench, as a window would drive it.
type run struct {
	*workbench
	view.Player
	view.Coach
	view.Replays
	view.Library
	view.KeptGames
	view.Saves
	view.Scores
	view.PreferenceStore
	*controllertest.Loop
	t          testing.TB
	screen     *controllertest.Screen
	opener     files.Opener
	autosaves  store.Autosaves
	configPath string
}

// launch launches with the seed 1 and the files under home. It deals the first
// of the rules; if none are given, it launches as a bare "doubloon" does.
func launch(t testing.TB, home string, rules ...model.Rules) *run {
	t.Helper()
	return launchWith(t, home, func(*environment) {}, rules...)
}

func launchWith(t testing.TB, home string, change func(*environment), rules ...model.Rules) *run {
	t.Helper()
	s := newRun(t, home, change, rules...)
	_, err := s.library.Launch(cli.Request{Flags: &cli.GameFlags{}, Fresh: len(rules) > 0})
	s.must(err)
	s.Attach(s.screen)
	s.Settle()
	return s
}

// newRun is a workbench that has no game yet.
func newRun(t testing.TB, home string, change func(*environment), rules ...model.Rules) *run {
	loop, all := controllertest.NewLoop(t), slices.Concat(rules, games.All())
	s := &run{
		Loop: loop, t: t, screen: loop.Screen,
		opener:    files.Opener{Games: all, Defaults: config.New(all), Now: loop.Now},
		autosaves: store.Autosaves{Folder: home}, configPath: filepath.Join(home, "config.toml"),
	}
	env := environment{
		host: loop, opener: s.opener, config: config.New(all), configPath: s.configPath,
		folders: store.Folders{Config: home, Data: home, State: home},
		library: library.Options{AutoResume: true}, seed: 1,
	}
	change(&env)
	s.workbench = newWorkbench(env)
	parts := s.Controller
	s.Player, s.Coach, s.Replays, s.Library = parts.Player, parts.Coach, parts.Replays, parts.Library
	s.KeptGames, s.Saves, s.Scores, s.PreferenceStore = parts.Kept, parts.Saves, parts.Scores, parts.Preferences
	t.Cleanup(s.close)
	return s
}

func (s *run) Current() *session.Session { return s.sessions.Current() }

// digCovered is a dig that has an effect, whatever the board.
func (s *run) digCovered() string {
	board := s.screen.Frame.Board
	for p := range board.Size().Positions() {
		if board.TileAt(p).Pressable {
			return string(model.Verb("dig").At(p))
		}
	}
	return ""
}

func (s *run) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// enterLines types lines, each of which must get exactly one reply and no error.
func (s *run) enterLines(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		before := len(s.screen.Replies)
		s.Type(line)
		for len(s.screen.Replies) == before { // slow work, or the verdict on a drawing
			s.RunPosted()
		}
		s.Settle()
		if got := s.screen.Replies[before:]; len(got) != 1 || got[0].Err != nil {
			s.t.Fatalf("%q is answered by %v", line, got)
		}
	}
}

func (s *run) expectBoard(when, want string) {
	s.t.Helper()
	if got := s.screen.Rows(); got != want {
		s.t.Fatalf("%s, the board is %q; want %q", when, got, want)
	}
}

// openMinefield plays three rows of four, with mines in the first and last cells.
func (s *run) openMinefield() {
	path := filepath.Join(s.t.TempDir(), "board.mbf")
	s.must(os.WriteFile(path, []byte{4, 3, 0, 2, 0, 0, 3, 2}, 0o600))
	s.enterLines("load " + path)
}

// dealSmallHunt deals a hunt of 2×2, and returns a move that wins it and one that misses.
func (s *run) dealSmallHunt() (win, miss string) {
	s.Deal(model.Settings{"rows": 2, "columns": 2, "treasures": 1, "tries": 2})
	s.Settle()
	return s.smallHuntMoves()
}

func (s *run) smallHuntMoves() (win, miss string) {
	at := strings.IndexByte(strings.ReplaceAll(string(s.Current().Setup().Layout), "\n", ""), '*')
	size := model.Size{Rows: 2, Columns: 2}
	return string(model.Verb("dig").At(size.Position(at))), string(model.Verb("dig").At(size.Position(3 - at)))
}

// record is how many games of the present kind are in the scores, and how many were won.
func (s *run) record() (playedAndWon [2]int) {
	tables, err := s.Statistics(s.screen.Game.ID)
	s.must(err)
	for _, table := range tables {
		if totals := table.Totals(); table.Class.IsZero() {
			playedAndWon[0], playedAndWon[1] = playedAndWon[0]+totals.Played, playedAndWon[1]+totals.Won
		}
	}
	return playedAndWon
}
