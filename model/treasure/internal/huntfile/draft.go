package huntfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"doubloon/model"
	"doubloon/model/internal/deal"
	"doubloon/model/treasure/internal/island"
)

// maxTries is a try for every cell of the largest board.
const maxTries = deal.LongestSide * deal.LongestSide

// source is a piece of a file, and the line that it is on.
type source struct {
	text string
	line int
}

// block is some lines of a layout.
type block []source

func (b *block) add(line source) { *b = append(*b, line) }

// draft is an island whose lines are still being read. It tidies them into those of a layout.
type draft struct {
	Entry
	firstLine, triesLine, cluesLine int
	offset                          int // of its first line in the file

	rows, settings, signs, grounds, lines block
	plane                                 *block // that takes the next row, instead of the map
	mapEnded                              bool   // a blank line has followed the rows
}

// fail keeps the first fault of an island.
func (d *draft) fail(line int, err error) {
	if d.Fault == nil {
		d.Fault = model.AtLine(line, err)
	}
}

func (d *draft) endBlock() {
	d.mapEnded = len(d.rows) > 0
	if d.plane != nil && len(*d.plane) > 1 {
		d.plane = nil
	}
}

func (d *draft) beginPlane(key string, rest source) {
	heading := island.CluesHeading
	d.plane = &d.signs
	if key == "ground" {
		d.plane, heading = &d.grounds, island.GroundHeading
	}
	if len(*d.plane) > 0 || rest.text != "" || len(d.rows) == 0 {
		d.fail(rest.line, model.Error("{0} stands once below the map, on a line of its own, with its rows under it",
			model.Literal(heading)))
	}
	d.plane.add(source{heading, rest.line})
}

var directionGap = regexp.MustCompile(`\b(up|down) (left|right)\b`)

func (d *draft) readHeading(key string, found int, value source) {
	switch key {
	case "island":
		d.Name = value.text
	case "author":
		d.Author = value.text
	case "tip":
		d.Tips = append(d.Tips, model.Tip{Found: found, Text: value.text})
	case "tries":
		d.triesLine = value.line
		d.Tries, _ = strconv.Atoi(value.text) // what is no number is 0, which is too few
	case "clues":
		d.cluesLine, d.NoClues = value.line, d.choose(key, value, "on", "off")
	case "shape":
		if d.choose(key, value, "square", "hex") {
			d.settings.add(source{island.HexLine, value.line})
		}
	case "rules":
		if d.choose(key, value, "tries", "survey") {
			d.settings.add(source{island.SurveyLine, value.line})
		}
	case "line":
		words := strings.Fields(strings.ReplaceAll(strings.ToLower(value.text), ",", " "))
		tidy := directionGap.ReplaceAllString(strings.Join(words, " "), "$1-$2")
		d.lines.add(source{island.LineHeading + " " + tidy, value.line})
	}
}

// choose reports whether a heading has the other of its two values.
func (d *draft) choose(key string, value source, usual, other string) bool {
	word := strings.ToLower(value.text)
	if word != usual && word != other {
		d.fail(value.line, model.Error("{0} must be one of {1}, not {2}",
			model.Literal(key), model.Literal(usual+", "+other), model.Quote(value.text)))
	}
	return word == other
}

// entry is the finished island.
func (d *draft) entry() Entry {
	if d.checkMap(); d.Fault == nil {
		d.build()
	}
	if d.Fault != nil {
		d.Island = nil
	}
	return d.Entry
}

func (d *draft) size() model.Size { return model.Size{Rows: len(d.rows), Columns: len(d.rows[0].text)} }

func (d *draft) checkMap() {
	if len(d.rows) == 0 {
		d.fail(d.firstLine, model.Error("the island has no map"))
		return
	}
	for _, row := range d.rows {
		if wrong := strings.TrimLeft(row.text, mapCharacters); wrong != "" {
			d.fail(row.line, model.Error("{0} does not belong in a map; use . for sand, * for a treasure, ~ for sea, o or a digit for an open cell, and $ for an open treasure",
				model.Quote(string([]rune(wrong)[0]))))
		}
	}
	switch size := d.size(); {
	case min(size.Rows, size.Columns) < deal.ShortestSide:
		d.fail(d.rows[0].line, model.Error("a map needs at least two rows and two columns, with no blank line between its rows"))
	case max(size.Rows, size.Columns) > deal.LongestSide || size.Cells() > island.MaxCells:
		d.fail(d.rows[0].line, model.Error("a map may have at most {0} cells, and {1} on a side",
			model.Int(island.MaxCells), model.Int(deal.LongestSide)))
	}
}

var digit = regexp.MustCompile(`[0-8]`)

func (d *draft) build() {
	sources := slices.Concat(d.rows, d.settings, d.signs, d.grounds, d.lines)
	lines := make([]string, len(sources))
	for i, source := range sources {
		if lines[i] = source.text; i < len(d.rows) {
			lines[i] = digit.ReplaceAllString(source.text, string(island.Open))
		}
	}
	board, err := island.Parse(model.Layout(strings.Join(lines, "\n")), d.size())
	if err != nil {
		d.fail(sources[max(model.AsProblem(err).Line, 1)-1].line, err)
		return
	}
	d.Island = board
	switch buried := board.Buried(); {
	case buried == 0 || buried == board.Cells():
		d.fail(d.rows[0].line, model.Error("a map needs at least one treasure (*) and one cell without"))
	case d.triesLine > 0 && board.Survey:
		d.fail(d.triesLine, model.Error("the survey rules count mistakes, so they take no Tries"))
	case d.triesLine > 0 && (d.Tries < buried || d.Tries > maxTries):
		d.fail(d.triesLine, model.Error("Tries must be a whole number from {0} (one for each treasure) to {1}",
			model.Int(buried), model.Int(maxTries)))
	case d.NoClues && board.Survey:
		d.fail(d.cluesLine, model.Error("the survey rules need clues"))
	}
	d.checkDigits()
}

func (d *draft) checkDigits() {
	for at := range d.Island.Positions() {
		row := d.rows[at.Row]
		written := int(row.text[at.Column]) - '0'
		if written < 0 || written > highestDigit {
			continue
		}
		figures := []model.Message{model.Int(written), model.Int(at.Column + 1)}
		switch clue, says := d.Island.ClueAt(at); {
		case !says:
			d.fail(row.line, model.Error("the {0} in column {1} is a blank cell, so it should be an o", figures...))
		case written == clue.Number:
		case clue.Kind == model.NearClue:
			d.fail(row.line, model.Error("the {0} in column {1} should be a {2}, the number of treasures around it",
				append(figures, model.Int(clue.Number))...))
		default:
			d.fail(row.line, model.Error("the {0} in column {1} should be an o, or the {2} that its clue shows",
				append(figures, model.Int(clue.Number))...))
		}
	}
}
