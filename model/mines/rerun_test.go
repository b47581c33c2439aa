package mines

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"doubloon/internal/dev/fakereplay"
	"doubloon/model"
	"doubloon/model/session"
)

func inEveryFormat(game fakereplay.Game) map[string][]byte {
	files := map[string][]byte{"a.avf": game.AVF(), "1.rmv": game.RMV(1), "2.rmv": game.RMV(2)}
	for version := range 5 {
		files[fmt.Sprint(version, ".evf")] = game.EVF(version)
	}
	return files
}

func clicksIn(recording *model.Recording) string {
	return fmt.Sprint(figureIn(recording, leftCounter).Number,
		figureIn(recording, rightCounter).Number, figureIn(recording, doubleCounter).Number)
}

func TestEveryVersionOfEveryFormatGivesTheSameGame(t *testing.T) {
	sample := fakereplay.Sample()
	for name, file := range inEveryFormat(sample) {
		t.Run(name, func(t *testing.T) {
			recording, err := parseReplay(name, file)
			must(t, err)
			want(t, "moves", fmt.Sprint(recording.Moves, recording.Times, recording.Idle),
				"[reveal 2 3 reveal 2 4 flag 1 4 chord 2 3 reveal 1 5] [0s 1s 1.4s 3s 6s] [{reveal 2 4 2s 3}]")
			want(t, "layout", recording.Setup.Layout, "...*.\n..+..\n.....\n*....")
			want(t, "ending", fmt.Sprint(recording.State, " ", recording.Length()), "won 6s")
			want(t, "clicks", clicksIn(recording), "4 1 1")
			want(t, "openings", figureIn(recording, openingsCounter).Number, 1)
			want(t, "player and date", recording.Player == "Sample" && recording.When.Equal(sample.When), true)
			pointer := recording.Trail.Recent(2950*time.Millisecond, 0)[0]
			want(t, "pointer", pointer,
				model.Pointer{Time: 2900 * time.Millisecond, X: 2.5, Y: 1.5, Press: model.PressAround})
		})
	}
}

func TestClicksCountAsInTheRankings(t *testing.T) {
	const ld, lu, rd, ru = fakereplay.LeftDown, fakereplay.LeftUp, fakereplay.RightDown, fakereplay.RightUp
	for _, c := range []struct {
		name, clicks string
		flags        int
		events       [][3]int // an action, a row and a column, after a first reveal at row 2, column 3
	}{
		{"right and then left on a number", "1 0 1", 0, [][3]int{{rd, 2, 3}, {ld, 2, 3}, {lu, 2, 3}, {ru, 2, 3}}},
		{"left and then right", "1 0 1", 0, [][3]int{{ld, 2, 3}, {rd, 2, 3}, {ru, 2, 3}, {lu, 2, 4}}},
		{"a flag and a chord in one", "1 1 1", 1, [][3]int{{rd, 4, 1}, {ld, 2, 3}, {lu, 2, 3}, {ru, 2, 3}}},
		{"a right click that slides off a number", "1 1 0", 0, [][3]int{{rd, 2, 3}, {ru, 1, 4}}},
		{"a repeated press", "1 1 0", 1, [][3]int{{rd, 4, 1}, {rd, 4, 1}, {ru, 4, 1}}},
		{
			"beside the board", "2 1 0", 0, [][3]int{
				{ld, 9, 1}, {lu, 9, 1}, {rd, 9, 1}, {ru, 9, 1}, {ld, 9, 1}, {rd, 9, 1}, {lu, 9, 1},
			},
		},
	} {
		game := fakereplay.Sample()
		game.Won, game.Events = false, game.Events[:2]
		for i, e := range c.events {
			game.Events = append(game.Events,
				fakereplay.Event{Milliseconds: 100 + 10*i, Action: e[0], Row: e[1], Column: e[2]})
		}
		recording, err := parseReplay("a.evf", game.EVF(3))
		must(t, err)
		want(t, c.name, fmt.Sprint(clicksIn(recording), figureIn(recording, flagsCounter).Number),
			fmt.Sprint(c.clicks, c.flags))
	}
}

