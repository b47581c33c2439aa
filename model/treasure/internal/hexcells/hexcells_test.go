package hexcells

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doubloon/model/treasure/internal/island"
)

const (
	header = "Hexcells level v1\nTom&#39;s Cove\nTom\nFirst &amp; last\n\n"
	cove   = "..|n......\n\\+..Oc....\n..x+..o...\no+..x.....\n..o...X+..\n....x.....\n..x.......\n"

	coveLayout = "~~~~\n~*o.\n..*$\n~**~\nShape: hex\nRules: survey\nClues:\n~~~~\n~wp?\n.??w\n~??~\nLine: 1 2 down pattern\nLine: 2 1 down-right"
)

func parse(t *testing.T, text string) []Level {
	t.Helper()
	levels, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return levels
}

func TestLevelsAsPeoplePostThem(t *testing.T) {
	clean := header + cove
	for name, text := range map[string]string{
		"clean":               clean,
		"indented":            "    " + strings.ReplaceAll(clean, "\n", " \n\t"),
		"in a post":           "Try my level.\n\n```\n" + clean + "```\n\nHave fun. It is my first.\n",
		"without blank lines": strings.ReplaceAll(clean, "\n\n", "\n"),
		"with blank lines":    strings.ReplaceAll(clean, "\n", "\n\n"),
		"in capitals":         strings.Replace(clean, "Hexcells level v1", "HEXCELLS LEVEL V1", 1),
		"shifted":             header + "............\n" + strings.ReplaceAll(".."+cove, "\n", "\n..")[:len(cove)+14],
	} {
		levels := parse(t, text)
		level := levels[0]
		if len(levels) != 1 || level.Fault != nil || level.Title != "Tom's Cove" ||
			level.Author != "Tom" || level.Text != "First & last" {
			t.Errorf("%s: got %+v", name, levels)
		} else if level.Island.Layout() != coveLayout {
			t.Errorf("%s: got\n%s", name, level.Island.Layout())
		}
	}
}

func TestABadLevelNamesItsLineAndSparesTheOthers(t *testing.T) {
	for bad, want := range map[string]string{
		header + strings.Replace(cove, "Oc", "Oq", 1):                 `line 19: "q" does not belong in column 6`,
		header + strings.Replace(cove, "..|n......", "..|n..z...", 1): `line 18: "z" does not belong in column 7`,
		header + strings.Replace(cove, "o+..x.....", "o+..x...",
			1): "line 21: the row should have 10 characters, but has 8",
		header + strings.Replace(cove, "Oc", "On", 1):                  "line 19: the clue in column 5 says that its treasures lie apart",
		header + strings.Replace(cove, "|n", "|c", 1):                  "line 18: the clue in column 3 says that its treasures lie together",
		header + strings.ReplaceAll(cove, "x", "X"):                    "line 13: the level has no treasure",
		"Hexcells level v1\n":                                          "line 13: the level has no treasure",
		strings.Replace(header, "v1", "v2", 1) + cove:                  "line 13: only version 1",
		header + strings.Repeat("x.o.\n", maxSide+1):                   "line 218: a level may have at most 200 rows",
		header + strings.Repeat(strings.Repeat("x...", 100)+"\n", 200): "line 13: a map may have at most 10000 cells",
	} {
		// The first level lacks its last newline, as most files do.
		levels := parse(t, header+cove+bad+strings.TrimSpace(header+cove)+header+cove)
		if len(levels) != 4 || levels[0].Fault != nil || levels[2].Fault != nil || levels[3].Fault != nil {
			t.Fatalf("%s: got %+v", want, levels)
		}
		if fault := levels[1].Fault; fault == nil || !strings.HasPrefix(fault.Error(), want) {
			t.Errorf("got %v, want %s", fault, want)
		}
	}
	for _, text := range []string{"", cove, strings.Repeat(header+cove, maxLevels+1)} {
		if _, err := Parse(text); err == nil {
			t.Errorf("%.20q was read", text)
		}
	}
}

