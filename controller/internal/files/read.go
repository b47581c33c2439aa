// Package files opens whatever Doubloon reads, and tells the formats apart.
package files

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"strings"

	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/reading"
	"doubloon/model/session"
)

const (
	largestSave  = 64 << 20
	largestOther = 16 << 20

	// mostLines holds for all but saves. A reader needs far more memory for a line than its newline takes.
	mostLines = 2_000_000
	// LargestCollection is how many bytes a file of levels may have.
	LargestCollection = largestOther
)

// Read returns the contents of a file. A file larger than the limit is refused
// unread. A pipe or a device is refused as soon as it passes the limit.
func Read(path string, limit int) ([]byte, error) {
	return read(path, func([]byte) int { return limit })
}

func read(path string, limitFor func(head []byte) int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, store.Blame(path, err)
	}
	defer file.Close()
	buffered := bufio.NewReader(file)
	head, _ := buffered.Peek(buffered.Size()) // an error comes again in the read
	limit := limitFor(head)
	info, err := file.Stat()
	if err != nil {
		return nil, store.Blame(path, err)
	}
	if info.Size() > int64(limit) {
		return nil, model.InFile(path, TooLarge(limit))
	}
	contents := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = contents.ReadFrom(io.LimitReader(buffered, int64(limit)+1))
	if contents.Len() > limit {
		err = TooLarge(limit)
	}
	return contents.Bytes(), store.Blame(path, err)
}

// TooLarge refuses a file that has more bytes than a limit.
func TooLarge(limit int) error {
	if limit < 1<<20 {
		return model.Error("this kind of file may hold at most {0} KiB", model.Int(limit>>10))
	}
	return model.Error("this kind of file may hold at most {0} MiB", model.Int(limit>>20))
}

func limitByHead(head []byte) int {
	if beginsAsSave(head) {
		return largestSave
	}
	return largestOther
}

func beginsAsSave(contents []byte) bool {
	const head = 4096
	text, err := reading.Decode(contents[:min(len(contents), head)])
	return err == nil && isSave(text)
}

func isSave(text string) bool {
	text = strings.TrimSpace(text)
	return len(text) >= len(session.SaveMagic) && strings.EqualFold(text[:len(session.SaveMagic)], session.SaveMagic)
}
