// Package treasure is Treasure Hunt: dig up every treasure before the tries
// run out, by luck alone or with clues.
package treasure

import (
	"context"
	"slices"
	"sync"

	"doubloon/model"
	"doubloon/model/internal/deal"
	"doubloon/model/internal/drafting"
	"doubloon/model/treasure/internal/island"
)

type rules struct{}

// Rules are the rules of Treasure Hunt.
func Rules() model.Rules { return rules{} }

func (rules) Describe() model.Description { return description() }

// description is made once, because its three dozen presets take longer than a move does.
var description = sync.OnceValue(describe)

func describe() model.Description {
	return model.Description{
		ID:       "treasure",
		Revision: proofRevision,
		Title:    model.Text("Treasure Hunt"),
		Goal:     model.Text("Dig up every treasure before your tries run out. With clues, each dug cell shows how many of its neighbours hold a treasure, found or not."),
		Guide: []model.Message{
			model.Text("Treasures lie buried under the sand. A click digs a cell and costs one try. Find them all before the tries run out; at the end, those that you missed show through the sand."),
			model.Text("Classic is pure luck, so its scores count the treasures found. With clues, skill wins: each dug cell shows how many of its eight neighbours hold a treasure, found or not. Those scores count the tries used."),
			model.Text("With clues, a right click notes a cell as empty, then as treasure, and a drag notes many. Notes are free. A clue dims when its treasures are all found, and a click on it then notes the cells around it as empty."),
			model.Text("A clue that your notes make impossible shows a “!”, and a click on a clue that needs all its cells digs them. The palette has pens, an eraser, and a tool that marks some cells as holding exactly so many treasures. Drawing never costs a try or a rank."),
			model.Text("A logic hunt starts with a few cells open, and every treasure can be proved without a miss. The islands teach how, one idea at a time, and there is a new daily hunt every day."),
			model.Text("Some islands are made of hexagons, or have other kinds of clue. Point at any clue to see what it counts. Under the survey rules, a right click clears a cell that you have proved empty, and a wrong move only counts as a mistake."),
		},
		Icon:    "coin",
		Options: options(),
		Presets: presets(),
		Commands: append([]model.Command{
			{Usage: "dig ROW COLUMN", Help: model.Text("dig a cell")},
			{
				Usage: "clear ROW COLUMN", Help: model.Text("open a cell that you have proved empty"),
				Needs: model.Settings{surveyKey: 1},
			},
			{
				Usage: "note ROW COLUMN", Help: model.Text("note a cell as empty (x), then as treasure (?), then not at all"),
				Note: true, Mark: true,
			},
			{
				Usage: "chord ROW COLUMN", Help: model.Text("note the cells of a finished clue as empty, or dig those that a clue needs"),
				Note: true, Needs: model.Settings{surveyKey: 0},
			},
			{
				Usage: "chord ROW COLUMN", Help: model.Text("clear the cells of a finished clue, or dig those that a clue needs"),
				Note: true, Needs: model.Settings{surveyKey: 1},
			},
			{
				Usage: "clue ROW COLUMN", Help: model.Text("explain a clue; a line goes by its marker, and a region by its ground"),
				Needs: model.Settings{cluesKey: 1},
			},
		}, sketchCommands()...),
		ShowsAim:  true,
		NameBoard: nameBoard,
		EditLabel: model.Text("Edit This Island"),
		DrawLabel: model.Text("Draw an Island"),
		NameStyle: nameStyle,
		Views: []model.ViewName{
			model.ButtonsView, model.CanvasView, model.TableView,
			model.OddsView, model.HistoryView, model.TranscriptView,
		},
		OpensWith: []model.ViewName{model.ButtonsView},
	}
}

func (rules) Deal(ctx context.Context, request model.DealRequest) (model.Layout, error) {
	size, treasures := deal.SizeIn(request.Settings), request.Settings[treasuresKey]
	if !request.Settings.On(logicKey) {
		scattered := island.New(shapes[request.Settings[shapeKey]], size)
		scattered.Treasures = deal.Scatter(size, treasures, request.Random).Hidden
		scattered.Survey = request.Settings.On(surveyKey)
		return scattered.Layout(), nil
	}
	recipe := recipeOf(request.Settings)
	recipe.Progress = request.Progress
	dealt, err := recipe.Deal(ctx, request.Random)
	if err != nil {
		return "", err
	}
	return dealt.Layout(), nil
}

func (rules) Start(setup model.Setup) (model.Game, error) {
	if desk, layout, isDraft := drafting.Open(setup.Layout); isDraft {
		return newEditor(desk, setup.Settings, layout)
	}
	h, err := startHunt(setup)
	if err != nil {
		return nil, err
	}
	return h, nil
}

func startHunt(setup model.Setup) (*hunt, error) {
	board, err := island.Parse(setup.Layout, deal.SizeIn(setup.Settings))
	if err != nil {
		return nil, err
	}
	if want := setup.Settings[treasuresKey]; board.Buried() != want {
		return nil, model.Error("the layout should hide {0}, but hides {1}", model.Int(want), model.Int(board.Buried()))
	}
	for _, key := range []model.Key{shapeKey, surveyKey} {
		if settingsOf(board)[key] != setup.Settings[key] {
			return nil, model.ForSetting(key,
				model.Error("an island keeps the shape and the rules that it was made for"))
		}
	}
	h := newHunt(board, setup.Settings)
	if !setup.Predates(proofRevision) {
		h.askForProof()
	}
	return h, nil
}

// settingsOf is the settings that an island's layout repeats, so that scores and lists can tell them.
func settingsOf(land *island.Island) model.Settings {
	settings := model.Settings{shapeKey: slices.Index(shapes, land.Shape), surveyKey: 0}
	if land.Survey {
		settings[surveyKey] = 1
	}
	return settings
}

func (rules) Ranking(settings model.Settings) model.Ranking {
	tries := model.Measure{Key: triesUsedCounter, Label: model.Text("Tries Used")}
	if settings.On(surveyKey) {
		tries = model.Measure{Key: mistakesCounter, Label: model.Text("Mistakes")}
	}
	if settings.On(logicKey) || settings.On(surveyKey) {
		// Most wins take no spare try, so time has to tell them apart.
		return model.Ranking{By: []model.Measure{tries, {
			Key: timeCounter, Label: model.Text("Time"), Kind: model.StopwatchCounter,
		}}}
	}
	if settings.On(cluesKey) {
		return model.Ranking{By: []model.Measure{tries}}
	}
	// Without clues a win all but never happens, so lost hunts rank too.
	found := model.Measure{Key: foundCounter, Label: model.Text("Treasures Found"), MoreIsBetter: true}
	return model.Ranking{By: []model.Measure{found, tries}, LossesToo: true}
}
