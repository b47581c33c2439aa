package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// newCommand is the real program, about to run with no display and a home of its own.
func newCommand(t *testing.T, arguments ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), "doubloon", arguments...)
	command.Env = isolated(t.TempDir())
	return command
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// jsonLines runs the program to its end, with the given lines as its input.
func jsonLines[Line any](t *testing.T, input []string, arguments ...string) (lines []Line) {
	t.Helper()
	command := newCommand(t, append(arguments, "--json")...)
	command.Stdin = strings.NewReader(strings.Join(input, "\n"))
	output, err := command.Output()
	must(t, err)
	for text := range bytes.Lines(output) {
		var line Line
		must(t, json.Unmarshal(text, &line))
		lines = append(lines, line)
	}
	return lines
}

func outsideFiles(t *testing.T, pattern string) []string {
	folder := filepath.Join(projectRoot, "..", "shared", "data")
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		t.Skip("the outside test data, ../shared/data, is absent")
	}
	names, _ := filepath.Glob(filepath.Join(folder, pattern))
	if len(names) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	return names
}

func readJSON[Value any](t *testing.T, name string) (value Value) {
	text, err := os.ReadFile(name)
	must(t, err)
	must(t, json.Unmarshal(text, &value))
	return value
}

func TestOddsAgreeWithOutsideData(t *testing.T) {
	type odds struct {
		Chances [][]*float64 `json:"mine_probability"`
	}
	near := func(a, b *float64) bool {
		return a == nil && b == nil || a != nil && b != nil && math.Abs(*a-*b) < 1e-9
	}
	names := outsideFiles(t, "mines/*.mine")
	got := jsonLines[odds](t, nil, append([]string{"odds"}, names...)...)
	for i, name := range names {
		want := readJSON[odds](t, strings.TrimSuffix(name, ".mine")+".json")
		if !slices.EqualFunc(got[i].Chances, want.Chances, func(a, b []*float64) bool {
			return slices.EqualFunc(a, b, near)
		}) {
			t.Errorf("%s: the odds differ", name)
		}
	}
}

func TestCheckReadsOutsideData(t *testing.T) {
	type contents struct {
		Kind   string
		Levels []struct{ Rows, Columns, Boxes int }
	}
	positions := outsideFiles(t, "mines/*.mine")
	lines := jsonLines[contents](t, nil, append([]string{"check"}, positions...)...)
	if len(lines) != len(positions) || slices.ContainsFunc(lines, func(h contents) bool { return h.Kind != "mine" }) {
		t.Errorf("the positions are %v", lines)
	}
	for name, want := range readJSON[map[string][][3]int](t, outsideFiles(t, "sokoban/levels.json")[0]) {
		var got [][3]int
		for _, level := range jsonLines[contents](t, nil, "check", outsideFiles(t, "sokoban/"+name)[0])[0].Levels {
			got = append(got, [3]int{level.Rows, level.Columns, level.Boxes})
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

// turnReport is a line of the protocol.
type turnReport struct {
	State, Code, Error string
	Hint               struct {
		Move    string
		Certain bool
	}
}

func TestSolveReportsWhatItsMovesDo(t *testing.T) {
	type attempt struct {
		Won, Solved bool
		Moves       []string
	}
	files := []string{filepath.Join(projectRoot, "model", "adventure", "stories", "gannet-rock-2.toml")}
	for seed := range 12 {
		board := filepath.Join(t.TempDir(), "board.mbf")
		jsonLines[turnReport](t, []string{"reveal 1 1", "export " + board},
			"--preset", "expert", "--seed", strconv.Itoa(seed))
		files = append(files, board)
	}
	ends := map[string]int{}
	for i, tried := range jsonLines[attempt](t, nil, append([]string{"solve"}, files...)...) {
		want := "lost"
		if tried.Won || tried.Solved {
			want = "won"
		}
		if got := jsonLines[turnReport](t, tried.Moves, files[i])[len(tried.Moves)].State; got != want {
			t.Errorf("%s: the moves leave the game %s, want %s", files[i], got, want)
		}
		ends[want]++
	}
	if ends["won"] < 2 || ends["lost"] == 0 {
		t.Errorf("the sample should have both ends, but has %v", ends)
	}
}

func TestHintsWinNoGuessBoardsWithoutAGuess(t *testing.T) {
	for _, preset := range []string{"intermediate", "medium"} { // one of each set of rules
		command := newCommand(t, "mines", "--json", "--no-guess", "--preset", preset, "--mines", "60", "--seed", "1")
		input, err := command.StdinPipe()
		must(t, err)
		output, err := command.StdoutPipe()
		must(t, err)
		must(t, command.Start())
		replies := json.NewDecoder(output)
		next := func() (reply turnReport) {
			must(t, replies.Decode(&reply))
			return reply
		}
		last := next()
		for last.State == "playing" {
			fmt.Fprintln(input, "hint")
			hint := next().Hint
			if !hint.Certain {
				t.Fatalf("%s: %q is a guess", preset, hint.Move)
			}
			fmt.Fprintln(input, hint.Move)
			last = next()
		}
		input.Close()
		must(t, command.Wait())
		if last.State != "won" {
			t.Errorf("%s: the game is %s", preset, last.State)
		}
	}
}

func TestCtrlCKeepsWhatIsSolvedAndGivesNoVerdictOnTheRest(t *testing.T) {
	const many = 20_000 // their results overfill the pipe, so the program cannot finish early
	file := filepath.Join(t.TempDir(), "many.sok")
	must(t, os.WriteFile(file, bytes.Repeat([]byte("5#|#@$.#|5#\n\n"), many), 0o600))
	command := newCommand(t, "solve", file)
	output, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())
	lines, last, solved := bufio.NewScanner(output), "", 0
	for lines.Scan() {
		if last == "" {
			must(t, command.Process.Signal(os.Interrupt))
		}
		last = lines.Text()
		solved += strings.Count(last, "solved in")
	}
	_ = command.Wait() // the status is checked below
	status := command.ProcessState.ExitCode()
	if status != 130 || solved == many || !strings.Contains(last, fmt.Sprintf("solved %d of %[1]d level", solved)) {
		t.Errorf("status %d after %d levels, and then %q", status, solved, last)
	}
}

func TestResultsThatCannotBeWrittenAreAFailure(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	must(t, err)
	defer full.Close()
	for _, form := range []string{"--json=false", "--json"} {
		var stderr strings.Builder
		command := newCommand(t, "check", filepath.Join(projectRoot, "config.toml"), form)
		command.Stdout, command.Stderr = full, &stderr
		if command.Run() == nil || !strings.Contains(stderr.String(), "no space left") {
			t.Errorf("%s: %v, saying %q", form, command.ProcessState, stderr.String())
		}
	}
}
