// Package blox is Blox: push every block into a hole. Under Sokoban rules the
// blocks stay on their goals instead, and other programs' levels can be played.
package blox

import (
	"context"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/campaign"
	"doubloon/model/blox/internal/generator"
	"doubloon/model/blox/internal/levelfile"
	"doubloon/model/internal/drafting"
)

const (
	difficultyKey model.Key = "difficulty"
	rulesKey                = levelfile.RulesKey
)

// The choices of rulesKey.
const (
	bloxRules    = levelfile.BloxRules
	sokobanRules = levelfile.SokobanRules
)

// difficulties are the choices of difficultyKey.
var difficulties = []struct {
	model.Choice
	generator.Spec
}{
	{
		model.Choice{Name: "easy", Label: model.Text("Easy")},
		generator.Spec{Size: model.Size{Rows: 6, Columns: 7}, Blocks: 1, Walls: 2, Turns: 1},
	},
	{
		model.Choice{Name: "medium", Label: model.Text("Medium")},
		generator.Spec{Size: model.Size{Rows: 7, Columns: 10}, Blocks: 3, Walls: 9, Unsolved: 2},
	},
	{
		model.Choice{Name: "hard", Label: model.Text("Hard")},
		generator.Spec{Size: model.Size{Rows: 10, Columns: 12}, Blocks: 9, Walls: 17, Unsolved: 4},
	},
}

type rules struct{}

// Rules are the rules of Blox.
func Rules() model.Rules { return rules{} }

func (rules) Describe() model.Description {
	var choices []model.Choice
	var presets []model.Preset
	for i, d := range difficulties {
		choices = append(choices, d.Choice)
		presets = append(presets, model.Preset{
			Name: d.Name, Label: d.Label, Settings: model.Settings{difficultyKey: i},
			Detail: model.Plural(d.Blocks, "{1}×{2}, {0} block", "{1}×{2}, {0} blocks",
				model.Int(d.Size.Columns), model.Int(d.Size.Rows)),
		})
	}
	return model.Description{
		ID:       "blox",
		Revision: 1,
		Title:    model.Text("Blox"),
		Goal:     model.Text("You (P) must push every block (*) into a hole (O). A block fills its hole and both vanish. You cannot pull a block, push two at once or pass a wall (X), and you lose if you walk into an open hole. Under Sokoban rules, blocks stay on their goals (@) and goals are safe to stand on (+)."),
		Guide: []model.Message{
			model.Text("Push every block into a hole, and do not walk into one yourself. You cannot pull a block or push two at once. Steer with the arrow keys, or click the floor to walk there. Click a block to see where it can go, and click or drag to take it there. Every dealt map can be won, and undo is free."),
			model.Text("Open also reads Sokoban collections, and Paste takes a level or a solution. Under Sokoban rules blocks stay on their goals, and goals are safe to stand on."),
		},
		Icon: "crate",
		Options: []model.Option{
			{
				Key: difficultyKey, Label: model.Text("Difficulty"),
				Help: model.Text("how large and tangled a dealt map is"),
				Kind: model.ChoiceOption, Choices: choices, Board: true, Unlisted: true,
			},
			{Key: rulesKey, Label: model.Text("Rules"),
				Help: model.Text("whether blocks drop into holes or stay on goals"),
				Kind: model.ChoiceOption, Board: true, Choices: []model.Choice{
					bloxRules:    {Name: "blox", Label: model.Text("Blox")},
					sokobanRules: {Name: "sokoban", Label: model.Text("Sokoban")},
				}},
		},
		Presets: presets,
		Commands: []model.Command{
			{Usage: "up", Help: model.Text("step or push up; u for short")},
			{Usage: "down", Help: model.Text("step or push down; d for short")},
			{Usage: "left", Help: model.Text("step or push left; l for short")},
			{Usage: "right", Help: model.Text("step or push right; r for short")},
			{Usage: "walk ROW COLUMN", Help: model.Text("walk to a cell without pushing")},
			{
				Usage: "push ROW COLUMN ROW COLUMN",
				Help:  model.Text("take a block to another cell by the fewest pushes"),
			},
			{Usage: "lurd STEPS", Help: model.Text("take many steps at once, such as lurd rrdl")},
			{Usage: "resign", Help: model.Text("give up this map")},
		},
		EditLabel: model.Text("Edit This Level"),
		DrawLabel: model.Text("Draw a Level"),
		Views: []model.ViewName{
			model.ButtonsView, model.CanvasView, model.TableView, model.HistoryView, model.TranscriptView,
		},
		OpensWith: []model.ViewName{model.CanvasView},
		FreeUndo:  true,
		QuitMove:  model.Move(resign),
	}
}

func (r rules) Adjust(base, given model.Settings) (model.Settings, error) {
	settings := base.With(given)
	if err := r.Describe().Check(settings); err != nil {
		return nil, err
	}
	return settings, nil
}

func (rules) Deal(ctx context.Context, request model.DealRequest) (model.Layout, error) {
	spec := difficulties[request.Settings[difficultyKey]].Spec
	b, err := generator.Deal(ctx, spec, request.Settings[rulesKey] == bloxRules, request.Random)
	if err != nil {
		return "", err
	}
	return b.Layout(), nil
}

func (rules) Start(setup model.Setup) (model.Game, error) {
	if desk, sheet, isDraft := drafting.Open(setup.Layout); isDraft {
		return newEditor(desk, setup.Settings, sheet)
	}
	b, err := parseSetup(setup)
	if err != nil {
		return nil, err
	}
	g := newGame(b)
	if b.Holes {
		g.par = campaign.Par(setup.Layout)
	}
	return g, nil
}

func (rules) Ranking(model.Settings) model.Ranking {
	return model.Ranking{By: []model.Measure{
		{Key: movesCounter, Label: model.Text("Moves")},
		{Key: pushesCounter, Label: model.Text("Pushes")},
	}}
}

func parseSetup(setup model.Setup) (*board.Board, error) {
	b, err := board.Parse(setup.Layout)
	if err == nil && setup.Settings[rulesKey] == bloxRules {
		err = b.DigHoles()
	}
	return b, err
}
