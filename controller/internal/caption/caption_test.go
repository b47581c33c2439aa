package caption

import (
	"testing"

	"doubloon/controller/internal/config"
	"doubloon/model"
	"doubloon/model/blox"
	"doubloon/model/mines"
)

func TestADifficultyNamesRulesThatItsPresetDoesNotTell(t *testing.T) {
	for _, c := range []struct {
		rules model.Rules
		layer config.Layer
		want  string
	}{
		{mines.Rules(), config.Layer{Preset: "expert"}, "Expert"},
		{mines.Rules(), config.Layer{Preset: "hard"}, "Hard, Marking"},
		{blox.Rules(), config.Layer{Preset: "hard"}, "Hard"},
		{blox.Rules(), config.Layer{Preset: "hard", Given: model.Settings{"rules": 1}}, "Hard, Sokoban"},
	} {
		game := c.rules.Describe()
		settings, err := c.layer.Over(c.rules, game.Defaults())
		if got := Difficulty(game, settings).String(); err != nil || got != c.want {
			t.Errorf("%s %v: got %q, %v, want %q", game.ID, c.layer, got, err, c.want)
		}
	}
}
