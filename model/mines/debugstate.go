package mines

import (
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deal"
)

const (
	peek       model.Verb = "peek"
	covers     model.Verb = "covers"
	edit       model.Verb = "edit"
	mine       model.Verb = "mine"
	clearBoard model.Verb = "clear"
)

// peekMode is what shows through the covers.
type peekMode uint8

const (
	peekOff peekMode = iota
	peekMines
	peekNeighbours
)

var peekWords = []string{peekOff: "off", peekMines: "mines", peekNeighbours: "neighbours"}

// debugState is the state of the debug menu. It reads the moves that set it,
// offers them as actions, and tells a [debugTable] what to show. Its zero value
// gives nothing away.
type debugState struct {
	peekMode     peekMode
	coversHidden bool
	editing      bool
}

func (d debugState) after(move model.Move) (debugState, error) {
	if move.Verb() == peek {
		at := slices.Index(peekWords, move.Argument())
		if at < 0 {
			return d, model.Error(`say "peek mines", "peek neighbours" or "peek off"`)
		}
		d.peekMode = peekMode(at)
		return d, nil
	}
	on, err := switchedOn(move)
	if move.Verb() == covers {
		d.coversHidden = !on
	} else {
		d.editing = on
	}
	return d, err
}

func (d debugState) actions() []model.Action {
	menu := model.Text("Debug")
	actions := []model.Action{
		model.Toggle(menu, model.Text("Show Mines"), d.peekMode == peekMines, "peek mines", "peek off"),
		model.Toggle(menu, model.Text("Show Neighbours"), d.peekMode == peekNeighbours, "peek neighbours", "peek off"),
		model.Toggle(menu, model.Text("Show Covers"), !d.coversHidden, "covers on", "covers off"),
		model.Toggle(menu, model.Text("Place Mines"), d.editing, "edit on", "edit off"),
		{Menu: menu, Label: model.Text("Clear"), Move: model.Move(clearBoard)},
	}
	if d.editing {
		actions = append(actions, model.Action{Label: model.Text("Finish Editing"), Move: "edit off"})
	}
	return actions
}

// applyDebug plays a move of the debug menu. Each of them shows or changes the
// mines, so the board must be dealt first.
func (g *game) applyDebug(move model.Move) (model.Move, error) {
	switch {
	case !g.setup.Settings.On(debugKey):
		return "", model.Error("the move {0} needs a game started with --debug", model.Quote(string(move.Verb())))
	case move.Verb() == mine:
		return g.atCell(move, g.toggleMine)
	case move.Verb() == clearBoard:
		return g.clearBoard(move)
	}
	next, err := g.debug.after(move)
	switch {
	case err != nil || next == g.debug || g.state != model.Playing:
		return "", err
	case !g.dealt():
		return "", model.ErrUndealt
	}
	g.debug = next
	return move, nil
}

func (g *game) toggleMine(p model.Position) (bool, error) {
	field := g.board.field
	switch {
	case !g.dealt():
		return false, model.ErrUndealt
	case field.safeCells() == 1 && !field.Holds(p):
		return false, model.Error("one cell must stay free of mines")
	}
	if field.Start != nil && *field.Start == p {
		field.Start = nil
	}
	g.board.toggleMine(p)
	return true, nil
}

func (g *game) clearBoard(move model.Move) (model.Move, error) {
	switch {
	case move.Argument() != "":
		return "", model.Error(`say "clear" alone; it removes every mine`)
	case !g.dealt():
		return "", model.ErrUndealt
	case g.state != model.Playing || g.mines()+g.board.uncovered+g.board.flags == 0:
		return "", nil
	}
	g.board = newBoard(newMinefield(deal.Empty(g.board.field.Size)))
	return move, nil
}

func (g *game) edited() (model.Setup, bool) {
	if !g.setup.Settings.On(debugKey) || !g.dealt() {
		return model.Setup{}, false
	}
	layout := g.board.field.Layout()
	if layout == g.setup.Layout {
		return model.Setup{}, false
	}
	return model.Setup{Settings: g.setup.Settings.With(model.Settings{minesKey: g.mines()}), Layout: layout}, true
}

func errNoMines() error { return model.Error("the board has no mines; place one first") }
