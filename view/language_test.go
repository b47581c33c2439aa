package view_test

import (
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/view"
)

// speak chooses the language from settings such as "LANG=de_DE LANGUAGE=es".
func speak(t testing.TB, settings string) {
	t.Cleanup(func() { view.ChooseLanguage(func(string) string { return "" }) })
	environment := map[string]string{}
	for setting := range strings.FieldsSeq(settings) {
		name, value, _ := strings.Cut(setting, "=")
		environment[name] = value
	}
	view.ChooseLanguage(func(name string) string { return environment[name] })
}

func TestTheEnvironmentChoosesTheLanguage(t *testing.T) {
	hint := map[string]string{"en": "Hint", "de": "Tipp", "es": "Consejo"}
	for settings, want := range map[string]string{
		"":                                       "en",
		"LANG=de_DE.UTF-8":                       "de",
		"LANG=de_AT@euro":                        "de",
		"LANG=es-419":                            "es",
		"LANG=fr_FR.UTF-8":                       "en",
		"LANG=de_DE LC_MESSAGES=es_MX":           "es",
		"LANG=es LC_MESSAGES=es LC_ALL=de_CH":    "de",
		"LANG=de_DE LC_ALL= LC_TIME=es_ES":       "de",
		"LC_ALL=de_DE LANGUAGE=es":               "es",
		"LANG=C.UTF-8 LANGUAGE=fr::de:es":        "de",
		"LANG=de_DE LANGUAGE=en_GB:de":           "en",
		"LANG=de_DE LANGUAGE=fr":                 "en",
		"LANG=de_DE LANGUAGE=de LC_ALL=C":        "en",
		"LANGUAGE=de LC_MESSAGES=POSIX":          "en",
		"LANGUAGE=es":                            "es",
		"LANGUAGE=doubloon:po/de:/de:de/:\x00:.": "en",
	} {
		speak(t, settings)
		if got := view.Translate(model.Text("Hint")); view.Language() != want || got != hint[want] {
			t.Errorf("%q chooses %s and says %q, want %s", settings, view.Language(), got, want)
		}
	}
}

func TestMessagesInGerman(t *testing.T) {
	speak(t, "LANG=de")
	points := func(count int) model.Message { return model.Plural(count, "{0} point", "{0} points") }
	for want, message := range map[string]model.Message{
		"0 Punkte, 1 Punkt, 2 Punkte": model.Join(", ", points(0), points(1), points(2)),
		"12,5\u00a0%":                 model.Text("{0}%", model.Decimal(12.5, -1)),
		"Gespeichert als %s%n{0}":     model.Text("Saved as {0}", model.Literal("%s%n{0}")),
		"Hint":                        model.Literal("Hint"),
		"100%d unknown":               model.Text("100%d unknown"),
		"2%s unknowns":                model.Plural(2, "{0}%s unknown", "{0}%s unknowns"),
		"Das Spiel ist vorbei.":       view.Sentence(model.Text("the game is over")),
	} {
		if got := view.Translate(message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func BenchmarkChooseLanguage(b *testing.B) {
	for _, locale := range []string{"en_GB.UTF-8", "de_DE.UTF-8"} {
		b.Run(locale, func(b *testing.B) {
			speak(b, "")
			b.ReportAllocs()
			for b.Loop() {
				view.ChooseLanguage(func(string) string { return locale })
			}
		})
	}
}
