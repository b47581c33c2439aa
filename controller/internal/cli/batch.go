package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"

	"doubloon/controller/internal/files"
	"doubloon/model"
)

// eachFile opens each file and passes it to use. It reports a file that fails, and goes on to the next.
func (a *App) eachFile(names []string, use func(files.Document) error) (failed error) {
	for _, name := range names {
		document, err := a.Opener.Open(context.Background(), name, nil)
		a.Warn(document.Warnings)
		if err == nil {
			document.Name = name
			err = use(document)
		}
		switch {
		case errors.Is(err, context.Canceled):
			return err
		case errors.Is(err, errReported):
			failed = err
		case err != nil:
			failed = errReported
			a.reportFailure(name, err)
		}
	}
	return failed
}

func (a *App) reportFailure(name string, err error) {
	a.printError(err)
	if a.json {
		printJSON(a, failureReport{name, model.Explain(err).String()})
	}
}

// interruptible runs work until Ctrl-C. A second one ends the program at once.
func interruptible(work func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop)
	return work(ctx)
}
