package conformance

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/treasure"
)

// verdict stands in for a test, and keeps its first failure.
type verdict struct {
	testing.TB
	failure string
}

func (v *verdict) Error(words ...any) { v.Fatalf("%s", fmt.Sprint(words...)) }

func (v *verdict) Fatalf(format string, arguments ...any) {
	v.failure = fmt.Sprintf(format, arguments...)
	runtime.Goexit()
}

// flawed is Treasure Hunt with a fault in its games.
type flawed struct {
	model.Rules
	spoil func(*flawedGame, *model.Frame)
}

type flawedGame struct {
	model.Game
	spoil  func(*flawedGame, *model.Frame)
	layout model.Layout
	focus  model.Position
	heard  int
}

func (f flawed) Start(setup model.Setup) (model.Game, error) {
	game, err := f.Rules.Start(setup)
	return &flawedGame{Game: game, spoil: f.spoil, layout: setup.Layout}, err
}

func (g *flawedGame) Play(move model.Move) (model.Outcome, error) {
	outcome, err := g.Game.Play(move)
	if g.heard++; outcome.Move != "" {
		g.focus.Row++
	}
	return outcome, err
}

func (g *flawedGame) Frame() model.Frame {
	frame := g.Game.Frame()
	g.spoil(g, &frame)
	return frame
}

func TestTheSuiteCatchesFaults(t *testing.T) {
	luck := map[*flawedGame]int{}
	for name, c := range map[string]struct {
		spoil func(*flawedGame, *model.Frame)
		want  string
	}{
		"none": {func(*flawedGame, *model.Frame) {}, ""},
		"a leak": {func(g *flawedGame, frame *model.Frame) {
			frame.Notice = model.Int(strings.IndexByte(string(g.layout), '*'))
		}, "on a layout that gave the same answers"},
		"chance outside the layout": {func(g *flawedGame, frame *model.Frame) {
			if luck[g] == 0 {
				luck[g] = 1 + len(luck)
			}
			frame.Total = luck[g]
		}, "after save and load"},
		"a frame that changes later": {func(g *flawedGame, frame *model.Frame) { frame.Focus = &g.focus }, "from what it was when made"},
		"an idle move that counts":   {func(g *flawedGame, frame *model.Frame) { frame.Total = g.heard }, "after the idle or refused move"},
		"no move at all":             {func(_ *flawedGame, frame *model.Frame) { frame.Controls, frame.Actions = model.Controls{}, nil }, "nothing was checked"},
	} {
		v, done := &verdict{TB: t}, make(chan struct{})
		go func() {
			defer close(done)
			Check(v, Subject{Rules: flawed{treasure.Rules(), c.spoil}, Hidden: true})
		}()
		<-done
		if !strings.Contains(v.failure, c.want) || c.want == "" && v.failure != "" {
			t.Errorf("with %s, the suite says %.100q; want %q", name, v.failure, c.want)
		}
	}
}
