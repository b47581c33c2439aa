// Package levelfile reads and writes the collections of Sokoban levels that
// other programs use.
package levelfile

import (
	"bytes"
	"errors"
	"strings"
	"unicode"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/runlength"
)

// A few bytes can stand for a whole level, so a file's size alone bounds too little.
const (
	mostLevels   = 250_000
	mostCells    = 32_000_000
	longestLine  = 2 * board.LongestSide * board.LongestSide // it may hold a whole level, indented
	longestTitle = 120
)

// row is a line of a level, and where it stands in the file.
type row struct {
	text string
	line int
}

// shelf gathers the levels of one file. The readers hand it rows; it turns them
// into layouts, has package board check those, and keeps the whole within limits.
type shelf struct {
	levels []model.Level
	cells  int
}

// add puts a level on the shelf, good or bad. An error condemns the whole file.
func (s *shelf) add(title string, line int, rows []row) error {
	level := model.Level{Title: tidyTitle(title)}
	if err := s.build(&level, rows); err != nil {
		if model.AsProblem(err).Line == 0 {
			err = model.AtLine(line, err)
		}
		level.Fault = err
	}
	s.levels = append(s.levels, level)
	switch {
	case len(s.levels) > mostLevels:
		return model.AtLine(line, model.Error("the file holds more than {0} levels", model.Int(mostLevels)))
	case s.cells > mostCells:
		return model.AtLine(line, model.Error("the levels hold more than {0} cells in all", model.Int(mostCells)))
	default:
		return nil
	}
}

func (s *shelf) build(level *model.Level, encoded []row) error {
	rows, err := s.expand(encoded)
	if err != nil {
		return err
	}
	layout, size, err := rectangle(rows)
	if err != nil {
		return err
	}
	s.cells += size.Cells()
	level.Size = size
	level.Pieces = strings.Count(string(layout), "$") + strings.Count(string(layout), "*")
	if _, err := board.Parse(layout); err != nil {
		if blamed := model.AsProblem(err).Line; blamed > 0 {
			return model.AtLine(rows[blamed-1].line, err)
		}
		return err
	}
	level.Setup.Layout = layout
	return nil
}

// expand spells the rows out in the marks of a layout, without trailing floor.
func (s *shelf) expand(encoded []row) ([]row, error) {
	rows := make([]row, 0, len(encoded))
	for _, r := range encoded {
		if at := strings.IndexFunc(r.text, isForeign); at >= 0 {
			foreign := []rune(r.text[at:min(at+4, len(r.text))])[0]
			return nil, model.AtLine(r.line, model.Error("{0} does not belong in a level", model.Quote(string(foreign))))
		}
		text, err := runlength.Expand(r.text, longestLine)
		s.cells += max(0, len(text)-len(r.text)) / 2 // wide indents and bad levels cost time too
		if errors.Is(err, runlength.ErrTooLong) {
			err = board.TooLarge()
		}
		if err != nil {
			return nil, model.AtLine(r.line, err)
		}
		for at, mark := range text {
			text[at] = layoutMarks[mark]
		}
		for part := range bytes.SplitSeq(bytes.TrimSuffix(text, []byte("|")), []byte("|")) {
			if len(rows) == board.LongestSide {
				return nil, model.AtLine(r.line, board.TooLarge())
			}
			rows = append(rows, row{string(bytes.TrimRight(part, floor)), r.line})
		}
	}
	return rows, nil
}

const floor = string(board.FloorMark)

// layoutMarks maps each character of a row to its plainest spelling.
var layoutMarks = [256]byte{
	'#': '#', '@': '@', 'p': '@', '+': '+', 'P': '+', '$': '$', 'b': '$', '*': '*', 'B': '*', '.': '.',
	' ': board.FloorMark, '-': board.FloorMark, '_': board.FloorMark, '|': '|',
}

func isForeign(r rune) bool {
	return r > unicode.MaxASCII || layoutMarks[r] == 0 && r != '(' && r != ')' && (r < '0' || r > '9')
}

// rectangle drops the indent that all rows share, and pads them to one length.
func rectangle(rows []row) (model.Layout, model.Size, error) {
	indent, end := longestLine, 0
	for _, r := range rows {
		if r.text != "" {
			indent = min(indent, len(r.text)-len(strings.TrimLeft(r.text, floor)))
			end = max(end, len(r.text))
		}
	}
	size := model.Size{Rows: len(rows), Columns: max(0, end-indent)}
	var layout strings.Builder
	layout.Grow(size.Rows * min(size.Columns+1, board.LongestSide+1))
	for _, r := range rows {
		if len(r.text)-indent > board.LongestSide {
			return "", model.Size{}, model.AtLine(r.line, board.TooLarge())
		}
		text := r.text[min(indent, len(r.text)):]
		layout.WriteString(text)
		layout.WriteString(strings.Repeat(floor, min(size.Columns, board.LongestSide)-len(text)))
		layout.WriteByte('\n')
	}
	return model.Layout(strings.TrimSuffix(layout.String(), "\n")), size, nil
}

func (s *shelf) collection(title string) (model.Collection, error) {
	if len(s.levels) == 0 {
		return model.Collection{}, model.Error("no Sokoban level was found")
	}
	return model.Collection{
		Title:    tidyTitle(title),
		Summary:  model.Plural(len(s.levels), "{0} Sokoban level", "{0} Sokoban levels"),
		Levels:   s.levels,
		Numbered: true,
	}, nil
}

// tidyTitle makes a title one short line without control characters.
func tidyTitle(title string) string {
	letters := []rune(title[:min(len(title), 8*longestTitle)])
	words := strings.FieldsFunc(string(letters), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	if letters = []rune(strings.Join(words, " ")); len(letters) > longestTitle {
		return string(letters[:longestTitle]) + "…"
	}
	return string(letters)
}
