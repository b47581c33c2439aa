package importing

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
)

// batchSize is how many results are written at once. Each write waits for the disk.
const batchSize = 250

// scores is the destination of replays. Of those that it has written it keeps only the IDs.
type scores struct {
	file    *store.Scores
	known   map[session.ID]bool
	pending []store.Score
}

func newScores(file *store.Scores) *scores {
	s := &scores{file: file, known: map[session.ID]bool{}}
	all, _ := file.All() // writing fails for the same cause, and reports it
	for _, score := range all {
		if score.Source != "" {
			s.known[score.Deal] = true
		}
	}
	return s
}

func (s *scores) takes(document files.Document) bool { return document.Collection.Recording != nil }

func (s *scores) add(document files.Document) (isNew bool, err error) {
	score := scoreOf(document)
	if s.known[score.Deal] {
		return false, nil
	}
	s.known[score.Deal], s.pending = true, append(s.pending, score)
	if len(s.pending) == batchSize {
		err = s.flush()
	}
	return true, err
}

func (s *scores) flush() error {
	if len(s.pending) == 0 {
		return nil
	}
	batch := s.pending
	s.pending = nil
	return s.file.AddImported(batch)
}

func scoreOf(document files.Document) store.Score {
	recording, game := document.Collection.Recording, document.Rules.Describe()
	score := store.Score{
		Deal: idOf(recording), Game: game.ID, Board: store.DifficultyOf(store.BoardOf(game, recording.Setup.Settings)),
		Won: recording.State == model.Won, Figures: model.FiguresOf(recording.Summary),
		Name: recording.Player, When: recording.When, Source: recording.Program,
	}
	score.File, _ = filepath.Abs(document.Name) // without it, the game just cannot be watched from the scores
	if score.When.IsZero() {
		score.When = writtenAt(document.Name)
	}
	if recording.Helped {
		score.By = model.WithHelp
	}
	if recording.State == model.Playing {
		score.Abandoned = store.Progress{
			Moves: len(recording.Moves), Milliseconds: int(recording.Length().Milliseconds()),
		}
	}
	return score
}

// idOf names a game by its board and its moves, so that a copy or a renamed file is the same game.
func idOf(recording *model.Recording) session.ID {
	game := []byte(recording.Setup.Layout)
	for i, move := range recording.Moves {
		game = strconv.AppendInt(append(append(game, move...), '@'), recording.Times[i].Milliseconds(), 10)
	}
	sum := sha256.Sum256(game)
	return session.ID(hex.EncodeToString(sum[:8]))
}

// writtenAt stands in for a date that a replay lacks.
func writtenAt(path string) time.Time {
	if info, err := os.Stat(path); err == nil {
		return info.ModTime()
	}
	return time.Now()
}
