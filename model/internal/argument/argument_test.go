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

// wordsOf is words with clues that know their cells.
func wordsOf(cellsOf func(deduce.ID) []deduce.Cell) argument.Words {
	whole := words
	whole.Clue = func(id deduce.ID) model.Clue {
		clue := words.Clue(id)
		for _, cell := range cellsOf(id) {
			clue.Cells = append(clue.Cells, words.Place(cell))
		}
		return clue
	}
	return whole
}

func wordsFor(puzzle deduce.Puzzle) argument.Words {
	return wordsOf(func(id deduce.ID) []deduce.Cell {
		return slices.DeleteFunc(slices.Clone(puzzle.Clues[id].Cells), func(c deduce.Cell) bool { return c == deduce.Gap })
	})
}

// explain argues for the cell a, or for the first step if a ? leads. A clue
// is written as its cells and its counts,
// with = for together and ! for apart; the cell * stands for the total.
func explain(t *testing.T, clues string, noted ...rune) argument.Argument {
	t.Helper()
	clues, first := strings.CutPrefix(clues, "?")
	s := deduce.New(int(slices.Max([]byte(clues))-'a') + 1)
	constraints := map[deduce.ID]deduce.Constraint{}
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
			constraints[deduce.ID(id)] = c
		}
	}
	steps, err := s.Find(t.Context(), func(cell deduce.Cell, _ deduce.State) bool { return cell == 0 || first })
	if steps == nil {
		t.Fatalf("%s proves nothing: %v", clues, err)
	}
	told := wordsOf(func(id deduce.ID) []deduce.Cell { return constraints[id].Cells })
	told.Noted = func(at model.Position, _ deduce.State) bool { return slices.Contains(noted, 'a'+rune(at.Column)) }
	return argument.Explain(steps, told)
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
			"It has 1 so far, and needs its last cell to reach 2. " +
			"So this cell is full.",
		"bc1 b1 abc13": "A still needs 1 coin, and has just 1 cell left. So this cell is full. " +
			"B already has 1 coin, and needs no more. So this cell is empty. " +
			"The true count of C is 1 or 3. " +
			"It has 1 already, and too few cells left to reach 3. " +
			"So this cell is empty.",
		"bac2=": "A has 2 coins in one unbroken run. " +
			"Wherever that run lies, this cell is full.",
		"abc2!": "A has 2 coins, not all in one run. " +
			"They can be kept apart only if these 2 cells are full. " +
			"Also, this cell is empty.",
		"bc1 abc1": "A still needs 1 coin, all in cells of B, which allows only 1. " +
			"Nothing is left over for the other cells of B. So this cell is empty.",
		"bcd1 abc2": "A still needs 2 coins, and B allows only 1. " +
			"That leaves 1 for the 1 cell of A outside B. " +
			"So this cell is full. Nothing is left over for the other cells of B. " +
			"So this cell is empty.",
		"abc2 def2 bcefg2": "A and B still need 4 coins (2 + 2), and C allows only 2. " +
			"That leaves 2 for the 2 cells of A and B outside C. " +
			"So these 2 cells are full. Nothing is left over for the other cells of C. " +
			"So this cell is empty.",
		"*2 bc1 de1 a01": "A and B still need 2 coins (1 + 1), and the total leaves only 2 to place. " +
			"Nothing is left over for any other cell. So this cell is empty.",
		"*3 bc1 de1": "The total leaves 3 coins to place, and A and B allow only 2 (1 + 1). " +
			"That leaves 1 to go outside A and B, where there is just 1 cell. " +
			"So this cell is full.",
		"abc24 bcd1": "The true count of A is 2 or 4. It has 0 so far, and needs at least 2 more. " +
			"A still needs 2 coins, and B allows only 1. " +
			"That leaves 1 for the 1 cell of A outside B. " +
			"So this cell is full. Nothing is left over for the other cells of B. " +
			"So this cell is empty.",
		"bc13 abc2": "The true count of B is 1 or 3. " +
			"It has 0 so far, and too few cells left to reach 3, so it can take at most 1 more. " +
			"A still needs 2 coins, and B allows only 1. " +
			"That leaves 1 for the 1 cell of A outside B. So this cell is full.",
		"bcdef2= abf2": "A has 2 coins in one unbroken run. " +
			"It can put only 0 or 1 in the 2 cells that it shares with B. " +
			"B still needs 2 coins. It has 1 other cell. So this cell is full.",
		"?abc1 bd1 cd1": "Suppose that this cell is full. | A already has 1 coin, and needs no more. " +
			"So this cell is empty. | B already has 1 coin, and needs no more. " +
			"So this cell is empty. | But C still needs 1 coin, and has no cell left. | " +
			"The supposition breaks a clue, so it is wrong: this cell is empty.",
		"b1 bc1 cd1 de1 ef1 fa1": "Single clues settle some cells first. " +
			"A still needs 1 coin, and has just 1 cell left. So this cell is full. " +
			"B already has 1 coin, and needs no more. So this cell is empty. " +
			"C still needs 1 coin, and has just 1 cell left. So this cell is full. " +
			"D already has 1 coin, and needs no more. So this cell is empty.",
	} {
		if got := captionsOf(explain(t, clues)); got != want {
			t.Errorf("%q: %q,", clues, got)
		}
	}
}

