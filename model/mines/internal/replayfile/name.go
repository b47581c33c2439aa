package replayfile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// name is a player's name as one short line.
func name(raw []byte) string {
	const longest = 80
	text := []rune(strings.Join(strings.FieldsFunc(decodeName(raw), isBlank), " "))
	return string(text[:min(len(text), longest)])
}

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
}

// decodeName reads a name that Arbiter or an early Viennasweeper has written in the code page
// of the player's Windows, without saying which. A name is too short for a charset library,
// so the code page is the one in which it looks like a name.
func decodeName(raw []byte) string {
	if utf8.Valid(raw) {
		return string(raw)
	}
	in := func(page encoding.Encoding) string {
		text, _ := page.NewDecoder().Bytes(raw) // a decoder replaces what it cannot read
		return string(text)
	}
	western, russian, chinese := in(charmap.Windows1252), in(charmap.Windows1251), in(simplifiedchinese.GBK)
	switch {
	case isWestern(western):
		return western
	case isRussian(russian) && len(raw) > 2: // two bytes are one Chinese character
		return russian
	case !strings.ContainsRune(chinese, utf8.RuneError):
		return chinese
	default:
		return western
	}
}

// isWestern reports whether a name has plain letters, and never four other characters in a row.
func isWestern(name string) bool {
	hasPlain, others := false, 0
	for _, r := range name {
		if others++; r <= unicode.MaxASCII {
			hasPlain, others = hasPlain || unicode.IsLetter(r), 0
		}
		if others == 4 {
			return false
		}
	}
	return hasPlain
}

// isRussian reports whether all that is not ASCII forms words of Russian letters, with no capital inside.
func isRussian(name string) bool {
	const capitals, smallLetters = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r <= unicode.MaxASCII }) {
		if first, size := utf8.DecodeRuneInString(word); strings.ContainsRune(capitals, first) {
			word = word[size:]
		}
		if strings.Trim(word, smallLetters) != "" {
			return false
		}
	}
	return true
}
