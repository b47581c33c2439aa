package levelfile

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
)

const (
	good       = "#####\n#@$.#\n#####\n"
	goodXML    = "<Level Id='A &amp; B'><L>#####</L><L>#@$.#</L><L>#####</L></Level>\n"
	goodLayout = "#####\n#@$.#\n#####"
)

type reader func(io.Reader) (model.Collection, error)

func read(t *testing.T, read reader, text string) model.Collection {
	t.Helper()
	collection, err := read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%.60q: %v", text, err)
	}
	return collection
}

func TestSpellingsOfOneLevel(t *testing.T) {
	const want = "######-\n#+$-*##\n#---$.#\n#######"
	for _, text := range []string{
		"######\n#+$ *##\n#   $.#\n#######",
		"\n\n   ######  \n   #Pb_B##\t\n   #---b.# ; a remark\n   #######\n\n",
		"\t######\r\n\t#+$\u00a0*##\r\n\t#   $.#\r\n\t#######\r\n",
		"6#|#+$-*2#|#3-$.#|7#",
		"3(2#)|#+$-*2#|\n#3-$.#|2(3#)#|",
		"##########\n# Levels #\n##########\n\n#1\n" + want + "\nComment:\n" + good + "Comment-End:\n",
	} {
		levels := read(t, ReadText, text).Levels
		if len(levels) != 1 || levels[0].Setup.Layout != want || levels[0].Pieces != 3 {
			t.Errorf("%q: got %v", text, levels)
		}
	}
}

