package blox

import (
	"doubloon/model"
	"doubloon/model/blox/internal/board"
)

const (
	wallTile model.TileID = iota
	outsideTile
	floorTile
	holeTile
	goalTile
	blockTile
	blockHomeTile
	playerTile
	playerOnGoalTile
	stuckTile
	stuckHomeTile
	ornamentBlockTile
	ornamentGoalTile
	ornamentHomeTile
	blankTile // outside the walls, in the editor
	gapTile   // where the walls let the player out, in the editor
)

const (
	playerArt    model.Art = "pirate"
	blockArt     model.Art = "crate"
	blockHomeArt model.Art = "crate-home"
	stuckArt     model.Art = "crate-stuck"
)

var tiles = []model.Tile{
	wallTile:    {Symbol: 'X', Name: model.Text("wall"), Art: []model.Art{"wall"}, Spent: true},
	outsideTile: {Symbol: ' ', Name: model.Text("outside"), Spent: true},
	floorTile:   {Symbol: ' ', Name: model.Text("floor"), Art: []model.Art{"floor"}},
	holeTile:    {Symbol: 'O', Name: model.Text("hole"), Art: []model.Art{"floor", "hole"}},
	goalTile:    {Symbol: 'O', Name: model.Text("goal"), Art: []model.Art{"floor", "goal"}},
	blockTile:   {Symbol: '*', Name: model.Text("block"), Art: []model.Art{"floor", blockArt}, Draggable: true},
	blockHomeTile: {
		Symbol: '@', Name: model.Text("block on a goal"),
		Art: []model.Art{"floor", "goal", blockHomeArt}, Draggable: true,
	},
	playerTile: {Symbol: 'P', Name: model.Text("player"), Art: []model.Art{"floor", playerArt}},
	playerOnGoalTile: {
		Symbol: '+', Name: model.Text("player on a goal"), Art: []model.Art{"floor", "goal", playerArt},
	},
	stuckTile: {
		Symbol: '*', Name: model.Text("stuck block"),
		Art: []model.Art{"floor", stuckArt}, Draggable: true, Alarming: true,
	},
	stuckHomeTile: {
		Symbol: '@', Name: model.Text("block on a goal, in the way"),
		Art: []model.Art{"floor", "goal", stuckArt}, Draggable: true, Alarming: true,
	},
	ornamentBlockTile: {Symbol: '*', Name: model.Text("ornament"), Art: []model.Art{blockArt}, Spent: true},
	ornamentGoalTile:  {Symbol: 'O', Name: model.Text("ornament"), Art: []model.Art{"goal"}, Spent: true},
	ornamentHomeTile:  {Symbol: '@', Name: model.Text("ornament"), Art: []model.Art{blockHomeArt}, Spent: true},
	blankTile:         {Symbol: ' ', Name: model.Text("outside"), Art: []model.Art{"blank"}},
	gapTile: {
		Symbol: '!', Name: model.Text("gap in the wall"), Art: []model.Art{"blank", "wrong"}, Alarming: true,
	},
}

// tileAt is the tile of a square, with the player if the player is on it.
func tileAt(b *board.Board, square int) model.TileID {
	switch tile := tileUnderPlayer(b, square); {
	case square == b.Player && tile == floorTile:
		return playerTile
	case square == b.Player && tile == goalTile:
		return playerOnGoalTile
	default:
		return tile
	}
}

// tileUnderPlayer is the tile that a square has when the player is not on it.
func tileUnderPlayer(b *board.Board, square int) model.TileID {
	switch s := b.Squares[square]; {
	case s.Has(board.Wall):
		return wallTile
	case s.Has(board.OrnamentBlock):
		return ornamentBlockTile
	case s.Has(board.OrnamentGoal):
		return ornamentGoalTile
	case s == board.Outside|board.Block|board.Goal:
		return ornamentHomeTile
	case s.Has(board.Block) && s.Has(board.Goal):
		return blockHomeTile
	case s.Has(board.Block):
		return blockTile
	case s.Has(board.Goal) && b.Holes:
		return holeTile
	case s.Has(board.Goal):
		return goalTile
	case s.Has(board.Outside):
		return outsideTile
	default:
		return floorTile
	}
}
