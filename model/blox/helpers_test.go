package blox

import (
	"bytes"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/reading"
)

// setupOf takes a layout with "|" between its rows.
func setupOf(ruleSet int, layout string) model.Setup {
	return model.Setup{
		Settings: model.Settings{rulesKey: ruleSet}, Layout: model.Layout(strings.ReplaceAll(layout, "|", "\n")),
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func begin(setup model.Setup, moves ...model.Move) *game {
	g := must(Rules().Start(setup)).(*game)
	for _, move := range moves {
		must(g.Play(move))
	}
	return g
}

func dealt(tb testing.TB, difficulty, ruleSet int, seed uint64) model.Setup {
	settings := model.Settings{difficultyKey: difficulty, rulesKey: ruleSet}
	layout := must(Rules().Deal(tb.Context(), model.DealRequest{Settings: settings, Random: rand.New(rand.NewPCG(seed, 0))}))
	return model.Setup{Settings: settings, Layout: layout}
}

// picture is the frame's symbols, with "|" between rows.
func picture(frame model.Frame) string {
	var text strings.Builder
	for p := range model.SizeOf(frame.Board.Table).Positions() {
		if p.Column == 0 && p.Row > 0 {
			text.WriteByte('|')
		}
		text.WriteRune(frame.Board.TileAt(p).Symbol)
	}
	return text.String()
}

func sharedFile(tb testing.TB, name string) []byte {
	data, err := os.ReadFile(filepath.Join("..", "..", "..", "shared", "data", "sokoban", name))
	if errors.Is(err, fs.ErrNotExist) {
		tb.Skip("the outside test data, ../shared/data, is absent")
	}
	return must(data, err)
}

func sharedCollection(tb testing.TB, name string) model.Collection {
	formats := Rules().Formats()
	at := slices.IndexFunc(formats, func(f model.Format) bool {
		return slices.Contains(f.Extensions, filepath.Ext(name))
	})
	return must(formats[at].Read(bytes.NewBufferString(must(reading.Decode(sharedFile(tb, name))))))
}

// checkSolution replays a solution's moves, and then its notation.
func checkSolution(tb testing.TB, setup model.Setup, solution model.Solution) {
	tb.Helper()
	g := begin(setup, solution.Moves...)
	if g.state() != model.Won || g.Notation() != solution.Notation {
		tb.Fatalf("%v %q does not win\n%s", solution.Verdict, solution.Notation, setup.Layout)
	}
	pasted, _ := begin(setup).FromNotation(solution.Notation)
	if begin(setup, pasted.Moves...).state() != model.Won {
		tb.Fatalf("pasting %q does not win\n%s", solution.Notation, setup.Layout)
	}
}
