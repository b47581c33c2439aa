// Measure prints the tables of docs/performance.md. It watches the
// programs from outside, through the X server, so its peers are measured alike.
// Its arguments are other builds of Doubloon, whose start is measured beside this one's.
package main

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"doubloon/internal/dev/rig"
)

// bench is one run of the measurements.
type bench struct {
	desktop *rig.Desktop
	script  *rig.Script
	screen  *screen
	runs    int
	others  []string // other builds of Doubloon, whose start is measured too
}

func main() {
	runs := flag.Int("runs", 21, "samples behind each median")
	only := flag.String("only", "start,click,island,pauses,burst,idle,memory,engines", "the parts to run")
	flag.Parse()
	rig.RunScript(func(desktop *rig.Desktop, script *rig.Script) {
		b := &bench{desktop: desktop, script: script, runs: *runs, others: flag.Args()}
		b.screen = watchScreen(b.user())
		parts := map[string]func(){
			"start": b.startUp, "click": b.clicks, "island": b.island, "pauses": b.pauses,
			"burst": b.burst, "idle": b.idle, "memory": b.memory, "engines": b.engines,
		}
		for name := range strings.SplitSeq(*only, ",") {
			if parts[name] == nil {
				script.Fatalf("there is no part %q", name)
			}
			parts[name]()
			fmt.Println()
		}
	})
}

func (b *bench) user() *rig.User { return b.desktop.NewUser(b.script) }

func heading(titles ...string) {
	row(titles...)
	fmt.Println(strings.Repeat("|---", len(titles)) + "|")
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func percentile(samples []float64, percent int) float64 {
	return slices.Sorted(slices.Values(samples))[(len(samples)-1)*percent/100]
}

func median(samples []float64) float64 { return percentile(samples, 50) }
