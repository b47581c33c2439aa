package library

import (
	"os"
	"testing"

	"doubloon/controller/internal/cli"
	"doubloon/controller/internal/controllertest"
	"doubloon/controller/internal/store"
	"doubloon/model/treasure"
)

func TestAReadOnlyStoreContinuesAGameAndWritesNothing(t *testing.T) {
	first := controllertest.NewBase(t)
	first.Deal(treasure.Rules(), nil)
	first.Play("dig 1 1")
	first.Sessions.Close()
	path := first.Home.Autosaves.All()[0].Path
	before, _ := os.ReadFile(path)

	b := controllertest.NewBaseIn(t, first.Home.State, store.ReadOnly)
	_, err := New(b.Sessions, b.Opener, Options{}).Launch(cli.Request{Flags: &cli.GameFlags{}, Resume: true})
	if err != nil {
		t.Fatal(err)
	}
	b.Play("dig 1 2")
	after, _ := os.ReadFile(path)
	if b.Sessions.Current().History().Len() != 2 || string(after) != string(before) || len(b.Home.Autosaves.All()) > 0 {
		t.Errorf("the autosave became %q", after)
	}
}
