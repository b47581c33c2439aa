package controller

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"doubloon/controller/internal/cli"
	"doubloon/controller/internal/store"
	"doubloon/internal/statistics"
	"doubloon/model"
	"doubloon/model/adventure"
	"doubloon/model/mines"
	"doubloon/model/treasure"
	"doubloon/view"
)

// expectMoves fails unless the game in play has so many moves.
func (s *run) expectMoves(when string, want int) {
	s.t.Helper()
	if got := s.screen.History.Len(); got != want {
		s.t.Fatalf("%s, the game has %d moves; want %d", when, got, want)
	}
}

func (s *run) table() statistics.Totals {
	tables, err := s.Statistics(s.screen.Game.ID)
	s.must(err)
	if len(tables) == 0 {
		return statistics.Totals{}
	}
	return tables[0].Totals()
}

// releasedSave is the save of an unfinished hunt, as release 0.1 wrote it.
func releasedSave(id int, moves string) string {
	return fmt.Sprintf("doubloon save 1\nrules treasure/1\nid %016x\ndeal %016x\nset rows 2\nset columns 3\nset treasures 1\nset tries 3\n"+
		"set clues false\n|...|\n|..*|\nmoves\n%s @0.000s\n", id, id, moves)
}

func plantAutosave(t testing.TB, home string, id int, state model.State, save string) {
	path := filepath.Join(home, fmt.Sprintf("treasure-%016x-00000000-%s.doubloon", id, state))
	if err := os.WriteFile(path, []byte(save), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestDealingAgainGivesAGameUpAndEndsAStreak(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	win, _ := s.dealSmallHunt()
	s.enterLines(win)
	_, miss := s.dealSmallHunt()
	s.enterLines(miss, "new", "new")
	if table := s.table(); table.Played != 2 || table.Abandoned != 1 || table.Streak != 0 || len(s.Recent()) != 2 {
		t.Errorf("the scores are %+v, and %d games are kept", table, len(s.Recent()))
	}
	s.close()
	launch(t, home).expectMoves("launched again", 0)
}

func TestASlipIsTakenBackUntilTheNextMove(t *testing.T) {
	for _, slip := range [][]string{{"new"}, {"new", "new easy"}, {"discard"}} {
		s := launch(t, t.TempDir())
		win, miss := s.dealSmallHunt()
		s.enterLines(miss)
		s.enterLines(slip...)
		if !s.screen.CanTakeBack {
			t.Errorf("%v cannot be taken back", slip)
		}
		s.enterLines("undo")
		if s.expectMoves("taken back", 1); s.table().Played != 0 || len(s.Recent()) != 1 {
			t.Errorf("after %v and undo, the scores are %+v", slip, s.table())
		}
		if s.enterLines(win); s.record() != [2]int{1, 1} {
			t.Errorf("after %v and undo, the game does not rank: %s", slip, s.screen.Score.Unranked)
		}
	}
	s := launch(t, t.TempDir())
	s.enterLines("dig 1 1", "dig 1 2", "new", "dig 3 3", "undo")
	if s.Type("undo"); s.screen.CanTakeBack || s.screen.LastReply().Err == nil {
		t.Error("the offer outlasts a move")
	}
}

func TestAStoryIsKeptUntilItIsDeleted(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home, adventure.Rules())
	s.enterLines("take letter", "new")
	s.close()
	s = launch(t, home)
	s.expectMoves("launched again", 0)
	s.enterLines("recent 1")
	s.expectMoves("found again", 1)
	if s.table().Abandoned != 0 {
		t.Error("a story that is kept counts as abandoned")
	}
	if s.enterLines("discard"); len(s.Recent()) != 1 || s.table().Abandoned != 1 {
		t.Errorf("after discard, %d games are kept, and the scores are %+v", len(s.Recent()), s.table())
	}
	if s.enterLines("forget 1"); len(s.Recent()) != 0 || s.screen.CanTakeBack || s.table().Abandoned != 1 {
		t.Errorf("once it is deleted, %d games are kept, and the scores are %+v", len(s.Recent()), s.table())
	}
}

func TestLeavingALongTimedGameDodgesNoLoss(t *testing.T) {
	s := launch(t, t.TempDir(), mines.Rules())
	s.enterLines("reveal 4 4")
	s.Wait(time.Hour)
	if s.enterLines("new"); s.table().Abandoned != 1 || len(s.Recent()) != 1 {
		t.Fatalf("the scores are %+v, and %d games are kept", s.table(), len(s.Recent()))
	}
	s.enterLines("recent 1")
	mine := strings.IndexByte(strings.ReplaceAll(string(s.Current().Setup().Layout), "\n", ""), '*')
	s.enterLines(string(model.Verb("reveal").At(model.Size{Rows: 8, Columns: 8}.Position(mine))))
	if table := s.table(); table.Abandoned != 0 || table.Played != 1 {
		t.Errorf("once it is finished, the scores are %+v", table)
	}
}

func TestNoTidyingRemovesWhatTheReleaseStored(t *testing.T) {
	home := t.TempDir()
	plantAutosave(t, home, 1, model.Won, releasedSave(1, "dig 2 3"))
	plantAutosave(t, home, 2, model.Playing, releasedSave(2, "dig 1 1"))
	s := launch(t, home)
	s.expectBoard("continued", ".## ###")
	for range store.LatestKept + 3 {
		win, _ := s.dealSmallHunt()
		s.enterLines(win)
	}
	s.close()
	s = launch(t, home)
	_, wonKept := s.sessions.Home.Autosaves.Of("0000000000000001")
	unfinished, unfinishedKept := s.sessions.Home.Autosaves.Of("0000000000000002")
	if !wonKept || !unfinishedKept || s.screen.History.Len() > 0 {
		t.Fatalf("won kept %t, unfinished kept %t, or it came back unasked", wonKept, unfinishedKept)
	}
	if s.must(s.Delete(unfinished.Path)); store.Exists(unfinished.Path) {
		t.Error("the player cannot delete it")
	}
}

func TestWinsOutlastAnyNumberOfLaterGames(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	win, _ := s.dealSmallHunt()
	s.enterLines(win)
	record := s.screen.Rows()
	s.enterLines("new")
	s.openLevels(home)
	s.enterLines("lurd rlrr")
	s.enterLines("restart", "rr")
	for range store.LatestKept + 3 {
		s.enterLines("load "+s.codeOfALevel(), "resign")
	}
	kept := slices.DeleteFunc(s.Recent(), func(game view.RecentGame) bool { return game.State != model.Won })
	if len(kept) != 3 {
		t.Fatalf("the records are %v", kept)
	}
	s.Open(kept[0].Path)
	if s.Settle(); s.screen.Frame.State != model.Won || s.screen.History.Move(0) != "lurd rr" {
		t.Errorf("the level's record is %+v", s.screen.History)
	}
	s.Open(kept[2].Path)
	s.Settle()
	s.expectBoard("opened from the records", record)
}

func (s *run) codeOfALevel() string {
	s.enterLines("code")
	return s.screen.LastReply().Code
}

func TestABoardThatHasBeenSeenDoesNotRank(t *testing.T) {
	for _, peek := range []string{"load CODE, WIN", "load CODE, MISS", "load early, WIN"} {
		s := launch(t, t.TempDir())
		s.Deal(model.Settings{"rows": 2, "columns": 2, "treasures": 1, "tries": 3})
		s.Settle()
		win, miss := s.smallHuntMoves()
		s.enterLines("save early", miss, "save late", "code")
		s.enterLines(strings.Split(
			strings.NewReplacer("WIN", win, "MISS", miss, "CODE", s.screen.LastReply().Code).Replace(peek), ", ")...)
		s.enterLines("load late")
		if !strings.Contains(s.screen.Score.Unranked.String(), "played on its board before") {
			t.Errorf("after %s, the player is told %q", peek, s.screen.Score.Unranked)
		}
		if s.enterLines(win); s.record() != [2]int{} {
			t.Errorf("after %s, it ranks", peek)
		}
	}
}

func TestAHintBeforeTheFirstMoveIsNotShedByDealingTheSeedAgain(t *testing.T) {
	home, seeded := t.TempDir(), func(env *environment) { env.seeded = true }
	s := launchWith(t, home, seeded, treasure.Rules())
	s.enterLines("hint")
	s.close()
	if told := launchWith(t, home, seeded, treasure.Rules()).screen.Score.Unranked; told.IsZero() {
		t.Error("the board ranks")
	}
}

func TestASecondAttemptAtADayIsAssisted(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	s.enterLines("daily yesterday")
	s.enterLines(s.digCovered())
	s.close()
	if s = launch(t, home); s.screen.Score.Assisted || s.screen.History.Len() != 1 {
		t.Fatal("the first attempt does not go on as it was")
	}
	if s.enterLines("discard"); !s.screen.Score.Assisted {
		t.Error("the second attempt is not assisted")
	}
	if s.enterLines("campaign", "dig 1 2", "new"); s.screen.Score.Assisted {
		t.Error("a second attempt at an island is assisted")
	}
}

func TestASeedThatHasBeenTriedDoesNotRank(t *testing.T) {
	home := t.TempDir()
	for _, first := range []bool{true, false} {
		s := launchWith(t, home, func(env *environment) { env.seeded = true }, mines.Rules())
		if s.screen.Score.Unranked.IsZero() != first {
			t.Errorf("on the first run %t, the player is told %q", first, s.screen.Score.Unranked)
		}
		s.enterLines("reveal 4 4")
		s.close()
	}
}

func TestAFairSaveRanksOnAnotherMachineAndBackHome(t *testing.T) {
	here, there, path := launch(t, t.TempDir()), launch(t, t.TempDir()), filepath.Join(t.TempDir(), "trip.doubloon")
	here.Deal(model.Settings{"rows": 2, "columns": 2, "treasures": 1, "tries": 4})
	here.Settle()
	win, miss := here.smallHuntMoves()
	here.enterLines(miss, "save "+path)
	there.enterLines("load " + path)
	for _, dig := range []string{"dig 1 1", "dig 1 2", "dig 2 1"} {
		if dig != win && there.screen.History.Len() < 2 {
			there.enterLines(dig)
		}
	}
	there.enterLines("save", win)
	here.enterLines("load "+path, win)
	here.expectMoves("carried back", 3)
	if there.record() != [2]int{1, 1} || here.record() != [2]int{1, 1} || len(here.Recent()) != 1 {
		t.Errorf("there the scores are %v, and here %v", there.record(), here.record())
	}
}

func TestDebugLastsForOneGameAndAnExportedBoardIsHelp(t *testing.T) {
	s := launch(t, t.TempDir(), mines.Rules())
	s.Deal(model.Settings{"debug": 1})
	if s.Settle(); !strings.Contains(s.screen.Score.Unranked.String(), "debugging") {
		t.Errorf("the player is told %q", s.screen.Score.Unranked)
	}
	if s.enterLines("new", "reveal 4 4"); s.screen.Settings.On("debug") || !s.screen.Score.Unranked.IsZero() {
		t.Errorf("the next game has %v", s.screen.Settings)
	}
	if s.enterLines("export " + filepath.Join(t.TempDir(), "peek.mbf")); !s.screen.LastReply().LostRank {
		t.Error("the mines can be exported at no cost")
	}
}

func TestAnExportedHuntIsHelp(t *testing.T) {
	s := launch(t, t.TempDir())
	win, _ := s.dealSmallHunt()
	s.enterLines("export " + filepath.Join(t.TempDir(), "peek.hunt"))
	if !s.screen.LastReply().LostRank {
		t.Error("the treasures can be exported at no cost")
	}
	s.enterLines(win)
	if s.record() != [2]int{} {
		t.Errorf("the scores are %v", s.record())
	}
}

func TestAStoryThatIsTakenBackKeepsItsTranscript(t *testing.T) {
	s := launch(t, t.TempDir(), adventure.Rules())
	s.enterLines("read letter", "north")
	before := s.screen.Story.Transcript
	s.enterLines("discard", "undo")
	if got := s.screen.Story.Transcript; !slices.Equal(got, before) {
		t.Fatalf("the transcript is %q, want %q", got, before)
	}
	s.enterLines("look")
	stored := s.sessions.Home.Transcripts.Read(s.Current().Origin().ID)
	if !slices.Equal(stored, s.screen.Story.Transcript) {
		t.Errorf("the file holds %q", stored)
	}
}

func TestASaveOfAnotherPlaythroughIsSetAside(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	s.enterLines("dig 1 1", "save trip", "dig 1 2", "undo", "undo", "save")
	if said := s.screen.LastReply().Say; len(said) != 1 || !strings.Contains(said[0].String(), "trip") {
		t.Errorf("saving one's own game again says %v", said)
	}
	s.openMinefield()
	s.enterLines("flag 1 1", "save trip")
	asides, _ := filepath.Glob(filepath.Join(home, "trip-treasure-*.doubloon"))
	if said := s.screen.LastReply().Say; len(asides) != 1 || !strings.Contains(said[1].String(), asides[0]) {
		t.Fatalf("set aside as %v, saying %v", asides, said)
	}
	s.enterLines("load " + asides[0])
	s.expectMoves("the hunt, loaded again", 2)
}

func TestFollowingAFileDestroysNothingAndLocksOthersOut(t *testing.T) {
	home, folder := t.TempDir(), t.TempDir()
	path := filepath.Join(folder, "my.doubloon")
	if err := os.WriteFile(path, []byte(releasedSave(7, "dig 1 1")), 0o600); err != nil {
		t.Fatal(err)
	}
	s := launchWith(t, home, func(env *environment) { env.library.Followed = path }, treasure.Rules())
	s.enterLines("new", "dig 5 5")
	for range 3 {
		s.Switch("mines")
		s.Settle()
		s.Switch("treasure")
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	aside, _ := os.ReadFile(filepath.Join(folder, "my-treasure-00000000.doubloon"))
	if string(aside) != releasedSave(7, "dig 1 1") || len(files) != 3 || len(s.Warnings) == 0 {
		t.Errorf("the folder holds %v, after %q", files, s.Warnings)
	}
	other := launch(t, t.TempDir())
	if other.Type("save " + path); other.screen.LastReply().Err == nil || other.opener.MayReplace(path) == nil {
		t.Error("a second copy may write the file")
	}
}

func TestSaveAsAddsTheExtensionToABareName(t *testing.T) {
	s, bare := launch(t, t.TempDir()), filepath.Join(t.TempDir(), "trip")
	if s.SaveAs(bare); !store.Exists(bare+".doubloon") || store.Exists(bare) {
		t.Errorf("the reply is %v", s.screen.LastReply())
	}
}

func TestOnlyAGamesOwnSettingsStopItFromResuming(t *testing.T) {
	for changed, resumes := range map[model.GameID]bool{"mines": true, "treasure": false} {
		home := t.TempDir()
		s := launch(t, home)
		s.enterLines("dig 1 1")
		s.close()
		s = launchWith(t, home, func(env *environment) { env.config.Settings[changed]["rows"] = 12 })
		if (s.screen.History.Len() == 1) != resumes {
			t.Errorf("after a change to [%s], the hunt has %d moves", changed, s.screen.History.Len())
		}
	}
}

func TestAnAttemptFollowsItsLayout(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	s.openLevels(home)
	s.enterLines("level 2", "right")
	s.close()
	s.must(os.WriteFile(filepath.Join(home, "three.xsb"),
		[]byte("9#|#@ $.   #|9#\n\n9#|#@  $.  #|9#\n\n9#|#@   $. #|9#\n"), 0o600))
	s = launch(t, home)
	if s.Type("next"); s.screen.LastReply().Err == nil || s.screen.Level.Count != 0 {
		t.Errorf("another file under the old name is taken for the collection")
	}
	moved := filepath.Join(home, "moved.xsb")
	s.must(os.WriteFile(moved, []byte("7#|#@ $. #|7#\n\n6#|#@ $.#|6#\n"), 0o600))
	s.enterLines("load " + moved)
	if s.expectMoves("in the renamed file", 1); s.screen.Level.Number != 1 || s.screen.Level.Count != 2 {
		t.Errorf("it is level %d of %d", s.screen.Level.Number, s.screen.Level.Count)
	}
}

// sluggish is Treasure Hunt whose games wait for the test whenever they are given a move.
type sluggish struct {
	model.Rules
	played chan struct{}
}

type sluggishGame struct {
	model.Game
	played chan struct{}
}

func (s sluggish) Start(setup model.Setup) (model.Game, error) {
	game, err := s.Rules.Start(setup)
	return sluggishGame{game, s.played}, err
}

func (g sluggishGame) Play(move model.Move) (model.Outcome, error) {
	<-g.played
	return g.Game.Play(move)
}

func TestASlowSaveOpensBehindTheWindowAndIsNotTriedAgainOnceCancelled(t *testing.T) {
	for _, cancel := range []bool{false, true} {
		home, rules := t.TempDir(), sluggish{treasure.Rules(), make(chan struct{})}
		plantAutosave(t, home, 1, model.Playing, releasedSave(1, "dig 1 1")+strings.Repeat("\n", 5<<20))
		s := newRun(t, home, func(*environment) {}, rules)
		_, err := s.library.Launch(cli.Request{Flags: &cli.GameFlags{}})
		s.must(err)
		if s.Attach(s.screen); s.screen.Working.IsZero() || s.screen.Frame.Board.Table == nil {
			t.Fatalf("the first scene is %+v", s.screen.Scene)
		}
		if cancel {
			s.Cancel()
		}
		close(rules.played)
		if s.Settle(); errors.Is(s.screen.LastReply().Err, view.ErrCancelled) != cancel {
			t.Errorf("the reply is %v", s.screen.LastReply())
		}
		s.close()
		if s = launch(t, home); (s.screen.History.Len() == 0) != cancel || len(s.Recent()) != 1 {
			t.Errorf("cancelled %t, the next launch has %d moves", cancel, s.screen.History.Len())
		}
	}
}

func TestRecentGamesReplaysNothing(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	s.enterLines("dig 1 1", "dig 1 2")
	s.close()
	plantAutosave(t, home, 1, model.Won, releasedSave(1, "dig 2 3"))
	// Any move of these rules would wait for ever.
	recent := newRun(t, home, func(*environment) {}, sluggish{treasure.Rules(), nil}).Recent()
	slices.SortFunc(recent, func(a, b view.RecentGame) int { return a.Details().Moves - b.Details().Moves })
	if len(recent) != 2 || recent[0].Details().Moves != 1 ||
		recent[0].Details().Picture().Board.Table.Columns() != 3 || recent[1].Details().Moves != 2 {
		t.Fatalf("the list is %v", recent)
	}
	picture := recent[1].Details().Picture()
	if slices.Equal(picture.Board.TileAt(model.Position{}).Art, picture.Board.TileAt(model.Position{Row: 5}).Art) {
		t.Error("the picture does not show the digs")
	}
}

// BenchmarkAmongLargeAutosaves lists twenty autosaves of 8 MB that have no summaries, and opens
// a small save among them.
func BenchmarkAmongLargeAutosaves(b *testing.B) {
	home := b.TempDir()
	for id := range 20 {
		plantAutosave(b, home, 100+id, model.Won,
			releasedSave(100+id, "dig 1 1")+strings.Repeat("undo @0.000s\nredo @0.000s\n", 8<<20/26))
	}
	small := filepath.Join(home, "small.doubloon")
	s := launch(b, home, treasure.Rules())
	s.enterLines("dig 1 1", "save "+small, "dig 1 2")
	b.Run("Recent Games", func(b *testing.B) {
		for b.Loop() {
			s.Recent()
		}
	})
	b.Run("small save", func(b *testing.B) {
		for b.Loop() {
			s.enterLines("load " + small)
		}
	})
}

func TestWatchingABestSolutionLeavesTheAttemptInPlace(t *testing.T) {
	home := t.TempDir()
	s := launch(t, home)
	levels := filepath.Join(home, "levels.xsb")
	s.must(os.WriteFile(levels, []byte("#######\n#@ $ .#\n#     #\n#######\n\n#####\n#@$.#\n#####\n"), 0o600))
	s.enterLines("load "+levels, "right", "right", "right", "new", "down")
	kept := len(s.Recent())
	s.enterLines("best", "best pushes", "undo")
	s.expectMoves("after an undo", 1)
	s.enterLines("best", "next", "previous")
	if s.expectMoves("after a visit to the next level", 1); len(s.Recent()) != kept {
		t.Errorf("%d games are kept, and %d were before", len(s.Recent()), kept)
	}

	s.enterLines("best", "redo 2", "undo")
	s.close()
	if history := launch(t, home).screen.History; history.Len() != 3 || history.Cursor != 1 {
		t.Errorf("a solution that was played on comes back at move %d of %d", history.Cursor, history.Len())
	}
}
