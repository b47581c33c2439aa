package narration

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"doubloon/model"
	"doubloon/view/internal/cells"
)

// What fits a terminal of 80 columns, with room for the row numbers.
const (
	boardWidth = 75
	boardRows  = 32
)

// drawing is a board in characters. Each cell ends where the number of its column does.
type drawing struct {
	frame   model.Frame
	markers map[model.Position]string
	pitch   int            // characters from one column to the next
	port    cells.Viewport // with the rows and columns outside the board that hold markers
}

// drawBoard prints the board, or the part of a large one around the cursor.
func drawBoard(frame model.Frame, cursor model.Position) model.Message {
	board := frame.Board.Size()
	d := drawing{frame: frame, markers: markersOf(frame.Board)}
	d.choosePitch(cursor)
	port := cells.Around(cursor, board, model.Size{Rows: boardRows, Columns: boardWidth / d.pitch})
	d.port = d.withMarkers(port)
	text := model.Literal(strings.Join(d.lines(), "\n"))
	return model.JoinPresent("\n", text, port.Caption(board))
}

var arrows = [...]string{
	model.Up: "↑", model.UpRight: "↗", model.Right: "→", model.DownRight: "↘",
	model.Down: "↓", model.DownLeft: "↙", model.Left: "←", model.UpLeft: "↖",
}

func markersOf(board model.Board) map[model.Position]string {
	markers := map[model.Position]string{}
	for _, clue := range board.OutsideClues() {
		if clue.Kind == model.LineClue {
			markers[clue.At.Position] = arrows[clue.At.Direction] + clue.Text + cells.BrokenSign(clue)
		}
	}
	return markers
}

// choosePitch leaves a space before the widest cell that could be in sight.
func (d *drawing) choosePitch(cursor model.Position) {
	const usual = 3
	board := d.frame.Board
	switch {
	case board.Controls.Steered: // a map is walked by eye, and needs no numbers
		d.pitch = 1
		return
	case !board.CluesBeside && board.Size().Columns*usual > boardWidth:
		d.pitch = 2
		return
	}
	most := model.Size{Rows: boardRows, Columns: boardWidth / usual}
	d.port = d.withMarkers(cells.Around(cursor, board.Size(), most))
	room := 0
	for p := range d.port.Positions() {
		room = max(room, utf8.RuneCountInString(d.cell(p))+1)
	}
	if board.Shape == model.Hexagons { // a line of text holds only every second column
		room = (room + 1) / 2
	}
	d.pitch = max(usual, room)
}

// withMarkers adds to a viewport the rows and columns beside it that lie outside the board and hold a marker.
func (d *drawing) withMarkers(port cells.Viewport) cells.Viewport {
	board := d.frame.Board.Size()
	first := port.Corner
	end := model.Position{Row: first.Row + port.Size.Rows, Column: first.Column + port.Size.Columns}
	for at := range d.markers {
		first.Row, end.Row = widen(first.Row, end.Row, at.Row, board.Rows)
		first.Column, end.Column = widen(first.Column, end.Column, at.Column, board.Columns)
	}
	return cells.Viewport{
		Corner: first, Size: model.Size{Rows: end.Row - first.Row, Columns: end.Column - first.Column},
	}
}

func widen(first, end, marker, length int) (newFirst, newEnd int) {
	switch {
	case marker < 0 && first == 0:
		return marker, end
	case marker == length && end == length:
		return first, end + 1
	default:
		return first, end
	}
}

func (d *drawing) cell(p model.Position) string {
	if marker, stands := d.markers[p]; stands || !d.frame.Board.Size().Contains(p) {
		return marker
	}
	return cells.Text(d.frame, p)
}

func (d *drawing) lines() (lines []string) {
	margin := len(strconv.Itoa(d.port.Corner.Row + d.port.Size.Rows))
	hexagons := d.frame.Board.Shape == model.Hexagons
	indent := margin + 1
	switch {
	case d.pitch == 1:
		indent = 0
	case hexagons:
		indent += d.pitch - 1 // for a cell that is wider than its column
	}
	if d.pitch > 1 {
		lines = columnNumbers(d.port, indent, d.pitch)
	}
	for row := d.port.Corner.Row; row < d.port.Corner.Row+d.port.Size.Rows; row++ {
		number := ""
		if d.pitch > 1 {
			number = fmt.Sprintf("%*d", margin, row+1)
		}
		if hexagons {
			lines = append(lines, d.line(number, indent, row, isHigh), d.line("", indent, row, isLow))
		} else {
			lines = append(lines, d.line(number, indent, row, func(int) bool { return true }))
		}
	}
	return lines
}

func isHigh(column int) bool { return column&1 == 0 }
func isLow(column int) bool  { return column&1 == 1 }

// line is some columns of a row, after the given start.
func (d *drawing) line(start string, indent, row int, holds func(column int) bool) string {
	var line strings.Builder
	line.WriteString(start)
	written := len(start)
	for i := range d.port.Size.Columns {
		if column := d.port.Corner.Column + i; holds(column) {
			end := indent + (i+1)*d.pitch
			fmt.Fprintf(&line, "%*s", end-written, d.cell(model.Position{Row: row, Column: column}))
			written = end
		}
	}
	return strings.TrimRight(line.String(), " ")
}

// columnNumbers writes numbers that are too wide for a cell downwards.
func columnNumbers(port cells.Viewport, indent, pitch int) []string {
	digits := len(strconv.Itoa(port.Corner.Column + port.Size.Columns))
	perLine := 1
	if digits < pitch {
		perLine = digits
	}
	var lines []string
	for from := 0; from < digits; from += perLine {
		var line strings.Builder
		line.WriteString(strings.Repeat(" ", indent))
		for column := range port.Size.Columns {
			number := fmt.Sprintf("%*d", digits, port.Corner.Column+column+1)
			fmt.Fprintf(&line, "%*s", pitch, number[from:from+perLine])
		}
		lines = append(lines, line.String())
	}
	return lines
}
