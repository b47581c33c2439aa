package odds

import (
	"context"
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doubloon/model"
	"doubloon/model/internal/conformance"
	"doubloon/model/internal/deduce"
)

func TestAdviceAgreesWithBruteForce(t *testing.T) {
	conformance.SeedProperties(t)
	seen := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		for range 30 {
			visible, goal := smallBoard(t), Goal(rapid.IntRange(0, 1).Draw(t, "goal"))
			if advice, err := visible.Advise(context.Background(), goal); err == nil {
				seen[kindOf(advice)]++
				checkAdvice(t, visible, goal, advice)
			} else if fitting := layouts(visible, everywhere, true); len(fitting) != 1 {
				t.Fatalf("%d layouts fit, and the error is %v", len(fitting), err)
			}
		}
	})
	for _, reason := range []string{"easy", "medium", "total", "searched"} {
		if seen[reason] == 0 {
			t.Errorf("%s never came up, so it was not checked", reason)
		}
	}
}

// kindOf names the hardest step of a proof, or the kind of guess.
func kindOf(advice Advice) string {
	trace := deduce.Trace{Steps: advice.Proof.Steps}
	switch {
	case advice.Reason == Searched:
		return "searched"
	case advice.Reason == Unavoidable:
		return "unavoidable"
	case !advice.Certain():
		return "guess"
	case slices.ContainsFunc(trace.Steps, func(step deduce.Step) bool { return step.Total }):
		return "total"
	default:
		return trace.Grade().String()
	}
}

func cluesOf(proof Proof) (clues []model.Position) {
	for _, id := range (deduce.Trace{Steps: proof.Steps}).Used() {
		clues = append(clues, proof.Clues[id])
	}
	return clues
}

func checkAdvice(t *rapid.T, visible VisibleBoard, goal Goal, advice Advice) {
	size, fitting := model.SizeOf(visible.Table), layouts(visible, everywhere, true)
	target := size.Index(advice.At)
	want := chanceIn(fitting, target)
	if visible.kindAt(advice.At) > Marked || !advice.Exact || !agree(advice.Chance, want) {
		t.Fatalf("%+v: the cell looks %v and has the chance %v", advice, visible.kindAt(advice.At), want)
	}
	if advice.Certain() {
		inProof := func(p model.Position) bool { return slices.Contains(cluesOf(advice.Proof), p) }
		if chanceIn(layouts(visible, inProof, kindOf(advice) == "total"), target) != advice.Chance {
			t.Fatalf("%+v: the clues of the proof do not prove it", advice)
		}
		return
	}
	for p := range size.Positions() {
		chance := chanceIn(fitting, size.Index(p))
		missed := chance == 0 || goal == AvoidAndMark && chance == 1 && visible.kindAt(p) == Covered
		if visible.kindAt(p) <= Marked && missed {
			t.Fatalf("%+v: %v is better, with the chance %v", advice, p, chance)
		}
	}
}

// winsAfter counts the layouts that perfect play wins after opening a cell, by
// trying every order of play.
func winsAfter(size model.Size, fitting []uint64, covered uint64, cell int) (wins int) {
	var byClue [9][]uint64
	for _, layout := range fitting {
		if clue := bits.OnesCount64(layout & neighbourBits(size, size.Position(cell))); layout>>cell&1 == 0 {
			byClue[clue] = append(byClue[clue], layout)
		}
	}
	for _, alike := range byClue {
		wins += mostWins(size, alike, covered&^(1<<cell))
	}
	return wins
}

func mostWins(size model.Size, fitting []uint64, covered uint64) (most int) {
	if len(fitting) < 2 {
		return len(fitting)
	}
	for rest := covered; rest != 0; rest &= rest - 1 {
		most = max(most, winsAfter(size, fitting, covered, bits.TrailingZeros64(rest)))
	}
	return most
}

func TestEndgameIsPlayedPerfectly(t *testing.T) {
	conformance.SeedProperties(t)
	searched := 0
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			visible := smallBoard(t)
			size := model.SizeOf(visible.Table)
			var covered uint64
			for p := range size.Positions() {
				if visible.kindAt(p) <= Marked {
					covered |= 1 << size.Index(p)
				}
			}
			advice, _ := visible.Advise(context.Background(), Avoid)
			if advice.Reason == Searched && bits.OnesCount64(covered) <= 8 {
				searched++
				fitting := layouts(visible, everywhere, true)
				got, want := winsAfter(size, fitting, covered, size.Index(advice.At)), mostWins(size, fitting, covered)
				if got != want {
					t.Fatalf("the guess at %v wins %d layouts, and the best %d", advice.At, got, want)
				}
			}
		}
	})
	if searched < 100 {
		t.Errorf("only %d endgames came up", searched)
	}
}

func TestAdvice(t *testing.T) {
	const rest = " ########## ########## ########## ##########"
	for name, c := range map[string]struct {
		visible VisibleBoard
		goal    Goal
		reason  string
		at      model.Position
		proof   int
	}{
		"one clue before two": {
			boardFrom(3, "1#1#..0# .#.#.... #......."), Avoid, "easy", model.Position{Column: 7}, 1,
		},
		"an unmarked cell among equals": {boardFrom(1, "m0# ... #.."), Avoid, "easy", model.Position{Column: 2}, 1},
		"a wrong mark misleads nobody":  {boardFrom(1, "#1m ..0"), Avoid, "easy", model.Position{Column: 2}, 1},
		"two clues": {
			boardFrom(2, "11.. ###. ...#"), Avoid, "medium", model.Position{Row: 1, Column: 2}, 2,
		},
		"three clues": {
			boardFrom(9, "1#.#1..... .#2#...... ..#......."+rest), Avoid, "hard", model.Position{Row: 2, Column: 2}, 3,
		},
		"the safest guess": {
			boardFrom(9, "2#########"+rest), Avoid, "guess", model.Position{Column: 9}, 0,
		},
		"a mine to mark": {boardFrom(2, "#1.. ...# ...#"), AvoidAndMark, "easy", model.Position{}, 1},
		"a 50/50 is taken first": {
			boardFrom(8, "#2F....... #4........ FF........"+rest), Avoid, "unavoidable", model.Position{}, 0,
		},
	} {
		advice, err := c.visible.Advise(t.Context(), c.goal)
		if err != nil || kindOf(advice) != c.reason || advice.At != c.at || len(cluesOf(advice.Proof)) != c.proof {
			t.Errorf("%s: got %+v and the error %v", name, advice, err)
		}
	}
}
