package main

import (
	"encoding/xml"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"doubloon/ui"
)

const projectRoot = "../../.."

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func TestCataloguesMatchTheSource(t *testing.T) {
	source := must(extract(os.DirFS(projectRoot)))
	for _, fault := range source.faults {
		t.Error(fault)
	}
	for _, name := range catalogueFiles(projectRoot) {
		text, template := string(must(os.ReadFile(name))), strings.HasSuffix(name, ".pot")
		for _, fault := range readCatalogue(text, template).faults(source) {
			t.Errorf("%s: %s", strings.TrimPrefix(name, projectRoot+"/"), fault)
		}
	}
	if t.Failed() {
		t.Log(`"go run ./internal/dev/catalogue" adds and removes entries; see docs/languages.md`)
	}
}

// mnemonicGroups lists the labels that are on show together: those of each menu, and those outside any.
func mnemonicGroups(parent element) (labels []string, others [][]string) {
	for _, child := range parent.Children {
		inner, deeper := mnemonicGroups(child)
		switch others = append(others, deeper...); {
		case child.Translatable == "yes" && mnemonic.MatchString(child.Text):
			labels = append(labels, child.Text)
		case child.XMLName.Local == "menu":
			others = append(others, inner)
		case child.XMLName.Local == "submenu" && len(inner) > 0: // its own label comes first
			labels, others = append(labels, inner[0]), append(others, inner[1:])
		default:
			labels = append(labels, inner...)
		}
	}
	return labels, others
}

func TestMnemonicsAreUnique(t *testing.T) {
	for _, language := range catalogueFiles(projectRoot) {
		entries := entriesOf(string(must(os.ReadFile(language))))
		for _, name := range must(fs.Glob(ui.Files, "*.ui")) {
			var root element
			if err := xml.Unmarshal(must(ui.Files.ReadFile(name)), &root); err != nil {
				t.Fatal(err)
			}
			outside, menus := mnemonicGroups(root)
			for _, labels := range append(menus, outside) {
				taken := map[string]string{}
				for _, label := range labels {
					if entry := entries[label]; entry != nil {
						label = entry.Get()
					}
					key := strings.ToLower(mnemonic.FindString(label))
					if taken[key] != "" {
						t.Errorf("%s, %s: %q and %q share a mnemonic", language, name, taken[key], label)
					}
					taken[key] = label
				}
			}
		}
	}
}

func TestHardCodedTextIsFound(t *testing.T) {
	for _, c := range []struct{ file, source, fault string }{
		{"model/a.go", `package a; var m = model.Text(id)`, "not a string literal"},
		{"model/a.go", `package a; var m = model.Error("no " + thing)`, "not a string literal"},
		{"model/a.go", `package model; var m = Plural(n, "one", many)`, "not a string literal"},
		{"model/a.go", `package a; var m, n = model.Text("a"), model.Plural(n, "a", "b")`, "another plural"},
		{"model/a.go", `package a; var m = model.Literal("You win")`, "hard-coded"},
		{"controller/a.go", `package a; var m = view.Sentence(cause)`, "could reach JSON"},
		{"view/desktop/a.go", "//go:build cgo\npackage a; func f() { b.SetTooltipText(\"Level \" + n) }", "hard-coded"},
		{"view/desktop/a.go", `package a; var b = gtk.ButtonNewWithLabel("Play")`, "hard-coded"},
		{"ui/a.ui", `<object><property name="tooltip_text">Play</property></object>`, "lacks translatable"},
		{"ui/a.ui", `<items><item id="dark">Dark</item></items>`, "lacks translatable"},
	} {
		faults := must(extract(fstest.MapFS{c.file: {Data: []byte(c.source)}})).faults
		if len(faults) != 1 || !strings.Contains(faults[0], c.fault) {
			t.Errorf("%s: got %q, want %q", c.source, faults, c.fault)
		}
	}
}

func TestFaultyTranslationsAreFound(t *testing.T) {
	source := must(extract(fstest.MapFS{"a.ui": {Data: []byte(`<a translatable="yes">_Use --seed {0}</a>`)}}))
	const id = "msgid \"_Use --seed {0}\"\n"
	const sound = id + `msgstr "_Nimm --seed {0}"`
	for entries, want := range map[string]string{
		"":                                      "is missing",
		id + `msgstr ""`:                        "is not translated",
		"#, fuzzy\n" + sound:                    "is not translated",
		id + `msgstr "_Nimm --seed {1}"`:        "other placeholders",
		id + `msgstr "_Nimm --saat {0}"`:        "other flags",
		id + `msgstr "Nimm --seed {0}"`:         "mnemonic",
		sound + "\n\nmsgid \"b\"\nmsgstr \"c\"": "is stale",
	} {
		faults := readCatalogue("# header\n\n"+entries, false).faults(source)
		if len(faults) != 1 || !strings.Contains(faults[0], want) {
			t.Errorf("%s: got %q, want %q", entries, faults, want)
		}
	}
}

func TestMergingKeepsTranslationsAndLeavesNewEntriesEmpty(t *testing.T) {
	source := must(extract(fstest.MapFS{"a.go": {
		Data: []byte("package a; var a, b = model.Text(`say \"a\"`), model.Plural(n, `b`, `bs`)"),
	}}))
	kept := []string{"# nplurals=3", "", "# a remark", "#: a.go", `msgid "say \"a\""`, `msgstr "sag „a“"`, ""}
	old := slices.Concat(kept, []string{`msgid "gone"`, `msgstr "weg"`})
	want := slices.Concat(kept,
		[]string{"#: a.go", `msgid "b"`, `msgid_plural "bs"`, `msgstr[0] ""`, `msgstr[1] ""`, `msgstr[2] ""`, ""})
	if got := readCatalogue(strings.Join(old, "\n"), false).merged(source.messages); got != strings.Join(want, "\n") {
		t.Errorf("got\n%s", got)
	}
}
