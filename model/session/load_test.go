package session_test

import (
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/session"
	"doubloon/model/treasure"
)

func TestDamageIsRefusedWithItsLine(t *testing.T) {
	save := golden(t, "treasure")
	for _, c := range []struct{ from, to, want string }{
		{"doubloon save 1", "dubloon", "line 1: this is not a Doubloon save"},
		{"save 1", "save 99", "line 1: this save is in format 99, which needs a newer version of Doubloon"},
		{"treasure/1", "treasure/99", "line 2: revision 99 of the rules needs a newer version of Doubloon"},
		{"treasure/1", "chess/1", `line 2: this version of Doubloon has no game "chess"`},
		{"id 7ad57dc84c3c8006", "id ../../../etc/abc", `line 3: "id ../../../etc/abc" is damaged`},
		{"id 7ad57dc84c3c8006", `level -1 "a"`, `line 3: "level -1 \"a\"" is damaged`},
		{"id 7ad57dc84c3c8006", "", "line 14: the save has no id"},
		{"rows 4", "rows 1001", `line 5: rows must be a whole number from 2 to 1000, not "1001"`},
		{"columns 5", "rows 5", "line 6: rows is set twice"},
		{"treasures 4", "treasures 20", "line 7: treasures must be from 1 to 19 on a board of 5×4, not 20"},
		{"clues true", "glue true", `line 9: the game has no setting "glue"`},
		{"|**.*.|", "|**x*.|", `line 12: "x" does not belong in the layout`},
		{"|**.*.|", "|**...|", "line 10: the layout should hide 4, but hides 3"},
		{"dig 2 2", "dig 1 1", `line 16: the move "dig 1 1" cannot have been made here`},
		{"dig 2 2 @2.500s", "dig 2 2", `line 16: "dig 2 2" is damaged`},
		{"@2.500s", "@-1s", `line 16: "dig 2 2 @-1s" is damaged`},
		{"@2.500s", "@9223372036s", `line 16: "dig 2 2 @9223372036s" is damaged`},
		{"dig 3 3", "dig 9 3", `line 18: the row must be from 1 to 4, not "9"`},
		{"undo", "undo 4", `line 19: "undo 4" goes past the moves that were made`},
		{"undo", "redo 9223372036854775807", `line 19: "redo 9223372036854775807" goes past the moves that were made`},
		{"pause @7.500s", "a whole line of junk", `line 20: "a whole line of junk" is damaged`},
	} {
		if _, err := load(strings.Replace(save, c.from, c.to, 1)); err == nil || err.Error() != c.want {
			t.Errorf("%q for %q: %v; want %s", c.to, c.from, err, c.want)
		}
	}
}

func TestASaveCutAnywhereKeepsItsWholeLines(t *testing.T) {
	for name := range goldens {
		save := golden(t, name)
		headerEnd := strings.Index(save, "\nmoves\n") + len("\nmoves")
		for end := range len(save) {
			loaded, err := load(save[:end])
			if (err == nil) != (end >= headerEnd) {
				t.Fatalf("%s cut at %d: %v", name, end, err)
			}
			if err != nil {
				continue
			}
			whole := strings.LastIndexByte(save[:end+1], '\n')
			want, err := load(save[:whole])
			must(t, err)
			midLine := end > whole+1
			if summary(loaded.Session) != summary(want.Session) || (loaded.Warning != nil) != midLine {
				t.Fatalf("%s cut at %d is %s, with the warning %v", name, end, summary(loaded.Session), loaded.Warning)
			}
		}
	}
}

func FuzzLoad(f *testing.F) {
	for name := range goldens {
		f.Add(golden(f, name))
	}
	f.Add(strings.Replace(golden(f, "treasure"), "\nset ", "\nlevel 0 \"a\"\nset ", 1))
	f.Fuzz(func(t *testing.T, save string) {
		loaded, err := load(save)
		if err != nil {
			return
		}
		again, err := load(saved(t, loaded.Session))
		must(t, err)
		if !again.Session.Equal(loaded.Session) || again.Session.Origin() != loaded.Session.Origin() {
			t.Fatalf("%s is written back as %s", summary(loaded.Session), summary(again.Session))
		}
	})
}

func FuzzCode(f *testing.F) {
	for _, known := range goldens {
		f.Add(known.code[:max(0, len(known.code)-session.ChecksumDigits)])
	}
	f.Fuzz(func(t *testing.T, body string) {
		// With a right checksum, the fuzzer reaches what lies behind it.
		rules, level, err := session.ReadCode(body+session.Checksum(body), games)
		setup := level.Setup
		if err != nil {
			return
		}
		if s, err := session.New(rules, setup, session.Origin{ID: "0123456789abcdef"}, new(watch).now); err == nil {
			loaded, err := load(saved(t, s))
			if err != nil || !loaded.Session.Equal(s) {
				t.Fatalf("the game of %q cannot be saved: %v", body, err)
			}
		}
	})
}

// revised is Treasure Hunt at a second revision, which notes the one that each game is started by.
type revised struct {
	model.Rules
	predates *bool
}

func (r revised) Describe() model.Description {
	description := r.Rules.Describe()
	description.Revision++
	return description
}

func (r revised) Start(setup model.Setup) (model.Game, error) {
	*r.predates = setup.Predates(r.Describe().Revision)
	return r.Rules.Start(setup)
}

func TestAnOldSaveKeepsTheRevisionOfItsRules(t *testing.T) {
	rules := revised{treasure.Rules(), new(bool)}
	find := func(model.GameID) (model.Rules, bool) { return rules, true }
	loaded, err := session.Load(t.Context(), golden(t, "treasure"), find, new(watch).now, nil)
	must(t, err)
	must(t, loaded.Session.Restart())
	if !*rules.predates || !strings.Contains(saved(t, loaded.Session), "rules treasure/1\n") {
		t.Errorf("the old rules apply: %t; the save is\n%s", *rules.predates, saved(t, loaded.Session))
	}
	code, err := loaded.Session.Code(model.About{})
	must(t, err)
	_, level, err := session.ReadCode(code, find)
	setup := level.Setup
	if must(t, err); setup.Revision != 1 {
		t.Errorf("its share code has the revision %d", setup.Revision)
	}
	setup.Revision = 0
	_, err = session.New(rules, setup, session.Origin{}, new(watch).now)
	if must(t, err); *rules.predates {
		t.Error("a new game follows the old rules")
	}
}
