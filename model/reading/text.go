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
	"golang.org/x/text/transform"

	"doubloon/model"
)

// Decode turns a text file into UTF-8 with plain newlines and no byte order
// mark. It reads UTF-8, UTF-16 with or without a mark, and Windows-1252, which
// includes Latin-1. A file that a crash left ending in zeros, or within a
// character, is read as far as it goes.
func Decode(file []byte) (string, error) {
	decoded, err := file, error(nil)
	if codec := encodingOf(file); codec != encoding.Nop {
		const mostGrowth = 3 // room for it at once spares a large file from being copied as it grows
		decoded, _, err = transform.Append(codec.NewDecoder(), make([]byte, 0, mostGrowth*len(file)), file)
	}
	if written := bytes.TrimRight(decoded, "\x00"); len(written) > 0 {
		decoded = written
	}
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
	case bytes.HasPrefix(file, []byte("\uFEFF")), isCutUTF8(file):
		return unicode.UTF8 // the mark, or the rest of the text, outweighs a stray byte, which is replaced
	default:
		return charmap.Windows1252
	}
}

// isCutUTF8 reports whether a file is plainly UTF-8, up to an unfinished last character.
func isCutUTF8(file []byte) bool {
	file = bytes.TrimRight(file, "\x00")
	for end := len(file) - 1; end >= max(0, len(file)-utf8.UTFMax+1); end-- {
		if whole := file[:end]; !utf8.FullRune(file[end:]) {
			return utf8.Valid(whole) && utf8.RuneCount(whole) < len(whole)
		}
	}
	return false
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
