package session_test

import (
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/session"
)

// Players hold saves and codes like these. Add to them, but never change one.
var goldens = map[string]struct{ summary, code string }{
	"treasure": {"playing 2/3 7.5s assisted=true |.####|#.###|#####|#####", "treasure-932k2hd2k2waahmq8ajax"},
	"island":   {"playing 6/6 2.5s assisted=false |~$##~|~.###|~~~#.", "treasure-93j3234h1ky45argrq6ae9qygv3sb"},
	"survey": {
		"playing 4/4 4s assisted=false |~$##|$..#|~###",
		"treasure-914gmmn4j80g4518g3ag16cn9jmh4gmmn8c2b38nvchdy8d5txvj2qbgs664c6vcrpn0mcyx7799ntpaf6fz53mgx893vwtcape999mjkhxp38pg8s13xvgjsaeepymwyamszn4d3157whmkdeq6v5s63pw299n7ntavwsszvhvg929318dh1s2dqx70zt4efx2n2786y705eqq6kxjetj2qerrjse9w9gksmrxz8cjk7k64jka",
	},
	"drawing": {"playing 11/11 0s assisted=false |~~~~~~~~~~~~~|~~~~~~~~~~~~~|~~~~~~~~~~~~~|~~~#######~~~|~~~###.###~~~|~~##*#.#*##~~|~~###*#*###~~|~~##.###.##~~|~~~#######~~~|~~~#######~~~|~~~~~###~~~~~|~~~~~~~~~~~~~|~~~~~~~~~~~~~", ""},
	"named": {
		"playing 0/0 9ms assisted=false |~#######~|~###.###~|####.####|#########|##.###.##|~#######~|~#######~|~~~###~~~",
		"treasure-93h4a57940bebg90mjjjjjjjkx55555554gg0bc62aapt76gmc2q4dar6ejpan4fm29ha3chanrk5apk9aj8vhm6pmevzpa6ck082q02s0gr2eb8mxek9vnm1tzmfbg3qnxjf45fbg3qnxjf4rpmvbenp6r823dxv6aapkfrenq2tkehgq4x109h7nebj2jfdsjj0x3f41kpyzys9",
	},
	"mines":     {"playing 3/4 7.5s assisted=true |?1####|0112##|0002##|0002##|0001##", "mines-910rwypcebhsav38hj5ft8jfn"},
	"marking":   {"lost 1/1 1.25s assisted=false |####|####|*#!*|####", "mines-910mmheaabh1a4p8pdd9"},
	"blox":      {"playing 3/3 3.75s assisted=false |XXXXXXX|X * XXX|X     X|XP X  X|X   O X|XXXXXXX", "blox-97kh0hm960f5m58q955b8q4141qg7hj5"},
	"sokoban":   {"playing 2/3 10s assisted=false |XXXXXXX|X  P*OX|X     X|XXXXXXX", "blox-978m84d29m42tbfj925vh41h3ywx"},
	"adventure": {"playing 2/3 6.25s assisted=false |Café|bun", ""},
}

func TestGoldenSavesOpen(t *testing.T) {
	for name, want := range goldens {
		save := golden(t, name)
		header, journal, _ := strings.Cut(save, "\nmoves\n")
		for form, text := range map[string]string{
			"as written":       save,
			"no final newline": strings.TrimSpace(save),
			"spaced out":       "\n" + strings.ReplaceAll(save, "\n", " \t\n\n  "),
			"in capitals": strings.Replace(header, "doubloon save", "DOUBLOON Save", 1) +
				"\nMOVES\n" + strings.ToUpper(journal),
		} {
			loaded, err := load(text)
			must(t, err)
			if got := summary(loaded.Session); got != want.summary || loaded.Warning != nil {
				t.Errorf("%s, %s: %q, %v; want %q", name, form, got, loaded.Warning, want.summary)
			}
			if again := saved(t, loaded.Session); !strings.HasPrefix(again, header+"\nmoves\n") {
				t.Errorf("%s, %s, is written back as\n%s", name, form, again)
			}
		}
	}
}

func TestGoldenCodesOpen(t *testing.T) {
	for name, want := range goldens {
		if want.code == "" {
			continue
		}
		s := fresh(t, name, new(watch))
		game, digits, _ := strings.Cut(want.code, "-")
		byHand := strings.ToUpper(game) + "-\n " + strings.NewReplacer("1", "l", "0", "O").Replace(digits)
		for _, code := range []string{want.code, byHand} {
			_, level, err := session.ReadCode(code, games)
			setup := level.Setup
			if err != nil || setup.Layout != s.Setup().Layout ||
				!s.Description().SameBoard(setup.Settings, s.Setup().Settings) {
				t.Errorf("%q gives %v, %v", code, setup, err)
			}
		}
		for at := len(game) + 1; at < len(want.code); at++ {
			for _, code := range []string{
				want.code[:at], want.code[:at] + "u" + want.code[at+1:], want.code[:at] + want.code[at+1:],
			} {
				if _, _, err := session.ReadCode(code, games); err == nil {
					t.Errorf("the mistyped %q opens", code)
				}
			}
		}
	}
}

func TestGoldenNamesOpen(t *testing.T) {
	want := model.About{Title: "Skull Cove", Author: "Zoë", Tips: []model.Tip{
		{Text: "Start LOW."}, {Found: 1, Text: "One to go"},
	}}
	trial, err := load(golden(t, "named"))
	must(t, err)
	drawing, err := load(golden(t, "drawing"))
	must(t, err)
	_, shared, err := session.ReadCode(goldens["named"].code, games)
	must(t, err)
	drawn := drawing.Session.Abilities().Editor.Level()
	for form, got := range map[string]model.About{
		"save": trial.Session.Origin().About(), "drawing": drawn.About(), "code": shared.About(),
	} {
		if !got.Equal(want) {
			t.Errorf("the %s says %+v", form, got)
		}
	}
	if drawn.Setup.Layout != shared.Setup.Layout {
		t.Errorf("the drawing is\n%s", drawn.Setup.Layout)
	}
	const room = "blox-97h4b5m228xanam2ga1850m2nana8jdn2xq4g6sh9a6jvks4196yvvd485q6xwbqp"
	if _, level, err := session.ReadCode(room, games); err != nil ||
		level.Title != "Tiny Room" || level.Author != "Ann" {
		t.Errorf("the room is %q by %q (%v)", level.Title, level.Author, err)
	}
}

func TestACodeWithoutANameIsAsItAlwaysWas(t *testing.T) {
	for _, name := range []string{"blox", "sokoban"} {
		_, level, err := session.ReadCode(goldens[name].code, games)
		must(t, err)
		if code, err := fresh(t, name, new(watch)).Code(level.About()); err != nil || code != goldens[name].code {
			t.Errorf("%s has the code %q (%v)", name, code, err)
		}
	}
}
