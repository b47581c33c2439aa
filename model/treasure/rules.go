// Package treasure is Treasure Hunt: dig up every treasure before the tries
// run out, by luck alone or with clues.
package treasure

import (
	"context"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deal"
)

const (
	treasuresKey model.Key = "treasures"
	triesKey     model.Key = "tries"
	cluesKey     model.Key = "clues"
)

const (
	mostCells        = deal.LongestSide * deal.LongestSide
	cellsPerTreasure = 5
)

type rules struct{}

// Rules are the rules of Treasure Hunt.
func Rules() model.Rules { return rules{} }

func (rules) Describe() model.Description {
	return model.Description{
		ID:       "treasure",
		Revision: 1,
		Title:    model.Text("Treasure Hunt"),
		Goal:     model.Text("Dig up every treasure before your tries run out. With clues, each dug cell shows how many of its neighbours hold a treasure, found or not."),
		Guide: []model.Message{
			model.Text("Treasures lie buried under the sand. A click digs a cell and costs one try. Find them all before the tries run out; at the end a cross marks each one that you missed."),
			model.Text("Classic is pure luck, so its scores count the treasures found. With clues, skill wins: each dug cell shows how many of its eight neighbours hold a treasure, found or not. Those scores count the tries used."),
		},
		Icon: "coin",
		Options: slices.Concat(deal.SizeOptions(), []model.Option{
			{Key: treasuresKey, Label: model.Text("Treasures"), Help: model.Text("how many treasures are buried"), Min: 1, Max: mostCells - 1, Board: true},
			{Key: triesKey, Label: model.Text("Tries"), Help: model.Text("how many cells may be dug"), Min: 1, Max: mostCells, Board: true},
			{Key: cluesKey, Label: model.Text("Clues"), Help: model.Text("dug cells count the treasures around them"), Kind: model.SwitchOption, Board: true},
		}),
		Presets: []model.Preset{
			preset("classic", model.Text("Classic"), 10, 20, 50, 0),
			preset("easy", model.Text("Easy"), 8, 12, 34, 1),
			preset("medium", model.Text("Medium"), 10, 20, 50, 1),
			preset("hard", model.Text("Hard"), 14, 40, 82, 1),
		},
		Commands:  []model.Command{{Usage: "dig ROW COLUMN", Help: model.Text("dig a cell")}},
		Views:     []model.ViewName{model.ButtonsView, model.CanvasView, model.TableView, model.OddsView, model.HistoryView, model.TranscriptView},
		OpensWith: []model.ViewName{model.ButtonsView},
	}
}

func preset(name string, label model.Message, side, treasures, tries, clues int) model.Preset {
	figures := []model.Message{model.Int(side), model.Int(treasures), model.Int(tries)}
	detail := model.Text("{0}×{0}, {1} treasures, {2} tries, no clues", figures...)
	if clues != 0 {
		detail = model.Text("{0}×{0}, {1} treasures, {2} tries, with clues", figures...)
	}
	return model.Preset{Name: name, Label: label, Detail: detail, Settings: model.Settings{
		deal.Rows: side, deal.Columns: side, treasuresKey: treasures, triesKey: tries, cluesKey: clues,
	}}
}

func (r rules) Adjust(base, given model.Settings) (model.Settings, error) {
	settings := base.With(given)
	cells := deal.SizeIn(settings).Cells()
	resized := given.Has(deal.Rows) || given.Has(deal.Columns)
	if resized && !given.Has(treasuresKey) {
		settings[treasuresKey] = max(1, cells/cellsPerTreasure)
	}
	if (resized || given.Has(treasuresKey)) && !given.Has(triesKey) {
		settings[triesKey] = min(cells, (5*settings[treasuresKey]+1)/2) // 2.5 times, rounded up
	}
	if err := r.Describe().Check(settings); err != nil {
		return nil, err
	}
	if err := deal.CheckCount(settings, treasuresKey); err != nil {
		return nil, err
	}
	if settings[triesKey] < settings[treasuresKey] {
		return nil, model.ForSetting(triesKey, model.Error("tries must be from {0} (one for each treasure) to {1}, not {2}",
			model.Int(settings[treasuresKey]), model.Int(mostCells), model.Int(settings[triesKey])))
	}
	return settings, nil
}

func (rules) Deal(_ context.Context, request model.Deal) (model.Layout, error) {
	return deal.Scatter(deal.SizeIn(request.Settings), request.Settings[treasuresKey], request.Random).Layout(), nil
}

func (rules) Start(setup model.Setup) (model.Game, error) {
	field, err := deal.Parse(setup.Layout, deal.SizeIn(setup.Settings), setup.Settings[treasuresKey])
	if err != nil {
		return nil, err
	}
	return newHunt(field, setup.Settings), nil
}

func (rules) Ranking(settings model.Settings) model.Ranking {
	tries := model.Measure{Key: triesUsedCounter, Label: model.Text("Tries Used")}
	if settings.On(cluesKey) {
		return model.Ranking{By: []model.Measure{tries}}
	}
	// Without clues a win all but never happens, so lost hunts rank too.
	found := model.Measure{Key: foundCounter, Label: model.Text("Treasures Found"), MoreIsBetter: true}
	return model.Ranking{By: []model.Measure{found, tries}, LossesToo: true}
}
