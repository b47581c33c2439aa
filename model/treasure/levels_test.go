package treasure

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"doubloon/model"
)

func read(t *testing.T, text string) []model.Level {
	t.Helper()
	collection, err := readHunts(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return collection.Levels
}

func TestHuntFilesAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		"Island: Cay\n~2*\n~*~\n", "~o*\n~*~", "My hunts\n\n; a comment\n  ISLAND : Cay\n\n  ~ O *\t\n  ~ * ~\n\n\n",
		"title: Mine\nauthor: me\nchapter: One\nisland: Cay\n~2*\n~*~\ntries: 4\n",
		"Island: Cay\nTip\u00a0after\u00a01: Good\n~\u00a02\u00a0*\n~*~\n",
	} {
		levels := read(t, text)
		if len(levels) != 1 || levels[0].Fault != nil || levels[0].Setup.Layout != "~o*\n~*~" ||
			prepared(t, levels[0]).Settings[triesKey] != 4 || coarseGrade(t, levels[0]) != "easy" {
			t.Errorf("%q gives %+v", text, levels)
		}
	}
}

func TestABadIslandNamesItsLineAndSparesTheOthers(t *testing.T) {
	for text, want := range map[string]string{
		"~3*\n~*~":           "line 2: the 3 in column 2 should be a 2",
		"~o*\n~*":            "line 3: the row should have 3 cells, but has 2",
		"~o*\n~é~..":         `line 3: "é" does not belong`,
		"~o.\n~..":           "line 2: a map needs at least one treasure",
		"~o*":                "line 2: a map needs at least two rows",
		"":                   "line 1: the island has no map",
		"Tries: 1\n~o*\n~*~": "line 2: Tries must be a whole number from 2",
		"Trys: 5\n~o*\n~*~":  `line 2: "Trys: 5" is neither`,
	} {
		levels := read(t, "Island: Bad\n"+text+"\nIsland: Good\n*.\n..\n")
		if len(levels) != 2 || levels[0].Fault == nil || !strings.HasPrefix(levels[0].Fault.Error(), want) ||
			levels[1].Fault != nil || coarseGrade(t, levels[1]) != "guess" {
			t.Errorf("%q gives %+v, want %s", text, levels, want)
		}
	}
	for _, text := range []string{"", "Title: Nothing\n", strings.Repeat("*.\n..\n\n", 1001)} {
		if _, err := readHunts(strings.NewReader(text)); err == nil {
			t.Errorf("%.20q was read", text)
		}
	}
}

func TestTipsFollowTheTreasuresFound(t *testing.T) {
	level := read(t, "Tip after 1: Miss {0}\nTip: first\n~2*\n~*~")[0]
	h := started(t, prepared(t, level))
	before := level.Tip(h.Frame())
	h.dig(model.Position{Column: 2})
	if after := level.Tip(h.Frame()); before.String() != "first" || after.String() != "Miss {0}" {
		t.Errorf("got %q and then %q", before, after)
	}
}

func TestAnExportedHuntOpensAsItWas(t *testing.T) {
	h := dealtHunt(t, model.Settings{logicKey: logicMedium}, 1)
	var text strings.Builder
	if err := writeHunt(&text, h); err != nil {
		t.Fatal(err)
	}
	again := started(t, prepared(t, read(t, text.String())[0]))
	if summarise(again.Frame()) != summarise(h.Frame()) || presetName(again.settings) != "logic-medium" {
		t.Errorf("this opens as %v:\n%s", again.settings, &text)
	}
}

func TestTheGoldenHuntFileOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/golden.hunt")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, level := range read(t, string(text)) {
		got = append(got, fmt.Sprintf("%s in %s: %q, %d tries, %v",
			level.Title, level.Chapter, level.Setup.Layout, prepared(t, level).Settings[triesKey], level.Fault))
	}
	const want = `Cove in South: "~**.~\n~o*..\n~~~..", 4 tries, <nil>; Spit in South: "o*~\n~~*", 4 tries, <nil>`
	if strings.Join(got, "; ") != want {
		t.Errorf("the file holds %s", strings.Join(got, "; "))
	}
}

func TestTheGoldenFileOfEveryKindOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/golden-kinds.hunt")
	if err != nil {
		t.Fatal(err)
	}
	levels := read(t, string(text))
	h := started(t, prepared(t, levels[0]))
	var clues []string
	for _, clue := range h.island.Clues() {
		clues = append(clues, clue.Text())
	}
	got := strings.Join(clues, " ")
	if got != "2 (4) (3) -3- 5± 1 1 2 2 -2- 2 2" || !h.island.Survey || levels[0].Author != "Nobody" {
		t.Errorf("the clues are %s, in %+v", got, levels[0])
	}
	if luck := prepared(t, levels[1]).Settings; luck.On(cluesKey) || luck[triesKey] != 3 {
		t.Errorf("the hunt of luck has the settings %v", luck)
	}
}

// FuzzReadHunts checks that every island without a fault can be played.
func FuzzReadHunts(f *testing.F) {
	f.Add("Title: T\nChapter: C\nIsland: I\nTries: 4\nTip after 1: x\n~2*\n~*~\n\no*\n..")
	f.Add("Shape: hex\nRules: survey\n~**.\n$o.*\nClues:\n~.w?\nwp+.\nGround:\n~pp.\n..pr\nLine: 0 3 down pattern")
	f.Fuzz(func(t *testing.T, text string) {
		collection, _ := readHunts(strings.NewReader(text))
		for _, level := range collection.Levels {
			if level.Fault != nil {
				continue
			}
			started(t, prepared(t, level)).Frame()
		}
	})
}
