package blox

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
)

const hard = 2

// timings collects how long each of many calls took.
type timings []time.Duration

func (t *timings) time(work func()) {
	start := time.Now()
	work()
	*t = append(*t, time.Since(start))
}

func (t *timings) report(b *testing.B) {
	slices.Sort(*t)
	for unit, rank := range map[string]int{
		"median-ms": len(*t) / 2, "p99-ms": len(*t) * 99 / 100, "worst-ms": len(*t) - 1,
	} {
		b.ReportMetric((*t)[rank].Seconds()*1000, unit)
	}
}

func underBothRules(b *testing.B, run func(b *testing.B, ruleSet int, seed uint64, spent *timings)) {
	for ruleSet, name := range []string{bloxRules: "blox", sokobanRules: "sokoban"} {
		b.Run(name, func(b *testing.B) {
			var spent timings
			for seed := uint64(0); b.Loop(); seed++ {
				run(b, ruleSet, seed, &spent)
			}
			spent.report(b)
		})
	}
}

func BenchmarkDealHard(b *testing.B) {
	underBothRules(b, func(b *testing.B, ruleSet int, seed uint64, spent *timings) {
		spent.time(func() { dealt(b, hard, ruleSet, seed) })
	})
}

// BenchmarkHints follows the hints through Hard maps.
func BenchmarkHints(b *testing.B) {
	underBothRules(b, func(b *testing.B, ruleSet int, seed uint64, spent *timings) {
		for g := begin(dealt(b, hard, ruleSet, seed)); g.state() == model.Playing; {
			spent.time(func() { must(g.Play(must(g.Coach()(b.Context(), model.HintRequest{})).Move)) })
		}
	})
}

// BenchmarkHintsOffPlan asks for a hint after each of up to six random pushes on
// a Hard map, until there is none. No hint can use the plan of the one before.
func BenchmarkHintsOffPlan(b *testing.B) {
	underBothRules(b, func(b *testing.B, ruleSet int, seed uint64, spent *timings) {
		g, random := begin(dealt(b, hard, ruleSet, seed)), rand.New(rand.NewPCG(seed, 1))
		var err error
		for g.pushes < 6 && err == nil {
			move, pushes := stepMoves[random.IntN(len(board.Directions))], g.pushes
			if !slices.Contains(g.fatalSteps(), move) {
				must(g.Play(move))
			}
			if g.pushes > pushes {
				g.plan.Store(nil)
				spent.time(func() { _, err = g.Coach()(b.Context(), model.HintRequest{}) })
			}
		}
	})
}

// BenchmarkReplay plays 100,000 moves on a Hard map.
func BenchmarkReplay(b *testing.B) {
	setup := dealt(b, hard, bloxRules, 1)
	g := begin(setup)
	reach := g.walker.Explore(g.board)
	home, furthest := g.board.Position(reach[0]), reach[len(reach)-1]
	route, _ := g.walker.Route(g.board, furthest)
	for name, pair := range map[string][]model.Move{
		"steps": {stepMoves[route[0]], stepMoves[route[0].Opposite()]},
		"walks": {walk.At(g.board.Position(furthest)), walk.At(home)},
	} {
		moves := slices.Repeat(pair, 50_000)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				begin(setup, moves...)
			}
		})
	}
}

// BenchmarkLargestFrame makes the frame after a push on a level of 255×255.
func BenchmarkLargestFrame(b *testing.B) {
	wall, floor := strings.Repeat("#", 255), "|#"+strings.Repeat("-", 253)+"#"
	g := begin(setupOf(sokobanRules, wall+"|#@$"+strings.Repeat("-", 250)+".#"+strings.Repeat(floor, 252)+"|"+wall))
	for b.Loop() {
		g.checked = nil
		g.Frame()
	}
}
