package controller

import (
	"context"
	"math/rand/v2"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/view"
	"doubloon/view/terminal"
)

// play assembles a workbench and a front end, and runs them until the player leaves.
func (a *app) play(request playRequest) error {
	frontEnd, windowed := a.frontEnd(request)
	settings, warnings, problem := a.loadConfig(request.config)
	if problem != nil && !windowed {
		return problem
	} else if problem != nil {
		a.complain(problem)
	}
	for _, warning := range warnings {
		frontEnd.Warn(model.Explain(warning))
	}
	if request.savePath != "" {
		if err := a.opener.MayReplace(request.savePath); err != nil {
			return err
		}
	}
	w := &workbench{
		host: frontEnd, opener: a.opener, config: settings, configPath: a.folders.configPath(request.config), folders: a.folders,
		savePath: request.savePath, warned: map[string]bool{}, parked: map[model.GameID]*playthrough{}, dealer: dealer{seed: rand.Uint64()},
	}
	if request.seeded {
		w.dealer.seed = uint64(request.seed)
	}
	if !a.json {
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
	views := w.suitableViews(request.views)
	return frontEnd.Run(w, view.Launch{Version: version, Views: views, Chosen: chosen, Problem: problem})
}

func (a *app) frontEnd(request playRequest) (frontEnd view.FrontEnd, windowed bool) {
	if a.json {
		return terminal.JSON(a.streams), false
	}
	if !request.text {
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

// launch starts the first game, and reports whether the player chose or continued it.
func (w *workbench) launch(request playRequest) (chosen bool, err error) {
	if request.open != "" {
		return true, w.launchFile(request)
	}
	var which resumption
	if which.insisted = request.resume; request.game != nil {
		which.game = request.game.Describe().ID
	}
	unspecified := request.game == nil && !request.flags.used() && !request.seeded && !request.fresh && w.autosaves != nil
	if (request.resume || unspecified) && w.resume(which) {
		return true, nil
	}
	if request.resume {
		w.host.Warn(model.Text("there is no unfinished game to continue, so this is a new one"))
	}
	rules := request.game
	if rules == nil {
		rules = request.flags.impliedGame(w.opener.Games)
	}
	game := rules.Describe()
	layer, err := request.flags.layer(game)
	if err != nil {
		return false, err
	}
	settings, err := layer.Over(rules, w.config.Settings[game.ID])
	if err != nil {
		return false, err
	}
	layout, err := rules.Deal(context.Background(), model.Deal{Settings: settings, Random: w.dealer.random()})
	if err != nil {
		return false, err
	}
	return layer.Preset != "", w.start(rules, model.Setup{Settings: settings, Layout: layout}, w.dealer.origin(game, settings))
}

func (w *workbench) launchFile(request playRequest) error {
	document, err := w.opener.Open(request.open)
	if err != nil {
		return err
	}
	var changes model.Settings
	if document.Rules != nil {
		layer, err := request.flags.layer(document.Rules.Describe())
		if err != nil {
			return err
		}
		changes = layer.Given
	}
	if document.Session != nil && request.flags.used() {
		w.host.Warn(model.Text("a save keeps its own settings, so those on the command line are ignored"))
	}
	return w.openDocument(inFile(document), request.level, changes)
}

func (w *workbench) suitableViews(wanted []model.ViewName) []model.ViewName {
	return slices.DeleteFunc(slices.Clone(wanted), func(name model.ViewName) bool {
		unsuitable := !slices.Contains(w.scene.Game.Views, name)
		if unsuitable {
			w.host.Warn(model.Text("{0} has no view {1}", w.scene.Game.Title, model.Quote(string(name))))
		}
		return unsuitable
	})
}
