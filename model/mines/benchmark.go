package mines

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"doubloon/model"
	"doubloon/model/internal/deal"
	"doubloon/model/internal/odds"
)

// benchmarkBoard is a board to measure. Its sample is the trial's number of games divided by divisor.
type benchmarkBoard struct {
	size    model.Size
	mines   int
	divisor int
}

var (
	expertSize  = model.Size{Rows: 16, Columns: 30}
	oddsBoards  = []benchmarkBoard{{expertSize, 99, 20}, {model.Size{Rows: 50, Columns: 50}, 500, 100}}
	dealtBoards = []benchmarkBoard{
		{expertSize, 99, 20},
		{expertSize, 170, 20},
		{model.Size{Rows: 100, Columns: 100}, 2000, 200},
	}
	playedBoards = benchmarkBoard{expertSize, 99, 1}
)

func (r rules) Benchmark(ctx context.Context, trial model.BenchmarkRequest) ([]model.Measurement, error) {
	measured, err := playedBoards.measurePlay(ctx, trial)
	if err != nil {
		return nil, err
	}
	for _, board := range oddsBoards {
		measurement, err := board.measureOdds(ctx, trial)
		if err != nil {
			return nil, err
		}
		measured = append(measured, measurement)
	}
	for _, board := range dealtBoards {
		measurement, err := board.measureDeal(ctx, trial)
		if err != nil {
			return nil, err
		}
		measured = append(measured, measurement)
	}
	return measured, ctx.Err()
}

func (b benchmarkBoard) name() model.Message { return describeBoard(b.size, b.mines) }

func (b benchmarkBoard) key(work string) model.MeasurementKey {
	return model.MeasurementKey(fmt.Sprintf("%s_%dx%d_%d", work, b.size.Columns, b.size.Rows, b.mines))
}

func (b benchmarkBoard) centre() model.Position {
	return model.Position{Row: b.size.Rows / 2, Column: b.size.Columns / 2}
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func millisecondsEach(spent time.Duration, count int) float64 {
	return spent.Seconds() * 1000 / float64(count)
}

func (b benchmarkBoard) measurePlay(ctx context.Context, trial model.BenchmarkRequest) ([]model.Measurement, error) {
	games, won, began := trial.Sample(b.divisor), 0, trial.CPU()
	for seed := range games {
		if seed%500 == 0 {
			trial.Progress.Report(model.Text("Playing game {0} of {1}", model.Int(seed+1), model.Int(games)))
		}
		corner := model.Position{}
		verdict, _ := odds.Play(ctx, deal.Scatter(b.size, b.mines, seeded(seed), corner), corner)
		if verdict == model.Solved {
			won++
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	method := model.Plural(games, "{0} game, the first click in a corner, safe but not always an opening",
		"{0} games, the first click in a corner, safe but not always an opening")
	return []model.Measurement{
		{
			Key: b.key("wins"), Label: model.Text("Auto-player wins ({0})", b.name()),
			Value: 100 * float64(won) / float64(games), Unit: model.Percent, Method: method,
		},
		{
			Key: b.key("game"), Label: model.Text("Auto-player CPU time a game ({0})", b.name()),
			Value: millisecondsEach(trial.CPU()-began, games), Unit: model.Milliseconds, Method: method,
		},
	}, nil
}

func (b benchmarkBoard) measureOdds(ctx context.Context, trial model.BenchmarkRequest) (model.Measurement, error) {
	label := model.Text("Exact odds in mid-game ({0})", b.name())
	trial.Progress.Report(label)
	frames, err := b.midGames(ctx, trial.Sample(b.divisor))
	if err != nil {
		return model.Measurement{}, err
	}
	began := trial.CPU()
	for _, frame := range frames {
		chances, err := chances(ctx, frame)
		if err != nil {
			return model.Measurement{}, err
		}
		if !chances.Exact && ctx.Err() == nil {
			return model.Measurement{}, model.Error("the odds of a position in the benchmark were not exact")
		}
	}
	return model.Measurement{
		Key: b.key("odds"), Label: label,
		Value: millisecondsEach(trial.CPU()-began, len(frames)), Unit: model.Milliseconds,
		Method: model.Plural(len(frames), "mean CPU time over {0} position with half the safe cells uncovered",
			"mean CPU time over {0} positions with half the safe cells uncovered"),
	}, nil
}

// midGames returns frames of the auto-player's games at the point where half the safe cells are uncovered.
func (b benchmarkBoard) midGames(ctx context.Context, count int) ([]model.Frame, error) {
	var frames []model.Frame
	for seed := 0; len(frames) < count && ctx.Err() == nil; seed++ {
		field := deal.Scatter(b.size, b.mines, seeded(seed), sparedAround(b.centre(), b.size, b.mines)...)
		_, opened := odds.Play(ctx, field, b.centre())
		g := newGame(model.Setup{Settings: classic.settings(b.size, b.mines), Layout: field.Layout()}, field)
		for half := g.board.field.safeCells() / 2; len(opened) > 0 && g.board.uncovered < half; opened = opened[1:] {
			g.uncover(opened[0])
		}
		if len(opened) > 0 {
			frames = append(frames, g.Frame())
		}
	}
	return frames, ctx.Err()
}

func (b benchmarkBoard) measureDeal(ctx context.Context, trial model.BenchmarkRequest) (model.Measurement, error) {
	label := model.Text("A no-guess deal ({0})", b.name())
	trial.Progress.Report(label)
	deals, began := trial.Sample(b.divisor), trial.CPU()
	for seed := range deals {
		if _, err := b.dealNoGuess(ctx, seed); err != nil {
			return model.Measurement{}, err
		}
	}
	return model.Measurement{
		Key: b.key("no_guess"), Label: label,
		Value: millisecondsEach(trial.CPU()-began, deals), Unit: model.Milliseconds,
		Method: model.Plural(deals, "mean CPU time over {0} deal, the first click in the centre",
			"mean CPU time over {0} deals, the first click in the centre"),
	}, nil
}

func (b benchmarkBoard) dealNoGuess(ctx context.Context, seed int) (model.Layout, error) {
	settings := classic.settings(b.size, b.mines).With(model.Settings{noGuessKey: 1})
	return rules{}.Deal(ctx, model.DealRequest{Settings: settings, Random: seeded(seed), Opening: reveal.At(b.centre())})
}
