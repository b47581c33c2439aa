package model

import (
	"io"
)

// FileKind names a sort of file in the output of "doubloon check".
type FileKind string

// Format is one sort of file. The controller opens it, limits its size and,
// unless it is binary, hands it over as UTF-8 with plain newlines.
type Format struct {
	Kind       FileKind
	Name       Message  // none for a format that is read only to be refused; no file chooser offers it
	Extensions []string // in lower case, with the dot
	Binary     bool
	Reveals    bool // it holds what the board hides, so writing it counts as help
	Imported   bool // an import takes the files of this format that it finds in a folder

	// Recognises reports whether text is meant as this format, even if it is
	// broken. It then counts for more than a file's name. It may be nil.
	// A binary format is given the bytes, and only of a file that is no text.
	Recognises func(text string) bool

	Read  func(file io.Reader) (Collection, error) // nil if it is only written
	Write func(file io.Writer, game Game) error    // nil if it is only read

	// WriteAll writes a whole collection, with its levels' solutions. It may be nil.
	WriteAll func(file io.Writer, collection Collection) error
	// Append, if set, is the text that adds a level to a file. The file's own text ends
	// in a newline, unless it is empty.
	Append func(file string, level Level) (string, error)
}

// IsOffered reports whether files of the format are there to be opened.
func (f Format) IsOffered() bool { return f.Read != nil && !f.Name.IsZero() }

// ErrNoLevel is how [Format.Read] refuses a file that is sound, but holds something else, such as prose.
var ErrNoLevel = Error("there is no level in this file")
