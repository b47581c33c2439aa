package library

import (
	"errors"
	"testing"

	"doubloon/controller/internal/controllertest"
	"doubloon/model/treasure"
)

func newLibrary(t *testing.T) (*controllertest.Base, *Library) {
	b := controllertest.NewBase(t)
	return b, New(b.Sessions, b.Opener, Options{})
}

func TestLoadingAnEarlierSaveStartsAPlaythroughOfItsOwn(t *testing.T) {
	b, library := newLibrary(t)
	played := b.Deal(treasure.Rules(), nil)
	b.Play("dig 1 1")
	if reply := library.Saver.Save("trip"); reply.Err != nil {
		t.Fatal(reply.Err)
	}
	b.Play("dig 1 2")
	if err := b.Do(func(done func(error)) { library.Load("trip", done) }); err != nil {
		t.Fatal(err)
	}
	if loaded := b.Sessions.Current(); loaded.History().Len() != 1 || loaded.Origin().ID == played.Origin().ID {
		t.Errorf("the loaded game has %d moves and the ID %s; the played one has %s",
			loaded.History().Len(), loaded.Origin().ID, played.Origin().ID)
	}
	if got, want := library.Saver.PathFor(""), library.Saver.PathFor("trip"); got != want {
		t.Errorf("a bare save goes to %s, want %s", got, want)
	}
}

func TestOnlyABareNameIsReportedAsNoSuchSave(t *testing.T) {
	b, library := newLibrary(t)
	b.Deal(treasure.Rules(), nil)
	for name, want := range map[string]bool{"trip": true, "./trip": false} {
		err := b.Do(func(done func(error)) { library.Load(name, done) })
		if _, got := errors.AsType[NoSuchSave](err); err == nil || got != want {
			t.Errorf("%q gives %#v", name, err)
		}
	}
}
