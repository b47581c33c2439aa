package e2e

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

const tinyHunt = "treasure --text --rows 2 --columns 2 --treasures 1 --tries 1"

func TestAFullDiskWarnsOnceAndKeepsTheLastGoodFile(t *testing.T) {
	a := newAccount(t)
	full := a
	full.ulimit = "-f 4" // blocks of 512 or 1024 bytes, by the shell: room for the board and some moves
	end := full.run(longHunt+" --text --save game.doubloon", digs(250))
	if !end.Success() || len(digAnswer.FindAllString(end.out, -1)) != 250 ||
		strings.Count(end.stderr, "\n") != 1 || !strings.Contains(end.stderr, "not being saved") {
		t.Fatalf("%v, saying %s", end.ProcessState, end.stderr)
	}
	for _, reopening := range []string{"game.doubloon", "--continue"} {
		if kept := a.digsKept(reopening); kept < 40 || kept >= 250 {
			t.Errorf("%s has %d moves", reopening, kept)
		}
	}
}

func TestAFullDiskCatchesUpOnceThereIsRoom(t *testing.T) {
	a := newAccount(t)
	small := a
	small.disk = "256k"
	if end := small.run("--version", ""); !end.Success() {
		t.Skipf("no file system can be mounted here: %s", end.stderr)
	}
	game, moves := small.start(longHunt+" --text --save game.doubloon"), slices.Collect(strings.Lines(digs(500)))
	inside := fmt.Sprintf("/proc/%d/root%s/", game.Process.Pid, a.folder)
	play := func(from, to int) (kept int) {
		_, err := io.WriteString(game.in, strings.Join(moves[from:to], ""))
		a.must(err)
		game.readReplies(to - from)
		return a.digsKept(inside + "game.doubloon")
	}
	play(0, 1)
	if err := os.WriteFile(inside+"filler", make([]byte, 1<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("the disk did not fill: %v", err)
	}
	if kept := play(1, 499); kept == 0 || kept == 499 {
		t.Errorf("the full disk holds %d moves", kept)
	}
	a.must(os.Remove(inside + "filler"))
	if kept := play(499, 500); kept != 500 {
		t.Errorf("with room again, the disk holds %d moves", kept)
	}
	game.in.Close()
	end := a.await(game.Cmd)
	if strings.Count(end.stderr, "\n") != 1 || !strings.Contains(end.stderr, "the disk is full") {
		t.Errorf("it says %q", end.stderr)
	}
}

func TestAFullDiskKeepsTheScores(t *testing.T) {
	a := newAccount(t)
	a.run(tinyHunt, "dig 1 1")
	full := a
	full.ulimit = "-f 0"
	if end := full.run(tinyHunt, "dig 1 1"); !end.Success() || strings.Count(end.stderr, "\n") != 1 {
		t.Errorf("%v, saying %s", end.ProcessState, end.stderr)
	}
	if end := a.run("scores", ""); !strings.Contains(end.out, "Played 1,") || end.stderr != "" {
		t.Errorf("the scores are %s%s", end.out, end.stderr)
	}
}

func TestAReadOnlyHomeWarnsOnce(t *testing.T) {
	a := newAccount(t)
	a.run(longHunt+" --text", digs(3))
	setModes := func(folders, files fs.FileMode) {
		a.must(filepath.WalkDir(a.folder, func(path string, entry fs.DirEntry, err error) error {
			a.must(err)
			if entry.IsDir() {
				return os.Chmod(path, folders)
			}
			return os.Chmod(path, files)
		}))
	}
	setModes(0o555, 0o644)
	defer setModes(0o700, 0o600)
	command := a.command("--text")
	if os.Geteuid() == 0 { // permissions do not bind root, so the game is played as nobody
		a.must(os.Chmod(filepath.Dir(a.folder), 0o755))
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	}
	end := a.runWithInput(command, digs(5)+"new classic\n"+digs(10)+"save\n")
	if !end.Success() || !strings.Contains(end.out, "Tries Left: 895") ||
		strings.Count(end.stderr, "\n") != 1 || !strings.Contains(end.stderr, "permission is denied") {
		t.Errorf("%v, saying %s", end.ProcessState, end.stderr)
	}
	if kept := a.digsKept("--continue"); kept != 3 {
		t.Errorf("the autosave has %d moves", kept)
	}
}

func TestEightCopiesAtOnce(t *testing.T) {
	a := newAccount(t)
	together := func(arguments string, input func(number int) string) {
		var copies []*process
		for range 8 {
			copies = append(copies, a.start(arguments))
		}
		for number, game := range copies {
			fmt.Fprint(game.in, input(number))
		}
		for _, game := range copies {
			game.readReplies(1)
		}
		for _, game := range copies {
			game.in.Close()
			game.readReplies(longHuntTries)
			if end := a.await(game.Cmd); !end.Success() || end.stderr != "" {
				t.Errorf("%v, saying %s", end.ProcessState, end.stderr)
			}
		}
	}
	together(longHunt+" --text", func(int) string { return digs(5) })
	together("--text", func(number int) string { return fmt.Sprintf("dig 30 %d\n", 1+number) })
	// Two copies that deal the same board by chance would not both rank, so this one has millions of layouts.
	together("treasure --text --rows 30 --columns 30 --treasures 3 --tries 3", func(int) string { return digs(3) })
	unfinished, _ := filepath.Glob(filepath.Join(a.folder, "state", "doubloon", "*-playing.doubloon"))
	for _, path := range unfinished {
		if kept := a.digsKept(strings.TrimPrefix(path, a.folder+"/")); kept != 6 {
			t.Errorf("a game has %d moves: each copy should have continued one of its own", kept)
		}
	}
	if scores := a.run("scores", "").out; len(unfinished) != 8 || !strings.Contains(scores, "Played 8,") {
		t.Errorf("%d unfinished games, and the scores\n%s", len(unfinished), scores)
	}
}

func TestTheClockSetBack(t *testing.T) {
	a := newAccount(t)
	a.run(longHunt+" --text", digs(1))
	written, _ := filepath.Glob(filepath.Join(a.folder, "state", "doubloon", "*.doubloon"))
	a.must(os.Chtimes(written[0], time.Time{}, time.Now().AddDate(1, 0, 0)))
	a.run(longHunt+" --text", digs(2))
	if kept := a.digsKept("--continue"); kept != 2 {
		t.Errorf("the game of %d moves is continued, not the one played last", kept)
	}
}

func TestASignalEndsTheGameInGoodOrder(t *testing.T) {
	for _, signal := range []os.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		a := newAccount(t)
		game := a.start(longHunt + " --text --save game.doubloon")
		fmt.Fprint(game.in, digs(3))
		game.readReplies(3)
		a.must(game.Process.Signal(signal))
		game.readReplies(1)
		end := a.await(game.Cmd)
		save, err := os.ReadFile(filepath.Join(a.folder, "game.doubloon"))
		if !end.Success() || end.stderr != "" || a.digsKept("--continue") != 3 ||
			!regexp.MustCompile(`\npause @.*s\n$`).Match(save) {
			t.Errorf("after %v: %v, saying %s; the clock is not in the save (%v)",
				signal, end.ProcessState, end.stderr, err)
		}
	}
}

