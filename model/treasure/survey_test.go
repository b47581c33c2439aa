package treasure

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/internal/conformance"
	"doubloon/model/treasure/internal/island"
)

// prepared is a level's setup as a player gets it.
func prepared(t testing.TB, level model.Level) model.Setup {
	t.Helper()
	setup, err := level.Setup, level.Fault
	if level.Prepare != nil {
		setup.Settings = setup.Settings.With(level.Prepare(t.Context()))
	}
	if err == nil {
		setup.Settings, err = rules{}.Adjust(rules{}.Describe().Defaults(), setup.Settings)
	}
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// huntIn is a hunt after some moves, on an island of a file whose lines are separated by bars.
func huntIn(t *testing.T, file string, moves ...model.Move) *hunt {
	t.Helper()
	h := started(t, prepared(t, read(t, strings.ReplaceAll(file, "|", "\n"))[0]))
	for _, move := range moves {
		if _, err := h.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return h
}

// spell shows each cell's note or symbol and its clue, then the clues outside. A finished clue
// ends in a tick, and a broken one in "!".
func spell(board model.Board) string {
	var words []string
	signs := map[model.ClueStatus]string{model.ClueFinished: "✓", model.ClueBroken: "!"}
	text := func(clue model.Clue) string { return clue.Text + signs[clue.Status] }
	for p := range board.Size().Positions() {
		clue, _ := board.Clues.At(p)
		words = append(words, string(cmp.Or(board.TileAt(p).Note, board.TileAt(p).Symbol))+text(clue))
	}
	for _, clue := range board.Clues.Outside() {
		words = append(words, text(clue))
	}
	return strings.Join(words, " ")
}

const surveyed = "Rules: survey|o.*|..*|Clues:|..w|?+?"

func TestTheSurveyRules(t *testing.T) {
	for moves, want := range map[string]string{
		"":                                    ".0✓ # # # # #|0||playing",
		"clear 1 2":                           ".0✓ .2 # # # #|0|Cleared|playing",
		"clear 2 1,clear 2 1,dig 2 1":         ".0✓ # # . # #|0|Cleared|playing",
		"chord 1 1":                           ".0✓ .2 # . .3± #|0||playing",
		"clear 1 2,chord 1 2":                 ".0✓ .2 # # # #|0|Cleared|playing",
		"dig 1 2":                             ".0✓ x # # # #|1|Mistake|playing",
		"dig 1 2,dig 1 2,dig 2 1,clear 1 2":   ".0✓ .2 # x # #|3|Cleared|playing",
		"clear 1 3":                           ".0✓ # ? # # #|1|Mistake|playing",
		"clear 1 3,note 1 3,dig 1 3":          ".0✓ # $(1) # # #|1|Treasure|playing",
		"note 1 2,note 1 2,clear 1 2":         ".0! ? # # # #|0||playing",
		"note 1 2,dig 1 2,clear 1 2":          ".0✓ .2 # # # #|0|Cleared|playing",
		"chord 1 1,dig 1 3,dig 2 3,clear 1 1": ".0✓ .2✓ $(1)✓ . .3±✓ $|0|Game Over - You win|won",
	} {
		h := huntIn(t, surveyed)
		for move := range strings.FieldsFuncSeq(moves, func(r rune) bool { return r == ',' }) {
			if _, err := h.Play(model.Move(move)); err != nil {
				t.Fatal(err)
			}
		}
		frame := h.Frame()
		got := fmt.Sprintf("%s|%d|%s|%s", spell(frame.Board),
			counterIn(frame, mistakesCounter), h.lastMove(), frame.State)
		if got != want {
			t.Errorf("after %s: got %s, want %s", moves, got, want)
		}
	}
	if _, err := huntIn(t, "o.*|..*").Play("clear 1 2"); err == nil {
		t.Error("a cell was cleared without the survey rules")
	}
}

func TestASurveyEarnsItsStarsByMistakes(t *testing.T) {
	for mistakes, want := range []int{3, 2, 2, 1} {
		moves := []model.Move{"clear 1 2", "dig 2 1", "clear 2 3", "dig 2 2"}[:1+mistakes]
		summary := huntIn(t, surveyed, append(moves, "dig 1 3", "dig 2 3")...).Frame().Summary
		if last := summary[len(summary)-1]; last.Key != model.StarsCounter || last.Number != want {
			t.Errorf("after %d mistakes: got %+v, want %d stars", mistakes, last, want)
		}
	}
}

func TestLinesAndRegionsCountDownAndChord(t *testing.T) {
	const file = "*.$|..*|Clues:|???|???|Ground:|p..|pp.|Line: 1 0 right|Line: 0 3 down"
	if got := spell(huntIn(t, file, "chord 1 0", "chord palms").Frame().Board); got != "# # $ # # # 2 2 1" {
		t.Errorf("at the start: got %s", got)
	}
	h := huntIn(t, file, "dig 1 1")
	outside := h.Frame().Board.Clues.Outside()
	got := fmt.Sprintf("%s|%s|%s|%s", outside[0].Chord, outside[1].Chord, outside[1].TextLeft, outside[2].Chord)
	if got != "chord 1 0|chord 0 3|1|chord palms" {
		t.Errorf("got %s", got)
	}
	got = spell(huntIn(t, file, "dig 1 1", "chord 1,0", "chord palms").Frame().Board)
	if got != "$ x $ x x # 2✓ 2 1✓" {
		t.Errorf("after the chords: got %s", got)
	}
	const want = "2 treasures lie on the line that runs downwards from here. Found so far: 1. Still covered, by row and column: 2 3."
	if outcome, err := h.Play("clue 0 3"); err != nil || outcome.Move != "" || outcome.Say[0].String() != want {
		t.Errorf("got %v, %v", outcome, err)
	}
}

func TestACoveredCellDoesNotTellItsKindOfClue(t *testing.T) {
	first := huntIn(t, "o*.|...|Clues:|+w?|p-.").Frame().Board
	second := huntIn(t, "o*.|**.|Clues:|-.w|??p").Frame().Board
	change := model.Compare(first.Table, second.Table)
	if change.All || len(change.Cells) > 0 || spell(first) != spell(second) {
		t.Errorf("%s and %s differ in %v", spell(first), spell(second), change)
	}
}

func TestAnIslandKeepsItsShapeAndRules(t *testing.T) {
	for _, key := range []model.Key{shapeKey, surveyKey} {
		setup := prepared(t, read(t, "o*\n..")[0])
		setup.Settings[key] = 1
		if _, err := startHunt(setup); err == nil || model.AsProblem(err).Setting != key {
			t.Errorf("%s: got %v", key, err)
		}
	}
}

// mixedIsland is a random island with every kind of clue.
func mixedIsland(shape grid.Shape, survey bool, size model.Size, random *rand.Rand) *island.Island {
	signs := []island.Sign{
		{}, {}, {Patterned: true}, {Kind: model.WideClue}, {Kind: model.BlankClue},
		{Kind: model.LiarClue}, {Kind: model.LiarClue, Low: true},
	}
	land := island.New(shape, size)
	land.Survey, land.Treasures[0] = survey, true
	for cell := 1; cell < size.Cells(); cell++ {
		if land.Sea[cell] = random.IntN(10) == 0; !land.Sea[cell] {
			land.Treasures[cell], land.Open[cell] = cell > 1 && random.IntN(3) == 0, random.IntN(6) == 0
			land.Signs[cell] = signs[random.IntN(len(signs))]
			land.Grounds[cell] = model.Ground(max(0, random.IntN(8)-5))
		}
	}
	for range 3 {
		line := island.Line{
			Marker:    model.Position{Row: -1, Column: random.IntN(size.Columns)},
			Direction: []model.Direction{model.Down, model.DownLeft, model.DownRight}[random.IntN(3)],
			Patterned: random.IntN(2) == 0,
		}
		if land.CheckLine(line) == nil {
			land.Lines = append(land.Lines, line)
		}
	}
	return land
}

// eachWay runs a test on both shapes under both rules.
func eachWay(t *testing.T, test func(t *testing.T, shape grid.Shape, survey bool)) {
	for i, shape := range shapes {
		for _, survey := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s survey=%t", shapeChoices[i].Name, survey), func(t *testing.T) {
				test(t, shape, survey)
			})
		}
	}
}

