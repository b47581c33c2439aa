package reading

import (
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"doubloon/model"
)

var repeat = strings.Repeat

// nestings each give TOML of exactly the given depth.
var nestings = map[string]func(depth int) string{
	"arrays":        func(n int) string { return "a = " + repeat("[", n) + "1.5" + repeat("]", n) },
	"inline tables": func(n int) string { return "a = " + repeat("{b = 1, a = ", n) + "1" + repeat("}", n) },
	"dotted keys":   func(n int) string { return repeat("a.", n) + "a = 1" },
	"quoted keys":   func(n int) string { return repeat(`"a.b" . `, n) + "a = 1" },
	"a header":      func(n int) string { return "[" + repeat("a.", n-1) + "a]" },
	"header and key": func(n int) string {
		return "[[" + repeat("a.", 15) + "a]]\n" + repeat("a.", n-16) + "a = 1"
	},
	"dots in inline tables": func(n int) string {
		return repeat("a.", 9) + "a = {b = [1], " + repeat("a.", 9) + "a = {" + repeat("a.", n-20) + "a = 1}}"
	},
}

func TestNestingIsRefusedJustPastTheLimit(t *testing.T) {
	for name, nested := range nestings {
		if err := CheckTOMLNesting(nested(DeepestNesting)); err != nil {
			t.Errorf("%s, at the limit: %v", name, err)
		}
		text := "# first\n" + nested(DeepestNesting+1)
		if err := CheckTOMLNesting(text); err == nil || model.AsProblem(err).Line != 1+strings.Count(text, "\n") {
			t.Errorf("%s, past the limit: %v", name, err)
		}
	}
}

func TestProseAndLengthAreNoNesting(t *testing.T) {
	noise := repeat("[{.", 200)
	for _, text := range []string{
		"# " + noise,
		`a = "\"` + noise + `"`,
		`a = '\'` + "\nb = '" + noise + "'",
		`a = """` + "\n" + noise + `""""` + "\nb = \"" + noise + `"`,
		"a = [" + repeat("[1.5], {a.b = 1},\n", 500) + "]",
		repeat("[[a.b]]\nc.d = 1.5\n", 500),
	} {
		if err := CheckTOMLNesting(text); err != nil {
			t.Errorf("%.30q: %v", text, err)
		}
	}
}

func TestLongKeysAreRefused(t *testing.T) {
	half := repeat("a", longestKey/2+1)
	for _, text := range []string{"[" + half + "]\n" + half + " = 1", `"` + half + `" = {'` + half + `' = 1}`} {
		if CheckTOMLNesting(text) == nil {
			t.Errorf("%.30q passes", text)
		}
	}
}

// The parser is the reference: whatever passes the check holds no deeper key.
func FuzzTOMLNesting(f *testing.F) {
	for _, nested := range nestings {
		f.Add(nested(DeepestNesting))
		f.Add(`x = '''a'''' # "` + "\n" + nested(DeepestNesting+1))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if CheckTOMLNesting(text) != nil {
			return
		}
		metadata, _ := toml.Decode(text, &struct{}{})
		for _, key := range metadata.Keys() {
			if len(key) > DeepestNesting+1 {
				t.Fatalf("a key of %d parts passes", len(key))
			}
		}
	})
}
