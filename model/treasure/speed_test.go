package treasure

import (
	"testing"

	"doubloon/model"
	"doubloon/model/internal/deal"
)

// largestHunt is a hunt of a million cells, in which one in fifty is dug.
func largestHunt(clues int) *hunt {
	settings := model.Settings{
		deal.Rows: deal.LongestSide, deal.Columns: deal.LongestSide,
		treasuresKey: mostCells / cellsPerTreasure, triesKey: mostCells, cluesKey: clues,
	}
	h := scatteredHunt(settings, seeded(1))
	for _, cell := range seeded(2).Perm(mostCells)[:mostCells/50] {
		h.dig(h.island.Position(cell))
	}
	return h
}

func BenchmarkLargestClassicMove(b *testing.B) {
	h, random := largestHunt(0), seeded(3)
	before := h.Frame()
	for b.Loop() {
		_, _ = h.Play(note.At(h.island.Position(random.IntN(mostCells))))
		after := h.Frame()
		model.Compare(before.Board.Table, after.Board.Table)
		before = after
	}
}

func BenchmarkLargestHint(b *testing.B) {
	coach := largestHunt(1).Coach()
	for b.Loop() {
		if hint, err := coach(b.Context(), model.HintRequest{}); err != nil || !hint.Certain {
			b.Fatal(hint, err)
		}
	}
}

// BenchmarkLargestIsland goes through a won logic hunt again, as opening its save and reviewing it do.
func BenchmarkLargestIsland(b *testing.B) {
	settings := honeycomb.settings(model.Size{Rows: 100, Columns: 100}, logicMedium)
	land, err := recipeOf(settings).Deal(b.Context(), seeded(1))
	if err != nil {
		b.Fatal(err)
	}
	log := model.Log{Setup: levelOf(land).Setup}
	for f := newFollower(land, settings); f.state() == model.Playing; {
		moves, _ := f.next(b.Context())
		for _, move := range moves {
			f.play(move)
		}
		log.Moves = append(log.Moves, moves...)
	}
	b.Run("replay", func(b *testing.B) {
		for b.Loop() {
			if _, err := replay(b.Context(), log, len(log.Moves)); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("review", func(b *testing.B) {
		for b.Loop() {
			if _, err := review(b.Context(), log); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkHuntsByHints(b *testing.B) {
	hard := described().Presets[3].Settings
	for b.Loop() {
		if _, err := winsByHints(b.Context(), hard, 20); err != nil {
			b.Fatal(err)
		}
	}
}
