package mines

import "doubloon/model"

const (
	minesLeftCounter model.CounterKey = "mines_left"
	secondsCounter   model.CounterKey = "seconds"
)

func (g *game) Frame() model.Frame {
	frame := model.Frame{
		State: g.state,
		Counters: []model.Counter{
			minesLeft(g.mines() - g.countedFlags()),
			{Key: secondsCounter, Label: model.Text("Seconds"), Art: "clock", Kind: model.ClockCounter},
		},
		Notice: g.notice(),
		Aim:    g.aim(),
		Board: model.Board{
			Table:    g.table(),
			Tiles:    tiles,
			Total:    g.mines(),
			Controls: g.controls(),
			Clicker:  g.clicker(),
		},
		Unranked: g.setup.Settings.On(debugKey),
	}
	if g.state == model.Playing {
		frame.Timing = g.ruleSet == marking || g.board.uncovered > 0
		frame.Actions = g.actions()
	} else {
		frame.Summary = g.summary(nil)
	}
	return frame
}

func (g *game) aim() model.Message {
	if g.ruleSet == marking {
		return model.Text("Mark every mine with a click, and uncover every other cell with a right click.")
	}
	return model.Text("Uncover every cell that holds no mine. A number counts the mines that touch its cell, and a right click sets a flag.")
}

func minesLeft(count int) model.Counter {
	return model.Counter{Key: minesLeftCounter, Label: model.Text("Mines Left"), Art: "mine", Number: count}
}

func (g *game) countedFlags() int {
	if g.ruleSet == marking {
		return g.board.rightFlags
	}
	return g.board.flags
}

// start is the safe cell to begin with, until the player has begun.
func (g *game) start() *model.Position {
	if g.state != model.Playing || g.board.uncovered > 0 {
		return nil
	}
	return g.board.field.Start
}

func (g *game) table() model.Table {
	if start := g.start(); start != nil && g.board.tileAt(*start) == coveredTile {
		// Only the snapshot holds the start tile, so that moves need no special case for it.
		g.board.show(*start, startTile)
		defer g.board.show(*start, coveredTile)
	}
	table := g.board.cells.Snapshot()
	if g.debug == (debugState{}) {
		return table
	}
	return newDebugTable(table, g.board.field, g.debug)
}

func (g *game) notice() model.Message {
	switch start := g.start(); {
	case g.state == model.Lost:
		return model.Text("You hit a mine at {0}", g.hit.Name())
	case g.state == model.Won && g.ruleSet == marking:
		return model.Text("Every mine is marked. You win!")
	case g.state == model.Won:
		return model.Text("The field is clear. You win!")
	case g.debug.editing:
		return model.Text("Choose a cell to place or remove a mine")
	case start != nil:
		return model.Text("It is safe to start at {0}", start.Name())
	default:
		return model.Message{}
	}
}

func (g *game) controls() model.Controls {
	switch {
	case g.debug.editing:
		return model.Controls{Primary: mine}
	case g.ruleSet == marking:
		return model.Controls{Primary: flag, Secondary: reveal}
	default:
		return model.Controls{Primary: reveal, Secondary: flag, Middle: chord}
	}
}

func (g *game) actions() []model.Action {
	var actions []model.Action
	if g.ruleSet == classic {
		actions = append(actions,
			model.Toggle(model.Text("Game"), model.Text("Question Marks"), g.questionMarks, "marks on", "marks off"))
	}
	if g.setup.Settings.On(debugKey) {
		actions = append(actions, g.debug.actions()...)
	}
	return actions
}
