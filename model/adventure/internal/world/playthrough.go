package world

import "slices"

// Playthrough is a [State] and what else follows from the logged moves, but
// does not decide what is possible. A copy is independent.
type Playthrough struct {
	State
	Previous PlaceID
	Turns    int
	Brief    bool
}

// NewPlaythrough starts a story.
func NewPlaythrough(w *World) *Playthrough { return &Playthrough{State: w.Begin(), Previous: Nowhere} }

// Clone is an independent copy.
func (p *Playthrough) Clone() *Playthrough { return new(*p) }

// Score follows from what is solved and visited, so no repetition can raise it.
func (p *Playthrough) Score() int {
	points := 0
	for id, solved := range p.Solved {
		if solved {
			points += p.World.Puzzles[id].Points
		}
	}
	for id, visited := range p.Visited {
		if visited {
			points += p.World.Places[id].Points
		}
	}
	return points
}

// VisitedPlaces lists the places that the player has been to, in the order of the file.
func (p *Playthrough) VisitedPlaces() []PlaceID {
	var places []PlaceID
	for id, visited := range p.Visited {
		if visited {
			places = append(places, PlaceID(id))
		}
	}
	return places
}

// IsKnown reports whether the player could know where a thing is.
func (p *Playthrough) IsKnown(id ThingID) bool {
	place := p.Locate(id)
	if place < 0 || place == p.Place {
		return p.AtHand(id)
	}
	if thing := p.Thing(id); thing.Moves && (thing.Kind != Item || !p.Taken[id]) {
		return false // it may have gone there unseen
	}
	wasTaken := int(id) < p.World.Items && p.Taken[id]
	return p.Visited[place] && (wasTaken || p.World.Places[place].Lit.Holds(&p.State) && !p.IsShutIn(id))
}

// ItemsSeenIn lists the items that the player knows can be picked up in a place.
func (p *Playthrough) ItemsSeenIn(place PlaceID) []ThingID {
	return Filter(p.LooseItemsIn(place), p.IsKnown)
}

// InSight lists all that the player can refer to now: what is carried, what is
// here, the parts of those, the place's scenery and the world's.
func (p *Playthrough) InSight() []ThingID {
	var carried, here []ThingID
	for item := range ThingID(p.World.Items) {
		switch {
		case !p.AtHand(item):
		case p.Holds(item):
			carried = append(carried, item)
		default:
			here = append(here, item)
		}
	}
	tangible := slices.Concat(carried, here, Filter(p.FixedHere(), p.AtHand))
	var scenery []ThingID
	if p.InDarkness() {
		scenery = Filter(p.World.Everywhere, func(id ThingID) bool { return p.Thing(id).IsPlayer })
	} else {
		scenery = slices.Concat(p.Here().Scenery, p.World.Everywhere)
	}
	// The parts of what is carried come last, so that they never hide the scenery of a place.
	scenery = slices.Concat(p.partsOf(tangible[len(carried):]), scenery, p.partsOf(carried))
	if p.World.Format > 1 {
		scenery = Filter(scenery, func(id ThingID) bool { return !p.Thing(id).Text.IsEmpty(p) })
	}
	return append(tangible, scenery...)
}

func (p *Playthrough) partsOf(things []ThingID) []ThingID {
	var parts []ThingID
	for _, id := range things {
		parts = append(parts, p.Thing(id).Parts...)
	}
	return parts
}

// Listeners lists the characters here, and the fixtures that answer when spoken to.
func (p *Playthrough) Listeners() []ThingID {
	return Filter(p.FixedHere(), func(id ThingID) bool {
		thing := p.Thing(id)
		return (thing.Kind == Character || p.World.Format == 1 && thing.Replies.answersSpeech() ||
			thing.Replies.HasTopics()) && p.AtHand(id)
	})
}
