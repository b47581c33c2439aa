package preferences

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"doubloon/model"
	"doubloon/view"
)

func TestTheWindowsSizeIsKeptAndADamagedOneIsIgnored(t *testing.T) {
	s := &Store{Folder: t.TempDir()}
	path := filepath.Join(s.Folder, "window.json")
	want := view.WindowSize{ExtraWidth: -20, ExtraHeight: 30, Maximised: true}
	s.KeepWindowSize(want)
	file, _ := os.ReadFile(path)
	if s.WindowSize() != want || string(file) != `{"extra_width":-20,"extra_height":30,"maximised":true}`+"\n" {
		t.Errorf("the file holds %q", file)
	}
	err := os.WriteFile(path, []byte(`{"extra_width":"wide"`), 0o600)
	if err != nil || s.WindowSize() != (view.WindowSize{}) {
		t.Errorf("a damaged file gives %+v, %v", s.WindowSize(), err)
	}
}

// Players have files like this one. Never change it.
const goldenViews = `{"adventure":["transcript"],"mines":["canvas","history"]}` + "\n"

func TestGoldenViews(t *testing.T) {
	s := &Store{Folder: t.TempDir()}
	if err := os.WriteFile(filepath.Join(s.Folder, "views.json"), []byte(goldenViews), 0o600); err != nil {
		t.Fatal(err)
	}
	s.KeepOpenViews("adventure", []model.ViewName{model.MapView})
	for game, want := range map[model.GameID][]model.ViewName{"adventure": {model.MapView}, "mines": {
		model.CanvasView, model.HistoryView,
	}, "blox": nil} {
		if got := s.OpenViews(game); !slices.Equal(got, want) {
			t.Errorf("%s opens with %v, want %v", game, got, want)
		}
	}
}
