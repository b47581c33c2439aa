package library

import (
	"testing"

	"doubloon/controller/internal/controllertest"
	"doubloon/controller/internal/store"
	"doubloon/model/treasure"
)

func TestNamesBecomePaths(t *testing.T) {
	t.Setenv("HOME", "/home/pat")
	saver := &Saver{
		home: &store.Home{Folders: store.Folders{Data: "/data"}},
		game: controllertest.NewBase(t).Deal(treasure.Rules(), nil),
	}
	for name, want := range map[string]string{
		"": "/data/treasure.doubloon", `"my trip"`: "/data/my trip.doubloon",
		"~/a": "/home/pat/a", "a.txt": "a.txt", "../a": "../a",
	} {
		if got := saver.PathFor(name); got != want {
			t.Errorf("%q is %q, want %q", name, got, want)
		}
	}
}
