package treasure

import (
	"iter"
	"slices"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/internal/drafting"
	"doubloon/model/treasure/internal/island"
)

const (
	buriedCounter model.CounterKey = "treasures"
	openCounter   model.CounterKey = "open"
)

func (e *editor) Frame() model.Frame {
	land := e.sheet.Island()
	notice := model.Text("Checking whether logic wins…")
	_, fault := e.sheet.Level()
	if fault != nil {
		notice = drafting.NotReady(fault)
	}
	table, open := model.NewMutableTable(land.Size, model.Cell{Tile: drawnSeaTile}), 0
	for p := range land.Positions() {
		if land.IsLand(p) {
			table.Set(p, drawnCell(land, p))
		}
		if land.Open[land.Index(p)] {
			open++
		}
	}
	return model.Frame{
		State:  model.Playing,
		Notice: notice,
		Counters: []model.Counter{
			{Key: buriedCounter, Label: model.Text("Treasures"), Art: "coin", Number: land.Buried()},
			{Key: openCounter, Label: model.Text("Open Cells"), Art: "spade", Number: open},
		},
		Board: model.Board{
			Table: table.Snapshot(), Tiles: drawnTiles, Shape: land.Shape.Name(),
			Clues: drawnClues{land}, CluesBeside: true,
			Controls: model.Controls{Primary: "treasure", Secondary: "sand", Paints: true}, Brushes: islandBrushes,
		},
		Actions:  e.actions(fault == nil),
		Unranked: true,
	}
}

func drawnCell(land *island.Island, p model.Position) model.Cell {
	at := land.Index(p)
	cell := model.Cell{Tile: drawnSandTile}
	if land.Open[at] {
		cell.Tile = drawnOpenTile
	}
	if land.Treasures[at] {
		cell.Tile++ // the tile with a treasure follows the one without
	}
	cell.Ground, cell.Kind = land.Grounds[at], land.Signs[at].Kind
	if clue, shows := drawnClue(land, p); shows {
		cell.HasClue, cell.Clue, cell.Pattern = true, uint8(clue.Number), clue.Pattern
	}
	return cell
}

// drawnClue leaves out the plain numbers that only a miss would uncover.
func drawnClue(land *island.Island, p model.Position) (clue island.Clue, shows bool) {
	at := land.Index(p)
	if !land.Survey && !land.Open[at] && !land.Treasures[at] && land.Signs[at] == (island.Sign{}) {
		return clue, false
	}
	return land.ClueAt(p)
}

// drawnClues implements [model.Clues] for the editor.
type drawnClues struct{ land *island.Island }

func (d drawnClues) At(p model.Position) (model.Clue, bool) {
	if d.land.IsLand(p) {
		clue, shows := drawnClue(d.land, p)
		if !shows {
			return model.Clue{}, false
		}
		return d.land.Show(clue), true
	}
	if at := slices.IndexFunc(d.land.Lines, func(line island.Line) bool { return line.Marker == p }); at >= 0 {
		return d.land.Show(d.land.Outside()[at]), true
	}
	return model.Clue{}, false
}

func (d drawnClues) Outside() (clues []model.Clue) {
	for _, clue := range d.land.Outside() {
		clues = append(clues, d.land.Show(clue))
	}
	return clues
}

func (d drawnClues) All() iter.Seq[model.Clue] {
	return func(yield func(model.Clue) bool) {
		for p := range d.land.Positions() {
			if clue, shows := drawnClue(d.land, p); shows && !yield(d.land.Show(clue)) {
				return
			}
		}
		for _, clue := range d.Outside() {
			if !yield(clue) {
				return
			}
		}
	}
}

