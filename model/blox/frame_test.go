package blox

import (
	"fmt"
	"strings"
	"testing"

	"doubloon/model"
)

func TestMotions(t *testing.T) {
	for _, c := range []struct {
		rules  int
		layout string
		moves  []model.Move
		want   string
	}{
		{bloxRules, lane, nil, "[]"},
		{bloxRules, lane, []model.Move{"r"}, "[{pirate [{1 1} {1 2}] false}]"},
		{bloxRules, lane, []model.Move{"r", "r"}, "[{pirate [{1 2} {1 3}] false} {crate [{1 3} {1 4}] false}]"},
		{bloxRules, lane, []model.Move{"rr", "r"}, "[{pirate [{1 3} {1 4}] false} {crate [{1 4} {1 5}] true}]"},
		{sokobanRules, lane, []model.Move{"rr", "r"}, "[{pirate [{1 3} {1 4}] false} {crate-home [{1 4} {1 5}] false}]"},
		{bloxRules, lane, []model.Move{"rr", "walk 2 2"}, "[{pirate [{1 3} {1 2} {1 1}] false}]"},
		{bloxRules, yard, []model.Move{"d", "d"}, "[{pirate [{2 1} {3 1}] true}]"},
		{bloxRules, lane, []model.Move{"rr"}, "[{pirate [{1 1} {1 2} {1 3}] false} {crate [{1 3} {1 3} {1 4}] false}]"},
		{sokobanRules, lane, []model.Move{"rrl"}, "[{pirate [{1 1} {1 2} {1 3} {1 2}] false} {crate [{1 3} {1 3} {1 4} {1 4}] false}]"},
		{bloxRules, yard, []model.Move{"rdr"}, "[]"},
		{bloxRules, lane, []model.Move{"r", "resign"}, "[]"},
	} {
		if got := fmt.Sprint(begin(setupOf(c.rules, c.layout), c.moves...).Frame().Board.Motions); got != c.want {
			t.Errorf("%v: got %s, want %s", c.moves, got, c.want)
		}
	}
}

func TestOutsideHasNoArt(t *testing.T) {
	frame := begin(setupOf(bloxRules, "-#####|-#@$.#|*#####")).Frame()
	tile := frame.Board.TileAt(model.Position{})
	if tile.Symbol != ' ' || tile.Art != nil || *frame.Board.Focus != (model.Position{Row: 1, Column: 2}) {
		t.Errorf("got %v, focus %v", tile, frame.Board.Focus)
	}
}

func TestAPlainDeadEndOffersUndo(t *testing.T) {
	for name, c := range map[string]struct {
		layout string
		fatal  model.Move
	}{
		"corner":              {"######|#-$@.#|#----#|######", "left"},
		"wall without a goal": {"#######|#-----#|#-$-.-#|#-@---#|#######", "up"},
		"two side by side":    {"########|#.-$--.#|#---$--#|#---@--#|########", "up"},
		"two for one goal":    {"#########|#-$---.-#|#---$-.-#|#---@---#|#########", "up"},
	} {
		for ruleSet := range 2 {
			g := begin(setupOf(ruleSet, c.layout))
			if frame := g.Frame(); !frame.Notice.IsZero() || frame.Actions != nil {
				t.Errorf("%s: %q comes too early", name, frame.Notice)
			}
			must(g.Play(c.fatal))
			frame := g.Frame()
			if !strings.Contains(frame.Notice.String(), "no longer") || len(frame.Actions) != 1 ||
				frame.Actions[0].Move != "undo" || frame.State != model.Playing {
				t.Errorf("%s: got %q, %v", name, frame.Notice, frame.Actions)
			}
		}
	}
}
