package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"doubloon/internal/dev/fakereplay"
)

// eachKill runs half as many rounds as the tests of moves do, because these rounds take longer.
func eachKill(t *testing.T, round func(a account, random *rand.Rand)) {
	random := rand.New(rand.NewPCG(5, 5))
	for number := range (*kills + 1) / 2 {
		t.Run(fmt.Sprint(number), func(t *testing.T) { round(newAccount(t), random) })
	}
}

func (a account) glob(pattern string) []string {
	paths, err := filepath.Glob(filepath.Join(a.folder, pattern))
	a.must(err)
	return paths
}

// killOnceWritten kills the program soon after it has made a file that matches a pattern.
func (a account) killOnceWritten(arguments, pattern string, random *rand.Rand) {
	a.Helper()
	running := a.start(arguments)
	for deadline := time.Now().Add(time.Minute); len(a.glob(pattern)) == 0; time.Sleep(100 * time.Microsecond) {
		if time.Now().After(deadline) {
			a.Fatalf("%s has not written %s", arguments, pattern)
		}
	}
	time.Sleep(time.Duration(random.IntN(3000)) * time.Microsecond)
	a.must(running.Process.Kill())
	a.await(running.Cmd)
}

// matchesIn counts a text in the output of a command, which must give no warning.
func (a account) matchesIn(arguments, input, text string) int {
	a.Helper()
	end := a.run(arguments, input)
	if end.stderr != "" || !end.Success() {
		a.Fatalf("%s: %v, saying %s", arguments, end.ProcessState, end.stderr)
	}
	return strings.Count(end.out, text)
}

func (a account) expectKept(what string, answered, kept int) {
	a.Helper()
	if kept < answered || kept > answered+1 {
		a.Errorf("%d %s were answered and %d kept", answered, what, kept)
	}
}

func numberedLines(format string, count int) string {
	var lines strings.Builder
	for number := range count {
		fmt.Fprintf(&lines, format, number)
	}
	return lines.String()
}

func TestAKillDuringAnImportOfReplaysIsMadeGoodByTheNext(t *testing.T) {
	const count = 600
	replays := newAccount(t)
	for i := range count {
		game := fakereplay.Sample()
		game.Events[len(game.Events)-1].Milliseconds += i
		replays.write(fmt.Sprint(i, ".evf"), string(game.EVF(4)))
	}
	eachKill(t, func(a account, random *rand.Rand) {
		a.must(os.Symlink(replays.folder, filepath.Join(a.folder, "replays")))
		a.killOnceWritten("import replays", "data/doubloon/*.jsonl", random)
		before := a.matchesIn("scores --csv", "", "Metasweeper")
		added := a.countIn("import replays", `Imported (\d+)`)
		if after := a.matchesIn("scores --csv", "", "Metasweeper"); before+added != count || after != count {
			a.Errorf("%d results were kept, %d added, and now there are %d", before, added, after)
		}
	})
}

func TestAKillDuringAnImportOfLevelsIsMadeGoodByTheNext(t *testing.T) {
	const count = 20
	eachKill(t, func(a account, random *rand.Rand) {
		var members [][2]string
		for i := range count {
			a.write(fmt.Sprint(i, ".sok"), fmt.Sprintf("Collection: Loose %d\n\n%s", i, oneLineLevel))
			members = append(members, [2]string{"a.sok", fmt.Sprintf("Collection: Packed %d\n\n%s", i, oneLineLevel)})
		}
		a.write("packed.zip", a.zipped(members...))
		a.killOnceWritten("import packed.zip", "data/doubloon/unpacked/*", random)
		a.killOnceWritten("import .", "data/doubloon/collections/*", random)
		a.countIn("import packed.zip", `Imported (\d+)`)
		for _, path := range append(a.glob("*.sok"), a.glob("data/doubloon/unpacked/*/*.sok")...) {
			if text, _ := os.ReadFile(path); !strings.HasSuffix(string(text), oneLineLevel) {
				a.Errorf("%s holds %q", path, text)
			}
		}
		a.countIn("import .", `Imported (\d+)`)
		if listed := a.matchesIn("blox --text --campaign", "library\n", "0 of 1 level solved"); listed != 2*count {
			a.Errorf("the library lists %d collections", listed)
		}
	})
}

func TestAKillLosesNoLevelOfACollection(t *testing.T) {
	eachKill(t, func(a account, random *rand.Rand) {
		a.write("own.xsb", oneLineLevel)
		lines := "edit\n" + numberedLines("title Level %d\ncollect ./own.xsb\n", 100)
		saved := a.killDuring("own.xsb --text", lines, regexp.MustCompile("Saved as level"), random)
		a.expectKept("levels", saved, a.countIn("check own.xsb", `(\d+) Sokoban level`)-1)
	})
}

func TestAKillLosesNoSnapshot(t *testing.T) {
	eachKill(t, func(a account, random *rand.Rand) {
		a.write("hall.xsb", "6#|#@-$.#|6#\n")
		lines := numberedLines("lurd rl\nsnapshot Try %d\n", 100)
		taken := a.killDuring("hall.xsb --text", lines, regexp.MustCompile("Kept among"), random)
		a.expectKept("snapshots", taken, a.matchesIn("hall.xsb --text", "solutions\n", "· Snapshot ·"))
	})
}

// Beyond the latest sixteen, each new story moves an older one to records/, and each lost hunt one to spare/.
func TestAKillLosesNoGameThatIsBeingTidiedAway(t *testing.T) {
	const story, hunt = "north\nnew\n", "dig 1 1\nnew\n"
	eachKill(t, func(a account, random *rand.Rand) {
		a.run("adventure --text", strings.Repeat(story, 17))
		told := a.killDuring("adventure --text", strings.Repeat(story, 100), regexp.MustCompile(`^Shingle Beach$`), random)
		stories := append(a.glob("state/doubloon/adventure-*"), a.glob("data/doubloon/records/*/adventure-*")...)
		a.expectKept("stories", 17+told, len(stories))
		untold := 0 // The kill may come between a story's first move and its transcript.
		for _, path := range stories {
			id := strings.Split(filepath.Base(path), "-")[1]
			if text, _ := os.ReadFile(filepath.Join(filepath.Dir(path), "."+id+".txt")); !strings.Contains(string(text), "> north") {
				untold++
			}
		}
		if untold > len(stories)-17-told {
			a.Errorf("%d stories have lost their transcripts", untold)
		}

		a.run(tinyHunt, strings.Repeat(hunt, 17))
		played := a.killDuring(tinyHunt, strings.Repeat(hunt, 100), regexp.MustCompile(`Played \d+`), random)
		a.expectKept("hunts", 17+played, a.matchesIn(tinyHunt, "recent all\n", "Treasure Hunt ·"))
	})
}

func TestAKillForgetsAGameWholeOrNotAtAll(t *testing.T) {
	const count = 50
	eachKill(t, func(a account, random *rand.Rand) {
		a.run(tinyHunt, strings.Repeat("dig 1 1\nnew\n", count))
		deleted := a.killDuring(tinyHunt, strings.Repeat("forget 1\n", count), regexp.MustCompile("Deleted:"), random)
		a.expectKept("deletions", deleted, count-a.matchesIn(tinyHunt, "recent all\n", "Treasure Hunt ·"))
		if played := a.countIn("scores", `Played (\d+)`); played != count {
			a.Errorf("%d results are left", played)
		}
	})
}
