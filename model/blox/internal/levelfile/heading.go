package levelfile

import (
	"slices"
	"strings"

	"doubloon/model/blox/internal/lurd"
)

// heading is the text just above a level that belongs to that level.
type heading struct {
	start int // its offset in the text above the level
	title string
	notes string // fields, such as its author
}

// paragraph is the last run of lines in the text above a level.
type paragraph struct {
	lines      []string
	starts     []int // the offset of each
	end        int   // of the whole text
	touches    bool  // no empty line lies between it and the level
	afterBlank bool  // a blank line comes before it
	afterLevel bool  // the text follows a level, rather than the top of the file
}

func lastParagraph(text string, afterLevel bool) paragraph {
	const longest = 12 // a longer paragraph is no heading, but its last lines may be
	p := paragraph{end: len(text), touches: true, afterLevel: afterLevel}
	for text != "" && len(p.lines) < longest {
		before, line := cutLastLine(strings.TrimSuffix(text, "\n"))
		switch blank := isBlank(uncomment(line)); {
		case blank && len(p.lines) > 0:
			p.afterBlank = true
			return p
		case blank:
			p.touches = p.touches && strings.TrimSpace(line) != ""
		default:
			p.lines = slices.Insert(p.lines, 0, strings.TrimSpace(line))
			p.starts = slices.Insert(p.starts, 0, len(before))
		}
		text = before
	}
	return p
}

// isDetached reports whether the paragraph does not hang under the level before.
func (p paragraph) isDetached() bool { return p.afterBlank || !p.afterLevel }

// isCommentUnderLevel reports whether the paragraph is a ";" line that hangs under the level before.
func (p paragraph) isCommentUnderLevel() bool {
	return strings.HasPrefix(p.lines[0], ";") && !p.isDetached() && !p.touches
}

// findHeading finds a level's own heading in the text above it. The rest belongs to the level
// before, or to the file. isGame tells a short game of the level before from a title such as "Dull".
func findHeading(text string, afterLevel bool, isGame func(line string) bool) heading {
	p, none := lastParagraph(text, afterLevel), heading{start: len(text)}
	if len(p.lines) == 0 {
		return none
	}
	first, last := uncomment(p.lines[0]), uncomment(p.lines[len(p.lines)-1])
	isProse := func(line string) bool { return !isField(line) }
	switch key, _ := field(last); {
	case key == "comment-end", key == "comment_end", afterLevel && p.endsInGame(isGame):
		return none
	case p.isDetached() && p.touches && slices.ContainsFunc(p.lines, isTitleField):
		return p.fromTitleField()
	case len(p.lines) == 1 && isTitleLine(first, p.afterBlank, key == "" || !afterLevel) && !p.isCommentUnderLevel():
		return p.from(0)
	case strings.HasPrefix(p.lines[len(p.lines)-1], ";"):
		return p.fromComment()
	case isField(first) || !p.isDetached():
		return none
	case len(p.lines) == 2 && strings.HasPrefix(last, "'") && strings.HasSuffix(last, "'"):
		return heading{start: p.starts[0], title: first + " " + last}
	case p.touches && !slices.ContainsFunc(p.lines[1:], isProse):
		return p.from(0)
	default:
		return none
	}
}

// loneRule is the heading of a level that has only a line such as "---" between itself and
// a blank line. The format makes that its title. Beside any other title, it is just a rule.
func loneRule(text string) heading {
	before, last := cutLastLine(strings.TrimRight(text, " \t\n"))
	_, previous := cutLastLine(strings.TrimSuffix(before, "\n"))
	if before == "" || strings.TrimSpace(previous) != "" || !isRule(last) {
		return heading{start: len(text)}
	}
	return heading{start: len(before), title: last}
}

// isTitleLine is the format's own rule for the last line above a board or a saved game.
// After a blank line it is the title whatever it says, unless it names or dates something
// else. As the only line of its text it is the title, unless it is any field.
func isTitleLine(line string, afterBlank, alone bool) bool {
	if !afterBlank {
		return alone && !isField(line)
	}
	key, _ := field(line)
	return !isDate(key) &&
		!slices.Contains([]string{"title", "author", "authors", "collection", "set", "copyright", "rules"}, key)
}

func (p paragraph) endsInGame(isGame func(line string) bool) bool {
	last := uncomment(p.lines[len(p.lines)-1])
	if _, moves, inline := cutInlineGame(last); inline {
		return len(p.lines) > 1 || isGame(moves)
	}
	const longestWord = 4
	isAttached := len(p.lines) > 1 || !p.afterBlank
	if isAttached && len(last) > longestWord && lurd.IsMoves(last) {
		return true
	}
	isComment := strings.HasPrefix(p.lines[len(p.lines)-1], ";")
	return len(p.lines) > 1 && !isComment && continuesMoves(last) || isGame(last)
}

// from is the heading that has one of the lines as its title.
func (p paragraph) from(line int) heading {
	return heading{p.starts[line], uncomment(p.lines[line]), strings.Join(p.lines[line+1:], "\n")}
}

func isTitleField(line string) bool {
	key, _ := field(uncomment(line))
	return key == "title"
}

// fromTitleField gives a level the paragraph that names it. At the top of a
// file, what precedes the last "Title:" is about the file.
func (p paragraph) fromTitleField() heading {
	first := 0
	for i, line := range p.lines {
		if !p.afterLevel && isTitleField(line) {
			first = i
		}
	}
	return heading{start: p.starts[first], notes: strings.Join(p.lines[first:], "\n")}
}

// fromComment takes the last ";" line that is no field for the title, unless
// the paragraph hangs under the level before.
func (p paragraph) fromComment() heading {
	for i, line := range slices.Backward(p.lines) {
		if !isField(uncomment(line)) && (p.isDetached() || p.touches) {
			return p.from(i)
		}
	}
	return heading{start: p.end}
}
