package huntfile

import (
	"regexp"
	"strconv"
	"strings"

	"doubloon/model"
	"doubloon/model/treasure/internal/island"
)

// The limits of a file.
const (
	maxIslands   = 1000
	maxFileCells = 100_000
	maxLines     = 200_000
	longestLine  = 64 << 10
)

var errTooLarge = model.Error("a file may hold at most {0} islands and {1} cells",
	model.Int(maxIslands), model.Int(maxFileCells))

const (
	mapCharacters = ".*~$oO012345678 \t"
	highestDigit  = 8
)

// parser reads a file line by line. It gathers the lines of one island in a
// draft, and adds the island to the file when the next one begins.
type parser struct {
	file            File
	chapter, author string // of the islands to come
	line, offset    int    // where the reading is
	cells           int
	draft           *draft // nil between islands
	err             error  // why the whole file is refused
}

// Parse reads a file. An island with a mistake gets a fault that names the line.
func Parse(text string) (File, error) {
	if strings.Count(text, "\n") > maxLines {
		return File{}, model.Error("this kind of file may hold at most {0} lines", model.Int(maxLines))
	}
	var p parser
	for line := range strings.Lines(text) {
		if p.line++; len(line) > longestLine {
			return File{}, model.AtLine(p.line,
				model.Error("a line may hold at most {0} KiB", model.Int(longestLine>>10)))
		}
		tidy := strings.Join(strings.Fields(line), " ") // a web page leaves no-break spaces
		p.read(tidy)
		if p.offset += len(line); p.draft != nil && tidy != "" && tidy[0] != ';' {
			p.draft.Text = text[p.draft.offset:p.offset]
		}
		if len(p.file.Islands) >= maxIslands && p.draft != nil || p.cells > maxFileCells {
			return File{}, model.AtLine(p.line, errTooLarge)
		}
	}
	if p.finish(); p.err != nil {
		return File{}, p.err
	}
	if len(p.file.Islands) == 0 {
		return File{}, model.Error("there is no island in this file")
	}
	return p.file, nil
}

var (
	headings = strings.Fields("Title Author Chapter Island Tries Tip Shape Rules Clues Ground Line")
	heading  = regexp.MustCompile(`^(?i)(` + strings.Join(headings, "|") + `)(?:\s+after\s+([0-9]{1,5}))?\s*:\s*(.*)$`)
	// A bare title may begin like a heading that takes only certain words, as "Rules: A Primer" does.
	titleLike   = regexp.MustCompile(`^(?i)(shape|rules|clues|ground|line)\s*:`)
	headingLike = regexp.MustCompile(`(?i):\s*(square|hex|survey|tries|on|off|[0-9]+\W+[0-9]+ .*)$`)
)

func (p *parser) read(line string) {
	mayBeTitle := p.draft == nil && len(p.file.Islands) == 0 && p.file.Title == ""
	switch match := heading.FindStringSubmatch(line); {
	case line == "":
		if p.draft != nil {
			p.draft.endBlock()
		}
	case line[0] == ';', strings.HasPrefix(line, "```"): // a chat puts a fence around a map
	case mayBeTitle && isTitle(line):
		p.file.Title = line
	case match != nil:
		found, _ := strconv.Atoi(match[2]) // 0 if it is not given
		p.readHeading(strings.ToLower(match[1]), found, match[3])
	case p.draft != nil && p.draft.plane != nil:
		p.draft.plane.add(p.row(line))
	case looksLikeRow(line):
		p.readRow(line)
	default:
		p.begin().fail(p.line,
			model.Error("{0} is neither a row of a map nor a line that begins with one of {1}", model.Quote(line),
				model.Literal(strings.Join(headings, ": ")+":")))
	}
}

// isTitle reports whether the first line of a file is its title, with no heading before it.
func isTitle(line string) bool {
	switch {
	case titleLike.MatchString(line):
		return !headingLike.MatchString(line)
	case heading.MatchString(line):
		return false
	case strings.ContainsRune(line, island.OpenTreasure) && !strings.ContainsAny(line, ".*~oO"):
		return true
	default:
		return !looksLikeRow(line)
	}
}

// looksLikeRow allows for a slip or two, so that the fault can name the wrong character.
func looksLikeRow(line string) bool {
	var others int
	for _, r := range line {
		if !strings.ContainsRune(mapCharacters, r) {
			others++
		}
	}
	return others == 0 || 2*others < len(line) && strings.ContainsAny(line, ".*~")
}

func (p *parser) readHeading(key string, found int, value string) {
	isPlane := key == "ground" || key == "clues" && value == ""
	followsMap := isPlane || key == "line"
	if key == "island" || key == "chapter" || p.draft != nil && p.draft.mapEnded && !followsMap {
		p.finish()
	}
	if p.draft != nil {
		p.draft.plane = nil
	}
	switch {
	case key == "title":
		p.file.Title = value
	case key == "chapter":
		p.chapter = value
	case key == "author" && p.draft == nil && len(p.file.Islands) == 0:
		p.file.Author = value
	case key == "author" && p.draft == nil:
		p.author = value
	case isPlane:
		p.begin().beginPlane(key, source{value, p.line})
	default:
		p.begin().readHeading(key, found, source{value, p.line})
	}
}

func (p *parser) readRow(line string) {
	if p.draft != nil && p.draft.mapEnded {
		p.finish()
	}
	row := p.row(line)
	p.begin().rows.add(row)
	p.cells += len(row.text)
}

func (p *parser) row(line string) source {
	return source{strings.ToLower(strings.ReplaceAll(line, " ", "")), p.line}
}

func (p *parser) begin() *draft {
	if p.draft == nil {
		p.draft = &draft{firstLine: p.line, offset: p.offset, Entry: Entry{Chapter: p.chapter, Author: p.author}}
	}
	return p.draft
}

func (p *parser) finish() {
	d := p.draft
	if d == nil {
		return
	}
	// The island that was meant would be played in the wrong shape, or by the wrong rules.
	if len(d.settings) > 0 && len(d.rows) == 0 && d.Name == "" && p.err == nil {
		p.err = model.AtLine(d.settings[0].line, model.Error(
			"{0} belongs to no island; put it between an island's name and its map", model.Quote(d.settings[0].text)))
	}
	p.file.Islands, p.draft = append(p.file.Islands, d.entry()), nil
}
