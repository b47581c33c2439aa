package model

import "testing"

var (
	rows  = Option{Key: "rows", Min: 2, Max: 1000}
	clues = Option{Key: "clues", Kind: SwitchOption}
	rules = Option{Key: "rules", Kind: ChoiceOption, Choices: []Choice{{Name: "classic"}, {Name: "marking"}}}
)

func TestOptionsReadValuesAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct {
		option     Option
		text, want string
	}{
		{rows, " 10.0 ", "10"},
		{rows, "1e3", "1000"},
		{rows, "1001", `rows must be a whole number from 2 to 1000, not "1001"`},
		{rows, "2.5", `rows must be a whole number from 2 to 1000, not "2.5"`},
		{rows, "NaN", `rows must be a whole number from 2 to 1000, not "NaN"`},
		{clues, "Yes", "true"},
		{clues, "OFF", "false"},
		{clues, "2", `clues must be true or false, not "2"`},
		{rules, "Marking", "marking"},
		{rules, "", `rules must be one of classic, marking, not ""`},
	} {
		value, err := c.option.Parse(c.text)
		got := c.option.Format(value)
		if err != nil {
			if got = err.Error(); AsProblem(err).Setting != c.option.Key {
				t.Errorf("%q blames no setting", got)
			}
		}
		if got != c.want {
			t.Errorf("%q gives %q, want %q", c.text, got, c.want)
		}
	}
}

func FuzzOption(f *testing.F) {
	for _, seed := range []string{"10", "-inf", "4294967306", "on", "classic"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, option := range []Option{rows, clues, rules} {
			if value, err := option.Parse(text); err == nil {
				if again, err := option.Parse(option.Format(value)); err != nil || again != value {
					t.Fatalf("%q is %d, but spelt out it is %d (%v)", text, value, again, err)
				}
			}
		}
	})
}
