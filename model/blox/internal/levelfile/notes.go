package levelfile

import (
	"cmp"
	"slices"
	"strings"

	"doubloon/model"
)

// notes is what the text after a level, or at the top of a file, says.
type notes struct {
	title, author, collection string
	text                      string // all that is none of those fields, up to the first saved game
	games                     []savedGame
}

// readNotes reads the text after a level.
func readNotes(text string) notes {
	own, games := cutGames(linesOf(text))
	n := notes{games: games}
	var prose strings.Builder
	for _, l := range own {
		if !n.takeField(field(l.text)) {
			writeNote(&prose, l)
		}
	}
	n.text = tidyNotes(prose.String())
	return n
}

// noteLine is a line of the text around the levels.
type noteLine struct {
	text    string // see [uncomment]
	comment string // the lines that it opens, if it is "Comment:"
}

// linesOf keeps one of each run of empty lines.
func linesOf(text string) (lines []noteLine) {
	for text != "" {
		var raw, comment string
		raw, text, _ = strings.Cut(text, "\n")
		comment, text = cutComment(raw, text)
		if l := (noteLine{uncomment(raw), comment}); l.text != "" || len(lines) == 0 || lines[len(lines)-1].text != "" {
			lines = append(lines, l)
		}
	}
	return lines
}

// writeNote appends a line, or the comment that it opens.
func writeNote(prose *strings.Builder, l noteLine) {
	switch {
	case l.comment != "":
		body, _ := cutLastLine(strings.TrimSuffix(l.comment, "\n"))
		prose.WriteString(body)
	case !isBlank(l.text):
		prose.WriteString(l.text + "\n")
	case prose.Len() > 0 && !strings.HasSuffix(prose.String(), "\n\n"):
		prose.WriteByte('\n')
	}
}

// takeField keeps the first title, author and collection.
func (n *notes) takeField(key, value string) (taken bool) {
	var kept *string
	switch key {
	case "title":
		kept = &n.title
	case "author", "authors":
		kept = &n.author
	case "collection", "set":
		kept = &n.collection
	default:
		return strings.HasPrefix(key, "date") && value == ""
	}
	if *kept != "" {
		return false
	}
	*kept = value
	return true
}

// readFileNotes reads the text before the first level. A file that does not
// name its collection is called after its first line of prose.
func readFileNotes(text string) model.Collection {
	var n notes
	var prose strings.Builder
	var first, copyright string
	for _, l := range linesOf(text) {
		line := l.text
		key, value := field(line)
		if n.takeField(key, value) {
			continue
		}
		if key == "copyright" {
			copyright = cmp.Or(copyright, value)
		}
		if first == "" && !isBlank(line) && !isField(line) && !isRow(rowText(line), false) {
			first = line
		}
		writeNote(&prose, l)
	}
	title := cmp.Or(n.collection, n.title, first)
	return model.Collection{
		Title: title, Author: cmp.Or(n.author, copyright),
		Notes: tidyNotes(strings.TrimPrefix(prose.String()+"\n", title+"\n\n")),
	}
}

// uncomment is a line without the ";" that some files put before all text.
func uncomment(line string) string {
	return strings.TrimSpace(strings.TrimLeft(strings.TrimSpace(line), ";"))
}

// isBlank reports whether a line shows nothing. "::" starts a remark for those who edit the file.
func isBlank(line string) bool { return line == "" || strings.HasPrefix(line, "::") || isRule(line) }

func isRule(line string) bool { return strings.Trim(line, "-=*#_ ") == "" }

// field splits a line such as "Author: Anon". The key is in lower case, and
// empty if the line has none.
func field(line string) (key, value string) {
	const longestKey = 40
	key, value, found := strings.Cut(line, ":")
	if !found || len(key) > longestKey {
		return "", ""
	}
	return strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
}

var knownKeys = []string{
	"author", "authors", "collection", "comment",
	"copyright", "description", "difficulty", "e-mail", "email", "homepage",
	"http", "https", "id", "license", "note", "notes", "rules", "set", "solution", "title",
	"url", "web site", "website",
}

// isField tells a property from a title with a colon in it.
func isField(line string) bool {
	key, value := field(line)
	isEmpty := value == "" && !strings.ContainsAny(key, "0123456789")
	return key != "" && (isEmpty || isDate(key) || slices.Contains(knownKeys, key))
}

func isDate(key string) bool { return key == "date" || strings.HasPrefix(key, "date ") }

func cutLastLine(text string) (before, line string) {
	start := strings.LastIndexByte(text, '\n') + 1
	return text[:start], text[start:]
}
