package terminal

import (
	"os"
	"strings"

	"doubloon/view/internal/narration"

	"github.com/mitchellh/go-wordwrap"
)

const (
	widestProse      = 78
	narrowestMeaning = 24 // with less room than this, a meaning goes under its term
)

// page formats passages for a terminal: it wraps them to the width and makes
// headings bold. The zero page is a pipe, which gets them as they are.
type page struct {
	width int
	bold  bool
}

func pageOf(streams Streams) page {
	width := screenWidth(streams)
	if width == 0 {
		return page{}
	}
	return page{
		width: max(1, min(width-1, widestProse)), bold: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb",
	}
}

func (p page) format(passage narration.Passage) string {
	switch {
	case p.width == 0, passage.Style == narration.Board, passage.Style == narration.Code:
		return passage.Text
	case passage.Style == narration.Columns:
		return p.columns(passage.Rows())
	case passage.Style == narration.Heading && p.bold:
		return "\x1b[1m" + p.wrap(passage.Text, 0) + "\x1b[m"
	default:
		return p.wrap(passage.Text, 0)
	}
}

// highlight sets a line apart from the story, in reverse video.
func (p page) highlight(line string) string {
	if !p.bold {
		return line
	}
	return "\x1b[7m" + line + "\x1b[m"
}

func (p page) columns(rows []narration.Row) string {
	const gap, stackedIndent = 2, 4
	indent := 0
	for _, row := range rows {
		indent = max(indent, len(row.Term)+gap)
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		if p.width-indent < narrowestMeaning {
			lines[i] = row.Term + "\n" + strings.Repeat(" ", stackedIndent) + p.wrap(row.Meaning, stackedIndent)
		} else {
			lines[i] = row.Term + strings.Repeat(" ", indent-len(row.Term)) + p.wrap(row.Meaning, indent)
		}
	}
	return strings.Join(lines, "\n")
}

// wrap breaks text that starts at a column, and indents its later lines to there.
func (p page) wrap(text string, indent int) string {
	wrapped := wordwrap.WrapString(text, uint(max(1, p.width-indent)))
	return strings.ReplaceAll(wrapped, "\n", "\n"+strings.Repeat(" ", indent))
}