func TestAClosedPipeEndsTheGameQuietly(t *testing.T) {
	for _, mode := range []string{" --text", " --json"} {
		a := newAccount(t)
		game := a.start(longHunt + mode + " --save game.doubloon")
		fmt.Fprint(game.in, digs(3))
		game.readReplies(3)
		game.out.Close()
		fmt.Fprint(game.in, "show\n")
		if end := a.await(game.Cmd); end.stderr != "" || a.digsKept("game.doubloon") != 3 {
			t.Errorf("%s: %v, saying %s", mode, end.ProcessState, end.stderr)
		}
	}
}

func TestPlayersTextStaysText(t *testing.T) {
	const (
		name     = "<b>%s%n{0}&amp;\x1b]0;x\a\u009b2J"
		harmless = "<b>%s%n{0}&amp;"
	)
	a := newAccount(t)
	a.write("config.toml", `[preferences]`+"\n"+`name = "../<b>%s%n{0}&amp;\u001b[2J"`)
	a.write(name+".xsb", "#####\n#@$.#\n#####\nTitle: ../../"+name)
	a.run(tinyHunt+" --config config.toml", "dig 1 1")
	for arguments, input := range map[string]string{
		"scores":                     "",
		"check " + name + ".xsb":     "",
		"check " + name + ".missing": "",
		"--text " + name + ".xsb":    "",
		"--text --config " + name:    "",
		"--text --preset " + name:    "",
		"--" + name:                  "",
		name:                         "",
		"treasure --text":            name,
		"mines --text":               "save " + name,
		"blox --text --preset easy":  "load " + name + "-missing",
	} {
		end := a.run(arguments, input)
		said := end.out + end.stderr
		if !strings.Contains(strings.ToLower(said), harmless) || strings.ContainsAny(said, "\x1b\a\u009b") {
			t.Errorf("%q with %q says %q", arguments, input, said)
		}
	}
	a.run("--text "+name+".xsb", "right")
	if kept, _ := filepath.Glob(filepath.Join(a.folder, "state", "doubloon", "blox-*-won.doubloon")); len(kept) != 1 {
		t.Errorf("a level with ../ in its title is autosaved as %q", kept)
	}
}