// cluesInFile works each clue out in the file's own rows and columns: its kind, number and count of cells.
func cluesInFile(rows []string) (clues []string) {
	at := func(y, x int) byte {
		if y < 0 || y >= len(rows) || x < 0 || 2*x >= len(rows[y]) {
			return '.'
		}
		return rows[y][2*x] | ' ' // in lower case
	}
	for y, row := range rows {
		for x := range len(row) / 2 {
			kind := map[byte]string{'o': "near", 'x': "wide", '|': "line", '/': "line"}[at(y, x)]
			if kind == "" || row[2*x+1] == '.' {
				continue
			}
			var treasures, cells int
			for dy := -4; dy < len(rows); dy++ {
				for dx := -len(row); dx < len(row); dx++ {
					if other := at(y+dy, x+dx); (other == 'o' || other == 'x') && counts(row[2*x], dy, dx) {
						cells++
						treasures += strings.Count(string(other), "x")
					}
				}
			}
			if cells > 0 || kind != "line" {
				clues = append(clues, fmt.Sprint(kind, treasures, cells))
			}
		}
	}
	slices.Sort(clues)
	return clues
}

func counts(clue byte, dy, dx int) bool {
	across, down := max(dx, -dx), max(dy, -dy)
	switch clue {
	case '|':
		return dx == 0 && dy > 0 && dy%2 == 0
	case '\\':
		return dy > 0 && dx == dy
	case '/':
		return dy > 0 && dx == -dy
	case 'o', 'O':
		return across+down == 2 && across < 2
	default:
		return across+down == 2 || across+down == 4 && across <= 2
	}
}

func checkClues(t *testing.T, name string, board *island.Island, rows []string) {
	t.Helper()
	var got []string
	for _, clue := range board.Clues() {
		got = append(got, fmt.Sprint(clue.Kind.String(), clue.Number, len(board.Counted(clue.Kind, clue.At))))
	}
	slices.Sort(got)
	if want := cluesInFile(rows); !slices.Equal(got, want) {
		t.Errorf("%s has the clues\n%v, want\n%v", name, got, want)
	}
}

func TestTheTwoLatticesDoNotCountEachOther(t *testing.T) {
	for name, rows := range map[string]string{
		"interwoven":             "x+o+x+o+ o+x+o+x+ x+x+o+o+",
		"a line between two":     `\+.......... ..x+........ ............ ............ ..........x+ ............ ..........o+`,
		"a line towards another": `..x+....../+ ............ ......x+.... ....x+......`,
	} {
		level := parse(t, header+strings.ReplaceAll(rows, " ", "\n"))[0]
		if level.Fault != nil {
			t.Fatalf("%s: %v", name, level.Fault)
		}
		checkClues(t, name, level.Island, strings.Fields(rows))
	}
}

func TestPlayersLevelsKeepTheirClues(t *testing.T) {
	names, _ := filepath.Glob("../../../../../shared/data/hexcells/*.hexcells")
	if len(names) == 0 {
		t.Skip("the outside test data is absent")
	}
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		level := parse(t, string(text))[0]
		if level.Fault != nil {
			t.Errorf("%s: %v", name, level.Fault)
			continue
		}
		checkClues(t, name, level.Island, strings.Fields(strings.SplitN(string(text), "\n", 6)[5]))
	}
}

// FuzzParse checks that every level without a fault has a layout that can be read.
func FuzzParse(f *testing.F) {
	f.Add(header + cove)
	f.Add(header + "x+o+\n/cX.\n")
	f.Fuzz(func(t *testing.T, text string) {
		levels, _ := Parse(text)
		for _, level := range levels {
			if level.Fault != nil {
				continue
			}
			board, err := island.Parse(level.Island.Layout(), level.Island.Size)
			if err != nil || board.Buried() == 0 || board.Buried() == board.Cells() {
				t.Fatalf("%v in\n%s", err, level.Island.Layout())
			}
		}
	})
}
