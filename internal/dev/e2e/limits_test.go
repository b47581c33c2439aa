package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const (
	kib = 1 << 10
	mib = 1 << 20
)

// memoryLimited may use 1 GB. The cap is on data: Go and GTK reserve nearly that much address space at their start.
func memoryLimited(t testing.TB) account {
	a := newAccount(t)
	a.ulimit = "-d 1000000"
	return a
}

func (e result) processorTime() time.Duration { return e.UserTime() + e.SystemTime() }

// filled is head, and then as many pieces as fit into size bytes.
func filled(head string, size int, piece func(number int) string) string {
	text := []byte(head)
	for number := 0; len(text)+len(piece(number)) <= size; number++ {
		text = append(text, piece(number)...)
	}
	return string(text)
}

func always(piece string) func(int) string { return func(int) string { return piece } }

const (
	saveStart = "doubloon save 1\nrules blox/1\nid 0123456789abcdef\n"
	bloxSave  = saveStart + "|######|\n|#@-$.#|\n|#----#|\n|######|\nmoves\n"
)

func numberedKey(number int) string { return fmt.Sprintf("k%x=1\n", number) }

func TestInputPastALimitIsRefused(t *testing.T) {
	exceedEachLimit(t)
	exceedEachLimitOfAFormat(t)
}

func BenchmarkInputPastALimit(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(max(exceedEachLimit(b), exceedEachLimitOfAFormat(b)).Seconds(), "slowest-cpu-s")
	}
}

// exceedEachLimit expects a clear refusal each time, and returns the CPU time of the slowest.
func exceedEachLimit(t testing.TB) (slowest time.Duration) {
	a := memoryLimited(t)
	for name, size := range map[string]int64{
		"big.toml": 256*kib + 1, "big.doubloon": 64*mib + 1, "huge.doubloon": 8 << 30, "big.xsb": 16*mib + 1,
	} {
		a.write(name,
			strings.Repeat(map[bool]string{true: saveStart, false: "#\n"}[filepath.Ext(name) == ".doubloon"], 4*kib))
		a.must(os.Truncate(filepath.Join(a.folder, name), size))
	}
	a.write("brackets.toml", filled("a = ", 256*kib, always("[")))
	a.write("dots.toml", filled("", 256*kib, always("a.")))
	a.write("both.toml", filled("", 256*kib, func(number int) string {
		return fmt.Sprint("k", number, "=", strings.Repeat("{"+strings.Repeat("a.", 15)+"a=", 16),
			1, strings.Repeat("}", 16), "\n")
	}))
	a.write("long.toml", filled("["+strings.Repeat("a", 128*kib)+"]\n", 256*kib, numberedKey))
	a.write("board.doubloon", "doubloon save 1\nrules mines/1\nset rows 1000000000\n")
	a.write("wide.doubloon", saveStart+"|"+strings.Repeat("#", 256)+"|\n|#@$.#|\nmoves\n")
	a.write("wordy.doubloon", bloxSave+"walk"+strings.Repeat(" 1", 2*mib)+" @0s\n")
	a.write("swelling.doubloon", saveStart+`title "`+strings.Repeat("\x80", 22*mib))
	a.write("many.hunt", strings.Repeat("Island:\no*\n..\n", 1001))
	a.write("vast.hunt", strings.Repeat(strings.Repeat(".*", 500)+"\n", 1000))
	line := "dig 1 1" + strings.Repeat(" ", 8*mib) + "x\n"
	for _, c := range []struct {
		arguments, input, want string
		status                 int
	}{
		{"--json", line, "at most 64 KiB", 0},
		{"--text", line, "at most 64 KiB", 0},
		{"--json --config big.toml", "", "at most 256 KiB", 1},
		{"--json --config /dev/zero", "", "at most 256 KiB", 1},
		{"--json --config brackets.toml", "", "more than 32 deep", 1},
		{"--json --config dots.toml", "", "more than 32 deep", 1},
		{"--json --config both.toml", "", "more than 32 deep", 1},
		{"--json --config long.toml", "", "at most 512 bytes", 1},
		{"--json big.doubloon", "", "at most 64 MiB", 1},
		{"check huge.doubloon", "", "at most 64 MiB", 1},
		{"check big.xsb", "", "at most 16 MiB", 1},
		{"check /dev/zero", "", "at most 16 MiB", 1},
		{"check board.doubloon", "", "from 2 to 1000", 1},
		{"check wordy.doubloon", "", "is damaged", 1},
		{"check swelling.doubloon", "", "at most 64 MiB", 1},
		{"check wide.doubloon", "", "255", 1},
		{"check many.hunt", "", "at most 1000 islands", 1},
		{"check vast.hunt", "", "at most 1000 islands and 100000 cells", 1},
		{"--json --logic easy --rows 101 --columns 100", "", "at most 10000 cells", 1},
		{"treasure --json --rows 1001", "", "from 2 to 1000", 1},
		{"mines --json --columns 99999999999999999999", "", "from 2 to 1000", 1},
		{"mines --json --rows 2 --columns 2 --mines 4", "", "from 1 to 3", 1},
	} {
		end := a.run(c.arguments, c.input)
		if !strings.Contains(end.out+end.stderr, c.want) || end.ExitCode() != c.status {
			t.Errorf("%s: %v, saying %.200s", c.arguments, end.ProcessState, end.stderr)
		}
		slowest = max(slowest, end.processorTime())
	}
	return slowest
}

