package blox

import (
	"context"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
	"doubloon/model/blox/internal/draft"
	"doubloon/model/blox/internal/solver"
	"doubloon/model/internal/drafting"
)

const setRules model.Verb = "rules"

const (
	blocksCounter model.CounterKey = "blocks"
	goalsCounter  model.CounterKey = "goals"
)

// editor is the game in which a level is drawn. Its moves paint on a draft, and
// its frames say what is wrong with the level.
type editor struct {
	drafting.Desk
	draft    *draft.Draft
	settings model.Settings
	checked  *check // nil until it is needed
}

// check is the board to play, or what is wrong with it.
type check struct {
	level *board.Board
	fault error
	gap   *model.Position // in the wall
}

func newDraft(level model.Setup, about model.About) (model.Setup, error) {
	d, err := draft.Around(level.Layout)
	if err != nil {
		return model.Setup{}, err
	}
	return model.Setup{Settings: level.Settings, Layout: drafting.Layout(about, d.Layout())}, nil
}

func newEditor(desk drafting.Desk, settings model.Settings, sheet model.Layout) (model.Game, error) {
	d, err := draft.Read(sheet)
	if err != nil {
		return nil, err
	}
	return &editor{Desk: desk, draft: d, settings: settings}, nil
}

func (e *editor) holes() bool { return e.settings[rulesKey] == bloxRules }

func (e *editor) Play(move model.Move) (model.Outcome, error) {
	changed, err := e.apply(move)
	if err != nil || !changed {
		return model.Outcome{}, err
	}
	e.checked = nil
	return model.Outcome{Move: move}, nil
}

func (e *editor) apply(move model.Move) (changed bool, err error) {
	switch move.Verb() {
	case setRules:
		option, _ := rules{}.Describe().Option(rulesKey)
		ruleSet, err := option.Parse(move.Argument())
		if err != nil || ruleSet == e.settings[rulesKey] {
			return false, err
		}
		e.settings = e.settings.With(model.Settings{rulesKey: ruleSet})
		return true, nil
	case resign: // quitting plays it, and a draft is never given up
		return false, nil
	default:
		return e.paint(move)
	}
}

func (e *editor) paint(move model.Move) (changed bool, err error) {
	brush, isBrush := brushes[move.Verb()]
	if !isBrush {
		return e.Apply(move, e.draft)
	}
	cells, err := move.Targets(e.draft.Size())
	if brush != draft.Player { // there is only one
		cells = e.Mirrored(cells, e.draft)
	}
	return err == nil && e.draft.Paint(brush, cells), err
}

var brushes = map[model.Verb]draft.Brush{
	"wall": draft.Wall, "floor": draft.Floor, "block": draft.Block, "box": draft.Block,
	"goal": draft.Goal, "hole": draft.Goal, "player": draft.Player,
}

func (e *editor) setup() model.Setup {
	return model.Setup{Settings: e.settings, Layout: e.draft.Level()}
}

func (e *editor) Level() model.Level {
	return e.Sign(model.Level{Setup: e.setup(), Fault: e.check().fault})
}

func (*editor) Help() (goal model.Message, commands []model.Command) {
	return model.Text("Draw a level: walls (X) around one player (P), and as many goals (O) as blocks (*). A move may name several cells."), append([]model.Command{
		{Usage: "wall ROW COLUMN", Help: model.Text("paint a wall")},
		{Usage: "floor ROW COLUMN", Help: model.Text("clear a cell")},
		{Usage: "block ROW COLUMN", Help: model.Text("put a block there")},
		{Usage: "goal ROW COLUMN", Help: model.Text("put a goal or a hole there")},
		{Usage: "player ROW COLUMN", Help: model.Text("put the player there")},
		{Usage: "rules blox|sokoban", Help: model.Text("whether blocks drop into holes or stay on goals")},
	}, drafting.Commands()...)
}

func (e *editor) check() *check {
	if e.checked != nil {
		return e.checked
	}
	if gap, leaks := e.draft.Leak(); leaks {
		fault := model.Error("the wall has a gap that lets the player out at {0}", gap.Name())
		e.checked = &check{fault: fault, gap: &gap}
	} else if level, err := parseSetup(e.setup()); err != nil {
		e.checked = &check{fault: model.AtLine(0, e.explain(err))} // the author never sees the layout's lines
	} else {
		e.checked = &check{level: level}
	}
	return e.checked
}

