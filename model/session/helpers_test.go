package session_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/adventure"
	"doubloon/model/blox"
	"doubloon/model/mines"
	"doubloon/model/session"
	"doubloon/model/treasure"
)

func games(id model.GameID) (model.Rules, bool) {
	rules, known := map[model.GameID]model.Rules{
		"treasure": treasure.Rules(), "mines": mines.Rules(), "blox": blox.Rules(), "adventure": adventure.Rules(),
	}[id]
	return rules, known
}

// watch is a clock that moves only when told to.
type watch struct{ passed time.Duration }

func (w *watch) now() time.Time { return time.Unix(1e9, 0).Add(w.passed) }

// failer is what tests, benchmarks and properties have in common.
type failer interface {
	Helper()
	Fatal(...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func golden(t failer, name string) string {
	file, err := os.ReadFile(filepath.Join("testdata", name+".doubloon"))
	must(t, err)
	return string(file)
}

func load(save string) (session.Loaded, error) {
	return session.Load(context.Background(), save, games, new(watch).now, nil)
}

func saved(t failer, s *session.Session) string {
	var save strings.Builder
	must(t, s.Save(&save))
	return save.String()
}

// fresh is a new game on the board of a golden save.
func fresh(t failer, name string, clock *watch) *session.Session {
	loaded, err := load(golden(t, name))
	must(t, err)
	s, err := session.New(loaded.Session.Rules(), loaded.Session.Setup(), loaded.Session.Origin(), clock.now)
	must(t, err)
	return s
}

func play(t testing.TB, s *session.Session, moves ...model.Move) {
	t.Helper()
	for _, move := range moves {
		_, err := s.Play(move)
		must(t, err)
	}
}

// summary is what a player would notice of a session.
func summary(s *session.Session) string {
	var text strings.Builder
	elapsed, _ := s.Elapsed()
	fmt.Fprintf(&text, "%s %d/%d %v assisted=%t ",
		s.State(), s.History().Cursor, s.History().Len(), elapsed, s.Assisted())
	frame := s.Frame()
	for p := range model.SizeOf(frame.Board.Table).Positions() {
		if p.Column == 0 {
			text.WriteByte('|')
		}
		if symbol := frame.Board.TileAt(p).Symbol; symbol != 0 {
			text.WriteRune(symbol)
		} else {
			fmt.Fprint(&text, frame.Board.Table.At(p.Row, p.Column).Clue)
		}
	}
	for _, counter := range frame.Counters {
		if counter.Key == "location" || counter.Key == "carrying" {
			fmt.Fprint(&text, "|", counter.Value())
		}
	}
	return text.String()
}
