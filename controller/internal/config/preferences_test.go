package config

import "testing"

func TestAPreferenceChangesOnlyItsOwnValue(t *testing.T) {
	const refused = ""
	from := defaults().Preferences
	to := from
	to.Name = "Zoë\n\"#1\""
	const value = `"Zoë \"#1\""`
	for file, want := range map[string]string{
		"":                              "[preferences]\nname = " + value + "\n",
		"# mine\n[treasure]\nrows = 5":  "# mine\n[treasure]\nrows = 5\n\n[preferences]\nname = " + value + "\n",
		"[preferences] # me\nodd = 1\n": "[preferences] # me\nname = " + value + "\nodd = 1\n",
		"[Preferences]\n  NAME  = 'a # b'  # me\nanimations = FALSE\n": "[Preferences]\n  NAME  = " +
			value + "  # me\nanimations = FALSE\n",
		"\uFEFF[preferences]\r\nname = \"\"\r\n": "\uFEFF[preferences]\r\nname = " +
			value + "\r\n",
		"# caf\xe9\n[preferences]\nname = ''\n": "# caf\xe9\n[preferences]\nname = \"Zo\xeb \\\"#1\\\"\"\n",
		"preferences.name = ''\n":               "preferences.name = " + value + "\n",
		"preferences = {name = 'a'}":            refused,
		"[treasure]\nrows = 1\n":                refused,
		"# café\n# caf\xe9\n":                   refused,
		"# \x81\n":                              refused,
		"[preferences":                          refused,
	} {
		got, err := defaults().WithPreferences([]byte(file), from, to)
		if string(got) != want || (err != nil) != (want == refused) {
			t.Errorf("%q becomes %q, %v; want %q", file, got, err, want)
		}
	}
}

func TestANameIsOneLine(t *testing.T) {
	c, _, err := defaults().With("c", []byte("[preferences]\nname = \"a\\n  2. b\\u001b\""))
	if err != nil || c.Preferences.Name != "a   2. b" {
		t.Errorf("the name is %q, %v", c.Preferences.Name, err)
	}
}

func TestSizesOutsideTheirLimitsAreRefused(t *testing.T) {
	for line, taken := range map[string]bool{
		"cell_size = 0": true, "cell_size = 12": true, "cell_size = 11": false, "cell_size = 129": false,
		"text_scale = 250": true, "text_scale = 0": false, "long_press = 'Always'": true, "long_press = 'often'": false,
	} {
		if _, _, err := defaults().With("c", []byte("[preferences]\n"+line)); (err == nil) != taken {
			t.Errorf("%s gives %v", line, err)
		}
	}
}
