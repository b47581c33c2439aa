package e2e

import (
	"errors"
	"flag"
	"io"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the expected output in the transcripts")

// TestTranscripts runs each script with no display and a home of its own.
func TestTranscripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           filepath.Join("testdata", "script"),
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, isolated(env.WorkDir)...)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"doubloon": doubloon, "status": status, "untimed": untimed,
		},
	})
}

// isolated is an environment that keeps all of the user's files under folder.
func isolated(folder string) []string {
	return []string{
		"HOME=" + filepath.Join(folder, "home"),
		"XDG_CONFIG_HOME=" + filepath.Join(folder, "config"),
		"XDG_DATA_HOME=" + filepath.Join(folder, "data"),
		"XDG_STATE_HOME=" + filepath.Join(folder, "state"),
		"LC_ALL=C.UTF-8",
		"LANGUAGE=",
		"GOTRACEBACK=single", // so that no panic passes for a refusal
	}
}

// doubloon is short for "exec doubloon".
func doubloon(script *testscript.TestScript, negated bool, arguments []string) {
	err := script.Exec("doubloon", arguments...)
	if _, failed := errors.AsType[*exec.ExitError](err); !negated {
		script.Check(err)
	} else if !failed {
		script.Fatalf("the program should have failed, but gave: %v", err)
	}
}

// status is "exec" with an exact exit status: "status 2 doubloon --nonsense".
func status(script *testscript.TestScript, negated bool, arguments []string) {
	if negated || len(arguments) < 2 {
		script.Fatalf("usage: status NUMBER COMMAND...")
	}
	got, err := 0, script.Exec(arguments[1], arguments[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = exit.ExitCode(), nil
	}
	script.Check(err)
	if strconv.Itoa(got) != arguments[0] {
		script.Fatalf("exit status %d, want %s", got, arguments[0])
	}
}

var (
	clockReading = regexp.MustCompile(`("(?:seconds|time|3bv_per_second)":|(?:Seconds|Time): )(?:[0-9.]+|null)`)
	printedRate  = regexp.MustCompile(` +3BV a Second: [0-9.–]+`) // a game that took no time has none
)

// untimed puts T for each reading of the clock in the last output, so that "cmp" can check the rest.
func untimed(script *testscript.TestScript, _ bool, _ []string) {
	output := printedRate.ReplaceAllString(script.ReadFile("stdout"), "")
	_, err := io.WriteString(script.Stdout(), clockReading.ReplaceAllString(output, "${1}T"))
	script.Check(err)
}
