package levelfile

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/reading"
)

const hall = "#######\n#@$--.#\n#-----#\n#######\n"

func TestStoredGamesKeepTheirNames(t *testing.T) {
	for text, want := range map[string][]string{ // name | author | moves | undone moves | wins or fault
		"A note.\n\nQuick\nRRR\nSolver: Ann\n\nHalf\n\nR\n": {"Quick|Ann|RRR||true", "Half||R||false"},
		"The only line\ndu\n":                               {"The only line||du||false"},
		"two lines\nof notes\ndu\n":                         {"||du||false"},
		"\nSolution 3/3\nRRR\nTitle: Dull\n":                {"Dull||RRR||true"},
		"Solution (short): RRR\n":                           {"Solution (short)||RRR||true"},
		"\nWrapped\n3(R\n)\n":                               {"Wrapped||RRR||true"},
		"\nWrapped\n3(\nR)\n":                               {"Wrapped||RRR||true"},
		"\nWrapped\nR2\nR\n":                                {"Wrapped||RRR||true"},
		"\nMarked\nR*Rd\n":                                  {"Marked||R|Rd|false"},
		"\nMarked\nR\n*\nR\n":                               {"Marked||R|R|false"},
		"\nAt the start\n*\nR\n":                            {"At the start|||R|false"},
		"\nBlocked\nuR\n":                                   {"Blocked||||its moves do not fit the level"},
		"\nBackward\n[rrr]L\n": {
			"Backward||||it was played in reverse, and is unfinished",
		},
	} {
		var got []string
		for _, game := range read(t, ReadText, hall+text).Levels[0].Games {
			var end any = game.Wins
			if game.Fault != nil {
				end = game.Fault
			}
			got = append(got, fmt.Sprintf("%s|%s|%s|%s|%v", game.Name, game.Author, game.Notation, game.Undone, end))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestALoneLineAboveABoardIsItsTitle(t *testing.T) {
	titles := []string{
		"Finale:", "Note: mind the gap", "Lulu", "Rudd",
		"Dull Lull", "#7", "2 + 2 #", "# 7 #", "#@#", "[1]", "Solution: none",
	}
	for _, title := range titles {
		for _, gap := range []string{"\n\n", "\n"} {
			if title == "# 7 #" && gap == "\n" {
				continue // that is a row of the board
			}
			text := "Collection: Bay\n\n" + title + gap + good + "\n" + title + gap + good
			levels := read(t, ReadText, text).Levels
			for _, level := range levels {
				if len(levels) != 2 || level.Title != title ||
					level.Setup.Layout != goodLayout || len(level.Games) > 0 {
					t.Errorf("%q: got %d levels, and %+v", text, len(levels), level)
				}
			}
		}
	}
}

func TestJoinedFiles(t *testing.T) {
	for _, between := range []string{"\n\n", "\n", ""} {
		levels := read(t, ReadText,
			strings.TrimSpace(good)+between+"\uFEFF"+good+"\uFEFFThird\n#####\n#@$.#\n## ##\n").Levels
		if len(levels) != 3 || levels[0].Fault != nil || levels[1].Fault != nil || levels[2].Title != "Third" {
			t.Fatalf("%q: got %+v", between, levels)
		}
		if got, want := model.AsProblem(levels[2].Fault).Line, 9+len(between); got != want {
			t.Errorf("%q: the gap is on line %d, not %d", between, want, got)
		}
	}
}

func written(t *testing.T, collection model.Collection) string {
	t.Helper()
	var file strings.Builder
	if err := WriteCollection(&file, collection); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestAnExportNeverAltersABoard(t *testing.T) {
	for _, rows := range []string{
		"#####\n#@$.*\n#####\n", "#####\n*@$.*\n#####\n", "*****\n*@$.*\n*****\n", " ###\n##.#\n#@$ *\n#  ##\n####\n",
	} {
		xml := "<Level><L>" + strings.ReplaceAll(strings.TrimSuffix(rows, "\n"), "\n", "</L><L>") + "</L></Level>"
		for _, collection := range []model.Collection{read(t, ReadText, rows), read(t, ReadSLC, xml)} {
			alone, _ := Append("", collection.Levels[0])
			got := written(t, collection)
			if strings.Trim(got, "\n")+"\n" != rows || alone != rows || collection.Levels[0].Fault != nil {
				t.Errorf("%q became %q and %q (%v)", rows, got, alone, collection.Levels[0].Fault)
			}
		}
	}
}

// meaning is a collection without what tells only of its file's lines.
func meaning(c model.Collection) model.Collection {
	c.Text, c.Levels = "", slices.Clone(c.Levels)
	for i := range c.Levels {
		level := &c.Levels[i]
		level.Text, level.Fault, level.OldLayout, level.Games = "", nil, "", slices.Clone(level.Games)
		for j := range level.Games {
			level.Games[j].InFile, level.Games[j].By = false, ""
		}
	}
	return c
}

// checkExport adds games with awkward names to every level, and reads the export back.
func checkExport(t *testing.T, name string, c model.Collection) {
	t.Helper()
	names := []string{"Mine", "Dull", "# 1 #", "Title: x", "; x", "::", "Comment:", "---"}
	c.Levels = slices.Clone(c.Levels)
	for i := range c.Levels {
		for _, step := range []string{"l", "u", "r", "d"} {
			probe := read(t, ReadText, drawing(c.Levels[i].Setup.Layout)+"\nx\n"+step+"\n\n"+good).Levels[0].Games
			if len(probe) > 0 && probe[0].Fault == nil {
				game := model.StoredGame{Name: names[i%len(names)], Notation: probe[0].Notation, Wins: probe[0].Wins}
				c.Levels[i].Games = append(slices.Clone(c.Levels[i].Games), game)
				break
			}
		}
	}
	got, want := meaning(read(t, ReadText, written(t, c))), meaning(c)
	if len(got.Levels) != len(want.Levels) {
		t.Fatalf("%s: %d levels became %d", name, len(want.Levels), len(got.Levels))
	}
	for i := range want.Levels {
		if !reflect.DeepEqual(got.Levels[i], want.Levels[i]) {
			t.Fatalf("%s: got %+v, want %+v", name, got.Levels[i], want.Levels[i])
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %q by %q with %q, want %q by %q with %q",
			name, got.Title, got.Author, got.Notes, want.Title, want.Author, want.Notes)
	}
}

func TestAnExportLosesNothing(t *testing.T) {
	for _, text := range []string{
		annotated, "§§\n§", "One\n§Two\n§; 3\n§", "§-----\n§", "§\nSaved\nl\nmore\n:: remark\n\nNext\n\n§",
	} {
		text = strings.Replace(withLevels(text), good+good, good+"\n"+good, 1)
		c := read(t, ReadText, text)
		if got := written(t, c); got != text {
			t.Errorf("%q became %q", text, got)
		}
		checkExport(t, text, c)
	}
}

func TestAnExportOfOutsideLevelsLosesNothing(t *testing.T) {
	paths, _ := filepath.Glob("../../../../../shared/data/sokoban/*")
	if len(paths) == 0 {
		t.Skip("the outside test data is absent")
	}
	for _, path := range paths {
		reader := map[string]reader{
			".txt": ReadText, ".xsb": ReadText, ".sok": ReadText, ".slc": ReadSLC,
		}[filepath.Ext(path)]
		if reader == nil {
			continue
		}
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		text, _ := reading.Decode(data)
		c := read(t, reader, text)
		if filepath.Ext(path) != ".slc" && written(t, c) != text {
			t.Errorf("%s is not written as it came", path)
		}
		checkExport(t, path, c)
	}
}

func TestAnSLCKeepsItsAddresses(t *testing.T) {
	c := read(t, ReadSLC, "<a><Description>Small.</Description><Email>ann@example.org</Email>"+goodXML+"</a>")
	if got := written(t, c); !strings.Contains(got, "Email: ann@example.org\n\nSmall.") {
		t.Errorf("got %q", got)
	}
}
