package source

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// mayImport gives each layer of the program the layers that it may import.
var mayImport = map[string][]string{
	".":            {"controller", "view/desktop"},
	"controller":   {"controller", "view", "model", "internal"},
	"view/desktop": {"view/desktop", "view", "model", "ui", "internal"},
	"view":         {"view", "model", "ui", "internal"},
	"model":        {"model", "internal"},
	"internal":     {"internal", "model"}, // for messages and errors that can be translated
	"ui":           {},
	"internal/dev": {"internal/dev", "internal", "controller", "view", "model", "ui"},
}

// sharedModel lists the packages of the model that belong to no game. Every
// other one is taken for a game, so a new game needs no entry here.
var sharedModel = []string{"model", "model/grid", "model/session", "model/reading"}

// clockCalls read the time, which a model may not do. Bringing the caller's own
// deadline forward needs no clock, and is allowed.
var clockCalls = strings.Fields("time.Now time.Since time.Until time.Sleep time.After time.AfterFunc time.Tick time.NewTimer time.NewTicker context.WithTimeout")

func within(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path+"/", folder+"/") })
}

func layerOf(folder string) string {
	for _, nested := range []string{"view/desktop", "internal/dev"} {
		if within(folder, nested) {
			return nested
		}
	}
	layer, _, _ := strings.Cut(folder, "/")
	return layer
}

func isGame(folder string) bool {
	return within(folder, "model") && !slices.Contains(sharedModel, folder)
}

// violations lists what a file in a folder uses against the rules. It reads the
// source, so it sees the files that a build without cgo leaves out.
func violations(folder string, file *ast.File) (found []string) {
	layer := layerOf(folder)
	if _, known := mayImport[layer]; !known {
		return []string{"a folder that holds no Go code"}
	}
	for _, spec := range file.Imports {
		path := strings.Trim(spec.Path.Value, `"`)
		own, isOwn := strings.CutPrefix(path, "doubloon/")
		switch {
		case isOwn && !slices.Contains(mayImport[layer], layerOf(own)),
			isOwn && isGame(own) && (within(layer, "view") || layer == "internal"),
			layer != "view/desktop" && within(path, "C", "github.com/gotk3"),
			layer == "model" && within(path, "os", "net", "syscall", "io/ioutil", "golang.org/x/sys"),
			layer == "model" && spec.Name != nil && within(path, "time", "context"):
			found = append(found, path)
		}
	}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok && layer == "model" {
			if from, ok := selector.X.(*ast.Ident); ok && slices.Contains(clockCalls, from.Name+"."+selector.Sel.Name) {
				found = append(found, from.Name+"."+selector.Sel.Name)
			}
		}
	}
	return found
}

func TestImportsRunOneWay(t *testing.T) {
	withGTK := 0
	for folder, files := range packagesIn(t, os.DirFS(projectRoot)) {
		for _, file := range files {
			if found := violations(folder, file); len(found) > 0 {
				t.Errorf("%s may not use %s", folder, strings.Join(found, ", "))
			}
			if slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool {
				return strings.Contains(spec.Path.Value, "gotk3")
			}) {
				withGTK++
			}
		}
	}
	if withGTK == 0 {
		t.Error("no file of the window was checked")
	}
}

func TestViolationsAreFound(t *testing.T) {
	for folder, source := range map[string]string{
		".":                  `import "doubloon/model"`,
		"tools":              ``,
		"controller":         `import "doubloon/view/desktop"`,
		"controller/x":       `import "C"`,
		"controller/y":       `import "doubloon/internal/dev/rig"`,
		"internal/x":         `import "doubloon/internal/dev/rig"`,
		"internal/y":         `import "doubloon/view"`,
		"view":               `import "doubloon/controller"`,
		"view/x":             `import "doubloon/model/afifthgame"`,
		"view/terminal":      `import "github.com/gotk3/gotk3/glib"`,
		"view/desktop/panes": `import "doubloon/model/mines"`,
		"model":              `import "doubloon/view"`,
		"model/mines":        `import "os/exec"`,
		"model/session":      `var now = time.Now`,
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p\n"+source, 0)
		if err != nil || len(violations(folder, file)) != 1 {
			t.Errorf("%q passes in %s: %v", source, folder, err)
		}
	}
}

const projectRoot = "../../.."

// packagesIn parses every package, by folder. It ignores build constraints, so it needs no cgo.
func packagesIn(t *testing.T, project fs.FS) map[string][]*ast.File {
	packages := map[string][]*ast.File{}
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." &&
			(strings.ContainsAny(entry.Name()[:1], "._") || entry.Name() == "testdata") {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(project, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(),
			name, source, parser.ParseComments|parser.SkipObjectResolution)
		packages[path.Dir(name)] = append(packages[path.Dir(name)], file)
		return err
	})
	if err != nil || len(packages) == 0 {
		t.Fatalf("found %d packages: %v", len(packages), err)
	}
	return packages
}
