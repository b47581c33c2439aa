// Package mines is Minesweeper, under classic or marking rules, with a board
// editor and the boards, positions and replays of other programs.
package mines

import (
	"context"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deal"
	"doubloon/model/internal/odds"
)

// rules describe Minesweeper, deal its fields and start a [game] on one.
type rules struct{}

// Rules are the rules of Minesweeper.
func Rules() model.Rules { return rules{} }

func (rules) Describe() model.Description {
	debugOn := model.Settings{debugKey: 1}
	return model.Description{
		ID:       "mines",
		Revision: 1,
		Title:    model.Text("Minesweeper"),
		Goal:     model.Text("Uncover every cell that holds no mine. A number counts the mines that touch its cell. Under the marking rules, you must also mark every mine."),
		Guide: []model.Message{
			model.Text("Uncover every cell that holds no mine. A number counts the mines that touch its cell, and the first click is always safe. A right click flags a cell."),
			model.Text("The middle button, or both buttons together, on a number that has all its flags uncovers its other neighbours. The flag button beside the clock swaps the buttons, for touchpads and touch screens."),
			model.Text("Under the marking rules a left click marks and a right click uncovers. The counter drops only for a mark that is right, and you win when every mine is marked and all else is uncovered."),
			model.Text("No Guessing, in New Game, deals a board that logic alone can finish."),
		},
		Icon:    "mine",
		Options: options(),
		Presets: presets(),
		Commands: []model.Command{
			{Usage: "reveal ROW COLUMN", Help: model.Text("uncover a cell"), Click: true},
			{
				Usage: "flag ROW COLUMN", Help: model.Text("put a flag on a cell, or take it off"),
				Click: true, Mark: true,
			},
			{
				Usage: "chord ROW COLUMN",
				Help:  model.Text("uncover the cells around a number that has all its flags"), Click: true,
			},
			{Usage: "surround ROW COLUMN", Click: true, Mark: true},
			{
				Usage: "marks on|off", Help: model.Text("let a second flag move leave a question mark"),
				Needs: model.Settings{rulesKey: int(classic)},
			},
			{
				Usage: "peek mines|neighbours|off",
				Help:  model.Text("with --debug: see mines or numbers through the covers"), Needs: debugOn,
			},
			{Usage: "covers on|off", Help: model.Text("with --debug: show or hide all covers"), Needs: debugOn},
			{Usage: "edit on|off", Help: model.Text("with --debug: place mines by clicking"), Needs: debugOn},
			{Usage: "mine ROW COLUMN", Help: model.Text("with --debug: place a mine, or remove it"), Needs: debugOn},
			{Usage: "clear", Help: model.Text("with --debug: remove all mines and numbers"), Needs: debugOn},
		},
		NameBoard: func(settings model.Settings) model.Message {
			return describeBoard(deal.SizeIn(settings), settings[minesKey])
		},
		Views: []model.ViewName{
			model.ButtonsView, model.CanvasView, model.TableView,
			model.OddsView, model.HistoryView, model.TranscriptView,
		},
		OpensWith: []model.ViewName{model.ButtonsView},
		Face:      true,
	}
}

func (rules) Deal(ctx context.Context, request model.DealRequest) (model.Layout, error) {
	size, mines := deal.SizeIn(request.Settings), request.Settings[minesKey]
	switch set := ruleSetIn(request.Settings); {
	case set == marking && !request.Settings.On(noGuessKey):
		return deal.Scatter(size, mines, request.Random).Layout(), nil
	case set == classic && request.Opening == "":
		return "", nil
	}
	start, err := startOf(request)
	if err != nil {
		return "", err
	}
	spared := sparedAround(start, size, mines)
	field := deal.Scatter(size, mines, request.Random, spared...)
	if request.Settings.On(noGuessKey) {
		if err := odds.RemoveGuesses(ctx, field, spared, request.Random, request.Progress); err != nil {
			return "", err
		}
	}
	field.Start = &start
	return field.Layout(), nil
}

// startOf is the cell that a deal must keep safe. A debug move, or the marking
// rules, need a board before anything is uncovered, so chance picks the cell.
func startOf(request model.DealRequest) (model.Position, error) {
	size := deal.SizeIn(request.Settings)
	if request.Opening.Verb() == reveal {
		return request.Opening.Target(size)
	}
	if request.Settings.On(noGuessKey) && min(size.Rows, size.Columns) < 5 {
		return model.Position{}, nil // from elsewhere, so narrow a board may have no way on
	}
	return size.Position(request.Random.IntN(size.Cells())), nil
}

// sparedAround is start, followed by its neighbours if the mines fit elsewhere.
func sparedAround(start model.Position, size model.Size, mines int) []model.Position {
	area := slices.AppendSeq([]model.Position{start}, size.Neighbours(start))
	if size.Cells()-len(area) < mines {
		return area[:1]
	}
	return area
}

func (rules) Start(setup model.Setup) (model.Game, error) {
	if isPosition(setup.Layout) {
		return startStudy(setup)
	}
	g, err := startGame(setup)
	if err != nil {
		return nil, err
	}
	return g, nil
}

func startGame(setup model.Setup) (*game, error) {
	size := deal.SizeIn(setup.Settings)
	if setup.Layout == "" {
		if ruleSetIn(setup.Settings) == marking {
			return nil, model.Error("a game under the marking rules needs a layout")
		}
		return newGame(setup, deal.Empty(size)), nil
	}
	field, err := deal.Parse(setup.Layout, size, setup.Settings[minesKey])
	if err != nil {
		return nil, err
	}
	return newGame(setup, field), nil
}

func (rules) Formats() []model.Format {
	return append([]model.Format{
		{
			Kind: "mbf", Name: model.Text("Minesweeper board"), Extensions: []string{".mbf", ".abf"},
			Binary: true, Reveals: true, Recognises: isMBF, Read: readMBF, Write: writeMBF,
		},
		{
			Kind: "mine", Name: model.Text("Minesweeper position"),
			Extensions: []string{".mine"}, Read: readPosition, Write: writePosition,
		},
	}, replayFormats()...)
}
