package argument_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/internal/argument"
	"doubloon/model/internal/deduce"
	"doubloon/model/internal/deduce/deducetest"
)

func counted(one, many string) func(int) model.Message {
	return func(count int) model.Message {
		if count == 1 {
			return model.Literal(one)
		}
		return model.Literal(fmt.Sprintf(many, count))
	}
}

var words = argument.Words{
	Things: counted("1 coin", "%d coins"),
	Full:   counted("this cell is full", "these %d cells are full"),
	Empty:  counted("this cell is empty", "these %d cells are empty"),
	Place:  func(cell deduce.Cell) model.Position { return model.Position{Column: int(cell)} },
	Clue: func(id deduce.ID) model.Clue {
		at := model.Position{Row: 1 + int(id)}
		return model.Clue{At: model.Anchor{Position: at}, Name: model.Literal(fmt.Sprint("clue ", id))}
	},
}

// explain argues for the cell a, or for the first step if a ? leads. A clue
// is written as its cells and its counts,
// with = for together and ! for apart; the cell * stands for the total.
func explain(t *testing.T, clues string) argument.Argument {
	t.Helper()
	clues, first := strings.CutPrefix(clues, "?")
	s := deduce.New(int(slices.Max([]byte(clues))-'a') + 1)
	for id, text := range strings.Fields(clues) {
		var c deduce.Constraint
		for _, r := range text {
			switch {
			case r >= 'a':
				c.Cells = append(c.Cells, deduce.Cell(r-'a'))
			case r == '=':
				c.Pattern = deduce.Together
			case r == '!':
				c.Pattern = deduce.Apart
			case r >= '0':
				c.Counts = append(c.Counts, int(r-'0'))
			}
		}
		if text[0] == '*' {
			s.SetTotal(c.Counts[0])
		} else {
			s.Add(deduce.ID(id), c)
		}
	}
	steps, err := s.Find(t.Context(), func(cell deduce.Cell, _ deduce.State) bool { return cell == 0 || first })
	if steps == nil {
		t.Fatalf("%s proves nothing: %v", clues, err)
	}
	return argument.Explain(steps, words)
}

func TestEachRuleIsWorded(t *testing.T) {
	for clues, want := range map[string]string{
		"ab2": "A still needs 2 coins, and has just 2 cells left. So these 2 cells are full.",
		"ab0": "A counts 0 coins. So these 2 cells are empty.",
		"b1 ab1": "A still needs 1 coin, and has just 1 cell left. So this cell is full. " +
			"B already has 1 coin, and needs no more. So this cell is empty.",
		"*2 ab012": "The total leaves 2 coins to place, and just 2 cells are in doubt. " +
			"So these 2 cells are full.",
		"b1 ab02": "A still needs 1 coin, and has just 1 cell left. So this cell is full. " +
			"The true count of B is 0 or 2. " +
			"It has 1, and reaches one of those numbers only with the 1 cell that it has left. " +
			"So this cell is full.",
		"bc1 b1 abc13": "A still needs 1 coin, and has just 1 cell left. So this cell is full. " +
			"B already has 1 coin, and needs no more. So this cell is empty. " +
			"The true count of C is 1 or 3. " +
			"It has 1 already, and cannot reach a higher one of those numbers. " +
			"So this cell is empty.",
		"bac2=": "A has 2 coins in one unbroken run. 1 cell lies inside every run that fits. " +
			"So this cell is full.",
		"abc2!": "A has 2 coins, not all in one run. " +
			"Any other choice here would join them into one. So these 2 cells are full. " +
			"Also, this cell is empty.",
		"bc1 abc1": "A still needs 1 coin, all in cells of B, which allows only 1. " +
			"Nothing is left over for the other cells of B. So this cell is empty.",
		"bcd1 abc2": "A still needs 2 coins, and B allows only 1. " +
			"That leaves 1 to go outside B, where there is just 1 cell. " +
			"So this cell is full. Nothing is left over for the other cells of B. " +
			"So this cell is empty.",
		"abc2 def2 bcefg2": "A and B still need 4 coins (2 + 2), and C allows only 2. " +
			"That leaves 2 to go outside C, where there are just 2 cells. " +
			"So these 2 cells are full. Nothing is left over for the other cells of C. " +
			"So this cell is empty.",
		"*2 bc1 de1 a01": "A and B still need 2 coins (1 + 1), and the total leaves only 2 to place. " +
			"Nothing is left over for any other cell. So this cell is empty.",
		"*3 bc1 de1": "The total leaves 3 coins to place, and A and B allow only 2 (1 + 1). " +
			"That leaves 1 to go outside A and B, where there is just 1 cell. " +
			"So this cell is full.",
		"abc24 bcd1": "The true count of A is 2 or 4. It has 0, and needs at least 2 more. " +
			"A still needs 2 coins, and B allows only 1. " +
			"That leaves 1 to go outside B, where there is just 1 cell. " +
			"So this cell is full. Nothing is left over for the other cells of B. " +
			"So this cell is empty.",
		"bcdef2= abf2": "A has 2 coins in one unbroken run. " +
			"It can put only 0 or 1 in the 2 cells that it shares with B. " +
			"B still needs 2 coins. It has 1 other cell. So this cell is full.",
		"?abc1 bd1 cd1": "Suppose that this cell is full. A already has 1 coin, and needs no more. " +
			"So these 2 cells are empty. | B already has 1 coin, and needs no more. " +
			"So this cell is empty. | But C still needs 1 coin, and has no cell left. | " +
			"The supposition breaks a clue, so it is wrong: this cell is empty.",
		"b1 bc1 cd1 de1 ef1 fa1": "Single clues settle some cells first. " +
			"A still needs 1 coin, and has just 1 cell left. So this cell is full. " +
			"B already has 1 coin, and needs no more. So this cell is empty. " +
			"C still needs 1 coin, and has just 1 cell left. So this cell is full. " +
			"D already has 1 coin, and needs no more. So this cell is empty.",
	} {
		var captions []string
		for _, stage := range explain(t, clues).Stages {
			captions = append(captions, stage.Caption.String())
		}
		if got := strings.Join(captions, " | "); got != want {
			t.Errorf("%q: %q,", clues, got)
		}
	}
}