func TestWhyNamesTheCluesAndThePlaces(t *testing.T) {
	const want = "A is clue 1. B is clue 0. A still needs 2 coins, and B allows only 1. " +
		"That leaves 1 for the 1 cell of A outside B. So this cell is full (row 1, column 1)."
	if got := explain(t, "bc1 abc2").Why.String(); got != want {
		t.Errorf("got %q", got)
	}
}

// drawn lists the marks of a hint, the faint ones in brackets, and a ! for each broken clue.
func drawn(hint *model.Hint) string {
	var parts []string
	for _, mark := range hint.Marks {
		part := strings.Trim(string(mark.Letter), "\x00")
		if mark.Art != "" {
			part += fmt.Sprintf("%c:%s", 'a'+mark.At.Column, mark.Art)
		}
		if mark.Faint {
			part = "(" + part + ")"
		}
		parts = append(parts, part)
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
	for presses, want := range []string{
		"?b:supposed-full",
		"A (?b:supposed-full) c:supposed-empty",
		"B (?b:supposed-full) (c:supposed-empty) d:supposed-empty",
		"C (?b:supposed-full) (c:supposed-empty) (d:supposed-empty) !C",
	} {
		if got := drawn(walked.Partial(presses)); got != want || !walked.Partial(presses).More {
			t.Errorf("after %d presses: %s", presses, got)
		}
	}
	if walked.Partial(4) != nil || drawn(&walked.Stages[4]) != "b:ruled-out" {
		t.Errorf("the last stage has %s", drawn(&walked.Stages[4]))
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
			puzzle := deducetest.Random(seed, m, 6, 6, 0.2, 0.7)
			trace, _ := puzzle.Trace(t.Context(), deduce.Unlimited())
			for _, step := range trace.Steps {
				told := argument.Explain([]deduce.Step{step}, wordsFor(puzzle))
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

func captionsOf(told argument.Argument) string {
	var captions []string
	for _, stage := range told.Stages {
		captions = append(captions, stage.Caption.String())
	}
	return strings.Join(captions, " | ")
}

func TestOnlyWhatTheEndRestsOnIsTold(t *testing.T) {
	const last = "has just 1 cell left. So this cell is full."
	for _, c := range []struct{ clues, noted, want string }{
		{"bcd0 ab1", "", "A counts 0 coins. So this cell is empty. B still needs 1 coin, and " + last},
		{"bcd0 ab1", "b", "A still needs 1 coin, and " + last},
		{"bcd0 abc1", "b", "A counts 0 coins. So this cell is empty. B still needs 1 coin, and " + last},
		// A clue that has all its coins needs no word about which other cells are empty.
		{"c0 b1 abc1", "", "A still needs 1 coin, and " + last +
			" B already has 1 coin, and needs no more. So this cell is empty."},
	} {
		if got := captionsOf(explain(t, c.clues, []rune(c.noted)...)); got != c.want {
			t.Errorf("%q with %q noted: %s", c.clues, c.noted, got)
		}
	}
}

// TestEachStageOfASuppositionFollowsFromWhatIsOnShow gives a new solver only a stage's clues and the earlier marks.
func TestEachStageOfASuppositionFollowsFromWhatIsOnShow(t *testing.T) {
	checked := 0
	for _, m := range deducetest.Mixtures {
		for seed := range uint64(60) {
			puzzle := deducetest.Random(seed, m, 6, 6, 0.2, 0.7)
			trace, _ := puzzle.Trace(t.Context(), deduce.Unlimited())
			known := slices.Clone(puzzle.Open)
			for _, step := range trace.Steps {
				if step.Rule == deduce.Suppose && !step.Total {
					stages := argument.Explain([]deduce.Step{step}, wordsFor(puzzle)).Stages
					for _, stage := range stages[1 : len(stages)-1] {
						checkStage(t, puzzle, known, stage)
						checked++
					}
				}
				known = slices.Concat(known, step.Full, step.Empty)
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d stages were checked", checked)
	}
}

func checkStage(t *testing.T, puzzle deduce.Puzzle, known []deduce.Cell, stage model.Hint) {
	t.Helper()
	s := deduce.New(len(puzzle.Layout))
	for _, cell := range known {
		s.Know(cell, deduce.StateOf(puzzle.Layout[cell]))
	}
	fresh := map[deduce.Cell]deduce.State{}
	for _, mark := range stage.Marks {
		cell, state := deduce.Cell(mark.At.Column), deduce.StateOf(mark.Art == "supposed-full")
		if mark.Faint {
			s.Know(cell, state)
		} else if mark.Art != "" {
			fresh[cell] = state
		}
	}
	for _, cited := range stage.Cited {
		id := deduce.ID(cited.Clue.At.Row - 1)
		s.Add(id, puzzle.Clues[id].Constraint)
	}
	if err := s.Clone().Settle(t.Context(), deduce.Unlimited()); len(fresh) == 0 && err == nil {
		t.Errorf("no clue breaks in %q", stage.Why)
	}
	for cell, state := range fresh {
		if got, err := s.Forced(t.Context(), cell); got != state && err == nil {
			t.Errorf("cell %d does not follow in %q", cell, stage.Why)
		}
	}
}

func TestCasesWithinCasesAreSummedUpWhereTheyWouldRunLong(t *testing.T) {
	breaks := deduce.Step{Uses: []deduce.ID{0}, Broken: true, Terms: []deduce.Term{{Counts: deduce.Exactly(1)}}}
	nested := func(cases int) argument.Argument {
		outer := deduce.Step{Rule: deduce.Cases, Uses: breaks.Uses, Empty: []deduce.Cell{0}}
		cells := []deduce.Cell{0}
		for cell := range deduce.Cell(cases) {
			inner := deduce.Step{Rule: deduce.Suppose, Uses: breaks.Uses, Empty: []deduce.Cell{cell + 1}}
			inner.Chain = []deduce.Step{breaks}
			outer.Chain, cells = append(outer.Chain, inner), append(cells, cell+1)
		}
		outer.Chain = append(outer.Chain, breaks)
		return argument.Explain([]deduce.Step{outer}, wordsOf(func(deduce.ID) []deduce.Cell { return cells }))
	}
	if few := captionsOf(nested(2)); strings.Count(few, "Now there are two cases.") != 2 {
		t.Errorf("two cases are told as %q", few)
	}
	const want = "The cases are too many to list, but all the ways to meet A agree here. So these 8 cells are empty."
	if many := nested(8); len(many.Stages) != 4 || many.Stages[1].Caption.String() != want {
		t.Errorf("eight cases are told as %q", captionsOf(many))
	}
}

func TestASummaryOfManyCluesLightsThemUpWithoutSpellingThemOut(t *testing.T) {
	step := deduce.Step{Rule: deduce.Cases, Uses: []deduce.ID{0, 1, 2, 3, 4, 5, 6}, Total: true, Full: []deduce.Cell{0}}
	stage := argument.Explain([]deduce.Step{step}, words).Stages[0]
	if !strings.Contains(stage.Caption.String(), "to meet these 7 clues and the total agree") || len(stage.Cited) != 7 {
		t.Errorf("%d clues are lit for %q", len(stage.Cited), stage.Caption)
	}
}

func TestCluesThatAreTakenEquallyOftenShareASentence(t *testing.T) {
	step := deduce.Step{Rule: deduce.Sum, Uses: []deduce.ID{0, 1}, Terms: []deduce.Term{
		{ID: 0, Cells: []deduce.Cell{0, 1}, Least: 2, Most: 2, Counts: deduce.Exactly(2), Weight: 2},
		{ID: 1, Cells: []deduce.Cell{1, 2}, Least: 1, Most: 1, Counts: deduce.Exactly(1), Weight: -2},
	}}
	step.Full, step.Empty, _ = step.Balance()
	got := captionsOf(argument.Explain([]deduce.Step{step}, words))
	if !strings.HasPrefix(got, "Take A and B 2 times. A still needs") {
		t.Errorf("got %q", got)
	}
}

func TestTheStagesOfAnArgumentAreNumbered(t *testing.T) {
	walked := explain(t, "?abc1 bd1 cd1")
	first, last := walked.Partial(0).Title.String(), walked.Conclusion(model.Position{}).Title.String()
	if first != "Hint: Step 1 of 5" || last != "Hint: Step 5 of 5" {
		t.Errorf("the titles go from %q to %q", first, last)
	}
	if !walked.AtOnce().Stages[0].Title.IsZero() || !explain(t, "ab2").Stages[0].Title.IsZero() {
		t.Error("an argument of one stage is numbered")
	}
}
