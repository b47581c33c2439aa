package world

import (
	"fmt"
	"strings"
	"testing"

	"doubloon/model"
)

const sound = `format = 1
title = "T"
start = "hall"
goal = "win"
[places.hall]
text = "H"
exits.north = "attic"
[places.attic]
text = "A"
[items.key]
in = "attic"
[puzzles.win]
use = "key"
text = "W"
`

func edited(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sound) }

func TestMistakes(t *testing.T) {
	for want, text := range map[string]string{
		"line 7: there is no place \"atic\"; did you mean \"attic\"?\nline 8: place \"attic\" cannot be reached": edited(`north = "attic"`, `north = "atic"`),
		`line 13: there is no item "lantern"; allowed here: key`: edited(`use = "key"`,
			`use = "lantern"`),
		"line 8: \"places.attic\" has no \"text\"\nline 9: unknown key \"txet\"; the nearest is \"text\"":         edited(`text = "A"`, `txet = "A"`),
		"line 7: unknown direction \"nrth\"; the nearest is \"north\"\nline 8: place \"attic\" cannot be reached": edited("north", "nrth"),
		`line 8: place "attic" cannot be reached`: edited(`north = "attic"`,
			`north = { to = "attic", with = "key" }`),
		`line 12: puzzle "win" can never be solved`: edited(`use = "key"`,
			"use = 'key'\nafter = 'win'"),
		`line 7: unknown key "description"; the nearest is "text"`: edited(`text = "H"`,
			"text = 'H'\ndescription = 'D'"),
		`line 7: the key "dark" needs "format = 2"`: edited(`text = "H"`,
			"text = 'H'\ndark = true"),
		`line 13: puzzle "win" can never be solved`: edited("format = 1",
			"format = 2", `text = "A"`, "text = 'A'\ndark = true"),
		`line 11: "key" is neither a container nor a surface`: edited("format = 1",
			"format = 2", "[items.key]", "[items.ring]\ninside = 'key'\n[items.key]"),
		`line 2: "title" must be text in quotation marks`: edited(`"T"`,
			"3"),
		`line 3: "title" is given twice`: edited("start =",
			"TITLE = 'U'\nstart ="),
		`the world has no "goal"`: edited(`goal = "win"`,
			""),
		`line 1: this world is in format 4, which needs a newer Doubloon`: edited("format = 1",
			"format = 4\nweather = 3"),
		`line 2: "carry_limit" must be a whole number from 1 to 1000`: edited("format = 1",
			"format = 1\ncarry_limit = 0"),
		`line 9: the name "Hall" is used twice`: edited(`text = "A"`,
			"name = 'Hall'\ntext = 'A'"),
		`line 11: the name of "key" has no word to type`: edited(`in = "attic"`,
			"name = '!'\nin = 'attic'"),
		`line 12: puzzle "win" needs "use", "on" or "say"`: edited(`use = "key"`,
			""),
		`line 14: there is no puzzle "lose"; allowed here: win`: edited(`text = "W"`,
			`text.lose = "W"`),
		`line 7: "scenery" must be a table`: edited("exits.",
			"scenery = 1\nexits."),
		`line 14: "spends" must be true or false`: edited(`text = "W"`,
			"spends = 'y'\ntext = 'W'"),
		`line 15: nested more than 32 deep`: sound +
			"a = " + strings.Repeat("[", 99),
		`a world may have at most 200000 keys`: strings.Repeat("a=1\n",
			mostKeys+1),
		`a world may be at most 16 MiB`: strings.Repeat("#",
			LargestFile+1),
		`line 7: this exit has no way back, as south of "attic" lies another place; write one there, or set one_way`: edited(`text = "A"`,
			"text = 'A'\nexits.s = 'attic'"),
	} {
		if _, err := Read(text); err == nil || err.Error() != want {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
	_, err := Read("format = 1\ntitle = \n")
	if err == nil || !strings.HasPrefix(err.Error(), "line 2: this is not valid TOML") {
		t.Errorf("got %v", err)
	}
}

func TestManyMistakesAreCounted(t *testing.T) {
	text := sound
	for i := range mostMistakes + 3 {
		text += fmt.Sprintf("k%d = 1\n", i)
	}
	if _, err := Read(text); err == nil || !strings.HasSuffix(err.Error(), "\nand 3 more mistakes") {
		t.Errorf("got %v", err)
	}
}

func TestReadsWhatPeopleWrite(t *testing.T) {
	w, err := Read(edited("[places.hall]", "Carry_Limit = \"3\"\n[PLACES.Hall]", "[places.attic]",
		"[PLACES.attic]\npoints = 2.0", "exits.north", "Exits.N", `"H"`, `"one\n two\n \nthree\u001b[2J"`))
	if err != nil {
		t.Fatal(err)
	}
	text := model.Join("/", w.Places[0].Text.In(NewPlaythrough(w))...).String()
	got := fmt.Sprintln(w.CarryLimit, w.MaxScore, w.Places[0].Name.Shown, w.Places[1].Exits[0].Direction, text)
	if got != "3 2 Hall south one two/three [2J\n" {
		t.Errorf("got %q", got)
	}
}

func TestForgiving(t *testing.T) {
	for text, want := range map[string]bool{
		sound:                   true,
		sound + "spends = true": true,
		sound + "spends = true\n[puzzles.more]\non = 'key'\ntext = 'M'":                false,
		edited(`"attic"`+"\n[places", "{ to = 'attic', one_way = true }\n[places"):     false,
		edited(`text = "A"`, "text = 'A'\nexits.s = { to = 'hall', without = 'key' }"): false,
	} {
		if w, err := Read(text); err != nil || w.Forgiving() != want {
			t.Errorf("want %v (%v) of\n%s", want, err, text)
		}
	}
}

func TestPlacesNeverOverlap(t *testing.T) {
	w, err := Read(edited("exits.north", "exits.up = 'loft'\nexits.in = 'box'\nexits.north") +
		"[places.loft]\ntext = 'L'\n[places.box]\ntext = 'B'")
	if err != nil {
		t.Fatal(err)
	}
	cells := map[model.Position]bool{}
	for _, place := range w.Places {
		cells[place.At] = true
	}
	if len(cells) != 4 || w.Places[1].At != (model.Position{Row: -1}) {
		t.Errorf("the cells are %v, and the attic's is %v", cells, w.Places[1].At)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		third("after = 'not (has key or at hall)'\nmakes = 'at hall'\nturns = 2\nrepeats = true"),
		sound, "", "places = 1", "[[places]]\n[[items.a]]",
		edited(`"H"`, `{ first = "H", win = "I" }`, `"attic"`, `{ to = "attic", after = ["x", 1] }`),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if w, err := Read(text); err == nil {
			if state := w.Begin(); state.Won() {
				t.Errorf("won at the start, in %v", state.Here().Name.Shown)
			}
		}
	})
}

func TestWhatASaveMustLogIsShort(t *testing.T) {
	long := strings.Repeat("x", longestName+1)
	for _, addition := range []string{
		"[items." + long + "]\nin = 'hall'", "[puzzles.chant]\ntext = 'Om.'\nsay = '" + long + "'",
	} {
		if _, err := Read(sound + "\n" + addition); err == nil || !strings.Contains(err.Error(), "too long to type") {
			t.Errorf("%.20s gives %v", addition, err)
		}
		if _, err := Read(sound + "\n" + strings.Replace(addition, "xx", "x", 1)); err != nil {
			t.Errorf("a byte shorter, %.20s gives %v", addition, err)
		}
	}
}
