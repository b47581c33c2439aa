package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"doubloon/internal/textfile"
	"doubloon/model"
)

// record is a line of a [ledger].
type record interface {
	// valid reports whether the line has all that it needs.
	valid() bool
}

// ledger is a file of records: a line of JSON with the format's version, then
// one for each record. Changes happen under a lock, so copies of the program that
// finish together all keep their records. A damaged file is set aside, and what
// can be read of it is kept.
type ledger[Record record] struct {
	folder, name string
	access       Access
	version      int
	// settle, if it is set, applies the lines that correct or repeat others. The first so many are settled already.
	settle  func(lines []Record, settled int) []Record
	tooNew  error
	damaged func(damage, asideAs model.Message)
	cache   *ledgerCache[Record]
}

// ledgerCache holds a ledger's records for as long as its file is unchanged.
type ledgerCache[Record any] struct {
	sync.Mutex
	file       fs.FileInfo
	records    []Record
	appendable bool // the file is as this version would have written it

	afterBulk fs.FileInfo // the file as addInBulk left it
}

func (l ledger[Record]) path() string { return filepath.Join(l.folder, l.name+".jsonl") }

func (l ledger[Record]) headerKey() string { return "doubloon_" + l.name }

func (l ledger[Record]) header() string { return fmt.Sprintf("{%q:%d}\n", l.headerKey(), l.version) }

// all is every record, the oldest first.
func (l ledger[Record]) all() ([]Record, error) {
	l.cache.Lock()
	damage, err := l.read()
	records := slices.Clip(l.cache.records)
	l.cache.Unlock()
	if damage != nil {
		return l.add(func([]Record) []Record { return nil })
	}
	return records, err
}

// preload reads the file ahead of need. Any goroutine may call it.
func (l ledger[Record]) preload() error {
	l.cache.Lock()
	defer l.cache.Unlock()
	_, err := l.read()
	return err
}

// add writes the records that choose picks in view of those already there, and
// returns them all. It appends where it can, so its cost does not grow with the file.
func (l ledger[Record]) add(choose func(existing []Record) []Record) ([]Record, error) {
	if l.access == ReadWrite {
		unlock, err := Lock(l.folder)
		if err != nil {
			return nil, err
		}
		defer unlock()
	}
	l.cache.Lock()
	defer l.cache.Unlock()
	damage, err := l.read()
	if damage != nil {
		err = l.setAside(damage)
	}
	if err != nil {
		return nil, err
	}
	added, records := choose(l.cache.records), l.cache.records
	records = l.settled(append(records, added...), len(records))
	switch {
	case len(added) == 0 && damage == nil:
		return slices.Clip(records), nil
	case l.access == ReadOnly:
	case l.cache.appendable:
		err = appendDurably(l.path(), encodeLines("", added))
	default:
		err = ReplaceWith(l.path(), encodeLines(l.header(), records))
	}
	if err == nil {
		l.cache.records, l.cache.appendable = records, true
		l.cache.file, _ = os.Stat(l.path()) // without it, the file is read again
	} else {
		l.cache.records = slices.Clip(l.cache.records) // the list that is returned must keep its last record
	}
	return slices.Clip(records), err
}

// addInBulk appends records and keeps none in memory, so that any number can be added.
func (l ledger[Record]) addInBulk(records []Record) error {
	appended, err := l.appendAfterBulk(records)
	if err == nil && !appended {
		_, err = l.add(func([]Record) []Record { return records })
	}
	if err == nil && !appended && l.access == ReadWrite {
		l.cache.Lock()
		defer l.cache.Unlock()
		l.cache.afterBulk, l.cache.file = l.cache.file, nil // the next read puts the records in order
	}
	return err
}

// appendAfterBulk needs no look at the file's contents, if nobody has changed them since the last bulk.
func (l ledger[Record]) appendAfterBulk(records []Record) (appended bool, err error) {
	if l.access == ReadOnly {
		return false, nil
	}
	unlock, err := Lock(l.folder)
	if err != nil {
		return false, err
	}
	defer unlock()
	l.cache.Lock()
	defer l.cache.Unlock()
	if info, missing := os.Stat(l.path()); missing == nil && Unchanged(l.cache.afterBulk, info) {
		appended, err = true, appendDurably(l.path(), encodeLines("", records))
	}
	if appended && err == nil {
		l.cache.afterBulk, _ = os.Stat(l.path()) // without it, the file is read again
	}
	return appended, err
}

func (l ledger[Record]) settled(lines []Record, settled int) []Record {
	if l.settle == nil {
		return lines
	}
	return l.settle(lines, settled)
}

func encodeLines[Record any](header string, records []Record) []byte {
	lines := bytes.NewBufferString(header)
	for _, record := range records {
		_ = json.NewEncoder(lines).Encode(record) // a valid record always encodes
	}
	return lines.Bytes()
}

// read fills the cache with every line that is valid, and returns the first damage that it met.
func (l ledger[Record]) read() (damage, err error) {
	if l.access == ReadOnly {
		return nil, nil
	}
	info, err := os.Stat(l.path())
	if err == nil && Unchanged(l.cache.file, info) {
		return nil, nil
	}
	l.cache.file, l.cache.records, l.cache.appendable = nil, nil, false
	file, err := os.ReadFile(l.path())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, Blame(l.path(), err)
	}
	text := textfile.Decode(file) // Zeros that a crash left among the lines spoil only their own line.
	lines := strings.Split(text, "\n")
	records := make([]Record, 0, len(lines))
	for i, parsed := range parseLines[Record](lines) {
		if line := lines[i]; parsed.valid() {
			records = append(records, parsed)
		} else if version := l.versionIn(line); version > l.version {
			return nil, model.InFile(l.path(), l.tooNew)
		} else if damage == nil && version < 1 && strings.TrimSpace(line) != "" {
			damage = model.InFile(l.path(), model.AtLine(i+1, model.Error("{0} is damaged", model.Quote(line))))
		}
	}
	l.cache.records = l.settled(records, 0)
	if damage == nil {
		l.cache.file = info
		l.cache.appendable = text == string(file) &&
			strings.HasPrefix(text, l.header()) && strings.HasSuffix(text, "\n")
	}
	return damage, nil
}

// parseLines uses every core, because a keen player's scores run to megabytes. A line that is
// no record gives the zero one.
func parseLines[Record any](lines []string) []Record {
	records, cores := make([]Record, len(lines)), runtime.GOMAXPROCS(0)
	var workers sync.WaitGroup
	for core := range cores {
		workers.Go(func() {
			for i := core * len(lines) / cores; i < (core+1)*len(lines)/cores; i++ {
				if json.Unmarshal([]byte(lines[i]), &records[i]) != nil {
					records[i] = *new(Record)
				}
			}
		})
	}
	workers.Wait()
	return records
}

// versionIn is 0 for a line that is no header.
func (l ledger[Record]) versionIn(line string) int {
	var fields map[string]int
	_ = json.Unmarshal([]byte(strings.ToLower(line)), &fields) // a later header may have fields that are no numbers
	return fields[l.headerKey()]
}

func (l ledger[Record]) setAside(damage error) error {
	file, err := os.ReadFile(l.path())
	if err != nil {
		return Blame(l.path(), err)
	}
	aside := l.path() + ".damaged"
	for number := 2; Exists(aside); number++ {
		aside = fmt.Sprintf("%s.damaged-%d", l.path(), number)
	}
	if err := ReplaceWith(aside, file); err != nil {
		return err
	}
	l.damaged(model.Explain(damage), model.Literal(filepath.Base(aside)))
	return nil
}
