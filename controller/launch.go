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
	switch continuing := request.Resume || unspecified; {
	case continuing && w.resume(which):
		return true, nil
	case continuing && w.picksUp:
		return true, w.launchAsUsual(request.Game)
	case request.Resume:
		w.host.Warn(model.Text("there is no unfinished game to continue, so this is a new one"))
	}
	return w.launchNew(request)
}

// launchAsUsual starts a game like the last one played: of the given kind, or else of any.
func (w *workbench) launchAsUsual(rules model.Rules) error {
	if entries := w.listAutosaves(); rules == nil && len(entries) > 0 && entries[0].Stamp == w.autosaves.Stamp {
		rules, _ = w.opener.Find(entries[0].Game)
	}
	if rules == nil {
		rules = w.opener.Games[0]
	}
	game := rules.Describe().ID
	if w.resumeCollection(game) || w.dealFirst(rules, w.usualSettings(game)) == nil {
		return nil
	}
	return w.dealFirst(rules, w.config.Settings[game]) // a board that can only sometimes be dealt must not bar the door
}

func (w *workbench) launchNew(request cli.Request) (chosen bool, err error) {
	rules := request.Game
	if rules == nil {
		rules = request.Flags.ImpliedGame(w.opener.Games)
	}
	layer, err := request.Flags.Layer(rules.Describe())
	if err != nil {
		return false, err
	}
	settings, err := layer.Over(rules, w.config.Settings[rules.Describe().ID])
	if err != nil {
		return false, err
	}
	return layer.Preset != "", w.dealFirst(rules, settings)
}

// dealFirst waits for its deal, as there is no loop yet to keep alive.
func (w *workbench) dealFirst(rules model.Rules, settings model.Settings) error {
	layout, err := rules.Deal(context.Background(), model.Deal{Settings: settings, Random: w.dealer.random()})
	if err != nil {
		return err
	}
	return w.start(rules, model.Setup{Settings: settings, Layout: layout}, w.dealer.origin(rules.Describe(), settings))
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
	return w.openDocument(inFile(document), request.Level, changes, w.picksUp && !request.Fresh)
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
