package blox

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"doubloon/model"
)

const hall = "#######|#-----#|#@$---#|#---.-#|#-$--.#|#-----#|#######"

// drawRegion is a region as "x" and "-", with "|" between rows.
func drawRegion(region model.CellSet, size model.Size) string {
	var text strings.Builder
	for p := range size.Positions() {
		if p.Column == 0 && p.Row > 0 {
			text.WriteByte('|')
		}
		text.WriteString(map[bool]string{true: "x", false: "-"}[region.Contains(p)])
	}
	return text.String()
}

func TestPush(t *testing.T) {
	g := begin(setupOf(sokobanRules, hall))
	move := g.Drag(model.Position{Row: 2, Column: 2}, model.Position{Row: 3, Column: 4})
	if logged := must(g.Play(move)).Move; move != "push 3 3 4 5" || logged != "lurd rrurd" || g.Notation() != "RRurD" {
		t.Errorf("%q is logged as %q, and spelt %q", move, logged, g.Notation())
	}
	for move, want := range map[model.Move]string{
		"push 3 3": "needs the row and column of a block", "push 3 3 4 5 6": "needs the row",
		"push 2 2 3 3": "no block to push at row 2, column 2",
		"push 3 3 1 1": "cannot be pushed to row 1, column 1",
		"push 3 3 5 3": "cannot be pushed", "push 3 3 9 1": "from 1 to 7",
	} {
		g := begin(setupOf(sokobanRules, hall))
		if _, err := g.Play(move); err == nil || !strings.Contains(err.Error(), want) || len(g.steps) > 0 {
			t.Errorf("%q: got %v, want %q", move, err, want)
		}
	}
}

func TestABlockGoesNoFurtherThanAHole(t *testing.T) {
	const layout = "#########|#@$-.-.-#|#######$#|#########"
	for ruleSet, want := range []string{bloxRules: "---xx----", sokobanRules: "---xxxxx-"} {
		g := begin(setupOf(ruleSet, layout))
		got := strings.Split(drawRegion(g.Reach(model.Position{Row: 1, Column: 2}), g.board.Size), "|")[1]
		if got != want {
			t.Errorf("rules %d: got %s, want %s", ruleSet, got, want)
		}
	}
}

func TestDeadCells(t *testing.T) {
	g := begin(setupOf(sokobanRules, "######|#@---#|#-$--#|#---.#|######"))
	if got, want := drawRegion(g.DeadCells(), g.board.Size), "------|-xxxx-|-x----|-x----|------"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheBlockToBlameIsMarked(t *testing.T) {
	for name, c := range map[string]struct {
		layout string
		moves  model.Move
		want   []model.Position
	}{
		"none yet":       {hall, "r", nil},
		"on a dead wall": {hall, "dru", []model.Position{{Row: 1, Column: 2}}},
		"frozen together": {
			"########|#.-$--.#|#---$--#|#---@--#|########", "u", []model.Position{
				{Row: 1, Column: 3}, {Row: 1, Column: 4},
			},
		},
		"two for one goal": {
			"#########|#-$----.#|#---$---#|#---@-.-#|#-------#|#########", "ulur", []model.Position{{
				Row: 1, Column: 5,
			}},
		},
	} {
		frame := begin(setupOf(sokobanRules, c.layout), c.moves).Frame()
		var got []model.Position
		for p := range model.SizeOf(frame.Board.Table).Positions() {
			if frame.Board.TileAt(p).Alarming {
				got = append(got, p)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestALevelThatStartsSolved(t *testing.T) {
	setup := setupOf(sokobanRules, "#######|#-----#|#-@*--#|#-----#|#######")
	if frame := begin(setup, "lurd ud").Frame(); frame.State != model.Playing || !frame.Notice.IsZero() {
		t.Errorf("before a push it is %s, %q", frame.State, frame.Notice)
	}
	if g := begin(setup, "lurd rurrdl"); g.state() != model.Won || g.pushes != 2 {
		t.Errorf("the round trip ends %s after %d pushes", g.state(), g.pushes)
	}
	checkSolution(t, setup, must(rules{}.Solve(t.Context(), model.SolveRequest{Setup: setup})))
	followHints(t, begin(setup))
	got := must(rules{}.Solve(t.Context(), model.SolveRequest{Setup: setupOf(sokobanRules, "#####|#@*-#|#####")}))
	if got.Verdict != model.Unsolvable {
		t.Errorf("a block that cannot come back gives %v", got)
	}
}

func TestAHintKnowsTheWholeWay(t *testing.T) {
	g := begin(setupOf(bloxRules, hall))
	for g.state() == model.Playing {
		hint, pushes := must(g.Coach()(t.Context(), model.HintRequest{})), g.pushes
		if !g.Frame().Board.TileAt(hint.Path[0]).Draggable {
			t.Fatalf("the way %v starts at no block", hint.Path)
		}
		must(g.Play(hint.WholeMove))
		block := g.Frame().Board.Motions[1]
		if g.pushes-pushes != len(hint.Path)-1 || !slices.Equal(slices.Compact(block.Path), hint.Path) {
			t.Fatalf("the block went %v, not %v", block.Path, hint.Path)
		}
	}
	if g.state() != model.Won {
		t.Error("the hints lost")
	}
}

func TestLURDMayMarkAPosition(t *testing.T) {
	if g := begin(setupOf(sokobanRules, lane), "lurd rR*R"); g.state() != model.Won {
		t.Errorf("got %s", g.Notation())
	}
}

// BenchmarkReach reports the mean for the slowest block of any XSokoban level, and for two boards of 255×255.
func BenchmarkReach(b *testing.B) {
	b.Run("XSokoban", func(b *testing.B) {
		spent := map[[3]int]time.Duration{}
		levels := sharedCollection(b, "XSokoban-odd.xsb").Levels
		for b.Loop() {
			for i, level := range levels {
				g := begin(level.Setup)
				for p := range g.board.Positions() {
					start := time.Now()
					g.Reach(p)
					spent[[3]int{i, p.Row, p.Column}] += time.Since(start)
				}
			}
		}
		b.ReportMetric(slices.Max(slices.Collect(maps.Values(spent))).Seconds()*1000/float64(b.N), "slowest-ms")
	})
	wall, floor := strings.Repeat("#", 255), "|#"+strings.Repeat("-", 253)+"#"
	for name, rows := range map[string]string{
		"open": floor + floor, "pillars": "|" + strings.Repeat("#-", 127) + "#" + floor,
	} {
		g := begin(setupOf(sokobanRules,
			wall+floor+"|#@$"+strings.Repeat("-", 250)+".#"+floor+strings.Repeat(rows, 125)+"|"+wall))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				g.Reach(model.Position{Row: 2, Column: 2})
			}
		})
		b.Run(name+"-route", func(b *testing.B) {
			for b.Loop() {
				_, _ = g.routePush("push 3 3 254 254")
			}
		})
	}
}