// explain words a fault as the editor's brushes do. A level file's faults speak of boxes and goals.
func (e *editor) explain(fault error) error {
	shown := e.draft.Shown(e.holes())
	blocks, goals := shown.Count(board.Block), shown.Count(board.Goal)
	switch {
	case shown.Player == board.Nowhere:
		return fault
	case blocks == 0:
		return model.Error("the level has no block")
	case blocks != goals && e.holes():
		return model.Error("the level needs as many holes as blocks")
	case blocks != goals:
		return model.Error("the level needs as many goals as blocks")
	case e.draft.HasWalledOffPiece():
		return model.Error("a block or a goal is walled off from the player")
	default:
		return fault
	}
}

func (e *editor) Judge() func(context.Context) model.Judgement {
	if e.check().fault != nil {
		return nil
	}
	level := e.check().level.Clone()
	return func(ctx context.Context) model.Judgement {
		return model.Judgement{Notice: verdictOf(findPushes(ctx, solver.Request{Board: level}))}
	}
}

func verdictOf(report solver.Report) model.Message {
	switch report.Verdict {
	case model.Solved:
		return model.Plural(len(report.Pushes),
			"This level can be won. The solver took {0} push.", "This level can be won. The solver took {0} pushes.")
	case model.Unsolvable:
		return model.Text("This level cannot be won.")
	default:
		return model.Text("The solver gave up. There may still be a way to win.")
	}
}

func (*editor) Task(model.Move) func(context.Context) (model.Outcome, error) { return nil }

func (e *editor) Frame() model.Frame {
	notice, shown := model.Text("The solver is looking for a way to win…"), e.draft.Shown(e.holes())
	if fault := e.check().fault; fault != nil {
		notice = drafting.NotReady(fault)
	}
	goal := model.Brush{Verb: "goal", Label: model.Text("Goal"), Art: tiles[goalTile].Art}
	goals := model.Counter{Key: goalsCounter, Label: model.Text("Goals"), Art: "goal", Number: shown.Count(board.Goal)}
	if e.holes() {
		goal.Label, goal.Art = model.Text("Hole"), tiles[holeTile].Art
		goals.Label, goals.Art = model.Text("Holes"), "hole"
	}
	return model.Frame{
		State: model.Playing,
		Counters: []model.Counter{{
			Key: blocksCounter, Label: model.Text("Blocks"), Art: blockArt, Number: shown.Count(board.Block),
		}, goals},
		Notice: notice,
		Aim:    model.Text("Drag to paint. The right button clears."),
		Board: model.Board{
			Table:    e.table(shown),
			Tiles:    tiles,
			Controls: model.Controls{Primary: "wall", Secondary: "floor", Paints: true},
			Brushes: []model.Brush{
				{Verb: "wall", Label: model.Text("Wall"), Art: tiles[wallTile].Art},
				{Verb: "floor", Label: model.Text("Floor"), Art: tiles[floorTile].Art},
				{Verb: "block", Label: model.Text("Block"), Art: tiles[blockTile].Art},
				goal,
				{Verb: "player", Label: model.Text("Player"), Art: tiles[playerTile].Art},
			},
		},
		Actions:  e.actions(),
		Unranked: true,
	}
}

// table marks a gap in the wall, or the blocks that are stuck in a level that can be played.
func (e *editor) table(shown *board.Board) model.Table {
	grid := model.NewMutableTable(shown.Size, model.Cell{Tile: blankTile})
	for square := range shown.Squares {
		if tile := tileAt(shown, square); tile != outsideTile {
			grid.Set(shown.Position(square), model.Cell{Tile: tile})
		}
	}
	if e.check().fault == nil {
		markBlamed(grid, shown, shown.StuckBlocks())
	} else if gap := e.check().gap; gap != nil && grid.At(*gap).Tile == blankTile {
		grid.Set(*gap, model.Cell{Tile: gapTile})
	}
	return grid.Snapshot()
}

func (e *editor) actions() (actions []model.Action) {
	if e.check().fault == nil {
		actions = append(actions, model.Action{Label: model.Text("Play"), Move: "play"})
	}
	sokoban := model.Toggle(drafting.Menu, model.Text("Sokoban Rules"), !e.holes(), "rules sokoban", "rules blox")
	return append(append(actions, sokoban), e.Actions(e.draft)...)
}
