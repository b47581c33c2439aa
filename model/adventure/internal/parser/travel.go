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

// impliedDirections are where a verb leads when it stands alone, the likelier first.
var impliedDirections = map[vocabulary.Verb][]world.Direction{
	vocabulary.Climb: {world.Up, world.Down}, "ascend": {world.Up}, "descend": {world.Down}, "get down": {world.Down},
	vocabulary.Enter: {world.In}, vocabulary.Leave: {world.Out},
}

// directionIn reads "north", "north east", "upstairs" or "to the north". It does
// not join short forms, because "n w" may as well be two moves.
func directionIn(words []string) (direction world.Direction, ok bool) {
	switch {
	case len(words) == 1:
		word := strings.NewReplacer("stairs", "", "wards", "", "ward", "", "doors", "").Replace(words[0])
		return world.ParseDirection(word)
	case len(words) > 1 && slices.Contains([]string{"to", "towards", "toward", "further", "back"}, words[0]):
		return directionIn(words[1:])
	case len(words) == 2 && len(words[0]) > 1:
		return world.ParseDirection(words[0] + words[1])
	default:
		return 0, false
	}
}

func isDirection(words []string) bool {
	_, ok := directionIn(words)
	return ok
}

func goThrough(exit *world.Exit) ([]action.Command, error) {
	return one(action.Command{Verb: vocabulary.Go, Direction: &exit.Direction})
}

func goBack(s *scope) ([]action.Command, error) {
	if s.Previous == world.Nowhere {
		return one(action.Command{Verb: vocabulary.Back})
	}
	return one(action.Command{Verb: vocabulary.Go, Place: new(s.Previous)})
}

func readTravel(s *scope, v verb, rest []string) ([]action.Command, error) {
	direction, isDirection := directionIn(rest)
	switch {
	case isDirection && isAgainst(v, direction):
		return nil, askWhichWay(s)
	case isDirection && v.Verb != vocabulary.Back || isDirection && exitToward(s, direction) != nil:
		return readDirection(s, direction)
	case isOneOf(rest, "back") || len(rest) == 0 && (v.Verb == vocabulary.Back || v.typed == "return"):
		return goBack(s)
	case len(rest) == 0:
		return readImplied(s, v)
	case rest[0] == "back":
		return readTravel(s, v, rest[1:])
	case (v.Verb == vocabulary.Leave || v.typed == "return") &&
		slices.ContainsFunc(s.matches(cutPhrases(s, rest).direct), s.Holds) && rest[0] != "to":
		if v.Verb == vocabulary.Leave {
			return readPlacing(s, builtInVerb(vocabulary.Drop), rest)
		}
		v.Entry = builtInVerb(vocabulary.Put).Entry
		return readPlacing(s, v, rest)
	case v.Verb == vocabulary.Move && !vocabulary.IsPreposition(rest[0]) && s.isList(cutPhrases(s, rest).direct):
		return readObjects(s, v, rest)
	case v.Verb == vocabulary.Back:
		v = builtInVerb(vocabulary.Go)
	}
	return readWay(s, v, rest)
}

func readDirection(s *scope, direction world.Direction) ([]action.Command, error) {
	if exit := exitToward(s, direction); exit != nil {
		return goThrough(exit)
	}
	if direction == world.In || direction == world.Out {
		return nil, askWhichWay(s)
	}
	return one(action.Command{Verb: vocabulary.Go, Direction: &direction})
}

func askWhichWay(s *scope) error {
	return &Question{
		Wording: model.Join(" ", narration.Sentence("Which way?"), narration.ExitsLine(s.Playthrough)),
		about:   sentence{words: []string{"go"}},
	}
}

func readImplied(s *scope, v verb) ([]action.Command, error) {
	if c := v.command(); v.Verb != vocabulary.Go && v.Verb != vocabulary.Move && action.Solves(s.Playthrough, c) {
		return one(c)
	}
	directions, known := impliedDirections[v.typed]
	if !known {
		directions = impliedDirections[v.Verb]
	}
	for _, direction := range directions {
		if exit := exitToward(s, direction); exit != nil {
			return goThrough(exit)
		}
	}
	if v.is(vocabulary.Go, vocabulary.Leave, vocabulary.Move) || v.is(vocabulary.Climb) && len(directions) == 1 {
		return nil, askWhichWay(s)
	}
	return nil, v.askWhat()
}

// exitToward also takes an exit that lists the direction among its words. "In" and
// "out" are the one exit that leads under a roof or into the open, and the only exit is the way out of a room.
func exitToward(s *scope, direction world.Direction) *world.Exit {
	here := s.Here()
	if exit, ok := here.Exit(direction); ok {
		return exit
	}
	isOpenAir := func(place *world.Place) bool { return place.Setting == world.Outdoors }
	for _, leads := range []func(world.Exit) bool{
		func(e world.Exit) bool { return slices.Contains(e.Words, direction.String()) },
		func(world.Exit) bool { return direction == world.Out && (!isOpenAir(here) || !s.World.HasRoofs()) },
		func(e world.Exit) bool {
			toOpenAir := isOpenAir(&s.World.Places[e.To])
			return toOpenAir != isOpenAir(here) &&
				(direction == world.Out && toOpenAir || direction == world.In && !toOpenAir)
		},
	} {
		if exits := exitsWhere(here, leads); len(exits) == 1 {
			return exits[0]
		}
	}
	// Of several ways into the open, the way out is the one that the player came in by.
	if back := here.ExitTo(s.Previous); direction == world.Out && back != nil && !isOpenAir(here) {
		if isOpenAir(&s.World.Places[back.To]) {
			return back
		}
	}
	return nil
}

func exitsWhere(place *world.Place, keep func(world.Exit) bool) (exits []*world.Exit) {
	for i, exit := range place.Exits {
		if keep(exit) {
			exits = append(exits, &place.Exits[i])
		}
	}
	return exits
}
