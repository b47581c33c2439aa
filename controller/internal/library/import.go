package library

import (
	"context"
	"errors"

	"doubloon/controller/internal/importing"
	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/view"
)

// mostFailuresNamed bounds the reply to an import.
const mostFailuresNamed = 5

// Import implements [view.Library].
func (l *Library) Import(paths ...string) {
	l.jobs.Handle("", func(answer jobs.Answer) {
		run := importing.New(l.home, l.reader.Opener)
		work := func(ctx context.Context, progress model.Progress) (model.Message, error) {
			var failures []model.Message
			tally, err := run.Run(ctx, paths, progress, func(outcome importing.Outcome) {
				if outcome.Err != nil && len(failures) < mostFailuresNamed {
					failures = append(failures, model.Explain(outcome.Err))
				}
			})
			_ = l.home.Scores.Preload() // whoever needs the scores reports any trouble
			return model.JoinPresent("\n", tally.Describe(), model.Join("\n", failures...)), err
		}
		jobs.Run(l.jobs, model.Text("Importing…"), work, func(report model.Message, err error) {
			switch {
			case errors.Is(err, view.ErrCancelled):
				report = model.Text("The import has been stopped. Importing again adds the rest.")
			case err != nil:
				answer.Fail(err)
				return
			}
			answer(view.Say(report))
		})
	})
}
