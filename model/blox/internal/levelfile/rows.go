package levelfile

import (
	"slices"
	"strings"
)

// row is a line of a level, and where it stands in the file.
type row struct {
	text     string
	line     int
	start    int  // the offset of its line
	doubtful bool // it has no wall, so it may be a rule between two levels
}

// rowText is a line without its comment, and with no-break spaces and leading
// tabs turned into spaces.
func rowText(line string) string {
	line, _, _ = strings.Cut(line, ";")
	line = strings.TrimRight(strings.ReplaceAll(line, "\u00a0", " "), " \t\r")
	const tabStop = 8
	text := strings.TrimLeft(line, "\t")
	return strings.Repeat(" ", tabStop*min(len(line)-len(text), tabStop)) + text
}

// isRow also accepts a row with a stray character, so that the fault is
// reported rather than the level cut in two.
func isRow(text string, amongRows bool) bool {
	if !strings.Contains(text, "#") {
		// Ornaments outside the walls, and the lone dash of an empty row.
		return amongRows && text != "" && strings.Trim(text, " -_*.$") == "" &&
			(text == floor || strings.ContainsAny(text, " -_") && strings.ContainsAny(text, "*.$"))
	}
	if last := text[len(text)-1]; hasOnlyMarks(text) && (last < '0' || last > '9') {
		return true // unlike the title "#12"
	}
	text = strings.TrimLeft(text, " -_0123456789")
	return text[0] == '#' && strings.Count(text, "#") > 1 &&
		(amongRows || strings.HasSuffix(text, "#") || strings.Contains(text, "|"))
}

// isWallLessRow accepts the rows that the format allows without a wall: bare
// floor, and those that begin and end with a box on a goal.
func isWallLessRow(text string) bool {
	if text == "" || !hasOnlyMarks(text) || text == "B" || strings.ContainsAny(text[len(text)-1:], "0123456789") {
		return false
	}
	if isFloorRow(text) {
		return strings.ContainsAny(text, "-_") && !strings.ContainsAny(text, "()")
	}
	pieces := strings.Trim(text, floorMarks)
	return strings.ContainsAny(pieces[:1], "*B") && strings.ContainsAny(pieces[len(pieces)-1:], "*B")
}

const floorMarks = " -_0123456789()|"

func isFloorRow(text string) bool { return strings.Trim(text, floorMarks) == "" }

func hasOnlyMarks(text string) bool { return !strings.ContainsFunc(text, isInvalidMark) }

func hasPlayer(rows []row) bool {
	return slices.ContainsFunc(rows, func(r row) bool {
		return hasOnlyMarks(r.text) && strings.ContainsAny(r.text, "@+pP")
	})
}

// beginsWithBoard reports whether the first line of a text that shows anything begins a level.
func beginsWithBoard(text string) bool {
	first, rest, _ := strings.Cut(strings.TrimLeft(text, " \t\n"), "\n")
	second, _, _ := strings.Cut(rest, "\n")
	return looksLikeRow(first) && (strings.Contains(first, "|") || looksLikeRow(second))
}

func looksLikeRow(line string) bool {
	return isRow(rowText(line), true) || isWallLessRow(rowText(line))
}

// isLevel tells a level, even a bad one, from a banner drawn in hashes.
func isLevel(rows []row) bool {
	const fewestRows = 3
	clean := 0
	for _, r := range rows {
		if hasOnlyMarks(r.text) {
			clean++
		}
		if strings.ContainsAny(r.text, "@$|") || hasOnlyMarks(r.text) && strings.ContainsAny(r.text, ".*+pPbB") {
			return true
		}
	}
	return clean >= fewestRows
}

// splitAtDoubtful is the levels that a run of rows holds if its doubtful rows are only rules.
func splitAtDoubtful(run []row) (levels [][]row) {
	for len(run) > 0 {
		end := slices.IndexFunc(run, func(r row) bool { return r.doubtful })
		if end < 0 {
			end = len(run)
		}
		if isLevel(run[:end]) {
			levels = append(levels, run[:end])
		}
		run = run[min(end+1, len(run)):]
	}
	return levels
}

// trimFloor drops the doubtful rows of bare floor above and below a level.
func trimFloor(rows []row) []row {
	isRule := func(r row) bool { return r.doubtful && isFloorRow(r.text) }
	for len(rows) > 0 && isRule(rows[0]) {
		rows = rows[1:]
	}
	for len(rows) > 0 && isRule(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	return rows
}