func TestTheClockStartsAtTheFirstRevealAndUndoneEarlyFlagsDoNotCount(t *testing.T) {
	game := fakereplay.Sample()
	game.Won, game.Events = false, nil
	game = game.Click(100, fakereplay.RightDown, 1, 1).Click(300, fakereplay.RightDown, 1, 1).Click(500,
		fakereplay.RightDown, 4, 1).
		Click(2000, fakereplay.LeftDown, 2, 3).Click(2500, fakereplay.LeftDown, 1, 4)
	recording, err := parseReplay("a.evf", game.EVF(4))
	must(t, err)
	want(t, "the game", fmt.Sprint(recording.State, " ", recording.Length(), " ", clicksIn(recording)),
		"lost 500ms 2 1 0")
}

func TestADamagedReplayIsRefusedWithItsCause(t *testing.T) {
	for name, file := range inEveryFormat(fakereplay.Sample()) {
		for length := 1; length < len(strings.TrimSuffix(string(file), " Arbiter 0.52.3.")); length++ {
			_, err := parseReplay(name, file[:length])
			wantError(t, err, "cut short")
		}
	}
	changed := func(change func(*fakereplay.Game)) fakereplay.Game {
		game := fakereplay.Sample()
		change(&game)
		return game
	}
	for _, c := range []struct {
		name, cause string
		file        []byte
	}{
		{"a.rmv", "the file is empty", nil},
		{"a.mvf", ".mvf", []byte("any")},
		{"a.rmv", "no replay of Viennasweeper", fakereplay.Sample().AVF()},
		{"a.rmv", "unknown version 3", fakereplay.Sample().RMV(3)},
		{"a.evf", "unknown version 5", fakereplay.Sample().EVF(5)},
		{"a.avf", "3BV of 7", changed(func(g *fakereplay.Game) { g.ThreeBV = 7 }).AVF()},
		{"a.rmv", "claims a win", changed(func(g *fakereplay.Game) { g.Events = g.Events[:4] }).RMV(2)},
		{"a.evf", "no event of kind 13", changed(func(g *fakereplay.Game) { g.Events[3].Action = 13 }).EVF(4)},
		{"a.evf", "holds no game", changed(func(g *fakereplay.Game) { g.Events = nil }).EVF(3)},
	} {
		_, err := parseReplay(c.name, c.file)
		wantError(t, err, c.cause)
	}
}

func TestANameStaysOneLineOfText(t *testing.T) {
	game := fakereplay.Sample()
	game.Player = "<b>{0}</b>\x1b[2J\n\u202e=1"
	recording, err := parseReplay("a.rmv", game.RMV(2))
	must(t, err)
	want(t, "title", recording.Describe().String(), "A replay by <b>{0}</b> [2J =1, from Viennasweeper, 2024-03-09")
}

func TestANameIsReadInItsCodePage(t *testing.T) {
	for page, names := range map[encoding.Encoding][]string{
		encoding.Nop:          {"张伟", "Zoë"},
		simplifiedchinese.GBK: {"张伟", "李秀英", "刘婷", "龙", "陈静 G123", "扫雷Fan", "王鑫(湖北)"},
		charmap.Windows1251:   {"Иван Петров", "Лев", "Пётр И."},
		charmap.Windows1252:   {"Zoë", "Conceição", "Jääskeläinen", "Þórður Höfðaströnd", "René ©"},
	} {
		for _, name := range names {
			game := fakereplay.Sample()
			game.Player, _ = page.NewEncoder().String(name)
			for file, contents := range inEveryFormat(game) {
				recording, err := parseReplay(file, contents)
				must(t, err)
				want(t, "the name in "+file, recording.Player, name)
			}
		}
	}
}

// fuzzReplay checks that whatever is read can also be watched.
func fuzzReplay(f *testing.F, extension string) {
	files := inEveryFormat(fakereplay.Sample())
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if strings.HasSuffix(name, extension) {
			f.Add(files[name])
		}
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if recording, err := parseReplay(extension, file); err == nil {
			watched, err := session.Watch(Rules(), recording, time.Now)
			must(t, err)
			want(t, "state", watched.State(), recording.State)
		}
	})
}

func FuzzAVF(f *testing.F) { fuzzReplay(f, ".avf") }
func FuzzRMV(f *testing.F) { fuzzReplay(f, ".rmv") }
func FuzzEVF(f *testing.F) { fuzzReplay(f, ".evf") }
