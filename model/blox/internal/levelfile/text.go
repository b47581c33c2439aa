package levelfile

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"

	"doubloon/internal/textfile"
	"doubloon/model"
	"doubloon/model/blox/internal/board"
)

// textReader tells the levels of a Sokoban text from the notes around them. It
// passes each level to its builder, and gives the notes to the file or the
// level that they belong to.
type textReader struct {
	builder
	rules      int // of the levels that name none
	text       string
	run        []row // consecutive lines that look like rows
	levelStart int   // the offset in text of the latest level's heading
	notesStart int   // and of the line after its last row
}

// ReadText reads Sokoban text: an .xsb, .sok or .txt file, or a pasted level.
func ReadText(file io.Reader) (model.Collection, error) {
	data, err := io.ReadAll(file)
	if err != nil {
		return model.Collection{}, err
	}
	// Where files have been joined, a byte order mark begins each. It is read as blank lines.
	const mark = textfile.ByteOrderMark
	r := textReader{text: strings.ReplaceAll(string(data), mark, strings.Repeat("\n", len(mark)))}
	start, number := 0, 1
	for part := range bytes.SplitSeq(data, []byte(mark)) {
		if err := r.readPart(start, start+len(part), number); err != nil {
			return model.Collection{}, err
		}
		start, number = start+len(part)+len(mark), number+bytes.Count(part, []byte("\n"))
	}
	if err := r.giveNotes(len(r.text)); err != nil {
		return model.Collection{}, err
	}
	return r.collection()
}

// readPart reads the lines between two offsets. The first has the given number.
func (r *textReader) readPart(start, end, number int) error {
	for rest := r.text[start:end]; rest != ""; number++ {
		line, after, _ := strings.Cut(rest, "\n")
		if err := r.read(row{text: rowText(line), line: number, start: end - len(rest)}); err != nil {
			return err
		}
		var comment string
		comment, rest = cutComment(line, after)
		number += strings.Count(comment, "\n")
	}
	return r.endRun(end)
}

func (r *textReader) read(line row) error {
	certain := isRow(line.text, len(r.run) > 0 && !r.run[len(r.run)-1].doubtful)
	if !certain && !isWallLessRow(line.text) && !isRow(line.text, len(r.run) > 0) {
		return r.endRun(line.start)
	}
	if len(r.run) > 2*board.LongestSide { // that is enough to refuse the level
		return nil
	}
	line.doubtful = !certain
	r.run = append(r.run, line)
	if !certain || !hasPlayer(r.run[len(r.run)-1:]) {
		return nil
	}
	return r.splitRun()
}

// splitRun is called at a row with a player. If a doubtful row lies between it
// and another player, that row is a rule between two levels, and ends the first.
func (r *textReader) splitRun() error {
	rule, above := -1, len(r.run)-2
	for ; above >= 0 && !hasPlayer(r.run[above:above+1]); above-- {
		if r.run[above].doubtful {
			rule = max(rule, above)
		}
	}
	if rule < 0 || above < 0 {
		return nil
	}
	second, end := slices.Clone(r.run[rule+1:]), r.run[rule].start
	r.run = r.run[:rule]
	err := r.endRun(end)
	r.run = second
	return err
}

// endRun adds the level that the run holds, if it holds one. The run ends at the offset.
func (r *textReader) endRun(offset int) error {
	run := r.withoutTitle(r.run, offset)
	r.run = r.run[:0]
	parts := splitAtDoubtful(run)
	if len(parts) == 0 && !hasPlayer(run) {
		return nil
	}
	rows := trimFloor(run)
	above := r.text[r.notesStart:rows[0].start]
	heading := findHeading(above, len(r.levels) > 0, r.isGame)
	if heading.start == len(above) {
		heading = loneRule(above)
	}
	if err := r.giveNotes(r.notesStart + heading.start); err != nil {
		return err
	}
	r.levelStart, r.notesStart = r.notesStart+heading.start, offset
	leading := readNotes(heading.notes)
	r.about.Title = cmp.Or(r.about.Title, leading.collection)
	level := model.Level{Title: cmp.Or(leading.title, heading.title), Author: leading.author, Notes: leading.text}
	if at := slices.IndexFunc(parts, hasPlayer); at >= 0 && len(parts[at]) < len(rows) {
		level.OldLayout, _, _ = r.layoutOf(parts[at]) // earlier versions could not solve a part that is no layout
	}
	return r.add(level, rows[0].line, rows)
}

// withoutTitle drops the first line of a run if that is a title which looks like a row, such
// as "# 1 #". It is one if it stands alone above a board, or if it spoils the board below it.
func (r *textReader) withoutTitle(run []row, end int) []row {
	if len(run) == 0 || strings.Contains(run[0].text, "|") {
		return run
	}
	if len(run) == 1 {
		if beginsWithBoard(r.text[end:]) {
			return nil
		}
		return run
	}
	isPlain := strings.Trim(run[0].text, "# -_") == ""
	if !isPlain && !r.isSound(run) && r.isSound(run[1:]) {
		return run[1:]
	}
	return run
}

// giveNotes hands the text up to an offset to the latest level, or to the file if there is none yet.
func (r *textReader) giveNotes(end int) error {
	if len(r.levels) == 0 {
		r.about = readFileNotes(r.text[:end])
		r.about.Text = r.text[:end]
		r.rules = rulesIn(r.about.Notes, SokobanRules)
		return nil
	}
	n, level := readNotes(r.text[r.notesStart:end]), &r.levels[len(r.levels)-1]
	level.Title, level.Author = cmp.Or(tidyTitle(n.title), level.Title), cmp.Or(tidyTitle(n.author), level.Author)
	level.Notes = strings.TrimSpace(level.Notes + "\n" + n.text)
	level.Text = r.text[r.levelStart:end]
	r.setRules(rulesIn(level.Notes, r.rules))
	return r.addGames(n.games)
}

// cutComment cuts off the lines that follow "Comment:", up to and with "Comment-End:". They may show boards.
func cutComment(line, rest string) (comment, after string) {
	if !strings.EqualFold(strings.TrimSpace(line), "comment:") {
		return "", rest
	}
	for after = rest; after != ""; {
		line, after, _ = strings.Cut(after, "\n")
		switch key, _ := field(strings.TrimSpace(line)); key {
		case "comment-end", "comment_end":
			return rest[:len(rest)-len(after)], after
		case "comment":
			return "", rest
		}
	}
	return "", rest
}
