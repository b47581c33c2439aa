package editing

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"doubloon/controller/internal/controllertest"
	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/model/blox"
	"doubloon/model/treasure"
)

// stroke is a move over the cells of a square sheet that are picked, counted from 1.
func stroke(verb model.Verb, side int, picked func(row, column int) bool) model.Move {
	var move strings.Builder
	move.WriteString(string(verb))
	for p := range (model.Size{Rows: side, Columns: side}).Positions() {
		if picked(p.Row+1, p.Column+1) {
			fmt.Fprint(&move, " ", p.Row+1, " ", p.Column+1)
		}
	}
	return model.Move(move.String())
}

// randomIsland fills a sheet with land, and a quarter of that with treasures.
func randomIsland(side int, random *rand.Rand) []model.Move {
	all := func(_, _ int) bool { return true }
	return []model.Move{
		model.Move(fmt.Sprint("size ", side, " ", side)), stroke("sea", side, all), stroke("land", side, all),
		stroke("treasure", side, func(_, _ int) bool { return random.IntN(4) == 0 }),
	}
}

// spent reads a clock of processor time, which other work on the machine does not move.
func spent(clock int32) time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(clock, &now) // Linux has both of the clocks used here
	return time.Duration(now.Nano())
}

func reportTimes(b *testing.B, what string, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, what+"-median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, what+"-worst-ms")
}

// BenchmarkStroke is the loop's work from a stroke to the scene that shows it, the autosave included.
func BenchmarkStroke(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 28))
	room := func(side int) []model.Move {
		rim := func(row, column int) bool { return min(row, column) == 1 || max(row, column) == side }
		every := func(offset int) func(int, int) bool {
			return func(row, column int) bool { return row%8 == 3 && column%8 == offset }
		}
		return []model.Move{
			model.Move(fmt.Sprint("size ", side, " ", side)),
			stroke("floor", side, func(_, _ int) bool { return true }),
			stroke("wall", side, rim), stroke("block", side, every(3)), stroke("goal", side, every(5)), "player 2 2",
		}
	}
	patterns := stroke("pattern", 100, func(_, _ int) bool { return true })
	for _, c := range []struct {
		name    string
		rules   model.Rules
		moves   []model.Move
		strokes [2]model.Verb
	}{
		{"island-15", treasure.Rules(), randomIsland(15, random), [2]model.Verb{"sea", "treasure"}},
		{
			"island-100", treasure.Rules(), append(randomIsland(100, random), "survey on", patterns), [2]model.Verb{
				"sea", "treasure",
			},
		},
		{"blox-30", blox.Rules(), room(30), [2]model.Verb{"wall", "floor"}},
		{"blox-255", blox.Rules(), room(255), [2]model.Verb{"wall", "floor"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			runtime.LockOSThread() // the search for the verdict is not counted
			defer runtime.UnlockOSThread()
			base, editors := drawn(b, c.rules, c.moves...)
			var times []time.Duration
			for b.Loop() {
				start := spent(unix.CLOCK_THREAD_CPUTIME_ID)
				base.Play(model.Move(c.strokes[len(times)%2]) + " 8 4 8 5 8 6 8 7 8 8")
				times = append(times, spent(unix.CLOCK_THREAD_CPUTIME_ID)-start)
				editors.jobs.Cancel()
				base.RunPosted() // the cancelled search ends before the next stroke, as it does under a hand
			}
			reportTimes(b, "stroke", times)
		})
	}
}

// timeUntilJudged is how long an input takes, with the verdict that follows it.
func timeUntilJudged(base *controllertest.Base, editors *Editors, move model.Move) time.Duration {
	start := spent(unix.CLOCK_PROCESS_CPUTIME_ID)
	base.Jobs.Handle("", func(answer jobs.Answer) {
		if !editors.RunTask(move, answer) {
			base.Sessions.Play(model.ByPlayer, move, answer)
		}
	})
	for base.Settle(); editors.busy; {
		base.RunPosted()
	}
	return spent(unix.CLOCK_PROCESS_CPUTIME_ID) - start
}

// BenchmarkSolverOn15x15 makes random pictures solvable, on either shape and under either rules,
// and then times the verdict after each of five random strokes.
func BenchmarkSolverOn15x15(b *testing.B) {
	for _, grade := range []model.Move{"easy", "medium", "hard", "expert"} {
		b.Run(string(grade), func(b *testing.B) {
			random := rand.New(rand.NewPCG(2, 28))
			var solving, judging []time.Duration
			for b.Loop() {
				shape := []model.Move{"shape square", "shape hex"}[len(solving)%2]
				rules := []model.Move{"survey off", "survey on"}[len(solving)/2%2]
				base, editors := drawn(b, treasure.Rules(),
					append(randomIsland(15, random), "grade "+grade, shape, rules)...)
				solving = append(solving, timeUntilJudged(base, editors, "solvable"))
				if notice := base.Screen.Frame.Notice.String(); !strings.HasPrefix(notice, "Logic wins") {
					b.Fatal(notice)
				}
				for range 5 {
					at := model.Position{Row: random.IntN(15), Column: random.IntN(15)}
					judging = append(judging, timeUntilJudged(base, editors, model.Verb("treasure").At(at)))
				}
			}
			reportTimes(b, "solvable", solving)
			reportTimes(b, "verdict", judging)
		})
	}
}
