package treasure

import (
	_ "embed"
	"slices"
	"sync"

	"doubloon/model"
	"doubloon/model/treasure/internal/huntfile"
)

var (
	//go:embed campaign.hunt
	firstVoyage string
	//go:embed second-voyage.hunt
	secondVoyage string
)

// campaign is read when it is first asked for, so a start of the program does not pay for it.
var campaign = sync.OnceValue(readCampaign)

func readCampaign() model.Collection {
	first, _ := huntfile.Parse(firstVoyage) // a test reads both
	second, _ := huntfile.Parse(secondVoyage)
	both := huntfile.File{Title: first.Title, Islands: slices.Concat(first.Islands, second.Islands)}

	// The campaign's sentences are in the catalogues; those of a player's file are only text.
	collection := collectionOf(both, func(text string) model.Message { return model.Text(model.MessageID(text)) })
	collection.Charted = true // however many islands it has
	collection.Voyages = []model.Voyage{{
		Title: model.Text("The First Voyage"), First: 1, Last: len(first.Islands),
		Ending:     model.Text("From Gull Rock to Doubloon, every treasure is in your hold. But the last chest held no gold, only a chart: of stranger islands, where numbers keep silent, see far, or lie."),
		Unfinished: islandsLeft,
	}, {
		Title: model.Text("The Second Voyage"), First: len(first.Islands) + 1, Last: len(both.Islands),
		Ending:     model.Text("You have sailed to the edge of the chart, and left nothing buried behind you. No island is left that could teach you anything. The tide brings a new one every day, Captain."),
		Unfinished: islandsLeft,
	}}
	return collection
}

func islandsLeft(left int) model.Message {
	return model.Plural(left,
		"You have won its last island. {0} island still waits in your wake.",
		"You have won its last island. {0} islands still wait in your wake.")
}
