package blox

import (
	"slices"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
)

const (
	leftCounter   model.CounterKey = "blocks_left"
	movesCounter  model.CounterKey = "moves"
	pushesCounter model.CounterKey = "pushes"
	parCounter    model.CounterKey = "par"
)

func (g *game) Frame() model.Frame {
	moves := model.Counter{Key: movesCounter, Label: model.Text("Moves"), Art: "footprints", Number: len(g.steps)}
	pushes := model.Counter{Key: pushesCounter, Label: model.Text("Pushes"), Art: "push", Number: g.pushes}
	frame := model.Frame{
		State: g.state(),
		Counters: []model.Counter{{
			Key: leftCounter, Label: model.Text("Blocks Left"), Art: blockArt, Number: g.left,
		}, moves, pushes},
		Notice: g.notice(),
		Aim:    g.aim(),
		Board: model.Board{
			Table:   g.table(),
			Tiles:   tiles,
			Focus:   new(g.board.Position(g.board.Player)),
			Motions: g.motions(),
			Controls: model.Controls{
				Primary: walk, Steered: true, NoRepeat: g.fatalSteps(),
				Help: model.Text("Steer with the arrow keys, click where to walk, or drag a block to where it should go."),
			},
		},
	}
	if frame.State != model.Playing {
		frame.Summary = []model.Counter{moves, pushes}
	}
	if g.par > 0 {
		par := model.Counter{Key: parCounter, Label: model.Text("Par"), Art: "flag", Number: g.par}
		frame.Counters = append(frame.Counters, par)
	}
	if g.fell || g.stuck() && len(g.steps) > 0 {
		frame.Actions = []model.Action{{Label: model.Text("Undo"), Move: "undo"}}
	}
	return frame
}

func (g *game) aim() model.Message {
	if g.start.Stray() == 0 {
		return model.Text("Every block starts on a goal. Push one off, and get them all back.")
	}
	if g.board.Holes {
		return model.Text("Push every block into a hole, and do not fall in yourself.")
	}
	return model.Text("Push every block onto a goal.")
}

func (g *game) notice() model.Message {
	switch {
	case g.won() && g.board.Holes:
		return model.Text("You win! Every block is in a hole.")
	case g.won():
		return model.Text("You win! Every block is on a goal.")
	case g.fell:
		return model.Text("You fell into a hole. You lose.")
	case g.resigned:
		return model.Text("You gave up. You lose.")
	case g.stuck() && len(g.steps) == 0:
		return model.Text("This map cannot be won.")
	case g.stuck():
		return model.Text("This game can no longer be won. Undo to try another way.")
	default:
		return model.Message{}
	}
}

func (g *game) stuck() bool { return g.deadlock().found }

// table is the board with the blocks that are to blame marked.
func (g *game) table() model.Table {
	blamed := g.deadlock().blamed
	markBlamed(g.grid, g.board, blamed)
	table := g.grid.Snapshot()
	for _, square := range blamed {
		g.updateTile(square)
	}
	return table
}

func markBlamed(grid *model.MutableTable, b *board.Board, blamed []int) {
	for _, square := range blamed {
		tile := stuckTile
		if b.Squares[square].Has(board.Goal) {
			tile = stuckHomeTile
		}
		grid.Set(b.Position(square), model.Cell{Tile: tile})
	}
}

// motions animates the last move: the player, then the block that it pushed. A
// pasted solution that pushes several blocks is not animated.
func (g *game) motions() []model.Motion {
	steps := g.steps[g.lastMove:]
	if len(steps) == 0 {
		return nil
	}
	b := g.board
	player := model.Motion{Art: playerArt, Path: make([]model.Position, len(steps)+1), Drops: g.fell}
	block := model.Motion{Art: blockArt, Path: make([]model.Position, len(steps)+1)}
	playerAt, blockAt := b.Player, board.Nowhere
	for i, s := range slices.Backward(steps) {
		ahead := b.Next(playerAt, s.toward)
		if s.pushes() && blockAt == board.Nowhere {
			blockAt, block.Drops, block.Art = ahead, s.effect == board.Dropped, g.artOfBlock(ahead)
			copy(block.Path[i+1:], slices.Repeat([]model.Position{b.Position(ahead)}, len(steps)-i))
		}
		if s.pushes() && ahead != blockAt {
			return nil
		}
		if s.pushes() {
			blockAt = playerAt
		}
		player.Path[i+1], block.Path[i] = b.Position(playerAt), b.Position(blockAt)
		playerAt = b.Next(playerAt, s.toward.Opposite())
	}
	player.Path[0] = b.Position(playerAt)
	if blockAt == board.Nowhere {
		return []model.Motion{player}
	}
	return []model.Motion{player, block}
}

func (g *game) artOfBlock(square int) model.Art {
	switch {
	case slices.Contains(g.deadlock().blamed, square):
		return stuckArt
	case g.board.Squares[square].Has(board.Goal):
		return blockHomeArt
	default:
		return blockArt
	}
}

func (g *game) updateTile(square int) {
	g.grid.Set(g.board.Position(square), model.Cell{Tile: tileAt(g.board, square)})
}
