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
	"doubloon/model/blox/internal/lurd"
	"doubloon/model/blox/internal/runlength"
)

// Repeat counts let a few bytes expand to a whole level, so limiting the file's size is not enough.
const (
	maxLevels    = 250_000
	maxCells     = 32_000_000
	maxSteps     = 64_000_000
	longestLine  = 2 * board.LongestSide * board.LongestSide // it may hold a whole level, indented
	longestTitle = 120
)

// builder gathers the levels of one file. The readers hand it rows; it turns them
// into layouts, has package board check those, and keeps the whole within limits.
type builder struct {
	about  model.Collection // the title, author and notes
	levels []model.Level
	last   *board.Board // of the latest level; nil if that is bad
	cells  int
	steps  int // the work of checking solutions
}

// add appends a level, good or bad. An error means that the whole file is refused.
func (b *builder) add(level model.Level, line int, rows []row) error {
	level.Title, level.Author = tidyTitle(level.Title), tidyTitle(level.Author)
	level.Setup.Settings = model.Settings{RulesKey: SokobanRules}
	if err := b.build(&level, rows); err != nil {
		if model.AsProblem(err).Line == 0 {
			err = model.AtLine(line, err)
		}
		level.Fault, level.Drawing = err, sourceOf(rows)
	}
	b.levels = append(b.levels, level)
	switch {
	case len(b.levels) > maxLevels:
		return model.AtLine(line, model.Error("the file holds more than {0} levels", model.Int(maxLevels)))
	case b.cells > maxCells:
		return model.AtLine(line, model.Error("the levels hold more than {0} cells in all", model.Int(maxCells)))
	default:
		return nil
	}
}

func sourceOf(rows []row) string {
	var source strings.Builder
	for _, r := range rows {
		source.WriteString(r.text + "\n")
	}
	return source.String()
}

func (b *builder) build(level *model.Level, encoded []row) error {
	b.last = nil
	layout, rows, err := b.layoutOf(encoded)
	if err != nil {
		return err
	}
	level.Size = model.Size{Rows: len(rows), Columns: (len(layout)+1)/max(len(rows), 1) - 1}
	level.Pieces = strings.Count(string(layout), "$") + strings.Count(string(layout), "*")
	imported, err := board.Import(layout)
	if err != nil {
		if blamed := model.AsProblem(err).Line; blamed > 0 {
			return model.AtLine(rows[blamed-1].line, err)
		}
		return err
	}
	b.last, level.Setup.Layout, level.Pieces = imported, imported.Layout(), imported.Count(board.Block)
	if imported.Size != level.Size { // it has been given a wall
		level.Drawing = drawing(layout)
	}
	if plain := model.Layout(board.Plain(level.Setup.Layout)); plain != level.Setup.Layout && level.OldLayout == "" {
		level.OldLayout = plain // its ornaments counted as blocks and goals
	}
	return nil
}

// layoutOf also returns the rows of the layout, so that an error can name a line of the file.
func (b *builder) layoutOf(encoded []row) (model.Layout, []row, error) {
	rows, err := b.expand(encoded)
	if err != nil {
		return "", nil, err
	}
	layout, err := rectangle(rows)
	b.cells += max(0, len(layout)+1-len(rows))
	return layout, rows, err
}

// addGames gives the latest level its saved games.
func (b *builder) addGames(games []savedGame) error {
	level := &b.levels[len(b.levels)-1]
	for _, saved := range games {
		game := b.check(saved.moves)
		game.Name, game.Author, game.By = tidyTitle(saved.title), tidyTitle(saved.author), model.ByFile
		game.InFile = true
		level.Games = append(level.Games, game)
		if b.steps > maxSteps {
			return model.Error("the solutions hold more than {0} steps in all", model.Int(maxSteps))
		}
	}
	return nil
}

// check plays moves on the latest level.
func (b *builder) check(moves string) model.StoredGame {
	const leastWork = 64 // the shortest game takes memory too
	b.steps += leastWork
	if b.last == nil || b.steps > maxSteps {
		return model.StoredGame{Fault: errBadLevel}
	}
	game, work := lurd.Check(b.last, moves)
	b.steps += work
	return game
}

