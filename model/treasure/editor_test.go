package treasure

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/internal/deduce"
	"doubloon/model/treasure/internal/hexcells"
	"doubloon/model/treasure/internal/island"
)

// drawing opens the editor on a layout, or on a new island, and makes moves.
func drawing(tb testing.TB, layout model.Layout, moves ...model.Move) *editor {
	tb.Helper()
	setup, err := newDraft(model.Setup{Settings: rules{}.Describe().Defaults(), Layout: layout}, model.About{})
	if err != nil {
		tb.Fatal(err)
	}
	game, err := Rules().Start(setup)
	if err != nil {
		tb.Fatal(err)
	}
	draw(tb, game.(*editor), moves...)
	return game.(*editor)
}

// draw makes moves as the controller does, and as a save spells them.
func draw(tb testing.TB, e *editor, moves ...model.Move) (said string) {
	tb.Helper()
	for _, move := range moves {
		if task := e.Task(move); task != nil {
			outcome, err := task(context.Background())
			if err != nil {
				tb.Fatalf("%s: %v", move, err)
			}
			if move, said = outcome.Move, outcome.Say[0].String(); move == "" {
				continue
			}
		}
		if _, err := e.Play(model.ParseMove(string(move))); err != nil {
			tb.Fatalf("%s: %v", move, err)
		}
	}
	return said
}

func drawnLayout(e *editor) string {
	return strings.ReplaceAll(string(e.Level().Setup.Layout), "\n", " ")
}

// judged is the verdict, and the symbols of the land in reading order.
func judged(e *editor) (notice, symbols string) {
	judgement, board := e.Judge()(context.Background()), e.Frame().Board
	board.Table = judgement.Shade(board.Table)
	for p := range board.Size().Positions() {
		if tile := board.TileAt(p); !tile.Sea {
			symbols += string(tile.Symbol)
		}
	}
	return judgement.Notice.String(), symbols
}

// The sheet has a margin of two, so the first cell of these islands is at 3 3.
func TestEachBrushPaintsItsOwnThing(t *testing.T) {
	for moves, want := range map[string]string{
		"treasure 3 4 3 6":                           "**.* ...~",
		"treasure 4 4; sand 3 3":                     "... .*.",
		"sea 3 5 4 5; land 5 3":                      "*. .. .~",
		"open 3 3 3 4 1 1; treasure 3 4 4 4":         "$*. .*.",
		"open 3 4 3 5; cover 3 4":                    "*.o ...",
		"pattern 3 4; wide 3 5; blank 4 3":           "*.. ... Clues: .pw ?..",
		"liar 4 4 4 5; liar 4 5; wide 3 3; near 3 3": "*.. ... Clues: ... .+-",
		"palms 3 3 3 4 1 1; rock 4 3; bare 3 4":      "*.. ... Ground: p.. r..",
		"shells 3 4; wide 3 4; open 3 4; wipe 3 4":   "*.. ...",
		"line 4 4":                                    "*.. ... Line: 0 2 down",
		"line 3 4 3 5; pattern 3 2":                   "*.. ... Line: 1 0 right pattern",
		"line 2 2 3 3 4 4":                            "*.. ... Line: 0 0 down-right",
		"line 2 4; line 2 4":                          "*.. ... Line: 0 2 down-right",
		"line 2 4; line 2 4; line 2 4; line 2 4":      "*.. ...",
		"line 4 4; line 4 5; unline 2 4; sea 3 5 4 5": "*. ..",
		"line 4 4; land 2 4":                          "~.~ *.. ...",
		"line 3 4 3 5; shape hex; survey on":          "*.. ... Shape: hex Rules: survey",
		"hexcells; treasure 3 4 3 5; sand 3 4":        "*.* ... Shape: hex Rules: survey Clues: ?.? ...",
		"symmetry sideways; treasure 4 3":             "*.. *.*",
		"symmetry upright; liar 3 4":                  "*.. ... Clues: .+. .+.",
		"symmetry both; open 3 3 3 4; treasure 3 5":   "$o* *o*",
		"line 4 4; rotate":                            ".* .. .. Line: 2 3 left",
		"line 2 2 3 3; mirror":                        "..* ... Line: 0 4 down-left",
		"line 4 4; flip":                              "... *.. Line: 3 2 up",
		"line 4 4; size 3 3; size 40 9":               "*.. ... Line: 0 2 down",
	} {
		e := drawing(t, "*..\n...")
		for move := range strings.SplitSeq(moves, "; ") {
			draw(t, e, model.Move(move))
		}
		if got := drawnLayout(e); got != want {
			t.Errorf("%s gives %q; want %q", moves, got, want)
		}
	}
}

