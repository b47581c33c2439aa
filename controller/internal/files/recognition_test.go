package files_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"doubloon/controller/internal/config"
	"doubloon/controller/internal/files"
	"doubloon/model"
	"doubloon/model/adventure"
	"doubloon/model/blox"
	"doubloon/model/treasure"
)

const oneRoom = `format = 1
title = "Nap"
intro = """
[treasure]
"""
start = "den"
goal = "nap"
[places.den]
text = "Warm."
[items.quilt]
in = "den"
[puzzles.nap]
use = "quilt"
text = "Zzz."
`

func TestWorldsAndConfigsAreToldApartByTheirText(t *testing.T) {
	games := []model.Rules{treasure.Rules(), blox.Rules(), adventure.Rules()}
	opener := files.Opener{Games: games, Defaults: config.New(games), Now: time.Now}
	for name, c := range map[string]struct {
		text          string
		kind          model.FileKind
		valid, pasted bool
	}{
		"world":                   {oneRoom, "world", true, true},
		"world in a code fence":   {"```toml\n" + oneRoom + "```\n", "world", true, true},
		"world from a web page":   {"carry_limit\u00a0=\u00a02\n" + oneRoom, "world", true, true},
		"world that is no TOML":   {oneRoom + "oops", "world", false, true},
		"world without tables":    {"title = \"Nap\"\n", "world", false, true},
		"world without keys":      {"[Places.den]\n", "world", false, true},
		"world, tables misspelt":  {"format = 1\ntitle = \"Nap\"\n[plaices.den]\n", "world", false, true},
		"neither":                 {"[package]\nname = 1\n[" + strings.Repeat("x", 400), "", false, true},
		"empty config":            {"", files.ConfigKind, true, false},
		"config of comments":      {"# [places.den]\n", files.ConfigKind, true, false},
		"config, table misspelt":  {"[tresure]\n", files.ConfigKind, true, true},
		"config without a table":  {"rows = 5\n", files.ConfigKind, true, true},
		"config with a stray key": {"title = \"Mine\"\n[treasure]\nrows = 9\n", files.ConfigKind, true, true},
		"config that is no TOML":  {"[treasure\nrows = 9\n", files.ConfigKind, false, true},
	} {
		t.Run(name, func(t *testing.T) {
			check := func(document files.Document, err error) {
				t.Helper()
				if document.Kind != c.kind || (err == nil) != c.valid {
					t.Errorf("it is read as %q, with the error %v", document.Kind, err)
				}
			}
			names := []string{"file.toml"}
			if c.kind == "" {
				names = nil // any other .toml is a config
			}
			if c.pasted {
				check(opener.Paste(c.text))
				names = append(names, "file", "file.txt")
			}
			for _, name := range names {
				path := filepath.Join(t.TempDir(), name)
				if err := os.WriteFile(path, []byte(c.text), 0o600); err != nil {
					t.Fatal(err)
				}
				check(opener.Open(path))
			}
		})
	}
}