func TestTitles(t *testing.T) {
	for text, want := range map[string][]string{
		"L":                                 {"", ""},
		"; Set\n\n; 1\n\nL\n; 2 'Two'\n\nL": {"Set", "1", "2 'Two'"},
		"One\nLTwo\nL":                      {"", "One", "Two"},
		"Title: Set\nprose\n\nLTitle: One\nAuthor: A\n\nLtitle:Two": {"Set", "One", "Two"},
		"LTitle: One\nLTitle: Two\n":                                {"", "One", "Two"},
		"L\nTitle: One\n\nL\nTitle: Two\n":                          {"", "One", "Two"},
		"Title: One\nL\nTitle: Two\nL":                              {"", "One", "Two"},
		":: remark\nOne\nAuthor: A\n::\nLrrRRll\n\nL":               {"", "One", ""},
		"a\x1b[1m\tb\nL":                                            {"", "a [1m b"},
	} {
		whole := strings.ReplaceAll(text, "L", good)
		collection := read(t, ReadText, whole)
		got := []string{collection.Title}
		for _, level := range collection.Levels {
			got = append(got, level.Title)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestABadLevelLeavesTheRest(t *testing.T) {
	for bad, want := range map[string]string{
		"#####\n# $.#\n#####":        "line 5: the level has no player",
		"#####\n#@$.#\n#@  #\n#####": "line 7: the level has more than one player",
		"#####\n#@$$#\n#####":        "line 5: the level needs as many goals",
		"#####\n#@$.#\n#    \n#####": "line 7: the wall has a gap",
		"#####\n#@$.#\n# é #\n#####": `line 7: "é" does not belong`,
		"#####\n#   #\n#####":        "line 5: the level has no player",
		"5#|#@$.#|2(5#":              "line 5: a repeat count or a bracket",
		"5#\n#@$.#\n256#":            "line 7: the level is larger than 255",
		"5#|#@$.#|254(5#|)":          "line 5: the level is larger than 255",
		"#@|" + strings.Repeat("99(", 20) + "#" + strings.Repeat(")", 20): "larger than 255",
		"#@|" + strings.Repeat("(", 33):                                   "nested more than 32",
		"99999999999999999999999#|#@$.#":                                  "larger than 255",
		"#@$.#\n" + strings.Repeat("#####\n", 300):                        "line 260: the level is larger than 255",
	} {
		levels := read(t, ReadText, good+"\n"+bad+"\n\n"+good).Levels
		if len(levels) != 3 || levels[0].Fault != nil || levels[2].Setup.Layout != goodLayout ||
			!strings.Contains(fmt.Sprint(levels[1].Fault), want) {
			t.Errorf("%.40q: got %v, want %q", bad, levels, want)
		}
	}
}

const largest = "255#|#@$.250-#|252(#253-#|)255#\n\n"

func TestTheLargestLevel(t *testing.T) {
	level := read(t, ReadText, largest).Levels[0]
	if level.Fault != nil || level.Size != (model.Size{Rows: 255, Columns: 255}) {
		t.Errorf("got %v, %v", level.Size, level.Fault)
	}
}

func TestSLC(t *testing.T) {
	collection := read(t, ReadSLC, `<?xml version="1.0" encoding="UTF-16"?><SokobanLevels><Title>Café</Title>`+"\n"+
		"<Level>\n<L>#####</L>\n<L>#@$x#</L></Level>\n"+goodXML+"<Level><L>##")
	levels := collection.Levels
	if collection.Title != "Café" || len(levels) != 3 ||
		levels[1].Title != "A & B" || levels[1].Setup.Layout != goodLayout {
		t.Fatalf("got %v", collection)
	}
	got := fmt.Sprint(levels[0].Fault, levels[2].Fault)
	if !strings.Contains(got, `line 4: "x"`) || !strings.Contains(got, "line 6: the XML is damaged") {
		t.Errorf("got %s", got)
	}
}

func TestFilesThatAreRefused(t *testing.T) {
	for _, c := range []struct {
		read       reader
		text, want string
	}{
		{ReadText, "", "there is no level"},
		{ReadText, "# Shopping\n\neggs, $2.\n########\n", "there is no level"},
		{ReadText, strings.Repeat("#@\n\n", maxLevels+1), "more than 250000 levels"},
		{ReadText, strings.Repeat("#@65000-\n\n", 2000), "cells in all"},
		{ReadSLC, "\n<a " + strings.Repeat("a='' ", 60_000) + "/>", "line 2: an XML element is longer"},
		{ReadSLC, "<a/>", "there is no level"},
		{ReadSLC, "<a>\n</b>", "line 2: the XML is damaged"},
		{ReadSLC, strings.Repeat("<a>", 33), "nested more than 32"},
	} {
		if _, err := c.read(strings.NewReader(c.text)); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%.30q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func fuzz(f *testing.F, read reader, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		collection, err := read(strings.NewReader(text))
		if err == nil && collection.Levels[0].Text != "" && !strings.Contains(text, "\uFEFF") &&
			!strings.HasSuffix(written(t, collection), text) {
			t.Errorf("the export is %q", written(t, collection))
		}
		for _, level := range collection.Levels {
			if _, err := board.Parse(level.Setup.Layout); (err == nil) != (level.Fault == nil) {
				t.Errorf("the fault is %v, but the layout gives %v", level.Fault, err)
			}
		}
	})
}

func FuzzReadText(f *testing.F) {
	fuzz(f, ReadText, "; 1\n"+good+"Title: x\nComment:\nComment-End:",
		"5#|#pb.#|2(2#)#", good+"\nSaved\n2(\nl*r)\n\uFEFF# 1 #\n\n"+good)
}

func FuzzReadSLC(f *testing.F) { fuzz(f, ReadSLC, "<a><Title>t</Title>"+goodXML+"</a>") }

// BenchmarkRead16MiB reads the largest files allowed, of the costliest kinds.
func BenchmarkRead16MiB(b *testing.B) {
	fill := func(unit string) string { return strings.Repeat(unit, 16<<20/len(unit)) }
	for _, c := range []struct {
		name string
		read reader
		text string
	}{
		{
			"levels", ReadText,
			fill("; 1\n" + strings.Repeat("##########\n", 3) + "#@$.     #\n" + strings.Repeat("##########\n", 3)),
		},
		{"tiny", ReadText, fill(good + "\n")},
		{"bombs", ReadText, fill(largest)},
		{"blank", ReadText, fill("\n")},
		{"notes", ReadText, fill("a\n")},
		{"comments", ReadText, fill("Comment:\n")},
		{"xml", ReadSLC, fill(goodXML)},
		{"attributes", ReadSLC, fill("<a " + strings.Repeat("a='' ", 50_000) + "/>")},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = c.read(strings.NewReader(c.text))
			}
		})
	}
}
