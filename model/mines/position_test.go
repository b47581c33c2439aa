package mines

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doubloon/model"
)

func TestTheVisiblePositionIsExported(t *testing.T) {
	p := onBoard(t, "*..* .... ...*", debugMenu).play("reveal 3 1",
		"flag 1 1", "marks on", "flag 1 4", "flag 1 4", "covers off")
	const position = "4x3x3\nFHHH\n112H\n001H\n"
	want(t, "in play", written(t, writePosition, p), position)
	want(t, "after a loss", written(t, writePosition, p.play("flag 1 2", "reveal 3 4")), position)
	want(t, "before the deal", written(t, writePosition, onSeed(t, 1, sized(2, 3, 4))), "3x2x4\nHHH\nHHH\n")
}

func TestAPositionReadsAsPeopleSaveIt(t *testing.T) {
	for _, file := range []string{"4x2x3\nF2HH\n1HHH\n", "\n4 X 2 X 3 \n\nf2?o \t\n1mh?"} {
		collection, err := readPosition(strings.NewReader(file))
		must(t, err)
		want(t, "board", printed(*collection.Frame), "F2## 1###")
		want(t, "mines left", collection.Frame.Counters[0].Number, 2)
		want(t, "levels to study", len(collection.Levels), 1)
	}
}

var badPositions = map[string]string{
	"\n\n":                     "the file is empty",
	"HH\nHH":                   "line 1: the header must be",
	"99999999999999999999x2x1": "line 1: the header must be",
	"1001x2x1":                 "line 1: the board is 1001×2",
	"2x2x4":                    "from 1 to 3, not 4",
	"2x2x1\nHH":                "cut short: it ends before row 2 of 2",
	"2x2x1\nHH\nH":             "line 3: the row should have 2 cells, but has 1",
	"2x2x1\nHH\nHH\nHH":        "line 4: the file goes on after row 2",
	"2x2x1\nHé\nHH":            `line 2: "é" in column 2`,
	"2x2x1\nFF\nHH":            "more flags (2) than mines (1)",
	"2x2x2\nH1\n11":            "more mines (2) than covered cells (1)",
	"2x2x2\n\nFF\nH1":          "line 4: the position has no solution: the 1 at row 2, column 2 touches too many flags",
	"2x2x1\n4H\nHH":            "line 2: the position has no solution: the 4 at row 1, column 1 touches too few",
}

func TestBadPositionsSayWhatIsWrong(t *testing.T) {
	for file, cause := range badPositions {
		_, err := readPosition(strings.NewReader(file))
		wantError(t, err, cause)
	}
}

// outsidePositions names the .mine files of the outside test data, or skips the test.
func outsidePositions(t *testing.T) []string {
	t.Helper()
	names, _ := filepath.Glob("../../../shared/data/mines/*.mine")
	if len(names) == 0 {
		t.Skip("../shared/data/mines is absent")
	}
	return names
}

func TestPositionsOfAnotherProgramAreRead(t *testing.T) {
	for _, name := range outsidePositions(t) {
		file, err := os.ReadFile(name)
		must(t, err)
		collection, err := readPosition(strings.NewReader(string(file)))
		must(t, err)
		rows := strings.Join(strings.Fields(string(file))[1:], " ")
		want(t, name, printed(*collection.Frame), strings.ReplaceAll(rows, "H", "#"))
	}
}

func FuzzPosition(f *testing.F) {
	f.Add("4x2x3\nF2HH\n1HHH\n")
	f.Add("4x2x3\nM2hm\n1hhh\nGame created by Minesweeper Explorer\n")
	for file := range badPositions {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		if collection, err := readPosition(strings.NewReader(file)); err == nil {
			left := collection.Frame.Counters[0].Number
			want(t, "the mines left fit", left >= 0 && left <= strings.Count(printed(*collection.Frame), "#"), true)
			want(t, "state", collection.Frame.State, model.Playing)
		}
	})
}
