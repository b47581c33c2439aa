package mines

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"doubloon/model"
)

var positionHeader = regexp.MustCompile(`^(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})$`)

// signature is the last line of a file from David Hill's programs.
var signature = regexp.MustCompile(`(?i)^[\t\pZ]*game\pZcreated\pZby\b`)

// position is the content of a .mine file: what a player sees of a game, and
// how many mines it has. It reads itself a line at a time, checks that the
// numbers can be true, and becomes a frame to analyse.
type position struct {
	size           model.Size
	mines          int
	cells          *model.MutableTable // nil until the header is read
	lines          []int               // where in the file each row stands
	flags, covered int
	marksMines     bool // "M" is a flag, as in a file with a [signature]
}

func readPosition(file io.Reader) (model.Collection, error) {
	data, err := io.ReadAll(file)
	if err != nil {
		return model.Collection{}, err
	}
	read, err := parsePosition(string(data))
	if err != nil {
		return model.Collection{}, err
	}
	setup := model.Setup{Settings: classic.settings(read.size, read.mines), Layout: read.layout()}
	return model.Collection{
		Summary: describeBoard(read.size, read.mines), Frame: new(read.frame()),
		Levels: []model.Level{{Setup: setup, Size: read.size, Pieces: read.mines}},
	}, nil
}

func parsePosition(text string) (*position, error) {
	read, number := &position{}, 0
	lastLine := strings.LastIndexByte(strings.TrimRightFunc(text, unicode.IsSpace), '\n') + 1
	if signature.MatchString(text[lastLine:]) {
		text, read.marksMines = text[:lastLine], true
	}
	for line := range strings.Lines(text) {
		number++
		if err := read.addLine(number, strings.TrimSpace(line)); err != nil {
			return nil, model.AtLine(number, err)
		}
	}
	return read, read.check()
}

func (s *position) frame() model.Frame {
	return model.Frame{
		State:    model.Playing,
		Counters: []model.Counter{minesLeft(s.mines - s.flags)},
		Notice:   model.Text("A position to study"),
		Aim:      model.Text("Its file does not say where the mines are, so it has odds and hints, but no moves."),
		Board:    model.Board{Table: s.cells.Snapshot(), Tiles: tiles, Total: s.mines},
	}
}

// layout is the position as a clean file spells it.
func (s *position) layout() model.Layout {
	text := spellPosition(s.cells.Snapshot(), s.mines, givenFlagTile)
	return model.Layout(strings.TrimSuffix(string(text), "\n"))
}

func (s *position) addLine(number int, line string) error {
	switch {
	case line == "":
		return nil
	case s.cells == nil:
		return s.addHeader(line)
	case len(s.lines) == s.size.Rows:
		return model.Error("the file goes on after row {0}, which its header says is the last", model.Int(s.size.Rows))
	}
	s.lines = append(s.lines, number)
	return s.addRow(len(s.lines)-1, line)
}

func (s *position) addHeader(line string) error {
	const longest = 64
	var figures []string
	if len(line) <= longest {
		figures = positionHeader.FindStringSubmatch(line)
	}
	if figures == nil {
		return model.Error("the header must be WIDTHxHEIGHTxMINES, such as 30x16x99, not {0}", model.Quote(line))
	}
	for i, figure := range []*int{&s.size.Columns, &s.size.Rows, &s.mines} {
		*figure, _ = strconv.Atoi(figures[i+1]) // nine digits always fit
	}
	if err := checkBoard(s.size, s.mines); err != nil {
		return err
	}
	s.cells = model.NewMutableTable(s.size, model.Cell{Tile: coveredTile})
	return nil
}

func (s *position) addRow(row int, line string) error {
	if length := utf8.RuneCountInString(line); length != s.size.Columns {
		return model.Error("the row should have {0} cells, but has {1}", model.Int(s.size.Columns), model.Int(length))
	}
	for column, symbol := range []rune(line) {
		p := model.Position{Row: row, Column: column}
		if symbol == 'M' && s.marksMines {
			symbol = 'F'
		}
		switch unicode.ToUpper(symbol) {
		case '0', '1', '2', '3', '4', '5', '6', '7', '8':
			s.cells.Set(p, uncoveredCell(uint8(symbol-'0')))
		case 'F':
			s.cells.Set(p, model.Cell{Tile: givenFlagTile})
			s.flags++
		case 'H', '?', 'O', 'M':
			s.covered++
		default:
			return model.Error("{0} in column {1} is not a cell; cells are 0 to 8, H and F",
				model.Quote(string(symbol)), model.Int(column+1))
		}
	}
	return nil
}

// check finds the contradictions that show without solving the position.
func (s *position) check() error {
	switch {
	case s.cells == nil:
		return model.Error("the file is empty")
	case len(s.lines) < s.size.Rows:
		return model.Error("the file is cut short: it ends before row {0} of {1}",
			model.Int(len(s.lines)+1), model.Int(s.size.Rows))
	case s.flags > s.mines:
		return model.Error("the position has no solution: it has more flags ({0}) than mines ({1})",
			model.Int(s.flags), model.Int(s.mines))
	case s.flags+s.covered < s.mines:
		return model.Error("the position has no solution: it has more mines ({0}) than covered cells ({1})",
			model.Int(s.mines), model.Int(s.flags+s.covered))
	}
	for p := range s.size.Positions() {
		if err := s.checkNumber(p); err != nil {
			return model.AtLine(s.lines[p.Row], err)
		}
	}
	return nil
}

func (s *position) checkNumber(p model.Position) error {
	cell := s.cells.At(p)
	if !isUncovered(cell.Tile) {
		return nil
	}
	var around [givenFlagTile + 1]int
	for near := range s.size.Neighbours(p) {
		around[s.cells.At(near).Tile]++
	}
	switch count := int(cell.Clue); {
	case around[givenFlagTile] > count:
		return model.Error("the position has no solution: the {0} at {1} touches too many flags", model.Int(count), p.Name())
	case around[givenFlagTile]+around[coveredTile] < count:
		return model.Error("the position has no solution: the {0} at {1} touches too few covered cells", model.Int(count), p.Name())
	default:
		return nil
	}
}

// writePosition writes a .mine file. Mines that a loss or the debug menu has shown are written as covered.
func writePosition(file io.Writer, played model.Game) error {
	g, err := gameOf(played)
	if err != nil {
		return err
	}
	if g.mines() == 0 {
		return errNoMines()
	}
	// A reader takes flags to be right, so they are left out if the numbers refute any.
	text := spellPosition(g.board.cells.Snapshot(), g.mines(), flagTile)
	if refutesFlags(text) {
		text = bytes.ReplaceAll(text, []byte("F"), []byte("H"))
	}
	_, err = file.Write(text)
	return err
}

func refutesFlags(position []byte) bool {
	read, err := readPosition(bytes.NewReader(position))
	if err == nil {
		_, err = chances(context.Background(), *read.Frame)
	}
	return err != nil
}

func spellPosition(table model.Table, mines int, flagged model.TileID) []byte {
	size := model.SizeOf(table)
	text := fmt.Appendf(nil, "%dx%dx%d\n", size.Columns, size.Rows, mines)
	for p := range size.Positions() {
		switch cell := table.At(p.Row, p.Column); {
		case isUncovered(cell.Tile):
			text = append(text, '0'+cell.Clue)
		case cell.Tile == flagged:
			text = append(text, 'F')
		default:
			text = append(text, 'H')
		}
		if p.Column == size.Columns-1 {
			text = append(text, '\n')
		}
	}
	return text
}
