package mines

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"doubloon/model"
)

const realReplays = "../../../shared/data/replays"

// published are the figures that the community's tools give for a replay.
type published struct {
	Columns, Rows, Mines int
	Won                  bool
	Time                 float64
	ThreeBV              int `json:"3bv"`
	Left, Right, Double  *int
}

func publishedFigures(t testing.TB) (all map[string]published) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(realReplays, "expected.json"))
	if err != nil {
		t.Skip("the real replays are not at", realReplays)
	}
	must(t, json.Unmarshal(text, &all))
	return all
}

func realReplay(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(realReplays, name))
	must(t, err)
	return data
}

func parseReplay(name string, data []byte) (*model.Recording, error) {
	formats := Rules().Formats()
	at := slices.IndexFunc(formats, func(f model.Format) bool {
		return slices.Contains(f.Extensions, filepath.Ext(name))
	})
	collection, err := formats[at].Read(bytes.NewReader(data))
	return collection.Recording, err
}

func figureIn(recording *model.Recording, key model.CounterKey) model.Counter {
	return recording.Summary[slices.IndexFunc(recording.Summary, func(c model.Counter) bool { return c.Key == key })]
}

func TestRealReplaysHaveThePublishedFigures(t *testing.T) {
	for name, expected := range publishedFigures(t) {
		t.Run(name, func(t *testing.T) {
			recording, err := parseReplay(name, realReplay(t, name))
			must(t, err)
			want(t, "board", Rules().Describe().SameBoard(recording.Setup.Settings,
				recording.Setup.Settings.With(sized(expected.Rows, expected.Columns, expected.Mines))), true)
			want(t, "won", recording.State == model.Won, expected.Won)
			want(t, "time", figureIn(recording, timeCounter).Elapsed,
				time.Duration(expected.Time*1000+0.5)*time.Millisecond)
			want(t, "3BV", figureIn(recording, threeBVCounter).Number, expected.ThreeBV)
			want(t, "has a date", recording.When.IsZero(), false)
			if expected.Left != nil {
				want(t, "left", figureIn(recording, leftCounter).Number, *expected.Left)
				want(t, "right", figureIn(recording, rightCounter).Number, *expected.Right)
				want(t, "double", figureIn(recording, doubleCounter).Number, *expected.Double)
			}
		})
	}
}

// benchmarkExpert gives work each of the real Expert replays in turn.
func benchmarkExpert(b *testing.B, prepare func(name string, data []byte) (work func())) {
	var works []func()
	for name, expected := range publishedFigures(b) {
		if expected.Mines == 99 {
			works = append(works, prepare(name, realReplay(b, name)))
		}
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		works[i%len(works)]()
	}
}

func BenchmarkReadExpertReplay(b *testing.B) {
	benchmarkExpert(b, func(name string, data []byte) func() {
		return func() {
			_, err := parseReplay(name, data)
			must(b, err)
		}
	})
}

func BenchmarkReviewExpertReplay(b *testing.B) {
	benchmarkExpert(b, func(name string, data []byte) func() {
		recording, err := parseReplay(name, data)
		must(b, err)
		return func() {
			_, err := review(b.Context(), recording.Log)
			must(b, err)
		}
	})
}
