package controller

import (
	"testing"

	"doubloon/model"
	"doubloon/model/treasure"
)

// twoHunts has a campaign whose levels differ in size.
type twoHunts struct{ model.Rules }

func (twoHunts) Abilities() model.Abilities { return model.Abilities{Campaign: twoLevels} }

func twoLevels() model.Collection {
	level := func(columns int, layout model.Layout) model.Level {
		return model.Level{
			Setup: model.Setup{
				Settings: model.Settings{"rows": 2, "columns": columns, "treasures": 1, "tries": 2}, Layout: layout,
			},
			Tip: func(frame model.Frame) model.Message { return model.Int(frame.Counters[2].Number) },
		}
	}
	return model.Collection{Numbered: true, Levels: []model.Level{level(2, "*.\n.."), level(3, "...\n..*")}}
}

func TestCampaignGoesOnAfterARelaunch(t *testing.T) {
	home, rules := t.TempDir(), twoHunts{treasure.Rules()}
	s := launch(t, home, rules)
	s.enterLines("campaign", "dig 1 2")
	if s.screen.Level.Number != 1 || s.screen.Level.Count != 2 || s.screen.Level.Tip.String() != "1" {
		t.Fatalf("got level %d of %d, with the tip %q", s.screen.Level.Number, s.screen.Level.Count, s.screen.Level.Tip)
	}
	s.enterLines("dig 1 1", "next", "dig 1 1")
	s.close()

	s = launch(t, home, rules)
	s.enterLines("campaign")
	s.expectBoard("in the first unsolved level", ".## ###")
	s.enterLines("level 1")
	s.expectBoard("in a level of another size", "## ##")
}

// shortVoyage has a campaign of one voyage.
type shortVoyage struct{ model.Rules }

func (shortVoyage) Abilities() model.Abilities {
	return model.Abilities{Campaign: func() model.Collection {
		levels := twoLevels()
		levels.Voyages = []model.Voyage{{First: 1, Last: 2}}
		return levels
	}}
}

func TestAVoyageEndsWithItsLastLevelAndWithTheLastThatWasLeft(t *testing.T) {
	s := launch(t, t.TempDir(), shortVoyage{treasure.Rules()})
	for _, step := range []struct {
		lines  []string
		solved int // in the finale; 0 for none
	}{
		{[]string{"campaign 2", "dig 2 3"}, 1},
		{[]string{"undo"}, 0},
		{[]string{"level 1"}, 0},
		{[]string{"dig 1 1"}, 2},
		{[]string{"restart", "dig 1 1"}, 0},
		{[]string{"level 1", "dig 1 1"}, 0},
		{[]string{"level 2", "dig 2 3"}, 2},
	} {
		s.enterLines(step.lines...)
		if got := s.screen.Level.Finale; (got != nil) != (step.solved > 0) || got != nil && got.Solved != step.solved {
			t.Errorf("after %q the finale is %+v, want %d solved", step.lines, got, step.solved)
		}
	}
}
