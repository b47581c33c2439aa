package tomlfile

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func outline(table Value) (lines []string) {
	for _, entry := range table.Entries() {
		line := fmt.Sprint(entry.Line(), " ", strings.Join(entry.Path, "."))
		switch {
		case entry.IsImplied():
			line += " implied"
		case !entry.IsTable():
			line += "=" + entry.String()
		}
		lines = append(append(lines, line), outline(entry)...)
	}
	return lines
}

func TestValuesKnowTheirOrderAndLines(t *testing.T) {
	root, err := Parse("z = 10.0\nZ = '10'\n\n[m]\nlong = '''a\nb'''\nb.c = true\na = {x = 1}\n[k.j]\n")
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"1 z=10", "2 Z=10", "4 m", "5 m.long=a\nb", "7 m.b implied",
		"7 m.b.c=true", "8 m.a", "8 m.a.x=1", "9 k implied", "9 k.j",
	}
	if got := outline(root); !slices.Equal(got, want) || root.Line() != 0 {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestErrorsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"[t]\nrows =\ntries = 5":           `line 2: this is not valid TOML, at "t.rows": `,
		"\n\n\x1b":                         "line 3: this is not valid TOML: ",
		"\na = " + strings.Repeat("[", 33): "line 2: nested more than 32 deep",
	} {
		if _, err := Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestSkimReadsBrokenText(t *testing.T) {
	got := slices.Collect(Skim("# [no]\n\n [[ 'a'.b]]\n[open\nc.d = \nprose"))
	want := []Line{
		{Name: "a", IsHeader: true}, {Name: "open", IsHeader: true}, {Name: "c", IsAssignment: true},
		{Name: "prose"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
