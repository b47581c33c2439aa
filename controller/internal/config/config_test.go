package config

import (
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/blox"
	"doubloon/model/mines"
	"doubloon/model/treasure"
	"doubloon/view"
)

func defaults() Config {
	c := New([]model.Rules{treasure.Rules(), mines.Rules(), blox.Rules()})
	c.Preferences = view.Preferences{
		Theme: view.SystemTheme, Look: view.DoubloonLook, LongPress: view.LongPressOnTouch, TextScale: 100,
	}
	return c
}

// outcome is the hunt that the files give, with every warning, or else the error.
func outcome(files ...string) string {
	c, told := defaults(), ""
	for _, file := range files {
		layered, warnings, err := c.With("c", []byte(file))
		if err != nil {
			return err.Error()
		}
		for _, warning := range warnings {
			told += "; " + warning.Error()
		}
		c = layered
	}
	s := c.Settings["treasure"]
	return fmt.Sprintf("%dx%d %d/%d clues=%d%s", s["rows"], s["columns"], s["treasures"], s["tries"], s["clues"], told)
}

func TestGoldenConfig(t *testing.T) {
	file, err := os.ReadFile("testdata/config.toml")
	if err != nil {
		t.Fatal(err)
	}
	c, warnings, err := defaults().With("c", file)
	// Only the keys that the file has are compared, so that a new option or preference changes nothing here.
	want := defaults().Preferences
	want.Name, want.Theme, want.Look = "Zoë", "dark", "classic"
	want.Animations, want.ChordOnClick, want.SwapButtons = true, true, true
	want.Keys.Primary, want.Keys.Secondary, want.Keys.Middle = "z", "x", "c"
	want.Keys.Up, want.Keys.Down, want.Keys.Left, want.Keys.Right = "k", "j", "h", "l"
	for game, board := range map[model.GameID]model.Settings{
		"blox":     {"difficulty": 2, "rules": 1},
		"mines":    {"columns": 12, "debug": 0, "mines": 15, "no_guess": 1, "question_marks": 1, "rows": 9, "rules": 0},
		"treasure": {"clues": 1, "columns": 8, "rows": 8, "treasures": 12, "tries": 40},
	} {
		if !maps.Equal(c.Settings[game], defaults().Settings[game].With(board)) {
			t.Errorf("%s has %v", game, c.Settings[game])
		}
	}
	if c.Preferences != want || warnings != nil || err != nil {
		t.Errorf("got %+v, %v, %v", c.Preferences, warnings, err)
	}
}

func TestLayers(t *testing.T) {
	for want, files := range map[string][]string{
		"10x10 20/50 clues=0":  {""},
		"5x10 10/25 clues=0":   {"[treasure]\ntreasures = 3\ntries = 4", "[treasure]\nrows = 5"},
		"10x10 3/8 clues=0":    {"[treasure]\ntreasures = 3"},
		"10x10 90/100 clues=0": {"[treasure]\ntreasures = 90"},
		"2x2 1/9 clues=0":      {"[treasure]\nrows = 2\ncolumns = 2\ntries = 9"},
		"8x8 12/40 clues=1":    {"[treasure]\ntries = 40\npreset = 'easy'"},
		"14x14 40/82 clues=1":  {"[treasure]\ntries = 90", "[treasure]\npreset = 'Hard'"},
		"8x8 12/34 clues=0":    {"[treasure]\npreset = 'easy'", "[treasure]\nclues = false"},
	} {
		if got := outcome(files...); got != want {
			t.Errorf("%q gives %s, want %s", files, got, want)
		}
	}
}

func TestALayerLeavesItsBaseAlone(t *testing.T) {
	base := defaults()
	_, _, err := base.With("c", []byte("[treasure]\nrows = 5"))
	if err != nil || base.Settings["treasure"]["rows"] != 10 {
		t.Errorf("the base has %v, %v", base.Settings, err)
	}
}

