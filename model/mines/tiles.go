package mines

import "doubloon/model"

const (
	// The first three are the tiles that a reveal can uncover.
	coveredTile model.TileID = iota
	startTile
	questionTile
	flagTile
	zeroTile
	numberTile

	// A flag in a .mine file, which is assumed to be right.
	givenFlagTile

	// A lost game.
	mineTile
	hitTile
	wrongFlagTile

	// Covered cells as the debug menu shows them.
	peekedMineTile
	peekedZeroTile
	peekedNumberTile
	bareMineTile
	bareZeroTile
	bareNumberTile
)

var tiles = []model.Tile{
	coveredTile: {Symbol: '#', Name: model.Text("covered"), Art: []model.Art{"cover"}, Pressable: true},
	startTile: {
		Symbol: '#', Name: model.Text("covered, safe to start"), Art: []model.Art{"cover", "start"}, Pressable: true,
	},
	questionTile: {
		Symbol: '?', Name: model.Text("question mark"), Art: []model.Art{"cover", "question"}, Pressable: true,
	},
	flagTile:   {Symbol: 'F', Name: model.Text("flag"), Art: []model.Art{"cover", "flag"}},
	zeroTile:   {Symbol: '0', Name: model.Text("empty"), Art: []model.Art{"open"}},
	numberTile: {Name: model.Text("uncovered"), Art: []model.Art{"open"}},

	givenFlagTile: {Symbol: 'F', Name: model.Text("flag"), Art: []model.Art{"cover", "flag"}},

	mineTile:      {Symbol: '*', Name: model.Text("mine"), Art: []model.Art{"open", "mine"}},
	hitTile:       {Symbol: '!', Name: model.Text("exploded mine"), Art: []model.Art{"blast", "mine"}},
	wrongFlagTile: {Symbol: 'x', Name: model.Text("wrong flag"), Art: []model.Art{"open", "mine", "wrong"}},

	peekedMineTile: {
		Symbol: '*', Name: model.Text("covered mine"), Art: []model.Art{"cover", "ghost"}, Pressable: true,
	},
	peekedZeroTile: {
		Symbol: '0', Name: model.Text("covered, no mines around"), Art: []model.Art{"cover"}, Pressable: true,
	},
	peekedNumberTile: {Name: model.Text("covered"), Art: []model.Art{"cover"}, Pressable: true},
	bareMineTile:     {Symbol: '*', Name: model.Text("covered mine"), Art: []model.Art{"open", "mine"}},
	bareZeroTile:     {Symbol: '0', Name: model.Text("covered, no mines around"), Art: []model.Art{"open"}},
	bareNumberTile:   {Name: model.Text("covered"), Art: []model.Art{"open"}},
}

func isUncoverable(tile model.TileID) bool { return tile <= questionTile }

func isUncovered(tile model.TileID) bool { return tile == zeroTile || tile == numberTile }

// clueCell writes a count on the number tile. A zero is left blank.
func clueCell(count uint8, zero, number model.TileID) model.Cell {
	if count == 0 {
		return model.Cell{Tile: zero}
	}
	return model.Cell{Tile: number, Clue: count, HasClue: true}
}

func uncoveredCell(count uint8) model.Cell { return clueCell(count, zeroTile, numberTile) }
