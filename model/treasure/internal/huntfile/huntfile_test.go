package huntfile

import (
	"fmt"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/treasure/internal/island"
)

const everything = `Title: Shoals
Author: Ada

Chapter: North
Island: Cove
Author: Bo
Tip: Look.
Tip after 1: Again.
Shape: hex
Rules: survey
~$*
1..
Clues:
~w?
p+-
Ground:
~pr
mgs
Line: 1 1 down-right pattern
Line: 3 2 up

Island:
Tries: 20000
Clues: off
*.
..
`

func rewritten(t *testing.T, text string) string {
	t.Helper()
	file, err := Parse(text)
	for _, entry := range file.Islands {
		if err == nil {
			err = entry.Fault
		}
	}
	var out strings.Builder
	if err == nil {
		err = Write(&out, file)
	}
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return out.String()
}

func TestEveryKindOfClueAsPeopleTypeIt(t *testing.T) {
	for _, changes := range [][]string{
		{},
		{"Clues:\n", "\nCLUES :\n\n", "Ground:\n", "\n; the regions\nground:\n", "\nLine: 1", "\n\nLine: 1"},
		{"~w?", " ~ W ?", "p+-", "P\t+\u00a0-", "hex", "Hex", "survey", "SURVEY"},
		{"1 1 down-right pattern", "1, 1, Down Right, Pattern"},
		{"Shape: hex\n", "", "3 2 up\n", "3 2 up\nShape: hex\n"},
		{"Line: 1 1 down-right pattern\n", "", "Tip: Look.\n", "Tip: Look.\nLine: 1 1 down-right pattern\n"},
	} {
		if got := rewritten(t, strings.NewReplacer(changes...).Replace(everything)); got != everything {
			t.Errorf("with %q:\n%s", changes, got)
		}
	}
}

func TestABareTitleMayLookLikeAHeadingOrARow(t *testing.T) {
	for _, title := range []string{"Rules: A Primer", "Clues:", "Line: The Sequel", "1999", "$100"} {
		if file, err := Parse(title + "\n*.\n.."); err != nil || file.Title != title || file.Islands[0].Fault != nil {
			t.Errorf("%s: got %+v, %v", title, file, err)
		}
	}
}

func TestAMistakeNamesItsLine(t *testing.T) {
	for _, test := range [][3]string{
		{"Shape: hex", "Shape: round", `line 9: shape must be one of square, hex, not "round"`},
		{"Tip: Look.", "Tries: 9", "line 7: the survey rules count mistakes"},
		{"Tip: Look.", "Clues: off", "line 7: the survey rules need clues"},
		{"Tip: Look.", "Ground:", "line 7: Ground: stands once below the map"},
		{"1..", "2..", "line 12: the 2 in column 1 should be a 1,"},
		{"1..", "1.2", "line 12: the 2 in column 3 should be an o, or the 1"},
		{"~$*", "~*1", "line 11: the 1 in column 3 is a blank cell"},
		{"p+-\n", "", "line 13: 2 rows should follow"},
		{"p+-", "p+é", `line 15: "é" does not belong`},
		{"mgs", "mg", "line 18: the row should have 3 cells"},
		{"3 2 up", "3 2 left", "line 20: no line of hexagons runs to the left"},
	} {
		file, err := Parse(strings.Replace(everything, test[0], test[1], 1))
		if err != nil || len(file.Islands) != 2 || file.Islands[1].Fault != nil {
			t.Fatalf("%s: got %+v, %v", test[1], file, err)
		}
		if fault := file.Islands[0].Fault; fault == nil || !strings.HasPrefix(fault.Error(), test[2]) {
			t.Errorf("got %v, want %s", fault, test[2])
		}
	}
}

func TestWhatWouldBeRefusedIsNotWritten(t *testing.T) {
	var out strings.Builder
	large := island.New(grid.Squares, model.Size{Rows: 101, Columns: 100})
	if err := Write(&out, File{Islands: []Entry{{Island: large}}}); err == nil || out.Len() > 0 {
		t.Errorf("wrote %d bytes, with the error %v", out.Len(), err)
	}
}

// FuzzParse checks that every island without a fault comes back as it was written.
func FuzzParse(f *testing.F) {
	f.Add(everything)
	f.Fuzz(func(t *testing.T, text string) {
		file, _ := Parse(text)
		for _, entry := range file.Islands {
			if entry.Fault != nil {
				continue
			}
			var out strings.Builder
			if err := Write(&out, File{Islands: []Entry{entry}}); err != nil {
				t.Fatal(err)
			}
			again, err := Parse(out.String())
			if err != nil || len(again.Islands) != 1 ||
				fmt.Sprint(again.Islands[0].Island) != fmt.Sprint(entry.Island) {
				t.Fatalf("got %+v, %v from\n%s", again, err, &out)
			}
		}
	})
}

func TestAShapeOrRulesOutsideAnIslandRefuseTheFile(t *testing.T) {
	for text, want := range map[string]string{
		"Title: Bay\nShape: hex\n\nIsland: A\no*\n..":             `line 2: "Shape: hex" belongs to no island`,
		"Island: A\no*\n..\n\nRules: survey\n\nIsland: B\no*\n..": `line 5: "Rules: survey" belongs to no island`,
		"o*\n..\n\nshape: HEX":                                    `line 4: "Shape: hex" belongs to no island`,
	} {
		if _, err := Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestAFenceAroundAMapIsPassedOver(t *testing.T) {
	file, err := Parse("```text\nIsland: A\no*\n..\n```\n")
	if err != nil || file.Title != "" || len(file.Islands) != 1 || file.Islands[0].Fault != nil {
		t.Errorf("got %+v, %v", file, err)
	}
}