func TestConformanceWithEveryKindOfClue(t *testing.T) {
	eachWay(t, func(t *testing.T, shape grid.Shape, survey bool) {
		conformance.Check(t, conformance.Subject{
			Rules: Rules(), Hidden: true, Layout: func(random *rand.Rand) model.Setup {
				return levelOf(mixedIsland(shape, survey, model.Size{Rows: 5, Columns: 5}, random)).Setup
			},
		})
	})
	conformance.Check(t, conformance.Subject{Rules: Rules(), Hidden: true, Settings: model.Settings{
		shapeKey: 1, surveyKey: 1, logicKey: logicOff, "rows": 5, "columns": 6,
	}})
}

func TestWhatIsExportedOpensAgain(t *testing.T) {
	check := func(t *testing.T, h *hunt) {
		t.Helper()
		var text strings.Builder
		if err := writeHunt(&text, h); err != nil {
			t.Fatal(err)
		}
		again := started(t, prepared(t, read(t, text.String())[0]))
		if again.island.Layout() != h.island.Layout() ||
			summarise(again.Frame()) != summarise(h.Frame()) || again.withClues != h.withClues {
			t.Errorf("this opens as %v:\n%s", again.settings, &text)
		}
	}
	check(t, dealtHunt(t, nil, 1))
	check(t, dealtHunt(t, model.Settings{triesKey: mostCells, cluesKey: 1}, 1))
	eachWay(t, func(t *testing.T, shape grid.Shape, survey bool) {
		for seed := range uint64(20) {
			check(t, started(t,
				prepared(t, levelOf(mixedIsland(shape, survey, model.Size{Rows: 4, Columns: 5}, seeded(seed))))))
		}
	})
	if err := writeHunt(&strings.Builder{}, dealtHunt(t, model.Settings{"rows": 101, "columns": 100}, 1)); err == nil {
		t.Error("a hunt was written that would not open")
	}
}

