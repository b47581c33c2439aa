package levelfile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
)

// withLevels puts a small level, which "R" wins, in the place of each "§".
func withLevels(text string) string { return strings.ReplaceAll(text, "§", good) }

func TestTitlesByTheFormat(t *testing.T) {
	for text, want := range map[string][]string{
		"::::\n:: Format ::\n::::\nDate of Last Change:\n\nCollection: Bay\n\nOne\n\n§": {"Bay", "One"},
		"Date of Last Change: 2020-01-02 10:00\n\nSet: Bay\nTitle: Other\n\nOne\n§":     {"Bay", "One"},
		"Date Created:\nDate of Last Change:\n\nOne\n\n§":                               {"", "One"},
		"Date of Last Change:\n\n§":                                                     {"", ""},
		"Bay\nAuthor: A\n\n§":                                                           {"Bay", ""},
		"§\nAct 2: the return\n\n§\nChaos: more\n§": {
			"", "", "Act 2: the return", "Chaos: more",
		},
		"§the only line\n\n§":         {"", "", "the only line"},
		"§\ntwo lines\nof prose\n\n§": {"", "", ""},
		"§ID: 7\n\n§":                 {"", "", ""},
		"§\nSolution\nR\n\n§":         {"", "", ""},
		"§\nR\n\n§\nDull\n\n§\n3D\n§\nB\n§": {
			"", "", "", "Dull", "3D", "B",
		},
		"§\nSolution\nR\n\nTitle: of the solution\n\nTwo\n\n§": {"", "", "Two"},
		"§\nLevel 2\n'Name'\n§":                                {"", "", "Level 2 'Name'"},
		"§\n---\n\n§\n---\n§\n===\n\n§":                        {"", "", "---", "---", "==="},
		"§\nTwo\n---\n§\n---\n\nThree\n§":                      {"", "", "Two", "Three"},
		"§-----\n§*****\n§":                                    {"", "", "", ""},
	} {
		collection := read(t, ReadText, withLevels(text))
		got := []string{collection.Title}
		for _, level := range collection.Levels {
			if got = append(got, level.Title); level.Setup.Layout != goodLayout {
				t.Errorf("%q: got the layout %q", text, level.Setup.Layout)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestRowsWithoutWalls(t *testing.T) {
	for text, want := range map[string][2]model.Layout{ // the layout, and the one that earlier versions read
		"_#_#_\n_____\n" + good:            {"-#-#-\n-----\n" + goodLayout, goodLayout},
		good + "5-\n-#\n---\n":             {goodLayout + "\n-----\n-#---", goodLayout},
		"-----\n" + good + "-----\n":       {goodLayout},
		"**\n" + good:                      {"**---\n" + goodLayout, goodLayout},
		"#####  $\n#@$.#  .#\n#####\n":     {"#####--b-\n#@$.#--o#\n#####----", "#####--$-\n#@$.#--.#\n#####----"},
		"#####\n#@$.# $\n#####\n":          {"#####--\n#@$.#-b\n#####--", "#####--\n#@$.#-$\n#####--"},
		"5*\n*@$.*\nBBBBB\n":               {"#######\n#*****#\n#*@$.*#\n#*****#\n#######"},
		"##*##\n#@$.#\n#####\n":            {"#######\n###*###\n##@$.##\n#######\n#######"},
		"######\n#    #\n#@*  #\n######\n": {"######\n#----#\n#@*--#\n######"},
		"#####\n#@$.#\n#####\n-\n#$#\n#.#\n\n": {
			goodLayout + "\n-----\n#b#--\n#o#--", goodLayout + "\n-----\n#$#--\n#.#--",
		},
	} {
		levels := read(t, ReadText, text).Levels
		if len(levels) != 1 || [2]model.Layout{levels[0].Setup.Layout, levels[0].OldLayout} != want {
			t.Errorf("%q: got %+v, want %q", text, levels, want)
		}
	}
}

func TestStoredSolutions(t *testing.T) {
	const level = "#######\n#@$--.#\n#-----#\n#######\n"
	for text, want := range map[string][]string{
		"\nSolution\nRRR\n": {"RRR"},
		"rrr":               {"RRR"},
		"\nBest\n2(du)\n 2R R\nby me\n\nOther\n3R\n": {"duduRRR", "RRR"},
		"\nSaved game\nR*RR\n":                       {"RRR"},
		"\nSaved game\n*\nRRR\n":                     {"RRR"},
		"Solution: RRR\nSolution (long): duRRR\n":    {"RRR", "duRRR"},
		"; RRR\n":                                 {"RRR"},
		"\nReverse\n[rrr]LLL\n":                   {"RRR"},
		"\nOne pusher\n{}RRR\n":                   {"RRR"},
		"\nPast the win\nRRRl\n":                  {"RRR"},
		"\nShort\nRR\n\nBlocked\nuRRR\n\n[]LLL\n": nil,
		"\n[99u]L\n\n2(R\n\n99999999R\n":          nil,
		"Comment:\nRRR\nComment-End:\n":           nil,
	} {
		if got := read(t, ReadText, level+text).Levels[0].Solutions(); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	_, err := ReadText(strings.NewReader(good + strings.Repeat("\n999999l\n", 70)))
	if !strings.Contains(fmt.Sprint(err), "steps in all") {
		t.Errorf("a file of huge solutions gives %v", err)
	}
}

const annotated = `:: not shown
Collection: Bay
Author: Ann

Small levels.
Two lines.

One

§Author: Bo
A note.

Solution
R
Solver: nobody

Two

§Comment:
#####
Title: no title
Comment-End:

Broken

#####
# $.#
#####

§
Lulu

§a last remark
`

func TestAuthorsAndNotes(t *testing.T) {
	c := read(t, ReadText, withLevels(annotated))
	got := []string{
		c.Title, c.Author, c.Notes, c.Levels[0].Author, c.Levels[0].Notes, c.Levels[1].Title, c.Levels[1].Notes,
	}
	want := []string{"Bay", "Ann", "Small levels.\nTwo lines.", "Bo", "A note.", "Two", "#####\nTitle: no title"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACollectionReadsBack(t *testing.T) {
	want := read(t, ReadText, withLevels(annotated+"\n_#_\n___\n#####-$\n#@$.#\n#####\nTitle: #1#\n"))
	var file strings.Builder
	if err := WriteCollection(&file, want); err != nil {
		t.Fatal(err)
	}
	got := read(t, ReadText, file.String())
	for _, c := range []model.Collection{got, want} {
		for i := range c.Levels {
			c.Levels[i].Fault, c.Levels[i].OldLayout = nil, "" // these tell of the file's lines
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v, from\n%s", got, want, file.String())
	}
}
