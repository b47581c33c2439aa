package store

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/session"
)

// holding is a folder with a golden file under the name that players have it by. Never change a golden file.
func holding(t testing.TB, golden, name string) (folder string) {
	folder = t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, name), []byte(contents(t, "testdata/"+golden)), 0o600))
	return folder
}

func TestGoldenScoresOfVersion2(t *testing.T) {
	all, err := (&Scores{Folder: holding(t, "scores-2.jsonl", "scores.jsonl")}).All()
	if err != nil || len(all) != 2 || all[0].Abandoned != (Progress{4, 2500}) ||
		all[1].Name != "Zoë" || all[1].Save == "" {
		t.Errorf("read %+v, %v", all, err)
	}
}

func TestGoldenBests(t *testing.T) {
	all, err := (&Bests{Folder: holding(t, "bests-1.jsonl", "bests.jsonl")}).All()
	if err != nil || len(all) != 1 || all[0].LevelKey != KeyOf("blox", "#####\n#@$.#\n#####") ||
		all[0].Figures["pushes"] != 1 || !all[0].Assisted {
		t.Errorf("read %+v, %v", all, err)
	}
}

func TestGoldenListsThatNameTheirMakers(t *testing.T) {
	scores, err := (&Scores{Folder: holding(t, "scores-3.jsonl", "scores.jsonl")}).All()
	if err != nil || len(scores) != 2 || !scores[0].Paused ||
		scores[0].Playthrough != "00000000000000aa" || scores[1].By != model.BySolver {
		t.Errorf("read %+v, %v", scores, err)
	}
	wins, err := (&Bests{Folder: holding(t, "bests-2.jsonl", "bests.jsonl")}).All()
	if err != nil || len(wins) != 1 || wins[0].By != model.ByFile || wins[0].Notation != "R" {
		t.Errorf("read %+v, %v", wins, err)
	}
}

func TestGoldenImportsDaysAndSnapshots(t *testing.T) {
	scores, err := (&Scores{Folder: holding(t, "scores-3-imported.jsonl", "scores.jsonl")}).All()
	if err != nil || len(scores) != 1 || scores[0].Source != "Arbiter" || scores[0].File != "/replays/best.avf" {
		t.Errorf("read %+v, %v", scores, err)
	}
	kept, err := (&Bests{Folder: holding(t, "bests-2-named.jsonl", "bests.jsonl")}).All()
	if err != nil || len(kept) != 2 || kept[0].Day != "2027-01-01" || kept[1].Name != "Halfway" || !kept[1].Snapshot {
		t.Errorf("read %+v, %v", kept, err)
	}
}

func TestGoldenSummary(t *testing.T) {
	folder := newFolder(t)
	folder.Folder = holding(t, "summary-1.json", ".00000000000000aa.json")
	summary := folder.Summary(Entry{Game: "treasure", ID: "00000000000000aa"}.in(folder.Folder))
	picture := summary.Picture.Frame()
	if !summary.Dormant || summary.Spare || !summary.Ranks || picture.Board.Table.At(0, 0).Clue != 1 ||
		picture.Board.TileAt(model.Position{Row: 1}).Art[0] != "sand" {
		t.Errorf("read %+v", summary)
	}
}

func TestGoldenSeen(t *testing.T) {
	seen := Seen{Folder: holding(t, "seen-1.txt", "seen.txt")}
	secret, end := SecretOf("deal", "00000000000000bb"), seen.End()
	got := seen.Latest(0, secret, SecretOf("deal", "other"))
	if !slices.Equal(got, []session.ID{"00000000000000aa"}) || seen.Latest(end, secret) != nil {
		t.Errorf("seen by %v", got)
	}
	must(t, seen.Note("00000000000000cc", secret))
	if got := seen.Latest(end, secret); !slices.Equal(got, []session.ID{"00000000000000cc"}) {
		t.Errorf("last seen by %v", got)
	}
}

func FuzzSummary(f *testing.F) {
	f.Add(contents(f, "testdata/summary-1.json"))
	f.Add(`{"doubloon_summary":1,"settings":{"columns":2,"rows":2,"treasures":1,"tries":2},"picture":{"columns":0,"cells":"CQ=="}}`)
	f.Fuzz(func(t *testing.T, file string) {
		folder := newFolder(t)
		must(t, os.WriteFile(Entry{ID: "1"}.in(folder.Folder).summaryPath(), []byte(file), 0o600))
		picture := folder.Summary(Entry{Game: "treasure", ID: "1"}.in(folder.Folder)).Picture.Frame()
		for p := range model.SizeOf(picture.Board.Table).Positions() {
			picture.Board.TileAt(p) // it panics if a cell has no tile
		}
	})
}

// Whatever the list holds, a snapshot that is added to it is read back.
func FuzzBests(f *testing.F) {
	for _, name := range []string{"bests-1.jsonl", "bests-2.jsonl", "bests-2-named.jsonl"} {
		f.Add(contents(f, "testdata/"+name))
	}
	withoutFlushing(f)
	f.Fuzz(func(t *testing.T, file string) {
		folder := t.TempDir()
		open := func() *Bests { return &Bests{Folder: folder, Warn: func(model.Message) {}} }
		must(t, os.WriteFile(open().ledger().path(), []byte(file), 0o600))
		before, err := open().All()
		if err != nil {
			return // it is of a newer version
		}
		must(t, open().Add(LevelGame{
			LevelKey: KeyOf("blox", "new"), Figures: Figures{"moves": 1}, When: time.Now(), Notation: "r", Snapshot: true,
		}))
		if after, err := open().All(); len(after) != len(before)+1 || !after[len(before)].Snapshot {
			t.Errorf("%d games have become %+v, %v", len(before), after, err)
		}
	})
}
