package textfile

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAnAccentIsReadAtAnyOffset(t *testing.T) {
	for _, offset := range []int{0, 1022, 1023, 1024, 4095, 100_000} {
		ascii := strings.Repeat("#", offset)
		for _, accent := range []string{"é", "\xe9"} {
			for _, end := range []string{"", "\n", `<meta charset="koi8-r">`} {
				if got := Decode([]byte(ascii + accent + end)); got != ascii+"é"+end {
					t.Errorf("%q after %d bytes reads as %q", accent+end, offset, got[offset:])
				}
			}
		}
	}
}

func TestUTF8AlwaysReadsBackExactly(t *testing.T) {
	piece := rapid.StringMatching(`[^\r\x00\x{FEFF}]{0,8}`)
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Repeat(piece.Draw(t, "repeated"), rapid.IntRange(0, 1100).Draw(t, "times")) + piece.Draw(t,
			"end")
		if file := []byte(text); Decode(file) != text || IsLossy(file) {
			t.Fatalf("it reads as %q", Decode(file))
		}
	})
}

func TestASCIIIsWrittenBackAsUTF8(t *testing.T) {
	for _, original := range []string{"", "a = 1\n"} {
		if got := Encode("Zoë", []byte(original)); string(got) != "Zoë" {
			t.Errorf("over %q it is written as %q", original, got)
		}
	}
}

func TestXMLDeclaresItsEncoding(t *testing.T) {
	for file, want := range map[string]string{
		"<?xml version='1.0' encoding='windows-1251'?><a>\xcc\xe8\xf0": "Мир",
		"<?xml version='1.0' encoding='ISO-8859-2'?><a>\xa3\xf3d\xbc":  "Łódź",
		"<?xml version='1.0' encoding='windows-1251'?><a>Мир":          "Мир", // an editor has converted it
		"<?xml version='1.0' encoding='UTF-16'?><a>caf\xe9":            "café",
	} {
		if _, got, _ := strings.Cut(Decode([]byte(file)), "<a>"); got != want {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
}
