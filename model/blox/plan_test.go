package blox

import (
	"strings"
	"sync"
	"testing"

	"doubloon/model"
)

// followHints plays hints until the game is won, and fails if a position comes twice.
func followHints(t *testing.T, g *game) {
	t.Helper()
	seen := map[string]bool{}
	for frame := g.Frame(); frame.State != model.Won; frame = g.Frame() {
		hint, err := g.Coach()(t.Context(), model.HintRequest{})
		_, isStep := stepOf(hint.Move)
		if err != nil || !isStep || hint.Why.IsZero() || seen[picture(frame)] || !frame.Notice.IsZero() {
			t.Fatalf("hint %v, error %v, notice %q at %s", hint, err, frame.Notice, picture(frame))
		}
		seen[picture(frame)] = true
		must(g.Play(hint.Move))
	}
}

func TestHintsReuseTheirPlan(t *testing.T) {
	g := begin(dealt(t, 2, bloxRules, 1))
	for ctx := t.Context(); g.state() == model.Playing; ctx = cancelled(t) {
		must(g.Play(must(g.Coach()(ctx, model.HintRequest{})).Move))
	}
	if g.state() != model.Won {
		t.Error("the hints lost")
	}
}

func TestHintsFollowAPlayerWhoLeavesThePlan(t *testing.T) {
	g := begin(setupOf(bloxRules, "########|#------#|#------#|#-@$-.-#|#------#|#------#|########"))
	must(g.Coach()(t.Context(), model.HintRequest{}))
	must(g.Play("lurd dru"))
	followHints(t, g)
}

func TestCoachesRunBesideTheirGame(t *testing.T) {
	g := begin(setupOf(bloxRules, lane))
	var coaches sync.WaitGroup
	for range 3 {
		coach := g.Coach()
		coaches.Go(func() {
			if hint, err := coach(t.Context(), model.HintRequest{}); hint.Move != "right" {
				t.Errorf("got %v, %v", hint, err)
			}
		})
		must(g.Play("right"))
	}
	coaches.Wait()
}

func TestWhyThereIsNoHint(t *testing.T) {
	for want, g := range map[string]*game{
		"cannot be won": begin(setupOf(bloxRules, "#####|#.@$#|#####")),
		"gave up":       begin(setupOf(bloxRules, lane)),
		"is over":       begin(setupOf(bloxRules, lane), "resign"),
	} {
		if _, err := g.Coach()(cancelled(t), model.HintRequest{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
