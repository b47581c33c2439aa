package e2e

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
)

// BenchmarkGrowth gives the program jobs of a size, and of ten and a hundred
// times that, to show that time and memory grow no faster than the job.
func BenchmarkGrowth(b *testing.B) {
	const level = "#####\n#@$.#\n#####\n\n"
	jobs := map[string]func(scale int) largeInput{
		"board": func(scale int) largeInput {
			arguments := fmt.Sprintf("mines --json --seed 1 --columns 1000 --rows %d --mines %d", 10*scale, 1200*scale)
			return largeInput{arguments: arguments, contents: func() string { return "reveal 5 5\nhint\nundo\nshow" }}
		},
		"typed moves": func(scale int) largeInput {
			return largeInput{
				arguments: "mines --json", contents: func() string { return strings.Repeat("flag 1 1\n", 1000*scale) },
			}
		},
		"save": func(scale int) largeInput {
			return largeInput{
				arguments: "check f",
				contents:  func() string { return bloxSave + strings.Repeat("down @0s\nup @0s\n", 5000*scale) },
			}
		},
		"levels": func(scale int) largeInput {
			return largeInput{
				arguments: "check f", contents: func() string { return strings.Repeat(level, 1000*scale) },
			}
		},
	}
	for name, job := range jobs {
		for _, scale := range []int{1, 10, 100} {
			b.Run(fmt.Sprint(name, "/", scale), func(b *testing.B) { job(scale).measure(b) })
		}
	}
}

// measure reports a peak that is an upper bound: Linux counts the parent's own peak into it.
func (l largeInput) measure(b *testing.B) {
	contents := l.contents()
	for b.Loop() {
		end := l.run(memoryLimited(b), contents)
		b.ReportMetric(end.processorTime().Seconds(), "cpu-s")
		b.ReportMetric(float64(end.SysUsage().(*syscall.Rusage).Maxrss)/kib, "peak-MiB")
	}
}
