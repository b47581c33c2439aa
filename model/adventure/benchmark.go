package adventure

import (
	"context"

	"doubloon/model"
	"doubloon/model/adventure/internal/world"
	"doubloon/model/internal/timing"
)

// gamesPerPlaythrough scales the sample down, because a story plays the same every time.
const gamesPerPlaythrough = 1000

// Benchmark wins each story on offer by hints alone, and times each hint and each command with its frame.
func (r rules) Benchmark(ctx context.Context, trial model.BenchmarkRequest) ([]model.Measurement, error) {
	var worlds []*world.World
	for _, o := range offered() {
		w, err := r.worlds.open(layoutOf(o.text))
		if err != nil {
			return nil, err
		}
		worlds = append(worlds, w)
	}
	hints, moves := timing.Laps{CPU: trial.CPU}, timing.Laps{CPU: trial.CPU}
	playthroughs := trial.Sample(gamesPerPlaythrough)
	for playthrough := range playthroughs {
		trial.Progress.Report(model.Text("Playing game {0} of {1}", model.Int(playthrough+1), model.Int(playthroughs)))
		for _, w := range worlds {
			if err := timePlaythrough(ctx, newGame(w), &hints, &moves); err != nil {
				return nil, err
			}
		}
	}
	return []model.Measurement{
		moves.Slow("command", model.Text("A command of the story")),
		hints.Slow("hint", model.Text("A hint in the story")),
	}, ctx.Err()
}

func timePlaythrough(ctx context.Context, g *game, hints, moves *timing.Laps) (err error) {
	for state := model.Playing; state == model.Playing && err == nil; {
		var hint model.Hint
		hints.Time(func() { hint, err = g.Coach()(ctx, model.HintRequest{}) })
		if err == nil {
			moves.Time(func() {
				_, err = g.Play(hint.Move)
				state = g.Frame().State
			})
		}
	}
	return err
}
