package treasure

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doubloon/model"
	"doubloon/model/internal/conformance"
)

func TestConformance(t *testing.T) {
	for _, preset := range Rules().Describe().Presets[:5] { // the grades of logic differ only in their boards
		t.Run(preset.Name, func(t *testing.T) {
			conformance.Check(t, conformance.Subject{Rules: Rules(), Settings: preset.Settings, Hidden: true})
		})
	}
	conformance.Check(t,
		conformance.Subject{Rules: Rules(), Settings: model.Settings{"rows": 3, "columns": 4}, Hidden: true})
}

// played is the frame after some moves on a 2×3 board with treasures at 1,1 and 2,3.
func played(t *testing.T, tries, clues int, moves ...model.Move) model.Frame {
	t.Helper()
	settings := model.Settings{"rows": 2, "columns": 3, "treasures": 2, "tries": tries, "clues": clues}
	game, err := Rules().Start(model.Setup{Settings: settings, Layout: "*..\n..*"})
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range moves {
		if _, err := game.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return game.Frame()
}

func summarise(frame model.Frame) string {
	var text strings.Builder
	for p := range model.SizeOf(frame.Board.Table).Positions() {
		text.WriteRune(frame.Board.TileAt(p).Symbol)
		if cell := frame.Board.Table.At(p.Row, p.Column); cell.HasClue {
			fmt.Fprint(&text, cell.Clue)
		}
	}
	for _, counter := range frame.Counters {
		fmt.Fprint(&text, "|", counter.Value())
	}
	return text.String() + "|" + string(frame.State)
}

func TestPlay(t *testing.T) {
	for name, c := range map[string]struct {
		tries, clues int
		moves        []model.Move
		want         string
	}{
		"start":                 {3, 0, nil, "######|2|0|3||playing"},
		"miss":                  {3, 0, []model.Move{"dig 1 2"}, "#.####|2|0|2|Miss|playing"},
		"treasure":              {3, 0, []model.Move{"dig 1 1"}, "$#####|1|1|2|Treasure|playing"},
		"a dug cell is free":    {3, 0, []model.Move{"dig 1 1", "dig 1 2", "dig 1 1"}, "$.####|1|1|1|Miss|playing"},
		"win on the last try":   {2, 0, []model.Move{"dig 1 1", "dig 2 3"}, "$####$|0|2|0|Game Over - You win|won"},
		"a loss shows the rest": {2, 0, []model.Move{"dig 1 1", "dig 1 2"}, "$.###o|1|1|0|Game Over - You lose|lost"},
		"nothing after the end": {
			5, 0, []model.Move{"dig 1 1", "dig 2 3", "dig 1 2"}, "$####$|0|2|3|Game Over - You win|won",
		},
		"clues count found ones": {5, 1, []model.Move{"dig 1 1", "dig 1 2", "dig 2 1"}, "$0.2#.1##|1|1|2|Miss|playing"},
	} {
		if got := summarise(played(t, c.tries, c.clues, c.moves...)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestOnlyAClassicHuntOffersCluesAndTheIslands(t *testing.T) {
	for want, frame := range map[string]model.Frame{
		"[new medium campaign]":   dealtHunt(t, nil, 1).Frame(),
		"[new clues=on campaign]": played(t, 2, 0),
		"[]":                      played(t, 2, 1),
	} {
		var moves []model.Move
		for _, action := range frame.Actions {
			moves = append(moves, action.Move)
		}
		if got := fmt.Sprint(moves); got != want {
			t.Errorf("a %s hunt offers %s, want %s", frame.State, got, want)
		}
	}
}

func TestAHuntSaysWhenItIsLuckAndWhenAWinIsOutOfReach(t *testing.T) {
	frame := played(t, 3, 0, "dig 1 2")
	if !strings.Contains(frame.Aim.String(), "pure luck") || !frame.Notice.IsZero() {
		t.Errorf("with a try for each treasure, the hunt says %q and %q", frame.Aim, frame.Notice)
	}
	frame = played(t, 3, 0, "dig 1 2", "dig 1 3")
	if frame.State != model.Playing || !strings.Contains(frame.Notice.String(), "out of reach") {
		t.Errorf("with one try for two treasures, the hunt is %s and says %q", frame.State, frame.Notice)
	}
}

func TestNotesAndChords(t *testing.T) {
	for name, c := range map[string]struct {
		moves []model.Move
		want  string // notes, with d for a dim clue and - for any other cell; then the tries left
	}{
		"one note is empty":           {[]model.Move{"note 1 1"}, "x-----5"},
		"two are a treasure":          {[]model.Move{"note 1 1", "note 1 1"}, "?-----5"},
		"three are none":              {[]model.Move{"note 1 1", "note 1 1", "note 1 1"}, "------5"},
		"an empty note stops a dig":   {[]model.Move{"note 1 1", "dig 1 1"}, "x-----5"},
		"a treasure note does not":    {[]model.Move{"note 1 1", "note 1 1", "dig 1 1"}, "d-----4"},
		"a dug cell takes no note":    {[]model.Move{"dig 1 2", "note 1 2"}, "------4"},
		"an open clue does not chord": {[]model.Move{"dig 2 1", "chord 2 1"}, "------4"},
		"a later find dims a clue":    {[]model.Move{"dig 2 1", "dig 1 1"}, "d--d--3"},
		"a chord corrects a note": {
			[]model.Move{"dig 1 1", "note 1 2", "note 1 2", "dig 2 1", "chord 2 1"}, "dx-dx-3",
		},
	} {
		frame := played(t, 5, 1, c.moves...)
		var got strings.Builder
		for p := range model.SizeOf(frame.Board.Table).Positions() {
			got.WriteRune(cmp.Or(frame.Board.TileAt(p).Note,
				map[bool]rune{true: 'd', false: '-'}[frame.Board.TileAt(p).Dim]))
		}
		if got := got.String() + fmt.Sprint(counterIn(frame, triesLeftCounter)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAdjust(t *testing.T) {
	classic := Rules().Describe().Defaults()
	for _, c := range []struct{ given, changed model.Settings }{
		{nil, model.Settings{"rows": 10, "columns": 10, "treasures": 20, "tries": 50, "clues": 0}},
		{model.Settings{"rows": 5}, model.Settings{"treasures": 10, "tries": 25}},
		{model.Settings{"rows": 2, "columns": 2}, model.Settings{"treasures": 1, "tries": 3}},
		{model.Settings{"treasures": 7}, model.Settings{"tries": 18}},
		{model.Settings{"treasures": 90}, model.Settings{"tries": 100}},
		{model.Settings{"rows": 20, "tries": 41}, model.Settings{"treasures": 40}},
		{model.Settings{"clues": 1}, nil},
		{model.Settings{"logic": logicHard}, model.Settings{"clues": 1, "tries": 22}},
		{model.Settings{"logic": logicEasy, "rows": 5}, model.Settings{"clues": 1, "treasures": 10, "tries": 12}},
		{model.Settings{"logic": logicEasy, "tries": 30}, model.Settings{"clues": 1}},
	} {
		got, err := Rules().Adjust(classic, c.given)
		if want := classic.With(c.given).With(c.changed); err != nil || !maps.Equal(got, want) {
			t.Errorf("given %v: got %v, %v, want %v", c.given, got, err, want)
		}
	}
	for want, given := range map[string]model.Settings{
		"rows must be a whole number from 2 to 1000, not 1001":             {"rows": 1001},
		"treasures must be from 1 to 99 on a board of 10×10, not 100":      {"treasures": 100},
		"tries must be from 20 (one for each treasure) to 1000000, not 19": {"tries": 19},
		"a logic hunt may have at most 10000 cells, not 10100": {
			"logic": logicEasy, "rows": 101, "columns": 100,
		},
	} {
		if _, err := Rules().Adjust(classic, given); err == nil || err.Error() != want {
			t.Errorf("given %v: got %v, want %s", given, err, want)
		}
	}
}

func TestEveryArrangementIsEquallyLikely(t *testing.T) {
	const deals, arrangements = 30_000, 15 // two treasures in six cells
	const expected = deals / arrangements
	random := rand.New(rand.NewPCG(1, 2))
	seen := map[model.Layout]float64{}
	for range deals {
		layout, _ := Rules().Deal(t.Context(),
			model.DealRequest{Settings: model.Settings{"rows": 2, "columns": 3, "treasures": 2}, Random: random})
		seen[layout]++
	}
	chiSquared := 0.0
	for _, count := range seen {
		chiSquared += (count - expected) * (count - expected) / expected
	}
	if len(seen) != arrangements || chiSquared > 36.1 { // p = 0.001 at 14 degrees of freedom
		t.Errorf("%d arrangements, χ² = %.1f", len(seen), chiSquared)
	}
}

func TestCountersAlwaysMatchTheBoard(t *testing.T) {
	conformance.SeedProperties(t)
	rapid.Check(t, func(r *rapid.T) {
		size := model.Size{Rows: rapid.IntRange(2, 6).Draw(r, "rows"), Columns: rapid.IntRange(2, 6).Draw(r, "columns")}
		treasures := rapid.IntRange(1, size.Cells()-1).Draw(r, "treasures")
		tries := rapid.IntRange(treasures, size.Cells()).Draw(r, "tries")
		settings := model.Settings{"rows": size.Rows, "columns": size.Columns, "treasures": treasures, "tries": tries}
		layout, _ := Rules().Deal(t.Context(),
			model.DealRequest{Settings: settings, Random: rand.New(rand.NewPCG(rapid.Uint64().Draw(r, "seed"), 0))})
		game, err := Rules().Start(model.Setup{Settings: settings, Layout: layout})
		if err != nil {
			r.Fatal(err)
		}
		for _, cell := range rapid.SliceOf(rapid.IntRange(0, size.Cells()-1)).Draw(r, "digs") {
			if _, err := game.Play(dig.At(size.Position(cell))); err != nil {
				r.Fatal(err)
			}
			frame := game.Frame()
			board, _, _ := strings.Cut(summarise(frame), "|")
			found, missed := strings.Count(board, "$"), strings.Count(board, ".")
			got := [3]int{frame.Counters[0].Number, frame.Counters[1].Number, frame.Counters[2].Number}
			if want := [3]int{treasures - found, found, tries - found - missed}; got != want || got[2] < 0 {
				r.Fatalf("counters %v on the board %s, want %v", got, board, want)
			}
			if shown := strings.Count(board, "o"); frame.State == model.Playing && shown > 0 ||
				frame.State != model.Playing && shown != treasures-found {
				r.Fatalf("%d treasures are shown while %s", shown, frame.State)
			}
		}
	})
}
