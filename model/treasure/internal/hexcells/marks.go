package hexcells

import (
	"regexp"
	"slices"
	"strings"

	"doubloon/model"
)

// mark is a pair of characters of a map that stands for a cell or a line.
type mark struct {
	y, x         int // the row of the file, which is half a cell high, and the pair's place in it
	what, number byte
	line, column int // where the file has it, from 1
}

var lineDirections = map[byte]model.Direction{'\\': model.DownRight, '|': model.Down, '/': model.DownLeft}

func (m mark) isLine() bool { return strings.IndexByte(`\|/`, m.what) >= 0 }

var soundRow = regexp.MustCompile(`^(?:[.oOxX\\|/][.+cn])+$`)

// looksLikeRow allows for slips, so that a fault can name the wrong character.
func looksLikeRow(line string) bool {
	strange := 0
	for _, character := range line {
		if !strings.ContainsRune(`.oOxX\|/+cn`, character) {
			strange++
		}
	}
	return strings.Contains(line, ".") && 4*strange <= len(line) || soundRow.MatchString(line)
}

// readMap reads rows up to the last line that looks like one. The first has the given number.
func readMap(lines []string, first int) (marks []mark, err error) {
	for len(lines) > 0 && !looksLikeRow(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	y, width := 0, 0
	for i, row := range lines {
		if row == "" {
			continue
		}
		if y == 0 {
			width = len(row)
		}
		if err := checkRow(row, y, width); err != nil {
			return nil, model.AtLine(first+i, err)
		}
		for x := range width / 2 {
			m := mark{y: y, x: x, what: row[2*x], number: row[2*x+1], line: first + i, column: 2*x + 1}
			if m.what != '.' && (!m.isLine() || m.number != '.') {
				marks = append(marks, m)
			}
		}
		y++
	}
	if !slices.ContainsFunc(marks, func(m mark) bool { return m.what == 'x' }) {
		return nil, model.Error("the level has no treasure to find (x)")
	}
	return marks, nil
}

func checkRow(row string, y, width int) error {
	if y >= maxSide || width > 2*maxSide {
		return model.Error("a level may have at most {0} rows of {0} pairs of characters", model.Int(maxSide))
	}
	for at, character := range row {
		allowed := [...]string{`.oOxX\|/`, ".+cn"}[at%2]
		if !strings.ContainsRune(allowed, character) {
			spaced := strings.Join(strings.Split(allowed, ""), " ")
			return model.Error("{0} does not belong in column {1}, which takes one of {2}",
				model.Quote(string(character)), model.Int(at+1), model.Literal(spaced))
		}
	}
	if len(row) != width || width%2 != 0 {
		return model.Error("the row should have {0} characters, but has {1}",
			model.Int(width+width%2), model.Int(len(row)))
	}
	return nil
}
