package jobs_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"doubloon/controller/internal/controllertest"
	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/model/treasure"
	"doubloon/view"
)

func TestANewInputAnswersTheWaitingOneAsCancelled(t *testing.T) {
	b := controllertest.NewBase(t)
	b.Deal(treasure.Rules(), nil)
	b.Jobs.Handle("slow", func(answer jobs.Answer) {
		jobs.Run(b.Jobs, model.Literal("busy"), func(ctx context.Context, _ model.Progress) (int, error) {
			<-ctx.Done()
			return 1, nil
		}, func(_ int, err error) { answer.Fail(err) })
	})
	if b.Screen.Working.String() != "busy" {
		t.Fatalf("the status is %q", b.Screen.Working)
	}
	b.Jobs.Handle("quick", func(answer jobs.Answer) { answer.ShowGame(nil) })
	b.RunPosted() // the stale result
	replies := b.Screen.Replies
	if len(replies) != 2 || replies[0].Input != "slow" ||
		!errors.Is(replies[0].Err, view.ErrCancelled) || replies[1].Input != "quick" {
		t.Errorf("the replies are %+v", replies)
	}
}

func TestAStepRunsOrIsCancelledButNotBoth(t *testing.T) {
	b := controllertest.NewBase(t)
	b.Deal(treasure.Rules(), nil)
	var events []string
	for _, wait := range []time.Duration{time.Second, time.Millisecond} {
		b.Jobs.After(time.Second, func() { events = append(events, "ran") }, func() {
			events = append(events, "cancelled")
		})
		b.Wait(wait)
		b.Jobs.Cancel()
		b.Wait(time.Hour)
	}
	if !slices.Equal(events, []string{"ran", "cancelled"}) {
		t.Errorf("the events are %v", events)
	}
}
