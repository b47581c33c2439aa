package treasure

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/session"
	"doubloon/model/treasure/internal/dealer"
)

// adjusted lays settings such as "kinds=near,line survey=on" over a preset, and spells those that say how it is played.
func adjusted(t *testing.T, preset, typed string) string {
	t.Helper()
	game, given := Rules().Describe(), model.Settings{}
	for word := range strings.FieldsSeq(typed) {
		key, text, _ := strings.Cut(word, "=")
		option, _ := game.Option(model.Key(key))
		value, err := option.Parse(text)
		if err != nil {
			return err.Error()
		}
		given[option.Key] = value
	}
	base := game.Presets[slices.IndexFunc(game.Presets, func(p model.Preset) bool { return p.Name == preset })]
	settings, err := Rules().Adjust(base.Settings, given)
	if err != nil {
		return err.Error()
	}
	var words []string
	for _, key := range []model.Key{logicKey, surveyKey, kindsKey, triesKey} {
		option, _ := game.Option(key)
		words = append(words, option.Format(settings[key]))
	}
	return strings.Join(words, " ")
}

func TestKindsAndTheSurveyRulesAskForLogic(t *testing.T) {
	for _, c := range [][3]string{
		{"classic", "shape=hex", "off false near 50"},
		{"classic", "survey=on", "medium true near 20"},
		{"classic", "kinds=near", "medium false near 22"},
		{"classic", "kinds=Line,NEAR,,line", "medium false near,line 22"},
		{"classic", "kinds=[wide,blank] logic=expert", "expert false wide,blank 22"},
		{"classic", "kinds=pattern", "medium false near,pattern 22"},
		{"classic", "survey=on logic=off", "off true near 20"},
		{"logic-hard", "survey=on kinds=liar", "hard true liar 20"},
		{"groves-hard", "clues=off", "off false near 70"},
		{"lookouts-easy", "logic=off", "off false near 60"},
		{"classic", "kinds=wide logic=off", "only a logic hunt has other kinds of clue than near"},
		{"classic", "kinds=region,blank", "logic cannot win an island without one of the kinds near, wide, liar and line"},
		{"classic", "kinds=near,far", `kinds must be one or more of near, wide, line, region, pattern, liar, blank, with commas between, not "far"`},
		{"classic", "kinds=,", `kinds must be one or more of near, wide, line, region, pattern, liar, blank, with commas between, not ","`},
	} {
		if got := adjusted(t, c[0], c[1]); got != c[2] {
			t.Errorf("%s with %s: got %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestTheKindsAreSpeltAsTheDealerKnowsThem(t *testing.T) {
	option, _ := Rules().Describe().Option(kindsKey)
	for kind := range dealer.AllKinds.Each {
		if got := option.Format(model.SetOfBits(int(kind))); got != kind.String() {
			t.Errorf("%v is spelt %s", kind, got)
		}
	}
}

func TestEveryMixtureIsDealtAsItIsOffered(t *testing.T) {
	modes := illustrations().Modes
	surprises := modes[len(modes)-1].Surprises
	for seed, surprise := range surprises {
		h := dealtHunt(t, surprise, uint64(seed))
		checkDealt(t, model.Setup{Settings: h.settings, Layout: h.island.Layout()})
		if got, want := nameStyle(h.settings).String(), mixtures[seed].label.String()+", Medium"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for _, preset := range Rules().Describe().Presets {
		offered := slices.ContainsFunc(modes, func(mode model.Mode) bool {
			return slices.Contains(mode.Presets, preset.Name)
		})
		settings, err := Rules().Adjust(preset.Settings, nil)
		if !offered || err != nil || presetName(settings) != preset.Name {
			t.Errorf("%s: offered %t, and adjusted to %v, %v", preset.Name, offered, settings, err)
		}
	}
}

func TestASurveyWithoutLogicIsSavedAsOne(t *testing.T) {
	h := dealtHunt(t, model.Settings{surveyKey: 1, logicKey: logicOff}, 1)
	game, err := session.New(Rules(), model.Setup{Settings: h.settings, Layout: h.island.Layout()},
		session.Origin{ID: "0123456789abcdef"}, time.Now)
	if err != nil {
		t.Fatal(err)
	}
	var save bytes.Buffer
	if err := game.Save(&save); err != nil {
		t.Fatal(err)
	}
	loaded, err := session.Load(t.Context(), save.String(), func(model.GameID) (model.Rules, bool) { return Rules(), true }, time.Now, nil)
	if err != nil || loaded.Session.Setup().Settings.On(logicKey) {
		t.Errorf("got %+v, %v", loaded, err)
	}
}
