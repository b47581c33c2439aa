package store

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"doubloon/model"
)

// Only the window exports over a file that exists. So the test runs a copy of itself that does, and kills that.
func TestAKillWhileOverwritingLosesNoVersion(t *testing.T) {
	const variable, size = "DOUBLOON_TEST_OVERWRITE", 1 << 16
	version := func(number int) []byte { return bytes.Repeat([]byte{byte(number)}, size) }
	if path := os.Getenv(variable); path != "" {
		for number := range 255 {
			_, err := Overwrite(path, version(number))
			must(t, err)
		}
		return
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 8 {
		folder := t.TempDir()
		path := filepath.Join(folder, "cove.hunt")
		writer := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		writer.Env = append(os.Environ(), variable+"="+path)
		must(t, writer.Start())
		for deadline := time.Now().Add(time.Minute); !Exists(path) && time.Now().Before(deadline); {
			time.Sleep(100 * time.Microsecond)
		}
		time.Sleep(time.Duration(random.IntN(5000)) * time.Microsecond)
		must(t, writer.Process.Kill())
		_ = writer.Wait() // it was killed

		newest := int(contents(t, path)[0])
		for number := range newest + 1 {
			name := Beside(path, "old", ".hunt", number+1)
			if number == newest {
				name = path
			}
			if contents(t, name) != string(version(number)) {
				t.Errorf("%s does not hold version %d of %d", name, number, newest)
			}
		}
	}
}

// A save that cannot move stands for a kill at the last moment before it does.
func TestASummaryAndATranscriptStayUntilTheirSaveHasMoved(t *testing.T) {
	from := Entry{Game: "adventure", ID: "0123456789abcdef", Stamp: "00000000", State: model.Playing}.in(t.TempDir())
	to := from.in(t.TempDir())
	must(t, ReplaceWith(from.summaryPath(), []byte("summary")))
	must(t, ReplaceWith(from.transcriptPath(), []byte("transcript")))
	if moveEntry(from, to) == nil || !Exists(from.summaryPath()) || !Exists(from.transcriptPath()) {
		t.Fatal("the files have left before their save")
	}
	must(t, ReplaceWith(from.transcriptPath(), []byte("longer transcript")))
	must(t, ReplaceWith(from.Path, []byte("save")))
	must(t, moveEntry(from, to))
	got := contents(t, to.Path) + ", " + contents(t, to.summaryPath()) + ", " + contents(t, to.transcriptPath())
	if left := namesIn(filepath.Dir(from.Path)); got != "save, summary, longer transcript" || len(left) > 0 {
		t.Errorf("the next move brings %q, and leaves %q", got, left)
	}
}
