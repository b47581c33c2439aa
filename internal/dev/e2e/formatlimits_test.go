package e2e

import (
	"archive/zip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"doubloon/internal/dev/fakereplay"
)

const (
	oneLineLevel = "5#|#@$.#|5#\n\n"
	smallIsland  = "Island: Cove\no*\n..\n"
	hexcellsHead = "Hexcells level v1\nTitle\nAuthor\n\n\n"
	smallWorld   = "format = 3\ntitle = 'T'\nstart = 'a'\ngoal = 'win'\nplaces.a.text = 'A'\nitems.key.in = 'a'\n" +
		"puzzles.win.use = 'key'\npuzzles.win.text = 'W'\n"
)

func numberedEntry(number int) string { return fmt.Sprint(number, ",") }

// zipped is an archive of files, each given as its name and its contents.
func (a account) zipped(files ...[2]string) string {
	var contents strings.Builder
	archive := zip.NewWriter(&contents)
	for _, file := range files {
		member, err := archive.Create(file[0])
		a.must(err)
		_, err = io.WriteString(member, file[1])
		a.must(err)
	}
	a.must(archive.Close())
	return contents.String()
}

// exceedEachLimitOfAFormat is [exceedEachLimit] for levels, worlds, replays and archives.
func exceedEachLimitOfAFormat(t testing.TB) (slowest time.Duration) {
	a, repeat := memoryLimited(t), strings.Repeat
	conditions := func(count, words int) string {
		return smallWorld + "puzzles.win.after = [" + repeat("'"+repeat("not ", words-2)+"has key',", count) + "]"
	}
	hexagons := hexcellsHead + repeat(repeat("x...", 50)+"\n"+repeat("..o.", 50)+"\n", 99)
	for _, c := range []struct{ name, contents, want string }{
		{"notes.sok", oneLineLevel + repeat("x\n", 2_000_000), "at most 2000000 lines"},
		{"cells.sok", repeat("255#|#@$.250-#|252(#253-#|)255#\n\n", 600), "more than 32000000 cells"},
		{"steps.sok", "6#|#@ $.#|6#\n" + repeat("\n30000(rl)\n", 1100), "more than 64000000 steps"},
		{"lines.hunt", smallIsland + repeat("Tip: Dig.\n", 200_000), "at most 200000 lines"},
		{"title.hunt", "Title: " + repeat("a", 64*kib) + "\n" + smallIsland, "at most 64 KiB"},
		{"many.hexcells", repeat(hexcellsHead+"x.o+\n", 1001), "at most 1000 levels"},
		{"cells.hexcells", repeat(hexagons, 110), "more than 1000000 cells"},
		{"rows.hexcells", hexcellsHead + repeat("x.\n", 201), "at most 200 rows"},
		{"text.hexcells", hexcellsHead + repeat("Read me. ", 8*kib) + "\nx.o+\nx.o+\n", "at most 64 KiB"},
		{"wide.mine", "1001x2x1\nGame created by Explorer\n", "from 2 to 1000"},
		{"long.toml", conditions(1, 201), "at most 200 words"},
		{"wordy.toml", conditions(1001, 200), "together 200000"},
		{"lists.toml", conditions(200_001, 2), "at most 200000 entries"},
		{"states.toml", smallWorld + "items.key.states = [" + filled("", 400, numberedEntry) + "]", "from 2 to 100"},
		{"turns.toml", smallWorld + "puzzles.late.turns = 10001", "from 0 to 10000"},
		{"big.avf", repeat("\x00", 16*mib+1), "at most 16 MiB"},
		{"unbegun.evf", string(unbegunReplay()), "holds no game"},
		{"big.zip", repeat("\x00", 64*mib+1), "at most 64 MiB"},
		{"many.zip", a.zipped(slices.Repeat([][2]string{{"a.sok", ""}}, 2001)...), "in 2000 files"},
		{"bomb.zip", a.zipped([2]string{"a.sok", repeat("\n", 64*mib+1)}), "unpack to at most 64 MiB"},
		{"member.zip", a.zipped([2]string{"a.sok", repeat("\n", 16*mib+1)}), "at most 16 MiB"},
		{"text.zip", a.zipped([2]string{"a.txt", repeat(oneLineLevel, 250_001)}), "more than 250000 levels"},
	} {
		a.write(c.name, c.contents)
		command := "check "
		if filepath.Ext(c.name) == ".zip" {
			command = "import "
		}
		end := a.run(command+c.name, "")
		if !strings.Contains(end.stderr, c.want) || end.ExitCode() != 1 {
			t.Errorf("%s: %v, saying %.200s", c.name, end.ProcessState, end.stderr)
		}
		slowest = max(slowest, end.processorTime())
	}
	return slowest
}

// unbegunReplay only ever clicks beside the largest board.
func unbegunReplay() []byte {
	game := fakereplay.Game{Rows: slices.Repeat([]string{"*" + strings.Repeat(".", 254)}, 255)}
	game.Events = slices.Repeat(game.Click(0, fakereplay.LeftDown, 300, 300).Events, 100_000)
	return game.EVF(3)
}

// restlessReplay sets and takes back one flag until it has nearly so many bytes.
func restlessReplay(size int) []byte {
	const clickSize = 24
	game := fakereplay.Sample()
	flag := fakereplay.Game{}.Click(0, fakereplay.RightDown, 1, 4).Events
	game.Won, game.Events = false, append(game.Events[:2], slices.Repeat(flag, size/clickSize-10)...)
	return game.RMV(2)
}

func TestTheNamesInAnArchiveAreNeverPaths(t *testing.T) {
	a := newAccount(t)
	names := []string{
		"../../up.sok", "/root.sok", `a\..\b.sok`, "twin.sok", "twin.sok", "\x1b[2J%s.sok", "caf\xe9.sok",
		strings.Repeat("é", 300) + ".sok",
	}
	files := [][2]string{{"README.txt", "Have fun."}, {"__MACOSX/._up.sok", "\x00"}, {"inner.zip", "PK"}}
	for i, name := range names {
		files = append(files, [2]string{name, strings.Repeat("\n", i) + oneLineLevel})
	}
	a.write("odd.zip", a.zipped(files...))
	if end := a.run("import odd.zip", ""); end.out != "Imported 8 files.\n" || end.stderr != "" {
		t.Errorf("the import says %s%s", end.out, end.stderr)
	}
	unpacked, _ := filepath.Glob(filepath.Join(a.folder, "data", "doubloon", "unpacked", "*", "*.sok"))
	beside, _ := os.ReadDir(a.folder)
	if len(unpacked) != len(names) || strings.Contains(strings.Join(unpacked, ""), "\x1b") || len(beside) != 2 {
		t.Errorf("the import has made %q and %v", unpacked, beside)
	}
}
