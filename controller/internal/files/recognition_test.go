package files_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"doubloon/controller/internal/config"
	"doubloon/controller/internal/files"
	"doubloon/controller/internal/games"
	"doubloon/internal/dev/fakereplay"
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
				check(opener.Paste(t.Context(), c.text, nil))
				names = append(names, "file", "file.txt")
			}
			for _, name := range names {
				path := filepath.Join(t.TempDir(), name)
				if err := os.WriteFile(path, []byte(c.text), 0o600); err != nil {
					t.Fatal(err)
				}
				check(opener.Open(t.Context(), path, nil))
			}
		})
	}
}

// FuzzAnyFile covers what tells the formats apart. Whatever opens must also start.
func FuzzAnyFile(f *testing.F) {
	opener := files.Opener{Games: games.All(), Defaults: config.New(games.All()), Now: time.Now}
	extensions := []string{"", ".toml", ".txt", ".slc", ".mbf", ".mine", ".doubloon", "", ".hunt", ".hexcells", ".evf"}
	for kind, seed := range []string{
		"mines-910gnx919ecnet5wzs", oneRoom, "5#|#@$.#|5#",
		"<a><Level><L>5#|#@$.#|5#</L></Level></a>", "\x02\x02\x00\x01\x00\x00", "2x2x1\n1H\nHH",
		"doubloon save 1\nrules blox/1\nid 0123456789abcdef\n|#####|\n|#@$.#|\n|#####|\nmoves\nright @0s", "[mines]\nrows = 9",
		"Shape: hex\no*\n..\nLine: 0 2 down", "Hexcells level v1\nT\nA\n\n\nx...\n..O+\no...\n",
		string(fakereplay.Sample().EVF(4)),
	} {
		f.Add(uint8(kind), []byte(seed))
	}
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, kind uint8, contents []byte) {
		path := filepath.Join(folder, "file"+extensions[int(kind)%len(extensions)])
		if err := os.WriteFile(path, contents, 0o600); err != nil {
			t.Fatal(err)
		}
		document, err := opener.Open(t.Context(), path, nil)
		if err != nil {
			if !strings.HasPrefix(err.Error(), path) {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		for i, level := range document.Collection.Levels {
			setup, err := document.Setup(i+1, document.Rules.Describe().Defaults(), nil)
			if err == nil {
				_, err = document.Rules.Start(setup)
			}
			if (err == nil) != (level.Fault == nil) {
				t.Fatalf("level %d has the fault %v, but starts with %v", i+1, level.Fault, err)
			}
		}
	})
}
