package model

import (
	"strings"
	"testing"
)

func FuzzTextSurvivesAMove(f *testing.F) {
	for _, text := range []string{"", "Skull Cove", "a/b+c%41 @1s\n\tİẞK ǅ", " \u00a0\x1b[2J"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		Move("about " + text).Text()
		text = strings.ToValidUTF8(text, "")
		move := Verb("about").WithText(text)
		got, readable := ParseMove(string(move)).Text()
		if !readable || got != text || strings.Contains(string(move), "@") {
			t.Errorf("%q becomes %q, and then %q", text, move, got)
		}
	})
}

func FuzzAboutSurvivesItsLines(f *testing.F) {
	f.Add("Skull\nAuthor: X", " Zoë\x1b", "Tip after 2: no", 7)
	f.Add(strings.Repeat("ab ", 50), "", "", -1)
	f.Fuzz(func(t *testing.T, title, author, tip string, found int) {
		about, _ := About{title, author, []Tip{{found, tip}, {0, title}}}.Tidy()
		read, rest := CutAbout(about.Lines() + "~*.\nShape: hex")
		if again, err := read.Tidy(); err != nil || !again.Equal(about) || rest != "~*.\nShape: hex" {
			t.Errorf("%+v is read as %+v (%v), before %q", about, again, err, rest)
		}
	})
}

func TestTidyOrdersTipsAndSaysWhatItLeavesOut(t *testing.T) {
	got, err := About{Title: " A\tB\x07", Tips: []Tip{{3, "late"}, {0, "one"}, {1, " "}, {0, "two"}}}.Tidy()
	if want := (About{Title: "A B", Tips: []Tip{{0, "one two"}, {3, "late"}}}); err != nil || !got.Equal(want) {
		t.Errorf("got %+v, %v", got, err)
	}
	long := strings.Repeat("é", tipBytes)
	for _, about := range []About{{Title: long}, {Author: long}, {Tips: []Tip{{0, long}}}} {
		if tidy, err := about.Tidy(); err == nil || len(tidy.Lines()) > 3*LongestName {
			t.Errorf("%d bytes are kept, with the error %v", len(tidy.Lines()), err)
		}
	}
}
