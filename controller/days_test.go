package controller

import (
	"strings"
	"testing"
	"time"

	"doubloon/controller/internal/cli"
	"doubloon/model"
	"doubloon/model/treasure"
	"doubloon/view"
)

// win plays the solver's moves as the player's own, after thinking for a while.
func (s *run) win(thinking time.Duration) {
	s.t.Helper()
	solution, err := s.Current().Rules().Solve(s.t.Context(), model.SolveRequest{Setup: s.Current().Setup()})
	s.must(err)
	s.Wait(thinking)
	for _, move := range solution.Moves {
		s.enterLines(string(move))
	}
}

// The tests' today is 2001-09-09, a Sunday.
const lastMonday = "2001-09-03"

func TestADayKeepsTheStarsAndTheTimeOfItsFirstWin(t *testing.T) {
	s := launch(t, t.TempDir())
	s.enterLines("daily " + lastMonday)
	s.win(95 * time.Second)
	s.enterLines("restart")
	s.win(time.Second)

	calendar, _ := s.Levels.Calendar("treasure")
	day, _ := time.Parse(time.DateOnly, lastMonday)
	if got := calendar.Result(day); got != (view.DayResult{Stars: 3, Time: 95 * time.Second}) {
		t.Errorf("got %+v", got)
	}
	if s.enterLines("calendar"); s.screen.LastReply().Listing.String() != lastMonday+"  ★★★ 1:35" {
		t.Errorf("the month is listed as %q", s.screen.LastReply().Listing)
	}
	tables, err := s.Statistics("treasure")
	if err != nil || len(tables) != 1 || !tables[0].Current ||
		len(tables[0].Results) != 1 || !tables[0].Results[0].When.Equal(day) {
		t.Errorf("the scores are %+v, %v", tables, err)
	}
}

func TestALaunchOffersTodaysHuntToAPlayerWhoDoesThem(t *testing.T) {
	home := t.TempDir()
	launchAfter := func(days int, request cli.Request) *run {
		s := newRun(t, home, func(*environment) {})
		s.Wait(time.Duration(days) * 24 * time.Hour)
		request.Flags = &cli.GameFlags{}
		_, err := s.library.Launch(request)
		s.must(err)
		s.Attach(s.screen)
		s.Settle()
		return s
	}
	isOffered := func(s *run) bool {
		defer s.close()
		last := len(s.screen.Offers) - 1
		return last >= 0 && s.screen.Offers[last].Move == "daily" &&
			strings.Contains(s.screen.Frame.Notice.String(), "Today")
	}
	if isOffered(launchAfter(0, cli.Request{})) {
		t.Error("it is offered to a new player")
	}
	s := launchAfter(1, cli.Request{Daily: "today"})
	s.win(time.Second)
	s.close()
	s = launchAfter(1, cli.Request{})
	if s.screen.Level.Daily || s.screen.Invitation.Move != "" {
		t.Error("it is offered though it is won")
	}
	s.enterLines("new classic", "dig 1 1")
	s.close()
	for days, want := range map[int]bool{2: true, 9: false} {
		if got := isOffered(launchAfter(days, cli.Request{})); got != want {
			t.Errorf("after %d days it is offered: %t", days, got)
		}
	}
	if isOffered(launchAfter(2, cli.Request{Campaign: true})) {
		t.Error("it is offered to one who asked for the campaign")
	}
	s = launchAfter(2, cli.Request{Game: treasure.Rules()})
	if s.enterLines(s.digCovered()); isOffered(s) {
		t.Error("the offer outlasts a move")
	}
}

func TestALaunchAfterADailyHuntDealsTheNext(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	s.enterLines("daily " + lastMonday)
	s.win(time.Second)
	s.close()
	if s = launch(t, home); !s.screen.Level.Daily || s.screen.Level.Title != "2001-09-09" {
		t.Errorf("it is %q", s.screen.Difficulty)
	}
}

func TestASlowerWinStillEarnsItsThirdStar(t *testing.T) {
	s := playIsland(t, "Island: One|o**.~*|~~~~~o||Island: Two|o*|~~")
	s.enterLines("dig 1 3", "dig 1 2", "dig 1 6", "new")
	if list, _ := s.Levels.Current(); list.Stars != 2 {
		t.Fatalf("the guess has %d stars", list.Stars)
	}
	s.win(time.Minute)
	if list, _ := s.Levels.Current(); list.Stars != 3 {
		t.Errorf("the proof has %d stars", list.Stars)
	}
}