func TestAConfigAsPeopleSaveIt(t *testing.T) {
	const clean = "[treasure]\nrows = 5\nclues = true\n"
	for _, file := range []string{
		"\uFEFF" + strings.ReplaceAll(clean, "\n", " \r\n\r\n"),
		"\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"# caf\xe9\n" + clean,
		strings.ToUpper(clean),
		"[Treasure]\nRows = \"5\"\n  Clues=True # on",
		"[treasure]\nrows = 5.0\nclues = 'yes'",
		"treasure.rows = 5\ntreasure.clues = 1",
		"treasure = {rows = 5, clues = true}",
		clean + "#" + strings.Repeat("x", Largest-len(clean)-1),
	} {
		if got := outcome(file); got != "5x10 10/25 clues=1" {
			t.Errorf("%.60q gives %s", file, got)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	const usual = "10x10 20/50 clues=0; "
	for file, want := range map[string]string{
		"[treasure]\n\nrows = 1":              `c: line 3: rows must be a whole number from 2 to 1000, not "1"`,
		"[treasure]\r\nrows = 'ten'\r\n":      `c: line 2: rows must be a whole number from 2 to 1000, not "ten"`,
		"[treasure]\nrows = {a = 1, b = 2}":   `c: line 2: rows must be a whole number from 2 to 1000, not "map[a:1 b:2]"`,
		"[treasure]\ntries = 5\nclues = true": "c: line 2: tries must be from 20 (one for each treasure) to 1000000, not 5",
		"[treasure]\ntreasures = 100":         "c: line 2: treasures must be from 1 to 99 on a board of 10×10, not 100",
		"[treasure]\nrows = 5\nRows = 6":      "c: line 3: rows is set twice",
		"[treasure]\npreset = 'epic'": `c: line 2: preset must be one of classic, easy, medium, hard, logic-easy, logic-medium, logic-hard, logic-expert, ` +
			mixturePresets + `, not "epic"`,
		"[preferences]\ntheme = 'blue'":    `c: line 2: theme must be one of system, light, dark, not "blue"`,
		"[treasure]\nrows =\ntries = 50":   `c: line 2: this is not valid TOML, at "treasure.rows": expected value but found '\n' instead`,
		"\na = " + strings.Repeat("[", 33): "c: line 2: nested more than 32 deep",
		strings.Repeat("#", Largest+1):     "c: a config may hold at most 256 KiB",
		"[treasure]\ncolums = 5":           usual + `c: line 2: the unknown key "colums" is ignored; did you mean "columns"?`,
		"[treasure.clue]\na = 1\nb = 2":    usual + `c: line 1: the unknown key "clue" is ignored; did you mean "clues"?`,
		"[tresure]\nrows = 5\ntries = 9":   usual + `c: line 1: the unknown table "tresure" is ignored; did you mean [treasure]?`,
		"\x10":                             `c: line 1: this is not valid TOML: TOML files cannot contain control characters: '0x10'`,
		"\n\n\x10":                         `c: line 3: this is not valid TOML: TOML files cannot contain control characters: '0x10'`,
		"tries = 5":                        usual + `c: line 1: "tries" stands outside any table and is ignored; did you mean "tries" under [treasure]?`,
	} {
		if got := outcome(file); got != want {
			t.Errorf("%.60q\n got %s\nwant %s", file, got, want)
		}
	}
}

func FuzzConfig(f *testing.F) {
	for _, seed := range []string{
		"[treasure]\nrows = 5\nclues = TRUE", "[[mines]]\nrules = 'marking'", "mines.rows.a = 1\nblox = 3",
		"[preferences]\r\nname = 'caf\xe9' # me\r\n", "preferences = {name = \"\"\"\na\"\"\"}", "\xff\xfe#\x00",
	} {
		f.Add([]byte(seed), `a "b" \ #`)
	}
	f.Fuzz(func(t *testing.T, file []byte, name string) {
		before, _, err := defaults().With("c", file)
		if err != nil {
			return
		}
		want := before
		want.Preferences.Name = oneLine(name)
		if edited, err := defaults().WithPreferences(file, before.Preferences, want.Preferences); err == nil {
			if got, _, err := defaults().With("c", edited); err != nil ||
				fmt.Sprint(got.Settings, got.Preferences) != fmt.Sprint(want.Settings, want.Preferences) {
				t.Fatalf("%q becomes %q: %v", file, edited, err)
			}
		}
	})
}

const mixturePresets = "honeycomb-easy, honeycomb-medium, honeycomb-hard, honeycomb-expert, " +
	"groves-easy, groves-medium, groves-hard, groves-expert, lookouts-easy, lookouts-medium, lookouts-hard, lookouts-expert, " +
	"smugglers-easy, smugglers-medium, smugglers-hard, smugglers-expert"