func TestTheEditorRefusesBadMovesAndLogsNoIdleOne(t *testing.T) {
	e := drawing(t, "*..\n...")
	before := e.sheet.Island().Layout()
	for move, want := range map[model.Move]string{
		"treasure": "needs a row", "treasure 3 4 99 1": "from 1 to 6", "line 1 1 1 2": "crosses no land",
		"size 2 9": "from 3 to 100", "shape round": "hex", "grade off": "easy", "rotate 2": "nothing after it",
		"dig 3 3": "no move", "redraw": "no cells", "redraw x": "does not belong", "about me": `type "title"`,
	} {
		_, err := e.Play(move)
		if err == nil || !strings.Contains(err.Error(), want) || e.sheet.Island().Layout() != before {
			t.Errorf("%q: got %v, want %q and no change", move, err, want)
		}
	}
	for _, move := range []model.Move{
		"treasure 3 3", "open 1 1", "shape square", "steps off", "symmetry off", "size 6 7", "about",
	} {
		if outcome, err := e.Play(move); err != nil || outcome.Move != "" {
			t.Errorf("%q is logged as %q (%v)", move, outcome.Move, err)
		}
	}
}

// The session asks the description whether a move only sketches, and such a move gets no verdict.
func TestNoVerbOfTheEditorIsOneOfAHunt(t *testing.T) {
	_, commands := drawing(t, "").Help()
	for _, command := range commands {
		for verb := range strings.SplitSeq(string(command.Verb()), "|") {
			if (rules{}).Describe().Command(model.Verb(verb)).Usage != "" {
				t.Errorf("a hunt has the move %s too", verb)
			}
		}
	}
}

func TestAnIslandThatCannotBePlayedSaysWhy(t *testing.T) {
	for move, want := range map[model.Move]string{
		"sand 3 3": "no treasure to find", "open 3 3": "no treasure to find",
		"treasure 3 4 4 3 4 4": "no cell without a treasure",
	} {
		e := drawing(t, "*.\n..", move)
		notice := e.Frame().Notice.String()
		if !strings.Contains(notice, want) || e.Judge() != nil || e.Level().Fault == nil {
			t.Errorf("after %q the notice is %q", move, notice)
		}
	}
	huge := model.Setup{
		Layout: model.Layout(strings.Repeat(strings.Repeat(".", 101)+"\n", 100) + strings.Repeat("*", 101)),
	}
	if _, err := newDraft(huge, model.About{}); err == nil || !strings.Contains(err.Error(), "at most 10000 cells") {
		t.Errorf("a hunt of 101×101 gives %v", err)
	}
}

func TestTheVerdictShadesWhatLogicLeavesAndGradesEachStep(t *testing.T) {
	e := drawing(t, "o*.\n~~~\no*~\n~.~")
	notice, symbols := judged(e)
	if notice != "It needs a guess: logic leaves 2 cells undecided." || symbols != ".*#.!?" {
		t.Errorf("got %q and %q", notice, symbols)
	}
	e = drawing(t, "ooo\n*.*", "steps on")
	notice, symbols = judged(e)
	if notice != "Logic wins, at the grade medium." || !strings.ContainsRune(symbols, 'M') {
		t.Errorf("got %q and %q", notice, symbols)
	}
	draw(t, e, "open 4 4")
	if notice, symbols := judged(e); notice != "Logic wins, at the grade easy." || symbols != "...E.E" {
		t.Errorf("got %q and %q", notice, symbols)
	}
}

