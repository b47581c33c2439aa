package controller

import (
	"context"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"

	"doubloon/controller/internal/cli"
	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/view"
	"doubloon/view/terminal"
)

// assembly is the parts of the program that exist before any game does.
type assembly struct {
	streams terminal.Streams
	desktop view.Desktop
	folders folders
	opener  files.Opener
}

func (a assembly) commandLine() *cli.App {
	return &cli.App{Version: version, Streams: a.streams, Opener: a.opener, DataFolder: a.folders.data, Play: a.play}
}

// play assembles a workbench and a front end, and runs them until the player leaves.
func (a assembly) play(request cli.Request) error {
	frontEnd, windowed := a.frontEnd(request)
	settings, warnings, problem := a.loadConfig(request.Config)
	if problem != nil && !windowed {
		return problem
	} else if problem != nil {
		terminal.Complain(a.streams.Err, model.Explain(problem))
	}
	for _, warning := range warnings {
		frontEnd.Warn(model.Explain(warning))
	}
	if request.SavePath != "" {
		if err := a.opener.MayReplace(request.SavePath); err != nil {
			return err
		}
	}
	w := &workbench{
		host: frontEnd, opener: a.opener, config: settings, configPath: a.folders.configPath(request.Config), folders: a.folders,
		savePath: request.SavePath, picksUp: windowed, warned: map[string]bool{}, parked: map[model.GameID]*playthrough{}, dealer: dealer{seed: rand.Uint64()},
	}
	if request.Seeded {
		w.dealer.seed = uint64(request.Seed)
	}
	if !request.JSON {
		w.autosaves = &store.Autosaves{Folder: a.folders.state, Stamp: stampOf(settings, a.opener.Games)}
		w.scores = &store.Scores{Folder: a.folders.data, Warn: frontEnd.Warn}
		w.solved = &store.Solved{Folder: a.folders.data, Warn: frontEnd.Warn}
	}
	chosen, err := w.launch(request)
	if err != nil {
		return err
	}
	defer w.close()
	defer quitOnSignal(frontEnd)()
	views := w.suitableViews(request.Views)
	return frontEnd.Run(w, view.Launch{Version: version, Views: views, Chosen: chosen, Problem: problem})
}

func (a assembly) frontEnd(request cli.Request) (frontEnd view.FrontEnd, windowed bool) {
	if request.JSON {
		return terminal.JSON(a.streams), false
	}
	if !request.Text {
		desktop, err := a.desktop()
		if err == nil {
			return desktop, true
		}
		terminal.Complain(a.streams.Err, model.Text("{0}, so the game is played in the terminal", model.Explain(err)))
	}
	return terminal.Text(a.streams), false
}

// quitOnSignal ends the front end in good order, so that the clock is written down.
func quitOnSignal(host view.Host) (stop func()) {
	signalled, cancel := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	disarm := context.AfterFunc(signalled, func() {
		cancel() // a second signal ends the program at once
		host.Post(host.Quit)
	})
	return func() {
		disarm()
		cancel()
	}
}
