package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// terminal is a shell with job control, in a tmux server of its own.
type terminal struct{ account }

func openTerminal(t *testing.T) terminal {
	if _, err := exec.LookPath("tmux"); err != nil {
		t.Skip(`tmux is missing; "make test" installs it`)
	}
	shell := terminal{newAccount(t)}
	// A game saves when its terminal closes, so its folder must outlast it. All that
	// the shell starts inherits this lock, which is free once they have all ended.
	lock := filepath.Join(shell.folder, "lock")
	shell.tmux("new-session", "-d", "-x", "80", "-y", "50", "flock", "--no-fork", lock, "bash", "--norc")
	t.Cleanup(func() {
		shell.tmux("kill-server")
		if err := exec.Command("flock", "--timeout", "20", lock, "true").Run(); err != nil {
			t.Errorf("a program outlives its terminal: %v", err)
		}
	})
	return shell
}

func (t terminal) tmux(arguments ...string) string {
	t.Helper()
	command := exec.Command("tmux", append([]string{"-S", "./socket", "-f", os.DevNull}, arguments...)...)
	command.Dir, command.Env = t.folder, append(isolated(t.folder), "PATH="+os.Getenv("PATH"))
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("tmux %v: %v\n%s", arguments, err, output)
	}
	return string(output)
}

// press sends keys, and waits until the screen shows a text below the last line that says "fg", if one does.
func (t terminal) press(wanted string, keys ...string) {
	t.Helper()
	t.tmux(append([]string{"send-keys"}, keys...)...)
	var screen string
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		screen = t.tmux("capture-pane", "-p")
		if strings.Contains(screen[max(0, strings.LastIndex(screen, " fg\n")):], wanted) {
			return
		}
	}
	t.Fatalf("after %q the screen lacks %q:\n%s", keys, wanted, screen)
}

func TestControlZSuspendsAPromptAndFgGoesOn(t *testing.T) {
	shell := openTerminal(t)
	shell.press("Turns: 0", "doubloon adventure --text", "Enter")
	shell.press("> nor", "nor")
	shell.press("Stopped", "C-z")
	shell.press("> nor", "fg", "Enter")
	shell.press("Turns: 1", "th", "Enter")
}

func TestASteeredGameSurvivesEscapeAndControlZ(t *testing.T) {
	shell := openTerminal(t)
	shell.write("room.xsb", "########\n#@   $.#\n########\n")
	shell.press("Moves: 0", "doubloon room.xsb --text", "Enter")
	shell.press("Moves: 1", "Escape", "Right")
	shell.press("Stopped", "C-z")
	shell.press("Moves: 1", "fg", "Enter")
	shell.press("Moves: 2", "Right")
}
