// Package reading takes text as people really save and type it: in several
// encodings, with typos, and now and then with the aim of exhausting a parser.
package reading

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"doubloon/model"
)

// Decode turns a text file into UTF-8 with plain newlines and no byte order
// mark. It reads UTF-8, UTF-16 with or without a mark, and Windows-1252, which
// includes Latin-1.
func Decode(file []byte) (string, error) {
	decoded, err := encodingOf(file).NewDecoder().Bytes(file)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return "", model.Error("this is not a text file")
	}
	text := strings.TrimPrefix(string(decoded), "\uFEFF")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), nil
}

func encodingOf(file []byte) encoding.Encoding {
	twoBytes := len(file) >= 2
	switch {
	case bytes.HasPrefix(file, []byte{0xFF, 0xFE}), twoBytes && file[0] != 0 && file[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(file, []byte{0xFE, 0xFF}), twoBytes && file[0] == 0 && file[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(file):
		return encoding.Nop
	case bytes.HasPrefix(file, []byte("\uFEFF")):
		return unicode.UTF8 // the mark outweighs a stray byte, which is replaced
	default:
		return charmap.Windows1252
	}
}

// Encode is the inverse of [Decode]: it spells text with the encoding, byte
// order mark and line ends of the original file. Text that the encoding cannot
// hold becomes UTF-8.
func Encode(text string, original []byte) []byte {
	codec := encodingOf(original)
	decoded, _ := codec.NewDecoder().Bytes(original) // what cannot be decoded has no style to keep
	if bytes.Contains(decoded, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if bytes.HasPrefix(decoded, []byte("\uFEFF")) {
		text = "\uFEFF" + text
	}
	if encoded, err := codec.NewEncoder().String(text); err == nil {
		return []byte(encoded)
	}
	return []byte(text)
}
