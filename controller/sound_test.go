package controller

import (
	"os"
	"path/filepath"
	"testing"

	"doubloon/model"
)

func TestEachGameNamesTheSoundsOfItsMoves(t *testing.T) {
	type heard struct {
		line  string
		sound model.Sound
	}
	for name, c := range map[string]struct {
		file  string
		moves []heard
	}{
		"hunt.doubloon": {
			"doubloon save 1\nrules treasure/1\nid 0123456789abcdef\nset rows 2\nset columns 2\nset treasures 2\nset tries 4\n|*.|\n|.*|\nmoves\n",
			[]heard{
				{"dig 1 2", model.OpenSound}, {"dig 1 2", ""}, {"dig 1 1", model.FindSound}, {"undo", ""},
				{"redo", ""}, {"dig 2 2", model.WinSound},
			},
		},
		"mines.mbf": {
			"\x04\x03\x00\x02\x00\x00\x03\x02",
			[]heard{
				{"flag 3 4", model.MarkSound}, {"flag 1 4", model.MarkSound}, {"reveal 1 2", model.OpenSound},
				{"reveal 1 1", model.LossSound},
			},
		},
		"level.xsb": {
			"#######\n#@ $ .#\n#   $.#\n#######\n",
			[]heard{
				{"up", ""}, {"right", model.StepSound}, {"right", model.PushSound}, {"right", model.FindSound},
				{"left", model.StepSound}, {"down", model.StepSound}, {"right", model.WinSound},
			},
		},
		"world.toml": {
			`format = 1
			title = "Two Rooms"
			start = "hall"
			goal = "ring"
			places.hall = {name = "Hall", text = "A hall.", exits = {north = "loft"}}
			places.loft = {name = "Loft", text = "A loft.", exits = {south = "hall"}, points = 5}
			items.bell = {name = "bell", in = "hall"}
			puzzles.ring = {use = "bell", text = "It rings."}`,
			[]heard{{"wait", ""}, {"north", model.FindSound}, {"south", model.StepSound}, {"use bell", model.WinSound}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, path := launch(t, t.TempDir()), filepath.Join(t.TempDir(), name)
			s.must(os.WriteFile(path, []byte(c.file), 0o600))
			s.enterLines("load " + path)
			for _, move := range c.moves {
				s.enterLines(move.line)
				if got := s.screen.Replies[len(s.screen.Replies)-1].Sound; got != move.sound {
					t.Errorf("%q sounds like %q, want %q", move.line, got, move.sound)
				}
			}
		})
	}
}