func TestWhyNamesTheCluesAndThePlaces(t *testing.T) {
	const want = "A is clue 1. B is clue 0. A still needs 2 coins, and B allows only 1. " +
		"That leaves 1 to go outside B, where there is just 1 cell. So this cell is full (row 1, column 1)."
	if got := explain(t, "bc1 abc2").Why.String(); got != want {
		t.Errorf("got %q", got)
	}
}

// drawn lists the marks of a hint, and a ! for each broken clue.
func drawn(hint *model.Hint) string {
	var parts []string
	for _, mark := range hint.Marks {
		if mark.Letter != 0 {
			parts = append(parts, string(mark.Letter))
		} else {
			parts = append(parts, fmt.Sprintf("%c:%s", 'a'+mark.At.Column, mark.Art))
		}
	}
	for _, cited := range hint.Cited {
		if cited.Broken {
			parts = append(parts, "!"+string(cited.Letter))
		}
	}
	return strings.Join(parts, " ")
}

func TestASuppositionIsWalkedThroughToTheClueThatBreaks(t *testing.T) {
	walked := explain(t, "?abc1 bd1 cd1")
	const first = "b:supposed-full a:supposed-empty c:supposed-empty"
	for presses, want := range []string{
		"A " + first,
		"B " + first + " d:supposed-empty",
		"C " + first + " d:supposed-empty !C",
	} {
		if got := drawn(walked.Partial(presses)); got != want {
			t.Errorf("after %d presses: %s", presses, got)
		}
	}
	if walked.Partial(3) != nil || drawn(&walked.Stages[3]) != "b:ruled-out" {
		t.Errorf("the last stage has %s", drawn(&walked.Stages[3]))
	}
	if got := drawn(&walked.AtOnce().Stages[0]); got != "A B C b:ruled-out" {
		t.Errorf("at once: %s", got)
	}
}

func TestASumSaysWhatItCountsTwice(t *testing.T) {
	term := func(id deduce.ID, weight, count int, cells ...deduce.Cell) deduce.Term {
		return deduce.Term{
			ID: id, Cells: cells, Least: count, Most: count, Counts: deduce.Exactly(count), Weight: weight,
		}
	}
	step := deduce.Step{Rule: deduce.Sum, Uses: []deduce.ID{0, 1, 2}, Terms: []deduce.Term{
		term(0, 2, 2, 0, 1, 2), term(1, -1, 1, 1, 2, 3), term(2, -1, 1, 1, 2),
	}}
	step.Full, step.Empty, _ = step.Balance()
	const want = "Take A 2 times. A still needs 4 coins (2×2), and B and C allow only 2 (1 + 1). " +
		"A cell counts once for each clue that it lies in. " +
		"Just 1 cell counts more often for A than for B and C, and must make up the difference of 2. So this cell is full. " +
		"Nothing is left over for the cells that count more often for B and C. So this cell is empty."
	if got := argument.Explain([]deduce.Step{step}, words).Stages[0].Caption.String(); got != want {
		t.Errorf("got %q", got)
	}
}

func TestEveryStepOfEveryKindOfBoardIsWorded(t *testing.T) {
	for _, m := range deducetest.Mixtures {
		for seed := range uint64(30) {
			trace, _ := deducetest.Random(seed, m, 6, 6, 0.2, 0.7).Trace(t.Context(), deduce.Unlimited())
			for _, step := range trace.Steps {
				told := argument.Explain([]deduce.Step{step}, words)
				if why := told.Why.String(); len(told.Cited) != len(step.Uses) || strings.ContainsAny(why, "{-") {
					t.Fatalf("%d clues of %d are named in %q", len(told.Cited), len(step.Uses), why)
				}
			}
		}
	}
}

func TestASuppositionStartsAStageOfItsOwn(t *testing.T) {
	stages := explain(t, "e0 abce1 bd1 cd1").Stages
	if first := stages[0].Caption.String(); first != "A counts 0 coins. So this cell is empty." {
		t.Errorf("the first stage is %q", first)
	}
}
