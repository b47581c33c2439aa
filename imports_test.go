package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// mayImport gives each room of the program the rooms that it may import.
var mayImport = map[string][]string{
	".":            {"controller", "view/desktop"},
	"controller":   {"controller", "view", "model"},
	"view/desktop": {"view/desktop", "view", "model", "ui"},
	"view":         {"view", "model", "ui"},
	"model":        {"model"},
	"ui":           {},
}

func within(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path+"/", folder+"/") })
}

func roomOf(folder string) string {
	if within(folder, "view/desktop") {
		return "view/desktop"
	}
	room, _, _ := strings.Cut(folder, "/")
	return room
}

// trespasses lists what a file in a folder uses against the rules. It reads the
// source, so it sees the files that a build without cgo leaves out.
func trespasses(folder string, file *ast.File) (found []string) {
	room := roomOf(folder)
	if _, known := mayImport[room]; !known {
		return []string{"a folder that holds no Go code"}
	}
	for _, spec := range file.Imports {
		path := strings.Trim(spec.Path.Value, `"`)
		own, isOwn := strings.CutPrefix(path, "doubloon/")
		switch {
		case isOwn && !slices.Contains(mayImport[room], roomOf(own)),
			isOwn && within(room, "view") && within(own, "model/treasure", "model/mines", "model/blox", "model/adventure"),
			room != "view/desktop" && within(path, "C", "github.com/gotk3"),
			room == "model" && within(path, "os", "net", "syscall", "io/ioutil", "golang.org/x/sys"),
			room == "model" && spec.Name != nil && within(path, "time", "context"):
			found = append(found, path)
		}
	}
	// Bringing the caller's own deadline forward needs no clock, and is allowed.
	clocks := strings.Fields("time.Now time.Since time.Until time.Sleep time.After time.AfterFunc time.Tick time.NewTimer time.NewTicker context.WithTimeout")
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok && room == "model" {
			if from, ok := selector.X.(*ast.Ident); ok && slices.Contains(clocks, from.Name+"."+selector.Sel.Name) {
				found = append(found, from.Name+"."+selector.Sel.Name)
			}
		}
	}
	return found
}

func TestImportsRunOneWay(t *testing.T) {
	withGTK := 0
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != "." && strings.ContainsAny(entry.Name()[:1], "._") {
			return fs.SkipDir // as the go tool does
		}
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		if found := trespasses(filepath.Dir(path), file); len(found) > 0 {
			t.Errorf("%s may not use %s", path, strings.Join(found, ", "))
		}
		if slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return strings.Contains(spec.Path.Value, "gotk3") }) {
			withGTK++
		}
		return nil
	})
	if err != nil || withGTK == 0 {
		t.Errorf("%d files of the window were checked: %v", withGTK, err)
	}
}

func TestTrespassesAreFound(t *testing.T) {
	for folder, source := range map[string]string{
		".":                  `import "doubloon/model"`,
		"tools":              ``,
		"controller":         `import "doubloon/view/desktop"`,
		"controller/x":       `import "C"`,
		"view":               `import "doubloon/controller"`,
		"view/terminal":      `import "github.com/gotk3/gotk3/glib"`,
		"view/desktop/panes": `import "doubloon/model/mines"`,
		"model":              `import "doubloon/view"`,
		"model/mines":        `import "os/exec"`,
		"model/session":      `var now = time.Now`,
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p\n"+source, 0)
		if err != nil || len(trespasses(folder, file)) != 1 {
			t.Errorf("%q passes in %s: %v", source, folder, err)
		}
	}
}
