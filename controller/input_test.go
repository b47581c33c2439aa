package controller

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"doubloon/controller/internal/coach"
	"doubloon/controller/internal/controllertest"
	"doubloon/controller/internal/games"
	"doubloon/model"
	"doubloon/view"
)

func TestClicksBecomeMoves(t *testing.T) {
	covered, number := model.Position{}, model.Position{Column: 1}
	swap, chord := view.Preferences{SwapButtons: true}, view.Preferences{ChordOnClick: true}
	for _, c := range []struct {
		preferences view.Preferences
		flagMode    bool
		cell        model.Position
		want        string // of the left, middle and right buttons
	}{
		{cell: covered, want: "reveal chord flag"},
		{cell: number, want: "reveal chord flag"},
		{preferences: swap, cell: covered, want: "flag chord reveal"},
		{flagMode: true, cell: covered, want: "flag chord reveal"},
		{flagMode: true, cell: number, want: "chord chord reveal"},
		{preferences: swap, flagMode: true, cell: covered, want: "reveal chord flag"},
		{preferences: chord, cell: covered, want: "reveal chord flag"},
		{preferences: chord, cell: number, want: "chord chord flag"},
	} {
		s := launch(t, t.TempDir())
		s.must(s.Prefer(c.preferences))
		s.SetFlagMode(c.flagMode)
		for i, button := range []view.Button{view.Primary, view.Middle, view.Secondary} {
			s.openMinefield()
			s.enterLines("reveal 1 2")
			s.Click(c.cell, button)
			s.Settle()
			got, want := s.screen.LastReply().Input, model.Verb(strings.Fields(c.want)[i]).At(c.cell)
			if got != string(want) {
				t.Errorf("%+v: button %d plays %q", c, button, got)
			}
		}
	}
}

func TestClicksThatMeanNothing(t *testing.T) {
	s := launch(t, t.TempDir())
	s.Click(model.Position{}, view.Secondary)
	s.Click(model.Position{Row: 10}, view.Primary)
	s.Click(model.Position{Row: -1}, view.Primary)
	s.enterLines("pause")
	s.Click(model.Position{}, view.Primary)
	if s.enterLines("resume"); len(s.screen.Replies) != 2 {
		t.Errorf("the replies are %v", s.screen.Replies)
	}
	s.SetFlagMode(true)
	if s.Click(model.Position{}, view.Primary); !s.screen.LastReply().Changed {
		t.Error("flag mode stops a game without flags")
	}
}

func TestEveryViewSeesEveryMoveUntilClosed(t *testing.T) {
	s := launch(t, t.TempDir())
	s.openMinefield()
	s.enterLines("flag 1 1")
	second := &controllertest.Screen{}
	stop := s.Attach(second)
	if !second.Change.All || second.Rows() != "F### #### ####" {
		t.Errorf("a new view starts with %q", second.Rows())
	}
	s.enterLines("reveal 1 2")
	stop()
	s.enterLines("reveal 2 1")
	if s.expectBoard("with one view closed", "F1## 1### ####"); second.Rows() != "F1## #### ####" {
		t.Errorf("the closed view has %q", second.Rows())
	}
}

func TestTheClockWakesTheLoopOnlyWhileItRuns(t *testing.T) {
	s := launch(t, t.TempDir())
	expect := func(when string, ticks int, elapsed time.Duration) {
		t.Helper()
		before := s.screen.Shown
		s.Wait(2500 * time.Millisecond)
		got, _ := s.Current().Elapsed()
		if s.screen.Shown-before != ticks || got != elapsed || (s.Timers() > 0) != (ticks > 0) {
			t.Fatalf("%s: %d ticks, %v on the clock, %d alarms", when, s.screen.Shown-before, got, s.Timers())
		}
	}
	s.openMinefield()
	expect("before the first move", 0, 0)
	s.enterLines("reveal 1 2")
	expect("in play", 2, 2500*time.Millisecond)
	s.enterLines("pause")
	expect("paused", 0, 2500*time.Millisecond)
	s.enterLines("resume")
	s.Switch("treasure")
	if s.Wait(time.Hour); s.Timers() > 0 {
		t.Error("an alarm outlives its game")
	}
	s.Switch("mines")
	expect("back from another game", 3, 5*time.Second)
	s.enterLines("reveal 1 1")
	expect("lost", 0, 5*time.Second)
}

func TestHistoryAndReplay(t *testing.T) {
	s := launch(t, t.TempDir())
	s.openMinefield()
	s.enterLines("flag 1 1", "flag 1 2", "flag 1 3")
	s.Replay()
	for _, want := range []string{"####", "F###", "FF##", "FFF#", "FFF#"} {
		s.expectBoard("in a replay", want+" #### ####")
		s.Wait(coach.EvenPace)
	}
	if s.screen.Replay.Running || s.screen.Score.Assisted {
		t.Errorf("after a replay: replaying %t, assisted %t", s.screen.Replay.Running, s.screen.Score.Assisted)
	}
	s.ShowHistory(0)
	s.Replay()
	s.Wait(coach.EvenPace)
	s.enterLines("flag 3 4")
	s.Wait(time.Minute)
	s.expectBoard("after playing on", "F### #### ###F")
	if s.screen.History.Len() != 2 || !s.screen.Score.Assisted || s.screen.Replay.Running {
		t.Errorf("playing on is no undo: %+v", s.screen.History)
	}
}

