package narration

import (
	"slices"

	"doubloon/model"
	"doubloon/model/adventure/internal/world"
)

// Situation is the place, what is in it and the ways out.
func Situation(p *world.Playthrough) []model.Message { return situation(p, p.Here().Text.In(p)) }

// BriefSituation leaves out the place's own prose.
func BriefSituation(p *world.Playthrough) []model.Message { return situation(p, nil) }

func situation(p *world.Playthrough, prose []model.Message) []model.Message {
	name := p.Here().Name.Message()
	if p.InDarkness() {
		return []model.Message{
			name, Sentence("It is pitch dark, and you can see nothing here without a light."), ExitsLine(p),
		}
	}
	paragraphs := slices.Concat([]model.Message{name},
		prose, []model.Message{model.Join(" ", notes(p)...), ExitsLine(p)})
	return slices.DeleteFunc(paragraphs, model.Message.IsZero)
}

func notes(p *world.Playthrough) []model.Message {
	var notes []model.Message
	var plain []world.ThingID
	fixed, lying := world.Filter(p.FixedHere(), p.AtHand), p.ItemsAt(world.LyingIn(p.Place))
	for _, id := range fixed {
		notes = append(notes, noteOn(p, p.Thing(id))...)
	}
	for _, id := range lying {
		if note := p.Thing(id).Note.In(p); len(note) > 0 && !p.Taken[id] {
			notes = append(notes, note...)
		} else {
			plain = append(plain, id)
		}
	}
	if len(plain) > 0 {
		notes = append(notes, Sentence("Lying here: {0}.", List(p.World, plain)))
	}
	for _, id := range slices.Concat(fixed, lying) {
		notes = append(notes, Contents(p, id)...)
	}
	return notes
}

// noteOn mentions a character of whom the author has said nothing, neither in a note nor in the place's prose.
func noteOn(p *world.Playthrough, fixed *world.Thing) []model.Message {
	if fixed.Kind != world.Character || fixed.Note.IsWritten() {
		return fixed.Note.In(p)
	}
	noun := fixed.Name.Words[len(fixed.Name.Words)-1]
	if !fixed.Moves && slices.Contains(world.Words(model.Join(" ", p.Here().Text.In(p)...).String()), noun) {
		return nil
	}
	return []model.Message{Sentence("You can see {0} here.", The(fixed.Name))}
}

// Contents lists what can be seen in or on a thing, and within those things in turn.
func Contents(p *world.Playthrough, holder world.ThingID) []model.Message {
	thing := p.Thing(holder)
	if thing.Holder == world.NoHolder || p.IsClosed(holder) {
		return nil
	}
	inside := p.ItemsAt(world.Inside(holder))
	if len(inside) == 0 {
		return nil
	}
	sentence := model.MessageID("In {0}: {1}.")
	if thing.Holder == world.Surface {
		sentence = "On {0}: {1}."
	}
	sentences := []model.Message{Sentence(sentence, The(thing.Name), List(p.World, inside))}
	for _, id := range inside {
		sentences = append(sentences, Contents(p, id)...)
	}
	return sentences
}

// Directions are the directions of the exits. They stay in English, as they are words to type.
func Directions(p *world.Playthrough) []model.Message {
	var directions []model.Message
	for _, exit := range p.Here().Exits {
		directions = append(directions, model.Literal(exit.Direction.String()))
	}
	return directions
}

// ExitsLine lists the directions of the exits.
func ExitsLine(p *world.Playthrough) model.Message {
	if len(p.Here().Exits) == 0 {
		return Sentence("There is no way out.")
	}
	return Sentence("Exits: {0}.", model.Join(", ", Directions(p)...))
}

// Exits lists the exits, and where those that have been explored lead.
func Exits(p *world.Playthrough) model.Message {
	if len(p.Here().Exits) == 0 {
		return ExitsLine(p)
	}
	return Sentence("Exits: {0}.", destinations(p, p.Here()))
}

func destinations(p *world.Playthrough, place *world.Place) model.Message {
	var ways []model.Message
	for _, exit := range place.Exits {
		if direction := model.Literal(exit.Direction.String()); p.Visited[exit.To] {
			ways = append(ways, Sentence("{0} to {1}", direction, p.World.Places[exit.To].Name.Message()))
		} else {
			ways = append(ways, Sentence("{0} unexplored", direction))
		}
	}
	return model.Join(", ", ways...)
}

// Map is a list rather than a drawing, so that it can be wrapped and read aloud.
func Map(p *world.Playthrough) []model.Message {
	var lines []model.Message
	for _, id := range p.VisitedPlaces() {
		lines = append(lines, mapLine(p, id))
	}
	found := model.Text(`Places found: {0} of {1}. "go to" and a name walks to any of them.`,
		model.Int(len(lines)), model.Int(len(p.Visited)))
	return []model.Message{model.Join("\n", lines...), found}
}

func mapLine(p *world.Playthrough, id world.PlaceID) model.Message {
	place := &p.World.Places[id]
	name := place.Name.Message()
	if id == p.Place {
		name = Sentence("{0} (you are here)", name)
	}
	if lying := p.ItemsSeenIn(id); len(lying) > 0 {
		return Sentence("{0}: {1}. Lying there: {2}.", name, destinations(p, place), List(p.World, lying))
	}
	return Sentence("{0}: {1}.", name, destinations(p, place))
}
