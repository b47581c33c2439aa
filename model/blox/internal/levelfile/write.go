package levelfile

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/lurd"
)

func drawing(layout model.Layout) string {
	var text strings.Builder
	for line := range strings.SplitSeq(board.Plain(layout), "\n") {
		line = strings.TrimRight(line, floor)
		if strings.Contains(line, "#") {
			line = strings.ReplaceAll(line, floor, " ")
		} else if !isWallLessRow(line) {
			line += floor // without a dash the line would end the level
		}
		text.WriteString(line + "\n")
	}
	return text.String()
}

// WriteCollection writes a .sok file. What came as Sokoban text is written as it came, so
// that nothing is lost, and the games that did not come with a level are added below it.
func WriteCollection(file io.Writer, collection model.Collection) error {
	above, rules := headOf(collection), rulesIn(collection.Notes, SokobanRules)
	for i, level := range collection.Levels {
		text := level.Text
		if text == "" {
			text = textOf(level, above, i+1, rules)
		}
		if games := newGamesOf(level); games != "" {
			text = strings.TrimRight(text, "\n") + "\n" + games + "\n"
		}
		if _, err := io.WriteString(file, above); err != nil {
			return err
		}
		above = text
	}
	_, err := io.WriteString(file, above)
	return err
}

// headOf is the text above a collection's first level.
func headOf(collection model.Collection) string {
	title := fieldLine("Collection", collection.Title)
	if len(collection.Levels) > 0 && collection.Levels[0].Text != "" {
		if title == "" || tidyTitle(readFileNotes(collection.Text).Title) == collection.Title {
			return collection.Text
		}
		return title + "\n" + collection.Text
	}
	head := title + fieldLine("Author", collection.Author)
	if collection.Notes != "" {
		head += "\n" + protect(collection.Notes, func(text string) string {
			return readFileNotes("Set: -\n" + text).Notes
		})
	}
	return head
}

// textOf spells a level that has no text of its own, to follow the text above it.
func textOf(level model.Level, above string, number, rulesOfFile int) string {
	title, exact := titleLine(above, level.Title, number)
	text := title + cmp.Or(level.Drawing, drawing(level.Setup.Layout))
	if !exact {
		text += fieldLine("Title", level.Title)
	}
	text += fieldLine("Author", level.Author) + rulesLine(level, rulesOfFile)
	return text + protect(level.Notes, func(text string) string {
		return readNotes(text).text
	})
}

// Append is the text that adds a level to a file of Sokoban text.
func Append(file string, level model.Level) (string, error) {
	held, err := ReadText(strings.NewReader(file))
	if err != nil { // a file of notes alone has no levels
		held = readFileNotes(file)
	}
	return textOf(level, file, len(held.Levels)+1, rulesIn(held.Notes, SokobanRules)), nil
}

func fieldLine(key, value string) string {
	if value == "" {
		return ""
	}
	return key + ": " + value + "\n"
}

// titleLine is the text between the notes above and a level. The level's
// number stands in where its title, or the lack of one, would be misread.
func titleLine(above, title string, number int) (text string, exact bool) {
	text = "\n"
	if title != "" {
		text = "\n" + title + "\n\n"
	}
	read := findHeading(above+text, number > 1, lurd.IsMoves)
	if read.title != title || title != "" && !isSafeTitle(title) {
		return "\n" + strconv.Itoa(number) + "\n\n", false
	}
	if above == "" && number == 1 {
		return text[1:], true
	}
	return text, true
}

// protect puts notes into a comment if they would otherwise be read as something else.
func protect(notes string, read func(text string) string) string {
	if notes == "" {
		return ""
	}
	if read(notes+"\n") != notes || slices.ContainsFunc(strings.Split(notes, "\n"), looksLikeRow) {
		return "Comment:\n" + notes + "\nComment-End:\n"
	}
	return notes + "\n"
}

// newGamesOf is the games that did not come with a level.
func newGamesOf(level model.Level) string {
	const lineLength = 70
	var text strings.Builder
	for _, game := range level.Games {
		if game.InFile {
			continue
		}
		title := strings.TrimSpace(fmt.Sprintf("%s %d/%d %s", kindOf(game),
			len(game.Notation), lurd.Pushes(game.Notation), game.By.Credit()))
		var notes string
		if game.Name != "" && isSafeTitle(game.Name) {
			title = game.Name
		} else {
			notes = fieldLine("Title", game.Name)
		}
		fmt.Fprintf(&text, "\n%s\n", title)
		for line := range slices.Chunk([]byte(game.Notation), lineLength) {
			fmt.Fprintf(&text, "%s\n", line)
		}
		text.WriteString(notes)
	}
	return text.String()
}

func kindOf(game model.StoredGame) string {
	if game.Wins {
		return "Solution"
	}
	return "Snapshot"
}

// isSafeTitle reports whether a line would be read as a title, by other programs too.
func isSafeTitle(line string) bool {
	return !strings.ContainsAny(line, ":;") && !isBlank(line) && !looksLikeRow(line) && !lurd.IsPartOfMoves(line)
}
