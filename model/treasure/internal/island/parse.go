package island

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"doubloon/model"
	"doubloon/model/grid"
)

// MaxLines is the most line clues that an island may have.
const MaxLines = 1000

// Parse reads a layout, whose map must have the given size. Line numbers in its
// errors count from the first line of the layout.
func Parse(layout model.Layout, size model.Size) (*Island, error) {
	lines := strings.Split(string(layout), "\n")
	if rows := countRows(lines); rows != size.Rows {
		return nil, model.Error("the layout should have {0} rows, but has {1}", model.Int(size.Rows), model.Int(rows))
	}
	p := parser{island: New(grid.Squares, size), lines: lines}
	err := p.readPlane(p.setCell)
	for err == nil && p.read < len(lines) {
		err = p.readPart()
	}
	if err != nil {
		return nil, model.AtLine(p.read, err)
	}
	return p.island, nil
}

// countRows counts the lines before the next heading.
func countRows(lines []string) int {
	if end := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, ":") }); end >= 0 {
		return end
	}
	return len(lines)
}

type parser struct {
	island *Island
	lines  []string
	read   int // the number of lines read, the last of which is to blame for an error
}

func (p *parser) next() string {
	p.read++
	return p.lines[p.read-1]
}

func (p *parser) readPart() error {
	switch line := p.next(); {
	case line == HexLine && len(p.island.Lines) == 0: // lines have been checked against the shape
		p.island.Shape = grid.Hexagons
	case line == SurveyLine:
		p.island.Survey = true
	case line == CluesHeading:
		return p.readPlane(p.setSign)
	case line == GroundHeading:
		return p.readPlane(p.setGround)
	case strings.HasPrefix(line, LineHeading):
		return p.readLine(line)
	default:
		return model.Error("{0} does not belong in the layout", model.Quote(line))
	}
	return nil
}

func (p *parser) readPlane(set func(cell int, character byte) error) error {
	size := p.island.Size
	if rows := countRows(p.lines[p.read:]); rows != size.Rows {
		return model.Error("{0} rows should follow, as many as the map has, but {1} do",
			model.Int(size.Rows), model.Int(rows))
	}
	for row := range size.Rows {
		line := p.next()
		if cells := utf8.RuneCountInString(line); cells != size.Columns {
			return model.Error("the row should have {0} cells, but has {1}", model.Int(size.Columns), model.Int(cells))
		}
		for column, character := range line {
			if character >= utf8.RuneSelf {
				return model.Error("{0} does not belong in the layout", model.Quote(string(character)))
			}
			if err := set(row*size.Columns+column, byte(character)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *parser) setCell(cell int, character byte) error {
	switch i := p.island; character {
	case Sand:
	case Treasure:
		i.Treasures[cell] = true
	case Sea:
		i.Sea[cell] = true
	case Open:
		i.Open[cell] = true
	case OpenTreasure:
		i.Treasures[cell], i.Open[cell] = true, true
	default:
		return model.Error("{0} does not belong in the layout", model.Quote(string(character)))
	}
	return nil
}

func (p *parser) setSign(cell int, character byte) error {
	sign, known := signs[character]
	if !known && character != Sea {
		return model.Error("{0} is no kind of clue; use . for near, p for near with a pattern, w for wide, + or - for a liar, and ? for blank",
			model.Quote(string(character)))
	}
	p.island.Signs[cell] = sign
	return p.checkCoast(cell, character)
}

func (p *parser) setGround(cell int, character byte) error {
	for ground := range model.LastGround + 1 {
		if character == groundLetter(ground) || character == Sea {
			p.island.Grounds[cell] = ground
			return p.checkCoast(cell, character)
		}
	}
	return model.Error("{0} is no ground; use . for none, p for palms, r for rock, m for marsh, g for grass and s for shells",
		model.Quote(string(character)))
}

// checkCoast finds a plane that has slipped against the map. A dot may stand anywhere.
func (p *parser) checkCoast(cell int, character byte) error {
	if character == Sand || p.island.Sea[cell] == (character == Sea) {
		return nil
	}
	return model.Error("the {0} in column {1} does not fit the coast of the map",
		model.Quote(string(character)), model.Int(cell%p.island.Columns+1))
}

var lineSyntax = regexp.MustCompile(`^` + LineHeading + ` ([0-9]{1,4}) ([0-9]{1,4}) ([a-z-]+)( ` + patternWord + `)?$`)

func (p *parser) readLine(text string) error {
	match := lineSyntax.FindStringSubmatch(text)
	if match == nil {
		return model.Error(`a line needs the row and column of its marker and a direction, as in "Line: 0 3 down" or "Line: 2 0 right pattern"`)
	}
	row, _ := strconv.Atoi(match[1]) // the syntax allows only digits
	column, _ := strconv.Atoi(match[2])
	direction, err := parseDirection(match[3])
	if err != nil {
		return err
	}
	if len(p.island.Lines) == MaxLines {
		return model.Error("an island may have at most {0} lines", model.Int(MaxLines))
	}
	marker := model.Position{Row: row - 1, Column: column - 1}
	line := Line{Marker: marker, Direction: direction, Patterned: match[4] != ""}
	if err := p.island.CheckLine(line); err != nil {
		return err
	}
	p.island.Lines = append(p.island.Lines, line)
	return nil
}

func parseDirection(word string) (model.Direction, error) {
	var names []model.Message
	for _, direction := range grid.Squares.Directions() {
		if direction.String() == word {
			return direction, nil
		}
		names = append(names, model.Literal(direction.String()))
	}
	return 0, model.Error("the direction must be one of {0}, not {1}", model.Join(", ", names...), model.Quote(word))
}
