package session_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/session"
	"doubloon/model/treasure"
)

// longHunt is the save of a hunt with clues on a board of 1000×1000.
func longHunt(b *testing.B, moves int) string {
	rules, random := treasure.Rules(), rand.New(rand.NewPCG(1, 1))
	settings, err := rules.Adjust(rules.Describe().Defaults(),
		model.Settings{"rows": 1000, "columns": 1000, "clues": 1})
	must(b, err)
	layout, err := rules.Deal(b.Context(), model.DealRequest{Settings: settings, Random: random})
	must(b, err)
	s, err := session.New(rules, model.Setup{Settings: settings, Layout: layout},
		session.Origin{ID: "0123456789abcdef"}, new(watch).now)
	must(b, err)
	var save strings.Builder
	must(b, s.Save(&save))
	size := model.SizeOf(s.Frame().Board.Table)
	for i, cell := range random.Perm(size.Cells())[:moves] {
		fmt.Fprintf(&save, "%s @%d.000s\n", model.Verb("dig").At(size.Position(cell)), i)
	}
	return save.String()
}

func BenchmarkOpen100000Moves(b *testing.B) {
	save := longHunt(b, 100_000)
	for b.Loop() {
		_, err := load(save)
		must(b, err)
	}
}

func BenchmarkUndoOnTheLargestBoard(b *testing.B) {
	for _, moves := range []int{100, 100_000} {
		b.Run(fmt.Sprint("after ", moves), func(b *testing.B) {
			loaded, err := load(longHunt(b, moves))
			must(b, err)
			for b.Loop() {
				must(b, loaded.Session.Undo(1))
				must(b, loaded.Session.Redo(1))
			}
		})
	}
}

// floods is a save that uncovers a board of 1000×1000 so many times, with the editor's help.
func floods(times int) string {
	row := strings.Repeat(".", 1000)
	return "doubloon save 1\nrules mines/1\nid 0123456789abcdef\nset rows 1000\nset columns 1000\nset mines 1\nset debug true\n" +
		"|*" + row[1:] + "|\n" + strings.Repeat("|"+row+"|\n", 999) + "moves\nclear @0s\n" +
		strings.Repeat("mine 1 2 @0s\nmine 2 1 @0s\nmine 2 2 @0s\nreveal 500 500 @0s\nclear @0s\n", times)
}

// BenchmarkSlowSave compares opening a save of costly moves with the first undos in it.
func BenchmarkSlowSave(b *testing.B) {
	save := floods(200)
	var opening, undoing time.Duration
	for b.Loop() {
		began := time.Now()
		loaded, err := load(save)
		must(b, err)
		opening += time.Since(began)
		began = time.Now()
		for range 10 {
			must(b, loaded.Session.Undo(1))
		}
		undoing += time.Since(began)
	}
	b.ReportMetric(opening.Seconds()*1000/float64(b.N), "ms/open")
	b.ReportMetric(undoing.Seconds()*1000/float64(b.N), "ms/10-undos")
}
