package store

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"doubloon/internal/textfile"
	"doubloon/model/session"
)

const transcriptHeader = "doubloon transcript 1\n\n"

// longestTranscript is how much of the end of a transcript is read back.
const longestTranscript = 4 << 20

// Transcripts keeps the text of each story beside its autosave: a header, and then paragraphs
// that each end in a blank line.
type Transcripts struct {
	Folder string
	Access Access
}

func transcriptPath(folder string, id session.ID) string {
	return filepath.Join(folder, "."+string(id)+".txt")
}

// Read returns a playthrough's paragraphs, or none if it has no transcript. It leaves out a
// last one that was cut short.
func (t Transcripts) Read(id session.ID) []string {
	file, err := os.Open(transcriptPath(t.Folder, id))
	if err != nil {
		return nil
	}
	defer file.Close()
	_, _ = file.Seek(-longestTranscript, io.SeekEnd) // it fails for a shorter file, which is then read from its start
	text, _ := io.ReadAll(io.LimitReader(file, longestTranscript))
	paragraphs := strings.Split(textfile.Decode(text), "\n\n")
	return paragraphs[min(1, len(paragraphs)-1) : len(paragraphs)-1] // the first is the header, or has lost its start
}

// Write brings a transcript up to date. The last so many of its paragraphs are new.
func (t Transcripts) Write(id session.ID, paragraphs []string, added int) error {
	path := transcriptPath(t.Folder, id)
	switch {
	case t.Access == ReadOnly:
		return nil
	case Exists(path):
		return AppendParagraphs(path, paragraphs[len(paragraphs)-added:])
	default:
		return ReplaceWith(path, []byte(transcriptHeader+JoinParagraphs(paragraphs)))
	}
}

// JoinParagraphs ends each paragraph with a blank line.
func JoinParagraphs(paragraphs []string) string {
	if len(paragraphs) == 0 {
		return ""
	}
	return strings.Join(paragraphs, "\n\n") + "\n\n"
}

// AppendParagraphs adds to a file that exists. It does not wait for the disk, because no move depends on it.
func AppendParagraphs(path string, paragraphs []string) error {
	return appendQuickly(path, "\n\n", JoinParagraphs(paragraphs))
}