func (e *editor) actions(playable bool) (actions []model.Action) {
	solvable := model.Action{Label: model.Text("Make It Solvable"), Move: makeSolvable}
	if playable {
		actions = append(actions, solvable, model.Action{Label: model.Text("Play"), Move: "play"})
	}
	land := e.sheet.Island()
	solvable.Menu = drafting.Menu
	return slices.Concat(actions, []model.Action{
		solvable,
		{Label: model.Text("Remove Spare Clues"), Move: removeSpare, Menu: drafting.Menu},
		model.Toggle(drafting.Menu, model.Text("Colour the Steps"), e.showsSteps, "steps on", "steps off"),
		model.Toggle(drafting.Menu, model.Text("Hexagons"), land.Shape == grid.Hexagons, "shape hex", "shape square"),
		model.Toggle(drafting.Menu, model.Text("Survey Rules"), land.Survey, "survey on", "survey off"),
		{Label: model.Text("Make It Like Hexcells"), Move: model.Move(likeHexcells), Menu: drafting.Menu},
	}, drafting.Choices(gradeOption, int(e.grade)), e.Actions(&e.sheet))
}

var islandBrushes = func() []model.Brush {
	clueBrush := func(verb model.Verb, kind model.ClueKind, label, help model.Message) model.Brush {
		sample := model.Cell{HasClue: kind != model.BlankClue, Clue: 2, CellDetail: model.CellDetail{Kind: kind}}
		return model.Brush{
			Verb: verb, Opposite: "near", Key: "n", Label: label, Help: help, Art: []model.Art{"stone"}, Sample: sample,
		}
	}
	near := clueBrush("near", model.NearClue, model.Text("Near Clue"),
		model.Text("The cell counts the treasures that touch it. The right button makes it blank."))
	pattern := clueBrush("pattern", model.NearClue, model.Text("Pattern"),
		model.Text("A cell or a line's marker also says whether its treasures lie together."))
	line := clueBrush(drawLine, model.LineClue, model.Text("Line"),
		model.Text("Drag along a line, or click in the sea to turn a marker. The right button removes one."))
	near.Opposite, pattern.Sample.Pattern = "blank", model.Together
	line.Opposite, line.Key, line.Art = "unline", "i", []model.Art{"sea", "waves"}
	brushes := []model.Brush{{
		Verb: "treasure", Opposite: "sand", Key: "t", Label: model.Text("Treasure"), Art: []model.Art{"sand", "coin"},
		Help: model.Text("Drag to bury treasures. The right button takes them away."),
	}, {
		Verb: "land", Opposite: "sea", Key: "l", Label: model.Text("Land"), Art: []model.Art{"sand"},
		Help: model.Text("Drag to paint land. The right button paints sea."),
	}, {
		Verb: "sea", Opposite: "land", Key: "l", Label: model.Text("Sea"), Art: []model.Art{"sea", "waves"},
		Help: model.Text("Drag to paint sea. The right button paints land."),
	}, {
		Verb: "open", Opposite: "cover", Key: "o", Label: model.Text("Open Cell"), Art: []model.Art{"stone", "spade"},
		Help: model.Text("An open cell shows its clue from the start. The right button covers it again."),
	}, {
		Verb: "wipe", Opposite: "wipe", Key: "e",
		Label: model.Text("Clear a Cell"), Art: []model.Art{"sand", "ruled-out"},
		Help: model.Text("Drag to take treasures, clues, regions and markers away."),
	},
		near, pattern,
		clueBrush("wide", model.WideClue, model.Text("Wide Clue"),
			model.Text("The cell counts the treasures within two steps.")),
		clueBrush("liar", model.LiarClue, model.Text("Liar"),
			model.Text("The cell says one too many. Paint it again for one too few.")),
		clueBrush("blank", model.BlankClue, model.Text("Blank"), model.Text("The cell says nothing.")),
		line,
	}
	for ground := model.NoGround + 1; ground <= model.LastGround; ground++ {
		brushes = append(brushes, model.Brush{
			Verb: model.Verb(ground.String()), Opposite: "bare", Key: "g",
			Art:   []model.Art{"sand", model.Art(ground.String())},
			Label: model.Text("Region: {0}", ground.Label()),
			Help:  model.Text("A region has a sign that counts its treasures. The right button takes a cell out of it."),
		})
	}
	return brushes
}()
