package parser

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/adventure/internal/action"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/adventure/internal/world"
)

// takenActions are verbs that are also put with "take", as in "take a look".
var takenActions = []string{"nap", "rest", "look", "peek", "swim", "bow", "sip", "bite"}

func readTaking(s *scope, v verb, rest []string) ([]action.Command, error) {
	lying, cut := s.ItemsSeenIn(s.Place), cutPhrases(s, rest)
	isIdiom := v.typed == vocabulary.Take && len(s.named(rest, lying)) == 0
	switch {
	case isOneOf(rest, "inventory", "inv", "stock"):
		return one(action.Command{Verb: vocabulary.Inventory})
	case isIdiom && startsWith(rest, takenActions...) && len(s.matches(rest)) == 0:
		return read(s, without(rest, "of"))
	case isIdiom && isOneOf(rest, "seat"):
		return read(s, []string{"sit"})
	case isIdiom && isWayOn(s, rest):
		return readTravel(s, builtInVerb(vocabulary.Go), rest)
	case len(cut.direct) == 0 && len(lying) == 1 && v.Verb == vocabulary.Take:
		return one(v.command(action.NounsFor(s.World, lying[0])...))
	case len(cut.direct) == 0:
		return nil, v.askWhat()
	case cut.preposition == "with" || cut.preposition == "using":
		return readObjects(s, v, rest)
	}
	isAll, sources := startsWith(cut.direct, everything...), s.matches(cut.indirect)
	switch {
	case len(sources) > 0:
		isPart := func(id world.ThingID) bool { return s.Thing(id).Owner == sources[0] }
		if parts := s.named(cut.direct, world.Filter(s.sight, isPart)); len(parts) > 0 {
			return one(v.command(s.nounFor(parts[0], cut.direct)))
		}
		lying = itemsWith(s, sources[0], lying)
	case len(cut.indirect) > 0:
		if isAll && !isOneOf(cut.indirect, "room", "floor", "ground") {
			return nil, notInSight(s, cut.indirect)
		}
	case v.Verb == vocabulary.Remove:
		if v.typed != vocabulary.Remove || isAll || slices.ContainsFunc(s.matches(cut.direct), s.IsWorn) {
			lying = world.Filter(s.ItemsAt(world.InHand), s.IsWorn)
		}
	}
	nouns, err := readItems(s, cut.direct, lying, func(id world.ThingID) bool { return slices.Contains(lying, id) })
	if err != nil {
		return nil, err
	}
	return together(s, v.command(nouns...)), nil
}

// itemsWith lists what "all from" a thing means. The prose may put an item on a
// thing, as in "a book lies on the desk", without the world doing so.
func itemsWith(s *scope, source world.ThingID, lying []world.ThingID) []world.ThingID {
	inside := world.Filter(s.ItemsAt(world.Inside(source)), s.AtHand)
	if s.Thing(source).Holder == world.Container || len(inside) > 0 {
		return inside
	}
	return world.Filter(lying, func(id world.ThingID) bool { return isNotedBy(s, id, source) })
}

// isNotedBy reports whether the prose may have put an item with a thing. It has not if the player put the item down.
func isNotedBy(s *scope, item, thing world.ThingID) bool {
	note := world.Words(model.Join(" ", s.Thing(item).Note.In(s.Playthrough)...).String())
	isNamed := s.Thing(thing).IsCalledAny(note)
	return !s.Taken[item] && (isNamed || s.Thing(thing).Holder == world.Surface)
}

// isWayOn reports whether "take" is followed by a way to go, as in "take the stairs".
func isWayOn(s *scope, words []string) bool {
	if !startsWith(words, "path", "stairs", "stair", "steps", "staircase", "passage", "tunnel") {
		return false
	}
	exits, _ := exitsCalled(s, words)
	return len(words) > 1 || len(exits) > 0
}

// readItems reads a list such as "rope and lamp", "all keys" or "all except the lamp".
func readItems(s *scope, words []string, all []world.ThingID, suits func(world.ThingID) bool) ([]action.Noun, error) {
	at := slices.IndexFunc(words, func(word string) bool { return slices.Contains(exceptions, word) })
	if at > 0 && len(s.matches(words)) == 0 {
		wanted, err := readItems(s, trimJoints(words[:at]), all, suits)
		if err != nil {
			return nil, err
		}
		spared, err := readItems(s, skipPrepositions(words[at+1:]), all, suits)
		return slices.DeleteFunc(wanted, func(noun action.Noun) bool { return hasThing(spared, noun.ID) }), err
	}
	var nouns []action.Noun
	for _, name := range s.splitList(words) {
		more, err := readItem(s, name, all, suits)
		if err != nil {
			return nil, err
		}
		nouns = append(nouns, slices.DeleteFunc(more, func(noun action.Noun) bool {
			return hasThing(nouns, noun.ID)
		})...)
	}
	return nouns, nil
}

