package treasure

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deal"
	"doubloon/model/internal/odds"
	"doubloon/model/internal/timing"
	"doubloon/model/treasure/internal/island"
)

// gamesPerHunt scales the sample down, because a win rate this high needs fewer games to measure.
const gamesPerHunt = 20

func (r rules) Benchmark(ctx context.Context, trial model.BenchmarkRequest) ([]model.Measurement, error) {
	var measured []model.Measurement
	for _, preset := range r.Describe().Presets {
		if preset.Settings.On(cluesKey) && !preset.Settings.On(logicKey) {
			label, hunts := model.Text("Hunts won by following hints ({0})", preset.Label), trial.Sample(gamesPerHunt)
			trial.Progress.Report(label)
			won, err := winsByHints(ctx, preset.Settings, hunts)
			if err != nil {
				return nil, err
			}
			measured = append(measured, model.Measurement{
				Key: model.MeasurementKey("wins_" + preset.Name), Label: label,
				Value: 100 * float64(won) / float64(hunts), Unit: model.Percent,
				Method: model.Plural(hunts, "{0} hunt, every move a hint", "{0} hunts, every move a hint"),
			})
		}
	}
	timed, err := timeHunts(ctx, trial)
	return append(measured, timed...), err
}

// timeHunts measures the dealing of logic hunts, and the review of Hard ones.
func timeHunts(ctx context.Context, trial model.BenchmarkRequest) (measured []model.Measurement, err error) {
	boards := []struct{ side, gamesPerDeal, hardest int }{
		{10, 10 * gamesPerHunt, logicExpert}, {30, 50 * gamesPerHunt, logicHard},
	}
	for _, board := range boards {
		for grade := logicEasy; grade <= board.hardest; grade++ {
			recipe := recipeOf(model.Settings{
				deal.Rows: board.side, deal.Columns: board.side,
				treasuresKey: board.side * board.side / cellsPerTreasure, logicKey: grade,
			})
			laps := timing.Laps{CPU: trial.CPU}
			label := model.Text("Dealing a {0}×{0} island ({1})", model.Int(board.side), logicChoices[grade].Label)
			trial.Progress.Report(label)
			for seed := range uint64(trial.Sample(board.gamesPerDeal)) {
				laps.Time(func() { _, err = recipe.Deal(ctx, seeded(seed)) })
				if err != nil {
					return nil, err
				}
			}
			measured = append(measured, laps.Slow(
				model.MeasurementKey(fmt.Sprintf("deal_logic_%s_%d", logicChoices[grade].Name, board.side)), label))
		}
	}
	reviews, err := timeReviews(ctx, trial)
	return append(measured, reviews), err
}

// timeReviews reviews hunts that dig at random, because scattered clues are the slowest to count.
func timeReviews(ctx context.Context, trial model.BenchmarkRequest) (model.Measurement, error) {
	presets := rules{}.Describe().Presets
	hard := presets[slices.IndexFunc(presets, func(p model.Preset) bool { return p.Name == "hard" })].Settings
	label, laps := model.Text("Par and review of a Hard hunt"), timing.Laps{CPU: trial.CPU}
	trial.Progress.Report(label)
	for seed := range uint64(trial.Sample(gamesPerHunt)) {
		h := scatteredHunt(hard, seeded(seed))
		log := model.Log{Setup: model.Setup{Settings: hard, Layout: h.island.Layout()}}
		for _, i := range seeded(^seed).Perm(h.island.Cells())[:h.tries] {
			log.Moves = append(log.Moves, dig.At(h.island.Position(i)))
		}
		var err error
		laps.Time(func() { _, err = review(ctx, log) })
		if err != nil {
			return model.Measurement{}, err
		}
	}
	return laps.Slow("review_hard", label), nil
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func scatteredHunt(settings model.Settings, random *rand.Rand) *hunt {
	return newHunt(
		island.FromPlain(odds.NewPuzzle(deal.Scatter(deal.SizeIn(settings), settings[treasuresKey], random))), settings)
}

func winsByHints(ctx context.Context, settings model.Settings, hunts int) (int, error) {
	won := 0
	for seed := range uint64(hunts) {
		h := scatteredHunt(settings, seeded(seed))
		for h.state() == model.Playing && ctx.Err() == nil {
			hint, err := h.Coach()(ctx, model.HintRequest{})
			if err != nil {
				return 0, err
			}
			h.dig(*hint.Target)
		}
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if h.state() == model.Won {
			won++
		}
	}
	return won, nil
}
