package treasure

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/internal/conformance"
	"doubloon/model/internal/deduce"
	"doubloon/model/treasure/internal/island"
)

// beach has a row of five covered cells over a 1, a 1, a 2, a 1 and a 1.
const beach = ".*.*.|ooooo"

// outcomeOf is what the last of some moves logs, or its error.
func outcomeOf(t *testing.T, file string, moves ...model.Move) string {
	t.Helper()
	outcome, err := huntIn(t, file, moves[:len(moves)-1]...).Play(moves[len(moves)-1])
	if err != nil {
		return err.Error()
	}
	return string(outcome.Move)
}

func TestWhatTheToolsLogAndRefuse(t *testing.T) {
	for _, c := range []struct {
		moves []model.Move
		want  string
	}{
		{[]model.Move{"red 1,1 2.504,3.0"}, "red 1 1 2.5 3"},
		{[]model.Move{"blue -0.001 -9 12 15"}, "blue 0 -9 12 15"},
		{[]model.Move{"green 1 1 1 1"}, "green 1 1"},
		{[]model.Move{"black 1 1", "black 1 1"}, ""},
		{[]model.Move{"red 1"}, `red needs a row and a column, as in "red 1 2"`},
		{[]model.Move{"red 1 nan"}, `"1 nan" is no row and column within 10 cells of the board; fractions are written as in "2.5"`},
		{[]model.Move{"red 13 1"}, `"13 1" is no row and column within 10 cells of the board; fractions are written as in "2.5"`},
		{
			[]model.Move{
				model.Move("red" + strings.Repeat(" 1 1", 251)),
			}, "a stroke may have at most 250 points, not 251",
		},
		{[]model.Move{model.Move("red" + strings.Repeat(" 1 1 1 11", 51))}, "a stroke may be at most 1000 cells long"},
		{[]model.Move{"erase 1 1"}, ""},
		{[]model.Move{"erase all"}, ""},
		{[]model.Move{"exactly 1 1,3 1,2 1,3"}, "exactly 1 1 2 1 3"},
		{[]model.Move{"exactly 1 1 2 1 3", "exactly 1 1 3 1 2"}, ""},
		{[]model.Move{"exactly 1 2"}, `exactly needs a number and then some cells, as in "exactly 1 2 3 2 4"`},
		{[]model.Move{"exactly 3 1 2 1 3"}, "the number of this clue must be from 1 to 2, not 3"},
		{[]model.Move{"exactly 1 1 2 2 2"}, "your own clue can count only covered cells, and row 2, column 2 is none"},
		{[]model.Move{"note 1 1 2 1 1 3 1 1"}, "note 1 1 1 3"},
		{[]model.Move{"dig 1 2 1 3 1 4"}, "dig 1 2 1 3"},
	} {
		if got := outcomeOf(t, beach, c.moves...); got != c.want {
			t.Errorf("%.40q: got %q, want %q", c.moves, got, c.want)
		}
	}
}

func TestABoardHoldsOnlySoManyStrokesAndClues(t *testing.T) {
	h := huntIn(t, "*.......|oooooooo")
	fill := func(count int, move func(i int) model.Move) {
		for i := range count + 1 {
			if outcome, err := h.Play(move(i)); (err != nil) != (i == count) || (outcome.Move == "") != (i == count) {
				t.Fatalf("%s: got %v, %v", move(i), outcome, err)
			}
		}
	}
	fill(maxStrokes, func(i int) model.Move { return model.Move(fmt.Sprintf("red 1 %g", float64(i)/100)) })
	fill(maxOwnClues, func(i int) model.Move {
		var cells []model.Position
		for column := range 8 {
			if (i+1)>>column&1 == 1 {
				cells = append(cells, model.Position{Column: column})
			}
		}
		return exactly.Counting(1, cells)
	})
}

func TestAClassicHuntHasNoTools(t *testing.T) {
	h := dealtHunt(t, nil, 1)
	for _, move := range []model.Move{"red 1 1", "erase all", "exactly 1 1 1", "dig 1 1 1 2"} {
		if _, err := h.Play(move); err == nil {
			t.Errorf("%s was taken", move)
		}
	}
	if brushes := h.Frame().Board.Brushes; brushes != nil {
		t.Errorf("got %v", brushes)
	}
}

