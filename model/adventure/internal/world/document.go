package world

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"doubloon/model"
	"doubloon/model/reading"
)

// Finding a mistake's line costs a pass over the file, so only so many are told,
// and fewer of a huge file.
const (
	mostMistakes      = 50
	mostBytesSearched = 4 * LargestFile
)

// The parser spends far more on a key than on prose, so keys have their own limit.
const mostKeys = 200_000

// document is a parsed TOML file and the mistakes found in it so far. It hands
// out its values as nodes, which know their order and their lines.
type document struct {
	meta     toml.MetaData
	order    map[string]int // of each key's first appearance
	mistakes []model.Problem
	mostTold int
	untold   int
}

func parse(text string) (node, error) {
	if err := reading.CheckTOMLNesting(text); err != nil {
		return node{}, err
	}
	if countKeys(text) > mostKeys {
		return node{}, model.Error("a world may have at most {0} keys", model.Int(mostKeys))
	}
	var root toml.Primitive
	meta, err := toml.Decode(text, &root)
	if err != nil {
		if tidy := unpasted(text); tidy != text {
			return parse(tidy)
		}
	}
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return node{}, model.AtLine(syntax.Position.Line, model.Error("this is not valid TOML: {0}", model.Literal(printable(syntax.Message))))
	}
	if err != nil {
		return node{}, err
	}
	doc := &document{meta: meta, order: map[string]int{}, mostTold: min(mostMistakes, mostBytesSearched/(len(text)+1))}
	for position, key := range slices.Backward(meta.Keys()) {
		for length := range key {
			doc.order[key[:length+1].String()] = position
		}
	}
	return node{doc: doc, value: root, given: true}, nil
}

// unpasted takes out what copying from a web page brings along: no-break spaces,
// and the fence of a code block. Every line keeps its number.
func unpasted(text string) string {
	text = strings.ReplaceAll(text, "\u00a0", " ")
	if body := strings.TrimSpace(text); strings.HasPrefix(body, "```") && strings.HasSuffix(body, "\n```") {
		return strings.Replace(text[:strings.LastIndex(text, "```")], "```", "#", 1)
	}
	return text
}

// countKeys is an estimate that errs on the high side. It passes over comment
// lines, where rules of "=====" are common.
func countKeys(text string) int {
	keys := 0
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); !strings.HasPrefix(line, "#") {
			keys += strings.Count(line, "=") + strings.Count(line, "[")
		}
	}
	return keys
}

// lineProbe fails to decode. The library tells a value's line only in an error.
type lineProbe struct{}

func (lineProbe) UnmarshalTOML(any) error { return errors.ErrUnsupported }

func (d *document) lineOf(value toml.Primitive) int {
	failure, _ := errors.AsType[toml.ParseError](d.meta.PrimitiveDecode(value, &lineProbe{}))
	return failure.Position.Line
}

// err is all the mistakes as one problem, a line of text each, or nil.
func (d *document) err() error {
	if len(d.mistakes) == 0 {
		return nil
	}
	slices.SortStableFunc(d.mistakes, func(a, b model.Problem) int { return cmp.Compare(a.Line, b.Line) })
	lines := []model.Message{d.mistakes[0].Cause}
	for _, mistake := range d.mistakes[1:] {
		lines = append(lines, model.Explain(&mistake))
	}
	if d.untold > 0 {
		lines = append(lines, model.Plural(d.untold, "and {0} more mistake", "and {0} more mistakes"))
	}
	return &model.Problem{Line: d.mistakes[0].Line, Cause: model.Join("\n", lines...)}
}
