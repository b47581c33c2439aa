package cli

import (
	"context"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"doubloon/model"
	"doubloon/view"
)

const defaultGames = 20_000

type benchReport struct {
	Game   model.GameID         `json:"game"`
	Key    model.MeasurementKey `json:"key"`
	Label  string               `json:"label"`
	Value  float64              `json:"value"`
	Unit   model.Unit           `json:"unit"`
	Method string               `json:"method"`
}

func (a *App) benchCommand() *cobra.Command {
	trial := model.BenchmarkRequest{CPU: cpuTime}
	command := &cobra.Command{
		Use:               "bench [GAME...]",
		Short:             view.Translate(model.Text("Measure the skill and speed of the coaches, dealers and solvers")),
		ValidArgsFunction: cobra.FixedCompletions(a.gameNames(), cobra.ShellCompDirectiveNoFileComp),
		RunE: func(_ *cobra.Command, names []string) error {
			chosen, err := a.gamesNamed(names)
			if err != nil {
				return wrongCall{err}
			}
			if trial.Games < 1 {
				return wrongCall{model.Error("--games must be at least 1")}
			}
			return interruptible(func(ctx context.Context) error { return a.bench(ctx, chosen, trial) })
		},
	}
	command.Flags().IntVar(&trial.Games, "games", defaultGames,
		view.Translate(model.Text("let the auto-player play `N` games; the other samples are in proportion")))
	return command
}

func (a *App) bench(ctx context.Context, chosen []model.Rules, trial model.BenchmarkRequest) error {
	status := newStatusLine(a.Streams.Err)
	for _, rules := range chosen {
		game := rules.Describe()
		trial.Progress = status.progress(game.Title)
		measured, err := rules.Benchmark(ctx, trial)
		status.clear()
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			return err
		}
		a.printMeasurements(game, measured)
	}
	return nil
}

func (a *App) printMeasurements(game model.Description, measured []model.Measurement) {
	if !a.json {
		a.print(game.Title)
	}
	for _, m := range measured {
		if a.json {
			printJSON(a, benchReport{game.ID, m.Key, m.Label.String(), m.Value, m.Unit, m.Method.String()})
		} else {
			figure := model.Join(" ", model.Decimal(m.Value, decimalsFor(m.Value)), model.Literal(string(m.Unit)))
			a.print(indented(labelled(m.Label, figure)))
			a.print(indented(indented(m.Method)))
		}
	}
}

func decimalsFor(value float64) int {
	if value < 1 {
		return 3
	}
	return 1
}

// cpuTime is the CPU time that all threads have used. Unlike elapsed time, it does not depend
// on how busy the machine is.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
