package narration

import (
	"slices"
	"testing"

	"doubloon/model"
	"doubloon/view"
)

func TestOnlyTheFirstWordCompletesToACommand(t *testing.T) {
	scene := view.Scene{
		Frame: model.Frame{Story: model.Story{Words: []string{"spoon"}}},
		Game:  model.Description{Presets: []model.Preset{{Name: "small"}}},
	}
	for _, usage := range []string{"save [FILE]", "show", "new"} {
		scene.Commands = append(scene.Commands, view.Command{Command: model.Command{Usage: usage}})
	}
	for line, want := range map[string][]string{"S": {
		"save", "show", "spoon",
	}, "take s": {"take spoon"}, "new s": {"new small"}, "take z": nil} {
		if got := Completions(scene, line); !slices.Equal(got, want) {
			t.Errorf("%q completes to %q", line, got)
		}
	}
}
