package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

var kills = flag.Int("kills", 8, "how often to kill the program in the middle of a game")

func TestAKillLosesNoAnsweredMove(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range *kills {
		keeping, reopening := " --text", "--continue"
		if round%2 == 1 {
			keeping, reopening = " --json --save game.doubloon", "game.doubloon"
		}
		a := newAccount(t)
		answered := a.killDuring(longHunt+keeping, digs(800), digAnswer, random)
		if kept := a.digsKept(reopening); kept < answered || kept > answered+1 {
			t.Errorf("round %d: %d moves were answered and %d kept", round, answered, kept)
		}
	}
}

// Each win writes an autosave and its summary, a record, the list of bests, the solved list and the collection's entry.
func TestAKillLosesNoSolvedLevel(t *testing.T) {
	const levels = 100
	var collection, lines strings.Builder
	for walk := range levels {
		wall := strings.Repeat("#", walk+5)
		fmt.Fprintf(&collection, "%s\n#@%s$.#\n%s\n\n", wall, strings.Repeat(" ", walk), wall)
		fmt.Fprintf(&lines, "lurd %dr\nnext\n", walk+1)
	}
	random := rand.New(rand.NewPCG(2, 2))
	for round := range *kills {
		a := newAccount(t)
		a.write("corridors.xsb", collection.String())
		won := a.killDuring("corridors.xsb --text", lines.String(), regexp.MustCompile("You win!"), random)
		if kept := a.countIn("scores", `(\d+) of 100 levels solved`); kept < won || kept > won+1 {
			t.Errorf("round %d: %d levels were won and %d kept", round, won, kept)
		}
		end := a.run(fmt.Sprint("corridors.xsb --text --level ", won), "best\nredo 100\nrecent\n")
		if end.stderr != "" || !strings.Contains(end.out, "You win!") {
			t.Errorf("round %d: the best solution of level %d is lost: %s%s", round, won, end.out, end.stderr)
		}
	}
}

// Each hunt writes the scores, the list of boards seen, and perhaps a record.
func TestAKillLosesNoResult(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for round := range *kills {
		a := newAccount(t)
		played := a.killDuring(tinyHunt, strings.Repeat("dig 1 1\nnew\n", 200),
			regexp.MustCompile(`Played \d+`), random)
		if end := a.run(tinyHunt, "dig 1 1\nrecent\n"); end.stderr != "" {
			t.Errorf("round %d: the next launch says %s", round, end.stderr)
		}
		if kept := a.countIn("scores", `Played (\d+)`) - 1; kept < played || kept > played+1 {
			t.Errorf("round %d: %d hunts were played and %d kept", round, played, kept)
		}
	}
}

func TestAKillLosesNoLineOfTheStory(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for round := range *kills {
		a := newAccount(t)
		told := a.killDuring("adventure --text", strings.Repeat("north\nsouth\n", 400),
			regexp.MustCompile(`^Shingle Beach$`), random)
		end := a.run("--text --continue", "script story.txt\n")
		story, err := os.ReadFile(filepath.Join(a.folder, "story.txt"))
		a.must(err)
		if kept := strings.Count(string(story), "> north\n"); end.stderr != "" || kept < told || kept > told+1 {
			t.Errorf("round %d: %d lines were answered and %d kept. %s", round, told, kept, end.stderr)
		}
	}
}

// killDuring kills the program while it works through some lines, and counts the answers that it gave.
func (a account) killDuring(arguments, lines string, answer *regexp.Regexp, random *rand.Rand) (answered int) {
	a.Helper()
	game := a.start(arguments)
	fmt.Fprint(game.in, lines)
	answered = game.readMatches(answer, 1+random.IntN(40))
	time.Sleep(time.Duration(random.IntN(3000)) * time.Microsecond)
	a.must(game.Process.Kill())
	answered += game.readMatches(answer, len(lines))
	if end := a.await(game.Cmd); answered == 0 {
		a.Fatalf("%s answered nothing: %s", arguments, end.stderr)
	}
	return answered
}

// countIn is the number that a pattern finds in the output of a command, which must give no warning.
func (a account) countIn(arguments, pattern string) int {
	a.Helper()
	end := a.run(arguments, "")
	found := regexp.MustCompile(pattern).FindStringSubmatch(end.out)
	if found == nil || end.stderr != "" {
		a.Fatalf("%s printed %s%s", arguments, end.out, end.stderr)
	}
	count, err := strconv.Atoi(found[1])
	a.must(err)
	return count
}
