package e2e

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// account is a player's folders, in which the real program is run.
type account struct {
	testing.TB
	folder string
	ulimit string // the options of the shell's ulimit, if any
	disk   string // the size of a file system that takes the folder's place for the program alone, if any
}

func newAccount(t testing.TB) account { return account{TB: t, folder: t.TempDir()} }

func (a account) must(err error) {
	a.Helper()
	if err != nil {
		a.Fatal(err)
	}
}

func (a account) write(name, contents string) {
	a.must(os.WriteFile(filepath.Join(a.folder, name), []byte(contents), 0o600))
}

func (a account) command(arguments string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(a.Context(), 2*time.Minute)
	a.Cleanup(cancel)
	words := append([]string{"doubloon"}, strings.Fields(arguments)...)
	if a.ulimit != "" {
		words = append([]string{"sh", "-c", "ulimit " + a.ulimit + ` && exec "$@"`, "sh"}, words...)
	}
	if a.disk != "" {
		mount := `mount -t tmpfs -o size=` + a.disk + ` tmpfs "$PWD" && cd "$PWD" && exec "$@"`
		words = append([]string{"unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh"}, words...)
	}
	command := exec.CommandContext(ctx, words[0], words[1:]...)
	command.Dir, command.Env = a.folder, append(isolated(a.folder), "PATH="+os.Getenv("PATH"))
	command.Stderr = &bytes.Buffer{}
	return command
}

// result is the exit status and output of a run.
type result struct {
	*os.ProcessState
	out, stderr string
}

func (a account) run(arguments, input string) result {
	a.Helper()
	return a.runWithInput(a.command(arguments), input)
}

func (a account) runWithInput(command *exec.Cmd, input string) result {
	a.Helper()
	var out strings.Builder
	command.Stdin, command.Stdout = strings.NewReader(input), &out
	a.must(command.Start())
	end := a.await(command)
	end.out = out.String()
	return end
}

var stackTrace = regexp.MustCompile(`goroutine \d+|panic:|fatal error:`)

func (a account) await(command *exec.Cmd) result {
	a.Helper()
	_ = command.Wait() // the exit status is part of the result
	end := result{ProcessState: command.ProcessState, stderr: fmt.Sprint(command.Stderr)}
	if stackTrace.MatchString(end.stderr) {
		a.Fatalf("a stack trace reached the player:\n%.1000s", end.stderr)
	}
	return end
}

// process is a program that is still running.
type process struct {
	*exec.Cmd
	in      io.WriteCloser
	out     io.ReadCloser
	replies *bufio.Scanner
}

func (a account) start(arguments string) *process {
	c := &process{Cmd: a.command(arguments)}
	var err error
	c.in, err = c.StdinPipe()
	a.must(err)
	c.out, err = c.StdoutPipe()
	a.must(err)
	c.replies = bufio.NewScanner(c.out)
	a.must(c.Start())
	return c
}

var digAnswer = regexp.MustCompile(`Last Move: |"last_move":"[A-Z]`)

// readReplies reads until so many digs are answered or the output ends.
func (c *process) readReplies(most int) { c.readMatches(digAnswer, most) }

// readMatches reads until so many lines have matched or the output ends, and counts them.
func (c *process) readMatches(answer *regexp.Regexp, most int) (answered int) {
	for answered < most && c.replies.Scan() {
		if answer.Match(c.replies.Bytes()) {
			answered++
		}
	}
	return answered
}

// longHunt lasts for more digs than any test makes.
const (
	longHunt      = "treasure --rows 30 --columns 30 --treasures 899 --tries 900"
	longHuntTries = 900
)

func digs(count int) string {
	var lines strings.Builder
	for i := range count {
		fmt.Fprintf(&lines, "dig %d %d\n", 1+i/30, 1+i%30)
	}
	return lines.String()
}

// digsKept opens a long hunt and counts its moves.
func (a account) digsKept(arguments string) int {
	a.Helper()
	end := a.run("--json "+arguments, "")
	var reply struct {
		Status struct {
			TriesLeft int `json:"tries_left"`
		}
	}
	if err := json.Unmarshal([]byte(end.out), &reply); err != nil || end.stderr != "" {
		a.Fatalf("%s: %v: %s", arguments, err, end.stderr)
	}
	return longHuntTries - reply.Status.TriesLeft
}
