package treasure

import (
	"slices"

	"doubloon/model"
	"doubloon/model/grid"
)

const (
	erase   model.Verb = "erase"
	exactly model.Verb = "exactly"
)

const (
	maxStrokes    = 1000
	longestStroke = 1000 // in cells
)

// sketch is what the player has written over the board. Frames and clones
// share its slices, so a change makes new ones.
type sketch struct {
	strokes  []model.Stroke
	own      []ownClue
	everMade int // of the player's own clues, for their IDs
}

func penOf(ink model.Ink) model.Verb { return model.Verb(ink.String()) }

// brushes are the spade and the tools for thinking.
var brushes = []model.Brush{
	{Verb: dig, Label: model.Text("Spade"), Art: []model.Art{"spade"}},
	pen(model.RedInk, model.Text("Red Pen, Solid")),
	pen(model.BlueInk, model.Text("Blue Pen, Dashed")),
	pen(model.GreenInk, model.Text("Green Pen, Dotted")),
	pen(model.BlackInk, model.Text("Black Pen, Double")),
	{
		Verb: erase, Label: model.Text("Eraser"), Art: []model.Art{"eraser"},
		Nib: model.FreeNib, Opposite: erase, Key: "e",
		Help: model.Text("Drag across strokes to erase them. A click on a bare cell of your own clue removes that clue. Escape goes back to the spade."),
	},
	{
		Verb: exactly, Label: model.Text("Your Own Clue"), Art: []model.Art{"own-clue"},
		Nib: model.CountingNib, Opposite: erase, Key: "o",
		Help: model.Text("Pick some covered cells, then say how many treasures they hold. A right click removes a clue. Escape goes back to the spade."),
	},
}

func pen(ink model.Ink, label model.Message) model.Brush {
	return model.Brush{
		Verb: penOf(ink), Label: label, Art: []model.Art{model.Art("pen-" + ink.String())},
		Nib: model.FreeNib, Ink: ink, Opposite: erase, Key: "p",
		Help: model.Text("Drag to draw, with Shift for a straight line, or click for a dot. The right button erases. Escape goes back to the spade."),
	}
}

func sketchCommands() []model.Command {
	commands := []model.Command{
		{
			Usage: "exactly N ROW COLUMN",
			Help:  model.Text("your own clue: N treasures lie in this cell and those that follow"),
		},
		{Usage: "red ROW COLUMN", Help: model.Text("draw a dot, or a line through more places; also blue, green and black")},
		{Usage: "blue ROW COLUMN"},
		{Usage: "green ROW COLUMN"},
		{Usage: "black ROW COLUMN"},
		{Usage: "erase ROW COLUMN", Help: model.Text(`erase what is drawn there, or else your own clue; or "erase all"`)},
	}
	for i := range commands {
		commands[i].Sketch, commands[i].Needs = true, model.Settings{cluesKey: 1}
	}
	return commands
}

// sketchActions lead to what no brush does.
func (h *hunt) sketchActions() []model.Action {
	if len(h.strokes)+len(h.own) == 0 || h.state() != model.Playing {
		return nil
	}
	return []model.Action{{Menu: model.Text("Drawing"), Label: model.Text("Erase All"), Move: eraseAll}}
}

const eraseAll model.Move = "erase all"

// parseSketch gives the function that makes a move with a tool, or nil for any other move.
func (h *hunt) parseSketch(move model.Move) (func() model.Outcome, error) {
	switch {
	case !h.withClues:
		return nil, nil
	case move == eraseAll:
		return h.eraseAll, nil
	case move.Verb() == erase:
		path, err := move.Path(h.island.Size)
		return func() model.Outcome { return h.erase(path) }, err
	case move.Verb() == exactly:
		clue, err := h.parseOwnClue(move)
		return func() model.Outcome { return h.addOwnClue(clue) }, err
	}
	for _, ink := range model.Inks {
		if move.Verb() == penOf(ink) {
			stroke, err := h.parseStroke(ink, move)
			return func() model.Outcome { return h.draw(stroke) }, err
		}
	}
	return nil, nil
}

func (h *hunt) parseStroke(ink model.Ink, move model.Move) (model.Stroke, error) {
	spots, err := move.Path(h.island.Size)
	if err != nil {
		return model.Stroke{}, err
	}
	switch path := grid.PathOf(h.island.Shape, spots); {
	case path.Length() > longestStroke:
		return model.Stroke{}, model.Error("a stroke may be at most {0} cells long", model.Int(longestStroke))
	case len(h.strokes) >= maxStrokes:
		return model.Stroke{}, model.Error("a board holds at most {0} strokes, so erase some first",
			model.Int(maxStrokes))
	default:
		return model.Stroke{
			Ink: ink, Spots: slices.Compact(spots), Cells: path.Cells(h.island.Shape, h.island.Size),
		}, nil
	}
}

func (h *hunt) draw(stroke model.Stroke) model.Outcome {
	if slices.ContainsFunc(h.strokes, stroke.Equal) {
		return model.Outcome{}
	}
	h.strokes = append(slices.Clip(h.strokes), stroke)
	return model.Outcome{Move: penOf(stroke.Ink).Along(stroke.Spots)}
}

// erase removes the strokes that a path touches; the very middle of a cell stands for all
// of the cell. Only if it touches none does it remove the newest own clue on its way.
func (h *hunt) erase(spots []model.Spot) model.Outcome {
	shape, path := h.island.Shape, grid.PathOf(h.island.Shape, spots)
	touched := func(stroke model.Stroke) bool {
		return path.Touches(grid.PathOfStroke(shape, stroke), model.EraserReach)
	}
	if cell, isMiddle := spots[0].Cell(); isMiddle && len(spots) == 1 {
		touched = func(stroke model.Stroke) bool { return slices.Contains(stroke.Cells, cell) }
	}
	if kept := slices.DeleteFunc(slices.Clone(h.strokes), touched); len(kept) < len(h.strokes) {
		h.strokes = kept
	} else if !h.removeOwnClue(path.Cells(shape, h.island.Size)) {
		return model.Outcome{}
	}
	return model.Outcome{Move: erase.Along(spots)}
}

func (h *hunt) eraseAll() model.Outcome {
	if len(h.strokes)+len(h.own) == 0 {
		return model.Outcome{}
	}
	h.strokes, h.own = nil, nil
	return model.Outcome{Move: eraseAll}
}

// sketched is the sketch as a frame has it.
func (h *hunt) sketched(table model.Table) model.Sketch {
	shown := model.Sketch{Strokes: h.strokes}
	for _, clue := range h.own {
		shown.Clues = append(shown.Clues, clue.show(table))
	}
	return shown
}