func TestAClueIsOnlyMetUntilItsOtherCellsAreSettled(t *testing.T) {
	const land = "o..|..*|Line: 1 0 right"
	for _, c := range []struct {
		rules string
		moves []model.Move
		met   bool
	}{
		{"survey", nil, true},
		{"survey", []model.Move{"note 1 2 1 3 2 1 2 2"}, true},
		{"survey", []model.Move{"clear 1 2", "clear 1 3", "clear 2 1", "clear 2 2"}, false},
		{"survey", []model.Move{"dig 2 3"}, false}, // the hunt is over
		{"tries", []model.Move{"note 2 1 2 2"}, true},
		{"tries", []model.Move{"note 1 2 1 3 2 1 2 2"}, false},
		{"tries", []model.Move{"note 1 3 2 1 2 2", "dig 1 2"}, false},
	} {
		board := huntIn(t, "Rules: "+c.rules+"|"+land, c.moves...).Frame().Board
		zero, line := board.TileAt(model.Position{}), board.Clues.Outside()[0]
		if !zero.Dim || zero.Met != c.met || (line.Chord != "") != c.met {
			t.Errorf("%s after %q: the 0 is met: %t, and the line's chord is %q", c.rules, c.moves, zero.Met, line.Chord)
		}
	}
}

func TestAHuntWithOtherCluesThanNearOnesSaysHowToReadThem(t *testing.T) {
	for land, want := range map[string]bool{"o..|..*": false, "o..|..*|Line: 1 0 right": true} {
		if help := huntIn(t, land).Frame().Board.Controls.Help.String(); strings.Contains(help, "Point at a clue") != want {
			t.Errorf("%s has the help %q", land, help)
		}
	}
}

func TestAWinFinishesAClueWhoseEmptyCellsWereNeverCleared(t *testing.T) {
	isMet := func(h *hunt) bool { return h.Frame().Board.TileAt(model.Position{}).Met }
	if !isMet(huntIn(t, surveyed, "dig 1 3")) {
		t.Fatal("the 0 does not ask for its cells to be cleared")
	}
	if isMet(huntIn(t, surveyed, "dig 1 3", "dig 2 3")) {
		t.Error("the 0 still asks for a move after the win")
	}
}

func TestTheRingOfAHintTellsADigFromAClear(t *testing.T) {
	for file, want := range map[string]model.Art{surveyed: "ruled-out", "Rules: survey|o*.|**.": "pennant"} {
		hint, err := huntIn(t, file).Coach()(t.Context(), model.HintRequest{Repeats: 1})
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Contains(hint.Marks, model.Mark{At: *hint.Target, Art: want}) {
			t.Errorf("%q comes with the marks %v", hint.Move, hint.Marks)
		}
	}
}
