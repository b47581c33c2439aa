package controller

import (
	"context"
	"strings"
	"testing"
	"time"

	"doubloon/controller/internal/config"
	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/treasure"
	"doubloon/view/terminal"
)

// faulty is Treasure Hunt that panics on the loop at "dig 2 2", and in a worker for a hint or the odds.
type faulty struct{ model.Rules }

type faultyGame struct{ model.Game }

func (f faulty) Start(setup model.Setup) (model.Game, error) {
	game, err := f.Rules.Start(setup)
	return faultyGame{game}, err
}

func (faulty) Abilities() model.Abilities {
	return model.Abilities{Odds: func(context.Context, model.Frame) (model.Odds, error) { panic("a bug") }}
}

func (g faultyGame) Play(move model.Move) (model.Outcome, error) {
	if move == "dig 2 2" {
		panic("a bug")
	}
	return g.Game.Play(move)
}

func (faultyGame) Coach() model.Coach {
	return func(context.Context, model.HintRequest) (model.Hint, error) { panic("a bug") }
}

const faultLine = "stopped by a fault in the program (a bug); saves and autosaves are safe"

func TestAPanicIsOneLineAndLosesNoMove(t *testing.T) {
	t.Setenv("GOTRACEBACK", "")
	for _, fatal := range []string{"dig 2 2", "hint"} {
		home, all := t.TempDir(), []model.Rules{faulty{treasure.Rules()}}
		var out, complaints strings.Builder
		p := program{
			streams: terminal.Streams{In: strings.NewReader("dig 1 1\n" + fatal + "\n"), Out: &out, Err: &complaints},
			folders: store.Folders{Config: home, Data: home, State: home},
			opener:  files.Opener{Games: all, Defaults: config.New(all), Now: time.Now},
		}
		status := p.commandLine().Run([]string{"--text"})
		if status != 1 || complaints.String() != "doubloon: "+faultLine+"\n" {
			t.Errorf("%s: the status is %d, after %q", fatal, status, &complaints)
		}
		if history := launch(t, home).screen.History; history.Len() != 1 || history.Move(0) != "dig 1 1" {
			t.Errorf("%s: the autosave holds %+v", fatal, history)
		}
	}
}

func TestAPanicInTheOddsReachesTheLoop(t *testing.T) {
	s := launch(t, t.TempDir(), faulty{treasure.Rules()})
	s.WantOdds()
	defer func() {
		if fault, _ := recover().(string); !strings.HasPrefix(fault, "a bug\n") {
			t.Errorf("the loop met %q", fault)
		}
	}()
	s.RunPosted()
}