// randomPicture is a square of land with a random picture in treasures.
func randomPicture(shape grid.Shape, survey bool, side int, seed uint64) model.Layout {
	land, random := island.New(shape, model.Size{Rows: side, Columns: side}), rand.New(rand.NewPCG(seed, 28))
	land.Survey = survey
	for p := range land.Positions() {
		land.Treasures[land.Index(p)] = random.IntN(10) < 2 || p.Row == p.Column
	}
	return land.Layout()
}

func TestAPictureBecomesAFairPuzzleOfTheChosenGrade(t *testing.T) {
	eachWay(t, func(t *testing.T, shape grid.Shape, survey bool) {
		e := drawing(t, randomPicture(shape, survey, 7, 1), "grade easy")
		treasures := slices.Clone(e.sheet.Island().Treasures)
		said := draw(t, e, makeSolvable)
		if notice, _ := judged(e); notice != logicWins[deduce.Easy].String() || !strings.HasPrefix(said, "Added") {
			t.Fatalf("%q, and then %q", said, notice)
		}
		if said = draw(t, e, makeSolvable); !strings.Contains(said, "already") {
			t.Errorf("a second time: %q", said)
		}
		said = draw(t, e, "open 3 4 3 5 3 6 3 7 3 8", "line 5 5", "grade hard", removeSpare)
		if notice, _ := judged(e); !strings.HasPrefix(notice, "Logic wins") || !strings.HasPrefix(said, "Removed") {
			t.Errorf("%q, and then %q", said, notice)
		}
		if said = draw(t, e, removeSpare); said != "No clue is spare." {
			t.Errorf("a second time: %q", said)
		}
		draw(t, e, "grade easy", removeSpare) // an island that is harder than the chosen grade is no error
		if !slices.Equal(treasures, e.sheet.Island().Treasures) {
			t.Error("the picture has changed")
		}
		started(t, prepared(t, e.Level()))
	})
}

// clueTexts lists what an island's clues say and how many cells each counts, in no order of place.
func clueTexts(land *island.Island) (texts []string) {
	for _, clue := range land.Clues() {
		texts = append(texts, fmt.Sprint(clue.Kind, clue.Text(), len(land.Counted(clue.Kind, clue.At))))
	}
	slices.Sort(texts)
	return texts
}

func TestTurningAndMirroringKeepEveryClue(t *testing.T) {
	eachWay(t, func(t *testing.T, shape grid.Shape, survey bool) {
		for seed := range uint64(10) {
			size := model.Size{Rows: 4 + int(seed%3), Columns: 5 + int(seed%4)}
			land := mixedIsland(shape, survey, size, rand.New(rand.NewPCG(seed, 28)))
			e := drawing(t, land.Layout())
			moves := slices.Repeat([]model.Move{"rotate"}, len(shape.Outline()))
			for _, move := range append(moves, "mirror", "size 3 3", "flip", "mirror", "size 20 20", "flip") {
				draw(t, e, move)
				level, err := e.sheet.Level()
				if err == nil {
					level, err = island.Parse(level.Layout(), level.Size)
				}
				if err != nil || !slices.Equal(clueTexts(level), clueTexts(land)) {
					t.Fatalf("after %s (%v):\n%s\nfrom\n%s", move, err, e.sheet.Island().Layout(), land.Layout())
				}
			}
		}
	})
}

func TestMirrorPaintingMakesASymmetricIslandOfHexagons(t *testing.T) {
	e := drawing(t, "*.\n..\nShape: hex", "sea 3 3 3 4 4 3 4 4", "size 13 13", "symmetry both",
		"land 4 6 5 6 5 5 7 7 6 7", "treasure 3 4")
	before := drawnLayout(e)
	for _, move := range []model.Move{"mirror", "flip"} {
		if draw(t, e, move); drawnLayout(e) != before || strings.Count(before, "*") != 4 {
			t.Errorf("%s turns %q into %q", move, before, drawnLayout(e))
		}
	}
}

