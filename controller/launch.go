package controller

import (
	"context"
	"slices"

	"doubloon/controller/internal/cli"
	"doubloon/model"
)

// launch starts the first game, and reports whether the player chose or continued it.
func (w *workbench) launch(request cli.Request) (chosen bool, err error) {
	if request.Open != "" {
		return true, w.launchFile(request)
	}
	var which resumption
	if which.insisted = request.Resume; request.Game != nil {
		which.game = request.Game.Describe().ID
	}
	unspecified := request.Game == nil && !request.Flags.Used() && !request.Seeded && !request.Fresh && w.autosaves != nil
	if (request.Resume || unspecified) && w.resume(which) {
		return true, nil
	}
	if request.Resume {
		w.host.Warn(model.Text("there is no unfinished game to continue, so this is a new one"))
	}
	rules := request.Game
	if rules == nil {
		rules = request.Flags.ImpliedGame(w.opener.Games)
	}
	game := rules.Describe()
	layer, err := request.Flags.Layer(game)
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

func (w *workbench) launchFile(request cli.Request) error {
	document, err := w.opener.Open(request.Open)
	if err != nil {
		return err
	}
	var changes model.Settings
	if document.Rules != nil {
		layer, err := request.Flags.Layer(document.Rules.Describe())
		if err != nil {
			return err
		}
		changes = layer.Given
	}
	if document.Session != nil && request.Flags.Used() {
		w.host.Warn(model.Text("a save keeps its own settings, so those on the command line are ignored"))
	}
	return w.openDocument(inFile(document), request.Level, changes)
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