func hasThing(nouns []action.Noun, id world.ThingID) bool {
	return slices.ContainsFunc(nouns, func(noun action.Noun) bool { return noun.ID == id })
}

func readItem(s *scope, name []string, all []world.ThingID, suits func(world.ThingID) bool) ([]action.Noun, error) {
	if several := s.several(name, suits); len(several) > 1 {
		return action.NounsFor(s.World, several...), nil
	}
	if !slices.Contains(everything, name[0]) && name[0] != "both" || len(s.matches(name)) > 0 {
		noun, err := s.noun(name, suits)
		return []action.Noun{noun}, err
	}
	kind := without(name[1:], "of", "items", "things", "stuff", "here", "else")
	if len(kind) == 0 {
		return action.NounsFor(s.World, all...), nil
	}
	ofKind := world.Filter(all, func(id world.ThingID) bool { return containsAllButForNumber(s.Thing(id).Words, kind) })
	if len(ofKind) == 0 {
		noun, err := s.noun(kind, suits)
		return []action.Noun{noun}, err
	}
	return action.NounsFor(s.World, ofKind...), nil
}

// readPlacing tells "put chest in boat", which may solve a puzzle, from "put chest on the ground".
func readPlacing(s *scope, v verb, rest []string) ([]action.Command, error) {
	cut := cutPhrases(s, rest)
	if len(cut.direct) == 0 {
		return nil, v.askWhat()
	}
	held := world.Filter(s.ItemsAt(world.InHand), func(id world.ThingID) bool { return !s.IsWorn(id) })
	onGround := isOneOf(cut.indirect, "ground", "floor") || len(cut.indirect) == 0 &&
		(v.Verb == vocabulary.Drop || slices.Contains([]string{"here", "there"}, lastOf(rest)))
	if onGround {
		nouns, err := readItems(s, cut.direct, held, s.Holds)
		if v.Verb != vocabulary.Drop {
			v = builtInVerb(vocabulary.Drop)
		}
		return together(s, v.command(nouns...)), err
	}
	v.Entry = builtInVerb(vocabulary.Put).Entry
	if slices.Contains(everything, cut.direct[0]) && len(cut.indirect) > 0 {
		return readPuttingAll(s, v, cut, held)
	}
	commands, err := readObjects(s, v, rest)
	if err != nil || commands[0].Indirect != nil || len(commands[0].Objects) == 0 ||
		action.Solves(s.Playthrough, commands[0]) {
		return commands, err
	}
	return nil, v.askMore("Where do you want to {0} {1}?", commands[0].Objects)
}

func readPuttingAll(s *scope, v verb, cut phrases, held []world.ThingID) ([]action.Command, error) {
	holder, err := s.noun(cut.indirect, nil)
	if err != nil {
		return nil, err
	}
	nouns, err := readItems(s, cut.direct,
		world.Filter(held, func(id world.ThingID) bool { return id != holder.ID }), s.Holds)
	if len(nouns) == 0 {
		return []action.Command{{Verb: vocabulary.Drop}}, err
	}
	c := v.command(nouns...)
	c.Preposition, c.Indirect = cut.preposition, &holder
	return oneForEach(s, c), err
}

// readOffering puts the item first and who gets it second, in whichever order they were typed.
func readOffering(s *scope, v verb, rest []string) ([]action.Command, error) {
	if v.Verb == vocabulary.Show && len(s.matches(rest)) == 0 &&
		isOneOf(without(rest, "me"), "map", "score", "inventory", "exits") {
		return read(s, without(rest, "me"))
	}
	if cut := cutPhrases(s, rest); len(cut.indirect) > 0 && (cut.preposition == "" || cut.preposition == "with") &&
		!slices.ContainsFunc(s.matches(cut.direct), s.Holds) {
		rest = slices.Concat(cut.indirect, []string{"to"}, cut.direct)
	}
	commands, err := readObjects(s, v, rest)
	if err != nil {
		return nil, err
	}
	for i, c := range commands {
		if len(c.Objects) == 0 {
			return nil, v.askWhat()
		}
		listeners := s.Listeners()
		if c.Indirect == nil && len(listeners) == 1 && s.Thing(c.Objects[0].ID).Kind == world.Item {
			commands[i].Preposition, commands[i].Indirect = "to", &action.NounsFor(s.World, listeners[0])[0]
			commands[i].Notice = toWhom(s, listeners[0])
		} else if c.Indirect == nil && len(listeners) > 1 && s.Thing(c.Objects[0].ID).Kind == world.Item {
			begun := slices.Concat(strings.Fields(string(v.typed)), rest, []string{"to"})
			return nil, &Question{Wording: narration.Sentence("To whom?"), about: sentence{words: begun}}
		}
	}
	return commands, nil
}
