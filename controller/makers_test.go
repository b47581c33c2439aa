package controller

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"doubloon/controller/internal/cli"
	"doubloon/controller/internal/store"
	"doubloon/internal/statistics"
	"doubloon/model"
	"doubloon/model/mines"
)

func (s *run) solvedLevels() int {
	levels, err := s.Levels.Current()
	s.must(err)
	return levels.Solved
}

func (s *run) others() (names []string) {
	for _, other := range s.screen.Level.Others {
		names = append(names, other.Name().String())
	}
	return names
}

func (s *run) autoPlayToTheEnd() {
	s.AutoPlay(time.Second)
	if s.Wait(time.Hour); !s.screen.Won() {
		s.t.Fatalf("the auto-player ends with %v", s.screen.LastReply())
	}
}

func TestAFilesSolutionsAreOfferedAsTheFilesAndAreNoProgress(t *testing.T) {
	s := launch(t, t.TempDir())
	s.enterLines("load " + s.writeFile("theirs.sok",
		"######\n#@$ .#\n######\nSolution\nRR\n\n#####\n#@$.#\n#####\nSolution\nR\n"))
	want := []string{"A solution from a file (Moves: 2, Pushes: 2)"}
	if s.solvedLevels() != 0 || s.screen.Level.Number != 1 ||
		len(s.screen.Level.Records) > 0 || !slices.Equal(s.others(), want) {
		t.Errorf("%d are solved, and the level is %+v", s.solvedLevels(), s.screen.Level)
	}
	s.enterLines("best file", "redo 9", "next", "previous")
	s.Paste("RR")
	if !s.screen.Won() || s.solvedLevels() != 0 {
		t.Errorf("watching and pasting solve %d levels", s.solvedLevels())
	}
	if listed := s.Recent()[0].Details().Progress().String(); listed != "2 moves, won from a file" {
		t.Errorf("the game is listed as %q", listed)
	}
	if s.enterLines("new", "right", "right"); s.solvedLevels() != 1 || len(s.screen.Level.NewRecords) != 2 {
		t.Errorf("the player's own win gives %+v", s.screen.Level)
	}
}

func TestAShortenedSolutionIsTheSolvers(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	path := s.writeFile("yard.xsb", yard)
	s.enterLines("load "+path, "lurd durrrr", "shorten")
	s.close()
	s = launch(t, home)
	s.enterLines("recent 1", "load "+path, "level 1")
	want := []string{"A solution by the solver (Moves: 4, Pushes: 3)"}
	if s.screen.Level.Records[0].Number != 6 || !slices.Equal(s.others(), want) {
		t.Errorf("the level is %+v", s.screen.Level)
	}
}

func TestAGameWithHelpIsListedAndCountsForNothing(t *testing.T) {
	s := launch(t, t.TempDir())
	win, _ := s.dealSmallHunt()
	s.enterLines("hint", win)
	s.enterLines("new rows=2 columns=2 treasures=1 tries=4")
	s.autoPlayToTheEnd()
	tables, err := s.Statistics("treasure")
	s.must(err)
	var outcomes []string
	for _, table := range tables {
		outcomes = append(outcomes, table.Results[0].Outcome().String())
		if totals := table.Totals(); totals != (statistics.Totals{Helped: 1}) || len(table.Best()) > 0 {
			t.Errorf("the totals are %+v", totals)
		}
	}
	if !slices.Equal(outcomes, []string{"won with help", "won by the solver"}) {
		t.Errorf("the results are %q", outcomes)
	}
}

func TestOnlyThePlayerWinsADayAndOnlyOneThatHasCome(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	if err := s.refusal("daily " +
		s.Now().AddDate(0, 0, 1).Format(time.DateOnly)); !strings.Contains(err, "has not come") {
		t.Errorf("tomorrow gives %q", err)
	}
	s.enterLines("daily yesterday")
	s.autoPlayToTheEnd()
	if calendar, _ := s.Levels.Calendar("treasure"); calendar.Streak() != 0 {
		t.Error("the auto-player has a streak")
	}

	s.enterLines("daily")
	solution, err := s.Current().Rules().Solve(t.Context(), model.SolveRequest{Setup: s.Current().Setup()})
	s.must(err)
	for _, move := range solution.Moves {
		s.enterLines(string(move))
	}
	s.enterLines("new classic")
	s.playManyOthers("dig 1 1", "new")
	s.close()
	s = launch(t, home)
	s.enterLines("daily")
	calendar, _ := s.Levels.Calendar("treasure")
	if calendar.Streak() != 1 || !s.screen.Won() || !s.screen.Can("result") {
		t.Errorf("the streak is %d, and the day opens as %s", calendar.Streak(), s.screen.Frame.State)
	}
}

func TestADailyAttemptGoesOnInTheTerminal(t *testing.T) {
	home := t.TempDir()
	for moves := range 2 {
		s := newRun(t, home, func(env *environment) { env.library.AutoResume = false })
		_, err := s.library.Launch(cli.Request{Flags: &cli.GameFlags{}, Daily: "today"})
		s.must(err)
		s.Attach(s.screen)
		if s.expectMoves("launched", moves); s.screen.Score.Assisted {
			t.Error("the attempt is assisted")
		}
		board := s.screen.Frame.Board
		for cell := range board.Size().Positions() {
			if board.TileAt(cell).Pressable {
				s.enterLines(string(model.Verb("note").At(cell)))
				break
			}
		}
		s.close()
	}
}

func TestAPauseHidesTheBoardFromExportsAndMarksTheResult(t *testing.T) {
	for _, pause := range []bool{false, true} {
		s := launch(t, t.TempDir(), mines.Rules())
		s.enterLines("reveal 4 4")
		if pause {
			s.enterLines("pause")
			s.refusal("export " + filepath.Join(t.TempDir(), "p.mine"))
			s.enterLines("resume")
		}
		s.refusal("export " + filepath.Join(t.TempDir(), "no-such-folder", "b.mbf"))
		for at, mark := range strings.ReplaceAll(string(s.Current().Setup().Layout), "\n", "") {
			if mark != '*' {
				s.enterLines(string(model.Verb("reveal").At(s.screen.Frame.Board.Size().Position(at))))
			}
		}
		placing := s.screen.Score.Placing
		if placing == nil || placing.Place != 1 || placing.Table.Results[0].Paused != pause {
			t.Errorf("with a pause %t, the result is %+v", pause, placing)
		}
	}
}

func TestAGameThatEndedOnAnotherMachineIsNotWonAgain(t *testing.T) {
	here, there := launch(t, t.TempDir()), launch(t, t.TempDir())
	here.enterLines("new rows=2 columns=2 treasures=1 tries=3")
	win, miss := here.smallHuntMoves()
	path := filepath.Join(t.TempDir(), "trip.doubloon")
	here.enterLines(miss, "save "+path)
	there.enterLines("load " + path)
	for _, dig := range []string{"dig 1 1", "dig 1 2", "dig 2 1", "dig 2 2"} {
		if dig != win {
			there.enterLines(dig)
		}
	}
	scores := func(s *run) string { return filepath.Join(s.sessions.Home.Data, "scores.jsonl") }
	here.must(store.Copy(scores(there), scores(here)))
	if here.enterLines(win); here.record() != [2]int{1, 0} || here.screen.Score.Unranked.IsZero() {
		t.Errorf("the scores are %v, and the player is told %q", here.record(), here.screen.Score.Unranked)
	}
}
