package adventure

import (
	"slices"

	"doubloon/model"
	"doubloon/model/adventure/internal/world"
)

const turnsCounter model.CounterKey = "turns"

func (g *game) Frame() model.Frame {
	score := model.Counter{Key: "score", Label: model.Text("Score"), Art: "coin", Number: g.score(), Most: g.World.MaxScore}
	frame := model.Frame{
		State: model.Playing,
		Counters: []model.Counter{
			{Key: "location", Label: model.Text("Location"), Kind: model.TextCounter, Text: g.Here().Name.Message()},
			score,
			{Key: "max_score", Number: g.World.MaxScore},
			{Key: "carrying", Label: model.Text("Carrying"), Kind: model.ListCounter, Items: g.namesOf(g.ItemsIn(world.Hands)), Most: g.World.CarryLimit},
			{Key: "here", Kind: model.ListCounter, Items: g.namesOf(g.ItemsIn(g.Place))},
			{Key: "exits", Kind: model.ListCounter, Items: g.exitList()},
			{Key: "carry_limit", Number: g.World.CarryLimit},
			{Key: "locations", Number: len(g.World.Places)},
			{Key: "items", Number: g.World.Items},
		},
		Prose:   g.situation(),
		Titles:  []model.Message{model.Literal(g.World.Title), g.Here().Name.Message()},
		Parting: g.scoreLine(),
		Places:  g.places(),
		Words:   g.words(),
		Timing:  g.turns > 0 && !g.Won(),
	}
	switch {
	case g.Won():
		frame.State, frame.Prose = model.Won, g.ending()
		frame.Notice = model.Text("You have won, with {0} out of {1}!", model.Int(g.score()), model.Int(g.World.MaxScore))
		frame.Summary = []model.Counter{score, {Key: turnsCounter, Label: model.Text("Turns"), Number: g.turns}}
	case g.turns == 0:
		advice := model.Text(`Say what you do in a few words, such as "look" or "go north". "help" lists the commands, and "hint" gives a nudge.`)
		frame.Prose = slices.Concat([]model.Message{model.Literal(g.World.Title)}, g.World.Intro.In(g.State), []model.Message{advice}, frame.Prose)
	}
	return frame
}

func (g *game) places() []model.Place {
	var found []world.PlaceID
	for id, visited := range g.visited {
		if visited {
			found = append(found, world.PlaceID(id))
		}
	}
	places := make([]model.Place, len(found))
	for i, id := range found {
		place := &g.World.Places[id]
		places[i] = model.Place{Name: place.Name.Message(), At: place.At, Here: id == g.Place, Walk: place.Walk()}
		for _, exit := range place.Exits {
			to, known := slices.BinarySearch(found, exit.To)
			if !known {
				to = -1
			}
			passage := model.Passage{Direction: model.Literal(exit.Direction.String()), Toward: exit.Direction.Step(), To: to, Barred: !g.CanPass(&exit), Move: exit.Direction.Move()}
			places[i].Exits = append(places[i].Exits, passage)
		}
	}
	return places
}

// words leaves out synonyms and a world's own verbs, which might give a puzzle away.
func (g *game) words() []string {
	words := slices.Concat([]string{"all", "except", "go", "read", "talk", "open", "give"}, g.exitNames(), g.placeWords())
	for _, id := range g.inSight() {
		if thing := g.thing(id); thing.In != world.Nowhere {
			words = append(words, thing.Name.Words...)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}
