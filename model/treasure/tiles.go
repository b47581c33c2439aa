package treasure

import (
	"doubloon/model"
	"doubloon/model/internal/odds"
)

const (
	coveredTile model.TileID = iota
	missTile
	foundTile
	missedTile
	notedEmptyTile
	notedTreasureTile
	seaTile
	openTile
	finishedMissTile // a clue is finished when its treasures are all found
	finishedFoundTile
	finishedOpenTile
	toldEmptyTile // covered, but a mistake has told the player what it holds
	toldTreasureTile
	brokenMissTile // a clue is broken when the notes round it cannot all be right
	brokenFoundTile
	brokenOpenTile
	metMissTile // a finished clue that has cells left to note or to clear
	metFoundTile
	metOpenTile
)

var tiles = []model.Tile{
	coveredTile:    {Symbol: '#', Name: model.Text("covered"), Art: []model.Art{"sand"}, Pressable: true},
	missTile:       {Symbol: '.', Name: model.Text("miss"), Art: []model.Art{"pit"}, Spent: true},
	foundTile:      {Symbol: '$', Name: model.Text("treasure"), Art: []model.Art{"pit", "coin"}, Spent: true},
	missedTile:     {Symbol: 'o', Name: model.Text("missed treasure"), Art: []model.Art{"sand", "missed"}},
	notedEmptyTile: {Symbol: '#', Note: 'x', Name: model.Text("noted empty"), Art: []model.Art{"raked"}},
	notedTreasureTile: {
		Symbol: '#', Note: '?', Name: model.Text("noted treasure"),
		Art: []model.Art{"sand", "pennant"}, Pressable: true,
	},
	seaTile:          {Symbol: '~', Name: model.Text("sea"), Art: []model.Art{"sea"}, Spent: true, Sea: true},
	openTile:         {Symbol: '.', Name: model.Text("open"), Art: []model.Art{"stone"}, Spent: true},
	finishedMissTile: {Symbol: '.', Name: model.Text("miss, finished"), Art: []model.Art{"pit"}, Dim: true},
	finishedFoundTile: {
		Symbol: '$', Name: model.Text("treasure, finished"), Art: []model.Art{"pit", "coin"}, Dim: true,
	},
	finishedOpenTile: {Symbol: '.', Name: model.Text("open, finished"), Art: []model.Art{"stone"}, Dim: true},

	toldEmptyTile: {Symbol: '#', Note: 'x', Name: model.Text("mistake, empty"), Art: []model.Art{"raked", "slip"}},
	toldTreasureTile: {
		Symbol: '#', Note: '?', Name: model.Text("mistake, treasure"),
		Art: []model.Art{"sand", "pennant", "slip"}, Pressable: true,
	},

	brokenMissTile: {
		Symbol: '.', Name: model.Text("miss, clue cannot be met"), Art: []model.Art{"pit"}, Alarming: true,
	},
	brokenFoundTile: {
		Symbol: '$', Name: model.Text("treasure, clue cannot be met"), Art: []model.Art{"pit", "coin"}, Alarming: true,
	},
	brokenOpenTile: {
		Symbol: '.', Name: model.Text("open, clue cannot be met"), Art: []model.Art{"stone"}, Alarming: true,
	},

	metMissTile: {Symbol: '.', Name: model.Text("miss, finished"), Art: []model.Art{"pit"}, Dim: true, Met: true},
	metFoundTile: {
		Symbol: '$', Name: model.Text("treasure, finished"), Art: []model.Art{"pit", "coin"}, Dim: true, Met: true,
	},
	metOpenTile: {Symbol: '.', Name: model.Text("open, finished"), Art: []model.Art{"stone"}, Dim: true, Met: true},
}

var noteTile = [...]model.TileID{noNote: coveredTile, notedEmpty: notedEmptyTile, notedTreasure: notedTreasureTile}

var finishedTile = [...]model.TileID{
	missTile: finishedMissTile, foundTile: finishedFoundTile, openTile: finishedOpenTile,
}

var metTile = [...]model.TileID{missTile: metMissTile, foundTile: metFoundTile, openTile: metOpenTile}

var brokenTile = [...]model.TileID{missTile: brokenMissTile, foundTile: brokenFoundTile, openTile: brokenOpenTile}

// cellKinds tells the coach what each tile shows. Notes may be wrong, so they say nothing.
var cellKinds = []odds.CellKind{
	coveredTile: odds.Covered, notedEmptyTile: odds.Marked,
	notedTreasureTile: odds.Covered, missedTile: odds.AssumedFull,
	missTile: odds.Open, finishedMissTile: odds.Open,
	openTile: odds.Open, finishedOpenTile: odds.Open, seaTile: odds.Open,
	foundTile: odds.Found, finishedFoundTile: odds.Found,
	toldEmptyTile: odds.KnownEmpty, toldTreasureTile: odds.AssumedFull,
	brokenMissTile: odds.Open, brokenOpenTile: odds.Open, brokenFoundTile: odds.Found,
	metMissTile: odds.Open, metOpenTile: odds.Open, metFoundTile: odds.Found,
}

func isCovered(tile model.TileID) bool { return cellKinds[tile] < odds.Open }

func isFound(tile model.TileID) bool { return cellKinds[tile] == odds.Found }

// isUnsettled reports whether a click on a finished clue would still change a cell with this tile.
func isUnsettled(tile model.TileID, survey bool) bool {
	return isCovered(tile) && (survey || tile != notedEmptyTile)
}
