package blox

import (
	"testing"

	"doubloon/model"
	"doubloon/model/blox/internal/solver"
)

const twoLanes = "#######|#@----#|#-$--.#|#-$--.#|#-----#|#######"

func TestAPlayersSolutionIsShortened(t *testing.T) {
	for ruleSet := range []string{bloxRules: "blox", sokobanRules: "sokoban"} {
		puzzle := model.SolveRequest{Setup: setupOf(ruleSet, twoLanes)}
		var status string
		puzzle.Progress = func(m model.Message) { status = m.String() }
		got := must(Rules().Abilities().Solutions.Shorten(t.Context(), puzzle, "rldRldRuRldRuRldR"))
		checkSolution(t, puzzle.Setup, got)
		if got.Notation != "dRRRllldRRR" || status != "Shortened to 11 moves so far" {
			t.Errorf("rules %d: got %q after %q", ruleSet, got.Notation, status)
		}
	}
}

func TestShorteningWithNoTimeStillStraightensTheWalks(t *testing.T) {
	puzzle := model.SolveRequest{Setup: setupOf(sokobanRules, twoLanes)}
	got := must(Rules().Abilities().Solutions.Shorten(cancelled(t), puzzle, "rlrldRRRllldRRR"))
	if got.Notation != "dRRRllldRRR" {
		t.Errorf("got %q", got.Notation)
	}
}

func TestOnlyASolutionCanBeShortened(t *testing.T) {
	for _, notation := range []string{"dRRR", "uu", "", "dRRRR"} {
		_, err := Rules().Abilities().Solutions.Shorten(t.Context(),
			model.SolveRequest{Setup: setupOf(sokobanRules, twoLanes)}, notation)
		if err == nil {
			t.Errorf("%q was accepted", notation)
		}
	}
}

func TestSolutionsAndHintsAreShortenedBeforeTheyAreShown(t *testing.T) {
	var found, solved, hinted int
	for seed := range uint64(5) {
		setup := dealt(t, hard, sokobanRules, seed)
		b := must(parseSetup(setup))
		found += len(replay(t.Context(), b, findPushes(t.Context(), solver.Request{Board: b}).Pushes).Moves)
		solved += len(must(rules{}.Solve(t.Context(), model.SolveRequest{Setup: setup})).Moves)
		g := begin(setup)
		followHints(t, g)
		hinted += len(g.steps)
	}
	if max(solved, hinted) > found*9/10 {
		t.Errorf("the search found %d moves, solve gave %d, and the hints %d", found, solved, hinted)
	}
}

// A search by single pushes does not solve this level of twenty blocks in millions of tries.
func TestAHintForALargeClassicLevel(t *testing.T) {
	g := begin(sharedCollection(t, "XSokoban-odd.xsb").Levels[13].Setup)
	for g.state() == model.Playing {
		must(g.Play(must(g.Coach()(t.Context(), model.HintRequest{})).WholeMove))
	}
	if g.state() != model.Won {
		t.Error("the hints lost")
	}
}
