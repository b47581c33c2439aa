package blox

import (
	"context"
	"math/rand/v2"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/timing"
)

const (
	gamesPerMap    = 100
	randomPushes   = 6
	maxRandomSteps = 1000 // a random walk may be shut in with nothing to push
)

// hardMapTrial measures the generator and the hints on maps of the hardest difficulty.
type hardMapTrial struct {
	deals, hints, freshHints timing.Laps
	won                      int
}

func (r rules) Benchmark(ctx context.Context, trial model.BenchmarkRequest) ([]model.Measurement, error) {
	var measured []model.Measurement
	option, _ := r.Describe().Option(rulesKey)
	for ruleSet, choice := range option.Choices {
		laps, maps := timing.Laps{CPU: trial.CPU}, trial.Sample(gamesPerMap)
		t := hardMapTrial{deals: laps, hints: laps, freshHints: laps}
		for seed := range maps {
			trial.Progress.Report(model.Text("Playing game {0} of {1}",
				model.Int(ruleSet*maps+seed+1), model.Int(len(option.Choices)*maps)))
			settings := model.Settings{difficultyKey: len(difficulties) - 1, rulesKey: ruleSet}
			err := t.play(ctx, model.DealRequest{Settings: settings, Random: rand.New(rand.NewPCG(uint64(seed), 0))})
			if err != nil {
				return nil, err
			}
		}
		measured = append(measured, t.measurements(choice, maps)...)
	}
	return measured, nil
}

func (t *hardMapTrial) measurements(ruleSet model.Choice, maps int) []model.Measurement {
	key := func(work string) model.MeasurementKey { return model.MeasurementKey(work + "_" + ruleSet.Name) }
	return []model.Measurement{
		{
			Key: key("wins"), Label: model.Text("Hard maps won by following hints ({0} rules)", ruleSet.Label),
			Value: 100 * float64(t.won) / float64(maps), Unit: model.Percent,
			Method: model.Plural(maps, "{0} map, every move a hint", "{0} maps, every move a hint"),
		},
		t.deals.Slow(key("deal"), model.Text("Dealing a Hard map ({0} rules)", ruleSet.Label)),
		t.hints.Slow(key("hint"), model.Text("A hint while following hints ({0} rules)", ruleSet.Label)),
		t.freshHints.Slow(key("stray_hint"), model.Text(
			"A hint from a fresh search, after up to {0} random pushes ({1} rules)", model.Int(randomPushes), ruleSet.Label)),
	}
}

func (t *hardMapTrial) play(ctx context.Context, request model.DealRequest) (err error) {
	setup := model.Setup{Settings: request.Settings}
	t.deals.Time(func() { setup.Layout, err = rules{}.Deal(ctx, request) })
	if err != nil {
		return err
	}
	b, err := parseSetup(setup)
	if err != nil {
		return err
	}
	t.followHints(ctx, newGame(b.Clone()))
	t.pushRandomly(ctx, newGame(b), request.Random)
	return ctx.Err()
}

func (t *hardMapTrial) followHints(ctx context.Context, g *game) {
	var hint model.Hint
	for err := ctx.Err(); err == nil && g.state() == model.Playing; {
		t.hints.Time(func() { hint, err = g.Coach()(ctx, model.HintRequest{}) })
		if err == nil {
			_, err = g.Play(hint.Move)
		}
	}
	if g.state() == model.Won {
		t.won++
	}
}

// pushRandomly asks for a hint at the start and after each random push, until there is none.
func (t *hardMapTrial) pushRandomly(ctx context.Context, g *game, random *rand.Rand) {
	var err error
	for step, asked := 0, -1; err == nil && step < maxRandomSteps && asked < randomPushes; step++ {
		if move := stepMoves[random.IntN(len(stepMoves))]; g.pushes > asked {
			asked = g.pushes
			g.plan.Store(nil)
			t.freshHints.Time(func() { _, err = g.Coach()(ctx, model.HintRequest{}) })
		} else if !slices.Contains(g.fatalSteps(), move) {
			_, err = g.Play(move)
		}
	}
}
