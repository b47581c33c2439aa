package blox

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/internal/conformance"
)

const (
	lane = "#######|#@-$-.#|#######"
	yard = "#######|#@$.--#|#-$-$-#|#.--.-#|#######"
)

func TestConformance(t *testing.T) {
	for _, settings := range []model.Settings{{}, {difficultyKey: 1}, {difficultyKey: 1, rulesKey: sokobanRules}} {
		conformance.Check(t, conformance.Subject{Rules: Rules(), Settings: settings})
	}
}

func TestPlay(t *testing.T) {
	type counts [3]int // blocks left, moves, pushes
	for _, c := range []struct {
		name, layout string
		rules        int
		moves        []model.Move
		want         string
		counts       counts
		state        model.State
	}{
		{
			"a wall stops the player",
			lane, bloxRules, []model.Move{"up", "left"}, "XP * OX", counts{1, 0, 0}, model.Playing,
		},
		{"a push", lane, bloxRules, []model.Move{"right", "right"}, "X  P*OX", counts{1, 2, 1}, model.Playing},
		{"block and hole vanish", lane, bloxRules, []model.Move{"r", "r", "r"}, "X   P X", counts{0, 3, 2}, model.Won},
		{
			"nothing moves after the end", lane, bloxRules, []model.Move{
				"rrr", "l", "walk 2 2", "lurd l", "resign",
			}, "X   P X", counts{0, 3, 2}, model.Won,
		},
		{"a box stays on its goal", lane, sokobanRules, []model.Move{"3r"}, "X   P@X", counts{0, 3, 2}, model.Won},
		{
			"two blocks do not give", "#######|#@$$..#|#######",
			bloxRules, []model.Move{"right"}, "XP**OOX", counts{2, 0, 0}, model.Playing,
		},
		{
			"a block stops at a wall", "#####|#.@$#|#####", bloxRules,
			[]model.Move{"right"}, "XOP*X", counts{1, 0, 0}, model.Playing,
		},
		{
			"a hole swallows the player", "#####|#.@$#|#####", bloxRules,
			[]model.Move{"left"}, "XO *X", counts{1, 1, 0}, model.Lost,
		},
		{
			"a goal is safe", "#####|#.@$#|#####", sokobanRules,
			[]model.Move{"left"}, "X+ *X", counts{1, 1, 0}, model.Playing,
		},
		{"a filled hole is floor", yard, bloxRules, []model.Move{"rrr"}, "X   P X", counts{2, 3, 1}, model.Playing},
		{"a box can leave its goal", yard, sokobanRules, []model.Move{"rr"}, "X  +* X", counts{3, 2, 2}, model.Playing},
		{
			"a box on a goal starts as a filled hole", "#######|#@*$-.#|#######",
			bloxRules, nil, "XP * OX", counts{1, 0, 0}, model.Playing,
		},
		{
			"a walk counts its steps",
			yard, sokobanRules, []model.Move{"walk 2 6"}, "X *O PX", counts{3, 8, 0}, model.Playing,
		},
		{
			"a walk crosses no hole and pushes nothing", yard, bloxRules, []model.Move{
				"walk 2 6", "walk 4 2", "walk 2 3",
			}, "XP*O  X", counts{3, 0, 0}, model.Playing,
		},
		{
			"steps past the win are dropped",
			lane, bloxRules, []model.Move{"lurd rrrlu"}, "X   P X", counts{0, 3, 2}, model.Won,
		},
		{"resigning loses", lane, bloxRules, []model.Move{"resign", "right"}, "XP * OX", counts{1, 0, 0}, model.Lost},
	} {
		t.Run(c.name, func(t *testing.T) {
			frame := begin(setupOf(c.rules, c.layout), c.moves...).Frame()
			got := counts{frame.Counters[0].Number, frame.Counters[1].Number, frame.Counters[2].Number}
			row := strings.Split(picture(frame), "|")[1]
			if row != c.want || got != c.counts || frame.State != c.state {
				t.Errorf("got %q %v %s, want %q %v %s", row, got, frame.State, c.want, c.counts, c.state)
			}
			if over := c.state != model.Playing; over != (len(frame.Summary) == 2) || over && frame.Notice.IsZero() {
				t.Errorf("notice %q, summary %v", frame.Notice, frame.Summary)
			}
		})
	}
}

