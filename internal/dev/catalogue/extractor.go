package main

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// message is an entry of the catalogue, and the files that use it.
type message struct {
	id, plural string
	files      []string
}

// extractor reads the program's source. It collects the messages in the order
// of their files, and notes text for players that no translator would see.
type extractor struct {
	messages []*message
	byID     map[string]*message
	faults   []string
}

// constructors are the functions of package model that take message IDs, with the
// positions of those IDs among their arguments.
var constructors = map[string][]int{"Text": {0}, "Error": {0}, "Plural": {1, 2}}

// dynamicIDs are the calls whose ID is extracted elsewhere, or comes from a story.
var dynamicIDs = []string{
	"model/problem.go Text(id)",
	"model/adventure/internal/narration/sentence.go Text(sentence)",
	"model/treasure/campaign.go Text(model.MessageID(text))",
	"view/desktop/internal/kit/glade.go Text(model.MessageID(token))",
}

// untranslated are the folders of developers' tools, which stay in English.
var untranslated = []string{"internal/dev", "model/internal/conformance"}

var (
	gtkSetter = regexp.MustCompile(`^(Set(Label|Text|Title|Subtitle|Markup|Tooltip\w+|PlaceholderText|AccessibleName|Comments)|` +
		`LabelNew\w*|\w+NewWith(Label|Mnemonic)\w*|AppendText|AppendSubmenu|AddButton|FormatSecondary\w+|FileChooser\w*DialogNew\w*)$`)
	gladeText = regexp.MustCompile(`^(label|title|subtitle|text|comments|(secondary|placeholder|\S*tooltip)-(text|markup)|AtkObject::accessible-(name|description))$`)
	word      = regexp.MustCompile(`\pL\pL`)
	move      = regexp.MustCompile(`^[a-z]+$`)
)

func extract(project fs.FS) (*extractor, error) {
	e := &extractor{byID: map[string]*message{}}
	return e, fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		read := map[string]func(string, []byte) error{
			".go": e.readGo, ".ui": e.readGlade, ".hunt": e.readHunts,
		}[path.Ext(name)]
		switch {
		case err != nil:
			return err
		case entry.IsDir() &&
			(entry.Name() == "testdata" || name != "." && name[0] == '.' || slices.Contains(untranslated, name)):
			return fs.SkipDir
		case read == nil || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(project, name)
		if err != nil {
			return err
		}
		return read(name, source)
	})
}

func (e *extractor) fault(place, format string, arguments ...any) {
	e.faults = append(e.faults, place+": "+fmt.Sprintf(format, arguments...))
}

func (e *extractor) add(file, id, plural string) {
	m := e.byID[id]
	if m == nil {
		m = &message{id: id, plural: plural}
		e.byID[id], e.messages = m, append(e.messages, m)
	}
	if m.plural != plural {
		e.fault(file, "%q has another plural in %s", id, m.files[0])
	}
	if !slices.Contains(m.files, file) {
		m.files = append(m.files, file)
	}
}

var huntSentence = regexp.MustCompile(`(?m)^(?:Chapter|Tip[^:\n]*): (.+)$`)

// readHunts takes the chapters and tips of the built-in islands. Their names are not translated.
func (e *extractor) readHunts(name string, source []byte) error {
	for _, match := range huntSentence.FindAllSubmatch(source, -1) {
		e.add(name, string(match[1]), "")
	}
	return nil
}

// readGo parses a file whatever its build constraints, so cgo need not be on.
func (e *extractor) readGo(name string, source []byte) error {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		place := positions.Position(call.Pos()).String()
		owner, function := callee(call, file.Name.Name)
		switch inModel := owner == "model"; {
		case inModel && constructors[function] != nil && len(call.Args) > 0:
			e.readConstructor(name, place, function, call)
		case owner == "view" && function == "Sentence" && !strings.HasPrefix(name, "view/"),
			owner == "view" && (function == "Sentence" || function == "Translate") && path.Base(name) == "json.go":
			e.fault(place, "what %s has translated could reach JSON from here", function)
		case inModel && function == "Literal",
			gtkSetter.MatchString(function) && strings.HasPrefix(name, "view/desktop/"):
			e.rejectLiterals(place, function, call.Args)
		}
	}
	return nil
}

func (e *extractor) readConstructor(file, place, constructor string, call *ast.CallExpr) {
	var ids [2]string
	for i, position := range constructors[constructor] {
		id, literal := stringIn(call.Args[position])
		if !literal {
			if !slices.Contains(dynamicIDs,
				fmt.Sprintf("%s %s(%s)", file, constructor, types.ExprString(call.Args[position]))) {
				e.fault(place, "the message ID of %s is not a string literal", constructor)
			}
			return
		}
		ids[i] = id
	}
	e.add(file, ids[0], ids[1])
}

// rejectLiterals finds literals with words in them, alone or joined by "+".
func (e *extractor) rejectLiterals(place, function string, arguments []ast.Expr) {
	for _, argument := range arguments {
		if sum, ok := argument.(*ast.BinaryExpr); ok {
			e.rejectLiterals(place, function, []ast.Expr{sum.X, sum.Y})
		} else if text, _ := stringIn(argument); word.MatchString(text) &&
			(function != "Literal" || !move.MatchString(text)) {
			e.fault(place, "%q is hard-coded in %s", text, function)
		}
	}
}

func callee(call *ast.CallExpr, ownPackage string) (owner, function string) {
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		return types.ExprString(selector.X), selector.Sel.Name
	}
	return ownPackage, types.ExprString(call.Fun)
}

// stringIn is the value of a string literal, or of several joined by "+".
func stringIn(expression ast.Expr) (text string, literal bool) {
	if sum, ok := expression.(*ast.BinaryExpr); ok {
		left, leftIsLiteral := stringIn(sum.X)
		right, rightIsLiteral := stringIn(sum.Y)
		return left + right, leftIsLiteral && rightIsLiteral
	}
	if basic, ok := expression.(*ast.BasicLit); ok && basic.Kind == token.STRING {
		text, err := strconv.Unquote(basic.Value)
		return text, err == nil
	}
	return "", false
}

// element is any part of a Glade file.
type element struct {
	XMLName      xml.Name
	Name         string    `xml:"name,attr"`
	Translatable string    `xml:"translatable,attr"`
	Text         string    `xml:",chardata"`
	Children     []element `xml:",any"`
}

func (e *extractor) readGlade(name string, source []byte) error {
	var root element
	err := xml.NewDecoder(bytes.NewReader(source)).Decode(&root)
	e.readElement(name, root)
	return err
}

func (e *extractor) readElement(file string, el element) {
	shown := gladeText.MatchString(strings.ReplaceAll(el.Name, "_", "-")) ||
		el.XMLName.Local == "item" && len(el.Children) == 0
	if el.Translatable == "yes" {
		e.add(file, el.Text, "")
	} else if shown && word.MatchString(el.Text) {
		e.fault(file, `%q lacks translatable="yes"`, el.Text)
	}
	for _, child := range el.Children {
		e.readElement(file, child)
	}
}
