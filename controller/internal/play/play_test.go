package play_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doubloon/controller/internal/controllertest"
	"doubloon/model"
	"doubloon/model/mines"
	"doubloon/model/session"
	"doubloon/model/treasure"
)

func TestOneGameOfEachKindStaysOpen(t *testing.T) {
	b := controllertest.NewBase(t)
	hunt, field := b.Deal(treasure.Rules(), nil), b.Deal(mines.Rules(), nil)
	b.Play("reveal 1 1")
	b.Deal(treasure.Rules(), nil)
	parked, huntOpen := b.Sessions.Of("mines"), b.Sessions.Find(hunt.Origin().ID) != nil
	if _, running := field.Elapsed(); parked != field || running || huntOpen {
		t.Errorf("parked %v, clock running %t, first hunt open %t", parked, running, huntOpen)
	}
}

func TestTheSeedsNextBoardDoesNotDependOnPlay(t *testing.T) {
	var layouts []model.Layout
	for _, moves := range [][]model.Move{nil, {"dig 1 1"}} {
		b := controllertest.NewBase(t)
		first := b.Deal(treasure.Rules(), nil).Setup().Layout
		b.Play(moves...)
		if err := b.Do(func(done func(error)) { b.Sessions.Again("", done) }); err != nil {
			t.Fatal(err)
		}
		layouts = append(layouts, first, b.Sessions.Current().Setup().Layout)
	}
	if layouts[0] == layouts[1] || layouts[1] != layouts[3] {
		t.Errorf("the layouts are %q", layouts)
	}
}

func TestAResultIsWrittenBeforeItsSaveAndBothBeforeAnyObserver(t *testing.T) {
	b := controllertest.NewBase(t)
	b.Deal(treasure.Rules(), model.Settings{"rows": 2, "columns": 2, "treasures": 2, "tries": 1})
	// Each file fails for a cause of its own, so the warnings show the order of the writes.
	b.Home.Scores.Folder = filepath.Join(b.Home.Data, strings.Repeat("long", 100))
	b.Home.Autosaves.Folder = os.DevNull
	if err := b.Sessions.DealFirst(treasure.Rules(), b.Sessions.Current().Setup().Settings); err != nil {
		t.Fatal(err)
	}
	b.Sessions.Observe(func(*session.Session, session.Update) { b.Warn(model.Literal("observed")) })
	b.Play("dig 1 1")
	w := b.Warnings
	if len(w) != 3 || !strings.Contains(w[0], "too long") || !strings.Contains(w[1], "not a directory") {
		t.Errorf("the order is %q", w)
	}
}