func TestAHeldKeyNeverLosesTheGame(t *testing.T) {
	s := launch(t, t.TempDir())
	s.Paste("#######\n#@.-$-#\n#-----#\n#######")
	s.Settle()
	path := t.TempDir() + "/blox.doubloon"
	s.enterLines("save " + path)
	rewrite(t, path, "rules sokoban", "rules blox")
	s.enterLines("load " + path)
	var states []model.State
	for _, held := range []bool{true, false} {
		s.Steer("right", held)
		states = append(states, s.screen.Frame.State)
	}
	if !slices.Equal(states, []model.State{model.Playing, model.Lost}) {
		t.Errorf("a held and then a pressed key leave the game %v", states)
	}
}

var namesAFile = regexp.MustCompile(`(?i)save|load|restore|export|collect|script`)

func FuzzTypedLines(f *testing.F) {
	for _, seed := range []string{
		"dig 1 1\nundo\nundo\nredo\nrestart\ncode\nshow 3 3\nnew easy", "pause\nhint\nshow 1 1\nundo\nquit",
		"reveal 4 4\nflag 1 1\nchord 4 4\nrestart\nnew hard",
		"edit new\ntreasure 2 2\ntitle A\ntip after 1: B\nplay\nred 1 1 2 2\nexactly 1 1 1 1 2\nedit",
		"lurd r\nsnapshot A\nsolutions 1\nrename 1 B\ndelete 1\nrecent\nforget 1\nlibrary a",
		"up\nlurd 3r\nresign\nundo", "take all\ngo\nnorth\nagain\n\n \xff",
	} {
		for game := range games.All() {
			f.Add(uint8(game), seed)
		}
	}
	f.Fuzz(func(t *testing.T, game uint8, lines string) {
		s := launch(t, t.TempDir(), games.All()[int(game)%len(games.All())])
		for line := range strings.Lines(lines) {
			if namesAFile.MatchString(line) {
				continue // these name files, which may lie anywhere
			}
			before := len(s.screen.Replies)
			s.Type(line)
			if s.Settle(); len(s.screen.Replies) == before {
				s.Wait(time.Second) // In an editor, the reply waits for the verdict.
			}
			if len(s.screen.Replies) != before+1 {
				t.Fatalf("%q gets %d replies", line, len(s.screen.Replies)-before)
			}
		}
		for _, entry := range s.autosaves.All() {
			document, err := s.opener.Open(t.Context(), entry.Path, nil)
			if err != nil || entry.ID == s.Current().Origin().ID && !document.Session.Equal(s.Current()) {
				t.Fatalf("the autosave differs from the game: %v", err)
			}
		}
	})
}

func TestAContinuedGameHasItsCursorOnTheLastMove(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	s.enterLines("dig 2 2", "dig 7 4")
	s.close()
	if got, want := launch(t, home).screen.Board.Cursor, (model.Position{Row: 6, Column: 3}); got != want {
		t.Errorf("the cursor is at %v, want %v", got, want)
	}
}

func TestClicksCanBeTypedShort(t *testing.T) {
	s := launch(t, t.TempDir())
	s.openMinefield()
	s.enterLines("1 2", "2,1", "F 1 1", "r 2 2", "c 1 2")
	for i, want := range []model.Move{"reveal 1 2", "reveal 2 1", "flag 1 1", "reveal 2 2", "chord 1 2"} {
		if got := s.screen.History.Move(i); got != want {
			t.Errorf("move %d is %q, want %q", i+1, got, want)
		}
	}
}

func TestOneInputGivesOneScene(t *testing.T) {
	s := launch(t, t.TempDir())
	s.openMinefield()
	for _, input := range []func(){
		func() { s.Click(model.Position{Column: 1}, view.Primary) },
		func() { s.Type("flag 1 1") }, func() { s.Type("undo") },
		func() { s.Type("pause") }, func() { s.Type("resume") },
		func() { s.ShowHistory(0) }, func() { s.Switch("treasure") }, func() { s.Paste("6#|#@ $.#|6#") },
		func() { s.Steer("right", false) }, func() { s.Type("quit") },
	} {
		shown, replies := s.screen.Shown, len(s.screen.Replies)
		input()
		s.Settle()
		if s.screen.Shown != shown+1 || len(s.screen.Replies) != replies+1 {
			t.Errorf("input %d gives %d scenes", replies, s.screen.Shown-shown)
		}
	}
}

func TestTheHelpListsOnlyWordsThatTheGameTakes(t *testing.T) {
	refusals := regexp.MustCompile(`no move|has nothing to|has no hints|--debug|have no question`)
	for _, rules := range games.All() {
		s := launch(t, t.TempDir(), rules)
		t.Chdir(t.TempDir())
		for _, command := range s.screen.Help() {
			form, _, _ := strings.Cut(command.Usage, ",")
			line := regexp.MustCompile(`\[.*\]|\|.*`).ReplaceAllString(
				strings.ReplaceAll(form, "ROW COLUMN", "1 1"), "")
			s.Type(line)
			s.Settle()
			if err := s.screen.LastReply().Err; err != nil && line != "solution" && refusals.MatchString(err.Error()) {
				t.Errorf("%s lists %q, but answers: %v", rules.Describe().ID, command.Usage, err)
			}
		}
	}
}
