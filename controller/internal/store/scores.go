package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"doubloon/model"
	"doubloon/model/reading"
	"doubloon/model/session"
)

const scoresVersion = 1

// Scores is the file of all results: a line of JSON with the format's version,
// then one for each result. Changes happen under a lock and replace the file
// atomically, so copies that finish together all keep their scores.
type Scores struct {
	Folder string
	Warn   func(model.Message)
}

// Result is one finished game.
type Result struct {
	Deal    session.ID               `json:"deal"`
	Game    model.GameID             `json:"game"`
	Board   map[model.Key]string     `json:"board"` // the settings that make the difficulty
	Won     bool                     `json:"won"`
	Figures map[model.CounterKey]int `json:"figures"` // times in milliseconds
	Name    string                   `json:"name,omitempty"`
	When    time.Time                `json:"when"`
}

// valid also rules out a date that JSON reads but will not write, which would block every later score.
func (r Result) valid() bool {
	_, err := r.When.MarshalJSON()
	return r.Deal != "" && r.Game != "" && err == nil
}

type scoresHeader struct {
	Version int `json:"doubloon_scores"`
}

func (s Scores) path() string { return filepath.Join(s.Folder, "scores.jsonl") }

// All is every result, the oldest first.
func (s Scores) All() ([]Result, error) {
	results, damage, err := s.read()
	if damage != nil {
		return s.change(func(results []Result) []Result { return results })
	}
	return results, err
}

// Add enters a result, unless its deal already has one. Where undo costs no
// rank a lost game can still be won, and then the win replaces the loss.
func (s Scores) Add(result Result, mayRecover bool) (all []Result, added bool, err error) {
	all, err = s.change(func(results []Result) []Result {
		at := slices.IndexFunc(results, func(r Result) bool { return r.Deal == result.Deal })
		if added = at < 0 || mayRecover && result.Won && !results[at].Won; !added {
			return results
		}
		return append(slices.DeleteFunc(results, func(r Result) bool { return r.Deal == result.Deal }), result)
	})
	return all, added, err
}

// Sign puts a name to a deal's result.
func (s Scores) Sign(deal session.ID, name string) error {
	_, err := s.change(func(results []Result) []Result {
		if at := slices.IndexFunc(results, func(r Result) bool { return r.Deal == deal }); at >= 0 {
			results[at].Name = name
		}
		return results
	})
	return err
}

func (s Scores) change(edit func([]Result) []Result) ([]Result, error) {
	unlock, err := Lock(s.Folder)
	if err != nil {
		return nil, err
	}
	defer unlock()
	results, damage, err := s.read()
	if damage != nil {
		err = s.setAside(damage)
	}
	if err != nil {
		return nil, err
	}
	results = edit(results)
	file := bytes.NewBufferString(fmt.Sprintf("{\"doubloon_scores\":%d}\n", scoresVersion))
	for _, result := range results {
		if err := json.NewEncoder(file).Encode(result); err != nil {
			return nil, err
		}
	}
	return results, ReplaceWith(s.path(), file.Bytes())
}

// read returns every line that is whole, and the first damage that it met.
func (s Scores) read() (results []Result, damage, err error) {
	file, err := os.ReadFile(s.path())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	} else if err != nil {
		return nil, nil, Blame(s.path(), err)
	}
	text, notText := reading.Decode(file)
	if notText != nil {
		text = string(file) // a crash can leave zeros among good lines
	}
	for i, line := range strings.Split(text, "\n") {
		var entry struct {
			scoresHeader
			Result
		}
		switch whole := json.Unmarshal([]byte(line), &entry) == nil; {
		case entry.Version > scoresVersion:
			return nil, nil, model.InFile(s.path(), model.Error("these scores need a newer version of Doubloon"))
		case whole && entry.valid():
			results = append(results, entry.Result)
		case damage == nil && entry.Version < 1 && strings.TrimSpace(line) != "":
			damage = model.InFile(s.path(), model.AtLine(i+1, model.Error("{0} is damaged", model.Quote(line))))
		}
	}
	return results, damage, nil
}

func (s Scores) setAside(damage error) error {
	file, err := os.ReadFile(s.path())
	if err != nil {
		return Blame(s.path(), err)
	}
	aside := s.path() + ".damaged"
	for number := 2; exists(aside); number++ {
		aside = fmt.Sprintf("%s.damaged-%d", s.path(), number)
	}
	if err := ReplaceWith(aside, file); err != nil {
		return err
	}
	s.Warn(model.Text("{0}. The file has been set aside as {1}, and its readable scores are kept.", model.Explain(damage), model.Literal(filepath.Base(aside))))
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
