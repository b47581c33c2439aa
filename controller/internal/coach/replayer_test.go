package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"doubloon/controller/internal/controllertest"
	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/model/mines"
	"doubloon/model/session"
	"doubloon/view"
)

// sceneLog is a view that notes when each scene of a replay differs from the one before.
type sceneLog struct {
	now     func() time.Time
	began   time.Time
	last    string
	entries []string
}

func (d *sceneLog) Show(scene view.Scene) {
	state := fmt.Sprint(scene.History.Shown, " moves, ", scene.Frame.Counters[1].Value(), " s")
	if scene.Board.ClickMark != nil {
		state += fmt.Sprint(", mark ", scene.Board.ClickMark.Column+1)
	}
	if state != d.last {
		d.last = state
		d.entries = append(d.entries, fmt.Sprint(d.now().Sub(d.began), ": ", state))
	}
}

// timedGame is a lost game whose moves came at the given times, after a first one at 0.
func timedGame(t testing.TB, b *controllertest.Base, journal string) *Replayer {
	save := "doubloon save 2\nrules mines/1\nid 0123456789abcdef\nset rows 2\nset columns 5\nset mines 2\n|.*..*|\n|.....|\nmoves\nreveal 1 1 @0s\n" + journal
	loaded, err := session.Load(context.Background(), save,
		func(model.GameID) (model.Rules, bool) { return mines.Rules(), true }, b.Now, nil)
	if err != nil {
		t.Fatal(err)
	}
	adviser := New(b.Sessions)
	b.Sessions.Enter(loaded.Session)
	b.Scenes.Attach(b.Screen)
	return &Replayer{Coach: adviser, Sessions: b.Sessions, Jobs: b.Jobs, Scenes: b.Scenes, Now: b.Now}
}

const slowLoss = "flag 1 2 @0.4s\nidle chord 1 3 @0.9s\nreveal 1 4 @3.5s\nreveal 1 5 @3.7s\n"

func TestAReplayKeepsThePaceOfPlay(t *testing.T) {
	for pace, want := range map[view.ReplayPace][]string{
		{}: {
			"0s: 0 moves, 0 s", "350ms: 1 moves, 0 s, mark 1", "750ms: 2 moves, 0 s, mark 2",
			"1.25s: 2 moves, 0 s, mark 3", "1.35s: 2 moves, 1 s, mark 3",
			"2.35s: 2 moves, 2 s, mark 3", "3.35s: 2 moves, 3 s, mark 3",
			"3.85s: 3 moves, 3 s, mark 4", "4.05s: 4 moves, 3 s, mark 5",
		},
		{Speed: 0.5, ShortenPauses: true}: {
			"0s: 0 moves, 0 s",
			"700ms: 1 moves, 0 s, mark 1", "1.5s: 2 moves, 0 s, mark 2", "2.5s: 2 moves, 0 s, mark 3",
			"4.5s: 3 moves, 3 s, mark 4", "4.9s: 4 moves, 3 s, mark 5",
		},
	} {
		b := controllertest.NewBase(t)
		replayer := timedGame(t, b, slowLoss)
		replayer.SetReplayPace(pace)
		replayer.Replay()
		seen := &sceneLog{now: b.Now, began: b.Now()}
		b.Scenes.Attach(seen)
		if b.Wait(time.Minute); !slices.Equal(seen.entries, want) || b.Screen.Replay.Running {
			t.Errorf("at %+v the replay shows\n%s", pace, strings.Join(seen.entries, "\n"))
		}
	}
}

func TestAReplayGoesOnFromAMomentBetweenTwoMoves(t *testing.T) {
	b := controllertest.NewBase(t)
	replayer := timedGame(t, b, slowLoss)
	for clock, moves := range map[time.Duration]int{0: 0, time.Millisecond: 1, 3500 * time.Millisecond: 3, time.Hour: 4} {
		if replayer.ShowMoment(clock); b.Screen.History.Shown != moves {
			t.Errorf("at %v, %d moves are shown", clock, b.Screen.History.Shown)
		}
	}
	replayer.ShowMoment(3 * time.Second)
	if b.Screen.History.Shown != 2 || b.Screen.Replay.Clock != 3*time.Second {
		t.Errorf("%d moves are shown at %v", b.Screen.History.Shown, b.Screen.Replay.Clock)
	}
	replayer.Replay()
	if b.Wait(600 * time.Millisecond); b.Screen.History.Shown != 3 {
		t.Errorf("a little later, %d moves are shown", b.Screen.History.Shown)
	}
}

// realLoop runs a replay's timers by the real clock.
type realLoop struct {
	view.Host
	due chan func()
}

func (l realLoop) After(delay time.Duration, task func()) (cancel func()) {
	timer := time.AfterFunc(delay, func() { l.due <- task })
	return func() { timer.Stop() }
}

// BenchmarkReplayDrift replays 300 clicks in 6 s by the real clock, and reports the worst lag.
func BenchmarkReplayDrift(b *testing.B) {
	const clicks, interval = 300, 20 * time.Millisecond
	var journal strings.Builder
	for i := range clicks {
		fmt.Fprintf(&journal, "flag 2 %d @%.3fs\n", 1+i%5, (time.Duration(i+1) * interval).Seconds())
	}
	var worst time.Duration
	for b.Loop() {
		base, loop := controllertest.NewBase(b), realLoop{due: make(chan func(), 1)}
		replayer := timedGame(b, base, journal.String())
		replayer.Jobs, replayer.Now = jobs.NewRunner(loop, base.Scenes), time.Now
		began := time.Now()
		for replayer.Replay(); base.Screen.Replay.Running; {
			(<-loop.due)()
			worst = max(worst, time.Since(began)-EvenPace-base.Screen.History.Time(base.Screen.History.Shown-1))
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}