// largeInput is input that only just keeps to a limit.
type largeInput struct {
	name, arguments string
	contents        func() string // of the file "f" if the arguments name it, or else of standard input
}

var (
	largestSmallThings = []largeInput{
		{"line", "--json", func() string { return filled("dig 1 1", 64*kib, always(" ")) }},
		{"config", "--json --config f", func() string { return filled("[treasure]\n", 256*kib, numberedKey) }},
		{
			"deep config", "--json --config f",
			func() string { return filled("["+strings.Repeat("abcdefghijklmn.", 31)+"a]\n", 256*kib, numberedKey) },
		},
		{
			"hunt", "treasure --json --rows 1000 --columns 1000 --clues",
			func() string { return "dig 1000 1000\nundo\nshow" },
		},
		{
			"minefield", "mines --json --rows 1000 --columns 1000 --mines 1",
			func() string { return "reveal 1 1\nundo\nshow" },
		},
	}
	largestFiles = []largeInput{
		{"levels", "check f", func() string { return strings.Repeat(oneLineLevel, 250_000) }},
		{"notes of a level", "check f", func() string { return oneLineLevel + strings.Repeat("a note\n", 1_999_990) }},
		{"replay", "check f", func() string { return string(restlessReplay(16 * mib)) }},
		{"save of moves", "check f", func() string { return filled(bloxSave, 64*mib, always("down @0s\nup @0s\n")) }},
		{"save of undos", "check f", func() string { return filled(bloxSave, 64*mib, always("down @0s\nundo @0s\n")) }},
		{"save of blank lines", "check f", func() string { return filled(bloxSave, 64*mib, always("\r\n")) }},
	}
)

func (l largeInput) run(a account, contents string) result {
	if strings.HasSuffix(l.arguments, " f") {
		a.write("f", contents)
		contents = ""
	}
	end := a.run(l.arguments, contents)
	if !end.Success() || strings.Contains(end.out, `"error"`) {
		a.Errorf("%s: %v, saying %.200s", l.name, end.ProcessState, end.stderr)
	}
	return end
}

func TestInputAtALimitIsTaken(t *testing.T) {
	for _, input := range largestSmallThings {
		input.run(memoryLimited(t), input.contents())
	}
}

func BenchmarkInputAtALimit(b *testing.B) {
	for _, input := range append(largestSmallThings, largestFiles...) {
		b.Run(input.name, input.measure)
	}
}
