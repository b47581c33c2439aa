package ui_test

import (
	"encoding/xml"
	"io/fs"
	"slices"
	"testing"

	"doubloon/ui"
)

type gladeObject struct {
	Class    string        `xml:"class,attr"`
	Children []gladeObject `xml:"child>object"`
}

// Where GTK has to add a viewport itself, it only unparents the child at the end.
// The child's handlers then keep it, and its whole dialog, alive for good.
func TestWhatIsScrolledHasItsOwnViewport(t *testing.T) {
	names, _ := fs.Glob(ui.Files, "*.ui")
	scrolled := 0
	for _, name := range names {
		source, _ := ui.Files.ReadFile(name)
		var file struct {
			Objects []gladeObject `xml:"object"`
		}
		if err := xml.Unmarshal(source, &file); err != nil {
			t.Fatal(name, err)
		}
		for objects := file.Objects; len(objects) > 0; objects = append(objects[1:], objects[0].Children...) {
			if object := objects[0]; object.Class == "GtkScrolledWindow" {
				scrolled++
				child := object.Children[0].Class
				if !slices.Contains([]string{"GtkViewport", "GtkTreeView", "GtkTextView"}, child) {
					t.Errorf("%s scrolls a %s", name, child)
				}
			}
		}
	}
	if scrolled == 0 {
		t.Error("no scrolled window was found")
	}
}