func TestTheEraserTakesWhatItTouches(t *testing.T) {
	drawn := []model.Move{"red 1 1 1 5", "blue 1.4 2.4", "green 2 1 2 5", "exactly 1 1 1 1 2", "exactly 1 1 2 1 3"}
	for moves, want := range map[string]string{
		"erase 0 3 3 3":                           "blue 1+2 2+3",
		"erase 1.4 2.3":                           "red green 1+2 2+3",
		"erase 1 2":                               "green 1+2 2+3",
		"erase 1 2|erase 1 2":                     "green 1+2",
		"erase 1.4 0.6":                           "red blue green 2+3",
		"erase 1.5 4.5":                           "red blue green 1+2 2+3",
		"black 1 5|erase 0.73 4.73":               "red blue green 1+2 2+3", // where the dot shows
		"erase all":                               "",
		"erase all|red 1 1|exactly 1 1 5":         "red 5",
		"exactly 2 1 1 1 2|erase 1.4 1.6 1.4 1.7": "red blue green 2+3",
	} {
		all := slices.Clone(drawn)
		for move := range strings.SplitSeq(moves, "|") {
			all = append(all, model.Move(move))
		}
		sketch := huntIn(t, beach, all...).Frame().Board.Sketch
		var got []string
		for _, stroke := range sketch.Strokes {
			got = append(got, stroke.Ink.String())
		}
		for _, clue := range sketch.Clues {
			var columns []string
			for _, p := range clue.Cells {
				columns = append(columns, fmt.Sprint(p.Column+1))
			}
			got = append(got, strings.Join(columns, "+"))
		}
		if got := strings.Join(got, " "); got != want {
			t.Errorf("%s: got %q, want %q", moves, got, want)
		}
	}
}

func TestAnOwnClueCountsDownDimsAndBreaks(t *testing.T) {
	const longer = ".*.*.*|oooooo"
	for _, c := range []struct {
		moves  []model.Move
		text   string
		status model.ClueStatus
	}{
		{[]model.Move{"exactly 2 1 2 1 3 1 4"}, "2", model.ClueOpen},
		{[]model.Move{"exactly 2 1 2 1 3 1 4", "dig 1 2"}, "1", model.ClueOpen},
		{[]model.Move{"exactly 2 1 2 1 3 1 4", "dig 1 2", "dig 1 4"}, "0", model.ClueFinished},
		{[]model.Move{"exactly 2 1 2 1 3 1 4", "note 1 2 1 3"}, "2", model.ClueBroken},
		{[]model.Move{"exactly 2 1 1 1 3"}, "2", model.ClueOpen}, // it is wrong, but nothing on show says so
		{[]model.Move{"exactly 2 1 1 1 3", "dig 1 1"}, "2", model.ClueBroken},
		{[]model.Move{"exactly 1 1 2 1 4", "dig 1 2", "dig 1 4"}, "0", model.ClueBroken},
	} {
		clue := huntIn(t, longer, c.moves...).Frame().Board.Sketch.Clues[0]
		if clue.Text != c.text || clue.Status != c.status {
			t.Errorf("%q: got %s with the status %d", c.moves, clue.Text, clue.Status)
		}
	}
}

func hintIn(t *testing.T, h *hunt) model.Hint {
	t.Helper()
	hint, err := h.Coach()(t.Context(), model.HintRequest{})
	if err != nil {
		t.Fatal(err)
	}
	return hint
}

