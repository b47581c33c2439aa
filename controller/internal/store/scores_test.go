package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/session"
)

// goldenScores is a file as players hold it. Never change it.
func goldenScores(t testing.TB) string { return contents(t, "testdata/scores.jsonl") }

func scoresWith(t *testing.T, file string) (*Scores, *[]string) {
	var warnings []string
	scores := &Scores{
		Folder: t.TempDir(), Warn: func(warning model.Message) { warnings = append(warnings, warning.String()) },
	}
	must(t, os.WriteFile(scores.ledger().path(), []byte(file), 0o600))
	return scores, &warnings
}

func TestGoldenScoresAreReadAndKept(t *testing.T) {
	golden := goldenScores(t)
	for _, file := range []string{
		golden, "\uFEFF" + strings.ReplaceAll(golden, "\n", " \r\n\r\n"), strings.TrimSpace(golden),
	} {
		scores, warnings := scoresWith(t, file)
		all, _, err := scores.Add(Score{Deal: "1", Game: "mines"}, false)
		must(t, err)
		if len(all) != 4 || all[1].Name != "Zoë" || all[1].Figures["time"] != 21500 || len(*warnings) > 0 {
			t.Errorf("read %v, with %q", all, *warnings)
		}
		got := contents(t, scores.ledger().path())
		if !strings.HasPrefix(got, strings.Replace(golden, ":1}", ":3}", 1)) {
			t.Errorf("written back as\n%s", got)
		}
	}
}

func TestADealRanksOnce(t *testing.T) {
	scores, _ := scoresWith(t, "")
	for i, c := range []struct{ won, mayRecover, added bool }{
		{false, false, true}, {true, false, false}, {false, true, false}, {true, true, true}, {true, true, false},
	} {
		all, added, err := scores.Add(Score{Deal: "1", Game: "blox", Won: c.won}, c.mayRecover)
		if err != nil || added != c.added || len(all) != 1 {
			t.Errorf("result %d: added %t, giving %v, %v", i, added, all, err)
		}
	}
}

func TestWritersAtOnceAllKeepTheirScores(t *testing.T) {
	scores, _ := scoresWith(t, "")
	var writers sync.WaitGroup
	for i := range 16 {
		writers.Go(func() {
			if _, _, err := scores.Add(Score{Deal: session.ID(fmt.Sprint(i)), Game: "mines"}, false); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if all, err := scores.All(); len(all) != 16 {
		t.Errorf("%d results, %v", len(all), err)
	}
}

func TestDamagedScoresAreSetAside(t *testing.T) {
	scores, warnings := scoresWith(t, "")
	for aside, damage := range []string{"{broken", "\x00\x00"} {
		file := strings.Replace(goldenScores(t), `{"deal":"40`, damage, 1)
		must(t, os.WriteFile(scores.ledger().path(), []byte(file), 0o600))
		for range 2 {
			all, err := scores.All()
			if len(all) != 2 || len(*warnings) != aside+1 || !strings.Contains((*warnings)[aside], "line 3") {
				t.Fatalf("read %v, %v, with %q", all, err, *warnings)
			}
		}
		if got := contents(t, scores.ledger().path()+[]string{".damaged", ".damaged-2"}[aside]); got != file {
			t.Errorf("set aside as %q", got)
		}
	}
}

func TestNewerScoresAreLeftAlone(t *testing.T) {
	file := strings.Replace(goldenScores(t), ":1}", ":4}", 1)
	scores, _ := scoresWith(t, file)
	_, _, err := scores.Add(Score{Deal: "1", Game: "mines"}, false)
	if err == nil || contents(t, scores.ledger().path()) != file {
		t.Errorf("adding gives %v", err)
	}
}

func FuzzScores(f *testing.F) {
	f.Add(goldenScores(f))
	f.Add(contents(f, "testdata/scores-3.jsonl"))
	f.Add(contents(f, "testdata/scores-3-imported.jsonl"))
	f.Add("null\n[]\n{\"deal\":\"1\",\"game\":\"a\",\"when\":\"0000-01-01T00:00:00+24:00\"}")
	f.Fuzz(func(t *testing.T, file string) {
		scores, _ := scoresWith(t, file)
		if _, err := scores.ledger().read(); err != nil {
			return
		}
		if _, _, err := scores.Add(Score{Deal: "new", Game: "mines"}, false); err != nil {
			t.Fatalf("no score can be added: %v", err)
		}
	})
}

func TestJoinedScoresCountEachGameOnce(t *testing.T) {
	line := func(minute int, rest string) string {
		return fmt.Sprintf(`{"deal":"1","game":"mines","when":"2026-12-25T08:%02d:00Z",%s}`+"\n", minute, rest)
	}
	const givenUp = `"abandoned":{"moves":1}`
	abandoned, withdrawn := line(1, givenUp), line(1, givenUp+`,"withdrawn":true`)
	lost, won := line(2, `"name":"lost"`), line(3, `"won":true,"name":"won"`)
	replacing := func(line string) string { return strings.Replace(line, "}\n", `,"replaces":true}`+"\n", 1) }
	for _, c := range []struct{ here, there, want string }{
		{won, won, "won"},
		{won + replacing(line(3, `"won":true,"name":"signed"`)), won, "signed"},
		{lost, won, "lost"},
		{abandoned, abandoned + replacing(won), "won"},
		{abandoned + replacing(lost), abandoned + replacing(won), "lost"},
		{lost + replacing(won), lost, "won"},
		{abandoned + withdrawn, abandoned, ""},
		{abandoned + withdrawn + won, abandoned + withdrawn, "won"},
	} {
		const header = `{"doubloon_scores":2}` + "\n"
		for _, joined := range []string{header + c.here + header + c.there, header + c.there + header + c.here} {
			scores, warnings := scoresWith(t, joined)
			all, err := scores.All()
			var names []string
			for _, score := range all {
				names = append(names, cmp.Or(score.Name, "abandoned"))
			}
			if got := strings.Join(names, " "); got != c.want || err != nil || len(*warnings) > 0 {
				t.Errorf("%s counts as %q, with %v, %q; want %q", joined, got, err, *warnings, c.want)
			}
		}
	}
}

// BenchmarkReadingScores reads 50,000 results, of which one in twenty replaces another.
func BenchmarkReadingScores(b *testing.B) {
	var lines []Score
	for i := range 50_000 {
		score := Score{
			Deal: session.ID(fmt.Sprint(i)), Game: "mines", Figures: Figures{"time": i}, When: time.Unix(int64(i), 0),
		}
		if i%20 == 19 {
			score.Deal, score.Replaces = session.ID(fmt.Sprint(i/2)), true
		}
		lines = append(lines, score)
	}
	folder := b.TempDir()
	must(b, ReplaceWith(filepath.Join(folder, "scores.jsonl"), encodeLines("", lines)))
	for b.Loop() {
		_, err := (&Scores{Folder: folder}).All()
		must(b, err)
	}
}
