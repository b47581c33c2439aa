package controller

import (
	"context"
	"slices"

	"doubloon/model"
)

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
