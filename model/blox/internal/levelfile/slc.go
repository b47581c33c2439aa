package levelfile

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/reading"
)

// slcReader follows the elements of an .slc file, and passes the rows of each
// <Level> to its builder.
type slcReader struct {
	builder
	open []string // the names of the open elements, in lower case
	text []byte   // of the innermost one

	level     model.Level // its title and author
	levelLine int
	rows      []row
}

// ReadSLC reads an XML collection. The file is UTF-8 by now, whatever it declares.
func ReadSLC(file io.Reader) (model.Collection, error) {
	data, err := io.ReadAll(file)
	if err == nil {
		err = checkTags(data)
	}
	if err != nil {
		return model.Collection{}, err
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	decoder.Entity = xml.HTMLEntity
	var r slcReader
	for {
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		if errors.Is(err, io.EOF) {
			return r.collection()
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return r.keepLevelsBefore(model.AtLine(syntax.Line,
				model.Error("the XML is damaged: {0}", model.Quote(syntax.Msg))))
		}
		if err == nil {
			err = r.read(token, line)
		}
		if err != nil {
			return model.Collection{}, err
		}
	}
}

// checkTags must run before the decoder, which spends 800 MB on one tag of three million attributes.
func checkTags(data []byte) error {
	const longest = 256 << 10
	line := 1
	for piece := range bytes.SplitSeq(data, []byte("<")) {
		if len(piece) > longest {
			return model.AtLine(line, model.Error("an XML element is longer than {0} bytes", model.Int(longest)))
		}
		line += bytes.Count(piece, []byte("\n"))
	}
	return nil
}

// keepLevelsBefore returns the levels read before an XML error, and adds the error as one more bad level.
func (r *slcReader) keepLevelsBefore(fault error) (model.Collection, error) {
	if len(r.levels) == 0 {
		return model.Collection{}, fault
	}
	r.levels = append(r.levels, model.Level{Title: tidyTitle(r.level.Title), Fault: fault})
	return r.collection()
}

func (r *slcReader) read(token xml.Token, line int) error {
	switch token := token.(type) {
	case xml.StartElement:
		return r.start(token, line)
	case xml.CharData:
		r.text = append(r.text, token...)
	case xml.EndElement:
		return r.end(line)
	}
	return nil
}

func (r *slcReader) start(element xml.StartElement, line int) error {
	if len(r.open) == reading.DeepestNesting {
		return model.AtLine(line, model.Error("nested more than {0} deep", model.Int(reading.DeepestNesting)))
	}
	name := strings.ToLower(element.Name.Local)
	r.open, r.text = append(r.open, name), r.text[:0]
	switch name {
	case "levelcollection":
		r.about.Author = attribute(element, "copyright")
	case "level":
		r.level = model.Level{Title: attribute(element, "id"), Author: attribute(element, "copyright")}
		r.levelLine, r.rows = line, r.rows[:0]
	}
	return nil
}

func attribute(element xml.StartElement, name string) string {
	for _, attribute := range element.Attr {
		if strings.EqualFold(attribute.Name.Local, name) {
			return attribute.Value
		}
	}
	return ""
}

func (r *slcReader) end(line int) error {
	name := r.open[len(r.open)-1]
	r.open = r.open[:len(r.open)-1]
	switch {
	case name == "l" && len(r.rows) <= board.LongestSide: // one more is enough to refuse the level
		r.rows = append(r.rows, row{text: rowText(strings.Trim(string(r.text), "\n")), line: line})
	case name == "title" && len(r.open) == 1:
		r.about.Title = cmp.Or(r.about.Title, string(r.text))
	case name == "description" && len(r.open) == 1:
		r.about.Notes = strings.TrimSpace(r.about.Notes + "\n\n" + tidyNotes(string(r.text)))
	case name == "email" && len(r.open) == 1:
		r.addAddress("Email")
	case name == "url" && len(r.open) == 1:
		r.addAddress("URL")
	case name == "level":
		err := r.add(r.level, r.levelLine, r.rows)
		r.level, r.rows = model.Level{}, r.rows[:0]
		return err
	}
	r.text = r.text[:0]
	return nil
}

// addAddress puts the text of an element above the description, where text files have it.
func (r *slcReader) addAddress(key string) {
	r.about.Notes = strings.TrimSpace(fieldLine(key, tidyNotes(string(r.text))) + "\n" + r.about.Notes)
}
