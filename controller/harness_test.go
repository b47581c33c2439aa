package controller

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"doubloon/controller/internal/cli"
	"doubloon/controller/internal/config"
	"doubloon/controller/internal/files"
	"doubloon/controller/internal/games"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/view"
)

// fakeHost is a loop whose time passes, and whose tasks run, only when a test says so.
type fakeHost struct {
	posted   chan func()
	passed   time.Duration
	alarms   []*alarm
	warnings []string
}

type alarm struct {
	due  time.Duration
	task func()
}

func (h *fakeHost) Post(task func())           { h.posted <- task }
func (h *fakeHost) Warn(warning model.Message) { h.warnings = append(h.warnings, warning.String()) }
func (h *fakeHost) Quit()                      {}
func (h *fakeHost) now() time.Time             { return time.Unix(1e9, 0).Add(h.passed) }

func (h *fakeHost) After(delay time.Duration, task func()) (cancel func()) {
	set := &alarm{h.passed + delay, task}
	h.alarms = append(h.alarms, set)
	slices.SortStableFunc(h.alarms, func(a, b *alarm) int { return cmp.Compare(a.due, b.due) })
	return func() { h.alarms = slices.DeleteFunc(h.alarms, func(a *alarm) bool { return a == set }) }
}

// screen is a view that remembers what it was shown.
type screen struct {
	view.Scene
	shown   int
	replies []view.Reply
}

func (s *screen) Show(scene view.Scene) {
	if s.Scene, s.shown = scene, s.shown+1; scene.Reply != nil {
		s.replies = append(s.replies, *scene.Reply)
	}
}

// board is the rows of the board, with a space between them.
func (s *screen) board() string {
	var text strings.Builder
	for p := range model.SizeOf(s.Frame.Table).Positions() {
		if p.Column == 0 && p.Row > 0 {
			text.WriteByte(' ')
		}
		text.WriteRune(cmp.Or(s.Frame.TileAt(p).Symbol, '0'+rune(s.Frame.Table.At(p.Row, p.Column).Clue)))
	}
	return text.String()
}

// sitting is one run of a workbench, as a window would drive it.
type sitting struct {
	*workbench
	t      *testing.T
	fake   *fakeHost
	screen *screen
	closed bool
}

// sitDown launches with the seed 1 and the files under home. It deals the first
// of the rules; if none are given, it launches as a bare "doubloon" does.
func sitDown(t *testing.T, home string, rules ...model.Rules) *sitting {
	t.Helper()
	host := &fakeHost{posted: make(chan func(), 100)}
	all := slices.Concat(rules, games.All())
	s := &sitting{t: t, fake: host, screen: &screen{}, workbench: &workbench{
		host: host, opener: files.Opener{Games: all, Defaults: config.New(all), Now: host.now}, config: config.New(all),
		configPath: filepath.Join(home, "config.toml"), folders: folders{home, home, home},
		autosaves: &store.Autosaves{Folder: home, Stamp: "00000000"}, scores: &store.Scores{Folder: home, Warn: host.Warn},
		solved:  &store.Solved{Folder: home, Warn: host.Warn},
		picksUp: true, warned: map[string]bool{}, parked: map[model.GameID]*playthrough{}, dealer: dealer{seed: 1},
	}}
	_, err := s.launch(cli.Request{Flags: &cli.GameFlags{}, Fresh: len(rules) > 0})
	s.must(err)
	s.Watch(s.screen)
	t.Cleanup(s.getUp)
	return s
}

func (s *sitting) getUp() {
	if !s.closed {
		s.closed = true
		s.close()
	}
}

func (s *sitting) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *sitting) runPosted() {
	s.t.Helper()
	select {
	case task := <-s.fake.posted:
		task()
	case <-time.After(time.Minute):
		s.t.Fatal("nothing was posted to the loop")
	}
}

// settle runs the loop until no input is waiting.
func (s *sitting) settle() {
	for s.job != nil {
		s.runPosted()
	}
}

func (s *sitting) wait(span time.Duration) {
	end := s.fake.passed + span
	for s.settle(); len(s.fake.alarms) > 0 && s.fake.alarms[0].due <= end; s.settle() {
		next := s.fake.alarms[0]
		s.fake.passed, s.fake.alarms = next.due, s.fake.alarms[1:]
		next.task()
	}
	s.fake.passed = end
}

// enterLines types lines, each of which must get exactly one reply and no error.
func (s *sitting) enterLines(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		before := len(s.screen.replies)
		s.Type(line)
		s.settle()
		if got := s.screen.replies[before:]; len(got) != 1 || got[0].Err != nil {
			s.t.Fatalf("%q is answered by %v", line, got)
		}
	}
}

func (s *sitting) lastReply() view.Reply { return s.screen.replies[len(s.screen.replies)-1] }

func (s *sitting) expectBoard(when, want string) {
	s.t.Helper()
	if got := s.screen.board(); got != want {
		s.t.Fatalf("%s, the board is %q; want %q", when, got, want)
	}
}

// openMinefield plays three rows of four, with mines in the first and last cells.
func (s *sitting) openMinefield() {
	path := filepath.Join(s.t.TempDir(), "board.mbf")
	s.must(os.WriteFile(path, []byte{4, 3, 0, 2, 0, 0, 3, 2}, 0o600))
	s.enterLines("load " + path)
}

// dealSmallHunt deals a hunt of 2×2, and returns a move that wins it and one that misses.
func (s *sitting) dealSmallHunt() (win, miss string) {
	s.Deal(model.Settings{"rows": 2, "columns": 2, "treasures": 1, "tries": 2})
	s.settle()
	at, size := strings.IndexByte(strings.ReplaceAll(string(s.session().Setup().Layout), "\n", ""), '*'), model.Size{Rows: 2, Columns: 2}
	return string(model.Verb("dig").At(size.Position(at))), string(model.Verb("dig").At(size.Position(3 - at)))
}

// record is how many games of the present kind are in the scores, and how many were won.
func (s *sitting) record() (playedAndWon [2]int) {
	tables, err := s.Scores(s.screen.Game.ID)
	s.must(err)
	for _, table := range tables {
		playedAndWon[0], playedAndWon[1] = playedAndWon[0]+table.Played, playedAndWon[1]+table.Won
	}
	return playedAndWon
}
