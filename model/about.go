package model

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// About is what an author says of a level.
type About struct {
	Title, Author string
	Tips          []Tip
}

// Tip is a sentence that is shown once so many of the things sought are found.
type Tip struct {
	Found int
	Text  string
}

// The limits of an [About], which keep it within a save's header and a share code.
const (
	LongestName = 120 // characters, of a title or an author
	MostTips    = 20
	tipBytes    = 2000 // of all tips together
	LatestTip   = 99_999
)

var errTooMuchAbout = Error(
	"a title and an author may have {0} characters each, and there may be {1} tips of {2} bytes in all",
	Int(LongestName), Int(MostTips), Int(tipBytes))

// TipAfter is the tip that is in force when so many things are found.
func TipAfter(tips []Tip, found int) string {
	latest := Tip{Found: -1}
	for _, tip := range tips {
		if tip.Found <= found && tip.Found > latest.Found {
			latest = tip
		}
	}
	return latest.Text
}

// IsZero reports whether the author says nothing.
func (a About) IsZero() bool { return a.Equal(About{}) }

// Equal reports whether two say the same.
func (a About) Equal(other About) bool {
	return a.Title == other.Title && a.Author == other.Author && slices.Equal(a.Tips, other.Tips)
}

// Tidy makes each text one plain line, and puts the tips in order. Tips for the same moment
// become one. What exceeds a limit is left out, and the error then says so.
func (a About) Tidy() (tidy About, err error) {
	name := func(text string) string {
		letters := []rune(OneLine(text))
		if len(letters) > LongestName {
			letters, err = letters[:LongestName], errTooMuchAbout
		}
		return strings.TrimSpace(string(letters))
	}
	tidy.Title, tidy.Author = name(a.Title), name(a.Author)
	byMoment := func(a, b Tip) int { return cmp.Compare(a.Found, b.Found) }
	room := tipBytes
	for _, tip := range slices.SortedStableFunc(slices.Values(a.Tips), byMoment) {
		tip = Tip{min(max(tip.Found, 0), LatestTip), OneLine(tip.Text)}
		if tip.Text == "" {
			continue
		}
		if last := len(tidy.Tips) - 1; last >= 0 && tidy.Tips[last].Found == tip.Found {
			room += len(tidy.Tips[last].Text)
			tip.Text, tidy.Tips = tidy.Tips[last].Text+" "+tip.Text, tidy.Tips[:last]
		}
		if room -= len(tip.Text); room < 0 || len(tidy.Tips) == MostTips {
			return tidy, errTooMuchAbout
		}
		tidy.Tips = append(tidy.Tips, tip)
	}
	return tidy, err
}

// OneLine makes any text one line of words, with single spaces and no control character.
func OneLine(text string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), isGap), " ")
}

// Lines spells it as headings such as "Title: Cove", each on a line that ends in a newline.
func (a About) Lines() string {
	var text strings.Builder
	heading := func(name, value string) {
		if value = OneLine(value); value != "" {
			fmt.Fprintf(&text, "%s: %s\n", name, value)
		}
	}
	heading("Title", a.Title)
	heading("Author", a.Author)
	for _, tip := range a.Tips {
		heading("Tip after "+strconv.Itoa(tip.Found), tip.Text)
	}
	return text.String()
}

var aboutLine = regexp.MustCompile(`^(?:(Title)|(Author)|Tip after ([0-9]{1,5})): (.*)\n`)

// CutAbout reads the lines that [About.Lines] writes off the start of a text.
func CutAbout(text string) (about About, rest string) {
	for match := aboutLine.FindStringSubmatch(text); match != nil; match = aboutLine.FindStringSubmatch(text) {
		switch value := match[4]; {
		case match[1] != "":
			about.Title = value
		case match[2] != "":
			about.Author = value
		default:
			found, _ := strconv.Atoi(match[3]) // the pattern allows only digits
			about.Tips = append(about.Tips, Tip{found, value})
		}
		text = text[len(match[0]):]
	}
	return about, text
}

// AboutVerb is the verb of [About.Move].
const AboutVerb Verb = "about"

// Move is the move of an [Editor] that gives its level this title, author and tips.
func (a About) Move() Move { return AboutVerb.WithText(a.Lines()) }
