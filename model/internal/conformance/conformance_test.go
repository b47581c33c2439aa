package conformance

import (
	"fmt"
	"runtime"
	"slices"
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

func (g *flawedGame) Clone() model.Game {
	clone := *g
	clone.Game = g.Game.Clone()
	return &clone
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
			frame.Board.Total = luck[g]
		}, "after save and load"},
		"a frame that changes later": {
			func(g *flawedGame, frame *model.Frame) { frame.Board.Focus = &g.focus }, "from what it was when made",
		},
		"an idle move that counts": {
			func(g *flawedGame, frame *model.Frame) { frame.Board.Total = g.heard }, "after the idle or refused move",
		},
		"no move at all": {func(_ *flawedGame, frame *model.Frame) {
			frame.Board.Controls = model.Controls{}
			frame.Actions = nil
		}, "nothing was checked"},
	} {
		failure := failureOf(t, Subject{Rules: flawed{treasure.Rules(), c.spoil}, Hidden: true})
		if !strings.Contains(failure, c.want) || c.want == "" && failure != "" {
			t.Errorf("with %s, the suite says %.100q; want %q", name, failure, c.want)
		}
	}
}

func TestTheSuiteCatchesALeakInEveryWayToHunt(t *testing.T) {
	tellAll := func(g *flawedGame, frame *model.Frame) { frame.Notice = model.Literal(string(g.layout)) }
	for _, preset := range treasure.Rules().Describe().Presets {
		if strings.HasSuffix(preset.Name, "-expert") ||
			!preset.Submenu.IsZero() && !strings.HasSuffix(preset.Name, "-easy") {
			continue // slow to deal, and hunted like the easier grades
		}
		subject := Subject{Rules: flawed{treasure.Rules(), tellAll}, Settings: preset.Settings, Hidden: true}
		if failure := failureOf(t, subject); !strings.Contains(failure, "on a layout that gave the same answers") {
			t.Errorf("in %s, the suite says %.100q", preset.Name, failure)
		}
	}
}

// renamed is Treasure Hunt with a changed description.
type renamed struct {
	model.Rules
	rename func(*model.Description)
}

func (r renamed) Describe() model.Description {
	description := r.Rules.Describe()
	description.Options, description.Commands = slices.Clone(description.Options), slices.Clone(description.Commands)
	r.rename(&description)
	return description
}

func TestTheSuiteNamesWhatTheProgramWouldMisread(t *testing.T) {
	for want, rename := range map[string]func(*model.Description){
		`the verb "show" is swallowed`: func(d *model.Description) {
			d.Commands[0].Usage = "show ROW COLUMN"
		},
		`the option "level" is shadowed`:            func(d *model.Description) { d.Options[0].Key = "level" },
		`the option "Top Row" must be`:              func(d *model.Description) { d.Options[0].Key = "Top Row" },
		`the ID "peg-solitaire" must be lower-case`: func(d *model.Description) { d.ID = "peg-solitaire" },
		`the ID "solve" is shadowed`:                func(d *model.Description) { d.ID = "solve" },
	} {
		if got := failureOf(t, Subject{Rules: renamed{treasure.Rules(), rename}}); !strings.Contains(got, want) {
			t.Errorf("the suite says %q; want %q", got, want)
		}
	}
}

// failureOf is the suite's first complaint about a subject.
func failureOf(t *testing.T, subject Subject) string {
	v, done := &verdict{TB: t}, make(chan struct{})
	go func() {
		defer close(done)
		Check(v, subject)
	}()
	<-done
	return v.failure
}
