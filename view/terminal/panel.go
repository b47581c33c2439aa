package terminal

import (
	"os"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/term"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/internal/cells"
	"doubloon/view/internal/narration"
)

// Styles of cells, as the parameters of an escape sequence.
const (
	playerStyle   = "1;36"
	pieceStyle    = "1;33"
	alarmingStyle = "1;7;31"
	wayStyle      = "7;33"
	sceneryStyle  = "2"
)

// panel is the map of a steered game with its figures, at the foot of the
// terminal. It is erased and drawn again after every key, and whatever else is
// printed scrolls away above it.
type panel struct {
	height int // in lines, as last drawn
}

// screenSize is that of the terminal, or the traditional one if it does not say.
func screenSize() model.Size {
	columns, rows, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil || min(columns, rows) == 0 {
		return model.Size{Rows: 24, Columns: 80}
	}
	return model.Size{Rows: rows, Columns: columns}
}

// erase is the output that removes the panel.
func (p *panel) erase() string {
	lines := p.height
	p.height = 0
	if lines == 0 {
		return ""
	}
	return "\r\x1b[" + strconv.Itoa(lines) + "A\x1b[J"
}

// keep leaves the panel on the screen for good.
func (p *panel) keep() { p.height = 0 }

// draw is the output that shows the panel. The map gets the rows that the words leave.
func (p *panel) draw(scene view.Scene, reply view.Reply, screen model.Size, page page) string {
	const fewestRows = 5
	passages := narration.Tell(scene, view.Reply{ShowGame: true, Hint: reply.Hint, Err: reply.Err})
	passages = append(passages, narration.Passage{Style: narration.Aside, Text: view.Translate(legend(scene))})
	var lines []string
	mapAt := -1
	for _, passage := range passages {
		switch {
		case passage.Style == narration.Board:
			mapAt = len(lines)
		case passage.Text != "":
			lines = append(lines, strings.Split(page.format(passage), "\n")...)
		}
	}
	if mapAt >= 0 {
		const blankLines, promptAndCaption = 2, 2
		room := model.Size{
			Rows:    max(fewestRows, screen.Rows-len(lines)-blankLines-promptAndCaption),
			Columns: max(1, screen.Columns-1),
		}
		lines = slices.Insert(lines, mapAt, slices.Concat([]string{""}, drawMap(scene, room, page), []string{""})...)
	}
	p.height = len(lines)
	return strings.Join(lines, "\n") + "\n"
}

func legend(scene view.Scene) model.Message {
	switch enter := enterLine(scene); {
	case enter == "next":
		return model.Text("Enter: next level. Z: undo. Or type a command.")
	case enter != "":
		return model.Text("Enter: play the hint. Arrows or WASD: move. Z: undo.")
	case !scene.Playing() && scene.Lobby != nil:
		return model.Message{}
	default:
		return model.Text("Arrows or WASD: move. Z: undo. Y: redo. ?: hint. Enter: type a command.")
	}
}

// enterLine is what Enter stands for, if anything.
func enterLine(scene view.Scene) string {
	switch {
	case scene.Won() && scene.Can("next"):
		return "next"
	case scene.Coach.Hint != nil && scene.Coach.Hint.WholeMove != "":
		return "follow"
	default:
		return ""
	}
}

func drawMap(scene view.Scene, room model.Size, page page) (lines []string) {
	board := scene.Frame.Board.Size()
	port := cells.Around(scene.Board.Cursor, board, room)
	for row := port.Corner.Row; row < port.Corner.Row+port.Size.Rows; row++ {
		var line strings.Builder
		for column := port.Corner.Column; column < port.Corner.Column+port.Size.Columns; column++ {
			text, style := mapCell(scene, model.Position{Row: row, Column: column})
			if style != "" && page.bold {
				text = "\x1b[" + style + "m" + text + "\x1b[m"
			}
			line.WriteString(text)
		}
		lines = append(lines, line.String())
	}
	if caption := port.Caption(board); !caption.IsZero() {
		lines = append(lines, strings.Split(page.wrap(view.Translate(caption), 0), "\n")...)
	}
	return lines
}

func mapCell(scene view.Scene, cell model.Position) (text, style string) {
	text = cells.Text(scene.Frame, cell)
	switch tile := scene.Frame.Board.TileAt(cell); {
	case tile.Alarming:
		return text, alarmingStyle
	case scene.Coach.Hint != nil && slices.Contains(scene.Coach.Hint.Path, cell):
		return text, wayStyle
	case scene.Frame.Board.Focus != nil && *scene.Frame.Board.Focus == cell:
		return text, playerStyle
	case tile.Draggable:
		return text, pieceStyle
	case text == " " && scene.Board.DeadCells.Contains(cell):
		return ".", sceneryStyle
	default:
		return text, ""
	}
}
