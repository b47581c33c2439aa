package mines

import (
	"maps"
	"testing"

	"doubloon/model"
	"doubloon/model/internal/conformance"
	"doubloon/model/internal/deal"
)

func TestConformance(t *testing.T) {
	for name, subject := range map[string]conformance.Subject{
		"classic":        {Settings: sized(9, 12, 15), Hidden: true},
		"no guessing":    {Settings: sized(9, 12, 15).With(model.Settings{noGuessKey: 1}), Hidden: true},
		"marking":        {Settings: markingRules, Hidden: true},
		"classic, debug": {Settings: debugMenu},
		"marking, debug": {Settings: debugMenu.With(markingRules)},
	} {
		subject.Rules = Rules()
		t.Run(name, func(t *testing.T) { conformance.Check(t, subject) })
	}
}

func TestPresets(t *testing.T) {
	details := map[string]string{}
	for _, preset := range Rules().Describe().Presets {
		details[preset.Name] = preset.Detail.String()
		found, _ := Rules().Describe().PresetOf(adjusted(t, preset.Settings))
		want(t, "preset", found.Name, preset.Name)
	}
	if !maps.Equal(details, map[string]string{
		"beginner": "8×8, 10 mines", "intermediate": "16×16, 40 mines", "expert": "30×16, 99 mines",
		"easy": "9×9, 10 mines, marking rules", "medium": "16×16, 40 mines, marking rules",
		"hard": "24×24, 99 mines, marking rules",
	}) {
		t.Errorf("the presets are %v", details)
	}
}

func TestAdjustDerivesWhatIsNotGiven(t *testing.T) {
	for name, c := range map[string]struct{ base, given, want model.Settings }{
		"to marking":        {sized(16, 30, 70), markingRules, sized(9, 9, 10).With(markingRules)},
		"expert to hard":    {sized(16, 30, 99), markingRules, sized(24, 24, 99).With(markingRules)},
		"to classic":        {markingRules, model.Settings{rulesKey: int(classic)}, sized(8, 8, 10)},
		"the same rules":    {sized(16, 30, 70), model.Settings{rulesKey: int(classic)}, sized(16, 30, 70)},
		"a preset's size":   {nil, model.Settings{deal.Rows: 16, deal.Columns: 30}, sized(16, 30, 99)},
		"another size":      {nil, model.Settings{deal.Rows: 32}, sized(32, 8, 40)},
		"the smallest size": {nil, model.Settings{deal.Rows: 2, deal.Columns: 2}, sized(2, 2, 1)},
		"the same size":     {sized(8, 8, 20), model.Settings{deal.Rows: 8}, sized(8, 8, 20)},
		"marking rows": {
			nil, markingRules.With(model.Settings{deal.Rows: 24}), sized(24, 24, 99).With(markingRules),
		},
		"marking columns": {
			markingRules, model.Settings{deal.Columns: 5, minesKey: 7}, sized(5, 5, 7).With(markingRules),
		},
	} {
		got, err := Rules().Adjust(adjusted(t, c.base), c.given)
		if err != nil || !maps.Equal(got, got.With(c.want)) {
			t.Errorf("%s: got %v, %v, want %v", name, got, err, c.want)
		}
	}
}

func TestAdjustBlamesASetting(t *testing.T) {
	for _, c := range []struct {
		given model.Settings
		blame model.Key
		cause string
	}{
		{sized(1, 8, 1), deal.Rows, "from 2 to 1000"},
		{markingRules.With(model.Settings{deal.Columns: 1001}), deal.Columns, "from 2 to 1000"},
		{sized(3, 3, 9), minesKey, "from 1 to 8"},
		{sized(3, 3, 0), minesKey, "not 0"},
		{sized(8, 9, 5).With(markingRules), deal.Columns, "square"},
		{model.Settings{rulesKey: 2}, rulesKey, "classic, marking"},
	} {
		_, err := Rules().Adjust(adjusted(t, nil), c.given)
		wantError(t, err, c.cause)
		want(t, "blamed", model.AsProblem(err).Setting, c.blame)
	}
}

func TestStartChecksTheLayout(t *testing.T) {
	_, err := Rules().Start(model.Setup{Settings: adjusted(t, markingRules)})
	wantError(t, err, "needs a layout")
	_, err = Rules().Start(model.Setup{Settings: adjusted(t, sized(2, 2, 1)), Layout: "**\n.."})
	wantError(t, err, "should hide 1")
}

func TestFewerWrongMarksRankFirst(t *testing.T) {
	ranking := Rules().Ranking(adjusted(t, markingRules))
	want(t, "measures", [2]model.CounterKey{ranking.By[0].Key, ranking.By[1].Key},
		[2]model.CounterKey{wrongMarksCounter, timeCounter})
	want(t, "on display", ranking.OnDisplay, true)
	want(t, "classic measure", Rules().Ranking(adjusted(t, nil)).By[0].Key, timeCounter)
}