func TestNoSolverTrustsAnOwnClue(t *testing.T) {
	const file = "*..|o..|..*"
	told := func(h *hunt) string {
		odds, err := chances(t.Context(), h.Frame())
		hint := hintIn(t, h)
		return fmt.Sprint(odds, err, hint.Move, hint.Why, hint.Certain)
	}
	if got, want := told(huntIn(t, file, "exactly 1 1 2")), told(huntIn(t, file)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAHintNamesAWrongNoteFirst(t *testing.T) {
	for name, c := range map[string]struct {
		file  string
		notes []model.Move
		move  model.Move
		why   string
	}{
		"it breaks a clue": {
			"*o~*|~~~o", []model.Move{"note 1 4"}, "note 1 4", "Your note at row 1, column 4 is wrong.",
		},
		"it takes two clues": {
			beach, []model.Move{"note 1 3", "note 1 3"}, "note 1 3", "Your note at row 1, column 3 is wrong.",
		},
		"a right note":         {beach, []model.Move{"note 1 3"}, "dig", "Look at"},
		"nothing shows it yet": {"*.~*|oo~o", []model.Move{"note 1 1"}, "dig 1 4", "Look at"},
		"one of two": {
			"*.~*|oo~o", []model.Move{"note 1 1 1 2"}, "note 1 1",
			"With your notes, the 1 at row 2, column 1 cannot be met.",
		},
		"the other of the two": {
			".*~*|oo~o", []model.Move{"note 1 1 1 2"}, "note 1 1",
			"With your notes, the 1 at row 2, column 1 cannot be met.",
		},
	} {
		hint := hintIn(t, huntIn(t, c.file, c.notes...))
		why := hint.ForPlayer().Why.String()
		if !strings.HasPrefix(string(hint.Move), string(c.move)) || !strings.HasPrefix(why, c.why) {
			t.Errorf("%s: got %s: %s", name, hint.Move, why)
		}
	}
}

func TestAClickDigsTheCellsThatAClueNeeds(t *testing.T) {
	for _, c := range []struct {
		file  string
		moves []model.Move
		want  string
	}{
		{"**~*|oo~.", []model.Move{"chord 2 1"}, "dig 1 1 1 2"},
		{beach, []model.Move{"chord 2 3"}, ""},
		{beach, []model.Move{"note 1 3", "chord 2 3"}, "dig 1 4 1 2"},
		{beach, []model.Move{"note 1 2", "chord 2 3"}, "dig 1 3"}, // the miss ends it
		{beach, []model.Move{"note 1 2 1 3", "chord 2 3"}, ""},
		{"**~*|oo~.|Line: 1 0 right", []model.Move{"chord 1 0"}, "dig 1 1 1 2 1 4"},
		{"***|~o~|Clues:|...|.-.", []model.Move{"chord 2 2"}, ""}, // a 2 that lies: 1 or 3
		{"***|~o~|Clues:|...|.-.", []model.Move{"dig 1 1 1 2", "chord 2 2"}, "dig 1 3"},
	} {
		if got := outcomeOf(t, c.file, c.moves...); got != c.want {
			t.Errorf("%s, %q: got %q, want %q", c.file, c.moves, got, c.want)
		}
	}
}

func TestEachCellOfOneClickIsGraded(t *testing.T) {
	log := model.Log{
		Setup: prepared(t, read(t, strings.ReplaceAll(beach, "|", "\n"))[0]),
		Moves: []model.Move{"red 1 1", "note 1 3", "dig 1 2 1 4"},
	}
	reviewed, err := review(t.Context(), log)
	var got []string
	for _, move := range reviewed.Moves {
		got = append(got, fmt.Sprint(move.Number, " ", move.Move, " ", move.Grade))
	}
	if want := []string{"3 dig 1 2 certain", "3 dig 1 4 certain"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTheDigsOfOneMoveMustBeProvedBeforeIt(t *testing.T) {
	const file = "o**.|~~~~"
	inTurn, atOnce := huntIn(t, file, "dig 1 2", "dig 1 3"), huntIn(t, file, "dig 1 2 1 3")
	if inTurn.stars() != 3 || atOnce.stars() != 2 {
		t.Errorf("got %d stars in turn, and %d at once", inTurn.stars(), atOnce.stars())
	}
	for _, logic := range []int{logicOff, logicEasy} {
		setup := prepared(t, read(t, strings.ReplaceAll(file, "|", "\n"))[0])
		setup.Settings[logicKey] = logic
		reviewed, err := review(t.Context(), model.Log{Setup: setup, Moves: []model.Move{"dig 1 2 1 3"}})
		if err != nil || reviewed.Moves[1].Chance != 0.5 {
			t.Errorf("with the logic %d: got %+v, %v", logic, reviewed.Moves, err)
		}
	}
}

// canBeMet tries every way to fill the cells of a clue that are neither open nor noted.
func canBeMet(board model.Board, clue model.Clue) bool {
	layout, constraint := make([]bool, board.Size().Cells()), island.ConstraintOf(board.Size(), clue)
	var free []int
	for _, p := range clue.Cells {
		tile := board.TileAt(p)
		layout[board.Size().Index(p)] = tile.Symbol == '$' || tile.Note == '?'
		if tile.Symbol == '#' && tile.Note == 0 {
			free = append(free, board.Size().Index(p))
		}
	}
	for bits := range 1 << len(free) {
		for i, cell := range free {
			layout[cell] = bits>>i&1 == 1
		}
		if constraint.Holds(layout) {
			return true
		}
	}
	return false
}

func TestAClueIsBrokenJustWhenNoLayoutMeetsIt(t *testing.T) {
	eachWay(t, func(t *testing.T, shape grid.Shape, survey bool) {
		broken := 0
		for seed := range uint64(30) {
			random, size := seeded(seed), model.Size{Rows: 3, Columns: 4}
			h := started(t, prepared(t, levelOf(mixedIsland(shape, survey, size, random))))
			for step := 0; step < 20 && h.state() == model.Playing; step++ {
				board := h.Frame().Board
				for clue := range board.Clues.All() {
					isBroken := clue.Status == model.ClueBroken
					if isBroken == canBeMet(board, clue) ||
						clue.Kind.OnCell() && board.TileAt(clue.At.Position).Alarming != isBroken {
						t.Fatalf("seed %d: %s is wrongly shown in %s", seed, clue.Name, spell(board))
					}
					if isBroken {
						broken++
					}
				}
				verb := []model.Verb{note, note, note, dig, chord}[random.IntN(5)]
				if _, err := h.Play(verb.At(size.Position(random.IntN(size.Cells())))); err != nil {
					t.Fatal(err)
				}
			}
		}
		if broken == 0 {
			t.Error("no clue was ever broken")
		}
	})
}

func TestFollowingHintsPutsEveryWrongNoteRight(t *testing.T) {
	for seed := range uint64(10) {
		h, random := dealtHunt(t, model.Settings{logicKey: logicEasy, "rows": 6, "columns": 6}, seed), seeded(seed)
		for p := range h.island.Positions() {
			if h.isCovered(p) && random.IntN(3) == 0 {
				h.setNote(p, map[deduce.State]noted{
					deduce.Full: notedEmpty, deduce.Empty: notedTreasure,
				}[deduce.StateOf(h.island.Holds(p))])
			}
		}
		for range 3 * h.island.Cells() {
			if h.state() == model.Playing {
				if _, err := h.Play(hintIn(t, h).Move); err != nil {
					t.Fatal(err)
				}
			}
		}
		if h.state() != model.Won || h.slips() > 0 {
			t.Errorf("seed %d: %s with %d misses", seed, h.state(), h.slips())
		}
	}
}

func TestConformanceWithTheTools(t *testing.T) {
	size := model.Size{Rows: 5, Columns: 5}
	pick := func(_ model.Frame, random *rand.Rand) model.Move {
		cells := []model.Position{size.Position(random.IntN(25)), size.Position(random.IntN(25))}
		path := []model.Spot{{Row: 5 * random.Float64(), Column: 5 * random.Float64()}, {Row: 5 * random.Float64()}}
		moves := []model.Move{
			dig.Over(cells[:1]), chord.At(cells[0]), note.Over(cells), exactly.Counting(1, cells),
			penOf(model.Inks[random.IntN(len(model.Inks))]).Along(path), erase.Along(path[:1]), erase.At(cells[0]),
		}
		return moves[random.IntN(len(moves))]
	}
	anyIsland := func(random *rand.Rand) model.Setup {
		return levelOf(mixedIsland(shapes[random.IntN(2)], random.IntN(2) == 0, size, random)).Setup
	}
	conformance.Check(t, conformance.Subject{Rules: Rules(), Hidden: true, Pick: pick, Layout: anyIsland})
}

// FuzzTools checks that whatever a tool takes is logged in words that give the same sketch again.
func FuzzTools(f *testing.F) {
	for _, seed := range []string{
		"red 1 1 2.5 3", "blue 1e0,0x1p0", "erase 1 2 inf 1", "exactly 1 1 1 1 2", "exactly", "green 1.005 1.004",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		first, again := huntIn(t, beach, "red 1 1 1 3"), huntIn(t, beach, "red 1 1 1 3")
		outcome, err := first.Play(model.ParseMove(line))
		if err != nil || outcome.Move == "" {
			return
		}
		replayed, err := again.Play(outcome.Move)
		if err != nil || replayed.Move != outcome.Move ||
			!again.Frame().Board.Sketch.Equal(first.Frame().Board.Sketch) {
			t.Errorf("%q replays as %q, %v", outcome.Move, replayed.Move, err)
		}
	})
}

func TestNoTipSpeaksOfTyping(t *testing.T) {
	typing, tips := regexp.MustCompile(`(?i)\btyp(e|es|ed|ing)\b`), 0
	for line := range strings.Lines(firstVoyage + secondVoyage) {
		if strings.HasPrefix(line, "Tip") {
			if tips++; typing.MatchString(line) {
				t.Errorf("in a window, letters are shortcuts: %s", line)
			}
		}
	}
	if tips == 0 {
		t.Error("no tip was found")
	}
}

// BenchmarkHintAmongWrongNotes notes every covered cell that no clue counts as a treasure, so
// that thousands of notes are wrong and none can be disproved.
func BenchmarkHintAmongWrongNotes(b *testing.B) {
	size, random := model.Size{Rows: 100, Columns: 100}, seeded(1)
	land := island.New(grid.Squares, size)
	for cell := range size.Cells() {
		land.Treasures[cell] = random.IntN(5) == 0
		land.Open[cell] = !land.Treasures[cell] && cell < size.Cells()/2 && random.IntN(3) == 0
	}
	h := newHunt(land, model.Settings{cluesKey: 1, treasuresKey: land.Buried(), triesKey: size.Cells()})
	for cell := size.Cells()/2 + size.Columns; cell < size.Cells(); cell++ {
		h.setNote(size.Position(cell), notedTreasure)
	}
	for b.Loop() {
		if _, found := h.adviser().wrongNote(b.Context()); found {
			b.Error("a note was named")
		}
	}
}
