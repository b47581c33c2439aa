package library

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doubloon/controller/internal/controllertest"
	"doubloon/controller/internal/importing"
	"doubloon/view"
)

// levelFolder writes 200 collections of 70 levels, each of 12 rows of 16 cells and with a title of its own.
func levelFolder(b *testing.B) string {
	folder := b.TempDir()
	for set := range 200 {
		var text strings.Builder
		fmt.Fprintf(&text, "Collection: Set %d\nAuthor: Author %d\n\nSome words about the set.\n", set, set%17)
		for level := range 70 {
			fmt.Fprintf(&text, "\nWarehouse %d-%d\n\n################\n#@ $$$$$ ..... #\n", set, level)
			for row := range 9 {
				fmt.Fprintf(&text, "#%s#\n",
					strings.NewReplacer("0", " ", "1", "#").Replace(fmt.Sprintf("%014b", (set*70+level)>>row)))
			}
			text.WriteString("################\n")
		}
		err := os.WriteFile(filepath.Join(folder, fmt.Sprint(set, ".sok")), []byte(text.String()), 0o600)
		if err != nil {
			b.Fatal(err)
		}
	}
	return folder
}

// BenchmarkLibrary takes in 14,000 levels, lists them and searches them.
func BenchmarkLibrary(b *testing.B) {
	folder := levelFolder(b)
	takeIn := func() *Library {
		base := controllertest.NewBase(b)
		tally, err := importing.New(base.Home, base.Opener).Run(b.Context(),
			[]string{folder}, nil, func(importing.Outcome) {})
		if err != nil || tally.New != 200 {
			b.Fatalf("got %+v, %v", tally, err)
		}
		return New(base.Sessions, base.Opener, Options{})
	}
	b.Run("import", func(b *testing.B) {
		for b.Loop() {
			takeIn()
		}
	})
	levels := takeIn().Levels
	b.Run("list", func(b *testing.B) {
		for b.Loop() {
			levels.Opened("blox")
		}
	})
	listed := levels.Opened("blox")
	b.Run("search", func(b *testing.B) {
		for b.Loop() {
			if found := listed.Search("house", view.ByAuthor); len(found) != 14_000 {
				b.Fatalf("found %d", len(found))
			}
		}
	})
}