func TestMovesAreLoggedPlainly(t *testing.T) {
	for typed, want := range map[model.Move]model.Move{
		"r": "right", "go east": "right", "move right": "right",
		"walk 2,3": "walk 2 3", "r r": "lurd rr", "lurd 2(rl)": "lurd rlrl",
		"rrrl": "lurd rrr", "up": "", "walk 2 2": "", "walk 1 1": "",
	} {
		if got := must(begin(setupOf(bloxRules, lane)).Play(typed)).Move; got != want {
			t.Errorf("%q is logged as %q, want %q", typed, got, want)
		}
	}
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	for move, want := range map[model.Move]string{
		"jump": "no move", "": "no move", "walk": "needs a row",
		"walk 9 1": "from 1 to 3", "lurd": "needs steps", "lurd rxr": "needs steps",
		"lurd rru": "step 3 is blocked", "lurd 99999999999r": "at most",
		"lurd 2(r": "unfinished", "up 2": "nothing after", "resign now": "nothing after",
	} {
		g := begin(setupOf(bloxRules, lane))
		before := g.Frame()
		_, err := g.Play(move)
		if err == nil || !strings.Contains(err.Error(), want) || !reflect.DeepEqual(g.Frame(), before) {
			t.Errorf("%q: got %v, want %q and no change", move, err, want)
		}
	}
}

func TestStepsAreBounded(t *testing.T) {
	g := begin(setupOf(bloxRules, lane))
	g.steps = make([]step, maxSteps)
	if _, err := g.Play("right"); err == nil {
		t.Error("a step past the limit was taken")
	}
}

func TestStartRefusesBadLayouts(t *testing.T) {
	for layout, want := range map[string]string{
		"":                              "no player",
		"#####|#@$.#|####":              "line 3: the row should have 5 cells",
		"#####|#@$.x|#####":             `line 2: "x"`,
		"#####|#@$.-|#####":             "line 2: the wall has a gap",
		"######|#@$.@#|######":          "more than one player",
		"######|#@$$.#|######":          "boxes: 2, goals: 1",
		"###|#@#|###":                   "no box",
		"####|#@*#|####":                "every box would start in a hole",
		"#####|#+$-#|#####":             "start in a hole",
		strings.Repeat("#", 256):        "larger than 255",
		strings.Repeat("#|", 255) + "#": "larger than 255",
	} {
		if _, err := Rules().Start(setupOf(bloxRules, layout)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", layout, err, want)
		}
	}
}

func TestOnlyAStepIntoAHoleIsPerilous(t *testing.T) {
	const layout = "######|#.@$.#|#-$--#|######"
	g := begin(setupOf(bloxRules, layout))
	if !slices.Contains(g.Frame().Board.Controls.NoRepeat, "left") || slices.Contains(
		g.Frame().Board.Controls.NoRepeat, "right") || slices.Contains(g.Frame().Board.Controls.NoRepeat, "up") ||
		slices.Contains(g.Frame().Board.Controls.NoRepeat, "walk 2 2") ||
		slices.Contains(begin(setupOf(sokobanRules, layout)).Frame().Board.Controls.NoRepeat, "left") {
		t.Error("the wrong moves are perilous")
	}
}

func TestNotation(t *testing.T) {
	g := begin(setupOf(bloxRules, lane), "walk 2 3", "right")
	if got := g.Notation(); got != "rR" {
		t.Errorf("got %q, want rR", got)
	}
	for text, want := range map[string][]model.Move{
		"rR\r\nR\n": {"lurd r"}, "2l": {"lurd ll"}, "lrrl": {"lurd lrr"},
		"uuu": {"lurd uuu"}, "hello": nil, " ": nil, lane: nil,
	} {
		if got, ok := g.FromNotation(text); !slices.Equal(got.Moves, want) || ok != (want != nil) {
			t.Errorf("%q: got %q, want %q", text, got.Moves, want)
		}
	}
}

func FuzzPlay(f *testing.F) {
	f.Add(yard, "r;walk 3 2;lurd 2(du)r;resign", true)
	f.Add(lane, "rrr", false)
	f.Add("#####b|#@$.#|#####", "", true)
	f.Fuzz(func(t *testing.T, layout, moves string, holes bool) {
		setup := setupOf(sokobanRules, layout)
		if holes {
			setup.Settings[rulesKey] = bloxRules
		}
		played, err := Rules().Start(setup)
		if err != nil {
			return
		}
		replayed := begin(setup)
		for line := range strings.SplitSeq(moves, ";") {
			if outcome, _ := played.Play(model.ParseMove(line)); outcome.Move != "" {
				must(replayed.Play(outcome.Move))
			}
		}
		frame := played.Frame()
		ornaments := strings.Count(layout, "b") // they look like blocks, but do not count
		blocks := strings.Count(picture(frame), "*") - ornaments
		if !reflect.DeepEqual(frame, replayed.Frame()) || frame.Counters[0].Number != blocks {
			t.Errorf("the log or the count disagrees with %s", picture(frame))
		}
	})
}
