package controller

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"strconv"
	"time"

	"doubloon/controller/internal/files"
	"doubloon/model"
	"doubloon/view"
)

// eachFile goes on to the next file after one that cannot be used.
func (a *app) eachFile(names []string, use func(files.Document) error) (failed error) {
	for _, name := range names {
		document, err := a.opener.Open(name)
		if a.warn(document.Warnings); err == nil {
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
			if a.complain(err); a.json {
				emit(a, failureReport{name, model.Explain(err).String()})
			}
		}
	}
	return failed
}

// interruptible runs work until Ctrl-C. A second one ends the program at once.
func interruptible(work func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop)
	return work(ctx)
}

// limitFlag is a pflag.Value for a time limit. A bare number means seconds.
type limitFlag time.Duration

func (l *limitFlag) String() string { return time.Duration(*l).String() }

func (l *limitFlag) Type() string { return view.Synopsis("DURATION") }

func (l *limitFlag) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	limit, err := time.ParseDuration(text)
	if err != nil || limit <= 0 {
		return model.Error("expected a time above zero, such as 500ms, 10s or 2m")
	}
	*l = limitFlag(limit)
	return nil
}

func (l *limitFlag) within(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, time.Duration(*l))
}
