package treasure

import "doubloon/model"

const (
	coveredTile model.TileID = iota
	missTile
	foundTile
	missedTile
)

var tiles = []model.Tile{
	coveredTile: {Symbol: '#', Name: model.Text("covered"), Art: []model.Art{"sand"}, Pressable: true},
	missTile:    {Symbol: '.', Name: model.Text("miss"), Art: []model.Art{"pit"}, Spent: true},
	foundTile:   {Symbol: '$', Name: model.Text("treasure"), Art: []model.Art{"pit", "coin"}, Spent: true},
	missedTile:  {Symbol: 'o', Name: model.Text("missed treasure"), Art: []model.Art{"sand", "cross"}},
}

const (
	leftCounter      model.CounterKey = "treasures_left"
	foundCounter     model.CounterKey = "treasures_found"
	triesLeftCounter model.CounterKey = "tries_left"
	lastMoveCounter  model.CounterKey = "last_move"
	triesUsedCounter model.CounterKey = "tries_used"
)

func (h *hunt) Frame() model.Frame {
	found := model.Counter{Key: foundCounter, Label: model.Text("Treasures Found"), Art: "coin", Number: h.found}
	frame := model.Frame{
		State: h.state(),
		Counters: []model.Counter{
			{Key: leftCounter, Label: model.Text("Treasures Left"), Art: "chest", Number: h.treasures - h.found},
			found,
			{Key: triesLeftCounter, Label: model.Text("Tries Left"), Art: "spade", Number: h.tries - h.dug},
			{Key: lastMoveCounter, Label: model.Text("Last Move"), Kind: model.TextCounter, Text: h.lastMove()},
		},
		Notice:      h.ending(),
		Table:       h.board.Snapshot(),
		Tiles:       tiles,
		CluesBeside: h.clues,
		Total:       h.treasures,
		Controls:    model.Controls{Primary: dig},
		Timing:      h.dug > 0 && h.state() == model.Playing,
	}
	if frame.State != model.Playing {
		frame.Summary = []model.Counter{found, {Key: triesUsedCounter, Label: model.Text("Tries Used"), Number: h.dug}}
	}
	if !h.clues {
		frame.Actions = []model.Action{{Label: model.Text("Play with Clues"), Move: "new medium"}}
	}
	return frame
}

func (h *hunt) lastMove() model.Message {
	switch {
	case h.state() == model.Won:
		return model.Text("Game Over - You win")
	case h.state() == model.Lost:
		return model.Text("Game Over - You lose")
	case h.dug == 0:
		return model.Message{}
	case h.lastFound:
		return model.Text("Treasure")
	default:
		return model.Text("Miss")
	}
}

func (h *hunt) ending() model.Message {
	switch h.state() {
	case model.Won:
		return model.Text("Every treasure is yours!")
	case model.Lost:
		return model.Plural(h.treasures-h.found, "Out of tries, with {0} treasure still buried", "Out of tries, with {0} treasures still buried")
	default:
		return model.Message{}
	}
}
