// Package hexcells reads and writes .hexcells files, in which players of Hexcells share
// their levels. docs/formats.md describes the format.
package hexcells

import (
	"html"
	"regexp"
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/treasure/internal/island"
)

// Level is one level of a file.
type Level struct {
	Title, Author string
	Text          string // what the author tells the player, in up to two lines
	Island        *island.Island
	Fault         error // why it cannot be played; the others still can
}

// The limits of a file.
const (
	maxLevels     = 1000
	maxFileCells  = 1_000_000
	longestHeader = 64 << 10 // of a level, in bytes: its title, author and text
	maxSide       = 200      // of a level, in rows of the file or pairs of characters
)

const (
	version     = "1"
	headerLines = 4 // after the version: the title, the author and two of text
)

// firstLine may follow a map directly, where files without a final newline were joined.
var firstLine = regexp.MustCompile(`(?im)\x{FEFF}?hexcells[ \t\x{A0}]+level[ \t\x{A0}]+v([0-9]+)[ \t\x{A0}]*$`)

// Recognises reports whether text has the first line of a level.
func Recognises(text string) bool { return firstLine.MatchString(text) }

// Parse reads a file. A level with a mistake gets a fault that names the line.
// Text before a level or after its map, as in a post, is passed over.
func Parse(text string) ([]Level, error) {
	starts := firstLine.FindAllStringSubmatchIndex(text, maxLevels+1)
	if len(starts) == 0 {
		return nil, model.Error(`there is no level in this file: each begins with the line "Hexcells level v1"`)
	}
	if len(starts) > maxLevels {
		return nil, model.Error("a file may hold at most {0} levels", model.Int(maxLevels))
	}
	levels, line := make([]Level, len(starts)), 1+strings.Count(text[:starts[0][0]], "\n")
	cells := 0
	for i, start := range starts {
		end := len(text)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		lines := strings.Split(text[start[1]:end], "\n")[1:]
		levels[i] = parseLevel(lines, line)
		if given := text[start[2]:start[3]]; given != version {
			levels[i].Island = nil
			levels[i].Fault = model.AtLine(line,
				model.Error("only version 1 of the format can be read, not {0}", model.Quote(given)))
		}
		if built := levels[i].Island; built != nil {
			cells += built.Cells()
		}
		if cells > maxFileCells {
			return nil, model.AtLine(line,
				model.Error("the levels hold more than {0} cells in all", model.Int(maxFileCells)))
		}
		line += len(lines)
	}
	return levels, nil
}

// parseLevel reads the lines that follow the version, which is on the given line.
func parseLevel(lines []string, versionLine int) Level {
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	start := mapStart(lines)
	header := slices.Clone(lines[:start])
	if len(strings.Join(header, "\n")) > longestHeader {
		tooLong := model.Error("the text above a map may hold at most {0} KiB", model.Int(longestHeader>>10))
		return Level{Fault: model.AtLine(versionLine, tooLong)}
	}
	if start > headerLines {
		header = slices.DeleteFunc(header, func(line string) bool { return line == "" })
	}
	for i, line := range header {
		header[i] = strings.Join(strings.Fields(html.UnescapeString(line)), " ")
	}
	header = append(header, "", "")
	level := Level{Title: header[0], Author: header[1], Text: strings.TrimSpace(strings.Join(header[2:], "\n"))}
	marks, err := readMap(lines[start:], versionLine+1+start)
	if err == nil {
		level.Island, err = build(marks)
	}
	if err != nil && model.AsProblem(err).Line == 0 {
		err = model.AtLine(versionLine, err)
	}
	level.Fault = err
	return level
}

// mapStart finds the first row of the map. A web page may drop the blank lines
// of a header, or put one after every line.
func mapStart(lines []string) int {
	usual, previous := min(headerLines, len(lines)), -1
	for i, line := range lines {
		switch {
		case line == "":
			continue
		case previous >= 0 && len(line) == len(lines[previous]) && soundRow.MatchString(lines[previous]):
			if previous > usual && slices.ContainsFunc(lines[usual:previous], isLongRow) {
				return usual // the first rows have a mistake
			}
			return previous
		}
		previous = i
	}
	return usual
}

// isLongRow tells a row from a text of a few dots.
func isLongRow(line string) bool { return looksLikeRow(line) && len(line) > len("....") }
