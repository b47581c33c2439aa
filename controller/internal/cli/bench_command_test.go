package cli

import (
	"context"
	"errors"
	"testing"
	"time"

	"doubloon/controller/internal/games"
	"doubloon/model"
)

func TestEveryBenchmarkStopsWithItsContext(t *testing.T) {
	for _, rules := range games.All() {
		ctx, cancel := context.WithCancel(t.Context())
		reports := 0
		_, err := rules.Benchmark(ctx, model.BenchmarkRequest{
			Games:    defaultGames,
			CPU:      func() time.Duration { return 0 },
			Progress: func(model.Message) { reports++; cancel() },
		})
		cancel()
		if !errors.Is(err, context.Canceled) || reports != 1 {
			t.Errorf("%s: got %v after %d reports", rules.Describe().ID, err, reports)
		}
	}
}
