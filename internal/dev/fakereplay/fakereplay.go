// Package fakereplay makes small replay files for tests, from the formats' descriptions.
// They have no valid checksum, so no ranking would take them.
package fakereplay

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"time"
)

// The actions of the mouse, numbered as in .rmv and .evf files.
const (
	Motion = iota + 1
	LeftDown
	LeftUp
	RightDown
	RightUp
	MiddleDown
	MiddleUp
)

const cellSize = 16

// Event is an action in the middle of a cell, which counts from 1 and may lie beside the board.
type Event struct{ Milliseconds, Action, Row, Column int }

func (e Event) x() int { return e.Column*cellSize - cellSize/2 }
func (e Event) y() int { return e.Row*cellSize - cellSize/2 }

// Game is what a file holds.
type Game struct {
	Rows    []string // "*" is a mine
	ThreeBV int
	Won     bool
	Mode    int
	Player  string
	When    time.Time
	Events  []Event
}

// Sample is a win in 6 s, by 4 left clicks, a right one and a double one. The second click is a
// guess, the fourth is wasted, and the last comes after a pause of 3 s. Its board shows these numbers:
//
//	0 0 1 * 1
//	0 0 1 1 1
//	1 1 0 0 0
//	* 1 0 0 0
func Sample() Game {
	game := Game{
		Rows: []string{"...*.", ".....", ".....", "*...."}, ThreeBV: 2, Won: true,
		Player: "Sample", When: time.Date(2024, 3, 9, 12, 30, 15, 0, time.Local),
	}
	return game.Click(0, LeftDown, 2, 3).Click(1000, LeftDown, 2, 4).Click(1500, RightDown, 1, 4).
		Click(2000, LeftDown, 2, 4).Click(3000, MiddleDown, 2, 3).Click(6000, LeftDown, 1, 5)
}

// Click adds the press and the release of the button whose press is given.
func (g Game) Click(milliseconds, down, row, column int) Game {
	g.Events = append(slices.Clip(g.Events),
		Event{max(0, milliseconds-100), down, row, column}, Event{milliseconds, down + 1, row, column})
	return g
}

// mines are the rows and columns of the mines, from 0.
func (g Game) mines() (mines [][2]byte) {
	for row, line := range g.Rows {
		for column, cell := range line {
			if cell == '*' {
				mines = append(mines, [2]byte{byte(row), byte(column)})
			}
		}
	}
	return mines
}

// put appends a big-endian number of so many bytes.
func put(file []byte, size, value int) []byte {
	return append(file, binary.BigEndian.AppendUint64(nil, uint64(value))[8-size:]...)
}

// AVF is the game as Arbiter stores it.
func (g Game) AVF() []byte {
	const custom = 6
	file := put([]byte{52, 9, 9, 9, 9, custom, byte(len(g.Rows[0]) - 1), byte(len(g.Rows) - 1)}, 2, len(g.mines()))
	for _, mine := range g.mines() {
		file = append(file, mine[0]+1, mine[1]+1)
	}
	file = fmt.Appendf(file, "\x05\x7f\x30[3|W1H1M1|%s:1234|9.12:30:21:0|B%dT7.00]\x0b\x07",
		g.When.Format("2.1.2006.15:04:05"), g.ThreeBV)
	for _, e := range g.Events {
		seconds, code := e.Milliseconds/1000+1, []byte{0, 1, 3, 5, 9, 17, 33, 65}[e.Action]
		file = append(file, code, byte(e.x()>>8), byte(seconds), byte(e.x()),
			byte(e.Milliseconds%1000/10), byte(e.y()>>8), byte(seconds>>8), byte(e.y()))
	}
	return append(file,
		"\x01\x00\x00\x00\x00\x00\x00\x00cs=0123456789\r12345\rSkin: 3.1\r"+g.Player+"\rMinesweeper Arbiter 0.52.3."...)
}

// RMV is the game as Viennasweeper stores it, which leaves the first press out.
func (g Game) RMV(version int) []byte {
	file, left, top := put([]byte("*rmv"), 2, version), 0, 0
	file = append(file, make([]byte, 6+6+2)...)
	properties := []byte{0, 0, byte(g.Mode), 3, 0, 0, cellSize}
	file = put(file, 2, len(properties))
	if version == 1 {
		left, top = 12, 56
	} else {
		file = put(file, 2, 0)
	}
	file = put(put(put(file, 4, 0), 2, 1), 2, 1) // a checksum of one byte, and one field for the player
	file = put(append(append(file, byte(len(g.Player))), g.Player...), 4, int(g.When.Unix()))
	file = put(append(file, byte(len(g.Rows[0])), byte(len(g.Rows))), 2, len(g.mines()))
	for _, mine := range g.mines() {
		file = append(file, mine[1], mine[0])
	}
	file = append(file, properties...)
	for _, e := range g.Events[1:] {
		file = put(put(append(put(append(file, byte(e.Action)), 3, e.Milliseconds), 0), 2, e.x()+left), 2, e.y()+top)
		file = append(file, 9, 0, 0) // a cell that looks pressed
	}
	ending := byte(17)
	if g.Won {
		ending = 16
	}
	return append(file, ending, 0, 0, 0, '!')
}

// EVF is the game as Metasweeper stores it, in a version from 0 to 4.
func (g Game) EVF(version int) []byte {
	file := []byte{byte(version), 0}
	if g.Won {
		file[1] = 0x80
	}
	if version >= 3 {
		file = append(file, 0)
	}
	file = put(append(file, byte(len(g.Rows)), byte(len(g.Rows[0]))), 2, len(g.mines()))
	file = put(put(append(file, cellSize), 2, g.Mode), 2, g.ThreeBV)
	if version == 4 {
		file = put(put(append(put(file, 4, 0), "XX"...), 8, int(g.When.UnixMicro())), 8, 0)
		return g.compactEvents(g.mineBits(append(file, "test\x00"+g.Player+"\x00\x00\x00\x00\x02id"...)))
	}
	file = fmt.Appendf(put(file, 3, 0), "test\x00%s\x00\x00\x00%d\x00\x00XX\x00", g.Player, g.When.UnixMicro())
	if version >= 2 {
		file = append(file, "id\x00"...)
	}
	file = g.mineBits(file)
	for _, e := range g.Events {
		file = put(put(put(append(file, byte(e.Action)), 3, e.Milliseconds), 2, e.x()), 2, e.y())
	}
	return append(file, 255)
}

func (g Game) mineBits(file []byte) []byte {
	cells := strings.Join(g.Rows, "")
	bits := make([]byte, (len(cells)+7)/8)
	for i, cell := range cells {
		if cell == '*' {
			bits[i/8] |= 0x80 >> (i % 8)
		}
	}
	return append(file, bits...)
}

// compactEvents begin with one of each kind that has nothing to do with the mouse.
func (g Game) compactEvents(file []byte) []byte {
	file = append(file, "\x00\x01key\x00"+"\x5c\x00"+"\x6e\x00\x00\x00\x00\x00"+
		"\xc8\x00\x27\x1012345678"+"\xc9\x00\x27\x10text\x00"...)
	var milliseconds, x, y int
	for _, e := range g.Events {
		file = put(append(file, 255), 2, e.Milliseconds-milliseconds)
		file = put(put(append(file, byte(e.Action), 0), 2, e.x()-x), 2, e.y()-y)
		milliseconds, x, y = e.Milliseconds, e.x(), e.y()
	}
	return append(file, 0, 0, 1, '!')
}
