package world

import (
	"slices"
	"strings"

	"doubloon/model"
)

// readThingKeys finds what the conditions of any prose may need to know about things.
func (r *reader) readThingKeys() {
	for _, entry := range r.things.nodes {
		fields := r.record(entry, thingKeys)
		r.thingFields = append(r.thingFields, fields)
		r.readModeNames(fields["states"])
	}
}

// readThings reads the items, fixtures and characters. Their parts are read
// afterwards, because a thing's ID is its place in the file.
func (r *reader) readThings() {
	names := map[string]bool{}
	for id, entry := range r.things.nodes {
		thing := r.thing(r.kindOf(id), entry, r.thingFields[id], names)
		thing.Modes = r.modes(ThingID(id), thing.Kind)
		if thing.Shines = r.flag(r.thingFields[id]["light"]); !thing.Shines.equal(never) {
			r.world.Lights = append(r.world.Lights, ThingID(id))
		}
		r.add(thing)
	}
	for id, fields := range r.thingFields {
		parts := r.readScenery(fields["parts"], Scenery, ThingID(id))
		r.world.Things[id].Parts = parts
		r.place(ThingID(id), fields)
	}
}

func (r *reader) kindOf(id int) Kind {
	switch {
	case id < r.world.Items:
		return Item
	case id < r.world.Tangible-r.characters:
		return Fixture
	default:
		return Character
	}
}

func (r *reader) thing(kind Kind, entry node, fields record, names map[string]bool) Thing {
	thing := Thing{
		Kind:       kind,
		Name:       r.name(entry, fields["name"], names),
		Words:      fields["words"].words(),
		After:      r.requirement(fields["after"]),
		Owner:      Nothing,
		StartsOpen: fields["open"].boolean(),
		Unlocked:   r.requirement(fields["locked"]),
		Text:       r.prose(fields["text"]),
		Note:       r.prose(fields["note"]),
		Replies:    r.replies(fields["replies"].entries()),
	}
	thing.Opens = fields["opens"].boolean() || thing.StartsOpen || fields["locked"].given
	thing.Replies.topics = append(thing.Replies.topics, r.topics(fields["topics"])...)
	isSomebody := kind == Character || kind == Fixture && thing.Replies.answersSpeech()
	thing.Name.Proper = thing.Name.Proper || isSomebody && thing.Name.isCapitalised()
	if fields["proper"].given {
		thing.Name.Proper = fields["proper"].boolean()
	}
	for _, pair := range fields["with"].entries() {
		if thing.With == nil {
			thing.With = map[ThingID]Prose{}
		}
		thing.With[r.things.find(pair.key, pair)] = r.prose(pair)
	}
	switch container, surface := fields["container"].boolean(), fields["surface"].boolean(); {
	case surface && (container || thing.Opens):
		fields["surface"].report(model.Error("{0} is a surface, so it can neither open nor be a container",
			entry.name()))
	case surface:
		thing.Holder = Surface
	case container:
		thing.Holder = Container
	}
	if thing.StartsOpen && fields["locked"].given {
		fields["open"].report(model.Error("{0} cannot be both open and locked", entry.name()))
	}
	return thing
}

func (r *reader) add(thing Thing) ThingID {
	thing.Words = slices.Concat(thing.Name.Words, thing.Words)
	for _, word := range thing.Words {
		r.world.Nouns[word] = true
	}
	r.world.Things = append(r.world.Things, thing)
	return ThingID(len(r.world.Things) - 1)
}

// place reads where a thing starts, as far as its own table says.
func (r *reader) place(id ThingID, fields record) {
	thing := &r.world.Things[id]
	if thing.Kind == Item {
		thing.Start = LyingIn(r.places.resolve(fields["in"]))
		if holder := r.things.resolve(fields["inside"]); holder != Nothing {
			r.placeInside(id, holder, fields["inside"])
		}
		return
	}
	for _, place := range r.places.resolveSeveral(fields["in"], r.world.Format > 1) {
		r.fix(id, place)
	}
	if fields["inside"].given {
		fields["inside"].report(errOnlyItemsInside())
	}
}

func errOnlyItemsInside() error { return model.Error("only an item can be inside something") }

func errNoHolder(thing node) error {
	return model.Error("{0} is neither a container nor a surface", thing.name())
}

func (r *reader) placeInside(item, holder ThingID, field node) {
	things := r.world.Things
	outer := holder
	for outer != item && things[outer].Start.Parent() != Nothing {
		outer = things[outer].Start.Parent()
	}
	switch {
	case things[holder].Holder == NoHolder:
		field.report(errNoHolder(r.things.nodes[holder]))
	case outer == item:
		field.report(model.Error("{0} would be inside itself", r.things.nodes[item].name()))
	default:
		things[item].Start = Inside(holder)
	}
}

// fix puts a fixture or a character in a place.
func (r *reader) fix(id ThingID, place PlaceID) {
	if thing := &r.world.Things[id]; !slices.Contains(thing.Places, place) {
		thing.Places = append(thing.Places, place)
		r.world.Places[place].Fixed = append(r.world.Places[place].Fixed, id)
	}
}

// readStartingItems reads what the player carries at first, and then checks that every thing has one origin.
func (r *reader) readStartingItems(carrying node) {
	w := r.world
	handed := r.items.resolveAll(carrying)
	if len(handed) > w.CarryLimit {
		carrying.report(model.Error("the player cannot start with more than {0} items", model.Int(w.CarryLimit)))
	}
	for _, item := range handed {
		w.Things[item].Start = InHand
	}
	for _, puzzle := range w.Puzzles {
		handed = append(handed, puzzle.Gives...)
	}
	origins := make([]int, w.Tangible)
	for _, item := range handed {
		origins[item]++
		if after := r.thingFields[item]["after"]; after.given {
			after.report(model.Error(`an item that is carried at first, or given, cannot have "after"`))
		}
	}
	for id, fields := range r.thingFields {
		if fields["in"].given || len(w.Things[id].Places) > 0 {
			origins[id]++
		}
		if fields["inside"].given {
			origins[id]++
		}
		if thing := &w.Things[id]; thing.WornMode() == 0 && thing.Start != InHand {
			fields["states"].report(model.Error(`an item whose first state is "worn" must be in "carrying"`))
		}
		if origins[id] == 0 && !w.Things[id].Moves {
			fields["in"].required()
			r.homeless = append(r.homeless, ThingID(id))
		} else if entry := r.things.nodes[id]; origins[id] > 1 && id < w.Items {
			entry.report(model.Error(`{0} must have only one of "in", "inside", "carrying" and "gives"`, entry.name()))
		}
	}
}

// noteFullStops lets the parser tell a full stop within a name from one between commands.
func (r *reader) noteFullStops(shown string) {
	pieces := strings.Split(strings.TrimRight(shown, ". "), ".")
	for _, piece := range pieces[:len(pieces)-1] {
		if words := Words(piece); len(words) > 0 {
			r.world.Dotted[words[len(words)-1]] = true
		}
	}
}
