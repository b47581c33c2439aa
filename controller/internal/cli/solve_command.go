package cli

import (
	"context"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"doubloon/controller/internal/files"
	"doubloon/model"
	"doubloon/view"
)

// rulesKey is the one setting that can change a level without changing its layout.
const rulesKey model.Key = "rules"

// solveRun is one run of "doubloon solve". It hands each level of each file in
// turn to [model.Rules.Solve], and prints every attempt as it ends.
type solveRun struct {
	*App
	flags    *GameFlags
	limit    limitFlag
	start    startFlag
	level    int // 0 for all
	optimize bool
	status   *statusLine
}

func (a *App) solveCommand() *cobra.Command {
	s := &solveRun{App: a, limit: limitFlag(10 * time.Second), status: newStatusLine(a.Streams.Err)}
	command := &cobra.Command{
		Use:   "solve FILE...",
		Short: view.Translate(model.Text("Auto-play .mbf boards, solve Sokoban levels and islands, or walk through an adventure world")),
		Args:  arguments(cobra.MinimumNArgs(1)),
		RunE: func(command *cobra.Command, names []string) error {
			if command.Flags().Changed("level") && s.level < 1 {
				return wrongCall{model.Error("levels are counted from 1")}
			}
			return interruptible(func(ctx context.Context) error {
				return a.eachFile(names, func(document files.Document) error { return s.solveFile(ctx, document) })
			})
		},
	}
	flags := command.Flags()
	flags.Var(&s.limit, "limit", view.Translate(model.Text("the time for one level")))
	flags.IntVar(&s.level, "level", 0, view.Translate(model.Text("solve only level `N` of each file, counted from 1")))
	flags.BoolVar(&s.optimize, "optimize", false,
		view.Translate(model.Text("go on shortening each Sokoban solution until the time is up")))
	flags.Var(&s.start, "start", view.Translate(model.Text("the first cell to uncover on a board of mines")))
	s.flags = newOptionFlags(command, a.Opener.Games, func(option model.Option) bool { return option.Key == rulesKey })
	return command
}

func (s *solveRun) solveFile(ctx context.Context, document files.Document) (failed error) {
	if len(document.Collection.Levels) == 0 || document.Collection.Frame != nil {
		return model.InFile(document.Name, model.Error("this holds no board, level or world to solve"))
	}
	layer, err := s.flags.Layer(document.Rules.Describe())
	if err != nil {
		return model.InFile(document.Name, err)
	}
	first, last := 1, len(document.Collection.Levels)
	if s.level > 0 {
		first, last = s.level, s.level
	}
	var verdicts []model.Verdict
	for number := first; number <= last && ctx.Err() == nil; number++ {
		tried := s.try(ctx, attempt{document: document, number: number}, layer.Given)
		switch {
		case ctx.Err() != nil: // an interrupted level has no verdict
		case tried.err != nil && first == last:
			return tried.err
		default:
			s.report(tried)
			if tried.err != nil {
				failed = errReported
			}
			verdicts = append(verdicts, tried.Verdict)
		}
	}
	if first < last && !s.json {
		s.print(labelled(model.Literal(document.Name), countSolved(verdicts)))
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return failed
}

func (s *solveRun) try(ctx context.Context, tried attempt, changes model.Settings) attempt {
	defer s.status.clear()
	document, err := tried.document.Prepare(ctx, tried.number)
	if err != nil {
		return tried.fail(err)
	}
	setup, err := document.Setup(tried.number, s.Opener.Defaults.Settings[document.Rules.Describe().ID], changes)
	if err != nil {
		return tried.fail(err)
	}
	progress := s.status.progress(tried.name())
	progress.Report(model.Text("Thinking…"))
	ctx, cancel := s.limit.withTimeout(ctx)
	defer cancel()
	puzzle := model.SolveRequest{Setup: setup, Start: model.Position(s.start), Progress: progress}
	if s.optimize {
		tried.Solution, err = solveShortest(ctx, document.Rules,
			puzzle, document.Collection.Levels[tried.number-1].Solutions())
	} else {
		tried.Solution, err = document.Rules.Solve(ctx, puzzle)
	}
	if err != nil {
		return tried.fail(err)
	}
	if tried.Verdict == model.GaveUp {
		runtime.GC() // Free this search's memory before the next one allocates its own.
	}
	return tried
}

func (s *solveRun) report(tried attempt) {
	if tried.err != nil {
		s.printError(tried.err)
	}
	switch {
	case s.json:
		printJSON(s.App, tried.report())
	case tried.err == nil:
		s.print(tried.message())
	}
}

func countSolved(verdicts []model.Verdict) model.Message {
	solved := 0
	for _, verdict := range verdicts {
		if verdict == model.Solved {
			solved++
		}
	}
	return model.Plural(len(verdicts), "solved {1} of {0} level", "solved {1} of {0} levels", model.Int(solved))
}
