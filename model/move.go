package model

import (
	"strconv"
	"strings"
)

// Move is one input and one undo step, such as "dig 3 4". The same words serve
// the terminal, the JSON protocol and saves.
type Move string

// Verb is the first word of a move.
type Verb string

// ParseMove tidies a typed line: lower case, with single spaces between words.
func ParseMove(line string) Move {
	return Move(strings.ToLower(strings.Join(strings.Fields(line), " ")))
}

// At is the move that applies the verb to a cell.
func (v Verb) At(p Position) Move {
	return Move(string(v) + " " + strconv.Itoa(p.Row+1) + " " + strconv.Itoa(p.Column+1))
}

// Verb is the move's first word.
func (m Move) Verb() Verb {
	verb, _, _ := strings.Cut(string(m), " ")
	return Verb(verb)
}

// Argument is all that follows the verb.
func (m Move) Argument() string {
	_, argument, _ := strings.Cut(string(m), " ")
	return argument
}

// Target is the cell that a move such as "dig 3 4" names on a board.
func (m Move) Target(board Size) (Position, error) {
	words := strings.FieldsFunc(m.Argument(), func(r rune) bool { return r == ' ' || r == ',' })
	if len(words) != 2 {
		return Position{}, Error(`{0} needs a row and a column, as in "{0} 1 2"`, Literal(string(m.Verb())))
	}
	row, err := strconv.Atoi(words[0])
	if err != nil || row < 1 || row > board.Rows {
		return Position{}, Error("the row must be from 1 to {0}, not {1}", Int(board.Rows), Quote(words[0]))
	}
	column, err := strconv.Atoi(words[1])
	if err != nil || column < 1 || column > board.Columns {
		return Position{}, Error("the column must be from 1 to {0}, not {1}", Int(board.Columns), Quote(words[1]))
	}
	return Position{row - 1, column - 1}, nil
}

// Unknown is the error for a move whose verb the game does not have.
func (m Move) Unknown() error {
	return Error(`there is no move {0}; "help" lists the moves`, Quote(string(m.Verb())))
}
