package adventure

import (
	"slices"

	"doubloon/model"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/world"
)

const turnsCounter model.CounterKey = "turns"

func (g *game) Frame() model.Frame {
	score := model.Counter{
		Key: "score", Label: model.Text("Score"), Art: "coin", Number: g.Score(), Most: g.World.MaxScore,
	}
	turns := model.Counter{Key: turnsCounter, Label: model.Text("Turns"), Number: g.Turns}
	if g.World.MaxScore == 0 {
		score = model.Counter{Key: score.Key} // without a label, only programs see it
	}
	frame := model.Frame{
		State: model.Playing,
		Counters: []model.Counter{
			{Key: "location", Label: model.Text("Location"), Kind: model.TextCounter, Text: g.Here().Name.Message()},
			score,
			turns,
			{Key: "max_score", Number: g.World.MaxScore},
			{
				Key: "carrying", Label: model.Text("Carrying"), Kind: model.ListCounter,
				Items: narration.Names(g.World, g.ItemsAt(world.InHand)), Most: g.World.CarryLimit,
			},
			{Key: "here", Kind: model.ListCounter, Items: narration.Names(g.World, g.ItemsSeenIn(g.Place))},
			{Key: "exits", Kind: model.ListCounter, Items: narration.Directions(g.Playthrough)},
			{Key: "carry_limit", Number: g.World.CarryLimit},
			{Key: "locations", Number: len(g.World.Places)},
			{Key: "items", Number: g.World.Items},
		},
		Story: model.Story{
			Prose:   narration.Situation(g.Playthrough),
			Titles:  []model.Message{model.Literal(g.World.Title), g.Here().Name.Message()},
			Parting: narration.Score(g.Playthrough),
			Places:  g.places(),
			Words:   g.words(),
		},
		Timing: g.Turns > 0 && !g.IsOver(),
	}
	switch {
	case g.IsOver():
		frame.State, frame.Notice = g.result()
		frame.Story.Prose, frame.Summary = g.ending(), []model.Counter{score, turns}
		if g.World.MaxScore == 0 {
			frame.Summary = []model.Counter{turns}
		}
	case g.Turns == 0:
		advice := model.Text(`Say what you do in a few words, such as "look" or "go north". "help" lists the commands, and "hint" gives a nudge.`)
		frame.Story.Prose = slices.Concat(narration.Opening(g.Playthrough), []model.Message{advice}, frame.Story.Prose)
	}
	return frame
}

func (g *game) result() (model.State, model.Message) {
	switch {
	case !g.Won():
		return model.Lost, endedBadly()
	case g.World.MaxScore == 0:
		return model.Won, model.Text("You have won!")
	default:
		points, most := model.Int(g.Score()), model.Int(g.World.MaxScore)
		return model.Won, model.Text("You have won, with {0} out of {1}!", points, most)
	}
}

func (g *game) places() []model.Place {
	found := g.VisitedPlaces()
	places := make([]model.Place, len(found))
	for i, id := range found {
		place := &g.World.Places[id]
		places[i] = model.Place{
			Name: place.Name.Message(), At: place.At, Here: id == g.Place,
			Walk: place.Walk(), Underground: place.Setting == world.Underground,
		}
		for _, exit := range place.Exits {
			to, known := slices.BinarySearch(found, exit.To)
			if !known {
				to = -1
			}
			passage := model.Passage{
				Direction: model.Literal(exit.Direction.String()), Toward: exit.Direction.Step(),
				To: to, Barred: !g.CanPassFrom(id, &exit), Move: exit.Direction.Move(),
			}
			passage.Rise = map[world.Direction]int{world.Up: 1, world.Down: -1}[exit.Direction]
			places[i].Exits = append(places[i].Exits, passage)
		}
	}
	return places
}

// words leaves out synonyms and a world's own verbs, which might give a puzzle away.
func (g *game) words() []string {
	words := []string{"all", "except", "go", "read", "talk", "open", "give", "tell"}
	for _, exit := range g.Here().Exits {
		words = append(words, exit.Direction.String())
	}
	for _, id := range g.VisitedPlaces() {
		words = append(words, g.World.Places[id].Name.Words...)
	}
	for _, id := range g.InSight() {
		thing := g.Thing(id)
		if !thing.Kind.IsScenery() || thing.Kind != world.Mention && slices.Contains(g.Here().Scenery, id) {
			words = append(words, thing.Name.Words...)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}
