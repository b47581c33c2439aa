package mines

import (
	"context"
	"testing"
	"time"

	"doubloon/model"
)

func TestBenchmarkDividesTheClockByItsSamples(t *testing.T) {
	var clock time.Duration
	trial := model.BenchmarkRequest{Games: 40, CPU: func() time.Duration { clock += time.Second; return clock }}
	measured, err := Rules().Benchmark(t.Context(), trial)
	must(t, err)
	values := map[model.MeasurementKey]float64{}
	for _, m := range measured {
		values[m.Key] = m.Value
	}
	for key, value := range map[model.MeasurementKey]float64{
		"game_30x16_99": 25, "odds_30x16_99": 500, "odds_50x50_500": 1000,
		"no_guess_30x16_99": 500, "no_guess_30x16_170": 500, "no_guess_100x100_2000": 1000,
	} {
		want(t, string(key), values[key], value)
	}
	want(t, "a plausible win rate", values["wins_30x16_99"] > 20 && values["wins_30x16_99"] < 60, true)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = rules{}.Benchmark(ctx, trial)
	want(t, "error", err, context.Canceled)
}

func BenchmarkMidGameOdds(b *testing.B) {
	for _, board := range oddsBoards {
		frames, err := board.midGames(b.Context(), 100)
		must(b, err)
		b.Run(string(board.key("odds")), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				_, err := Rules().Abilities().Odds(b.Context(), frames[i%len(frames)])
				must(b, err)
			}
		})
	}
}

func BenchmarkNoGuessDeal(b *testing.B) {
	for _, board := range dealtBoards {
		b.Run(string(board.key("deal")), func(b *testing.B) {
			for seed := 0; b.Loop(); seed++ {
				_, err := board.dealNoGuess(b.Context(), seed)
				must(b, err)
			}
		})
	}
}