var errBadLevel = model.Error("its level cannot be played")

// isGame tells a line of moves from a title such as "Dull". A game wins the latest
// level with its last step, or fits it with a capital for each push and for nothing else.
func (b *builder) isGame(line string) bool {
	const longestWord = 30
	if !lurd.IsMoves(line) {
		return false
	}
	if len(line) > longestWord {
		return true
	}
	game := b.check(line)
	played := game.Notation + game.Undone
	spelt, err := runlength.Expand(strings.NewReplacer(" ", "", "*", "").Replace(line), len(played))
	if game.Wins {
		return err == nil || strings.HasPrefix(line, "[") // a game in reverse is spelt anew
	}
	return game.Fault == nil && string(spelt) == played
}

// isSound reports whether rows are a level that can be played.
func (b *builder) isSound(rows []row) bool {
	layout, _, err := b.layoutOf(rows)
	if err == nil {
		_, err = board.Import(layout)
	}
	return err == nil
}

// expand expands repeat counts and converts the rows to the marks of a layout, without trailing floor.
func (b *builder) expand(encoded []row) ([]row, error) {
	rows := make([]row, 0, len(encoded))
	for _, r := range encoded {
		if at := strings.IndexFunc(r.text, isInvalidMark); at >= 0 {
			invalid := []rune(r.text[at:min(at+4, len(r.text))])[0]
			return nil, model.AtLine(r.line,
				model.Error("{0} does not belong in a level", model.Quote(string(invalid))))
		}
		text, err := runlength.Expand(r.text, longestLine)
		b.cells += max(0, len(text)-len(r.text)) / 2 // wide indents and bad levels cost time too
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
			rows = append(rows, row{text: string(bytes.TrimRight(part, floor)), line: r.line})
		}
	}
	return rows, nil
}

const floor = string(board.FloorMark)

// layoutMarks maps each character of a row to the one that layouts use.
var layoutMarks = [256]byte{
	'#': '#', '@': '@', 'p': '@', '+': '+', 'P': '+', '$': '$', 'b': '$', '*': '*', 'B': '*', '.': '.',
	' ': board.FloorMark, '-': board.FloorMark, '_': board.FloorMark, '|': '|',
}

func isInvalidMark(r rune) bool {
	return r > unicode.MaxASCII || layoutMarks[r] == 0 && r != '(' && r != ')' && (r < '0' || r > '9')
}

// rectangle drops the indent that all rows share, and pads them to one length.
func rectangle(rows []row) (model.Layout, error) {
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
			return "", model.AtLine(r.line, board.TooLarge())
		}
		text := r.text[min(indent, len(r.text)):]
		layout.WriteString(text)
		layout.WriteString(strings.Repeat(floor, min(size.Columns, board.LongestSide)-len(text)))
		layout.WriteByte('\n')
	}
	return model.Layout(strings.TrimSuffix(layout.String(), "\n")), nil
}

func (b *builder) collection() (model.Collection, error) {
	if len(b.levels) == 0 {
		return model.Collection{}, model.ErrNoLevel
	}
	return model.Collection{
		Title:    tidyTitle(b.about.Title),
		Author:   tidyTitle(b.about.Author),
		Notes:    b.about.Notes,
		Text:     b.about.Text,
		Summary:  model.Plural(len(b.levels), "{0} Sokoban level", "{0} Sokoban levels"),
		Levels:   b.levels,
		Numbered: true,
	}, nil
}

// tidyNotes drops control characters, and blank lines at either end.
func tidyNotes(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text))
}

// tidyTitle makes a title one short line without control characters.
func tidyTitle(title string) string {
	letters := []rune(title[:min(len(title), 8*longestTitle)])
	words := strings.FieldsFunc(string(letters), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	})
	letters = []rune(strings.Join(words, " "))
	if len(letters) > longestTitle {
		return string(letters[:longestTitle]) + "…"
	}
	return string(letters)
}
