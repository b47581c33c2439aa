// Package adventure is a text adventure: an engine that names no place or item,
// a forgiving parser, and the stories in the folder of that name.
package adventure

import (
	"context"
	"strings"

	"doubloon/model"
	"doubloon/model/adventure/internal/action"
	"doubloon/model/adventure/internal/plan"
)

// rules deal the story and start games in any world. A layout is the whole text
// of a world, so a save holds its own story and outlives any revision of it.
type rules struct{ worlds *worldCache }

// Rules are the rules of the adventure.
func Rules() model.Rules { return rules{&worldCache{}} }

func (rules) Describe() model.Description {
	return model.Description{
		ID:        "adventure",
		Revision:  1,
		Title:     model.Text("Adventure"),
		Goal:      model.Text(`Explore, and solve the puzzles. Say what you do in a few plain words, such as "go north" or "take the letter". "undo" takes any move back, and "hint" says more each time you ask.`),
		Icon:      "lantern",
		Options:   []model.Option{storyOption()},
		Presets:   presets(),
		Commands:  action.Usages(),
		Views:     []model.ViewName{model.TranscriptView, model.MapView, model.HistoryView},
		OpensWith: []model.ViewName{model.TranscriptView, model.MapView},
		FreeUndo:  true,
	}
}

func (rules) Adjust(base, given model.Settings) (model.Settings, error) { return base.With(given), nil }

func (rules) Deal(_ context.Context, deal model.DealRequest) (model.Layout, error) {
	return layoutOf(offered()[deal.Settings[storyKey]].text), nil
}

func (rules) Abilities() model.Abilities {
	return model.Abilities{BuiltIn: builtIn, Grammar: grammar{}}
}

func layoutOf(text string) model.Layout { return model.Layout(strings.TrimRight(text, "\n")) }

func (r rules) Start(setup model.Setup) (model.Game, error) {
	w, err := r.worlds.open(setup.Layout)
	if err != nil {
		return nil, err
	}
	return newGame(w), nil
}

func (rules) Ranking(model.Settings) model.Ranking {
	return model.Ranking{By: []model.Measure{{Key: turnsCounter, Label: model.Text("Turns")}}, Also: []model.Measure{{
		Key: "score", Label: model.Text("Score"), MoreIsBetter: true,
	}}}
}

func (r rules) Solve(ctx context.Context, puzzle model.SolveRequest) (model.Solution, error) {
	w, err := r.worlds.open(puzzle.Setup.Layout)
	if err != nil {
		return model.Solution{}, err
	}
	steps, verdict := plan.Find(ctx, w.Begin())
	solution := model.Solution{Verdict: verdict}
	for _, step := range steps {
		solution.Moves = append(solution.Moves, step.Move(w))
	}
	return solution, nil
}
