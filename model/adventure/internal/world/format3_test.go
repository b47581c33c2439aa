package world

import (
	"slices"
	"strings"
	"testing"
)

// third is the sound world in format 3, with a lamp that can be switched, and more lines at its end.
func third(more string) string {
	return edited("format = 1", "format = 3", "[puzzles.win]",
		"[items.lamp]\nin = 'hall'\nstates = ['off', 'on']\n[puzzles.win]") + more
}

func TestConditions(t *testing.T) {
	for condition, want := range map[string]bool{
		"at hall":                                  true,
		"NOT at hall":                              false,
		"at hall and has key":                      false,
		"has key or at hall":                       true,
		"at hall or has key and win":               true,
		"(at hall or has key) and win":             false,
		"not (has key or win) and lamp is off":     true,
		"not not lamp is not on":                   true,
		"lamp is here and key is in attic":         true,
		"key is here or key is gone or seen attic": false,
	} {
		w, err := Read(third("[puzzles.test]\nturns = 0\ntext.'" + condition + "' = 'yes'"))
		if err != nil {
			t.Errorf("%s: %v", condition, err)
		} else if got := !w.Puzzles[1].Text.IsEmpty(NewPlaythrough(w)); got != want {
			t.Errorf("%s is %v", condition, got)
		}
	}
}

func TestMistakesSayWhatIsAllowed(t *testing.T) {
	second := func(pairs ...string) string { return edited(append(pairs, "format = 1", "format = 2")...) }
	for text, want := range map[string]string{
		second(`in = "attic"`,
			"in = 'attic'\nwearable = true"): `unknown key "wearable"; allowed here: name, words, in,`,
		second(`in = "attic"`, "in = 'attic'\nglows = true"):       `topics; "format = 3" also allows states`,
		second(`in = "attic"`, "in = 'attic'\nstates = ['a','b']"): `the key "states" needs "format = 3"`,
		second(`text = "W"`,
			`text."has key and read key" = "W"`): `one of these is allowed: PUZZLE, at PLACE,`,
		second(`text = "W"`,
			"text = 'W'\nafter = 'has key'"): `a condition such as "has key" needs "format = 3"`,
		second("exits.north",
			"exits.fore"): `unknown direction "fore"; allowed here: north, south,`,
		third("after = 'wearing key'"):                                     `"wearing key" is not a condition; these are allowed`,
		third("after = 'has key and'"):                                     "is not a condition",
		third("after = '(has key'"):                                        "is not a condition",
		third("after = '" + strings.Repeat("(", 1<<16) + "'"):              "at most 200 words",
		third("after = 'lamp is lit'"):                                     `"lamp" has no state "lit"; these may follow "is": off, on, here,`,
		third("after = 'has rope'"):                                        `there is no item "rope"; allowed here: key, lamp`,
		third("after = 'key is in lamp'"):                                  `"lamp" is neither a container nor a surface`,
		third("after = 'not seen hall'"):                                   `puzzle "win" can never be solved`,
		third("makes = 'at hall or at attic'"):                             `a puzzle can make only these`,
		third("makes = 'read key'"):                                        `a puzzle can make only these`,
		third("turns = 2"):                                                 `so it happens by itself`,
		third("[puzzles.idle]\ntext = 'I'"):                                `needs "use", "on", "say", "verbs" or "turns"`,
		third("[items.hat]\nin = 'hall'\nstates = ['worn']"):               `"states" must list from 2 to 100 names`,
		third("[items.hat]\nin = 'hall'\nstates = ['worn','a']"):           `must be in "carrying"`,
		third("[fixtures.a]\nin = 'hall'\nstates = ['a','worn']"):          `only an item can be worn`,
		third("makes = 'a is here'\n[fixtures.a]\nin = ['hall', 'attic']"): `so it cannot move`,
		"defeat = 'win'\n" + third(""):                                     `cannot both win and lose`,
	} {
		if _, err := Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got  %.300v\nwant %s", err, want)
		}
	}
}

func TestAPlaceThatOnlyAPuzzleLeadsToIsOnTheMap(t *testing.T) {
	w, err := Read(third("[places.cell]\ntext = 'C'\n[puzzles.arrest]\nturns = 9\nmakes = 'at cell'"))
	if err != nil {
		t.Fatal(err)
	}
	if cell := w.Places[2].At; cell == w.Places[0].At || cell == w.Places[1].At {
		t.Errorf("the cell lies on another place, at %v", cell)
	}
}

func TestUnexaminableNouns(t *testing.T) {
	w, err := Read(edited(`text = "H"`, `text = """A tall clock stands by the butler's chair, under a row of antlers.
Cobwebs hang in the corners. The attic is north, and the rug has faded."""
scenery."clock, rugs" = "Old."`))
	if err != nil {
		t.Fatal(err)
	}
	if got := w.Unexaminable(0); !slices.Equal(got, []string{"chair", "antlers", "cobwebs"}) {
		t.Errorf("got %q", got)
	}
}

func FuzzCondition(f *testing.F) {
	for _, seed := range []string{
		"not (has key or at hall) and lamp is not on", "key is in", "is is is", ") and (", "lamp is in key",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, condition string) {
		quoted := " = '''" + condition + "'''\n"
		for _, text := range []string{
			third("after" + quoted), third("makes" + quoted),
			third("[items.a]\nin = 'hall'\nafter" + quoted + "light" + quoted),
		} {
			if w, err := Read(text); err == nil {
				p := NewPlaythrough(w)
				p.InSight()
				if p.Solve(0); !p.Won() {
					t.Error("the goal did not win")
				}
			}
		}
	})
}