func TestADrawingIsExportedAsHexcellsOrTheCauseIsNamed(t *testing.T) {
	about := model.About{Title: "Fish &amp; Chips", Author: "Zoë", Tips: []model.Tip{{Text: "One. · Two."}}}
	base := []model.Move{
		"hexcells", "treasure 4 4 5 5", "wide 4 4",
		"open 3 4 5 5", "pattern 4 5 4 3", "blank 5 3", "line 4 5", about.Move(),
	}
	var file strings.Builder
	e := drawing(t, "*..\n...\n...", base...)
	if err := writeHexcells(&file, e); err != nil {
		t.Fatal(err)
	}
	read, err := readHexcells(strings.NewReader(file.String()))
	if err != nil || read.Levels[0].Fault != nil || !read.Levels[0].About().Equal(about) ||
		strings.Count(file.String(), "\n") != 5+33 {
		t.Fatalf("got %+v, %v from\n%s", read.Levels, err, file.String())
	}
	levels, _ := hexcells.Parse(file.String())
	drawn, _ := e.sheet.Level()
	if !slices.Equal(clueTexts(levels[0].Island), clueTexts(drawn)) || levels[0].Island.Buried() != 2 {
		t.Errorf("the level is read as\n%s", levels[0].Island.Layout())
	}
	timed := model.About{Tips: []model.Tip{{Found: 2, Text: "Later."}}}
	for moves, want := range map[string]string{
		"shape square": "made of hexagons", "survey off": "survey rules", "palms 3 3": "no regions",
		"near 3 3": "a treasure of", "liar 3 4": "an empty cell of", "line 5 3 4 3": "downwards",
		"size 40 40; land 1 1": "room for 33 columns", string(timed.Move()): "only one tip",
	} {
		e, file := drawing(t, "*..\n...\n...", base...), new(strings.Builder)
		for move := range strings.SplitSeq(moves, "; ") {
			draw(t, e, model.Move(move))
		}
		if err := writeHexcells(file, e); err == nil || !strings.Contains(err.Error(), want) || file.Len() > 0 {
			t.Errorf("after %s: got %v, want %q", moves, err, want)
		}
	}
}

func TestPlayersLevelsSurviveTheEditorAndAnExport(t *testing.T) {
	exported := 0
	for name, level := range playersLevels(t) {
		var file strings.Builder
		if err := writeHexcells(&file, drawing(t, level.island.Layout())); err != nil {
			if !strings.Contains(err.Error(), "has room for") {
				t.Errorf("%s: %v", name, err)
			}
			continue
		}
		exported++
		if read, _ := hexcells.Parse(file.String()); !slices.Equal(clueTexts(read[0].Island), clueTexts(level.island)) {
			t.Errorf("%s has other clues", name)
		}
	}
	if exported < 100 {
		t.Errorf("only %d levels were exported", exported)
	}
}

func FuzzDrawing(f *testing.F) {
	f.Add("draft\nTitle: A\n~~~\n~*.\n~o.\nShape: hex\nLine: 1 2 down",
		"line 2 2 3 3;rotate;size 3 3;shape square;flip")
	f.Add("draft\n*", "land 1 1;redraw *./..;line 1 1;symmetry both;sea 1 1")
	f.Fuzz(func(t *testing.T, layout, moves string) {
		game, err := Rules().Start(model.Setup{
			Settings: rules{}.Describe().Defaults(),
			Layout:   model.Layout("draft\n" + strings.TrimPrefix(layout, "draft\n")),
		})
		if err != nil {
			return
		}
		for move := range strings.SplitSeq(moves, ";") {
			_, _ = game.Play(model.ParseMove(move)) // a refused move is as good as any
			game.Frame().Board.OutsideClues()
			if level := game.(*editor).Level(); level.Fault == nil {
				if _, err := entryOfLevel(level); err != nil {
					t.Fatalf("%v in\n%s", err, level.Setup.Layout)
				}
			}
		}
	})
}
